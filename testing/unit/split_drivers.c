/* With split products, each driver's residual must be within twice that under GABBRO_MATH=native. */
#include "testing/support/generators.h"
#include "testing/unit/split.h"

/* The norm of A X - B, with the rows weighted by powers of two. */
static double distance(mat A, mat X, mat B, double by_row)
{
    double squares = 0;
    FOR_EACH_ELEMENT (i, j, FULL, B) {
        scalar sum = -mat_get(B, i, j);
        for (dim k = 0; k < A.n; k++)
            sum += mat_get(A, i, k) * mat_get(X, k, j);
        squares += pow(exp2((double)i * by_row) * cabs(sum), 2);
    }
    return sqrt(squares);
}

static mat identity(mat_type type, dim n)
{
    const mat A = zeros(type, n, n);
    for (dim j = 0; j < n; j++)
        mat_set(A, j, j, 1);
    return A;
}

static void expect_as_small(double split, double native)
{
    EXPECT(split <= 2 * native && native < 1e-3 && (split != native) == card_splits());
}

typedef enum { BY_LU, BY_CHOLESKY, BY_QR } method;

static mat solution_with(const char *math, method by, mat A, mat B)
{
    choose_math(math);
    const mat dA = uploaded(A), dX = uploaded(B), pivots = zeros(TYPE_Z, A.n, 1), work = zeros(A.type, A.n, A.n);
    magma_int_t info;
    if (by == BY_LU)
        magma_xgesv_gpu(A.type, A.n, A.n, MATRIX(dA), pivots.data, MATRIX(dX), &info);
    else if (by == BY_CHOLESKY)
        magma_xposv_gpu(A.type, MagmaLower, A.n, A.n, MATRIX(dA), MATRIX(dX), &info);
    else
        magma_xgels_gpu(A.type, MagmaNoTrans, A.n, A.n, A.n, MATRIX(dA), MATRIX(dX), work.data, A.n * A.n, &info);
    const mat X = downloaded(dX);
    EXPECT(info == 0 && magma_free(dA.data) == 0 && magma_free(dX.data) == 0);
    return X;
}

SPLIT_TEST(solvers_have_residuals_within_twice_the_native)
{
    EXPECT(gabbro_set("GABBRO_NB", "32") == 0);
    FOR_SINGLE_TYPES (type)
        for (method by = BY_LU; by <= BY_QR; by++) {
            in_case("type %d, method %d", (int)type, (int)by);
            const mat A = generate_matrix(by == BY_CHOLESKY ? "poev_geo" : "svd_geo", 100, type, 96, 96),
                      B = identity(type, A.n);
            expect_as_small(distance(A, solution_with(NULL, by, A, B), B, 0),
                            distance(A, solution_with("native", by, A, B), B, 0));
        }
}

/* With heavy rows first, Householder's method is accurate in each row, however light. FP16 pieces alone are not. */
SPLIT_TEST(qr_is_accurate_in_light_rows)
{
    EXPECT(gabbro_set("GABBRO_NB", "32") == 0);
    FOR_SINGLE_TYPES (type) {
        const mat A = random_matrix(type, 96, 96);
        make_dominant(A);
        const mat B = graded(random_matrix(type, A.n, A.n), 0, -1, 0);
        graded(A, 0, -1, 0);
        expect_as_small(distance(A, solution_with(NULL, BY_QR, A, B), B, 1),
                        distance(A, solution_with("native", BY_QR, A, B), B, 1));
    }
}

typedef struct {
    double of_product, of_orthogonality;
} residuals;

/* For A = U diag(values) V^H, by the SVD or as a Hermitian eigenproblem. */
static residuals spectral_residuals_with(const char *math, bool by_svd, mat A)
{
    choose_math(math);
    const mat dA = uploaded(A), dU = uploaded(A), dVH = uploaded(A), dw = uploaded(zeros(TYPE_S, A.n, 1));
    EXPECT((by_svd
                ? gabbro_xgesdd_gpu(A.type, MagmaSomeVec, A.n, A.n, MATRIX(dA), dw.data, MATRIX(dU), MATRIX(dVH), NULL)
                : gabbro_xheevd_gpu(A.type, MagmaVec, MagmaLower, A.n, MATRIX(dU), dw.data, NULL)) == 0);
    const mat U = downloaded(dU), values = downloaded(dw), right = by_svd ? downloaded(dVH) : copy_of(adjoint(U));
    EXPECT(magma_free(dA.data) == 0 && magma_free(dU.data) == 0 && magma_free(dVH.data) == 0 &&
           magma_free(dw.data) == 0);
    FOR_EACH_ELEMENT (i, j, FULL, right)
        mat_set(right, i, j, mat_get(values, i, 0) * mat_get(right, i, j));
    return (residuals){distance(U, right, A, 0), distance(adjoint(U), U, identity(A.type, A.n), 0)};
}

SPLIT_TEST(eigensolver_and_svd_have_residuals_within_twice_the_native)
{
    FOR_SINGLE_TYPES (type)
        for (int by_svd = 0; by_svd < 2; by_svd++) {
            in_case("type %d, SVD %d", (int)type, by_svd);
            const mat A = generate_matrix("poev_geo", 100, type, 160, 160);
            const residuals split = spectral_residuals_with(NULL, by_svd, A),
                            native = spectral_residuals_with("native", by_svd, A);
            expect_as_small(split.of_product, native.of_product);
            expect_as_small(split.of_orthogonality, native.of_orthogonality);
        }
}
