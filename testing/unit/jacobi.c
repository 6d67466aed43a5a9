/* The batched Jacobi SVD: its relative accuracy, hard members beside ordinary ones, and its expert arguments. */
#include "testing/unit/variants.h"

/* Each has the members side by side. */
typedef struct {
    mat s, U, V, info;
} decompositions;

static mat member_in(mat all, dim n, dim i) { return cols_of(all, span_of(i * n, (i + 1) * n)); }
static pivot info_of(const decompositions *d, dim i) { return ((const pivot *)d->info.data)[i]; }

static decompositions outputs_for(mat_type type, dim m, dim n, dim count)
{
    const dim k = dim_min(m, n);
    return (decompositions){uploaded(zeros(real_type(type), k, count)), uploaded(zeros(type, m, k * count)),
                            uploaded(zeros(type, n, k * count)), uploaded(zeros(TYPE_PIVOT, count, 1))};
}

static decompositions fetched(decompositions d)
{
    const decompositions found = {downloaded(d.s), downloaded(d.U), downloaded(d.V), downloaded(d.info)};
    EXPECT(magma_free(d.s.data) == 0 && magma_free(d.U.data) == 0 && magma_free(d.V.data) == 0 &&
           magma_free(d.info.data) == 0);
    return found;
}

static decompositions decompose(mat all, dim n)
{
    const dim count = all.n / n, k = dim_min(all.m, n);
    const mat A = uploaded(all);
    const decompositions d = outputs_for(all.type, all.m, n, count);
    EXPECT(magma_xgesvj_batched_strided(A.type, MagmaSomeVec, MagmaVec, A.m, n, MATRIX(A), A.ld * n, d.s.data, d.s.ld,
                                        MATRIX(d.U), d.U.ld * k, MATRIX(d.V), d.V.ld * k, d.info.data, count,
                                        NULL) == 0);
    const decompositions found = fetched(d);
    EXPECT(magma_free(A.data) == 0);
    return found;
}

static double tolerance_for(mat A) { return USUAL_TOLERANCE * unit_roundoff(A.type) * sqrt((double)dim_max(A.m, A.n)); }

static void expect_product(mat A, const decompositions *d, dim i)
{
    const dim k = d->s.m;
    const vector x = random_vector(A.n), y = times(whole(adjoint(member_in(d->V, k, i))), x);
    EXPECT(mismatch(times(whole(A), x), times(whole(member_in(d->U, k, i)), scaled_by(member_in(d->s, 1, i), y))) <=
           tolerance_for(A));
}

static void expect_decomposition(mat A, const decompositions *d, dim i)
{
    const dim k = d->s.m;
    EXPECT(info_of(d, i) == 0);
    for (dim j = 0; j < k; j++)
        EXPECT(creal(mat_get(d->s, j, i)) >= (j + 1 < k ? creal(mat_get(d->s, j + 1, i)) : 0));
    EXPECT(loss_of_orthogonality(member_in(d->U, k, i)) <= tolerance_for(A));
    EXPECT(loss_of_orthogonality(member_in(d->V, k, i)) <= tolerance_for(A));
    expect_product(A, d, i);
}

enum { MOST_ROWS = 40, GRADED_COLUMNS = 17 };

/* The exponents fall evenly from `reach` to -reach. */
static int exponent_of_value(int reach, dim j) { return reach - (int)(2 * j * reach / (GRADED_COLUMNS - 1)); }
static double fraction_of_value(dim j) { return 1.5 - (double)j / 64; }

/* A = B D, with the singular values above. It starts as U diag(values), with the cosine transform for U, and each pair
 * of columns is then rotated by an angle that is about the ratio of their sizes, which keeps B well conditioned. That
 * is done in extended precision, so the one rounding at the end changes each value by a few of its own roundoffs. */
