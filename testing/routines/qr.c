#include "testing/routines/batched.h"
#include "testing/routines/reflectors.h"

#include <lapacke.h>

/* Versions of geqrf_gpu. The first four are MAGMA's. */
enum { INVERTED_BLOCKS = 1, NO_BLOCKS, PLAIN_BLOCKS, WORK_HYBRID, WORK_NATIVE, ASYNC, SEVERAL, UNBLOCKED };

static void test_geqrf(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), tau = zeros(t->type, dim_min(t->m, t->n), 1);
    const argument a = in_out(t, FULL, A);
    t->companion = tau;
    QUERIED(t, work, magma_xgeqrf(t->type, t->m, t->n, NULL, a.ld, NULL, work.data, work.m, &t->info));
    TIMED(t, geqrf_flops(t->m, t->n),
          t->ngpu ? magma_xgeqrf_m(t->type, t->ngpu, t->m, t->n, a.data, a.ld, tau.data, work.data, work.m, &t->info)
                  : (t->version == SEVERAL ? magma_xgeqrf_ooc : magma_xgeqrf)(t->type, t->m, t->n, a.data, a.ld,
                                                                              tau.data, work.data, work.m, &t->info));
    check_factors(t, A, (reflectors){a.result, tau});
    IN_LAPACK(t, geqrf, A.m, A.n, A.data, A.ld, tau.data);
}

/* C - V T V^H C, for one vector. */
static vector block_reflected(factor V, factor T, vector x)
{
    vector y = combined(1, x, -1, times(V, times(T, times(adjoint_of(V), x))));
    y.bound = x.bound;
    return y;
}

/* Checks MAGMA's form, and returns the factors in LAPACK's. Every panel but the last must have the identity in place of
 * R's block, which the last part of dT keeps. */
static mat check_panels(trial *t, mat stored_QR, mat tau, dim nb, mat dT)
{
    const dim order = tau.m;
    const mat QR = copy_of(stored_QR), blocks = mat_view(dT.data, nb, 3 * order, nb, t->type, HOST);
    for (dim j = 0; j < order; j += nb) {
        const span k = span_block(j, nb, order), used = {0, span_len(k)};
        const reflectors panel = {at(QR, span_of(j, QR.m), k), rows_of(tau, k)};
        FOR_EACH_ELEMENT (row, column, UPPER, top_left(panel.QR, nb > 1 && k.hi < order ? nb : 0, used.hi)) {
            expect(t, mat_get(panel.QR, row, column) == (row == column), "a panel lacks its identity");
            mat_set(panel.QR, row, column, mat_get(blocks, row, 2 * order + j + column));
        }
        const factor R = triangle(UPPER, NON_UNIT, at(QR, k, k));
        const factor block = whole(at(blocks, used, span_less(k, -order)));
        const vector x = random_vector(panel.QR.m), y = random_vector(panel.QR.n);
        CHECK(t, x.n,
              mismatch(q_times(false, panel, x),
                       block_reflected(triangle(LOWER, UNIT, panel.QR), whole(at(blocks, used, k)), x)));
        if (t->version == PLAIN_BLOCKS)
            CHECK(t, 1, mismatch(times(R, y), times(block, y)));
        else if (!t->options->matrix && !t->options->file.data) /* others may be singular */
            CHECK(t, y.n, inverse_residual(block, R));
    }
    return QR;
}

static dim panels_length(dim m, dim n, dim nb) { return (2 * dim_min(m, n) + round_up(n, 32)) * nb; }

