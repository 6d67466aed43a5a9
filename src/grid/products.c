/* gemm by SUMMA and a blocked trsm on a grid: the counterparts of pdgemm and pdtrsm in the PBLAS. The output stays
 * where it is, and the other matrices are broadcast a strip at a time. */
#include "src/common/tuning.h"
#include "src/grid/drivers.h"
#include "src/grid/strips.h"

void gemm_on_grid(const grid *g, queue *q, scalar alpha, distributed A, distributed B, distributed C)
{
    const dim nb = widest_block(NB_GRID, A.n);
    const distributed factors[] = {[LEFT] = A, [RIGHT] = distributed_transposed(B)};
    const axis wanted[] = {[LEFT] = C.rows, [RIGHT] = C.cols};
    queue *prefetch = scope_queue(q->scope, q->device, HIGH_PRIORITY);
    strip_workspace workspaces[2][2];
    for (mat_side side = LEFT; side <= RIGHT; side++)
        for (int parity = 0; parity < 2; parity++)
            workspaces[side][parity] = strip_workspace_alloc(q, factors[side], wanted[side], nb);
    const communicator c = communicator_open(g, prefetch);

    queue_after(prefetch, q);
    for (dim lo = 0; lo < A.n; lo += nb) {
        mat strips[2];
        for (mat_side side = LEFT; side <= RIGHT; side++) {
            const distributed X = distributed_at(factors[side], span_of(0, factors[side].m), span_block(lo, nb, A.n));
            strips[side] = redistribute_columns(c, X, wanted[side], workspaces[side][lo / nb % 2]);
        }
        queue_after(q, prefetch);
        queue_after(prefetch, q); /* the next strips overwrite the previous ones */
        dev_gemm(q, alpha, strips[LEFT], transposed(strips[RIGHT]), lo > 0, C.local); /* C += alpha A(:, k) B(k, :) */
    }
}

void trsm_on_grid(const grid *g, queue *q, mat_part uplo, mat_diag diag, distributed T, distributed B)
{
    const dim n = T.n, nb = widest_strip(T.cols, n);
    const span all = {0, B.n};
    const strip_workspace workspace = strip_workspace_alloc(q, T, B.rows, nb);
    const mat solved_storage = strip_alloc(q, distributed_transposed(B), nb);
    const communicator c = communicator_open(g, q);
    for (span unknown = {0, n}; span_len(unknown) > 0;) {
        const span k = uplo == LOWER ? strip_from(T.cols, unknown.lo, n) : strip_before(T.cols, unknown.hi);
        const span rows = unknown;
        unknown = uplo == LOWER ? span_of(k.hi, n) : span_of(0, k.lo);
        const axis wanted = axis_from(B.rows, rows.lo);
        const mat strip = redistribute_columns(c, distributed_at(T, rows, k), wanted, workspace);
        /* B(k, :) = inv(T(k, k)) B(k, :) */
        if (owns(B.rows, k.lo))
            dev_trsm(q, LEFT, uplo, diag, 1, rows_of(strip, local_indices(wanted, span_less(k, rows.lo))),
                     local_at(B, k, all));
        const mat solved =
            transposed(broadcast_columns(c, distributed_transposed(distributed_at(B, k, all)), solved_storage));
        /* B(unknown, :) -= T(unknown, k) B(k, :) */
        dev_gemm(q, -1, rows_of(strip, local_indices(wanted, span_less(unknown, rows.lo))), solved, 1,
                 local_at(B, unknown, all));
    }
}
