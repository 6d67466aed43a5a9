#include "testing/routines/batched.h"

#include <lapacke.h>

/* Versions. The first five are MAGMA's. */
enum {
    PIVOTING = 1,
    NO_PIVOTING,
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

static bool pivots_rows(const trial *t) { return t->version != NO_PIVOTING; }
static mat matrix_for(trial *t) { return test_matrix(t, pivots_rows(t) ? GENERAL : NEEDS_NO_PIVOTING, t->m, t->n); }
static mat pivots_for(const trial *t) { return zeros(TYPE_PIVOT, pivots_rows(t) ? dim_min(t->m, t->n) : 0, 1); }
static lapack_int *lapack_pivots(mat A) { return zeros(TYPE_PIVOT, A.n, 1).data; }

static double terms_of(const trial *t)
{
    const dim order = dim_min(t->m, t->n);
    return pivots_rows(t) ? elimination_terms(order) : (double)order;
}

static double factors_mismatch(trial *t, mat A, mat LU, mat pivots)
{
    const dim k = dim_min(A.m, A.n);
    /* Complex pivots are chosen by |re| + |im|. */
    const double largest = (is_complex(A.type) ? M_SQRT2 : 1) * (1 + 8 * unit_roundoff(A.type));
    if (pivots_rows(t))
        FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, LU)
            expect(t, cabs(mat_get(LU, i, j)) <= largest, "a pivot was not the largest in its column");
    const vector x = random_vector(A.n), Ux = times(triangle(UPPER, NON_UNIT, top_left(LU, k, A.n)), x);
    return mismatch(swapped(pivots, times(whole(A), x)), times(triangle(LOWER, UNIT, top_left(LU, A.m, k)), Ux));
}

static mat factors_of(trial *t, mat A, mat pivots)
{
    const mat LU = copy_of(A);
    magma_int_t info;
    if (pivots_rows(t))
        magma_xgetrf(t->type, LU.m, LU.n, LU.data, LU.ld, pivots.data, &info);
    else
        magma_xgetrf_nopiv(t->type, LU.m, LU.n, LU.data, LU.ld, &info);
    expect(t, info == 0, "the matrix could not be factored");
    return LU;
}

static lapack_int *narrowed(mat pivots, mat LU)
{
    lapack_int *rows = lapack_pivots(LU);
    for (dim i = 0; i < LU.n; i++)
        rows[i] = (lapack_int)(i < pivots.m ? ((const pivot *)pivots.data)[i] : i + 1);
    return rows;
}

static void call_getrf(trial *t, argument a, magma_int_t *pivots)
{
    const magma_mode_t mode = t->version == WORK_HYBRID || t->version == EXPERT_HYBRID ? MagmaHybrid : MagmaNative;
    const dim nb = magma_get_xgetrf_native_nb(t->type, t->m, t->n);
    expert_arguments e = expert_query(t);
    switch (t->version) {
    case NO_PIVOTING:
        (t->on_gpu                                   ? magma_xgetrf_nopiv_gpu
         : t->routine->fixed_version && t->form == 2 ? magma_xgetf2_nopiv
                                                     : magma_xgetrf_nopiv)(t->type, t->m, t->n, a.data, a.ld, &t->info);
        break;
    case SEVERAL: magma_xgetrf_m(t->type, t->ngpu, t->m, t->n, a.data, a.ld, pivots, &t->info); break;
    case BLOCK_CYCLIC:
        magma_xgetrf_mgpu(t->type, t->ngpu, t->m, t->n, t->cyclic.part, t->cyclic.ld, pivots, &t->info);
        break;
    case UNBLOCKED: magma_xgetf2_gpu(t->type, t->m, t->n, a.data, a.ld, pivots, t->queue, &t->info); break;
    case NATIVE: magma_xgetrf_native(t->type, t->m, t->n, a.data, a.ld, pivots, &t->info); break;
    case WORK_HYBRID:
    case WORK_NATIVE:
        for (int is_query = 1; is_query >= 0; is_query--)
            magma_xgetrf_expert_gpu_work(t->type, t->m, t->n, is_query ? NULL : a.data, a.ld, pivots, &t->info, mode,
                                         nb, nb, NULL, &e.host_bytes, NULL, &e.device_bytes, e.events, e.queues);
        break;
    case EXPERT_HYBRID:
    case EXPERT_NATIVE: magma_xgetrf_gpu_expert(t->type, t->m, t->n, a.data, a.ld, pivots, &t->info, nb, mode); break;
    default: (t->on_gpu ? magma_xgetrf_gpu : magma_xgetrf)(t->type, t->m, t->n, a.data, a.ld, pivots, &t->info);
    }
}

