/* The arguments of the LAPACK layer's nonsymmetric eigenproblems. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_LAPACK_LIBRARY_NONSYMMETRIC_ARGUMENTS_H
#define GABBRO_INTERFACES_LAPACK_LIBRARY_NONSYMMETRIC_ARGUMENTS_H
#include "interfaces/call/call.h"
#include "interfaces/lapack/library/lapack.h"

dim run_geev(call *c, const lapack_job *j);
dim run_geevx(call *c, const lapack_job *j);
dim run_gees(call *c, const lapack_job *j); /* and geesx */
dim run_hseqr(call *c, const lapack_job *j);
#endif
