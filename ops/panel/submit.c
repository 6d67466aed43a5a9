#include "ops/panel/args.h"

#include "control/devices.h"
#include "control/profile.h"
#include "ops/ops.h"

static double panel_flops(mat A) { return (is_complex(A.type) ? 4.0 : 1.0) * (double)A.m * (double)A.n * (double)A.n; }

static dim exchanging_blocks(dim m) { return dim_min(ceil_div(m, LEAF_ROWS_PER_BLOCK), MOST_LEAF_BLOCKS); }

static mat cleared_bytes(queue *q, dim bytes)
{
    const mat work = scope_alloc(q->scope, q->device, bytes, 1, TYPE_BYTE);
    dev_clear(q, work);
    return work;
}

mat dev_panel_workspace(queue *q, dim m)
{
    const dim progress_bytes = (ceil_div(m, SMALLEST_POTRF_TILE) + 1) * POTRF_COUNTER_BYTES;
    return cleared_bytes(q, dim_max(exchanging_blocks(m) * EXCHANGE_BYTES, progress_bytes));
}

void dev_find_zero(queue *q, mat row, mat info)
{
    const find_zero_args args = {row, info};
    queue_submit(q, TASK(find_zero, args, 0, reads(FULL, row), writes(FULL, info)));
}

dim dev_fetch_info(queue *q, mat info)
{
    pivot value = 0;
    dev_copy(q, info, mat_view(&value, 1, 1, 1, TYPE_PIVOT, HOST));
    queue_sync(q);
    return value;
}

void dev_potrf_panel(queue *q, mat work, dim first_column, mat info, mat A)
{
    assert(A.m >= A.n && A.conjugated == (A.transposed && is_complex(A.type)));
    const dim reals = (is_complex(A.type) ? 2 : 1) * A.m * A.n;
    const potrf_panel_args args = {A, first_column, work, info, reals <= active_profile()->small_cholesky_panel};
    const double flops = panel_flops(A) - 2 * panel_flops(top_left(A, A.n, A.n)) / 3;
    queue_submit(q, TASK(potrf_panel, args, flops, writes(LOWER, A), writes(FULL, work), writes(FULL, info)));
}

bool leaf_fits_in_registers(const queue *q, dim m)
{
    device_info info;
    return describe_kernel_card(q->device, &info) && fits_in_registers(&info, m);
}

dim leaf_width(const queue *q, mat_type type, dim m)
{
    const dim width = !leaf_fits_in_registers(q, m) ? NARROW_LEAF : type == TYPE_Z ? WIDE_LEAF / 2 : WIDE_LEAF;
    return dim_min(width, active_profile()->widest_leaf);
}

void dev_getrf_leaf(queue *q, mat work, dim first_row, span cols, dim solve_end, mat pivots, mat info, mat panel)
{
    assert(!panel.transposed && panel.m >= span_len(cols) && cols.hi <= solve_end && solve_end <= panel.n);
    const getrf_leaf_args args = {panel, cols, solve_end, first_row, pivots, work, info};
    queue_submit(q, TASK(getrf_leaf, args, panel_flops(cols_of(panel, cols)), writes(FULL, panel), writes(FULL, pivots),
                         writes(FULL, work), writes(FULL, info)));
}

/* The leaves on the tensor cores take up to nearly all that an H100 offers. */
enum { TENSOR_LEAF_SHARED_BYTES = 227 << 10 };

static bool suits_cholesky_leaf(const queue *q, dim m)
{
    return m >= active_profile()->cholesky_leaf_from_rows && runs_kernel_for(q->stream, 900, TENSOR_LEAF_SHARED_BYTES);
}

mat dev_geqrt_workspace(queue *q, mat_type type, dim m)
{
    const dim blocks = exchanging_blocks(m);
    const dim grams = suits_cholesky_leaf(q, m) ? dim_max(blocks, strip_blocks(m)) + 1 : 0; /* the last is their sum */
    return cleared_bytes(q, blocks * EXCHANGE_BYTES + grams * GRAM_BYTES * (is_complex(type) ? 2 : 1));
}

void dev_geqrt_leaf(queue *q, mat work, noise_policy noise, dim first_column, mat V, mat T, mat tau, mat A)
{
    assert(A.m >= A.n && same_shape(A, V) && !V.transposed && T.n == A.n && tau.n == A.n);
    const geqrt_leaf_args args = {A, V, T, tau, first_column, work, noise, suits_cholesky_leaf(q, A.m)};
    queue_submit(q, TASK(geqrt_leaf, args, 2 * panel_flops(A), writes(FULL, A), writes(FULL, V), writes(FULL, T),
                         writes(FULL, tau), writes(FULL, work)));
}

bool suits_larfb_leaf(const queue *q, mat V, mat C)
{
    const profile *p = active_profile();
    return V.m <= p->larfb_leaf.most_rows && C.n <= p->larfb_leaf.most_columns && V.n > 0 &&
           V.n <= leaf_width(q, V.type, V.m) && runs_kernel_for(q->stream, 900, TENSOR_LEAF_SHARED_BYTES);
}

void dev_larfb_leaf(queue *q, mat V, mat T, mat C)
{
    assert(V.m == C.m && T.m == V.n && T.n == V.n);
    const larfb_leaf_args args = {V, T, C};
    const double flops = 4 * (is_complex(C.type) ? 4.0 : 1.0) * (double)C.m * (double)C.n * (double)V.n;
    if (!is_empty(C))
        queue_submit(q, TASK(larfb_leaf, args, flops, reads(FULL, V), reads(FULL, T), writes(FULL, C)));
}
