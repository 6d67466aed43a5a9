/* Vectors are rows, so that their increment is a leading dimension. Version 2 has the name magmablas_. */
#include "testing/routines/batched.h"

static mat random_row(const trial *t, dim n) { return random_matrix(t->type, 1, n); }

static void test_gemv(trial *t)
{
    const scalar alpha = usual_alpha(t), beta = usual_beta(t);
    const mat stored_A = test_matrix(t, GENERAL, t->m, t->n), A = op(t->trans, stored_A), X = random_row(t, A.n),
              Y = random_row(t, A.m);
    const argument a = input(t, FULL, stored_A), x = input(t, FULL, X), y = in_out(t, FULL, Y);
    TIMED(t, gemm_flops(t->m, t->n, 1),
          (t->version == 1 ? magma_xgemv : magmablas_xgemv)(t->type, t->trans, t->m, t->n, alpha, a.data, a.ld, x.data,
                                                            x.ld, beta, y.data, y.ld, t->queue));
    /* BLAS leaves y alone if A is empty. */
    CHECK(t, A.n,
          mismatch(combined(alpha, times(whole(A), column_vector(X)), is_empty(A) ? 1 : beta, column_vector(Y)),
                   column_vector(y.result)));
}

/* alpha x y' v */
static vector outer_times(scalar alpha, mat X, mat_symmetry symmetry, mat Y, vector v)
{
    const vector product = times(whole(transposed(X)), times(whole(reflected(symmetry, transposed(Y))), v));
    return combined(alpha, product, 0, product);
}

static void rank_one(trial *t, mat_symmetry symmetry)
{
    const scalar alpha = usual_alpha(t);
    const mat A = test_matrix(t, GENERAL, t->m, t->n), X = random_row(t, t->m), Y = random_row(t, t->n);
    const argument a = in_out(t, FULL, A), x = input(t, FULL, X), y = input(t, FULL, Y);
    TIMED(t, gemm_flops(t->m, t->n, 1),
          (symmetry == HERMITIAN ? magma_xgerc : magma_xgeru)(t->type, t->m, t->n, alpha, x.data, x.ld, y.data, y.ld,
                                                              a.data, a.ld, t->queue));
    const vector v = random_vector(t->n);
    CHECK(
        t, 1,
        mismatch(combined(1, outer_times(alpha, X, symmetry, Y, v), 1, times(whole(A), v)), times(whole(a.result), v)));
}

static mat symmetric_matrix(trial *t, mat_symmetry symmetry)
{
    const mat A = test_matrix(t, GENERAL, t->n, t->n);
    mirror_lower(symmetry, A);
    t->hermitian = symmetry == HERMITIAN ? A : t->hermitian;
    return A;
}

static void symmetric_product(trial *t, mat_symmetry symmetry)
{
    const scalar alpha = usual_alpha(t), beta = usual_beta(t);
    const mat A = symmetric_matrix(t, symmetry), X = random_row(t, t->n), Y = random_row(t, t->n);
    const argument a = input(t, part_of(t->uplo), A), x = input(t, FULL, X), y = in_out(t, FULL, Y);
    const bool hermitian = symmetry == HERMITIAN;
#define PRODUCT t->type, t->uplo, t->n, alpha, MATRIX(a), MATRIX(x), beta, MATRIX(y)
    TIMED(t, gemm_flops(t->n, t->n, 1),
          t->version == 1
              ? (hermitian ? magma_xhemv : magma_xsymv)(PRODUCT, t->queue)
              : (void)(t->info = t->version == 2 ? (hermitian ? magmablas_xhemv : magmablas_xsymv)(PRODUCT, t->queue)
                                                 : (hermitian ? magmablas_xhemv_work
                                                              : magmablas_xsymv_work)(PRODUCT, NULL, 0, t->queue)));
    CHECK(
        t, t->n,
        mismatch(combined(alpha, times(whole(A), column_vector(X)), beta, column_vector(Y)), column_vector(y.result)));
}

