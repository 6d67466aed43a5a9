/* Translates a job into views, and calls its solver. */
#ifndef GABBRO_INTERFACES_CUSOLVER_LIBRARY_CUSOLVER_ARGUMENTS_H
#define GABBRO_INTERFACES_CUSOLVER_LIBRARY_CUSOLVER_ARGUMENTS_H
#include "control/scope.h"
#include "interfaces/cusolver/library/cusolver.h"

/* The job is well formed, and the scope has the caller's queue. Returns false, having written nothing, if NVIDIA's
 * method may be more accurate on this input. */
bool solve_cusolver_job(scope *s, cusolver_job *job);
#endif
