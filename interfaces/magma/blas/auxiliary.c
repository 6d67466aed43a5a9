/* The auxiliary kernels. */
#include "interfaces/magma/blas/blas.h"
#include "src/batched/batched.h"
#include "src/common/scaling.h"

/* The sizes m and n at `position`, and the matrix at `matrix_position`. */
static mat sized_matrix(call *c, int position, dim m, dim n, int matrix_position, const void *a, dim lda)
{
    require_size(c, position, m);
    require_size(c, position + 1, n);
    return matrix_argument(c, matrix_position, caller_queue(c)->device, a, m, n, lda);
}

/* The order n at `position`, and the matrix after it. */
static mat square_matrix(call *c, int position, dim n, const void *a, dim lda)
{
    require_size(c, position, n);
    return matrix_argument(c, position + 1, caller_queue(c)->device, a, n, n, lda);
}

void api_lacpy(call *c, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda, void *b, dim ldb)
{
    queue *q = caller_queue(c);
    const mat_part part = part_argument(c, 1, uplo);
    const mat A = sized_matrix(c, 2, m, n, 4, a, lda), B = matrix_argument(c, 6, q->device, b, m, n, ldb);
    if (call_ok(c))
        dev_assign(q, part, A, B);
}

void api_laset(call *c, magma_uplo_t uplo, dim m, dim n, scalar off_diagonal, scalar on_diagonal, void *a, dim lda)
{
    queue *q = caller_queue(c);
    const mat_part part = part_argument(c, 1, uplo);
    const mat A = sized_matrix(c, 2, m, n, 6, a, lda);
    if (call_ok(c))
        dev_fill(q, part, off_diagonal, on_diagonal, A);
}

/* Fills `count` diagonals of the lower triangle, from the main one down. Where a column has them all, they are a column
 * of the view whose leading dimension is one more. */
static void fill_diagonals(queue *q, dim count, scalar value, mat A)
{
    const dim whole = dim_min(dim_max(A.m - count + 1, 0), A.n);
    dev_fill(q, FULL, value, value, mat_view(A.data, count, whole, A.ld + 1, A.type, A.device));
    dev_fill(q, LOWER, value, value, at(A, span_of(whole, A.m), span_of(whole, A.n)));
}

void api_laset_band(call *c, magma_uplo_t uplo, dim m, dim n, dim k, scalar off_diagonal, scalar on_diagonal, void *a,
                    dim lda)
{
    queue *q = caller_queue(c);
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 4, k);
    const mat A = sized_matrix(c, 2, m, n, 7, a, lda);
    if (!call_ok(c) || is_empty(A) || k == 0)
        return;
    /* An upper band is a triangle, and then a lower band that starts with its outermost diagonal. */
    const dim corner = part == UPPER ? dim_min(k - 1, n) : 0;
    dev_fill(q, UPPER, off_diagonal, off_diagonal, cols_of(A, span_of(0, corner)));
    fill_diagonals(q, k, off_diagonal, cols_of(A, span_of(corner, n)));
    dev_fill(q, FULL, on_diagonal, on_diagonal, diagonal(A));
}

dim api_lascl(call *c, magma_uplo_t type, double from, double to, dim m, dim n, void *a, dim lda)
{
    queue *q = caller_queue(c);
    const mat_part part = part_argument(c, 1, type);
    require_real(c, 4, from, from != 0 && !isnan(from), "be a number other than 0");
    require_real(c, 5, to, !isnan(to), "be a number");
    const mat A = sized_matrix(c, 6, m, n, 8, a, lda);
    if (call_ok(c))
        scale_by_ratio(q, part, from, to, A);
    return 0;
}

void api_geadd(call *c, dim m, dim n, scalar alpha, const void *a, dim lda, scalar beta, array_argument b, dim ldb)
{
    queue *q = caller_queue(c);
    const mat A = sized_matrix(c, 1, m, n, 4, a, lda), B = matrix_argument(c, b.position, q->device, b.data, m, n, ldb);
    if (call_ok(c))
        dev_add(q, alpha, A, beta, B);
}

/* A term of geam's sum. */
typedef struct {
    scalar factor;
    mat X;
} term;

static term term_argument(call *c, int position, magma_trans_t trans, scalar factor, const void *x, dim ld, mat C)
{
    const mat X = operand_argument(c, position, C.device, trans, x, C.m, C.n, ld, factor != 0);
    if (x == C.data && factor != 0 && !is_empty(C))
        require(c, position + 1, ld, trans == MagmaNoTrans && ld == C.ld,
                "be lddc, with no transpose, since the matrix is also the output");
    return (term){factor, X};
}

