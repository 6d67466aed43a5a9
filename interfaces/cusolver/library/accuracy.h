/* Our divide and conquer has errors relative to the largest value. NVIDIA's Jacobi methods, and the QR iteration of its
 * gesvd, can also find the small values of a graded matrix. This says how to be no less accurate. */
#ifndef GABBRO_INTERFACES_CUSOLVER_LIBRARY_ACCURACY_H
#define GABBRO_INTERFACES_CUSOLVER_LIBRARY_ACCURACY_H
#include "interfaces/cusolver/library/cusolver.h"
#include "src/solvers/grading.h"

/* For an eigenproblem or an SVD of the members A. If it looks at them, it waits for q and sets the job's residual. */
accurate_path choose_accurate_path(queue *q, cusolver_job *job, batch A);
#endif