static void test_getrf(trial *t)
{
    const mat A = matrix_for(t);
    const argument a = in_out(t, FULL, A);
    const mat pivots = t->companion = side_output(t, pivots_for(t));
    if (t->version == BLOCK_CYCLIC)
        distribute_argument(t, false, magma_get_xgetrf_nb(t->type, t->m, t->n), a);
    TIMED(t, getrf_flops(t->m, t->n), call_getrf(t, a, pivots.data));
    CHECK(t, terms_of(t), factors_mismatch(t, A, a.result, pivots));
    IN_LAPACK(t, getrf, A.m, A.n, A.data, A.ld, lapack_pivots(A));
}

static void test_getrf_async(trial *t)
{
    const mat A = matrix_for(t);
    const argument a = in_out(t, FULL, A), pivots = in_out(t, FULL, pivots_for(t)), info = device_info_argument(t);
    t->companion = pivots.result;
    TIMED(t, getrf_flops(t->m, t->n),
          t->info = gabbro_xgetrf_async(t->type, t->m, t->n, a.data, a.ld, pivots.data, info.data, t->queue));
    take_device_info(t, info);
    CHECK(t, terms_of(t), factors_mismatch(t, A, a.result, pivots.result));
    IN_LAPACK(t, getrf, A.m, A.n, A.data, A.ld, lapack_pivots(A));
}

static void call_getrs(trial *t, argument a, mat pivots, argument dpivots, argument b)
{
    expert_arguments e = expert_query(t);
#define FACTORS t->type, t->trans, t->n, t->nrhs, MATRIX(a)
    if (t->version == ASYNC)
        t->info = gabbro_xgetrs_async(FACTORS, dpivots.data, MATRIX(b), t->queue);
    else if (!pivots_rows(t))
        magma_xgetrs_nopiv_gpu(FACTORS, MATRIX(b), &t->info);
    else if (t->form == 1)
        magma_xgetrs_gpu(FACTORS, pivots.data, MATRIX(b), &t->info);
    else
        for (int round = 0; round < 2; round++) /* the first is a query */
            magma_xgetrs_expert_gpu_work(FACTORS, pivots.data, MATRIX(b), &t->info, MagmaNative, NO_WORK_ARRAYS(e),
                                         t->queue);
}

static void test_getrs(trial *t)
{
    const mat A = matrix_for(t), pivots = pivots_for(t), LU = factors_of(t, A, pivots),
              B = random_matrix(t->type, t->n, t->nrhs);
    const argument a = input(t, FULL, LU), b = in_out(t, FULL, B), dpivots = input(t, FULL, pivots);
    TIMED(t, gemm_flops(t->n, t->n, t->nrhs), call_getrs(t, a, pivots, dpivots, b));
    CHECK(t, terms_of(t), residual(whole(op(t->trans, A)), b.result, B));
    IN_LAPACK(t, getrs, lapacke_const(t->trans), LU.n, B.n, LU.data, LU.ld, narrowed(pivots, LU), B.data, B.ld);
}

