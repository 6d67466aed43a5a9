/* All eigenvectors are found together, a block of rows at a time from the bottom, so most of the work is in gemm.
 * The left ones of T are the right ones of its adjoint, which is a Schur form again once it is turned half round. */
#include "control/tuning.h"
#include "src/nonsymmetric/nonsymmetric.h"

static void find_right_vectors(queue *q, bool is_turned, mat T, mat values, mat X)
{
    const dim n = T.n, nb = dim_min(block_size(NB_ONE_STAGE, n), MOST_SHIFTED_ROWS - 1);
    dev_fill(q, FULL, 0, 0, X);
    for (span rows = {n, n}; rows.lo > 0 && scope_ok(q->scope);) {
        rows = span_of(dim_max(rows.lo - nb, 0), rows.lo);
        rows.lo -= rows.lo > 0 && starts_pair(values, is_turned ? n - 1 - rows.lo : rows.lo - 1);
        const span above = {0, rows.lo}, cols = {rows.lo, n};
        dev_solve_shifted(q, T, rows, X);
        dev_gemm(q, -1, at(T, above, rows), at(X, rows, cols), 1, at(X, above, cols));
    }
}

void multiply_by_eigenvectors(queue *q, mat_side side, mat T, mat values, mat X, mat turned, mat V)
{
    if (side == RIGHT) {
        find_right_vectors(q, false, T, values, X);
        dev_trmm(q, RIGHT, UPPER, NON_UNIT, 1, X, V);
        return;
    }
    dev_half_turn(q, FULL, adjoint(T), turned);
    find_right_vectors(q, true, turned, values, X);
    dev_half_turn(q, FULL, X, turned); /* a pair's two parts change places, which suits the conjugate value */
    dev_trmm(q, RIGHT, LOWER, NON_UNIT, 1, turned, V);
}
