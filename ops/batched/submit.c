#include "ops/batched/args.h"

#include "control/profile.h"
#include "core/element.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

batch batch_alloc(queue *q, dim m, dim n, mat_type type, dim count)
{
    const mat all = scope_alloc(q->scope, q->device, m, n * count, type);
    return (batch){mat_view(all.data, m, n, all.ld, type, q->device), count, all.ld * n};
}

void dev_list_members(queue *q, batch A, void **pointers)
{
    const list_members_args args = {A, pointers};
    const mat list = bytes_at((const void *)pointers, A.count * (dim)sizeof *pointers, q->device);
    queue_submit(q, TASK(list_members, args, 0, reads(FULL, A.pointers ? extent_of(A) : (mat){0}), writes(FULL, list)));
}

void dev_gather_entries(queue *q, mat indices, dim entry_bytes, const void *from, void *to)
{
    assert(entry_bytes == 4 || entry_bytes == 8);
    const gather_entries_args args = {indices, entry_bytes, from, to};
    const dim bytes = indices.m * entry_bytes;
    queue_submit(q, TASK(gather_entries, args, 0, reads(FULL, indices), reads(FULL, bytes_at(from, bytes, q->device)),
                         writes(FULL, bytes_at(to, bytes, q->device))));
}

void dev_batch_scale_pencils(queue *q, const scaled_pencils *p)
{
    const pencil_args args = {*p};
    queue_submit(q, TASK(batch_scale_pencils, args, 0, reads_all(p->A), reads_all(p->B), writes(FULL, p->exponents),
                         writes_all(p->C), writes_all(p->L)));
}

/* A task has too few operands to name them all, so L stands for all the workspace that it reads. */
void dev_batch_unscale_pencils(queue *q, const scaled_pencils *p, batch X, mat info)
{
    const pencil_args args = {*p, X, batch_stored(p->A), info.data};
    queue_submit(q, TASK(batch_unscale_pencils, args, 0, reads_all(p->L), writes(FULL, info), writes_all(p->values),
                         writes_all(p->B), writes_all(p->A)));
}

static void multiply(queue *q, batch_product_args args)
{
    const span depth = {0, args.alpha == 0 ? 0 : args.A.shape.n};
    if (depth.hi == 0 && args.beta == 1)
        return;
    if (depth.hi == 0) { /* the factors may be NULL */
        args.A = (batch){cols_of(args.A.shape, depth), args.A.count};
        args.B = (batch){rows_of(args.B.shape, depth), args.B.count};
    }
    const double flops = flops_of(args.C, (args.part == FULL ? 2.0 : 1.0) * (double)depth.hi);
    queue_submit(q, TASK(batch_product, args, flops, reads_all(args.A), reads_all(args.B), writes_all(args.C)));
}

/* A transposed C is the product of the transposes. */
static batch_product_args with_plain_output(batch_product_args p)
{
    const mat C = p.C.shape;
    assert(C.transposed || !C.conjugated);
    if (!C.transposed)
        return p;
    return (batch_product_args){part_flipped_like(p.part, C),
                                C.conjugated ? conj(p.alpha) : p.alpha,
                                C.conjugated ? conj(p.beta) : p.beta,
                                batch_flipped_like(p.B, C),
                                batch_flipped_like(p.A, C),
                                batch_stored(p.C),
                                p.real_diagonal};
}

void dev_batch_gemm(queue *q, scalar alpha, batch A, batch B, scalar beta, batch C)
{
    multiply(q, with_plain_output((batch_product_args){FULL, alpha, beta, A, B, C}));
}

static void update_triangle(queue *q, bool is_rank_2k, batch_product_args given)
{
    const batch_update_args args = {with_plain_output(given), is_rank_2k};
    const batch_product_args p = args.first;
    assert(p.A.shape.transposed != p.B.shape.transposed);
    const double flops = flops_of(p.C, (is_rank_2k ? 2.0 : 1.0) * (double)p.A.shape.n);
    if (p.alpha == 0 || p.A.shape.n == 0)
        multiply(q, p);
    else
        queue_submit(q, TASK(batch_rank_update, args, flops, reads_all(p.A), reads_all(p.B), writes_all(p.C)));
}

void dev_batch_gemmt(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, batch A, batch B, scalar beta,
                     batch C)
{
    update_triangle(q, false, (batch_product_args){uplo, alpha, beta, A, B, C, symmetry == HERMITIAN});
}

void dev_batch_rank_2k(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, batch A, batch B, scalar beta,
                       batch C)
{
    update_triangle(q, true, (batch_product_args){uplo, alpha, beta, A, B, C, symmetry == HERMITIAN});
}

void dev_batch_hemm(queue *q, mat_side side, scalar alpha, batch A, batch B, scalar beta, batch C)
{
    assert(!B.shape.transposed && !C.shape.transposed);
    const batch_hemm_args args = {side, alpha, beta, A, B, C};
    if (alpha == 0)
        dev_batch_gemm(q, 0, side == LEFT ? A : B, side == LEFT ? B : A, beta, C);
    else
        queue_submit(
            q, TASK(batch_hemm, args, flops_of(C, 2 * (double)A.shape.n), reads_all(A), reads_all(B), writes_all(C)));
}

void dev_batch_gemv(queue *q, scalar alpha, batch A, batch x, scalar beta, batch y)
{
    const batch_product_args args = {FULL, alpha, beta, A, x, y};
    if (!is_empty_batch(A))
        queue_submit(q, TASK(batch_gemv, args, flops_of(A, 2), reads_all(A), reads_all(x), writes_all(y)));
}

