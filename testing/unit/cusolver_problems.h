/* A problem in device memory for each routine of the cuSOLVER layer, and the check of its results. */
#ifndef TESTING_CUSOLVER_PROBLEMS_H
#define TESTING_CUSOLVER_PROBLEMS_H
#include "interfaces/cusolver/library/cusolver.h"
#include "testing/unit/unit.h"

enum { FORMS = 6 }; /* the triangles, jobs, ranges and shapes in which each routine is called */

#define FOR_EACH_ROUTINE(routine) for (nvidia_routine routine = DN_HEEVD; (routine) <= BLAS_GEQRF_BATCHED; (routine)++)

/* The members of an array stand side by side. Those of A and B have rows to spare, and their unused triangles are
 * rubbish. */
typedef struct {
    cusolver_job job;
    mat given_A, given_B, given_tau; /* on the host */
    mat A, B, U, V, values, tau, pivots, info, work, lists;
    int host_info, found;
    int64_t wide_found;
    double perturbation, limits[2];
} cusolver_problem;

/* Of about the order n. A generic routine's pivots have 64 bits. A has not been uploaded, so that it can be spoilt. */
cusolver_problem *new_problem(nvidia_routine routine, mat_type type, bool is_generic, int form, dim n, dim work_bytes);
mat given_member(const cusolver_problem *p, dim member);
void upload_problem(cusolver_problem *p);
void free_problem(cusolver_problem *p);

/* These wait for the default stream. */
int info_of(const cusolver_problem *p, dim member);
bool is_untouched(const cusolver_problem *p);
bool is_solved(const cusolver_problem *p, dim member);
bool are_all_solved(const cusolver_problem *p);
#endif
