/* Split products must be as accurate as FP32's in every element, whatever the input. Each test compares with sums in
 * long double, and with the same call under GABBRO_MATH=native. */
#include "control/scope.h"
#include "ops/level3/level3.h"
#include "ops/level3/pieces.h"
#include "testing/unit/split.h"

#include <string.h>

static mat product_with(const char *math, mat A, mat B)
{
    choose_math(math);
    const mat dA = uploaded(A), dB = uploaded(B), dC = uploaded(full_of(A.type, A.m, B.n, NAN));
    magmablas_xgemm(A.type, MagmaNoTrans, MagmaNoTrans, A.m, B.n, A.n, 1, MATRIX(dA), MATRIX(dB), 0, MATRIX(dC), NULL);
    const mat C = downloaded(dC);
    EXPECT(magma_free(dA.data) == 0 && magma_free(dB.data) == 0 && magma_free(dC.data) == 0);
    return C;
}

static bool are_identical(mat A, mat B)
{
    bool same = true;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        same &= memcmp(mat_address(A, i, j), mat_address(B, i, j), (size_t)type_size(A.type)) == 0;
    return same;
}

/* In units of a roundoff of |A| |B|, to which underflow adds as it does in FP32. */
typedef struct {
    double largest, mean_of_real_parts;
} errors;

static errors errors_of(mat C, mat A, mat B)
{
    errors all = {0};
    FOR_EACH_ELEMENT (i, j, FULL, C) {
        long double complex sum = 0;
        long double size = FLT_MIN;
        for (dim k = 0; k < A.n; k++) {
            sum += (long double complex)mat_get(A, i, k) * mat_get(B, k, j);
            size += cabs(mat_get(A, i, k)) * cabs(mat_get(B, k, j));
        }
        const scalar error = (scalar)((mat_get(C, i, j) - sum) / (size * unit_roundoff(C.type)));
        EXPECT(isfinite(cabs(error)));
        all.largest = fmax(all.largest, cabs(error));
        all.mean_of_real_parts += creal(error) / (double)(C.m * C.n);
    }
    return all;
}

/* Returns whether any part of the product was split. */
static bool expect_native_accuracy(mat A, mat B)
{
    const mat C = product_with(NULL, A, B), native = product_with("native", A, B);
    const double largest = errors_of(C, A, B).largest;
    EXPECT(largest <= (double)A.n);
    EXPECT(largest <= 2 * errors_of(native, A, B).largest);
    return !are_identical(C, native);
}

enum { M = 24, N = 20, K = 64 };

SPLIT_TEST(products_of_ordinary_data_are_accurate)
{
    FOR_SINGLE_TYPES (type) {
        EXPECT(expect_native_accuracy(random_matrix(type, M, K), random_matrix(type, K, N)) == card_splits());
        EXPECT(expect_native_accuracy(random_matrix(type, N, K), random_matrix(type, K, M)) == card_splits());
    }
}

/* A sum that stayed in the tensor cores would be too small by an amount that grows with its length. */
SPLIT_TEST(products_of_positive_data_have_no_growing_bias)
{
    const mat A = random_matrix(TYPE_S, M, 1024), B = random_matrix(TYPE_S, A.n, N), both[] = {A, B};
    for (int x = 0; x < 2; x++)
        FOR_EACH_ELEMENT (i, j, FULL, both[x])
            mat_set(both[x], i, j, cabs(mat_get(both[x], i, j)));
    const errors split = errors_of(product_with(NULL, A, B), A, B);
    EXPECT(fabs(split.mean_of_real_parts) <= 1 &&
           split.largest <= 2 * errors_of(product_with("native", A, B), A, B).largest);
}

SPLIT_TEST(products_of_graded_factors_are_accurate)
{
    FOR_SINGLE_TYPES (type) {
        const mat A = random_matrix(type, M, K), B = random_matrix(type, K, N);
        const mat AD = graded(copy_of(A), -48, 0, 1.5), inv_D_B = graded(copy_of(B), 48, -1.5, 0);
        EXPECT(expect_native_accuracy(AD, inv_D_B) == card_splits());
        EXPECT(expect_native_accuracy(graded(copy_of(A), 0, -1, 0), graded(copy_of(B), 0, 0, 2)) == card_splits());
        expect_native_accuracy(graded(copy_of(A), -120, 0, 3.75), graded(copy_of(B), 120, -3.75, 0));

        FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, A)
            mat_set(A, i, j, 0);
        FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, B)
            mat_set(B, i, j, 0);
        const mat C = product_with(NULL, A, B);
        EXPECT(errors_of(C, A, B).largest <= K);
    }
}

