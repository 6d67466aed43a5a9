/* LU with the random butterfly transformation (RBT) in place of pivoting, and iterative refinement. It is MAGMA's
 * gesv_rbt, and has no LAPACK counterpart.
 *
 * Random M and N make M A N^T fit for LU with no pivoting, nearly always. A butterfly scales the rows at random, and
 * then takes the sums and differences of the top and the bottom half. M and N are recursive butterflies of depth 2:
 * one of the whole order, and two of half that. */
#include "core/element.h"
#include "src/common/norm_table.h"
#include "src/common/scaling.h"
#include "src/lu/lu.h"

enum { DEPTH = 2, MAX_STEPS = 8 };

typedef struct {
    mat factors, padded; /* of M A N^T, and workspace for a solve. The order is padded to a multiple of 4 */
    mat scales;          /* a column for each depth, of M and then of N */
    int exponent;        /* A is divided by this power of two */
} rbt_factors;

/* The scales are within 5% of sqrt(1/2), and the same in every call. */
static mat random_scales(queue *q, dim n)
{
    const mat on_host = scope_alloc(q->scope, HOST, n, (dim)2 * DEPTH, TYPE_D);
    const mat scales = scope_alloc(q->scope, q->device, n, on_host.n, TYPE_D);
    uint64_t state = 1;
    if (scope_ok(q->scope))
        FOR_EACH_ELEMENT (i, j, FULL, on_host) {
            state = state * 6364136223846793005U + 1442695040888963407U;
            mat_set(on_host, i, j, M_SQRT1_2 * exp((0x1p-64 * (double)state - 0.5) / 10));
        }
    dev_copy(q, on_host, scales);
    return scales;
}

/* (top, bottom) = (top + bottom, top - bottom), in each of the 2^depth blocks of X's rows. */
static void sums_and_differences(queue *q, int depth, mat X)
{
    const dim half = X.m >> (depth + 1);
    for (dim i = 0; i < X.m; i += 2 * half) {
        const mat top = rows_of(X, span_of(i, i + half)), bottom = rows_of(X, span_of(i + half, i + 2 * half));
        dev_add(q, 1, bottom, 1, top);
        dev_add(q, 1, top, -2, bottom);
    }
}

static weights scales_of(const rbt_factors *rbt, mat_side side, int depth)
{
    const dim j = side * DEPTH + depth;
    return (weights){cols_of(rbt->scales, span_of(j, j + 1))};
}

/* X = M X for the side LEFT, and X = N X for RIGHT. */
static void apply_butterflies(queue *q, const rbt_factors *rbt, mat_side side, mat X)
{
    for (int depth = DEPTH - 1; depth >= 0; depth--) {
        dev_weigh(q, FULL, scales_of(rbt, side, depth), X, X);
        sums_and_differences(q, depth, X);
    }
}

/* X += inv(A) R, where inv(A) = N^T inv(M A N^T) M. */
static void add_solution(queue *q, const rbt_factors *rbt, mat R, mat X)
{
    const mat Y = rbt->padded, used = top_left(Y, R.m, R.n);
    dev_fill(q, FULL, 0, 0, Y);
    dev_assign(q, FULL, R, used);
    scale_by_power(q, FULL, -rbt->exponent, used);
    apply_butterflies(q, rbt, LEFT, Y);                                           /* Y = M Y */
    getrs(q, rbt->factors, (mat){.type = TYPE_PIVOT}, (permute_workspace){0}, Y); /* Y = inv(L U) Y */
    /* Y = N^T Y */
    for (int depth = 0; depth < DEPTH; depth++) {
        sums_and_differences(q, depth, Y);
        dev_weigh(q, FULL, scales_of(rbt, RIGHT, depth), Y, Y);
    }
    dev_add(q, 1, used, 1, X);
}

/* The columns of the table of norms. OF_A has only one entry, the infinity norm of the scaled A. */
enum { OF_R, OF_X, OF_B, OF_A, NORM_COUNT };

static dim factor(queue *q, const rbt_factors *rbt, norm_table norms, mat A)
{
    const mat F = rbt->factors, used = top_left(F, A.n, A.n),
              row_sums = scope_alloc(q->scope, q->device, A.n, 1, TYPE_D);
    dev_fill(q, FULL, 0, 1, F);
    dev_assign(q, FULL, A, used);
    scale_by_power(q, FULL, -rbt->exponent, used);
    dev_column_norms(q, NORM_ONE, FULL, transposed(used), row_sums);
    norm_table_fetch(q, norms, OF_A, NORM_MAX, FULL, row_sums);
    apply_butterflies(q, rbt, LEFT, F);              /* F = M A */
    apply_butterflies(q, rbt, RIGHT, transposed(F)); /* F = M A N^T */
    return getrf(q, F, (mat){0}, F);
}

/* A residual that is not far below B shows a singular A, and counts as a large error. So does any residual of a B
 * outside the safe range. */
static double backward_error(queue *q, bool single, norm_table norms, int exponent)
{
    double worst = norm_table_wait(q) ? 0 : NAN;
    for (dim j = 0; j < norms.on_host.m && !isnan(worst); j++) {
        const double r = norm_table_get(norms, OF_R, j), b = norm_table_get(norms, OF_B, j);
        const double bound = norm_table_get(norms, OF_A, 0) * norm_table_get(norms, OF_X, j);
        const bool is_suspect = r > 0x1p-8 * b || shift_into_range(single, b) != 0;
        worst = max_or_nan(worst, is_suspect ? 1 : relative_size(ldexp(r, -exponent), bound));
    }
    return worst;
}

static bool solve_in_range(queue *q, int exponent, mat A, mat B, mat X)
{
    const dim order = round_up(A.n, 1 << DEPTH);
    const mat R = scope_alloc(q->scope, q->device, B.m, B.n, B.type);
    const norm_table norms = norm_table_alloc(q, B.n, NORM_COUNT);
    const rbt_factors rbt = {scope_alloc(q->scope, q->device, order, order, A.type),
                             scope_alloc(q->scope, q->device, order, B.n, A.type), random_scales(q, order), exponent};
    if (factor(q, &rbt, norms, A) != 0)
        return false;

    const double tolerance = (is_single(A.type) ? 0x1p-24 : 0x1p-53) * 4 * sqrt((double)A.n);
    dev_fill(q, FULL, 0, 0, X);
    dev_assign(q, FULL, B, R);
    norm_table_fetch(q, norms, OF_B, NORM_MAX, FULL, B);
    double previous_error = INFINITY;
    for (int step = 0; step < MAX_STEPS; step++) {
        add_solution(q, &rbt, R, X); /* X += inv(A) R */
        dev_assign(q, FULL, B, R);
        dev_gemm(q, -1, A, X, 1, R); /* R = B - A X */
        norm_table_fetch(q, norms, OF_R, NORM_MAX, FULL, R);
        norm_table_fetch(q, norms, OF_X, NORM_MAX, FULL, X);
        const double error = backward_error(q, is_single(A.type), norms, rbt.exponent);
        if (!(error < previous_error / 2))
            return error <= tolerance;
        previous_error = error;
    }
    return previous_error <= tolerance;
}

/* The residuals of extreme data would overflow or lose digits, so such systems are left to the caller's gesv. */
bool solve_by_butterflies(queue *q, mat A, mat B, mat X)
{
    const bool single = is_single(A.type);
    const int exponent = largest_exponent(q, norms_alloc(q, A.n), "the matrix", FULL, A);
    return shift_into_range(single, ldexp(1, exponent)) == 0 && solve_in_range(q, exponent, A, B, X);
}