static void call_geqrf_gpu(trial *t, argument a, void *tau, void *dT, dim nb)
{
    expert_arguments e = expert_query(t);
    switch (t->version) {
    case INVERTED_BLOCKS: magma_xgeqrf_gpu(t->type, t->m, t->n, a.data, a.ld, tau, dT, &t->info); break;
    case NO_BLOCKS: magma_xgeqrf2_gpu(t->type, t->m, t->n, a.data, a.ld, tau, &t->info); break;
    case PLAIN_BLOCKS: magma_xgeqrf3_gpu(t->type, t->m, t->n, a.data, a.ld, tau, dT, &t->info); break;
    default:
        for (int is_query = 1; is_query >= 0; is_query--)
            magma_xgeqrf_expert_gpu_work(t->type, t->m, t->n, is_query ? NULL : a.data, a.ld, tau, dT, &t->info,
                                         t->version == WORK_HYBRID ? MagmaHybrid : MagmaNative, nb, NULL, &e.host_bytes,
                                         NULL, &e.device_bytes, e.queues);
    }
}

static void test_geqrf_gpu(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), tau = zeros(t->type, dim_min(t->m, t->n), 1);
    const dim nb = t->version == WORK_NATIVE ? 24 : magma_get_xgeqrf_nb(t->type, t->m, t->n);
    const argument a = in_out(t, FULL, A),
                   dT = device_work(t, t->version == NO_BLOCKS ? 0 : panels_length(t->m, t->n, nb));
    TIMED(t, geqrf_flops(t->m, t->n), call_geqrf_gpu(t, a, tau.data, dT.data, nb));
    const bool has_panels = t->version != NO_BLOCKS && t->options->check && t->info == 0;
    check_factors(t, A, (reflectors){has_panels ? check_panels(t, a.result, tau, nb, dT.result) : a.result, tau});
    IN_LAPACK(t, geqrf, A.m, A.n, A.data, A.ld, tau.data);
}

static void test_geqrf_mgpu(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), tau = zeros(t->type, dim_min(t->m, t->n), 1);
    const argument a = in_out(t, FULL, A);
    cyclic_matrix *d = distribute_argument(t, false, magma_get_xgeqrf_nb(t->type, t->m, t->n), a);
    TIMED(t, geqrf_flops(t->m, t->n),
          magma_xgeqrf2_mgpu(t->type, t->ngpu, t->m, t->n, d->part, d->ld, tau.data, &t->info));
    check_factors(t, A, (reflectors){a.result, tau});
    IN_LAPACK(t, geqrf, A.m, A.n, A.data, A.ld, tau.data);
}

static void test_geqrf_async(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n);
    const argument a = in_out(t, FULL, A), tau = output(t, FULL, t->type, dim_min(t->m, t->n), 1),
                   info = device_info_argument(t);
    TIMED(t, geqrf_flops(t->m, t->n),
          t->info = t->version == UNBLOCKED
                        ? magma_xgeqr2_gpu(t->type, t->m, t->n, MATRIX(a), tau.data, NULL, t->queue, &t->info)
                        : gabbro_xgeqrf_async(t->type, t->m, t->n, a.data, a.ld, tau.data, info.data, t->queue));
    if (t->version != UNBLOCKED)
        take_device_info(t, info);
    check_factors(t, A, (reflectors){a.result, tau.result});
    IN_LAPACK(t, geqrf, A.m, A.n, A.data, A.ld, tau.result.data);
}

/* The vector is a row, so that its increment is a leading dimension. */
static void test_larfg(trial *t)
{
    const mat X = random_matrix(t->type, 1, t->n);
    const argument x = in_out(t, FULL, X), tau = output(t, FULL, t->type, t->n > 0, 1);
    void *after_first = t->n > 1 ? (char *)x.data + x.ld * type_size(t->type) : NULL;
    TIMED(t, geqrf_flops(t->n, 1), magmablas_xlarfg(t->type, t->n, x.data, after_first, x.ld, tau.data, t->queue));
    check_factors(t, transposed(X), (reflectors){transposed(x.result), tau.result});
}

