#include "testing/routines/reflectors.h"

#include <lapacke.h>

enum { LQ = 1, QL, RQ };               /* the fixed versions */
enum { FREE = 1, SOME_FIXED, EXPERT }; /* the versions of geqp3 */

/* A factorization's storage, with its reflectors in columns. */
static mat in_columns(const trial *t, mat A) { return t->version == QL ? A : adjoint(A); }

static void call_factor(trial *t, argument a, void *tau, mat work)
{
    (t->version == QL ? magma_xgeqlf
     : t->on_gpu      ? magma_xgelqf_gpu
                      : magma_xgelqf)(t->type, t->m, t->n, a.data, a.ld, tau, work.data, work.m, &t->info);
}

static void test_factor(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), tau = zeros(t->type, dim_min(t->m, t->n), 1);
    const argument a = in_out(t, FULL, A);
    QUERIED(t, work, call_factor(t, (argument){NULL, a.ld}, NULL, work));
    TIMED(t, geqrf_flops(t->m, t->n), call_factor(t, a, tau.data, work));
    check_factors(t, in_columns(t, A), (reflectors){in_columns(t, a.result), tau, 0, t->version == QL});
}

static void test_unglq(trial *t)
{
    t->m = dim_min(t->m, t->n);
    t->k = dim_min(t->k, t->m);
    const reflectors H = random_reflectors(t->type, t->n, t->m, t->k, 0, false);
    const argument a = in_out(t, FULL, copy_of(adjoint(H.QR)));
    QUERIED(t, work, magma_xunglq(t->type, t->m, t->n, t->k, NULL, a.ld, NULL, work.data, work.m, &t->info));
    TIMED(t, unmqr_flops(t->n, t->m, t->k) - gemm_flops(t->n, t->k, t->k) + 4 * potrf_flops(t->k),
          magma_xunglq(t->type, t->m, t->n, t->k, a.data, a.ld, H.tau.data, work.data, work.m, &t->info));
    check_formed(t, H, adjoint(a.result));
}

static void test_apply(trial *t)
{
#define PRODUCT t->type, t->side, t->trans, t->m, t->n, t->k, a.data, a.ld, H.tau.data, c.data, c.ld, NULL, 1, &t->info
    const dim order = t->side == MagmaLeft ? t->m : t->n;
    t->k = dim_min(t->k, order);
    const reflectors H = random_reflectors(t->type, order, t->k, t->k, 0, t->version != LQ);
    const mat C = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, FULL, copy_of(in_columns(t, H.QR))), c = in_out(t, FULL, C);
    TIMED(t, unmqr_flops(order, t->m + t->n - order, t->k),
          t->version == LQ   ? magma_xunmlq(PRODUCT)
          : t->version == RQ ? magma_xunmrq(PRODUCT)
          : t->on_gpu        ? magma_xunmql2_gpu(PRODUCT)
                             : magma_xunmql(PRODUCT));
    check_product(t, (t->trans != MagmaNoTrans) == (t->version == QL), H, C, c.result);
}

/* B has k rows. */
static void test_ggrqf(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), B = random_matrix(t->type, t->k, t->n);
    const argument a = in_out(t, FULL, A), b = in_out(t, FULL, B);
    const reflectors Q = {adjoint(a.result), zeros(t->type, dim_min(t->m, t->n), 1), 0, true};
    const reflectors Z = {b.result, zeros(t->type, dim_min(t->k, t->n), 1)};
    TIMED(
        t, geqrf_flops(t->m, t->n) + unmqr_flops(t->n, t->k, Q.tau.m) + geqrf_flops(t->k, t->n),
        magma_xggrqf(t->type, t->m, t->k, t->n, a.data, a.ld, Q.tau.data, b.data, b.ld, Z.tau.data, NULL, 1, &t->info));
    check_factors(t, adjoint(A), Q);
    const vector x = random_vector(t->n);
    CHECK(
        t, dim_max(t->k, t->n),
        mismatch(times(whole(B), q_times(false, Q, x)), q_times(false, Z, times(triangle(UPPER, NON_UNIT, Z.QR), x))));
}

