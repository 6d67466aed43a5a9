/* Version 1 has the name magmablas_, which for most is our kernel, and version 2 is the wrapper of cuBLAS. */
#include "testing/routines/batched.h"

#define OURS_OR_CUBLAS(t, name, ...)                                                                                   \
    ((t)->version == 1 ? magmablas_x##name((t)->type, __VA_ARGS__) : magma_x##name((t)->type, __VA_ARGS__))

/* How far `result` is from alpha P + beta C, given P x. */
static double update_mismatch(scalar alpha, vector Px, scalar beta, factor C, mat result, vector x)
{
    return mismatch(combined(alpha, Px, beta, times(C, x)), times((factor){result, C.part, C.rest}, x));
}

static void test_gemm(trial *t)
{
    const scalar alpha = usual_alpha(t), beta = usual_beta(t);
    const mat A = random_operand(t, t->trans, t->m, t->k), B = random_operand(t, t->trans_b, t->k, t->n),
              C = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, FULL, A), b = input(t, FULL, B), c = in_out(t, FULL, C);
    TIMED(t, gemm_flops(t->m, t->n, t->k),
          !t->on_gpu ? (void)(t->info = gabbro_xgemm_host(t->type, t->trans, t->trans_b, t->m, t->n, t->k, alpha,
                                                          a.data, a.ld, b.data, b.ld, beta, c.data, c.ld))
                     : OURS_OR_CUBLAS(t, gemm, t->trans, t->trans_b, t->m, t->n, t->k, alpha, a.data, a.ld, b.data,
                                      b.ld, beta, c.data, c.ld, t->queue));
    const vector x = random_vector(t->n);
    CHECK(t, product_terms(t->k),
          update_mismatch(alpha, times(whole(op(t->trans, A)), times(whole(op(t->trans_b, B)), x)), beta, whole(C),
                          c.result, x));
}

static void rank_update(trial *t, mat_symmetry symmetry, bool rank_2k)
{
    const bool hermitian = symmetry == HERMITIAN;
    const scalar alpha = number(t, 0.75, hermitian && !rank_2k ? 0 : -0.5),
                 beta = number(t, -1.25, hermitian ? 0 : 0.25);
    const mat A = random_operand(t, t->trans, t->n, t->k), B = rank_2k ? random_operand(t, t->trans, t->n, t->k) : A,
              C = random_matrix(t->type, t->n, t->n);
    const argument a = input(t, FULL, A), b = rank_2k ? input(t, FULL, B) : a, c = in_out(t, part_of(t->uplo), C);
    TIMED(t, gemm_flops(t->n, t->n, t->k) / (rank_2k ? 1 : 2),
          !t->on_gpu ? (void)(t->info = gabbro_xherk_host(t->type, t->uplo, t->trans, t->n, t->k, creal(alpha), a.data,
                                                          a.ld, creal(beta), c.data, c.ld))
          : rank_2k && hermitian ? OURS_OR_CUBLAS(t, her2k, t->uplo, t->trans, t->n, t->k, alpha, a.data, a.ld, b.data,
                                                  b.ld, creal(beta), c.data, c.ld, t->queue)
          : rank_2k   ? OURS_OR_CUBLAS(t, syr2k, t->uplo, t->trans, t->n, t->k, alpha, a.data, a.ld, b.data, b.ld, beta,
                                       c.data, c.ld, t->queue)
          : hermitian ? OURS_OR_CUBLAS(t, herk, t->uplo, t->trans, t->n, t->k, creal(alpha), a.data, a.ld, creal(beta),
                                       c.data, c.ld, t->queue)
                      : OURS_OR_CUBLAS(t, syrk, t->uplo, t->trans, t->n, t->k, alpha, a.data, a.ld, beta, c.data, c.ld,
                                       t->queue));
    const mat X = op(t->trans, A), Y = op(t->trans, B);
    const vector x = random_vector(t->n);
    const scalar second_alpha = !rank_2k ? 0 : hermitian ? conj(alpha) : alpha;
    CHECK(t, product_terms(t->k),
          update_mismatch(1,
                          combined(alpha, times(whole(X), times(whole(reflected(symmetry, Y)), x)), second_alpha,
                                   times(whole(Y), times(whole(reflected(symmetry, X)), x))),
                          beta, symmetric(symmetry, part_of(t->uplo), C), c.result, x));
    for (dim i = 0; i < t->n && hermitian; i++)
        expect(t, cimag(mat_get(c.result, i, i)) == 0, "the diagonal is not real");
}

