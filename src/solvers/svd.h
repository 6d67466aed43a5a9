/* The SVD of a matrix of any shape, and its steps. placement.h says what all solvers have in common. If a solver
 * rejects a NaN or an infinity, it fills its outputs with NaN. */
#ifndef GABBRO_SRC_SOLVERS_SVD_H
#define GABBRO_SRC_SOLVERS_SVD_H
#include "src/solvers/placement.h"

/* A = U diag(values) V^H, and A is destroyed. `values` is a real row. U and V each have no columns, min(m, n) of them,
 * or as many as rows. V may be an adjoint view, and one of the two may be in A's array. */
dim solve_gesdd(scope *s, mat A, mat values, mat U, mat V);
/* The same in double precision, for views of single precision on a device. That keeps nine more digits of the small
 * values. */
dim solve_gesdd_in_double(scope *s, mat A, mat values, mat U, mat V);

/* The least-squares solution of least norm, as in LAPACK's gelsd, except that A stays as it is. B has max(m, n) rows,
 * and `values` is a real row. Singular values up to rcond times the largest count as 0. An rcond that is not between 0
 * and 1 stands for the unit roundoff. */
dim solve_gelsd(scope *s, double rcond, mat A, mat B, mat values, dim *rank);

/* A = Q B P^H, in LAPACK's form: B is upper bidiagonal if m >= n, and otherwise lower. The last four are rows. */
dim solve_gebrd(scope *s, mat A, mat diagonal, mat beside, mat q_tau, mat p_tau);

/* These take Q's reflectors in the columns of A, or P's in those of an adjoint view. If `is_shifted` is set, each
 * starts one row below the diagonal. */

/* A = the first columns of Q */
dim solve_ungbr(scope *s, bool is_shifted, mat A, mat tau);
/* C = Q C, or Q^H C. */
dim solve_unmbr(scope *s, bool is_shifted, bool is_adjoint, mat A, mat tau, mat C);
#endif