static void test_ungqr(trial *t)
{
    t->n = dim_min(t->n, t->m);
    t->k = dim_min(t->k, t->n);
    reflectors H = reflectors_of(test_matrix(t, GENERAL, t->m, t->n));
    H.tau.m = t->k;
    const argument a = in_out(t, FULL, H.QR);
    TIMED(t, unmqr_flops(t->m, t->n, t->k) - gemm_flops(t->m, t->k, t->k) + 4 * potrf_flops(t->k),
          t->version == 2 ? magma_xungqr2(t->type, t->m, t->n, t->k, a.data, a.ld, H.tau.data, &t->info)
                          : (t->on_gpu               ? magma_xungqr_gpu
                             : t->version == SEVERAL ? magma_xungqr_m
                                                     : magma_xungqr)(t->type, t->m, t->n, t->k, a.data, a.ld,
                                                                     H.tau.data, NULL, 0, &t->info));
    check_formed(t, H, a.result);
    IN_LAPACK_AS(t, orgqr, ungqr, t->m, t->n, t->k, H.QR.data, H.QR.ld, H.tau.data);
}

static dim call_unmqr(trial *t, argument a, void *tau, argument c, mat work)
{
    if (t->ngpu)
        return magma_xunmqr_m(t->type, t->ngpu, t->side, t->trans, t->m, t->n, t->k, a.data, a.ld, tau, c.data, c.ld,
                              work.data, work.m, &t->info);
    if (!t->on_gpu)
        return magma_xunmqr(t->type, t->side, t->trans, t->m, t->n, t->k, a.data, a.ld, tau, c.data, c.ld, work.data,
                            work.m, &t->info);
    if (t->version == 1 || work.m == -1)
        return magma_xunmqr_gpu(t->type, t->side, t->trans, t->m, t->n, t->k, a.data, a.ld, tau, c.data, c.ld,
                                work.data, work.m, NULL, 0, &t->info);
    return magma_xunmqr2_gpu(t->type, t->side, t->trans, t->m, t->n, t->k, a.data, a.ld, tau, c.data, c.ld, NULL, 1,
                             &t->info);
}

static void test_unmqr(trial *t)
{
    const bool left = t->side == MagmaLeft, adjoint = t->trans != MagmaNoTrans;
    const dim order = left ? t->m : t->n;
    t->k = dim_min(t->k, order);
    const reflectors H = reflectors_of(test_matrix(t, GENERAL, order, t->k));
    const mat C = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, STRICTLY_LOWER, H.QR), c = in_out(t, FULL, C);
    if (is_batched(t))
        input(t, FULL, H.tau);
    QUERIED(t, work, call_unmqr(t, a, NULL, c, work));
    TIMED(t, unmqr_flops(order, left ? t->n : t->m, t->k), call_unmqr(t, a, H.tau.data, c, work));
    check_product(t, adjoint, H, C, c.result);
    IN_LAPACK_AS(t, ormqr, unmqr, lapacke_const(t->side),
                 !adjoint              ? 'N'
                 : is_complex(t->type) ? 'C'
                                       : 'T',
                 t->m, t->n, t->k, H.QR.data, H.QR.ld, H.tau.data, C.data, C.ld);
}

/* A least-norm solution is A^H inv(A A^H) B, where A A^H = R^H R. */
static double least_norm_error(mat A, mat R, mat X, mat B)
{
    const vector unit = random_vector(B.n), x = combined(frobenius_norm(A), unit, 0, unit); /* or w may underflow */
    const vector w = solved(UPPER, R, solved(LOWER, adjoint(R), times(whole(B), x)));
    vector expected = times(whole(adjoint(A)), w);
    const vector found = times(whole(X), x);
    expected.bound = max_or_nan(expected.bound, found.bound); /* where B x cancels, the roundoff in X does not */
    return max_or_nan(residual(whole(A), X, B), mismatch(expected, found));
}

