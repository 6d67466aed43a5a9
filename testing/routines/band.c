#include "core/band_storage.h"
#include "testing/tester/batch.h"
#include "testing/tester/routine.h"

#include <lapacke.h>

/* The versions of MAGMA's testers. A single matrix has the first two, which are the plain and the _work form. */
enum { LISTED = 1, STRIDED, LISTED_WORK, STRIDED_WORK, SLIDING_WINDOW };

/* A batch's other members follow its first. */
static const trial_options *band_options(const trial *t)
{
    return t->earlier_kind ? band_options(t->earlier_kind) : t->options;
}

static dim diagonals(const trial *t, mat_part side)
{
    const trial_options *o = band_options(t);
    if (o->has_band)
        return side == LOWER ? o->kl : o->ku;
    dim most = o->file.data ? 0 : dim_min(dim_min(t->m, t->n) / (side == LOWER ? 3 : 4), 32);
    FOR_EACH_ELEMENT (i, j, side, o->file)
        most = mat_get(o->file, i, j) != 0 ? dim_max(most, dim_max(i - j, j - i)) : most;
    return most;
}

typedef struct {
    dim kl, ku;
    mat A, storage, pivots;
} band_problem;

static scalar stored_element(const band_problem *p, mat storage, dim i, dim j)
{
    return mat_get(storage, p->kl + p->ku + i - j, j);
}

/* A random band is nearly singular unless kl = ku. So the usual matrix has a large element in each row and column, in
 * cycles that take pivots from every distance. */
static dim row_of_large_element(const band_problem *p, dim j, dim order)
{
    const span cycle = span_block(j - j % (p->kl + 1), p->kl + 1, order);
    return p->ku == 0 ? j : j == cycle.lo ? cycle.hi - 1 : j - 1;
}

static band_problem problem_for(trial *t)
{
    const dim order = dim_min(t->m, t->n);
    band_problem p = {diagonals(t, LOWER), diagonals(t, UPPER), test_matrix(t, GENERAL, t->m, t->n)};
    for (dim j = 0; j < order && !t->options->matrix && !t->options->file.data; j++) {
        const dim i = row_of_large_element(&p, j, order);
        mat_set(p.A, i, j, mat_get(p.A, i, j) + 2 * sqrt((double)(p.kl + p.ku)) + 3);
    }
    p.storage = zeros(t->type, band_storage_rows(p.kl, p.ku), t->n);
    FOR_EACH_ELEMENT (i, j, FULL, p.storage)
        mat_set(p.storage, i, j, NAN);
    FOR_EACH_ELEMENT (i, j, FULL, p.A)
        if (i - j <= p.kl && j - i <= p.ku)
            mat_set(p.storage, p.kl + p.ku + i - j, j, mat_get(p.A, i, j));
        else
            mat_set(p.A, i, j, 0);
    p.pivots = zeros(TYPE_PIVOT, order, 1);
    return p;
}

/* It makes the dense factors, in which L has the later swaps. */
static double factors_mismatch(trial *t, const band_problem *p, mat storage, mat pivots)
{
    const mat LU = zeros(t->type, t->m, t->n);
    const double largest = (is_complex(t->type) ? M_SQRT2 : 1) * (1 + 8 * unit_roundoff(t->type));
    FOR_EACH_ELEMENT (row, j, FULL, storage) {
        const dim i = row + j - p->kl - p->ku;
        if (0 <= i && i < t->m)
            mat_set(LU, i, j, stored_element(p, storage, i, j));
        else
            expect(t, isnan(creal(mat_get(storage, row, j))), "wrote outside the matrix");
    }
    for (dim k = 0; k < pivots.m; k++) {
        const dim partner = ((const pivot *)pivots.data)[k] - 1;
        if (partner < k || partner > k + p->kl || partner >= t->m)
            return NAN;
        for (dim j = 0; j < k; j++) {
            const scalar x = mat_get(LU, k, j);
            mat_set(LU, k, j, mat_get(LU, partner, j));
            mat_set(LU, partner, j, x);
        }
    }
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, LU)
        expect(t, cabs(mat_get(LU, i, j)) <= largest, "a pivot was not the largest in its column");
    const vector x = random_vector(t->n), Ux = times(triangle(UPPER, NON_UNIT, top_left(LU, pivots.m, t->n)), x);
    return mismatch(swapped(pivots, times(whole(p->A), x)),
                    times(triangle(LOWER, UNIT, top_left(LU, t->m, pivots.m)), Ux));
}

