/* A square system and its factors in single precision. */
#ifndef GABBRO_SRC_REFINEMENT_SYSTEM_H
#define GABBRO_SRC_REFINEMENT_SYSTEM_H
#include "src/common/norm_table.h"
#include "src/refinement/refinement.h"

typedef struct {
    queue *q;
    square_factorization by;
    mat_part part;
    mat A, factors, pivots;
    mat row_sizes, row_weights;   /* the largest power of two up to each row's 1-norm, and its inverse */
    mat left, right;              /* the factors are of diag(left) A diag(right). Either may be empty */
    mat single_rhs, norms, block; /* workspace */
} square_system;

/* Scales and factors the system. Returns 0, or the reason why it cannot be refined. */
dim prepare_system(square_system *s, refinement_method method, dim right_hand_sides);

/* R = R - A X */
void subtract_product(const square_system *s, mat X, mat R);
/* R = inv(A) R, with the factors in single precision. */
void solve_in_single(const square_system *s, mat R);

enum { GMRES_RESTART = 50 };

typedef struct {
    mat V, Z, overlaps, overlaps_on_host;
    norm_table length;
} gmres_workspace;

gmres_workspace gmres_alloc(queue *q, dim n);
/* Corrects the column x, whose residual is r, until the 2-norm of the weighted residual is below `target`, or for at
 * most so many steps. Returns the number that it took. */
dim gmres(const square_system *s, const gmres_workspace *workspace, double target, dim max_steps, mat r, mat x);
#endif
