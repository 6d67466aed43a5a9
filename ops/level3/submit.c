#include "ops/level3/args.h"

#include "control/devices.h"
#include "control/profile.h"
#include "core/element.h"
#include "ops/ops.h"

/* Two operations serve two BLAS routines each. Traces and messages show the routine's name. */
#define ALIAS(name, of) DEFINE_OPERATION(name, of##_args, of##_on_host, IF_CUDA(of##_on_cuda), "cuda_" #of)
ALIAS(herk, rank_update)
ALIAS(her2k, rank_update)
ALIAS(trsm, triangular)
ALIAS(trmm, triangular)

/* BLAS can conjugate an operand only together with transposing it. */
static inline bool blas_can_read(mat A, mat_type type) { return A.type == type && (A.transposed || !A.conjugated); }

static double product_flops(mat_type type, dim m, dim n, dim k)
{
    return (is_complex(type) ? 8.0 : 2.0) * (double)m * (double)n * (double)k;
}

static bool runs_own_kernels(const queue *q)
{
    return q->stream && active_backend()->runs_kernels && q->scope->blas != BLAS_CUBLAS;
}

static mat kernel_scratch(queue *q, bool wanted, dim bytes)
{
    return wanted && runs_own_kernels(q) ? queue_scratch(q, bytes) : (mat){0};
}

static mat split_k_scratch(queue *q, dim depth, mat C)
{
    const bool may_split = depth > active_profile()->level3.split_k_beyond_depth && !is_empty(C) &&
                           2 * C.m * C.n <= SPLIT_K_SCRATCH_ELEMENTS;
    return kernel_scratch(q, may_split, SPLIT_K_SCRATCH_ELEMENTS * type_size(C.type));
}

static mat solve_scratch(queue *q, dim order, dim unknowns)
{
    const profile *p = active_profile();
    const bool shared = order >= p->level3.column_solve_from_order && 0 < unknowns &&
                        unknowns <= p->level3.column_solve_most_columns * order;
    return kernel_scratch(q, shared, (unknowns + 1) * SOLVE_SCRATCH_PER_UNKNOWN);
}

static bool suits_fp16(const queue *q, mat C, dim depth)
{
    return q->scope->multiplies_in_fp16 && C.type == TYPE_S &&
           dim_min(dim_min(C.m, C.n), depth) >= active_profile()->level3.fp16_from && active_backend()->runs_kernels &&
           q->scope->blas != BLAS_OWN;
}

bool splits_products(const queue *q, mat_type type)
{
    return is_single(type) && active_profile()->split.least.depth < UNLIMITED && setting(SETTING_MATH) != MATH_NATIVE &&
           runs_own_kernels(q) && runs_kernel_for(q->stream, SPLIT_FROM_ARCH, BF16_SHARED_BYTES);
}

/* Outgrown scratch stays allocated, so it grows by powers of two. It is then cut to the size that is wanted, since the
 * rounding depends on the number of passes. */
static piece_buffer pieces_for(queue *q, product_accuracy accuracy, mat C, dim depth)
{
    const profile *p = active_profile();
    if (!is_worth_splitting(p->split.least, C, depth) || !splits_products(q, C.type))
        return (piece_buffer){.bytes = {0}};
    if (accuracy != EACH_ELEMENT && !runs_kernel_for(q->stream, SPLIT_FROM_ARCH, FP16_SHARED_BYTES))
        accuracy = EACH_ELEMENT;
    const dim bytes = dim_min(piece_layout_of(C, depth, accuracy).end,
                              dim_max(p->split.most_bytes, piece_layout_of(C, p->split.least.depth, accuracy).end));
    const mat scratch = queue_scratch(q, (dim)exp2(ceil(log2((double)bytes))));
    return (piece_buffer){top_left(scratch, dim_min(bytes, scratch.m), scratch.n), p->split.least, accuracy};
}

bool emulates_products(const queue *q, mat_type type)
{
    return !is_single(type) && setting(SETTING_MATH) == MATH_EMULATED && q->device != HOST &&
           q->scope->blas != BLAS_OWN;
}

static bool suits_emulation(const queue *q, mat C, dim depth)
{
    return reaches(active_profile()->least_emulated, C, depth) && emulates_products(q, C.type);
}

