/* Vectors are rows, so that their increment is a leading dimension. */
#include "testing/tester/routine.h"

static mat random_row(const trial *t) { return random_matrix(t->type, 1, t->n); }
static double size_of(mat X, dim j) { return abs1(mat_get(X, 0, j)); }
static double relative_error(double expected, double result)
{
    return result == expected ? 0 : fabs(result / expected - 1);
}

static void extreme(trial *t, bool largest)
{
    const mat X = random_row(t);
    const argument x = input(t, FULL, X);
    dim found = -1;
    TIMED(t, 0, found = (largest ? magma_ixamax : magma_ixamin)(t->type, t->n, x.data, x.ld, t->queue));
    double best = t->n ? size_of(X, 0) : 0;
    for (dim j = 0; j < t->n; j++)
        best = (largest ? fmax : fmin)(best, size_of(X, j));
    CHECK(t, 1,
          1 <= found && found <= t->n ? relative_error(best, size_of(X, found - 1))
          : t->n + found == 0         ? 0
                                      : NAN);
}

static void norm(trial *t, bool euclidean)
{
    const mat X = random_row(t);
    const argument x = input(t, FULL, X);
    double result = NAN, expected = 0;
    TIMED(t, gemm_flops(1, 1, t->n),
          result = (euclidean ? magma_xnrm2 : magma_xasum)(t->type, t->n, x.data, x.ld, t->queue));
    for (dim j = 0; j < t->n; j++)
        expected = euclidean ? hypot(expected, cabs(mat_get(X, 0, j))) : expected + size_of(X, j);
    CHECK(t, t->n, relative_error(expected, result));
}

static void dot(trial *t, bool conjugate)
{
    const mat X = random_row(t), Y = random_row(t);
    const argument x = input(t, FULL, X), y = input(t, FULL, Y);
    scalar result = NAN;
    TIMED(t, gemm_flops(1, 1, t->n),
          result = (conjugate ? magma_xdotc : magma_xdotu)(t->type, t->n, x.data, x.ld, y.data, y.ld, t->queue));
    CHECK(t, product_terms(t->n),
          mismatch(times(whole(conjugate ? conjugated(X) : X), column_vector(Y)), (vector){&result, 1}));
}

/* Two vectors that a routine turns into combinations of themselves. */
typedef struct {
    mat X, Y;
    argument x, y;
} pair;

static pair random_pair(trial *t)
{
    const mat X = random_row(t), Y = random_row(t);
    const argument x = in_out(t, FULL, X);
    return (pair){X, Y, x, in_out(t, FULL, Y)};
}

/* Checks that x became xx x + xy y, and y became yx x + yy y. */
static void check_pair(trial *t, pair p, scalar xx, scalar xy, scalar yx, scalar yy)
{
    const vector x = column_vector(p.X), y = column_vector(p.Y);
    CHECK(t, 1, mismatch(combined(xx, x, xy, y), column_vector(p.x.result)));
    CHECK(t, 1, mismatch(combined(yx, x, yy, y), column_vector(p.y.result)));
}

static void test_axpy(trial *t)
{
    const scalar alpha = number(t, 0.75, -0.5);
    const pair p = random_pair(t);
    TIMED(t, gemm_flops(1, 1, t->n), magma_xaxpy(t->type, t->n, alpha, p.x.data, p.x.ld, p.y.data, p.y.ld, t->queue));
    check_pair(t, p, 1, 0, alpha, 1);
}

static void test_copy(trial *t)
{
    const pair p = random_pair(t);
    TIMED(t, 0, magma_xcopy(t->type, t->n, p.x.data, p.x.ld, p.y.data, p.y.ld, t->queue));
    check_pair(t, p, 1, 0, 1, 0);
}

static void test_swap(trial *t)
{
    const pair p = random_pair(t);
    TIMED(
        t, 0,
        (t->version == 1 ? magma_xswap : magmablas_xswap)(t->type, t->n, p.x.data, p.x.ld, p.y.data, p.y.ld, t->queue));
    check_pair(t, p, 0, 1, 1, 0);
}

/* Version 2 of scal and rot is the complex routine with a real scalar. */
static bool takes_real(const trial *t) { return t->version == 2 && is_complex(t->type); }

static void test_scal(trial *t)
{
    const scalar alpha = number(t, 0.75, takes_real(t) ? 0 : -0.5);
    const pair p = random_pair(t);
    TIMED(t, 0,
          takes_real(t) ? magma_xdscal(t->type, t->n, creal(alpha), p.x.data, p.x.ld, t->queue)
                        : magma_xscal(t->type, t->n, alpha, p.x.data, p.x.ld, t->queue));
    check_pair(t, p, alpha, 0, 0, 1);
}

