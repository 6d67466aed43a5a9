/* Half precision. The testers' table has only the four usual types, so the tests that its routines share are
 * repeated here. */
#include "backends/check/check.h"
#include "testing/unit/capture.h"
#include "testing/unit/unit.h"

#include <string.h>

enum { ONE = 0x3C00, TWO = 0x4000, INFINITE = 0x7C00, SIGN = 0x8000 };

static magmaHalf *half_copy(mat A)
{
    magmaHalf *copy = uploaded(zeros(TYPE_BYTE, 2 * A.m * A.n, 1)).data;
    if (A.type == TYPE_S)
        magmablas_convert_sp2hp(A.m, A.n, uploaded(A).data, A.m, copy, A.m, NULL);
    else
        magmablas_convert_dp2hp(A.m, A.n, uploaded(A).data, A.m, copy, A.m, NULL);
    return copy;
}

static mat widened(const magmaHalf *A, dim m, dim n)
{
    const mat wide = uploaded(zeros(TYPE_S, m, n));
    magmablas_hlag2s(m, n, A, m, wide.data, m, NULL);
    return downloaded(wide);
}

static const uint16_t *bits_of(const magmaHalf *on_device, dim count)
{
    return downloaded(mat_view(on_device, 2 * count, 1, 2 * count, TYPE_BYTE, 0)).data;
}

static double value_of(int bits)
{
    return bits < 1024 ? ldexp(bits, -24) : ldexp(1 + (bits % 1024) / 1024.0, bits / 1024 - 15);
}

/* Each column has a number, and those just below, at and just above the middle between it and the next. */
TEST(fp16_rounds_every_number_to_the_nearest)
{
    const mat given = zeros(TYPE_D, 4, INFINITE), back = uploaded(zeros(TYPE_D, 4, INFINITE));
    for (int j = 0; j < INFINITE; j++) {
        const double middle = (value_of(j) + value_of(j + 1)) / 2, sign = j % 3 ? 1 : -1;
        const double column[] = {value_of(j), nextafter(middle, 0), middle, nextafter(middle, INFINITY)};
        for (int i = 0; i < 4; i++)
            mat_set(given, i, j, sign * column[i]);
    }
    const magmaHalf *rounded = half_copy(given);
    const uint16_t *bits = bits_of(rounded, given.m * given.n);
    magmablas_convert_hp2dp(4, INFINITE, rounded, 4, back.data, 4, NULL);
    for (int j = 0; j < INFINITE; j++, bits += 4) {
        const int own = j | (j % 3 ? 0 : SIGN);
        EXPECT(bits[0] == own && bits[1] == own && bits[2] == own + j % 2 && bits[3] == own + 1);
    }
    EXPECT(relative_difference(FULL, rows_of(given, span_of(0, 1)), rows_of(downloaded(back), span_of(0, 1))) == 0);
}

static void *list_of(const void *first, const void *second)
{
    const void *pointers[] = {first, second};
    return uploaded(mat_view((const void *)pointers, sizeof pointers, 1, sizeof pointers, TYPE_BYTE, HOST)).data;
}

TEST(fp16_reports_overflow_and_keeps_nan)
{
    const mat A = uploaded(matrix_of(TYPE_S, 2, 2, (double[]){65504, NAN, -1e9, 1e-30}));
    const mat infos = uploaded(random_matrix(TYPE_D, 2, 1)), back = uploaded(zeros(TYPE_S, 2, 2));
    magmaHalf *half = half_copy(zeros(TYPE_S, 2, 2));
    magma_int_t info = 7;
    magmablas_slag2h(2, 1, A.data, 2, half, 2, &info, NULL);
    EXPECT(info == 0);
    magmablas_slag2h(2, 2, A.data, 2, half, 2, &info, NULL);
    EXPECT(info == 1);
    magmablas_slag2h(2, 2, A.data, 2, half, 1, &info, NULL);
    EXPECT(info == -6 && reported("argument 6, lddb"));

    void *halves = list_of(half + 2, half);
    magmablas_slag2h_batched(2, 1, list_of(A.data, mat_address(A, 0, 1)), 2, halves, 2, infos.data, 2, NULL);
    magmablas_hlag2s_batched(2, 1, halves, 2, list_of(back.data, mat_address(back, 0, 1)), 2, 2, NULL);
    const magma_int_t *overflows = downloaded(infos).data;
    const float *found = downloaded(back).data;
    EXPECT(overflows[0] == 0 && overflows[1] == 1);
    EXPECT(found[0] == 65504 && isnan(found[1]) && found[2] == -INFINITY && found[3] == 0);
}

/* Small integers, whose products and sums are exact. */
static mat integer_matrix(dim m, dim n)
{
    const mat A = random_matrix(TYPE_S, m, n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, rint(3 * creal(mat_get(A, i, j))));
    return A;
}