SPLIT_TEST(products_are_accurate_at_the_ends_of_the_range)
{
    const int exponents[][2] = {{-140, 100}, {100, -140}, {-112, 60}, {-60, -58},
                                {-70, -70},  {127, -20},  {-20, 127}, {62, 61}};
    FOR_SINGLE_TYPES (type)
        for (size_t e = 0; e < sizeof exponents / sizeof *exponents; e++) {
            in_case("type %d, 2^%d times 2^%d", (int)type, exponents[e][0], exponents[e][1]);
            const mat A = graded(random_matrix(type, M, 32), exponents[e][0], 0, 0),
                      B = graded(random_matrix(type, 32, N), exponents[e][1], 0, 0);
            if (exponents[e][0] == 127 || exponents[e][1] == 127)
                mat_set(exponents[e][0] == 127 ? A : B, 1, 2, FLT_MAX); /* which rounds to infinity in BF16 */
            EXPECT(are_identical(product_with(NULL, A, B), product_with("native", A, B)));
        }
}

/* A subnormal element among ordinary ones costs neither accuracy nor speed. */
SPLIT_TEST(products_ignore_negligible_underflow)
{
    const mat A = random_matrix(TYPE_S, M, K), B = random_matrix(TYPE_S, K, N);
    mat_set(A, 3, 5, 0x1p-140);
    mat_set(B, 7, 9, 0x1p-120);
    EXPECT(expect_native_accuracy(A, B) == card_splits());
}

/* Of three tiles, the second has the element, and the others are split. */
SPLIT_TEST(products_have_infinities_and_nans_where_native_ones_do)
{
    const double specials[] = {INFINITY, NAN};
    FOR_SINGLE_TYPES (type)
        for (int variant = 0; variant < 4; variant++) {
            const bool is_wide = variant / 2;
            const mat tall = random_matrix(type, 260, 16), small = random_matrix(type, 16, N);
            mat_set(tall, 130, 3, specials[variant % 2]);
            const mat A = is_wide ? copy_of(transposed(small)) : tall, B = is_wide ? copy_of(transposed(tall)) : small;
            const mat C = product_with(NULL, A, B), native = product_with("native", A, B);
            EXPECT(are_identical(C, native) != card_splits());
            FOR_EACH_ELEMENT (i, j, FULL, C) {
                const scalar x = mat_get(C, i, j), y = mat_get(native, i, j);
                EXPECT(isfinite(cabs(x)) == ((is_wide ? j : i) != 130));
                EXPECT(isfinite(cabs(x)) ? cabs(x - y) < 1e-5
                       : isnan(creal(x)) ? isnan(creal(y))
                                         : creal(x) == creal(y));
            }
        }
}

/* Every tile is left to the FP32 units, which must keep to the triangle, and apply beta once. */
SPLIT_TEST(products_beyond_the_range_update_each_element_once)
{
    FOR_SINGLE_TYPES (type)
        for (int variant = 0; variant < 2; variant++) {
            const dim n = 200, m = variant ? n : 140;
            const mat A = graded(random_matrix(type, n, 16), -60, 0, 0),
                      old = graded(random_matrix(type, m, n), -120, 0, 0);
            mat results[2];
            for (int native = 0; native < 2; native++) {
                choose_math(native ? "native" : NULL);
                const mat dA = uploaded(A), dC = uploaded(old);
                if (variant)
                    magmablas_xherk(type, MagmaUpper, MagmaNoTrans, n, A.n, -1, MATRIX(dA), 0.5, MATRIX(dC), NULL);
                else
                    magmablas_xgemm(type, MagmaNoTrans, MagmaConjTrans, m, n, A.n, -1, MATRIX(dA), MATRIX(dA), 0.5,
                                    MATRIX(dC), NULL);
                results[native] = downloaded(dC);
                EXPECT(magma_free(dA.data) == 0 && magma_free(dC.data) == 0);
            }
            EXPECT(are_identical(results[0], results[1]) && !are_identical(results[0], old));
        }
}

SPLIT_TEST(products_of_integers_are_exact)
{
    const int bits[][2] = {{9, 9}, {17, 1}, {1, 17}, {12, 12}, {24, 0}, {0, 24}};
    FOR_SINGLE_TYPES (type)
        for (size_t b = 0; b < sizeof bits / sizeof *bits; b++) {
            in_case("type %d, %d and %d bits", (int)type, bits[b][0], bits[b][1]);
            const bool has_one_term = bits[b][0] + bits[b][1] == 24;
            const mat A = zeros(type, M, 32), B = zeros(type, 32, N);
            FOR_EACH_ELEMENT (i, k, FULL, A)
                mat_set(A, i, k, round(ldexp(random_real(), bits[b][0])) + I * round(ldexp(random_real(), bits[b][0])));
            FOR_EACH_ELEMENT (k, j, FULL, B)
                mat_set(B, k, j, has_one_term && k != j ? 0 : round(ldexp(random_real(), bits[b][1])));
            EXPECT(errors_of(product_with(NULL, A, B), A, B).largest == 0);
        }
}