/* Overwrites H with the factors of A from geqrf_gpu or geqrf3_gpu, and returns their dT. */
static mat factor_in_magma_form(const trial *t, mat A, reflectors H)
{
    const dim size = type_size(A.type);
    const mat dT = zeros(A.type, panels_length(A.m, A.n, magma_get_xgeqrf_nb(A.type, A.m, A.n)), 1);
    void *matrix = NULL, *panels = NULL;
    magma_int_t info = 0;
    if (is_empty(A))
        return dT;
    if (magma_malloc(&matrix, A.m * A.n * size) || magma_malloc(&panels, dT.m * size))
        die("the factors do not fit on the device");
    magma_setmatrix(A.m, A.n, size, MATRIX(A), matrix, A.m, t->queue);
    (t->version == PLAIN_BLOCKS ? magma_xgeqrf3_gpu : magma_xgeqrf_gpu)(A.type, A.m, A.n, matrix, A.m, H.tau.data,
                                                                        panels, &info);
    magma_getmatrix(A.m, A.n, size, matrix, A.m, MATRIX(H.QR), t->queue);
    magma_getvector(dT.m, size, panels, 1, dT.data, 1, t->queue);
    magma_free(matrix);
    magma_free(panels);
    if (info != 0)
        die("the factorization gave info %lld", (long long)info);
    return dT;
}

static magma_int_t call_geqrs(trial *t, argument a, const void *tau, void *dT, argument b, mat work)
{
#define GEQRS t->type, t->m, t->n, t->nrhs, MATRIX(a), tau, dT, MATRIX(b), work.data, work.m, &t->info
    return t->version == PLAIN_BLOCKS ? magma_xgeqrs3_gpu(GEQRS) : magma_xgeqrs_gpu(GEQRS);
}

static void test_geqrs(trial *t)
{
    if (t->options->file.data && t->m < t->n)
        die("geqrs needs m >= n");
    t->n = dim_min(t->n, t->m);
    const mat A = test_matrix(t, GENERAL, t->m, t->n), B = random_matrix(t->type, t->m, t->nrhs);
    const reflectors H = reflectors_of(A);
    const mat panels = t->version == ASYNC ? zeros(t->type, 0, 1) : factor_in_magma_form(t, A, H);
    const argument a = input(t, FULL, H.QR), b = in_out(t, FULL, B), tau = input(t, FULL, H.tau),
                   info = device_info_argument(t), dT = input(t, FULL, panels);
    QUERIED(t, work, call_geqrs(t, (argument){NULL, a.ld}, NULL, NULL, (argument){NULL, b.ld}, work));
    TIMED(t, unmqr_flops(t->m, t->nrhs, t->n) + gemm_flops(t->n, t->n, t->nrhs) / 2,
          t->info = t->version == ASYNC ? gabbro_xgeqrs_async(t->type, t->m, t->n, t->nrhs, a.data, a.ld, tau.data,
                                                              b.data, b.ld, info.data, t->queue)
                                        : call_geqrs(t, a, H.tau.data, dT.data, b, work));
    if (t->version == ASYNC)
        take_device_info(t, info);
    CHECK(t, product_terms(t->m), least_squares_error(A, top_left(b.result, t->n, t->nrhs), B));
}

/* How far R^H R is from A^H A, for a tall A. */
static double gram_error(mat A, mat R)
{
    const vector unit = random_vector(A.n), x = combined(1 / frobenius_norm(A), unit, 0, unit); /* or it may overflow */
    const factor triangular = triangle(UPPER, NON_UNIT, R);
    return mismatch(times(whole(adjoint(A)), times(whole(A), x)), times(adjoint_of(triangular), times(triangular, x)));
}