static void gemm(queue *q, product_accuracy accuracy, scalar alpha, mat A, mat B, scalar beta, mat C)
{
    assert(A.m == C.m && B.n == C.n && A.n == B.m);
    const span depth = {0, alpha == 0 ? 0 : A.n};
    if (depth.hi == 0 && beta == 1)
        return;
    A = flipped_like(cols_of(A, depth), C);
    B = flipped_like(rows_of(B, depth), C);
    const bool in_fp16 = suits_fp16(q, C, depth.hi);
    const gemm_args args = {q->scope->blas,
                            C.conjugated ? conj(alpha) : alpha,
                            C.conjugated ? conj(beta) : beta,
                            C.transposed ? B : A,
                            C.transposed ? A : B,
                            stored(C),
                            split_k_scratch(q, depth.hi, C),
                            in_fp16 ? queue_scratch(q, fp16_bytes(A) + fp16_bytes(B)) : (mat){0},
                            in_fp16 ? (piece_buffer){.bytes = {0}} : pieces_for(q, accuracy, C, depth.hi),
                            suits_emulation(q, C, depth.hi)};
    assert(blas_can_read(A, C.type) && blas_can_read(B, C.type));
    const double flops = product_flops(C.type, C.m, C.n, depth.hi);
    queue_submit(q, TASK(gemm, args, flops, reads(FULL, A), reads(FULL, B), writes(FULL, C)));
}

void dev_gemm(queue *q, scalar alpha, mat A, mat B, scalar beta, mat C) { gemm(q, EACH_ELEMENT, alpha, A, B, beta, C); }

void dev_unitary_gemm(queue *q, scalar alpha, mat A, mat B, scalar beta, mat C)
{
    gemm(q, EACH_ROW_AND_COLUMN, alpha, A, B, beta, C);
}

void dev_normwise_product(queue *q, mat A, mat B, mat C) { gemm(q, THE_NORM, 1, A, B, 0, C); }

static void rank_update(queue *q, product_accuracy accuracy, rank_update_args args);

/* gemm takes the block off the diagonal, and the two triangles go on by recursion. */
static void rank_update_in_halves(queue *q, rank_update_args p, dim half)
{
    const span halves[] = {{0, half}, {half, p.C.n}}, i = halves[p.uplo == LOWER], j = halves[p.uplo != LOWER];
    dev_gemm(q, p.alpha, rows_of(p.A, i), reflected(p.symmetry, rows_of(p.B, j)), p.beta, at(p.C, i, j));
    if (p.rank_2k)
        dev_gemm(q, p.symmetry == HERMITIAN ? conj(p.alpha) : p.alpha, rows_of(p.B, i),
                 reflected(p.symmetry, rows_of(p.A, j)), 1, at(p.C, i, j));
    for (int h = 0; h < 2; h++) {
        rank_update_args part = p;
        part.A = rows_of(p.A, halves[h]);
        part.B = rows_of(p.B, halves[h]);
        part.C = at(p.C, halves[h], halves[h]);
        rank_update(q, EACH_ELEMENT, part);
    }
}

static void rank_update(queue *q, product_accuracy accuracy, rank_update_args args)
{
    const mat C = args.C;
    assert(C.m == C.n && args.A.m == C.m && same_shape(args.A, args.B));
    assert(blas_can_read(args.A, C.type) && blas_can_read(args.B, C.type) && args.A.transposed == args.B.transposed);
    assert(C.conjugated == (C.transposed && is_complex(C.type) && args.symmetry == HERMITIAN));
    const span depth = {0, args.alpha == 0 ? 0 : args.A.n};
    if (depth.hi == 0 && args.beta == 1)
        return;
    args.provider = q->scope->blas;
    args.A = cols_of(args.A, depth);
    args.B = cols_of(args.B, depth);
    args.uplo = part_flipped_like(args.uplo, C); /* the update is its own reflection */
    args.C = stored(C);

    /* Only gemm can use half precision or emulation, so it then gets all but narrow blocks on the diagonal. */
    const dim least = is_single(C.type) ? active_profile()->level3.fp16_from : active_profile()->least_emulated.side;
    if (C.n > 4 * least && (suits_fp16(q, C, depth.hi) || suits_emulation(q, C, depth.hi))) {
        rank_update_in_halves(q, args, round_up(C.n / 2, least));
        return;
    }
    args.scratch = split_k_scratch(q, depth.hi, C);
    args.pieces = pieces_for(q, accuracy, C, depth.hi);
    const double flops = product_flops(C.type, C.m, C.n, depth.hi) / (args.rank_2k ? 1 : 2);
    const operation *op = args.rank_2k ? her2k_operation(&args) : herk_operation(&args);
    queue_submit(q, TASK_OF(op, args, flops, reads(FULL, args.A), reads(FULL, args.B), writes(args.uplo, args.C)));
}

void dev_rank_k(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, mat A, scalar beta, mat C)
{
    rank_update(q, EACH_ELEMENT, (rank_update_args){.symmetry = symmetry, uplo, false, alpha, beta, A, A, C});
}