static void test_gesv(trial *t)
{
    const mat A = matrix_for(t), B = random_matrix(t->type, t->n, t->nrhs);
    const argument a = in_out(t, FULL, A), b = in_out(t, FULL, B);
    const mat pivots = t->companion = side_output(t, pivots_for(t));
    TIMED(t, getrf_flops(t->n, t->n) + gemm_flops(t->n, t->n, t->nrhs),
          pivots_rows(t) ? (t->on_gpu ? magma_xgesv_gpu : magma_xgesv)(t->type, t->n, t->nrhs, a.data, a.ld,
                                                                       pivots.data, b.data, b.ld, &t->info)
                         : magma_xgesv_nopiv_gpu(t->type, t->n, t->nrhs, a.data, a.ld, b.data, b.ld, &t->info));
    CHECK(t, terms_of(t), factors_mismatch(t, A, a.result, pivots));
    CHECK(t, terms_of(t), residual(whole(A), b.result, B));
    IN_LAPACK(t, gesv, A.n, B.n, A.data, A.ld, lapack_pivots(A), B.data, B.ld);
}

static void test_gesv_rbt(trial *t)
{
    const mat A = matrix_for(t), B = random_matrix(t->type, t->n, t->nrhs);
    const argument a = (is_batched(t) ? in_out : input)(t, FULL, A), b = in_out(t, FULL, B);
    t->placements[0].is_work = is_batched(t); /* factors with no pivots to check them by */
    TIMED(t, getrf_flops(t->n, t->n) + gemm_flops(t->n, t->n, t->nrhs),
          magma_xgesv_rbt(t->type, MagmaTrue, t->n, t->nrhs, a.data, a.ld, b.data, b.ld, &t->info));
    CHECK(t, terms_of(t), residual(whole(A), b.result, B));
    IN_LAPACK(t, gesv, A.n, B.n, A.data, A.ld, lapack_pivots(A), B.data, B.ld);
}

static void call_getri(trial *t, argument a, mat pivots, argument work)
{
    expert_arguments e = expert_query(t);
    if (t->form == 1)
        magma_xgetri_gpu(t->type, t->n, MATRIX(a), pivots.data, work.data, work.result.m, &t->info);
    else
        for (int round = 0; round < 2; round++)
            magma_xgetri_expert_gpu_work(t->type, t->n, MATRIX(a), pivots.data, &t->info, MagmaNative,
                                         NO_WORK_ARRAYS(e), e.queues);
}

static void test_getri(trial *t)
{
    const mat A = matrix_for(t), pivots = pivots_for(t), LU = factors_of(t, A, pivots);
    const dim lwork = t->n * magma_get_xgetri_nb(t->type, t->n);
    const argument a = in_out(t, FULL, LU), work = device_work(t, lwork);
    TIMED(t, 2 * getrf_flops(t->n, t->n), call_getri(t, a, pivots, work));
    CHECK(t, terms_of(t), inverse_residual(whole(a.result), whole(A)));
    IN_LAPACK(t, getri, LU.n, LU.data, LU.ld, narrowed(pivots, LU));
}

/* Only a batched routine does this. */
static void test_getri_out_of_place(trial *t)
{
    const mat A = matrix_for(t), pivots = pivots_for(t), LU = factors_of(t, A, pivots);
    input(t, FULL, LU);
    input(t, FULL, pivots);
    const argument x = output(t, FULL, t->type, t->n, t->n);
    TIMED(t, 2 * getrf_flops(t->n, t->n), (void)0);
    CHECK(t, terms_of(t), inverse_residual(whole(x.result), whole(A)));
}

enum { FACTOR = HAS_FILE | HAS_M | GIVES_LU | FINDS_ZERO, SOLVE = HAS_FILE | HAS_NRHS | GIVES_LU | FINDS_ZERO };