static void test_herk(trial *t) { rank_update(t, HERMITIAN, false); }
static void test_syrk(trial *t) { rank_update(t, SYMMETRIC, false); }
static void test_her2k(trial *t) { rank_update(t, HERMITIAN, true); }
static void test_syr2k(trial *t) { rank_update(t, SYMMETRIC, true); }

static vector sided_product(const trial *t, factor F, mat B, vector x)
{
    return t->side == MagmaLeft ? times(F, times(whole(B), x)) : times(whole(B), times(F, x));
}

static vector scaled(scalar alpha, vector x) { return combined(alpha, x, 0, x); }

/* Further versions of trsm, which take an X. */
enum { WITH_WORK = 3, OUT_OF_PLACE };

static void triangular(trial *t, bool solve)
{
    const dim order = t->side == MagmaLeft ? t->m : t->n;
    const scalar alpha = usual_alpha(t);
    const mat A = test_matrix(t, TRIANGULAR, order, order), B = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, triangle_part(part_of(t->uplo), diag_of(t->diag)), A),
                   b = t->version == OUT_OF_PLACE ? input(t, FULL, B) : in_out(t, FULL, B),
                   solution = t->version == OUT_OF_PLACE ? output(t, FULL, t->type, t->m, t->n) : b;
#define TRIANGULAR_ARGUMENTS t->side, t->uplo, t->trans, t->diag, t->m, t->n, alpha, a.data, a.ld, b.data, b.ld
    TIMED(t, gemm_flops(t->m, t->n, order) / 2,
          t->version >= WITH_WORK ? (t->version == WITH_WORK ? magmablas_xtrsm_work : magmablas_xtrsm_outofplace)(
                                        t->type, TRIANGULAR_ARGUMENTS, MATRIX(solution), 1, NULL, 0, t->queue)
          : t->on_gpu ? (solve ? OURS_OR_CUBLAS(t, trsm, TRIANGULAR_ARGUMENTS, t->queue)
                               : OURS_OR_CUBLAS(t, trmm, TRIANGULAR_ARGUMENTS, t->queue))
                      : (void)(t->info = t->ngpu ? magma_xtrsm_m(t->type, t->ngpu, TRIANGULAR_ARGUMENTS)
                                                 : gabbro_xtrsm_host(t->type, TRIANGULAR_ARGUMENTS)));
    const factor T = triangle(part_flipped_like(part_of(t->uplo), op(t->trans, A)), diag_of(t->diag), op(t->trans, A));
    const vector x = random_vector(t->n);
    CHECK(t, product_terms(order),
          solve ? mismatch(sided_product(t, T, solution.result, x), scaled(alpha, times(whole(B), x)))
                : mismatch(scaled(alpha, sided_product(t, T, B, x)), times(whole(b.result), x)));
}

static void test_trsm(trial *t) { triangular(t, true); }
static void test_trmm(trial *t) { triangular(t, false); }

static void symmetric_product(trial *t, mat_symmetry symmetry)
{
    const dim order = t->side == MagmaLeft ? t->m : t->n;
    const scalar alpha = usual_alpha(t), beta = usual_beta(t);
    const mat A = random_matrix(t->type, order, order), B = random_matrix(t->type, t->m, t->n),
              C = random_matrix(t->type, t->m, t->n);
    mirror_lower(symmetry, A);
    t->hermitian = symmetry == HERMITIAN ? A : t->hermitian;
    const argument a = input(t, part_of(t->uplo), A), b = input(t, FULL, B), c = in_out(t, FULL, C);
#define PRODUCT t->side, t->uplo, t->m, t->n, alpha, MATRIX(a), MATRIX(b), beta, MATRIX(c), t->queue
    TIMED(t, gemm_flops(t->m, t->n, order),
          symmetry == HERMITIAN ? OURS_OR_CUBLAS(t, hemm, PRODUCT) : OURS_OR_CUBLAS(t, symm, PRODUCT));
    const vector x = random_vector(t->n);
    CHECK(t, product_terms(order),
          update_mismatch(alpha, sided_product(t, whole(A), B, x), beta, whole(C), c.result, x));
}

static void test_hemm(trial *t) { symmetric_product(t, HERMITIAN); }
static void test_symm(trial *t) { symmetric_product(t, SYMMETRIC); }

enum {
    RANK = HAS_UPLO | HAS_K | ON_GPU,
    SIDED = HAS_M | HAS_SIDE | HAS_UPLO | ON_GPU,
    TRIANGLE = SIDED | HAS_TRANS | HAS_DIAG,
    HOST_SOLVE = HAS_M | HAS_SIDE | HAS_UPLO | HAS_TRANS | HAS_DIAG
};

