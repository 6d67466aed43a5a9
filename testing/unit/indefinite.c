/* The pivots of L D L', and what is derived from its factors, on blocks that Bunch and Kaufman's method seldom or never
 * makes. */
#include "testing/unit/unit.h"

#include <lapacke.h>

#include <string.h>

static magma_int_t info;

/* Pairs that are indefinite, definite, singular, diagonal and widely graded, and between them single rows. */
enum { ROWS = 15, REPEATS = 5, N = ROWS * REPEATS };

static mat block_diagonal(mat_type type, pivot *ipiv)
{
    const double huge = sqrt(largest_finite(type)) * 0x1p20;
    const double on[ROWS] = {0, 0, -3, 2, 2, -2, -2, 0, -2, -2, 1, -1, NAN, 0, huge};
    const double below[ROWS] = {1, 0, 0, 1, 0, 1, 0, 0, 2, 0, 0, 0, 0, 1 / huge, 0};
    const bool is_single_row[ROWS] = {[2] = true, [7] = true, [12] = true};
    const mat D = zeros(type, N, N);
    for (dim i = 0; i < N; i++) {
        mat_set(D, i, i, on[i % ROWS]);
        if (i + 1 < N)
            mat_set(D, i + 1, i, below[i % ROWS] * (is_complex(type) ? I : 1));
        ipiv[i] = (pivot)(is_single_row[i % ROWS] ? i + 1 : -N);
    }
    return D;
}

TEST(the_inertia_of_any_blocks_is_counted)
{
    FOR_EACH_TYPE (type) {
        pivot ipiv[N];
        const mat D = uploaded(block_diagonal(type, ipiv)), counts = uploaded(zeros(TYPE_PIVOT, 3, 1));
        EXPECT(magmablas_xheinertia(type, MagmaLower, N, MATRIX(D), ipiv, counts.data, NULL) == 0);
        EXPECT(memcmp(downloaded(counts).data, (int[]){5 * REPEATS, 7 * REPEATS, 3 * REPEATS}, sizeof(int[3])) == 0);
        EXPECT(magmablas_xdiinertia(type, N, MATRIX(D), counts.data, NULL) == 0);
        EXPECT(memcmp(downloaded(counts).data, (int[]){4 * REPEATS, 6 * REPEATS, 5 * REPEATS}, sizeof(int[3])) == 0);
        EXPECT(!magma_free(D.data) && !magma_free(counts.data));
    }
}

TEST(pivots_that_hetrf_cannot_have_written_are_refused)
{
    static const pivot lower[][3] = {{0, 2, 3},   {1, 4, 3},   {1, 1, 3},   {1, 2, -3},
                                     {-2, -3, 3}, {-1, -1, 3}, {-4, -4, 3}, {INT32_MIN, INT32_MIN, 3}};
    const mat A = uploaded(min_matrix(TYPE_D, 3)), b = uploaded(full_of(TYPE_D, 3, 1, 1));
    for (size_t i = 0; i < sizeof lower / sizeof *lower; i++)
        for (magma_uplo_t uplo = MagmaUpper; uplo <= MagmaLower; uplo++) {
            pivot ipiv[3];
            for (int j = 0; j < 3; j++) {
                const pivot given = lower[i][j], reversed = given > 0 ? 4 - given : -4 - given;
                ipiv[uplo == MagmaLower ? j : 2 - j] = uplo == MagmaLower ? given : reversed;
            }
            in_case("pivots %zu, triangle %d", i, (int)uplo);
            EXPECT(magma_dsytrs_gpu(uplo, 3, 1, MATRIX(A), ipiv, MATRIX(b), &info, NULL) == -6);
            EXPECT(reported("argument 6, ipiv") && is_full_of(b, 1));
        }
    EXPECT(!magma_free(A.data) && !magma_free(b.data));
}

TEST(a_determinant_has_any_range_and_a_singular_matrix_no_inverse)
{
    const mat A = matrix_of(TYPE_D, 3, 3, (double[]){0, 0x1p1000, 0, 0, 0, 0, 0, 0, 0x1p1000}), given = copy_of(A);
    pivot ipiv[] = {-2, -2, 3}, inertia[3];
    double det[2];
    EXPECT(magma_dsidi(MagmaLower, MATRIX(A), 3, ipiv, det, NULL, NULL, 10, &info) == 0);
    EXPECT(fabs(det[0] + 1.2302319221611172) < 1e-15 && det[1] == 903 && relative_difference(FULL, given, A) == 0);
    mat_set(A, 2, 2, 0);
    EXPECT(magma_dsidi(MagmaLower, MATRIX(A), 3, ipiv, det, inertia, NULL, 111, &info) == 3);
    EXPECT(det[0] == 0 && inertia[0] == 1 && inertia[1] == 1 && inertia[2] == 1 && mat_get(A, 1, 0) == 0x1p1000);
    EXPECT(magma_dsidi(MagmaLower, MATRIX(A), 3, ipiv, NULL, inertia, NULL, 10, &info) == -6 && reported("det"));
}

/* Random elements have no ties. A zero diagonal makes pairs from the start, as in a saddle-point system. */
TEST(hetrf_chooses_the_pivots_of_lapack)
{
    const dim n = on_backend("cuda") ? 700 : 211;
    for (int variant = 0; in_case("variant %d", variant), variant < 8; variant++) {
        const mat_type type = variant & 1 ? TYPE_Z : TYPE_D;
        const magma_uplo_t uplo = variant & 2 ? MagmaUpper : MagmaLower;
        const mat A = random_matrix(type, n, n);
        mirror_lower(HERMITIAN, A);
        for (dim j = 0; j < n && variant & 4; j++)
            mat_set(A, j, j, 0);
        const mat ours = uploaded(A), theirs = copy_for_lapack(A);
        magma_int_t *pivots = zeros(TYPE_PIVOT, n, 1).data, info;
        lapack_int *expected = zeros(TYPE_PIVOT, n, 1).data;
        EXPECT(magma_xhetrf_gpu(type, uplo, n, MATRIX(ours), pivots, &info) == 0);
        EXPECT((type == TYPE_D
                    ? LAPACKE_dsytrf(LAPACK_COL_MAJOR, lapacke_const(uplo), n, MATRIX(theirs), expected)
                    : LAPACKE_zhetrf(LAPACK_COL_MAJOR, lapacke_const(uplo), n, MATRIX(theirs), expected)) == 0);
        for (dim i = 0; i < n; i++)
            EXPECT(pivots[i] == expected[i]);
        EXPECT(magma_free(ours.data) == 0);
    }
}