/* The residual's gradient must vanish in the directions that B leaves free. */
static double constrained_error(mat A, mat B, vector residual)
{
    const vector gradient = q_times(true, reflectors_of(adjoint(B)), times(whole(adjoint(A)), residual));
    return mismatch(gradient, resized(resized(gradient, B.m), A.n));
}

/* There are k constraints, or half as many as unknowns if k is too large. */
static void test_gglse(trial *t)
{
    const dim m = t->m, n = t->n, p = t->k = dim_max(t->k < n ? t->k : n / 2, n - m);
    const mat A = test_matrix(t, GENERAL, m, n), B = random_matrix(t->type, p, n);
    const mat target = random_matrix(t->type, m, 1), D = random_matrix(t->type, p, 1);
    const argument a = in_out(t, FULL, A), b = in_out(t, FULL, B), c = in_out(t, FULL, target), d = in_out(t, FULL, D),
                   x = output(t, FULL, t->type, n, 1);
    TIMED(t, geqrf_flops(p, n) + unmqr_flops(n, m, p) + geqrf_flops(m, n),
          magma_xgglse(t->type, m, n, p, a.data, a.ld, b.data, b.ld, c.data, d.data, x.data, NULL, 1, &t->info));
    const vector r = combined(1, column_vector(target), -1, times(whole(A), column_vector(x.result)));
    const double reported = frobenius_norm(rows_of(c.result, span_of(n - p, m)));
    CHECK(t, n, residual(whole(B), x.result, D));
    CHECK(t, m, constrained_error(A, B, r));
    CHECK(t, m * n, m ? fabs(reported - frobenius_norm(as_column(r))) / r.bound : 0);
}

static void call_gegqr(trial *t, argument a, mat R)
{
    expert_arguments e = expert_query(t);
#define GEGQR t->type, 1 + t->m % 4, t->m, t->n, MATRIX(a)
    if (t->version == 1)
        magma_xgegqr_gpu(GEGQR, NULL, R.data, &t->info);
    else
        for (int round = 0; round < 2; round++) /* the first is a query */
            magma_xgegqr_expert_gpu_work(GEGQR, R.data, &e.host_bytes, NULL, &e.device_bytes, &t->info, t->queue);
}

static void test_gegqr(trial *t)
{
    if (t->options->file.data && t->m < t->n)
        die("gegqr needs m >= n");
    t->n = dim_min(t->n, t->m);
    const mat A = test_matrix(t, GENERAL, t->m, t->n), R = t->companion = zeros(t->type, t->n, t->n);
    const argument a = in_out(t, FULL, A);
    TIMED(t, 2 * geqrf_flops(t->m, t->n), call_gegqr(t, a, R));
    const vector x = random_vector(t->n);
    CHECK(t, t->m, mismatch(times(whole(A), x), times(whole(a.result), times(triangle(UPPER, NON_UNIT, R), x))));
    CHECK(t, t->m, loss_of_orthogonality(a.result));
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, R)
        expect(t, mat_get(R, i, j) == 0, "R is not triangular");
}

static bool is_fixed(const trial *t, dim column) { return t->version == SOME_FIXED && column % 5 == 3; }

/* A P, or NaN where jpvt is no permutation. */
static mat permuted(mat A, const pivot *jpvt)
{
    const mat source = copy_of(A), AP = zeros(A.type, A.m, A.n);
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const bool is_valid = 1 <= jpvt[j] && jpvt[j] <= A.n;
        mat_set(AP, i, j, is_valid ? mat_get(source, i, jpvt[j] - 1) : NAN);
        mat_set(source, i, is_valid ? jpvt[j] - 1 : 0, NAN);
    }
    return AP;
}

/* The norms that choose the pivots are downdated, and so have half the digits. That holds however small they become,
 * until they underflow. */