const routine level3_routines[] = {
    {BOTH("gemm"), test_gemm, HAS_M | HAS_K | HAS_TRANS | HAS_TRANS_B | ON_GPU, .versions = 2},
    {"syrk", "herk", test_herk, RANK | HAS_ADJOINT, .versions = 2},
    {NULL, "syrk", test_syrk, RANK | HAS_TRANSPOSE, .versions = 2},
    {"syr2k", "her2k", test_her2k, RANK | HAS_ADJOINT, .versions = 2},
    {NULL, "syr2k", test_syr2k, RANK | HAS_TRANSPOSE, .versions = 2},
    {BOTH("trsm"), test_trsm, TRIANGLE, .versions = OUT_OF_PLACE},
    {BOTH("trmm"), test_trmm, TRIANGLE, .versions = 2},
    {BOTH("gemm_host"), test_gemm, HAS_M | HAS_K | HAS_TRANS | HAS_TRANS_B},
    {"syrk_host", "herk_host", test_herk, HAS_UPLO | HAS_K | HAS_ADJOINT},
    {BOTH("trsm_host"), test_trsm, HOST_SOLVE},
    {BOTH("trsm_m"), test_trsm, HOST_SOLVE | WITH_NGPU},
    {"symm", "hemm", test_hemm, SIDED, .versions = 2},
    {NULL, "symm", test_symm, SIDED, .versions = 2},
    {BOTH("gemm_batched"), test_gemm, HAS_M | HAS_K | HAS_TRANS | HAS_TRANS_B | ON_GPU, .versions = 3,
     .call_batched = call_gemm_batched},
    {BOTH("gemm_vbatched"), test_gemm, HAS_M | HAS_K | HAS_TRANS | HAS_TRANS_B | ON_GPU | VARIES, .versions = 4,
     .call_batched = call_gemm_vbatched},
    {"syrk_batched", "herk_batched", test_herk, RANK | HAS_ADJOINT, .versions = 2, .call_batched = call_herk_batched},
    {BOTH("trsm_batched"), test_trsm, TRIANGLE, .versions = 3, .fixed_version = 1, .call_batched = call_trsm_batched},
    {BOTH("trsm_vbatched"), test_trsm, TRIANGLE | VARIES, .versions = 4, .fixed_version = 1,
     .call_batched = call_trsm_vbatched},
    {BOTH("trsm_inv_vbatched"), test_trsm, TRIANGLE | VARIES, .versions = 5, .fixed_version = 1,
     .call_batched = call_trsm_inv_vbatched},
    {BOTH("trsm_inv_outofplace_batched"), test_trsm, TRIANGLE, .fixed_version = OUT_OF_PLACE,
     .call_batched = call_trsm_outofplace_batched},
    {BOTH("trsm_inv_outofplace_vbatched"), test_trsm, TRIANGLE | VARIES, .fixed_version = OUT_OF_PLACE,
     .call_batched = call_trsm_outofplace_vbatched},
    {BOTH("trmm_batched"), test_trmm, TRIANGLE, .call_batched = call_trmm_batched},
    {BOTH("trmm_vbatched"), test_trmm, TRIANGLE | VARIES, .versions = 4, .fixed_version = 1,
     .call_batched = call_trmm_vbatched},
    {"symm_batched", "hemm_batched", test_hemm, SIDED, .call_batched = call_hemm_batched},
    {"symm_vbatched", "hemm_vbatched", test_hemm, SIDED | VARIES, .versions = 4, .call_batched = call_hemm_vbatched},
    {"syrk_vbatched", "herk_vbatched", test_herk, RANK | HAS_ADJOINT | VARIES, .versions = 4,
     .call_batched = call_herk_vbatched},
    {NULL, "syrk_batched", test_syrk, RANK | HAS_TRANSPOSE, .call_batched = call_syrk_batched},
    {NULL, "syrk_vbatched", test_syrk, RANK | HAS_TRANSPOSE | VARIES, .versions = 4,
     .call_batched = call_syrk_vbatched},
    {"syr2k_batched", "her2k_batched", test_her2k, RANK | HAS_ADJOINT, .call_batched = call_her2k_batched},
    {"syr2k_vbatched", "her2k_vbatched", test_her2k, RANK | HAS_ADJOINT | VARIES, .versions = 4,
     .call_batched = call_her2k_vbatched},
    {NULL, "syr2k_batched", test_syr2k, RANK | HAS_TRANSPOSE, .call_batched = call_syr2k_batched},
    {NULL, "syr2k_vbatched", test_syr2k, RANK | HAS_TRANSPOSE | VARIES, .versions = 4,
     .call_batched = call_syr2k_vbatched},
    {0},
};