void dev_rank_2k(queue *q, mat_symmetry symmetry, mat_part uplo, scalar alpha, mat A, mat B, scalar beta, mat C)
{
    rank_update(q, EACH_ELEMENT, (rank_update_args){.symmetry = symmetry, uplo, true, alpha, beta, A, B, C});
}

void dev_unitary_her2k(queue *q, mat V, mat X, mat C)
{
    rank_update(q, EACH_ROW_AND_COLUMN, (rank_update_args){.symmetry = HERMITIAN, LOWER, true, -1, 1, V, X, C});
}

void dev_herk(queue *q, mat_part uplo, double alpha, mat A, double beta, mat C)
{
    dev_rank_k(q, HERMITIAN, uplo, alpha, A, beta, C);
}

/* Our kernel takes all the steps in one launch. Otherwise each is a rectangle and a triangle. */
void dev_stair_update(queue *q, local_rows rows, double alpha, mat A, mat B, double beta, mat C)
{
    assert(A.m == C.m && B.m == C.n && A.n == B.n);
    const piece_buffer pieces = pieces_for(q, EACH_ELEMENT, C, A.n);
    if (rows.layout.count > 1 ? runs_own_kernels(q) : is_split(pieces, C, A.n) && !suits_fp16(q, C, A.n)) {
        const stair_args args = {rows, alpha, beta, A, B, C, pieces};
        const double flops = product_flops(C.type, C.m - C.n / dim_max(rows.layout.count, 1) / 2, C.n, A.n);
        queue_submit(q, TASK(stair_update, args, flops, reads(FULL, A), reads(FULL, B), writes(FULL, C)));
        return;
    }
    dim i = 0;
    while (i < C.m && row_in_whole(rows, i) < C.n) {
        const span left = {0, row_in_whole(rows, i)},
                   square = span_block(left.hi, span_len(run_from(rows, i, C.m)), C.n);
        const span step = {i, i + span_len(square)};
        dev_gemm(q, alpha, rows_of(A, step), adjoint(rows_of(B, left)), beta, at(C, step, left));
        dev_herk(q, LOWER, alpha, rows_of(A, step), beta, at(C, step, square));
        i = step.hi;
    }
    dev_gemm(q, alpha, rows_of(A, span_of(i, C.m)), adjoint(B), beta, rows_of(C, span_of(i, C.m)));
}

static void triangular(queue *q, triangular_args args)
{
    const mat B = args.B;
    assert(args.T.m == args.T.n && args.T.m == (args.side == LEFT ? B.m : B.n));
    if (args.alpha == 0) {
        dev_fill(q, FULL, 0, 0, B);
        return;
    }
    args.provider = q->scope->blas;
    args.side = (args.side == LEFT) != B.transposed ? LEFT : RIGHT;
    args.uplo = part_flipped_like(args.uplo, B);
    args.alpha = B.conjugated ? conj(args.alpha) : args.alpha;
    args.T = flipped_like(args.T, B);
    args.B = stored(B);
    args.largest_block = active_profile()->level3.largest_triangle;
    args.scratch = args.solve ? solve_scratch(q, args.T.n, B.m * B.n) : (mat){0};
    if (args.T.n > args.largest_block && is_empty(args.scratch)) /* for the products of its recursion */
        args.pieces = pieces_for(q, EACH_ELEMENT, B, args.T.n / 2);
    assert(blas_can_read(args.T, B.type));
    const double flops = product_flops(B.type, B.m, B.n, args.T.n) / 2;
    const operation *op = args.solve ? trsm_operation(&args) : trmm_operation(&args);
    queue_submit(q, TASK_OF(op, args, flops, reads(triangle_part(args.uplo, args.diag), args.T), writes(FULL, B)));
}

void dev_trsm(queue *q, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B)
{
    triangular(q, (triangular_args){.solve = true, side, uplo, diag, alpha, T, B});
}

void dev_trmm(queue *q, mat_side side, mat_part uplo, mat_diag diag, scalar alpha, mat T, mat B)
{
    triangular(q, (triangular_args){.solve = false, side, uplo, diag, alpha, T, B});
}

void dev_diagonal_product(queue *q, partition blocks, mat D, mat C)
{
    assert(blocks.n == C.m && D.m == C.m && D.n >= longest_block(blocks) && !D.transposed && !C.transposed);
    const diagonal_product_args args = {blocks, D, C};
    const double flops = product_flops(C.type, C.m, C.n, longest_block(blocks));
    queue_submit(q, TASK(diagonal_product, args, flops, reads(FULL, D), writes(FULL, C)));
}
