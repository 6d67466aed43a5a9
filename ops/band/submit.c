#include "ops/band/args.h"

#include "ops/batched/operands.h"
#include "ops/ops.h"

static double flops_for_each_step(band_batch A, double flops)
{
    return (is_complex(A.storage.shape.type) ? 4 : 1) * (double)A.storage.count * (double)band_steps(&A) * flops;
}

void dev_gbtrf(queue *q, batch pivots, band_batch A)
{
    const band_lu_args args = {A, pivots};
    const double flops = flops_for_each_step(A, 2 * (double)A.kl * (double)(A.kl + A.ku));
    if (band_steps(&A) > 0)
        queue_submit(q, TASK(gbtrf, args, flops, writes_all(pivots), writes_all(A.storage)));
}

void dev_gbtrs(queue *q, band_system system, band_batch LU, batch pivots, batch B)
{
    assert(LU.m == LU.storage.shape.n && !B.shape.transposed);
    const band_lu_args args = {LU, pivots, B, system};
    const double flops = flops_for_each_step(LU, 2 * (double)LU.storage.shape.m * (double)B.shape.n);
    queue_submit(q, TASK(gbtrs, args, flops, reads_all(LU.storage), reads_all(pivots), writes_all(B)));
}

static mat only_member(band_batch A)
{
    assert(A.storage.count == 1 && !A.storage.pointers);
    return member_of(band_as_dense(&A), 0);
}

static mat stored_columns(band_batch A, dim first, mat W)
{
    return cols_of(A.storage.shape, span_of(first, first + W.n));
}

void dev_unpack_band(queue *q, dim steps, dim first_row, dim first_col, band_batch A, mat W)
{
    const band_window_args args = {A, only_member(A), W, first_row, first_col, steps};
    queue_submit(q, TASK(unpack_band, args, 0, reads(FULL, stored_columns(A, first_col, W)), writes(FULL, W)));
}

void dev_pack_band(queue *q, dim first, mat own_pivots, mat W, mat pivots, band_batch A)
{
    const mat places = rows_of(pivots, span_of(first, first + own_pivots.m));
    const band_window_args args = {A, only_member(A), W, first, first, own_pivots.m, own_pivots, places};
    queue_submit(q, TASK(pack_band, args, 0, reads(FULL, own_pivots), reads(FULL, W), writes(FULL, places),
                         writes(FULL, stored_columns(A, first, W))));
}
