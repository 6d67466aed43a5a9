#include "testing/routines/reflectors.h"

#include <lapacke.h>

static void test_hegst(trial *t)
{
    const dim n = t->n;
    const mat_part part = part_of(t->uplo);
    const mat A = test_matrix(t, SELF_ADJOINT, n, n), B = suitable_random(t->type, POSITIVE_DEFINITE, n, n);
    BY_TYPE(B.type, LAPACKE_spotrf, LAPACKE_dpotrf, LAPACKE_cpotrf, LAPACKE_zpotrf, LAPACK_COL_MAJOR,
            lapacke_const(t->uplo), n, B.data, B.ld);
    const argument a = in_out(t, part, A), b = input(t, part, B);
    TIMED(t, 3 * potrf_flops(n),
          t->ngpu     ? magma_xhegst_m(t->type, t->ngpu, t->itype, t->uplo, n, a.data, a.ld, b.data, b.ld, &t->info)
          : t->on_gpu ? magma_xhegst_gpu(t->type, t->itype, t->uplo, n, a.data, a.ld, b.data, b.ld, &t->info)
                      : magma_xhegst(t->type, t->itype, t->uplo, n, a.data, a.ld, b.data, b.ld, &t->info));
    const factor L = triangle(LOWER, NON_UNIT, part == LOWER ? B : adjoint(B)),
                 C = symmetric(HERMITIAN, part, a.result);
    const vector x = random_vector(n);
    CHECK(t, n,
          t->itype == 1 ? mismatch(times(whole(A), x), times(L, times(C, times(adjoint_of(L), x))))
                        : mismatch(times(C, x), times(adjoint_of(L), times(whole(A), times(L, x)))));
    IN_LAPACK_AS(t, sygst, hegst, t->itype, lapacke_const(t->uplo), n, A.data, A.ld, B.data, B.ld);
}

typedef struct {
    mat A, d, e, tau;
} reduction;

static reduction reduction_workspace(const trial *t, mat A)
{
    const mat_type real = real_type(t->type);
    const dim count = dim_max(A.n - 1, 0);
    return (reduction){A, zeros(real, A.n, 1), zeros(real, count, 1), zeros(t->type, count, 1)};
}

static reduction reduced_by_lapack(const trial *t, mat A)
{
    enum { NB = 64 };
    const reduction r = reduction_workspace(t, copy_for_lapack(A));
    const mat work = zeros(A.type, A.n + 1, NB + 1);
    BY_TYPE(A.type, LAPACKE_ssytrd_work, LAPACKE_dsytrd_work, LAPACKE_chetrd_work, LAPACKE_zhetrd_work,
            LAPACK_COL_MAJOR, lapacke_const(t->uplo), A.n, r.A.data, r.A.ld, r.d.data, r.e.data, r.tau.data, work.data,
            work.m * NB);
    return r;
}

static reflectors reflectors_in(const trial *t, reduction r)
{
    return (reflectors){r.A, r.tau, 1, t->uplo == MagmaUpper};
}

static vector t_times(reduction r, vector x)
{
    const vector y = zero_vector(x.n);
    for (dim i = 0; i < x.n; i++)
        y.element[i] = mat_get(r.d, i, 0) * x.element[i] + (i > 0 ? mat_get(r.e, i - 1, 0) * x.element[i - 1] : 0) +
                       (i + 1 < x.n ? mat_get(r.e, i, 0) * x.element[i + 1] : 0);
    return y;
}

