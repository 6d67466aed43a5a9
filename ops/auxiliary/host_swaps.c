/* Row swaps on the host. */
#include "ops/auxiliary/args.h"

#include "control/thread_pool.h"

#include <string.h>

static inline __attribute__((always_inline)) void swap_in_columns(const swap_args *p, span cols, size_t size)
{
    const pivot *pivots = p->pivots.data;
    /* Forward swaps jump all over a column from the first, so it must be in the cache by then. */
    const bool fetches_next_column = p->order == FORWARD && cols.hi < p->A.n;
    for (dim step = p->steps.lo; step < p->steps.hi; step++) {
        const dim i = p->order == FORWARD ? step : p->steps.lo + p->steps.hi - 1 - step;
        if (fetches_next_column)
            __builtin_prefetch(mat_address(p->A, i, cols.hi));
        for (dim j = cols.lo; j < cols.hi && pivots[i] - 1 != i; j++) {
            void *a = mat_address(p->A, i, j), *b = mat_address(p->A, pivots[i] - 1, j);
            scalar kept;
            memcpy(&kept, a, size);
            memcpy(a, b, size);
            memcpy(b, &kept, size);
        }
    }
}

static void swap_share(pool_thread self, void *args)
{
    swap_args p = *(const swap_args *)args;
    p.A = cols_of(p.A, pool_share(self, p.A.n));
    const dim width = p.A.transposed ? p.A.n : 1; /* run along the storage */
    for (dim j = 0; j < p.A.n; j += width) {
        const span cols = span_block(j, width, p.A.n);
        switch (type_size(p.A.type)) { /* a constant size makes each memcpy one move */
        case 4: swap_in_columns(&p, cols, 4); break;
        case 8: swap_in_columns(&p, cols, 8); break;
        default: swap_in_columns(&p, cols, 16);
        }
    }
}

void host_swap_rows(const swap_args *given)
{
    const dim fewest_swaps_each = 1 << 18;
    swap_args p = *given;
    pool_run_if_free((int)dim_min(host_threads(), span_len(p.steps) * p.A.n / fewest_swaps_each), swap_share, &p);
}

void host_trace_rows(const swap_args *p)
{
    const pivot *pivots = p->pivots.data;
    pivot *offsets = p->A.data;
    for (dim i = p->steps.lo; i < p->A.m; i++) {
        dim source = i + offsets[i];
        for (dim undone = 0; undone < span_len(p->steps); undone++) {
            const dim step = p->order == FORWARD ? p->steps.hi - 1 - undone : p->steps.lo + undone;
            source = source == step ? pivots[step] - 1 : source == pivots[step] - 1 ? step : source;
        }
        offsets[i] = (pivot)(source - i);
    }
}

void host_gather_rows(const gather_args *p)
{
    const pivot *offsets = p->offsets.data;
    for (dim j = 0; j < p->to.n; j++)
        for (dim i = 0; i < p->to.m; i++)
            memcpy(mat_address(p->to, i, j), mat_address(p->from, i + offsets[i], j), type_size(p->to.type));
}