const routine lu_routines[] = {
    {BOTH("getrf"), test_getrf, FACTOR, .versions = 2},
    {BOTH("getrf_gpu"), test_getrf, FACTOR | ON_GPU, .versions = EXPERT_NATIVE},
    {BOTH("getrf_native"), test_getrf, FACTOR | ON_GPU, .fixed_version = NATIVE},
    {BOTH("getf2_gpu"), test_getrf, FACTOR | ON_GPU, .fixed_version = UNBLOCKED},
    {BOTH("getrf_m"), test_getrf, FACTOR | WITH_NGPU, .fixed_version = SEVERAL},
    {BOTH("getrf_mgpu"), test_getrf, FACTOR | WITH_NGPU | IS_CYCLIC, .fixed_version = BLOCK_CYCLIC},
    {BOTH("getrf_async"), test_getrf_async, FACTOR | ON_GPU},
    {BOTH("getrf_nopiv"), test_getrf, FACTOR, .versions = 2, .fixed_version = NO_PIVOTING},
    {BOTH("getrf_nopiv_gpu"), test_getrf, FACTOR | ON_GPU, .fixed_version = NO_PIVOTING},
    {BOTH("getrs_gpu"), test_getrs, HAS_FILE | HAS_NRHS | HAS_TRANS | ON_GPU, .versions = 2, .fixed_version = PIVOTING},
    {BOTH("getrs_async"), test_getrs, HAS_FILE | HAS_NRHS | HAS_TRANS | ON_GPU, .fixed_version = ASYNC},
    {BOTH("getrs_nopiv_gpu"), test_getrs, HAS_FILE | HAS_NRHS | HAS_TRANS | ON_GPU, .fixed_version = NO_PIVOTING},
    {BOTH("gesv"), test_gesv, SOLVE},
    {BOTH("gesv_gpu"), test_gesv, SOLVE | ON_GPU},
    {BOTH("gesv_nopiv_gpu"), test_gesv, SOLVE | ON_GPU, .fixed_version = NO_PIVOTING},
    {BOTH("gesv_rbt"), test_gesv_rbt, HAS_FILE | HAS_NRHS | FINDS_ZERO | IS_STEPWISE},
    {BOTH("getri_gpu"), test_getri, HAS_FILE | FINDS_ZERO | ON_GPU, .versions = 2, .fixed_version = PIVOTING},
    {BOTH("getrf_batched"), test_getrf, FACTOR | ON_GPU, .call_batched = call_getrf_batched},
    {BOTH("getrf_nopiv_batched"), test_getrf, FACTOR | ON_GPU, .fixed_version = NO_PIVOTING,
     .call_batched = call_getrf_nopiv_batched},
    {BOTH("getrf_vbatched"), test_getrf, FACTOR | ON_GPU | VARIES, .versions = 3, .fixed_version = PIVOTING,
     .call_batched = call_getrf_vbatched},
    {BOTH("getrf_nopiv_vbatched"), test_getrf, FACTOR | ON_GPU | VARIES, .versions = 4, .fixed_version = NO_PIVOTING,
     .call_batched = call_getrf_nopiv_vbatched},
    {BOTH("getrs_batched"), test_getrs, HAS_FILE | HAS_NRHS | HAS_TRANS | ON_GPU, .call_batched = call_getrs_batched},
    {BOTH("getrs_nopiv_batched"), test_getrs, HAS_FILE | HAS_NRHS | HAS_TRANS | ON_GPU | FINDS_ZERO,
     .fixed_version = NO_PIVOTING, .call_batched = call_getrs_nopiv_batched},
    {BOTH("gesv_batched"), test_gesv, SOLVE | ON_GPU, .call_batched = call_gesv_batched},
    {BOTH("gesv_nopiv_batched"), test_gesv, SOLVE | ON_GPU, .fixed_version = NO_PIVOTING,
     .call_batched = call_gesv_nopiv_batched},
    {BOTH("gesv_rbt_batched"), test_gesv_rbt, HAS_FILE | HAS_NRHS | FINDS_ZERO | ON_GPU,
     .call_batched = call_gesv_rbt_batched},
    {BOTH("getri_batched"), test_getri_out_of_place, HAS_FILE | FINDS_ZERO | ON_GPU,
     .call_batched = call_getri_batched},
    {0},
};