void api_geam(call *c, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, scalar alpha, const void *a, dim lda,
              scalar beta, const void *b, dim ldb, void *out, dim ldc)
{
    queue *q = caller_queue(c);
    require_trans(c, 1, trans_a);
    require_trans(c, 2, trans_b);
    const mat C = sized_matrix(c, 3, m, n, 11, out, ldc);
    const term terms[] = {term_argument(c, 6, trans_a, alpha, a, lda, C),
                          term_argument(c, 9, trans_b, beta, b, ldb, C)};
    if (!call_ok(c))
        return;
    scalar of_c = (a == out ? alpha : 0) + (b == out ? beta : 0);
    for (const term *t = terms; t < terms + 2; t++)
        if (t->factor != 0 && t->X.data != out) {
            dev_add(q, t->factor, t->X, of_c, C);
            of_c = 1;
        }
    if (of_c == 0)
        dev_fill(q, FULL, 0, 0, C);
    else if (of_c != 1)
        dev_add(q, of_c, C, 0, C);
}

void api_transpose(call *c, mat_symmetry symmetry, dim m, dim n, const void *a, dim lda, void *b, dim ldb)
{
    queue *q = caller_queue(c);
    const mat A = sized_matrix(c, 1, m, n, 3, a, lda), B = matrix_argument(c, 5, q->device, b, n, m, ldb);
    if (call_ok(c))
        dev_assign(q, FULL, reflected(symmetry, A), B);
}

void api_transpose_in_place(call *c, mat_symmetry symmetry, dim n, void *a, dim lda)
{
    queue *q = caller_queue(c);
    const mat A = square_matrix(c, 1, n, a, lda);
    if (call_ok(c))
        dev_reflect(q, symmetry, FULL, A);
}

static void symmetrize(queue *q, mat_part given, mat A)
{
    dev_reflect(q, HERMITIAN, given == LOWER ? STRICTLY_UPPER : STRICTLY_LOWER, A);
    make_diagonal_real(q, A);
}

void api_symmetrize(call *c, magma_uplo_t uplo, dim n, void *a, dim lda)
{
    queue *q = caller_queue(c);
    const mat_part part = triangle_argument(c, 1, uplo);
    const mat A = square_matrix(c, 2, n, a, lda);
    if (call_ok(c) && n > 0)
        symmetrize(q, part, A);
}

void api_symmetrize_tiles(call *c, magma_uplo_t uplo, dim order, void *a, dim lda, dim tiles, dim down, dim across)
{
    queue *q = caller_queue(c);
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, order);
    require_size(c, 5, tiles);
    require_between(c, 6, down, 0, largest_size);
    require_between(c, 7, across, 0, largest_size);
    require(c, 6, down, tiles <= 1 || dim_max(down, across) >= order, "keep the tiles apart, unless nstride does");
    if (!call_ok(c) || order == 0 || tiles == 0)
        return;
    const mat A = matrix_argument(c, 3, q->device, a, order + (tiles - 1) * down, order + (tiles - 1) * across, lda);
    for (dim i = 0; i < tiles && call_ok(c); i++)
        symmetrize(q, part, at(A, span_block(i * down, order, A.m), span_block(i * across, order, A.n)));
}

/* It is the QR factorization of one column. */
void api_larfg(call *c, dim n, void *alpha, void *x, dim incx, void *tau)
{
    queue *q = caller_queue(c);
    require_size(c, 1, n);
    const mat head = tau_argument(c, 2, q->device, alpha, n > 0), Tau = tau_argument(c, 5, q->device, tau, n > 0);
    require_array(c, 3, x, n > 1);
    require_between(c, 4, incx, 1, largest_size);
    if (!call_ok(c) || n == 0)
        return;
    const mat tail = transposed(mat_view(x, 1, n - 1, incx, c->type, q->device));
    const mat column = scope_alloc(q->scope, q->device, n, 1, c->type),
              info = scope_alloc(q->scope, q->device, 1, 1, TYPE_PIVOT);
    const mat first = rows_of(column, span_of(0, 1)), rest = rows_of(column, span_of(1, n));
    dev_assign(q, FULL, head, first);
    dev_assign(q, FULL, tail, rest);
    geqrf_batched(q, batch_of_one(column), batch_of_one(Tau), info);
    dev_assign(q, FULL, first, head);
    dev_assign(q, FULL, rest, tail);
}

