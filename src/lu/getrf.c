#include "control/cpu.h"
#include "control/tuning.h"
#include "src/lu/lu.h"

/* Where the CPU works on a panel. */
typedef struct {
    mat panel, pivots;
} stage;

/* Factors the columns k from the diagonal down. */
static dim factor_with_pivoting(queue *q, stage host, mat A, span k, mat pivots)
{
    const mat P = at(A, span_of(k.lo, A.m), k);
    const mat staged = top_left(host.panel, P.m, P.n), staged_pivots = top_left(host.pivots, P.n, 1);
    dev_copy(q, P, staged);
    queue_sync(q);
    const dim info = cpu_getrf(q->scope, staged, k.lo, staged_pivots);
    dev_copy(q, staged, P);
    dev_copy(q, staged_pivots, rows_of(pivots, k));
    return info;
}

/* With no pivot to search for, the CPU needs only the diagonal block. */
static dim factor_without_pivoting(queue *q, stage host, mat A, span k)
{
    const mat D = at(A, k, k), staged = top_left(host.panel, D.m, D.n);
    dev_copy(q, D, staged);
    queue_sync(q);
    const dim info = cpu_getrf_nopiv(q->scope, staged);
    dev_copy(q, staged, D);
    if (info == 0)
        dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, D, at(A, span_of(k.hi, A.m), k));
    return info;
}

static void swap_rows(queue *q, mat pivots, span k, mat A)
{
    if (!is_empty(pivots))
        dev_swap_rows(q, pivots, k, FORWARD, A);
}

/* Applies the panel k to some columns on its right. */
static void eliminate(queue *q, mat A, mat pivots, span k, span cols)
{
    const span below = {k.hi, A.m};
    swap_rows(q, pivots, k, cols_of(A, cols));
    dev_trsm(q, LEFT, LOWER, UNIT, 1, at(A, k, k), at(A, k, cols));
    dev_gemm(q, -1, at(A, below, k), at(A, k, cols), 1, at(A, below, cols));
}

/*        left   k   next  rest
 *     k [  L    P    N     T  ]   `panel` has the CPU factor P and applies it to N alone,
 *       [  L    P    N     T  ]   so that the CPU can start on N while `update` works through T.
 */
dim getrf(queue *update, mat A, mat pivots)
{
    scope *s = update->scope;
    const bool pivoting = !is_empty(pivots);
    if (A.device == HOST && pivoting)
        return cpu_getrf_whole(s, A, pivots);

    const dim order = dim_min(A.m, A.n), nb = dim_min(block_size(pivoting ? NB_GETRF : NB_GETRF_NOPIV, order), order);
    const stage host = {scope_alloc(s, HOST, pivoting ? A.m : nb, nb, A.type), scope_alloc(s, HOST, nb, 1, TYPE_PIVOT)};
    queue *panel = scope_queue(s, A.device, URGENT);
    queue_after(panel, update);

    dim info = 0;
    for (dim j = 0; j < order && scope_ok(s); j += nb) {
        const span left = {0, j}, k = span_block(j, nb, order);
        const span next = span_block(k.hi, nb, A.n), rest = {next.hi, A.n};

        const dim zero_pivot =
            pivoting ? factor_with_pivoting(panel, host, A, k, pivots) : factor_without_pivoting(panel, host, A, k);
        if (zero_pivot && !info)
            info = j + zero_pivot;
        if (zero_pivot && !pivoting)
            break;

        queue_after(update, panel); /* T needs P */
        queue_after(panel, update); /* N was part of the previous T */

        eliminate(panel, A, pivots, k, next);
        eliminate(update, A, pivots, k, rest);
        swap_rows(update, pivots, k, cols_of(A, left));
    }
    queue_after(update, panel);
    return info;
}