static void test_gels(trial *t)
{
    if (is_batched(t) && t->options->file.data && t->m < t->n)
        die("gels_batched needs m >= n");
    t->n = is_batched(t) ? dim_min(t->n, t->m) : t->n;
    const dim longer = dim_max(t->m, t->n), shorter = dim_min(t->m, t->n);
    const mat stored_A = test_matrix(t, GENERAL, t->m, t->n), A = op(t->trans, stored_A);
    const mat workspace = random_matrix(t->type, longer, t->nrhs), B = top_left(workspace, A.m, t->nrhs);
    const argument a = in_out(t, FULL, stored_A), b = in_out(t, FULL, workspace);
    __typeof__(magma_xgels) *gels = !t->on_gpu ? magma_xgels : t->version == 3 ? magma_xgels3_gpu : magma_xgels_gpu;
    QUERIED(t, work, gels(t->type, t->trans, t->m, t->n, t->nrhs, NULL, a.ld, NULL, b.ld, work.data, work.m, &t->info));
    TIMED(t,
          geqrf_flops(longer, shorter) + unmqr_flops(longer, t->nrhs, shorter) +
              gemm_flops(shorter, shorter, t->nrhs) / 2,
          gels(t->type, t->trans, t->m, t->n, t->nrhs, a.data, a.ld, b.data, b.ld, work.data, work.m, &t->info));
    const mat X = top_left(b.result, A.n, t->nrhs),
              R = top_left(t->m >= t->n ? a.result : adjoint(a.result), shorter, shorter);
    if (shorter > 0 && t->nrhs > 0)
        CHECK(t, longer, gram_error(t->m >= t->n ? stored_A : adjoint(stored_A), R));
    CHECK(t, A.m > A.n ? product_terms(longer) : longer,
          A.m == A.n  ? residual(whole(A), X, B)
          : A.m > A.n ? least_squares_error(A, X, B)
                      : least_norm_error(A, R, X, B));
    IN_LAPACK(t, gels,
              t->trans == MagmaNoTrans ? 'N'
              : is_complex(t->type)    ? 'C'
                                       : 'T',
              t->m, t->n, t->nrhs, stored_A.data, stored_A.ld, workspace.data, workspace.ld);
}

/* Sets the ones and zeros that larfb implies, in reflectors that are columns. If `are_hidden`, they become NaN. */
static mat with_unit_triangle(const trial *t, bool are_hidden, mat V)
{
    const dim first_row = t->direct == MagmaForward ? 0 : V.m - V.n;
    FOR_EACH_ELEMENT (i, j, FULL, V)
        if (in_part(t->direct == MagmaForward ? UPPER : LOWER, i - first_row, j))
            mat_set(V, i, j, are_hidden ? NAN : (double)(i - first_row == j));
    return V;
}

/* The formula holds for any triangular T. */
static void test_larfb(trial *t)
{
    const bool left = t->side == MagmaLeft;
    const dim order = left ? t->m : t->n, other = left ? t->n : t->m;
    const magma_trans_t as_columns = t->storev == MagmaColumnwise ? MagmaNoTrans : MagmaConjTrans;
    const mat_part uplo = t->direct == MagmaForward ? UPPER : LOWER;
    const mat V = random_operand(t, as_columns, order, t->k), T = random_matrix(t->type, t->k, t->k),
              C = random_matrix(t->type, t->m, t->n);
    with_unit_triangle(t, true, op(as_columns, V));
    const argument v = input(t, FULL, V), tt = input(t, uplo, T), c = in_out(t, FULL, C),
                   w = device_work(t, other * t->k), vt = device_work(t, order * t->k);
    TIMED(t, 2 * gemm_flops(t->m, t->n, t->k),
          t->info =
              t->version == 1
                  ? magma_xlarfb_gpu(t->type, t->side, t->trans, t->direct, t->storev, t->m, t->n, t->k, v.data, v.ld,
                                     tt.data, tt.ld, c.data, c.ld, w.data, other, t->queue)
                  : magma_xlarfb_gpu_gemm(t->type, t->side, t->trans, t->direct, t->storev, t->m, t->n, t->k, v.data,
                                          v.ld, tt.data, tt.ld, c.data, c.ld, w.data, other, vt.data, order, t->queue));
    const factor columns = whole(with_unit_triangle(t, false, copy_of(op(as_columns, V)))),
                 middle = triangle(part_flipped_like(uplo, op(t->trans, T)), NON_UNIT, op(t->trans, T));
    const vector x = random_vector(t->n), y = left ? times(whole(C), x) : x;
    const vector Hy = combined(1, y, -1, times(columns, times(middle, times(adjoint_of(columns), y))));
    CHECK(t, product_terms(order + t->k), mismatch(left ? Hy : times(whole(C), Hy), times(whole(c.result), x)));
}