void api_laswp(call *c, dim n, void *a, dim lda, dim first, dim last, const magma_int_t *ipiv, dim inc)
{
    queue *q = caller_queue(c);
    require_size(c, 1, n);
    mat AT = matrix_argument(c, 2, q->device, a, n, last, lda);
    require_between(c, 4, first, 1, INT32_MAX);
    require_between(c, 5, last, 0, INT32_MAX);
    require_array(c, 6, ipiv, first <= last);
    require_between(c, 7, inc, 1, INT32_MAX);
    if (!call_ok(c) || n == 0 || first > last)
        return;

    const span steps = {first - 1, last};
    const mat packed = scope_alloc(q->scope, HOST, last, 1, TYPE_PIVOT),
              pivots = scope_alloc(q->scope, q->device, last, 1, TYPE_PIVOT);
    for (dim k = steps.lo; k < steps.hi && call_ok(c); k++) {
        const pivot row = ipiv[k * inc];
        require(c, 6, row, row >= 1, "hold rows that count from 1");
        ((pivot *)packed.data)[k] = row;
        AT.n = dim_max(AT.n, row);
    }
    dev_copy(q, rows_of(packed, steps), rows_of(pivots, steps));
    dev_swap_rows(q, pivots, steps, FORWARD, transposed(AT));
}

static void require_norm(call *c, magma_norm_t norm)
{
    require(c, 1, norm,
            norm == MagmaOneNorm || norm == MagmaInfNorm || norm == MagmaFrobeniusNorm || norm == MagmaMaxNorm,
            "be MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm or MagmaMaxNorm");
}

static double matrix_norm(queue *q, magma_norm_t norm, mat_part part, mat A)
{
    scope *s = q->scope;
    if (!scope_ok(s) || is_empty(A) || !scope_may_wait(s))
        return s->error;
    const vector_norm inner = norm == MagmaMaxNorm ? NORM_MAX : norm == MagmaFrobeniusNorm ? NORM_TWO : NORM_ONE;
    const vector_norm outer = inner == NORM_TWO ? NORM_TWO : NORM_MAX;
    const double result = norm_of_norms(q, norms_alloc(q, A.n), outer, inner, part, A);
    return scope_ok(s) ? result : s->error;
}

double api_lange(call *c, magma_norm_t norm, dim m, dim n, const void *a, dim lda)
{
    queue *q = caller_queue(c);
    require_norm(c, norm);
    const mat A = sized_matrix(c, 2, m, n, 4, a, lda);
    return matrix_norm(q, norm, FULL, norm == MagmaInfNorm ? transposed(A) : A);
}

double api_lanhe(call *c, magma_norm_t norm, magma_uplo_t uplo, dim n, const void *a, dim lda)
{
    queue *q = caller_queue(c);
    require_norm(c, norm);
    const mat_part part = triangle_argument(c, 2, uplo);
    return matrix_norm(q, norm, part, square_matrix(c, 3, n, a, lda));
}

/* Returns 1 if a value overflowed. */
static dim convert(call *c, mat_part part, mat A, int position, void *b, dim ldb)
{
    static const mat_type other_precision[] = {TYPE_D, TYPE_S, TYPE_Z, TYPE_C};
    queue *q = caller_queue(c);
    mat B = matrix_argument(c, position, q->device, b, A.m, A.n, ldb);
    B.type = other_precision[A.type];
    if (!call_ok(c) || is_empty(A))
        return 0;
    const dim flags = is_single(B.type); /* widening cannot overflow, and so need not wait */
    if (flags)
        scope_may_wait(q->scope);
    const mat overflow = scope_alloc(q->scope, q->device, flags, 1, B.type);
    typed_scalar seen = {0};
    dev_fill(q, FULL, 0, 0, overflow);
    dev_convert(q, part, A, overflow, B);
    dev_copy(q, overflow, mat_view(&seen, flags, 1, 1, B.type, HOST));
    if (flags)
        queue_sync(q);
    return seen.storage != 0;
}

dim api_lag2(call *c, dim m, dim n, const void *a, dim lda, void *b, dim ldb)
{
    return convert(c, FULL, sized_matrix(c, 1, m, n, 3, a, lda), 5, b, ldb);
}

dim api_lat2(call *c, magma_uplo_t uplo, dim n, const void *a, dim lda, void *b, dim ldb)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    return convert(c, part, square_matrix(c, 2, n, a, lda), 5, b, ldb);
}
