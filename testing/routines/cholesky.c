#include "testing/routines/batched.h"

#include <lapacke.h>

/* Versions. The first four are MAGMA's. */
enum {
    PLAIN = 1,
    NATIVE,
    WORK_HYBRID,
    WORK_NATIVE,
    EXPERT_HYBRID,
    EXPERT_NATIVE,
    ASYNC,
    SEVERAL,
    BLOCK_CYCLIC,
    UNBLOCKED
};

static mat as_lower(const trial *t, mat A) { return t->uplo == MagmaLower ? A : adjoint(A); }

/* The factor, from the host's LAPACK. */
static mat factor_of(trial *t, mat A)
{
    const mat L = copy_of(A);
    const lapack_int info = BY_TYPE(A.type, LAPACKE_spotrf, LAPACKE_dpotrf, LAPACKE_cpotrf, LAPACKE_zpotrf,
                                    LAPACK_COL_MAJOR, lapacke_const(t->uplo), L.n, L.data, L.ld);
    expect(t, info == 0, "the matrix is not positive definite");
    return L;
}

static double product_mismatch(factor A, factor L)
{
    const vector x = random_vector(A.A.n);
    return mismatch(times(A, x), times(L, times(adjoint_of(L), x)));
}

static void call_potrf(trial *t, argument a, argument info)
{
    const magma_mode_t mode = t->version == WORK_HYBRID || t->version == EXPERT_HYBRID ? MagmaHybrid : MagmaNative;
    const dim nb = magma_get_xpotrf_nb(t->type, t->n);
    expert_arguments e = expert_query(t);
    switch (t->version) {
    case SEVERAL: magma_xpotrf_m(t->type, t->ngpu, t->uplo, t->n, a.data, a.ld, &t->info); break;
    case BLOCK_CYCLIC:
        magma_xpotrf_mgpu(t->type, t->ngpu, t->uplo, t->n, t->cyclic.part, t->cyclic.ld, &t->info);
        break;
    case NATIVE: magma_xpotrf_native(t->type, t->uplo, t->n, a.data, a.ld, &t->info); break;
    case WORK_HYBRID:
    case WORK_NATIVE:
        for (int is_query = 1; is_query >= 0; is_query--)
            magma_xpotrf_expert_gpu_work(t->type, t->uplo, t->n, is_query ? NULL : a.data, a.ld, &t->info, mode, nb, nb,
                                         NULL, &e.host_bytes, NULL, &e.device_bytes, e.events, e.queues);
        break;
    case EXPERT_HYBRID:
    case EXPERT_NATIVE: magma_xpotrf_expert_gpu(t->type, t->uplo, t->n, a.data, a.ld, &t->info, nb, mode); break;
    case UNBLOCKED: magma_xpotf2_gpu(t->type, t->uplo, t->n, a.data, a.ld, t->queue, &t->info); break;
    case ASYNC: t->info = gabbro_xpotrf_async(t->type, t->uplo, t->n, a.data, a.ld, info.data, t->queue); break;
    default: (t->on_gpu ? magma_xpotrf_gpu : magma_xpotrf)(t->type, t->uplo, t->n, a.data, a.ld, &t->info);
    }
}

static void test_potrf(trial *t)
{
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n);
    const argument a = in_out(t, part_of(t->uplo), A), info = device_info_argument(t);
    if (t->version == BLOCK_CYCLIC)
        distribute_argument(t, t->uplo == MagmaLower, magma_get_xpotrf_nb(t->type, t->n), a);
    TIMED(t, potrf_flops(t->n), call_potrf(t, a, info));
    if (t->version == ASYNC)
        take_device_info(t, info);
    CHECK(t, t->n, product_mismatch(whole(A), triangle(LOWER, NON_UNIT, as_lower(t, a.result))));
    IN_LAPACK(t, potrf, lapacke_const(t->uplo), A.n, A.data, A.ld);
}