static void symmetric_update(trial *t, mat_symmetry symmetry, bool rank_two)
{
    const bool hermitian = symmetry == HERMITIAN;
    const scalar alpha = number(t, 0.75, hermitian && !rank_two ? 0 : -0.5);
    const mat A = symmetric_matrix(t, symmetry), X = random_row(t, t->n), Y = rank_two ? random_row(t, t->n) : X;
    const argument a = in_out(t, part_of(t->uplo), A), x = input(t, FULL, X), y = input(t, FULL, Y);
    TIMED(t, gemm_flops(t->n, t->n, 1) / (rank_two ? 1 : 2),
          rank_two ? (hermitian ? magma_xher2 : magma_xsyr2)(t->type, t->uplo, t->n, alpha, x.data, x.ld, y.data, y.ld,
                                                             a.data, a.ld, t->queue)
          : hermitian ? magma_xher(t->type, t->uplo, t->n, creal(alpha), x.data, x.ld, a.data, a.ld, t->queue)
                      : magma_xsyr(t->type, t->uplo, t->n, alpha, x.data, x.ld, a.data, a.ld, t->queue));
    const vector v = random_vector(t->n);
    const vector update = combined(1, outer_times(alpha, X, symmetry, Y, v), rank_two,
                                   outer_times(hermitian ? conj(alpha) : alpha, Y, symmetry, X, v));
    CHECK(t, 1,
          mismatch(combined(1, update, 1, times(whole(A), v)),
                   times(symmetric(symmetry, part_of(t->uplo), a.result), v)));
}

static void triangular(trial *t, bool solve)
{
    const mat A = test_matrix(t, TRIANGULAR, t->n, t->n), X = random_row(t, t->n);
    const argument a = input(t, triangle_part(part_of(t->uplo), diag_of(t->diag)), A), x = in_out(t, FULL, X);
#define TRIANGULAR_ARGUMENTS t->type, t->uplo, t->trans, t->diag, t->n, MATRIX(a), MATRIX(x), t->queue
    TIMED(t, gemm_flops(t->n, t->n, 1) / 2,
          t->version == 1 ? (solve ? magma_xtrsv : magma_xtrmv)(TRIANGULAR_ARGUMENTS)
          : solve         ? magmablas_xtrsv(TRIANGULAR_ARGUMENTS)
                          : magmablas_xtrmv(TRIANGULAR_ARGUMENTS));
    const factor T = triangle(part_flipped_like(part_of(t->uplo), op(t->trans, A)), diag_of(t->diag), op(t->trans, A));
    CHECK(t, t->n, mismatch(times(T, column_vector(solve ? x.result : X)), column_vector(solve ? X : x.result)));
}

static void test_gerc(trial *t) { rank_one(t, HERMITIAN); }
static void test_geru(trial *t) { rank_one(t, SYMMETRIC); }
static void test_hemv(trial *t) { symmetric_product(t, HERMITIAN); }
static void test_symv(trial *t) { symmetric_product(t, SYMMETRIC); }
static void test_her(trial *t) { symmetric_update(t, HERMITIAN, false); }
static void test_syr(trial *t) { symmetric_update(t, SYMMETRIC, false); }
static void test_her2(trial *t) { symmetric_update(t, HERMITIAN, true); }
static void test_syr2(trial *t) { symmetric_update(t, SYMMETRIC, true); }
static void test_trmv(trial *t) { triangular(t, false); }
static void test_trsv(trial *t) { triangular(t, true); }

const routine level2_routines[] = {
    {BOTH("gemv"), test_gemv, HAS_M | HAS_TRANS | ON_GPU, .versions = 2},
    {"ger", "gerc", test_gerc, HAS_M | ON_GPU},
    {NULL, "geru", test_geru, HAS_M | ON_GPU},
    {"symv", "hemv", test_hemv, HAS_UPLO | ON_GPU, .versions = 3},
    {NULL, "symv", test_symv, HAS_UPLO | ON_GPU, .versions = 3},
    {"syr", "her", test_her, HAS_UPLO | ON_GPU},
    {NULL, "syr", test_syr, HAS_UPLO | ON_GPU},
    {"syr2", "her2", test_her2, HAS_UPLO | ON_GPU},
    {NULL, "syr2", test_syr2, HAS_UPLO | ON_GPU},
    {BOTH("trmv"), test_trmv, HAS_UPLO | HAS_TRANS | HAS_DIAG | ON_GPU, .versions = 2},
    {BOTH("trsv"), test_trsv, HAS_UPLO | HAS_TRANS | HAS_DIAG | ON_GPU, .versions = 2},
    {BOTH("gemv_batched"), test_gemv, HAS_M | HAS_TRANS | ON_GPU, .versions = 2, .call_batched = call_gemv_batched},
    {BOTH("gemv_vbatched"), test_gemv, HAS_M | HAS_TRANS | ON_GPU | VARIES, .versions = 4,
     .call_batched = call_gemv_vbatched},
    {"symv_batched", "hemv_batched", test_hemv, HAS_UPLO | ON_GPU, .call_batched = call_hemv_batched},
    {"symv_vbatched", "hemv_vbatched", test_hemv, HAS_UPLO | ON_GPU | VARIES, .versions = 4,
     .call_batched = call_hemv_vbatched},
    {BOTH("trsv_batched"), test_trsv, HAS_UPLO | HAS_TRANS | HAS_DIAG | ON_GPU, .call_batched = call_trsv_batched},
    {0},
};