static void check_pivoting(trial *t, mat R, const pivot *jpvt)
{
    dim fixed = 0;
    for (dim j = 0; j < R.n; j++)
        if (is_fixed(t, j))
            expect(t, jpvt[fixed++] == j + 1, "a fixed column has not come first");
    const double excess = USUAL_TOLERANCE * sqrt(unit_roundoff(R.type));
    const double underflow = USUAL_TOLERANCE * unit_roundoff(R.type) * smallest_normal(R.type) * (double)R.m;
    for (dim j = fixed; j < R.n; j++) {
        double length = 0;
        for (dim i = dim_min(j, R.m - 1); i >= fixed; i--) {
            length = hypot(length, cabs(mat_get(R, i, j)));
            expect(t, length <= (1 + excess) * cabs(mat_get(R, i, i)) + underflow,
                   "a pivot was not the longest column");
        }
    }
}

static void call_geqp3(trial *t, argument a, magma_int_t *jpvt, void *tau)
{
    expert_arguments e = expert_query(t);
    if (t->version != EXPERT)
        (t->on_gpu ? magma_xgeqp3_gpu : magma_xgeqp3)(t->type, t->m, t->n, a.data, a.ld, jpvt, tau, NULL, 1, NULL,
                                                      &t->info);
    for (int is_query = 1; is_query >= 0 && t->version == EXPERT; is_query--)
        magma_xgeqp3_expert_gpu_work(t->type, t->m, t->n, is_query ? NULL : a.data, a.ld, jpvt, tau, NULL,
                                     &e.host_bytes, NULL, &e.device_bytes, &t->info, t->queue);
}

static void test_geqp3(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), order = zeros(TYPE_PIVOT, t->n, 1);
    const argument a = in_out(t, FULL, A), tau = output(t, FULL, t->type, dim_min(t->m, t->n), 1);
    pivot *jpvt = order.data;
    for (dim j = 0; j < t->n; j++)
        jpvt[j] = is_fixed(t, j);
    TIMED(t, geqrf_flops(t->m, t->n), call_geqp3(t, a, jpvt, tau.data));
    if (t->options->check && t->info == 0) {
        check_factors(t, permuted(A, jpvt), (reflectors){a.result, tau.result});
        check_pivoting(t, a.result, jpvt);
    }
    t->companion = order;
    IN_LAPACK(t, geqp3, A.m, A.n, A.data, A.ld, zeros(TYPE_PIVOT, A.n, 1).data, zeros(A.type, A.n, 1).data);
}

enum { FACTOR = HAS_M | HAS_FILE, FORM = HAS_M | HAS_K, APPLY = FORM | HAS_SIDE | HAS_ADJOINT };

const routine form_routines[] = {
    {BOTH("gelqf"), test_factor, FACTOR, .fixed_version = LQ},
    {BOTH("gelqf_gpu"), test_factor, FACTOR | ON_GPU, .fixed_version = LQ},
    {BOTH("geqlf"), test_factor, FACTOR, .fixed_version = QL},
    {"orglq", "unglq", test_unglq, FORM},
    {"ormlq", "unmlq", test_apply, APPLY, .fixed_version = LQ},
    {"ormql", "unmql", test_apply, APPLY, .fixed_version = QL},
    {"ormql2_gpu", "unmql2_gpu", test_apply, APPLY | ON_GPU, .fixed_version = QL},
    {"ormrq", "unmrq", test_apply, APPLY, .fixed_version = RQ},
    {BOTH("ggrqf"), test_ggrqf, FACTOR | HAS_K | IS_STEPWISE},
    {BOTH("gglse"), test_gglse, FACTOR | HAS_K | IS_STEPWISE},
    {BOTH("gegqr_gpu"), test_gegqr, FACTOR | ON_GPU, .versions = 2},
    {BOTH("geqp3"), test_geqp3, FACTOR | IS_STEPWISE, .versions = SOME_FIXED},
    {BOTH("geqp3_gpu"), test_geqp3, FACTOR | IS_STEPWISE | ON_GPU, .versions = EXPERT},
    {0},
};
