/* Blocked inversion of a triangle, and its product with its adjoint: the counterparts of LAPACK's trtri and lauum. */
#include "src/triangular/triangular.h"

#include "ops/panel/cpu.h"
#include "src/common/tuning.h"

/* The diagonal is fetched to the stack, since a caller that has written to its matrices must not fail to allocate. */
dim zero_on_diagonal(queue *q, mat T)
{
    enum { CHUNK = 1024 };
    scalar buffer[CHUNK];
    const mat D = diagonal(stored(T));
    for (dim j = 0; j < D.n; j += CHUNK) {
        const mat part = cols_of(D, span_block(j, CHUNK, D.n)), on_host = mat_view(buffer, 1, part.n, 1, T.type, HOST);
        dev_copy(q, part, on_host);
        queue_sync(q);
        const dim found = cpu_first_zero(q->scope, on_host);
        if (found)
            return j + found;
    }
    return 0;
}

void copy_triangle(queue *q, mat_part uplo, mat from, mat to)
{
    dev_fill(q, uplo == LOWER ? STRICTLY_UPPER : STRICTLY_LOWER, 0, 0, to);
    dev_assign(q, uplo, top_left(from, to.m, to.n), to);
}

mat whole_hermitian(queue *q, mat workspace, mat A)
{
    const mat whole = top_left(workspace, A.n, A.n);
    dev_assign(q, LOWER, A, whole);
    dev_reflect(q, HERMITIAN, STRICTLY_UPPER, whole);
    return whole;
}

triangular_workspace triangular_alloc(queue *q, mat T)
{
    const dim nb = widest_block(NB_INVERSE, T.n);
    return (triangular_workspace){scope_alloc_like(q->scope, T.device, T.n, nb, T),
                                  scope_alloc_like(q->scope, T.device, nb, T.n, T)};
}

/* One step of solving X T = I for X by substitution, in place. That keeps X T - I small, as getri needs. For an upper
 * T:
 *
 *               earlier  k   later
 *    earlier  [    X     B     B   ]   B is what earlier steps have left of the right-hand sides. The step solves for
 *    k        [          T     T   ]   the columns k of X, whose right-hand sides in the rows k are those of I, and
 *    later    [                T   ]   subtracts their part from the later columns.
 */
static void invert_columns(queue *q, mat_part uplo, mat_diag diag, triangular_workspace work, span k, mat T)
{
    const span before = {0, k.lo}, after = {k.hi, T.n};
    const span earlier = uplo == UPPER ? before : after, later = uplo == UPPER ? after : before;
    const span reached = uplo == UPPER ? span_of(0, k.hi) : span_of(k.lo, T.n); /* the rows where X is not zero */
    const mat X = top_left(work.columns, T.n, span_len(k)), row = top_left(work.rows, span_len(k), span_len(later));

    dev_assign(q, FULL, at(T, earlier, k), rows_of(X, earlier));
    dev_fill(q, FULL, 0, 1, rows_of(X, k));
    dev_trsm(q, RIGHT, uplo, diag, 1, at(T, k, k), rows_of(X, reached)); /* X = [B; I] inv(T(k, k)) */
    dev_assign(q, FULL, rows_of(X, earlier), at(T, earlier, k));
    dev_assign(q, triangle_part(uplo, diag), rows_of(X, k), at(T, k, k));

    dev_assign(q, FULL, at(T, k, later), row);
    dev_fill(q, FULL, 0, 0, at(T, k, later));
    dev_gemm(q, -1, rows_of(X, reached), row, 1, at(T, reached, later)); /* B -= X T(k, later) */
}

dim trtri(queue *q, mat_part uplo, mat_diag diag, triangular_workspace work, mat T)
{
    const dim info = diag == UNIT ? 0 : zero_on_diagonal(q, T);
    const dim nb = work.rows.m, blocks = info == 0 ? ceil_div(T.n, nb) : 0;
    for (dim step = 0; step < blocks; step++)
        invert_columns(q, uplo, diag, work, span_block((uplo == UPPER ? step : blocks - 1 - step) * nb, nb, T.n), T);
    return info;
}

/* L^H L is the sum of R^H R over the block rows R of L. Each term reaches no later row, so the sum can take L's place.
 */
void lauum(queue *q, triangular_workspace work, mat L)
{
    const dim nb = work.rows.m;
    for (dim i = 0; i < L.n; i += nb) {
        const span k = span_block(i, nb, L.n);
        const mat row = at(L, k, span_of(0, k.hi)), R = top_left(work.rows, row.m, row.n);
        dev_expand_triangle(q, LOWER, NON_UNIT, -i, row, R);
        if (i > 0) {
            dev_fill(q, FULL, 0, 0, cols_of(row, span_of(0, i)));
            dev_fill(q, LOWER, 0, 0, cols_of(row, k));
        }
        dev_herk(q, LOWER, 1, adjoint(R), i > 0 ? 1 : 0, top_left(L, k.hi, k.hi));
    }
}
