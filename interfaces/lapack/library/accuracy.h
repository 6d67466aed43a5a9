/* The calls of the LAPACK layer that the host library would answer more accurately. */
#ifndef GABBRO_INTERFACES_LAPACK_LIBRARY_ACCURACY_H
#define GABBRO_INTERFACES_LAPACK_LIBRARY_ACCURACY_H
#include "interfaces/lapack/library/lapack.h"

bool host_is_more_accurate(const lapack_job *job);
#endif