static double terms_of(const trial *t) { return elimination_terms(dim_min(t->m, t->n)); }
static lapack_int *lapack_pivots(const trial *t) { return zeros(TYPE_PIVOT, t->n, 1).data; }

#define BAND diagonals(t, LOWER), diagonals(t, UPPER)
/* Makes a query, and then the call. */
#define WITH_LWORK(call)                                                                                               \
    for (magma_int_t lwork = -1, round = 0; round < 2; round++)                                                        \
    call

static void call_native(trial *t, argument a, argument pivots, const argument *b)
{
#define FACTORS t->type, t->m, t->n, BAND, a.data, a.ld, pivots.data, &t->info
#define SYSTEM t->type, t->n, BAND, t->nrhs, a.data, a.ld, pivots.data, b->data, b->ld, &t->info
    if (t->version == 1)
        b ? magma_xgbsv_native(SYSTEM) : magma_xgbtrf_native(FACTORS);
    else
        WITH_LWORK(b ? magma_xgbsv_native_work(SYSTEM, NULL, &lwork, t->queue)
                     : magma_xgbtrf_native_work(FACTORS, NULL, &lwork, t->queue));
}

static void test_gbtrf(trial *t)
{
    const band_problem p = problem_for(t);
    const argument a = in_out(t, FULL, p.storage), pivots = in_out(t, FULL, p.pivots);
    t->companion = pivots.result;
    TIMED(t, gbtrf_flops(p.pivots.m, p.kl, p.ku), call_native(t, a, pivots, NULL));
    CHECK(t, terms_of(t), factors_mismatch(t, &p, a.result, pivots.result));
    IN_LAPACK(t, gbtrf_work, t->m, t->n, p.kl, p.ku, MATRIX(p.storage), lapack_pivots(t));
}

static void test_gbsv(trial *t)
{
    const band_problem p = problem_for(t);
    const mat B = random_matrix(t->type, t->n, t->nrhs);
    const argument a = in_out(t, FULL, p.storage), b = in_out(t, FULL, B), pivots = in_out(t, FULL, p.pivots);
    t->companion = pivots.result;
    TIMED(t, gbtrf_flops(t->n, p.kl, p.ku) + gemm_flops(t->n, p.storage.m, t->nrhs), call_native(t, a, pivots, &b));
    CHECK(t, terms_of(t), factors_mismatch(t, &p, a.result, pivots.result));
    CHECK(t, terms_of(t), residual(whole(p.A), b.result, B));
    IN_LAPACK(t, gbsv_work, t->n, p.kl, p.ku, B.n, MATRIX(p.storage), lapack_pivots(t), MATRIX(B));
}

/* Only a batched routine does this. It gets the factors of the host's LAPACK. */
static void test_gbtrs(trial *t)
{
    const band_problem p = problem_for(t);
    const mat B = random_matrix(t->type, t->n, t->nrhs);
    lapack_int *rows = lapack_pivots(t);
    expect(t,
           BY_TYPE(t->type, LAPACKE_sgbtrf_work, LAPACKE_dgbtrf_work, LAPACKE_cgbtrf_work, LAPACKE_zgbtrf_work,
                   LAPACK_COL_MAJOR, t->n, t->n, p.kl, p.ku, MATRIX(p.storage), rows) == 0,
           "the matrix could not be factored");
    for (dim i = 0; i < t->n; i++)
        ((pivot *)p.pivots.data)[i] = rows[i];
    input(t, FULL, p.storage);
    const argument b = in_out(t, FULL, B);
    t->companion = input(t, FULL, p.pivots).result;
    TIMED(t, gemm_flops(t->n, p.storage.m, t->nrhs), (void)0);
    CHECK(t, terms_of(t), residual(whole(op(t->trans, p.A)), b.result, B));
}