void dev_batch_hemv(queue *q, scalar alpha, batch A, batch x, scalar beta, batch y)
{
    const batch_product_args args = {LOWER, alpha, beta, A, x, y};
    queue_submit(q, TASK(batch_hemv, args, flops_of(A, 2), reads_all(A), reads_all(x), writes_all(y)));
}

/* A transposed B takes the triangle from the right. */
static batch_triangular_args triangular(mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B)
{
    assert(!B.shape.conjugated);
    return (batch_triangular_args){B.shape.transposed ? RIGHT : LEFT,
                                   part_flipped_like(uplo, B.shape),
                                   diag,
                                   alpha,
                                   batch_flipped_like(T, B.shape),
                                   batch_stored(B)};
}

void dev_batch_trsm(queue *q, mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B)
{
    const batch_triangular_args args = triangular(uplo, diag, alpha, T, B);
    queue_submit(q, TASK(batch_trsm, args, flops_of(B, (double)B.shape.m), reads_all(T), writes_all(B)));
}

void dev_batch_trmm(queue *q, mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B)
{
    const batch_triangular_args args = triangular(uplo, diag, alpha, T, B);
    if (alpha == 0)
        dev_batch_fill(q, 0, 0, B);
    else
        queue_submit(q, TASK(batch_trmm, args, flops_of(B, (double)B.shape.m), reads_all(T), writes_all(B)));
}

void dev_batch_assign(queue *q, mat_part part, batch from, batch to)
{
    assert(!to.shape.transposed && !to.shape.conjugated);
    const batch_assign_args args = {part, from, to};
    queue_submit(q, TASK(batch_assign, args, 0, reads_all(from), writes_all(to)));
}

void dev_batch_add(queue *q, scalar alpha, batch A, batch B)
{
    assert(!B.shape.transposed && !B.shape.conjugated);
    const batch_add_args args = {alpha, A, B};
    queue_submit(q, TASK(batch_add, args, flops_of(B, 2), reads_all(A), writes_all(B)));
}

void dev_batch_fill(queue *q, scalar off_diagonal, scalar on_diagonal, batch A)
{
    dev_batch_fill_part(q, FULL, off_diagonal, on_diagonal, A);
}

void dev_batch_fill_part(queue *q, mat_part part, scalar off_diagonal, scalar on_diagonal, batch A)
{
    assert(!A.shape.conjugated);
    const batch_fill_args args = {off_diagonal, on_diagonal, batch_stored(A), part_flipped_like(part, A.shape)};
    queue_submit(q, TASK(batch_fill, args, 0, writes_all(A)));
}

void dev_batch_swap_rows(queue *q, batch pivots, span steps, swap_order order, batch A)
{
    const batch_swap_args args = {pivots, span_of(steps.lo, dim_min(steps.hi, pivots.shape.m)), order, A};
    if (span_len(args.steps) > 0)
        queue_submit(q, TASK(batch_swap_rows, args, 0, reads_all(pivots), writes_all(A)));
}

void dev_batch_find_bad_pivot(queue *q, batch A, mat info)
{
    const batch_info_args args = {is_empty_batch(A) ? (batch){A.shape, A.count} : A, info.data};
    queue_submit(q, TASK(batch_find_bad_pivot, args, 0, reads_all(A), writes(FULL, info)));
}

/* A member's thread block keeps a leaf in its registers. */
dim batch_lu_width(mat_type type, dim m)
{
    return dim_min(type == TYPE_Z && m > BATCH_LEAF ? BATCH_LEAF / 2 : BATCH_LEAF, active_profile()->batch.widest_leaf);
}

dim batch_qr_width(void) { return dim_min(BATCH_LEAF, active_profile()->batch.widest_leaf); }

void dev_batch_getrf_leaf(queue *q, dim first, tolerances least, batch pivots, mat info, batch A)
{
    assert(!A.shape.transposed && A.shape.n <= BATCH_LEAF && !is_empty_batch(A));
    const batch_getrf_args args = {A, pivots, info.data, first, least};
    queue_submit(q, TASK(batch_getrf_leaf, args, flops_of(A, (double)A.shape.n), reads(FULL, least.each),
                         writes_all(pivots), writes(FULL, info), writes_all(A)));
}

void dev_batch_potrf(queue *q, mat info, batch A)
{
    const batch_info_args args = {A, info.data};
    if (!is_empty_batch(A))
        queue_submit(q, TASK(batch_potrf, args, flops_of(A, (double)A.shape.n / 3), writes(FULL, info), writes_all(A)));
}

void dev_batch_geqrt_leaf(queue *q, dim first, batch V, batch T, batch tau, mat info, batch A)
{
    assert(!A.shape.transposed && A.shape.n <= BATCH_LEAF && !is_empty_batch(A));
    const batch_geqrt_args args = {A, V, T, tau, info.data, first};
    queue_submit(q, TASK(batch_geqrt_leaf, args, flops_of(A, 2 * (double)A.shape.n), writes_all(V), writes_all(T),
                         writes_all(tau), writes(FULL, info), writes_all(A)));
}

void dev_batch_heevd(queue *q, bool with_vectors, batch values, mat info, batch A)
{
    assert(A.shape.n <= LARGEST_QL_ORDER && !is_empty_batch(A));
    const batch_heevd_args args = {A, values, info.data, with_vectors};
    queue_submit(q, TASK(batch_heevd, args, flops_of(A, (with_vectors ? 9 : 4.0 / 3) * (double)A.shape.n),
                         writes_all(values), writes(FULL, info), writes_all(A)));
}