static mat with_scaled_columns(mat_type type, dim m, int reach)
{
    const dim n = GRADED_COLUMNS;
    long double B[GRADED_COLUMNS][MOST_ROWS] = {{0}};
    const mat A = zeros(type, m, n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        B[j][i] = fraction_of_value(j) * sqrtl((j ? 2.0L : 1.0L) / m) * cosl(acosl(-1) * (i + 0.5L) * j / m);
    for (dim j = 0; j < n; j++)
        for (dim k = j + 1; k < n; k++) {
            const long double ratio = ldexpl(1, exponent_of_value(reach, k) - exponent_of_value(reach, j));
            const long double sine_over_ratio = random_real() / 4, sine = ratio * sine_over_ratio;
            const long double cosine = sqrtl(1 - sine * sine);
            for (dim i = 0; i < m; i++) {
                const long double x = B[j][i], y = B[k][i];
                B[j][i] = cosine * x + sine * ratio * y;
                B[k][i] = cosine * y - sine_over_ratio * x;
            }
        }
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const scalar phase = is_complex(type) ? cexp(I * (double)(i * i + j)) : 1;
        mat_set(A, i, 5 * j % n, phase * ldexp((double)B[j][i], exponent_of_value(reach, j)));
    }
    return A;
}

static void expect_graded_values(mat A, int reach)
{
    const decompositions d = decompose(A, A.n);
    expect_decomposition(A, &d, 0);
    for (dim j = 0; j < GRADED_COLUMNS; j++) {
        const double found = ldexp(creal(mat_get(d.s, j, 0)), -exponent_of_value(reach, j));
        EXPECT(fabs(found / fraction_of_value(j) - 1) <= USUAL_TOLERANCE * unit_roundoff(A.type));
    }
}

TEST(jacobi_finds_each_value_of_scaled_columns_to_its_own_roundoff)
{
    FOR_EACH_TYPE (type) {
        const int reaches[] = {8, 20, is_single(type) ? 115 : 1010};
        for (int i = 0; i < 3; i++) {
            in_case("type %d, values from 2^%d down to its inverse", (int)type, reaches[i]);
            expect_graded_values(with_scaled_columns(type, GRADED_COLUMNS, reaches[i]), reaches[i]);
            expect_graded_values(with_scaled_columns(type, MOST_ROWS, reaches[i]), reaches[i]);
            expect_graded_values(copy_of(adjoint(with_scaled_columns(type, MOST_ROWS, reaches[i]))), reaches[i]);
        }
    }
}

/* The method works on the adjoint, whose rows are scaled. One column of that must hold all the sizes. The extra
 * columns are too small to move a value by a roundoff. */
TEST(jacobi_finds_the_small_values_of_a_wide_matrix_with_scaled_columns)
{
    FOR_EACH_TYPE (type) {
        const int reaches[] = {20, is_single(type) ? 50 : 490};
        for (int i = 0; i < 2; i++) {
            in_case("type %d, values from 2^%d down to its inverse", (int)type, reaches[i]);
            const dim n = GRADED_COLUMNS;
            const mat A = with_scaled_columns(type, n, reaches[i]), wide = zeros(type, n, 2 * n);
            const double negligible = ldexp(sqrt(unit_roundoff(type)) / 16, -reaches[i]);
            FOR_EACH_ELEMENT (r, j, FULL, wide)
                mat_set(wide, r, j, j % 2 ? mat_get(A, r, j / 2) : negligible * random_real());
            expect_graded_values(wide, reaches[i]);
            expect_graded_values(copy_of(adjoint(A)), reaches[i]);
        }
    }
}

typedef enum {
    ORDINARY,
    WITH_NAN,
    ZERO,
    IDENTITY,
    ONES,
    RANK_ONE,
    GRADED_ONES,
    ZERO_ROWS,
    ZERO_COLUMNS,
    EQUAL_COLUMNS,
    CLUSTERED,
    GRADED,
    WITH_INFINITY,
    NEAR_OVERFLOW,
    NEAR_UNDERFLOW,
    ORDINARY_AGAIN,
    KINDS
} member_kind;