/* A C with few tiles has its depth cut into slices. Of these, the last is beyond the range of the pieces. */
SPLIT_TEST(products_in_slices_are_accurate)
{
    FOR_SINGLE_TYPES (type) {
        const mat A = random_matrix(type, N, 1100), B = random_matrix(type, A.n, M);
        EXPECT(expect_native_accuracy(A, B) == card_splits());
        graded(cols_of(A, span_of(1090, 1100)), 127, 0, 0);
        graded(rows_of(B, span_of(1090, 1100)), -125, 0, 0);
        EXPECT(expect_native_accuracy(A, B) == card_splits());
    }
}

static mat product_accurate_in(product_accuracy accuracy, mat A, mat B)
{
    choose_math(NULL);
    const mat dA = uploaded(A), dB = uploaded(B), dC = uploaded(full_of(A.type, A.m, B.n, NAN));
    scope s;
    scope_open(&s, (origin){"a test"});
    queue *const q = scope_queue(&s, dC.device, LOW_PRIORITY);
    if (accuracy == THE_NORM)
        dev_normwise_product(q, dA, dB, dC);
    else
        dev_unitary_gemm(q, 1, dA, dB, 0, dC);
    EXPECT(scope_close(&s) == 0);
    const mat C = downloaded(dC);
    EXPECT(magma_free(dA.data) == 0 && magma_free(dB.data) == 0 && magma_free(dC.data) == 0);
    return C;
}

SPLIT_TEST(fp16_pieces_are_accurate_at_any_scale_of_rows_and_columns)
{
    FOR_SINGLE_TYPES (type)
        for (dim k = 200; k <= 600; k += 400) {
            const mat A = random_matrix(type, M, k), B = random_matrix(type, k, N);
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j, i == 5 ? 0 : mat_get(A, i, j));
            FOR_EACH_ELEMENT (i, j, FULL, B)
                mat_set(B, i, j, j == 7 ? 0 : mat_get(B, i, j));
            const mat C = product_accurate_in(EACH_ROW_AND_COLUMN, A, B);
            EXPECT(are_identical(C, product_with(NULL, A, B)) != card_splits_into_fp16());
            EXPECT(errors_of(C, A, B).largest <= 2 * errors_of(product_with("native", A, B), A, B).largest);
            const mat scaled = product_accurate_in(EACH_ROW_AND_COLUMN, graded(A, -40, 3, 0), graded(B, 0, 0, 2));
            EXPECT(relative_difference(FULL, C, graded(scaled, 40, -3, -2)) == 0);
        }
}

/* Row 3 of A, or column 3 of B, has its weight where the other factor has almost none. */
SPLIT_TEST(fp16_pieces_give_way_where_one_line_would_suffer)
{
    FOR_SINGLE_TYPES (type)
        for (int in_row = 0; in_row < 2; in_row++) {
            const mat A = random_matrix(type, M, K), B = random_matrix(type, K, N);
            const mat one = in_row ? A : transposed(B), other = in_row ? B : transposed(A);
            mat_set(one, 3, 0, 0x1p30);
            graded(rows_of(other, span_of(0, 1)), -30, 0, 0);
            const mat safe = product_with(NULL, A, B);
            EXPECT(are_identical(product_accurate_in(EACH_ROW_AND_COLUMN, A, B), safe));
            const mat normwise = product_accurate_in(THE_NORM, A, B);
            EXPECT(are_identical(normwise, safe) != card_splits_into_fp16());
            FOR_EACH_ELEMENT (i, j, FULL, safe)
                EXPECT(cabs(mat_get(normwise, i, j) - mat_get(safe, i, j)) <=
                       4 * unit_roundoff(type) * frobenius_norm(rows_of(A, span_of(i, i + 1))) *
                           frobenius_norm(cols_of(B, span_of(j, j + 1))));
        }
}

SPLIT_TEST(fp16_pieces_give_way_to_infinities_and_nans)
{
    const double specials[] = {INFINITY, NAN};
    FOR_SINGLE_TYPES (type)
        for (int variant = 0; variant < 8; variant++) {
            const mat A = random_matrix(type, M, K), B = random_matrix(type, K, N);
            mat_set(variant / 2 % 2 ? A : B, 2, 3, specials[variant % 2]);
            EXPECT(are_identical(product_accurate_in(variant / 4 ? THE_NORM : EACH_ROW_AND_COLUMN, A, B),
                                 product_with("native", A, B)));
        }
}
