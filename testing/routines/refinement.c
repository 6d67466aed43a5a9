/* The mixed-precision solvers. */
#include "testing/tester/routine.h"

enum { PLAIN = 1, GMRES, HALF };

typedef struct {
    argument a, b, x;
} system_arguments;

static system_arguments place_system(trial *t, mat_part part, mat A, mat B)
{
    const argument a = in_out(t, part, A), b = input(t, FULL, B), x = output(t, FULL, t->type, A.n, B.n);
    t->result = x.result;
    return (system_arguments){a, b, x};
}

#define OUTCOME &t->iterations, &t->info

static argument single_work(trial *t) { return device_work(t, ceil_div(t->n * t->n, 2)); }

static void expect_matrix_kept(trial *t)
{
    expect(t, t->iterations < 0 || t->info < 0 || is_unchanged(&t->placements[0]), "A changed with no fallback");
}

static void test_gesv(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->n, t->n), B = random_matrix(t->type, t->n, t->nrhs);
    const system_arguments s = place_system(t, FULL, A, B);
    const argument device_pivots = output(t, FULL, TYPE_PIVOT, t->n, 1), work = single_work(t);
    t->companion = zeros(TYPE_PIVOT, t->n, 1);
#define GESV                                                                                                           \
    t->trans, t->n, t->nrhs, MATRIX(s.a), t->companion.data, device_pivots.data, MATRIX(s.b), MATRIX(s.x), NULL,       \
        work.data, OUTCOME
    TIMED(t, getrf_flops(t->n, t->n) + gemm_flops(t->n, t->n, t->nrhs),
          t->version == PLAIN ? magma_xygesv_gpu(t->type, GESV)
                              : (t->version == GMRES ? magma_dsgesv_iteref_gpu : magma_dhgesv_iteref_gpu)(GESV));
    expect_matrix_kept(t);
    CHECK(t, refinement_terms(t->n), residual(whole(op(t->trans, A)), s.x.result, B));
}

static void test_posv(trial *t)
{
    const mat A = test_matrix(t, POSITIVE_DEFINITE, t->n, t->n), B = random_matrix(t->type, t->n, t->nrhs);
    const system_arguments s = place_system(t, part_of(t->uplo), A, B);
    const argument work = single_work(t);
#define POSV t->uplo, t->n, t->nrhs, MATRIX(s.a), MATRIX(s.b), MATRIX(s.x)
    TIMED(t, potrf_flops(t->n) + gemm_flops(t->n, t->n, t->nrhs),
          t->version == PLAIN ? magma_xyposv_gpu(t->type, POSV, NULL, work.data, OUTCOME)
                              : (t->form == 1 ? magma_dshposv_gpu : magma_dshposv_native)(POSV, OUTCOME));
    expect_matrix_kept(t);
    CHECK(t, refinement_terms(t->n), residual(whole(A), s.x.result, B));
}

static void test_hesv(trial *t)
{
    const mat A = test_matrix(t, SELF_ADJOINT, t->n, t->n), B = random_matrix(t->type, t->n, t->nrhs);
    const system_arguments s = place_system(t, part_of(t->uplo), A, B);
    const argument work = single_work(t);
    TIMED(t, potrf_flops(t->n) + gemm_flops(t->n, t->n, t->nrhs),
          magma_xyhesv_gpu(t->type, POSV, NULL, work.data, OUTCOME));
    expect_matrix_kept(t);
    CHECK(t, refinement_terms(t->n), residual(whole(A), s.x.result, B));
}

static void test_geqrsv(trial *t)
{
    if (t->options->file.data && t->m < t->n)
        die("geqrsv needs m >= n");
    t->n = dim_min(t->n, t->m);
    const mat A = test_matrix(t, GENERAL, t->m, t->n), B = random_matrix(t->type, t->m, t->nrhs);
    const system_arguments s = place_system(t, FULL, A, B);
    TIMED(t, geqrf_flops(t->m, t->n) + unmqr_flops(t->m, t->nrhs, t->n),
          magma_xygeqrsv_gpu(t->type, t->m, t->n, t->nrhs, MATRIX(s.a), MATRIX(s.b), MATRIX(s.x), OUTCOME));
    expect_matrix_kept(t);
    if (A.m == A.n)
        CHECK(t, refinement_terms(t->n), residual(whole(A), s.x.result, B));
    else
        CHECK(t, refinement_terms(t->m) / 8, least_squares_error(A, s.x.result, B));
}

enum { SOLVE = HAS_FILE | HAS_NRHS | ON_GPU | REFINES };

const routine refinement_routines[] = {
    {"sgesv_gpu", "cgesv_gpu", test_gesv, SOLVE | HAS_TRANS},
    {"sposv_gpu", "cposv_gpu", test_posv, SOLVE | HAS_UPLO},
    {"ssysv_gpu", "chesv_gpu", test_hesv, SOLVE | HAS_UPLO},
    {"sgeqrsv_gpu", "cgeqrsv_gpu", test_geqrsv, SOLVE | HAS_M},
    {"sgesv_iteref_gpu", NULL, test_gesv, SOLVE | HAS_TRANS, .fixed_version = GMRES},
    {"hgesv_iteref_gpu", NULL, test_gesv, SOLVE | HAS_TRANS, .fixed_version = HALF},
    {"shposv_gpu", NULL, test_posv, SOLVE | HAS_UPLO, .versions = 2, .fixed_version = HALF},
    {0},
};