/* From the random matrix R. */
static scalar element_of(member_kind kind, mat R, dim i, dim j)
{
    const scalar x = mat_get(R, i, j);
    const bool is_last = i == R.m - 1 && j == R.n - 1;
    const double decades = 12.0 * (double)(i + j) / (double)(R.m + R.n);
    switch (kind) {
    case WITH_NAN: return is_last ? NAN : x;
    case WITH_INFINITY: return is_last ? make_scalar(is_complex(R.type) ? 0 : INFINITY, INFINITY) : x;
    case ZERO: return 0;
    case IDENTITY: return i == j;
    case ONES: return 1;
    case RANK_ONE: return mat_get(R, i, 0) * mat_get(R, 0, j);
    case GRADED_ONES: return pow(10, -decades);
    case ZERO_ROWS: return i < 2 ? x : 0;
    case ZERO_COLUMNS: return j % 2 ? x : 0;
    case EQUAL_COLUMNS: return mat_get(R, i, j % 2);
    case CLUSTERED: return (i == j) + 16 * unit_roundoff(R.type) * x;
    case GRADED: return pow(10, -decades) * x;
    case NEAR_OVERFLOW: return largest_finite(R.type) / (double)(R.m + R.n) * x;
    case NEAR_UNDERFLOW: return 4 * smallest_normal(R.type) * x;
    default: return x;
    }
}

static bool is_all_nan(mat A)
{
    FOR_EACH_ELEMENT (i, j, FULL, A)
        if (!isnan(creal(mat_get(A, i, j))))
            return false;
    return true;
}

static void expect_hard_members(mat_type type, dim m, dim n)
{
    const mat R = random_matrix(type, m, n), all = zeros(type, m, KINDS * n);
    FOR_EACH_ELEMENT (i, j, FULL, all)
        mat_set(all, i, j, element_of((member_kind)(j / n), R, i, j % n));
    const decompositions d = decompose(all, n);
    for (member_kind kind = 0; kind < KINDS; kind++) {
        in_case("type %d, %d x %d, kind %d", (int)type, (int)m, (int)n, (int)kind);
        if (kind == WITH_NAN || kind == WITH_INFINITY)
            EXPECT(info_of(&d, kind) == MAGMA_ERR_NAN && is_all_nan(member_in(d.s, 1, kind)) &&
                   is_all_nan(member_in(d.U, d.s.m, kind)) && is_all_nan(member_in(d.V, d.s.m, kind)));
        else
            expect_decomposition(member_in(all, n, kind), &d, kind);
    }
    EXPECT(relative_difference(FULL, member_in(d.U, d.s.m, ORDINARY), member_in(d.U, d.s.m, ORDINARY_AGAIN)) == 0);
}

TEST(jacobi_takes_hard_members_beside_ordinary_ones)
{
    FOR_EACH_TYPE (type) {
        expect_hard_members(type, 2, 2);
        expect_hard_members(type, 12, 12);
        expect_hard_members(type, 21, 7);
        expect_hard_members(type, 6, 11);
    }
}

TEST(jacobi_takes_hard_members_that_do_not_fit_in_shared_memory) { expect_hard_members(TYPE_Z, 5000, 3); }

TEST_ON("cuda", jacobi_takes_hard_members_that_several_blocks_share)
{
    FOR_EACH_TYPE (type)
        expect_hard_members(type, 203, 190);
}

/* Columns of signs, which are orthogonal and equally long. Their inner products are long sums of equal terms. */
TEST(jacobi_is_accurate_on_long_columns_of_like_terms)
{
    for (mat_type type = TYPE_S; type <= TYPE_D; type++) {
        const mat A = zeros(type, 120000, 3);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, (i * 4 / A.m) & j ? -0.7 : 0.7);
        const double value = creal(mat_get(A, 0, 0)) * sqrt((double)A.m);
        const decompositions d = decompose(A, A.n);
        expect_decomposition(A, &d, 0);
        for (dim j = 0; j < A.n; j++)
            EXPECT(fabs(creal(mat_get(d.s, j, 0)) / value - 1) <= USUAL_TOLERANCE * unit_roundoff(type));
    }
}

static void *list_of(mat on_device)
{
    return uploaded(mat_view(&on_device.data, sizeof on_device.data, 1, sizeof on_device.data, TYPE_BYTE, HOST)).data;
}