static void test_rot(trial *t)
{
    const double c = 0.75;
    const scalar s = number(t, 0.5, takes_real(t) ? 0 : -0.25);
    const pair p = random_pair(t);
    TIMED(t, 0,
          takes_real(t) ? magma_xdrot(t->type, t->n, p.x.data, p.x.ld, p.y.data, p.y.ld, c, creal(s), t->queue)
                        : magma_xrot(t->type, t->n, p.x.data, p.x.ld, p.y.data, p.y.ld, c, s, t->queue));
    check_pair(t, p, c, s, -conj(s), c);
}

static mat column_of(const trial *t, dim n, const double *values)
{
    return converted(t->type, mat_view(values, n, 1, n, TYPE_D, HOST));
}

static void test_rotm(trial *t)
{
    const pair p = random_pair(t);
    const argument param = input(t, FULL, column_of(t, 5, (double[]){-1, 0.5, 0.25, -0.75, 2}));
    TIMED(t, 0, magma_xrotm(t->type, t->n, p.x.data, p.x.ld, p.y.data, p.y.ld, param.data, t->queue));
    check_pair(t, p, 0.5, -0.75, 0.25, 2);
}

static void test_rotg(trial *t)
{
    t->m = t->n = 1;
    const pair p = random_pair(t);
    const argument cosine = output(t, FULL, real_type(t->type), 1, 1), sine = output(t, FULL, t->type, 1, 1);
    TIMED(t, 0, magma_xrotg(t->type, p.x.data, p.y.data, cosine.data, sine.data, t->queue));
    const scalar c = mat_get(cosine.result, 0, 0), s = mat_get(sine.result, 0, 0);
    const vector a = column_vector(p.X), b = column_vector(p.Y);
    CHECK(t, 1, mismatch(combined(c, a, s, b), column_vector(p.x.result)));
    CHECK(t, 1, mismatch(combined(-conj(s), a, c, b), zero_vector(1)));
    CHECK(t, 1, relative_error(1, hypot(cabs(c), cabs(s))));
}

/* For d = (2, 1) and (x, y) = (4, 2), the rotation is [1 1/4; -1/2 1], d shrinks by 9/8 and x grows by it. */
static void test_rotmg(trial *t)
{
    t->m = t->n = 1;
    const argument v = in_out(t, FULL, column_of(t, 9, (double[]){2, 1, 4, 2, 9, 0, 0, 0, 0}));
    char *const at = v.data;
    const dim size = type_size(t->type);
    TIMED(t, 0, magma_xrotmg(t->type, at, at + size, at + 2 * size, at + 3 * size, at + 4 * size, t->queue));
    CHECK(
        t, 1,
        relative_difference(FULL, column_of(t, 5, (double[]){16.0 / 9, 8.0 / 9, 4.5, 2, 0}), top_left(v.result, 5, 1)));
    CHECK(t, 1, relative_difference(FULL, column_of(t, 2, (double[]){-0.5, 0.25}), rows_of(v.result, span_of(6, 8))));
}

static void test_amax(trial *t) { extreme(t, true); }
static void test_amin(trial *t) { extreme(t, false); }
static void test_asum(trial *t) { norm(t, false); }
static void test_nrm2(trial *t) { norm(t, true); }
static void test_dotc(trial *t) { dot(t, true); }
static void test_dotu(trial *t) { dot(t, false); }

const routine level1_routines[] = {
    {BOTH("amax"), test_amax, ON_GPU},
    {BOTH("amin"), test_amin, ON_GPU},
    {BOTH("asum"), test_asum, ON_GPU},
    {BOTH("nrm2"), test_nrm2, ON_GPU},
    {"dot", "dotc", test_dotc, ON_GPU},
    {NULL, "dotu", test_dotu, ON_GPU},
    {BOTH("axpy"), test_axpy, ON_GPU},
    {BOTH("copy"), test_copy, ON_GPU},
    {BOTH("swap"), test_swap, ON_GPU, .versions = 2},
    {BOTH("scal"), test_scal, ON_GPU, .versions = 2},
    {BOTH("rot"), test_rot, ON_GPU, .versions = 2},
    {BOTH("rotg"), test_rotg, ON_GPU},
    {"rotm", NULL, test_rotm, ON_GPU},
    {"rotmg", NULL, test_rotmg, ON_GPU},
    {0},
};
