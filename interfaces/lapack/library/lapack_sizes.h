/* Whether a call from the LAPACK layer is empty, and the workspace that LAPACK wants for it. */
#ifndef GABBRO_INTERFACES_LAPACK_LIBRARY_LAPACK_SIZES_H
#define GABBRO_INTERFACES_LAPACK_LIBRARY_LAPACK_SIZES_H
#include "interfaces/lapack/library/lapack.h"

bool has_no_work(const lapack_job *job);

/* We need no workspace, but the host library may have to answer. Where its lengths would overflow, any will do. */
typedef enum { SUFFICIENT, FOR_THE_HOST, QUERY_BEYOND_INT } workspace_state;
workspace_state workspace_of(const lapack_job *job);
/* As LAPACK does, leaves a length that will do in each work array. */
void leave_lengths(const lapack_job *job);
#endif