/* 2 A B + C */
static mat expected_product(mat A, mat B, mat C)
{
    const mat result = copy_of(C);
    FOR_EACH_ELEMENT (i, j, FULL, result)
        for (dim k = 0; k < A.n; k++)
            mat_set(result, i, j, mat_get(result, i, j) + 2 * mat_get(A, i, k) * mat_get(B, k, j));
    return result;
}

TEST(fp16_products_are_exact_on_small_integers)
{
    const dim m = 24, n = 8, k = 16;
    for (int transposes = 0; transposes < 4; transposes++) {
        const bool flips_a = transposes & 1, flips_b = transposes & 2;
        const mat A = flips_a ? integer_matrix(k, m) : integer_matrix(m, k),
                  B = flips_b ? integer_matrix(n, k) : integer_matrix(k, n);
        const mat C = integer_matrix(m, n), single = uploaded(C);
        const mat expected = expected_product(flips_a ? transposed(A) : A, flips_b ? transposed(B) : B, C);
        magmaHalf *a = half_copy(A), *b = half_copy(B), *c[] = {half_copy(C), half_copy(C), half_copy(C)};
#define SHAPE MagmaNoTrans + flips_a, MagmaNoTrans + flips_b, m, n, k
        magma_hgemm(SHAPE, TWO, a, A.m, b, B.m, ONE, c[0], m, NULL);
        magma_hgemmx(SHAPE, 2, a, A.m, b, B.m, 1, single.data, m, NULL);
        EXPECT(magmablas_hgemm_batched(SHAPE, TWO, list_of(a, a), A.m, list_of(b, b), B.m, ONE, list_of(c[1], c[2]), m,
                                       2, NULL) == 0);
        EXPECT(relative_difference(FULL, expected, downloaded(single)) == 0);
        for (int i = 0; i < 3; i++)
            EXPECT(relative_difference(FULL, expected, widened(c[i], m, n)) == 0);
        EXPECT(magmablas_hgemm_batched(SHAPE, TWO, list_of(a, a), A.m - 1, NULL, B.m, ONE, NULL, m, 2, NULL) == -8);
        EXPECT(reported("argument 8, ldda"));
    }
}

/* The first row's sum passes 65504 on its way, and the second's terms are below the smallest number. */
TEST(fp16_products_sum_in_single_precision_and_carry_nan)
{
    const mat A = zeros(TYPE_S, 8, 8), B = zeros(TYPE_S, 8, 8);
    for (dim k = 0; k < 8; k++) {
        mat_set(A, 0, k, k < 4 ? 65504 : k < 7 ? -65504 : 0);
        mat_set(A, 1, k, 0x1p-24);
        mat_set(A, 2, k, 65504);
        mat_set(A, 3, k, k == 5 ? NAN : 1);
        mat_set(B, k, 0, 1);
        mat_set(B, k, 1, 0.25);
    }
    magmaHalf *c = half_copy(full_of(TYPE_S, 8, 8, NAN));
    magma_hgemm(MagmaNoTrans, MagmaNoTrans, 8, 8, 8, ONE, half_copy(A), 8, half_copy(B), 8, 0, c, 8, NULL);
    const mat C = widened(c, 8, 8);
    EXPECT(mat_get(C, 0, 0) == 65504 && mat_get(C, 1, 1) == 0x1p-23 && creal(mat_get(C, 2, 0)) == INFINITY);
    EXPECT(isnan(creal(mat_get(C, 3, 0))) && mat_get(C, 4, 0) == 0);
}

/* Each routine that never waits takes a matrix of threes to one whose elements are all `result`. */
enum { ORDER = 8, ROUTINES = 10 };

typedef struct {
    void *half, *single, *twice, *half_list, *single_list;
    void *output, *output_list;
    magma_int_t *info;
} fp16_operands;

typedef struct {
    mat_type type; /* TYPE_BYTE for half precision */
    double result;
} fp16_outcome;

static fp16_operands fresh_operands(void)
{
    const mat threes = full_of(TYPE_S, ORDER, ORDER, 3), poison = zeros(TYPE_D, ORDER, ORDER);
    memset(poison.data, 0xFF, sizeof(double[ORDER][ORDER]));
    fp16_operands x = {half_copy(threes), uploaded(threes).data, uploaded(converted(TYPE_D, threes)).data,
                       .output = uploaded(poison).data, .info = uploaded(zeros(TYPE_PIVOT, 1, 1)).data};
    x.half_list = list_of(x.half, NULL);
    x.single_list = list_of(x.single, NULL);
    x.output_list = list_of(x.output, NULL);
    return x;
}

