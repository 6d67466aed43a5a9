/* Offsets beyond 32 bits. On the CPU back ends the same tests run at small sizes. */
#include "testing/unit/unit.h"

static magma_int_t info;

typedef enum { BY_LU, BY_CHOLESKY, BY_QR, METHODS } method;

/* Copies a column to the device or back. */
static void move_column(bool upwards, float *column, mat A, dim j)
{
    if (upwards)
        magma_ssetvector(A.m, column, 1, mat_address(A, 0, j), 1, NULL);
    else
        magma_sgetvector(A.m, mat_address(A, 0, j), 1, column, 1, NULL);
}

/* LU and Cholesky get min(i, j), whose factors are all ones. QR gets ones on and above the diagonal, with the rows
 * reversed, so that each reflector swaps two rows and R is ones again, but for signs. No step rounds. */
static float given_element(method how, mat A, dim i, dim j)
{
    return how == BY_QR ? (float)(A.m - 1 - i <= j) : (float)dim_min(i, j) + 1;
}

static void expect_factors_of_ones(method how, dim m, dim n, dim ld)
{
    in_case("method %d, %lld x %lld", (int)how, (long long)m, (long long)n);
    float *column = zeros(TYPE_S, m, 1).data;
    mat A = mat_view(NULL, m, n, ld, TYPE_S, 0);
    EXPECT(magma_malloc(&A.data, (ld * (n - 1) + m) * sizeof(float)) == 0);
    for (dim j = 0; j < n; j++) {
        for (dim i = 0; i < m; i++)
            column[i] = given_element(how, A, i, j);
        move_column(true, column, A, j);
    }
    if (how == BY_LU)
        magma_sgetrf_gpu(m, n, A.data, ld, zeros(TYPE_PIVOT, n, 1).data, &info);
    else if (how == BY_CHOLESKY)
        magma_spotrf_gpu(MagmaUpper, n, A.data, ld, &info);
    else
        magma_sgeqrf2_gpu(m, n, A.data, ld, zeros(TYPE_S, n, 1).data, &info);
    EXPECT(info == 0);
    for (dim j = 0; j < n; j++) {
        move_column(false, column, A, j);
        for (dim i = 0; i < (how == BY_LU ? m : j + 1); i++)
            EXPECT((how == BY_QR ? fabsf(column[i]) : column[i]) == 1);
    }
    EXPECT(magma_free(A.data) == 0);
    free_matrices();
}

TEST(more_elements_than_an_int_counts)
{
    const dim n = on_backend("cuda") ? 46400 : 150;
    for (method how = BY_LU; how < METHODS; how++)
        expect_factors_of_ones(how, n, n, n);
}

TEST(five_million_rows)
{
    const dim m = on_backend("cuda") ? 5000000 : 5000;
    expect_factors_of_ones(BY_LU, m, 40, m);
    expect_factors_of_ones(BY_QR, m, 40, m);
}

TEST(columns_a_billion_elements_apart)
{
    EXPECT(gabbro_set("GABBRO_NB", "1") == 0);
    for (method how = BY_LU; how < METHODS; how++)
        expect_factors_of_ones(how, 3, 3, on_backend("cuda") ? 1 << 30 : 1 << 10);
}

TEST_ON("cuda", copies_pass_the_limit_on_pitch)
{
    const magma_int_t ld = 1 << 30;
    const mat M = min_matrix(TYPE_S, 3), result = zeros(TYPE_S, 3, 3);
    float *A;
    EXPECT(magma_smalloc(&A, (size_t)2 * ld + 3) == 0);
    magma_ssetmatrix(3, 3, M.data, 3, A, ld, NULL);
    magma_sgetmatrix(3, 3, A, ld, result.data, 3, NULL);
    EXPECT(relative_difference(FULL, M, result) == 0 && magma_free(A) == 0);
}