static void test_potrf_expert(trial *t)
{
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n);
    const argument a = in_out(t, part_of(t->uplo), A), work = device_work(t, t->n * t->n);
    TIMED(t, potrf_flops(t->n),
          magma_xpotrf_expert(t->type, t->uplo, t->n, MATRIX(a), work.data, t->n, &t->info, expert_query(t).queues));
    const mat on_device = mat_view(work.result.data, t->n, t->n, t->n, t->type, HOST);
    CHECK(t, t->n, product_mismatch(whole(A), triangle(LOWER, NON_UNIT, as_lower(t, a.result))));
    CHECK(t, 1, relative_difference(part_of(t->uplo), a.result, on_device));
}

static void call_potrs(trial *t, argument a, argument b)
{
    expert_arguments e = expert_query(t);
#define POTRS t->type, t->uplo, t->n, t->nrhs, MATRIX(a), MATRIX(b)
    if (t->version == ASYNC)
        t->info = gabbro_xpotrs_async(POTRS, t->queue);
    else if (t->version == PLAIN)
        magma_xpotrs_gpu(POTRS, &t->info);
    else
        for (int round = 0; round < 2; round++) /* the first is a query */
            magma_xpotrs_expert_gpu_work(POTRS, &t->info, NO_WORK_ARRAYS(e), t->queue);
}

static void test_potrs(trial *t)
{
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n), L = factor_of(t, A),
              B = random_matrix(t->type, t->n, t->nrhs);
    const argument a = input(t, part_of(t->uplo), L), b = in_out(t, FULL, B);
    TIMED(t, gemm_flops(t->n, t->n, t->nrhs), call_potrs(t, a, b));
    CHECK(t, t->n, residual(whole(A), b.result, B));
    IN_LAPACK(t, potrs, lapacke_const(t->uplo), L.n, B.n, L.data, L.ld, B.data, B.ld);
}

static void test_posv(trial *t)
{
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n), B = random_matrix(t->type, t->n, t->nrhs);
    const argument a = in_out(t, part_of(t->uplo), A), b = in_out(t, FULL, B);
    TIMED(t, potrf_flops(t->n) + gemm_flops(t->n, t->n, t->nrhs),
          (t->on_gpu ? magma_xposv_gpu : magma_xposv)(t->type, t->uplo, t->n, t->nrhs, a.data, a.ld, b.data, b.ld,
                                                      &t->info));
    CHECK(t, t->n, product_mismatch(whole(A), triangle(LOWER, NON_UNIT, as_lower(t, a.result))));
    CHECK(t, t->n, residual(whole(A), b.result, B));
    IN_LAPACK(t, posv, lapacke_const(t->uplo), A.n, B.n, A.data, A.ld, B.data, B.ld);
}

static void test_potri(trial *t)
{
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n), L = factor_of(t, A);
    const argument a = in_out(t, part_of(t->uplo), L);
    TIMED(t, 2 * potrf_flops(t->n),
          (t->on_gpu ? magma_xpotri_gpu : magma_xpotri)(t->type, t->uplo, t->n, a.data, a.ld, &t->info));
    CHECK(t, t->n, inverse_residual(symmetric(HERMITIAN, part_of(t->uplo), a.result), whole(A)));
    IN_LAPACK(t, potri, lapacke_const(t->uplo), L.n, L.data, L.ld);
}

static void call_trtri(trial *t, argument a)
{
    expert_arguments e = expert_query(t);
#define TRTRI t->type, t->uplo, t->diag, t->n, MATRIX(a), &t->info
    if (t->version == PLAIN)
        (t->on_gpu ? magma_xtrtri_gpu : magma_xtrtri)(TRTRI);
    else
        for (int round = 0; round < 2; round++)
            magma_xtrtri_expert_gpu_work(TRTRI, NO_WORK_ARRAYS(e), e.queues);
}