static void test_hetrd(trial *t)
{
    const dim n = t->n;
    const mat_part part = part_of(t->uplo);
    const mat A = test_matrix(t, SELF_ADJOINT, n, n), on_host = zeros(t->type, n, n);
    const argument a = in_out(t, part, A);
    const reduction r = reduction_workspace(t, a.result);
#define REDUCTION t->uplo, n, MATRIX(a), r.d.data, r.e.data, r.tau.data
    TIMED(t, heevd_flops(n, 0),
          t->ngpu           ? magma_xhetrd_mgpu(t->type, t->ngpu, 1, REDUCTION, NULL, 1, &t->info)
          : !t->on_gpu      ? magma_xhetrd(t->type, REDUCTION, NULL, 1, &t->info)
          : t->version == 1 ? magma_xhetrd_gpu(t->type, REDUCTION, MATRIX(on_host), NULL, 1, &t->info)
                            : magma_xhetrd2_gpu(t->type, REDUCTION, MATRIX(on_host), NULL, 1, NULL, 0, &t->info));
    const vector x = random_vector(n);
    const reflectors H = reflectors_in(t, r);
    CHECK(t, n, mismatch(times(whole(A), q_times(false, H, x)), q_times(false, H, t_times(r, x))));
    check_unitary(t, H);
    for (dim i = 0; i < n && t->info == 0; i++) {
        const mat lower = part == LOWER ? r.A : transposed(r.A);
        expect(t,
               mat_get(lower, i, i) == mat_get(r.d, i, 0) &&
                   (i == 0 || mat_get(lower, i, i - 1) == mat_get(r.e, i - 1, 0)),
               "A does not hold d and e");
    }
    expect(t, !t->on_gpu || t->info || relative_difference(part, r.A, on_host) == 0, "wA is not a copy");
    IN_LAPACK_AS(t, sytrd, hetrd, lapacke_const(t->uplo), n, A.data, A.ld, r.d.data, r.e.data, r.tau.data);
}

static void test_ungtr(trial *t)
{
    const dim n = t->n;
    const mat A = test_matrix(t, SELF_ADJOINT, n, n);
    const reduction r = reduced_by_lapack(t, A);
    const argument a = overwritten(t, triangle_part(part_of(t->uplo), UNIT), FULL, r.A);
    TIMED(t, geqrf_flops(n, n), magma_xungtr(t->type, t->uplo, n, a.data, a.ld, r.tau.data, NULL, 1, &t->info));
    const vector x = random_vector(n), y = times(whole(a.result), x);
    CHECK(t, n, mismatch(times(whole(A), measured(y)), times(whole(a.result), t_times(r, x))));
    check_formed(t, reflectors_in(t, r), a.result);
    IN_LAPACK_AS(t, orgtr, ungtr, lapacke_const(t->uplo), n, r.A.data, r.A.ld, r.tau.data);
}

static void test_unmtr(trial *t)
{
    const bool left = t->side == MagmaLeft, adjoint = t->trans != MagmaNoTrans;
    const dim order = left ? t->m : t->n;
    const reduction r = reduced_by_lapack(t, test_matrix(t, SELF_ADJOINT, order, order));
    const mat C = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, triangle_part(part_of(t->uplo), UNIT), r.A), c = in_out(t, FULL, C);
#define PRODUCT t->side, t->uplo, t->trans, t->m, t->n, a.data, a.ld, r.tau.data, c.data, c.ld, NULL, 1, &t->info
    TIMED(t, unmqr_flops(order, left ? t->n : t->m, order),
          t->ngpu     ? magma_xunmtr_m(t->type, t->ngpu, PRODUCT)
          : t->on_gpu ? magma_xunmtr_gpu(t->type, PRODUCT)
                      : magma_xunmtr(t->type, PRODUCT));
    check_product(t, adjoint, reflectors_in(t, r), C, c.result);
}

enum { REDUCE = HAS_UPLO | HAS_FILE, APPLY = HAS_UPLO | HAS_M | HAS_SIDE | HAS_ADJOINT };

const routine reduction_routines[] = {
    {"sygst", "hegst", test_hegst, REDUCE | HAS_ITYPE},
    {"sygst_gpu", "hegst_gpu", test_hegst, REDUCE | HAS_ITYPE | ON_GPU},
    {"sygst_m", "hegst_m", test_hegst, REDUCE | HAS_ITYPE | WITH_NGPU},
    {"sytrd", "hetrd", test_hetrd, REDUCE},
    {"sytrd_gpu", "hetrd_gpu", test_hetrd, REDUCE | ON_GPU, .versions = 2},
    {"sytrd_mgpu", "hetrd_mgpu", test_hetrd, REDUCE | WITH_NGPU},
    {"orgtr", "ungtr", test_ungtr, REDUCE},
    {"ormtr", "unmtr", test_unmtr, APPLY},
    {"ormtr_gpu", "unmtr_gpu", test_unmtr, APPLY | ON_GPU},
    {"ormtr_m", "unmtr_m", test_unmtr, APPLY | WITH_NGPU},
    {0},
};
