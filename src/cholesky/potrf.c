#include "control/cpu.h"
#include "control/tuning.h"
#include "src/cholesky/cholesky.h"

/*            k   next  rest
 *     k    [ D             ]   The CPU factors D and `panel` solves for P.
 *     next [ P    N        ]   `panel` then updates N alone, so that the CPU
 *     rest [ P    N    T   ]   can start on it while `update` works through T.
 */
dim potrf(queue *update, mat A)
{
    scope *s = update->scope;
    if (A.device == HOST)
        return cpu_potrf(s, A);

    const dim n = A.n, nb = dim_min(block_size(NB_POTRF, n), n);
    const mat stage = scope_alloc_like(s, HOST, nb, nb, A);
    queue *panel = scope_queue(s, A.device, URGENT);
    queue_after(panel, update);

    dim info = 0;
    for (dim j = 0; j < n && scope_ok(s); j += nb) {
        const span k = span_block(j, nb, n), below = {k.hi, n};
        const span next = span_block(k.hi, nb, n), rest = {next.hi, n};
        const mat D = top_left(stage, span_len(k), span_len(k));

        dev_copy(panel, at(A, k, k), D);
        queue_sync(panel);
        info = cpu_potrf(s, D);
        dev_copy(panel, D, at(A, k, k));
        if (info != 0) {
            info += j;
            break;
        }

        /* P = P D^-H */
        dev_trsm(panel, RIGHT, UPPER, NON_UNIT, 1, adjoint(at(A, k, k)), at(A, below, k));

        queue_after(update, panel); /* T needs P */
        queue_after(panel, update); /* N was part of the previous T */

        /* [N T] -= P P^H */
        dev_herk(panel, LOWER, -1, at(A, next, k), 1, at(A, next, next));
        dev_gemm(panel, -1, at(A, rest, k), adjoint(at(A, next, k)), 1, at(A, rest, next));
        dev_herk(update, LOWER, -1, at(A, rest, k), 1, at(A, rest, rest));
    }
    queue_after(update, panel);
    return info;
}