enum {
    FACTOR = HAS_M | HAS_FILE | GIVES_QR,
    FORM = HAS_M | HAS_K,
    APPLY = FORM | HAS_SIDE | HAS_ADJOINT,
    SOLVE = HAS_M | HAS_FILE | HAS_NRHS | FINDS_ZERO
};

const routine qr_routines[] = {
    {BOTH("geqrf"), test_geqrf, FACTOR},
    {BOTH("geqrf_gpu"), test_geqrf_gpu, FACTOR | ON_GPU, .versions = WORK_NATIVE},
    {BOTH("geqrf_m"), test_geqrf, FACTOR | WITH_NGPU},
    {BOTH("geqrf_ooc"), test_geqrf, FACTOR, .fixed_version = SEVERAL},
    {BOTH("geqrf2_mgpu"), test_geqrf_mgpu, FACTOR | WITH_NGPU | IS_CYCLIC},
    {"orgqr_m", "ungqr_m", test_ungqr, FORM, .fixed_version = SEVERAL},
    {"ormqr_m", "unmqr_m", test_unmqr, APPLY | WITH_NGPU},
    {BOTH("geqrf_async"), test_geqrf_async, FACTOR | ON_GPU},
    {BOTH("geqr2_gpu"), test_geqrf_async, FACTOR | ON_GPU, .fixed_version = UNBLOCKED},
    {BOTH("larfg"), test_larfg, ON_GPU},
    {BOTH("geqrf2_gpu"), test_geqrf_gpu, FACTOR | ON_GPU, .fixed_version = NO_BLOCKS},
    {BOTH("geqrf3_gpu"), test_geqrf_gpu, FACTOR | ON_GPU, .fixed_version = PLAIN_BLOCKS},
    {"orgqr", "ungqr", test_ungqr, FORM, .versions = 2},
    {"orgqr2", "ungqr2", test_ungqr, FORM, .fixed_version = 2},
    {"orgqr_gpu", "ungqr_gpu", test_ungqr, FORM | ON_GPU},
    {"ormqr", "unmqr", test_unmqr, APPLY},
    {"ormqr_gpu", "unmqr_gpu", test_unmqr, APPLY | ON_GPU, .versions = 2},
    {"ormqr2_gpu", "unmqr2_gpu", test_unmqr, APPLY | ON_GPU, .fixed_version = 2},
    {BOTH("geqrs_gpu"), test_geqrs, SOLVE | ON_GPU},
    {BOTH("geqrs3_gpu"), test_geqrs, SOLVE | ON_GPU, .fixed_version = PLAIN_BLOCKS},
    {BOTH("geqrs_async"), test_geqrs, SOLVE | ON_GPU, .fixed_version = ASYNC},
    {BOTH("gels"), test_gels, SOLVE | GIVES_QR | HAS_ADJOINT},
    {BOTH("gels_gpu"), test_gels, SOLVE | GIVES_QR | HAS_ADJOINT | ON_GPU},
    {BOTH("gels3_gpu"), test_gels, SOLVE | GIVES_QR | HAS_ADJOINT | ON_GPU, .fixed_version = 3},
    {BOTH("larfb_gpu"), test_larfb, APPLY | HAS_REFLECTORS | ON_GPU, .versions = 2},
    {BOTH("geqrf_batched"), test_geqrf_async, FACTOR | ON_GPU, .call_batched = call_geqrf_batched},
    {"ormqr_batched", "unmqr_batched", test_unmqr, APPLY | ON_GPU, .call_batched = call_unmqr_batched},
    {BOTH("gels_batched"), test_gels, SOLVE | ON_GPU, .call_batched = call_gels_batched},
    {0},
};