#define LIST(number) b->argument[number].list, b->argument[number].ld
#define FIRST(number) b->argument[number].first, b->argument[number].ld, b->argument[number].stride
#define PIVOT_LIST(number) b->argument[number].list
#define FIRST_PIVOTS(number) b->argument[number].first, b->argument[number].stride
#define PLAIN(name, ...) (t->info = name(t->type, __VA_ARGS__, b->info, b->count, t->queue))
#define WORK(name, ...) WITH_LWORK(t->info = name(t->type, __VA_ARGS__, b->info, NULL, &lwork, b->count, t->queue))

static void call_gbtrf_batched(trial *t, const batch_call *b)
{
    t->took_strides = t->version == STRIDED || t->version == STRIDED_WORK;
    switch (t->version) {
    case LISTED: PLAIN(magma_xgbtrf_batched, t->m, t->n, BAND, LIST(0), PIVOT_LIST(1)); break;
    case STRIDED: PLAIN(magma_xgbtrf_batched_strided, t->m, t->n, BAND, FIRST(0), FIRST_PIVOTS(1)); break;
    case LISTED_WORK: WORK(magma_xgbtrf_batched_work, t->m, t->n, BAND, LIST(0), PIVOT_LIST(1)); break;
    case STRIDED_WORK: WORK(magma_xgbtrf_batched_strided_work, t->m, t->n, BAND, FIRST(0), FIRST_PIVOTS(1)); break;
    default: PLAIN(magma_xgbtrf_batched_sliding_window_loopin, t->m, t->n, BAND, LIST(0), PIVOT_LIST(1));
    }
}

static void call_gbsv_batched(trial *t, const batch_call *b)
{
#define IN_LISTS t->n, BAND, t->nrhs, LIST(0), PIVOT_LIST(2), LIST(1)
#define BY_STRIDES t->n, BAND, t->nrhs, FIRST(0), FIRST_PIVOTS(2), FIRST(1)
    t->took_strides = t->version == STRIDED || t->version == STRIDED_WORK;
    switch (t->version) {
    case LISTED: PLAIN(magma_xgbsv_batched, IN_LISTS); break;
    case STRIDED: PLAIN(magma_xgbsv_batched_strided, BY_STRIDES); break;
    case LISTED_WORK: WORK(magma_xgbsv_batched_work, IN_LISTS); break;
    default: WORK(magma_xgbsv_batched_strided_work, BY_STRIDES);
    }
}

static void call_gbtrs_batched(trial *t, const batch_call *b) { PLAIN(magma_xgbtrs_batched, t->trans, IN_LISTS); }

enum { FACTOR = HAS_FILE | HAS_M | ON_GPU, SOLVE = HAS_FILE | HAS_NRHS | ON_GPU };

const routine band_routines[] = {
    {BOTH("gbtrf_native"), test_gbtrf, FACTOR, .versions = 2},
    {BOTH("gbsv_native"), test_gbsv, SOLVE, .versions = 2},
    {BOTH("gbtrf_batched"), test_gbtrf, FACTOR, .versions = SLIDING_WINDOW, .call_batched = call_gbtrf_batched},
    {BOTH("gbtrs_batched"), test_gbtrs, SOLVE | HAS_TRANS, .call_batched = call_gbtrs_batched},
    {BOTH("gbsv_batched"), test_gbsv, SOLVE, .versions = STRIDED_WORK, .call_batched = call_gbsv_batched},
    {0},
};