static fp16_outcome call_routine(int number, const fp16_operands *x, magma_queue_t queue)
{
#define SQUARED(one, input, output)                                                                                    \
    MagmaNoTrans, MagmaNoTrans, ORDER, ORDER, ORDER, one, x->input, ORDER, x->input, ORDER, 0, x->output, ORDER
#define CONVERTED(input, output) ORDER, ORDER, x->input, ORDER, x->output, ORDER
    switch (number) {
    case 0: magma_hgemm(SQUARED(ONE, half, output), queue); return (fp16_outcome){TYPE_BYTE, 72};
    case 1: magma_hgemmx(SQUARED(1, half, output), queue); return (fp16_outcome){TYPE_S, 72};
    case 2:
        magmablas_hgemm_batched(SQUARED(ONE, half_list, output_list), 1, queue);
        return (fp16_outcome){TYPE_BYTE, 72};
    case 3: magmablas_hlag2s(CONVERTED(half, output), queue); return (fp16_outcome){TYPE_S, 3};
    case 4: magmablas_hlag2s_batched(CONVERTED(half_list, output_list), 1, queue); return (fp16_outcome){TYPE_S, 3};
    case 5:
        magmablas_slag2h_batched(CONVERTED(single_list, output_list), x->info, 1, queue);
        return (fp16_outcome){TYPE_BYTE, 3};
    case 6: magmablas_convert_sp2hp(CONVERTED(single, output), queue); return (fp16_outcome){TYPE_BYTE, 3};
    case 7: magmablas_convert_dp2hp(CONVERTED(twice, output), queue); return (fp16_outcome){TYPE_BYTE, 3};
    case 8: magmablas_convert_hp2sp(CONVERTED(half, output), queue); return (fp16_outcome){TYPE_S, 3};
    default: magmablas_convert_hp2dp(CONVERTED(half, output), queue); return (fp16_outcome){TYPE_D, 3};
    }
}

static bool has_outcome(const fp16_operands *x, fp16_outcome expected)
{
    const mat found = expected.type == TYPE_BYTE
                          ? widened(x->output, ORDER, ORDER)
                          : downloaded(mat_view(x->output, ORDER, ORDER, ORDER, expected.type, 0));
    return relative_difference(FULL, full_of(found.type, ORDER, ORDER, expected.result), found) == 0;
}

static void fp16_routines_run_in_graphs(void)
{
    magma_queue_t queue;
    magma_queue_create(0, &queue);
    for (int number = 0; in_case("routine %d", number), number < ROUTINES; number++) {
        const fp16_operands x = fresh_operands();
        begin_capture(queue);
        const fp16_outcome expected = call_routine(number, &x, queue);
        const graph g = end_capture(queue);
        EXPECT(!has_outcome(&x, expected));
        launch(g, queue);
        magma_queue_sync(queue);
        EXPECT(has_outcome(&x, expected));
        destroy(g);
    }
    const fp16_operands x = fresh_operands();
    magma_int_t info;
    begin_capture(queue);
    magmablas_slag2h(ORDER, ORDER, x.single, ORDER, x.output, ORDER, &info, queue);
    const graph g = end_capture(queue);
    EXPECT(info < 0 && reported("captured in a graph") && g.size == 0);
    destroy(g);
    magma_queue_destroy(queue);
}
TEST_ON("check", fp16_routines_run_in_graphs_in_simulation) { fp16_routines_run_in_graphs(); }
TEST_ON("cuda", fp16_routines_run_in_graphs_on_a_gpu) { fp16_routines_run_in_graphs(); }

TEST_ON("check", fp16_routines_report_a_failure_of_any_step)
{
    for (int number = 0; number < ROUTINES; number++)
        for (dim step = 0, steps = 0; in_case("routine %d, step %lld", number, (long long)step), step <= steps;
             step++) {
            const fp16_operands x = fresh_operands();
            check_take_counts();
            check_fail_step(step);
            const fp16_outcome expected = call_routine(number, &x, NULL);
            check_fail_step(0);
            steps = step == 0 ? check_take_counts().fallible_steps : steps;
            EXPECT(steps > 0 && (step == 0 || reported("was injected")));
            const bool queue_has_failed = gabbro_queue_status(NULL) != 0;
            EXPECT(step > 0 ? queue_has_failed || number == 2
                            : has_outcome(&x, expected)); /* that one returns its error */
        }
}

/* The factors of M(n) are all ones, which half precision holds. */
TEST(fp16_updates_factor_a_matrix_of_integers_exactly)
{
    const dim n = on_backend("cuda") ? 2000 : 70;
    const mat A = uploaded(min_matrix(TYPE_S, n));
    magma_int_t info;
    EXPECT(magma_htgetrf_gpu(n, n, A.data, n, zeros(TYPE_PIVOT, n, 1).data, &info) == 0 && is_full_of(A, 1));
}
