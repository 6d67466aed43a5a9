/* Solvers in the form that array languages have. Each takes a batch, leaves it as it is, writes its results to other
 * batches, and returns once they are complete.
 *
 * The members of a batch have one size, and follow each other with no gaps. They may be stored in either orientation.
 * All batches of a call are on the host, or on the device of the caller's queue. An output that is not wanted has no
 * members. Values are columns, and real unless a solver says otherwise. */
#ifndef GABBRO_SRC_ARRAYS_ARRAYS_H
#define GABBRO_SRC_ARRAYS_ARRAYS_H
#include "src/batched/svd_jobs.h"
#include "src/eigen/eigen.h"
#include "src/solvers/grading.h"

/* The first member that has failed, after which no output is of use. The info is LAPACK's, MAGMA_ERR_NAN, or 0 if none
 * has failed. Any other error is the scope's. */
typedef struct {
    dim member, info;
} member_failure;

/* The infos of a call that would lose small values which its rival keeps. The first says that a call on the same
 * matrices in double precision would keep them. */
enum { NEEDS_DOUBLE = -1, NEEDS_RIVAL = -2 };

/* A x = lambda x, or a pencil if B has members. */
typedef struct {
    pencil_type type;
    batch A, B;          /* their lower triangles */
    eigen_choice choice; /* by value only for a single member */
    batch values, vectors;
    rival_method rival;
    dim found; /* the solver sets this to the number of columns that it has written */
} array_eigenproblem;
member_failure array_heevd(scope *s, array_eigenproblem *p);

/* A = U diag(values) V^H. U and V both have min(m, n) columns, or both are square. */
member_failure array_gesdd(scope *s, rival_method rival, batch A, batch values, batch U, batch V);

/* A V = V diag(values). Both outputs are complex, even if A is real. */
member_failure array_geev(scope *s, batch A, batch values, batch V);
/* A = Z T Z^H, in A's type. */
member_failure array_gees(scope *s, batch A, batch T, batch Z);

/* A = L L^H, from the lower triangle. L gets zeros in its other one. */
member_failure array_potrf(scope *s, batch A, batch L);
/* A X = B. A single A may serve all members of B. */
member_failure array_gesv(scope *s, batch A, batch B, batch X);

/* A = Q R, where R has min(m, n) rows, or m. If `tau` is wanted, R gets the reflectors too, in LAPACK's form. */
void array_geqrf(scope *s, batch A, batch Q, batch R, batch tau);

/* The least-squares solutions of least norm, as solve_gelsd finds them. */
typedef struct {
    double rcond;
    batch A, B, X, values;
    dim *ranks;        /* on the host */
    double *residuals; /* on the host: the norm of each column of each B - A X. It may be NULL */
} array_least_squares;
member_failure array_gelsd(scope *s, const array_least_squares *p);

/* Members that differ in size. Each batch here is one column, in which they follow each other, stored by columns. */
typedef struct {
    dim count;
    const dim *m, *n; /* on the host */
} member_sizes;
member_failure list_heevd(scope *s, member_sizes sizes, mat_part uplo, batch A, batch values, batch vectors);
member_failure list_gesdd(scope *s, member_sizes sizes, svd_job job, svd_batches p);
#endif