TEST(jacobi_may_overwrite_a_with_u)
{
    FOR_EACH_TYPE (type) {
        const mat A = random_matrix(type, 9, 5);
        decompositions d = outputs_for(type, 9, 5, 1);
        d.U = uploaded(A);
        void *const list = list_of(d.U);
        EXPECT(magma_xgesvj_batched(type, MagmaVec, MagmaVec, 9, 5, list, d.U.ld, list_of(d.s), list, d.U.ld,
                                    list_of(d.V), d.V.ld, d.info.data, 1, NULL) == 0);
        d = fetched(d);
        expect_decomposition(A, &d, 0);
    }
}

TEST(jacobi_says_when_the_sweeps_were_too_few)
{
    const mat A = random_matrix(TYPE_D, 12, 12), on_device = uploaded(A);
    decompositions d = outputs_for(TYPE_D, 12, 12, 1);
    int64_t bytes = 0;
    EXPECT(magma_dgesvj_blocked_expert_batched(MagmaVec, MagmaVec, 12, 12, list_of(on_device), on_device.ld,
                                               list_of(d.s), list_of(d.U), d.U.ld, list_of(d.V), d.V.ld, d.info.data, 4,
                                               2, 1, 30, 30, 1, NULL, &bytes, 1, NULL) == 0);
    d = fetched(d);
    EXPECT(info_of(&d, 0) == 2 && loss_of_orthogonality(d.U) > tolerance_for(A));
    expect_product(A, &d, 0);
}

TEST(jacobi_answers_queries_and_refuses_bad_arguments)
{
    int64_t bytes = -1;
    EXPECT(magma_dgesvj_expert_batched(MagmaVec, MagmaVec, 4, 3, NULL, 4, NULL, NULL, 4, NULL, 3, NULL, NULL, &bytes, 2,
                                       NULL) == 0 &&
           bytes == 0);
    double *x = uploaded(zeros(TYPE_D, 24, 1)).data, *s = uploaded(zeros(TYPE_D, 6, 1)).data;
    magma_int_t *info = uploaded(zeros(TYPE_PIVOT, 2, 1)).data;
#define STRIDED_CALL(jobu, jobv, a_stride, s_stride, u, ldu)                                                           \
    magma_dgesvj_batched_strided(jobu, jobv, 4, 3, x, 4, a_stride, s, s_stride, u, ldu, 12, NULL, 1, 0, info, 2, NULL)
    EXPECT(STRIDED_CALL(MagmaNoVec, MagmaNoVec, 12, 3, NULL, 1) == 0);
    EXPECT(STRIDED_CALL(MagmaAllVec, MagmaNoVec, 12, 3, x, 4) == -1 && reported("jobu"));
    EXPECT(STRIDED_CALL(MagmaVec, MagmaOverwriteVec, 12, 3, x, 4) == -2 && reported("jobv"));
    EXPECT(STRIDED_CALL(MagmaVec, MagmaNoVec, 11, 3, x, 4) == -7 && reported("strideA"));
    EXPECT(STRIDED_CALL(MagmaVec, MagmaNoVec, 12, 2, x, 4) == -9 && reported("strideS"));
    EXPECT(STRIDED_CALL(MagmaVec, MagmaNoVec, 12, 3, NULL, 4) == -10 && reported("dU"));
    EXPECT(STRIDED_CALL(MagmaVec, MagmaNoVec, 12, 3, x, 3) == -11 && reported("lddu"));
#define BLOCKED_CALL(nb, sweeps, divisor, length)                                                                      \
    magma_dgesvj_blocked_expert_batched(MagmaNoVec, MagmaNoVec, 4, 3, NULL, 4, NULL, NULL, 1, NULL, 1, NULL, nb,       \
                                        sweeps, 1, 30, 30, divisor, NULL, length, 0, NULL)
    EXPECT(BLOCKED_CALL(2, 1, 1, &bytes) == 0);
    EXPECT(BLOCKED_CALL(1, 1, 1, &bytes) == -13 && reported("nb"));
    EXPECT(BLOCKED_CALL(2, 0, 1, &bytes) == -14 && reported("max_sweeps"));
    EXPECT(BLOCKED_CALL(2, 1, NAN, &bytes) == -18 && reported("heevj_tol_scal"));
    EXPECT(BLOCKED_CALL(2, 1, 1, NULL) == -20 && reported("device_lwork"));
}