static void test_trtri(trial *t)
{
    const mat T = test_matrix(t, TRIANGULAR, t->n, t->n);
    const mat_part uplo = part_of(t->uplo);
    const mat_diag diag = diag_of(t->diag);
    const argument a = in_out(t, triangle_part(uplo, diag), T);
    TIMED(t, potrf_flops(t->n), call_trtri(t, a));
    CHECK(t, t->n, inverse_residual(triangle(uplo, diag, a.result), triangle(uplo, diag, T)));
    IN_LAPACK(t, trtri, lapacke_const(t->uplo), lapacke_const(t->diag), T.n, T.data, T.ld);
}

static void test_lauum(trial *t)
{
    const mat L = factor_of(t, test_matrix(t, POSITIVE_DEFINITE, t->n, t->n));
    const argument a = in_out(t, part_of(t->uplo), L);
    TIMED(t, potrf_flops(t->n),
          (t->on_gpu ? magma_xlauum_gpu : magma_xlauum)(t->type, t->uplo, t->n, a.data, a.ld, &t->info));
    CHECK(t, t->n,
          product_mismatch(symmetric(HERMITIAN, part_of(t->uplo), a.result),
                           triangle(UPPER, NON_UNIT, adjoint(as_lower(t, L)))));
    IN_LAPACK(t, lauum, lapacke_const(t->uplo), L.n, L.data, L.ld);
}

enum { SHARED = HAS_UPLO | HAS_FILE, INVERT = SHARED | FINDS_ZERO, FACTOR = INVERT | GIVES_CHOLESKY };

const routine cholesky_routines[] = {
    {BOTH("potrf"), test_potrf, FACTOR},
    {BOTH("potrf_gpu"), test_potrf, FACTOR | ON_GPU, .versions = EXPERT_NATIVE},
    {BOTH("potrf_native"), test_potrf, FACTOR | ON_GPU, .fixed_version = NATIVE},
    {BOTH("potrf_expert"), test_potrf_expert, FACTOR},
    {BOTH("potf2_gpu"), test_potrf, FACTOR | ON_GPU, .fixed_version = UNBLOCKED},
    {BOTH("potrf_m"), test_potrf, FACTOR | WITH_NGPU, .fixed_version = SEVERAL},
    {BOTH("potrf_mgpu"), test_potrf, FACTOR | WITH_NGPU | IS_CYCLIC, .fixed_version = BLOCK_CYCLIC},
    {BOTH("potrf_async"), test_potrf, FACTOR | ON_GPU, .fixed_version = ASYNC},
    {BOTH("potrs_async"), test_potrs, SHARED | HAS_NRHS | ON_GPU, .fixed_version = ASYNC},
    {BOTH("potrs_gpu"), test_potrs, SHARED | HAS_NRHS | ON_GPU, .versions = 2},
    {BOTH("posv"), test_posv, FACTOR | HAS_NRHS},
    {BOTH("posv_gpu"), test_posv, FACTOR | HAS_NRHS | ON_GPU},
    {BOTH("potri"), test_potri, INVERT},
    {BOTH("potri_gpu"), test_potri, INVERT | ON_GPU},
    {BOTH("trtri"), test_trtri, INVERT | HAS_DIAG},
    {BOTH("trtri_gpu"), test_trtri, INVERT | HAS_DIAG | ON_GPU, .versions = 2},
    {BOTH("lauum"), test_lauum, SHARED},
    {BOTH("lauum_gpu"), test_lauum, SHARED | ON_GPU},
    {BOTH("potrf_batched"), test_potrf, FACTOR | ON_GPU, .call_batched = call_potrf_batched},
    {BOTH("potrf_vbatched"), test_potrf, FACTOR | ON_GPU | VARIES, .versions = 2, .fixed_version = PLAIN,
     .call_batched = call_potrf_vbatched},
    {BOTH("potrs_batched"), test_potrs, SHARED | HAS_NRHS | ON_GPU, .call_batched = call_potrs_batched},
    {BOTH("posv_batched"), test_posv, FACTOR | HAS_NRHS | ON_GPU, .call_batched = call_posv_batched},
    {0},
};
