#include "testing/routines/batched.h"
#include "testing/routines/reflectors.h"

#include <lapacke.h>

enum { FIRST_NAME = 1, SECOND_NAME, ON_QUEUE, SEVERAL }; /* the fixed versions */
enum { WHOLE = 1, MIDDLE };                              /* the forms: which rows and columns are active */

static mat complex_values(mat w, mat imaginary_parts)
{
    const mat values = converted(TYPE_Z, w);
    for (dim i = 0; i < imaginary_parts.m; i++)
        mat_set(values, i, 0, make_scalar(creal(mat_get(w, i, 0)), creal(mat_get(imaginary_parts, i, 0))));
    return values;
}

/* A real matrix keeps the two parts of a pair's first vector. */
static mat complex_vectors(trial *t, mat values, mat V)
{
    const mat Z = converted(TYPE_Z, V);
    for (dim j = 0; j < values.m && !is_complex(t->type); j++) {
        if (cimag(mat_get(values, j, 0)) == 0)
            continue;
        const bool is_pair = j + 1 < values.m && cimag(mat_get(values, j, 0)) > 0 &&
                             mat_get(values, j + 1, 0) == conj(mat_get(values, j, 0));
        expect(t, is_pair, "a complex value lacks its conjugate");
        for (dim i = 0; i < V.m && is_pair; i++) {
            mat_set(Z, i, j, make_scalar(creal(mat_get(V, i, j)), creal(mat_get(V, i, j + 1))));
            mat_set(Z, i, j + 1, conj(mat_get(Z, i, j)));
        }
        j++;
    }
    return Z;
}

/* How far each column is from the length 1, and from having a largest element that is real. */
static double normalization_error(mat Z)
{
    double error = 0;
    for (dim j = 0; j < Z.n; j++) {
        long double squares = 0; /* in double, the sum of n equal squares could be off by n roundoffs */
        double largest = 0, largest_real = 0;
        for (dim i = 0; i < Z.m; i++) {
            const scalar z = mat_get(Z, i, j);
            squares += (long double)creal(z) * creal(z) + (long double)cimag(z) * cimag(z);
            largest = fmax(largest, cabs(z));
            largest_real = cimag(z) == 0 ? fmax(largest_real, cabs(z)) : largest_real;
        }
        error = max_or_nan(error, fabs((double)(sqrtl(squares) - 1)) + (largest - largest_real));
    }
    return error;
}

/* Whether A is a multiple of I plus a matrix that is `sign` times its adjoint, to a few roundoffs in each element. */
static bool mirrors_itself(double sign, mat A)
{
    FOR_EACH_ELEMENT (i, j, LOWER, A) {
        const scalar shift = i == j ? mat_get(A, 0, 0) : 0, a = mat_get(A, i, j) - shift;
        if (!(cabs(a - sign * conj(mat_get(A, j, i) - shift)) <= 4 * unit_roundoff(A.type) * cabs(a)))
            return false;
    }
    return true;
}

/* Hermitian, skew or unitary. A A^H = A^H A is no test: it holds to a roundoff for a Jordan block of I + sqrt(u) N. */
static bool is_normal(mat A)
{
    if (mirrors_itself(1, A) || mirrors_itself(-1, A))
        return true;
    const vector x = random_vector(A.n), y = times(whole(adjoint(A)), times(whole(A), x));
    return measured(combined(1, x, -1, y)).bound <= 4 * sqrt((double)A.n) * unit_roundoff(A.type);
}

/* A bound on cond(Z) from the 2-norm of Z^H Z - I, which the power method estimates. Infinite if that reaches 1. */
static double condition_number(mat Z)
{
    vector x = random_vector(Z.n);
    double norm = frobenius_norm(as_column(x));
    for (int step = 0; step < 8 && norm > 0; step++) {
        x = combined(1 / norm, times(whole(adjoint(Z)), times(whole(Z), x)), -1 / norm, x);
        norm = frobenius_norm(as_column(x));
    }
    return norm < 1 ? sqrt((1 + norm) / (1 - norm)) : INFINITY;
}

static void check_vectors(trial *t, mat A, mat values, mat Z)
{
    if (!t->options->check)
        return;
    const vector x = random_vector(Z.n);
    CHECK(t, A.n, mismatch(times(whole(A), times(whole(Z), x)), times(whole(Z), scaled_by(values, x))));
    expect(t, normalization_error(Z) <= 8 * unit_roundoff(t->type), "a vector is not normalized");
    expect(t, !is_normal(A) || condition_number(Z) <= 4, "the vectors of a normal matrix are ill conditioned");
}

/* Single values may be ill conditioned, but not their sum or that of their squares: the traces of A and A^2. */
static double trace_error(mat A, mat values)
{
    const double norm = fmax(times(whole(A), random_vector(A.n)).bound, smallest_normal(A.type));
    long double complex first = 0, second = 0; /* the errors of n^2 equal terms would add up in double */
    for (dim i = 0; i < A.n; i++) {
        const scalar value = mat_get(values, i, 0) / norm;
        first += mat_get(A, i, i) / norm - value;
        second -= value * value;
        for (dim j = 0; j < A.n; j++)
            second += (mat_get(A, i, j) / norm) * (mat_get(A, j, i) / norm);
    }
    return max_or_nan((double)cabsl(first), (double)cabsl(second) / 2);
}

static void test_geev(trial *t)
{
    const dim n = t->n;
    const mat A = test_matrix(t, GENERAL, n, n);
    const argument a = input(t, FULL, A), w = output(t, FULL, t->type, n, 1),
                   wi = output(t, FULL, t->type, is_complex(t->type) ? 0 : n, 1);
    const argument vl = output(t, FULL, t->type, t->jobs[LEFT] == MagmaVec ? n : 0, n),
                   vr = output(t, FULL, t->type, t->jobs[RIGHT] == MagmaVec ? n : 0, n);
#define GEEV                                                                                                           \
    (t->version == FIRST_NAME ? magma_xgeev : magma_xgeev_m)(t->type, t->jobs[LEFT], t->jobs[RIGHT], n, a.data, a.ld,  \
                                                             w.data, vl.data, vl.ld, vr.data, vr.ld, work.data,        \
                                                             work.m, NULL, &t->info, w.data, wi.data)
    const double flops = geev_flops(n, vl.result.m + vr.result.m > 0);
    if (t->version == ON_QUEUE) {
        TIMED(t, flops,
              t->info = gabbro_xgeev_gpu(t->type, t->jobs[LEFT], t->jobs[RIGHT], n, a.data, a.ld, w.data, vl.data,
                                         vl.ld, vr.data, vr.ld, t->queue, w.data, wi.data));
    } else {
        QUERIED(t, work, GEEV);
        TIMED(t, flops, GEEV);
    }
    const mat values = t->companion = complex_values(w.result, wi.result);
    CHECK(t, n * n, trace_error(A, values));
    if (t->info == 0 && vl.result.m > 0)
        check_vectors(t, adjoint(A), conjugated(values), complex_vectors(t, values, vl.result));
    if (t->info == 0 && vr.result.m > 0)
        check_vectors(t, A, values, t->result = complex_vectors(t, values, vr.result));
    if (t->options->lapack && !t->on_gpu) {
        const double start = magma_wtime();
#define LAPACK_HEAD                                                                                                    \
    LAPACK_COL_MAJOR, lapacke_const(t->jobs[LEFT]), lapacke_const(t->jobs[RIGHT]), n, A.data, A.ld, w.data
#define LAPACK_TAIL vl.data, vl.ld, vr.data, vr.ld
        is_complex(t->type) ? BY_PRECISION(t->type, LAPACKE_cgeev, LAPACKE_zgeev, LAPACK_HEAD, LAPACK_TAIL)
                            : BY_PRECISION(t->type, LAPACKE_sgeev, LAPACKE_dgeev, LAPACK_HEAD, wi.data, LAPACK_TAIL);
        t->lapack_seconds = magma_wtime() - start;
    }
}

/* LAPACK's standard form: T is triangular but for a block [a b; c a] with b c < 0 for each pair a +- sqrt(b c). */
static bool is_schur_form(mat T, mat values)
{
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, T)
        if ((mat_get(T, i, j) != 0) != (!is_complex(T.type) && i == j + 1 && cimag(mat_get(values, j, 0)) > 0))
            return false;
    for (dim j = 0; j < T.n; j++) {
        const scalar value = mat_get(values, j, 0);
        if (mat_get(T, j, j) != (is_complex(T.type) ? value : creal(value)))
            return false;
        if (is_complex(T.type) || !(cimag(value) > 0))
            continue;
        const long double product = (long double)creal(mat_get(T, j, j + 1)) * creal(mat_get(T, j + 1, j));
        const double allowed = 8 * unit_roundoff(T.type) * fmax(cimag(value), smallest_normal(T.type));
        if (mat_get(values, j + 1, 0) != conj(value) || !(fabsl(sqrtl(-product) - cimag(value)) <= allowed))
            return false;
    }
    return true;
}

static void test_gees(trial *t)
{
    const dim n = t->n;
    const mat A = test_matrix(t, GENERAL, n, n);
    const argument a = in_out(t, FULL, A), w = output(t, FULL, t->type, n, 1),
                   wi = output(t, FULL, t->type, is_complex(t->type) ? 0 : n, 1);
    const argument vs = output(t, FULL, t->type, t->jobz == MagmaVec ? n : 0, n);
    TIMED(t, geev_flops(n, true),
          t->info =
              gabbro_xgees_gpu(t->type, t->jobz, n, a.data, a.ld, w.data, vs.data, vs.ld, t->queue, w.data, wi.data));
    const mat values = t->companion = complex_values(w.result, wi.result), T = a.result, Z = vs.result;
    CHECK(t, n * n, trace_error(A, values));
    expect(t, t->info != 0 || is_schur_form(T, values), "T is not the standard form with these values");
    const vector x = random_vector(n);
    if (Z.m > 0) {
        CHECK(t, n, mismatch(times(whole(A), times(whole(Z), x)), times(whole(Z), times(whole(T), x))));
        CHECK(t, n, inverse_residual(whole(adjoint(Z)), whole(Z)));
    } else {
        CHECK(t, n, fabs(frobenius_norm(T) - frobenius_norm(A)) / fmax(frobenius_norm(A), smallest_normal(t->type)));
    }
}

static span active_of(const trial *t)
{
    return t->form == WHOLE ? span_of(0, t->n) : span_of(t->n / 4, t->n - t->n / 5);
}

/* For a matrix that is triangular outside `active`. */
static reflectors hessenberg_reflectors(mat A, mat tau, span active)
{
    const span cols = {active.lo, dim_max(active.hi - 1, active.lo)};
    return (reflectors){cols_of(A, cols), rows_of(tau, cols), active.lo + 1};
}

static void test_gehrd(trial *t)
{
    const dim n = t->n;
    const span active = active_of(t);
    const mat A = test_matrix(t, GENERAL, n, n);
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, A)
        mat_set(A, i, j, j >= active.lo && i < active.hi ? mat_get(A, i, j) : 0);
    const argument a = in_out(t, FULL, A), tau = output(t, FULL, t->type, dim_max(n - 1, 0), 1);
#define REDUCTION t->type, n, active.lo + 1, active.hi, a.data, a.ld, tau.data, NULL, 1
    TIMED(t, gehrd_flops(span_len(active)),
          t->version == SECOND_NAME
              ? magma_xgehrd2(REDUCTION, &t->info)
              : (t->version == SEVERAL ? magma_xgehrd_m : magma_xgehrd)(REDUCTION, NULL, &t->info));
    const reflectors Q = hessenberg_reflectors(a.result, tau.result, active);
    const vector x = random_vector(n), y = times(triangle(UPPER, NON_UNIT, a.result), x);
    for (dim i = 0; i + 1 < n && t->info == 0; i++) {
        y.element[i + 1] += mat_get(a.result, i + 1, i) * x.element[i];
        expect(t, (active.lo <= i && i + 1 < active.hi) || mat_get(tau.result, i, 0) == 0, "an idle tau is not 0");
    }
    CHECK(t, n, mismatch(times(whole(A), q_times(false, Q, x)), q_times(false, Q, y)));
    check_unitary(t, Q);
    IN_LAPACK(t, gehrd, n, active.lo + 1, active.hi, A.data, A.ld, tau.data);
}

static void test_unghr(trial *t)
{
    const dim n = t->n;
    const span active = active_of(t);
    const reflectors inner =
        random_reflectors(t->type, span_len(active), span_len(active), dim_max(span_len(active) - 1, 0), 1, false);
    const mat A = zeros(t->type, n, n), tau = zeros(t->type, dim_max(n - 1, 0), 1);
    FOR_EACH_ELEMENT (i, j, FULL, inner.QR)
        mat_set(A, active.lo + i, active.lo + j, mat_get(inner.QR, i, j));
    for (dim j = 0; j < inner.tau.m; j++)
        mat_set(tau, active.lo + j, 0, mat_get(inner.tau, j, 0));
    const argument a = overwritten(t, STRICTLY_LOWER, FULL, A);
    TIMED(t, geqrf_flops(inner.QR.m, inner.QR.n),
          (t->version == SEVERAL ? magma_xunghr_m : magma_xunghr)(t->type, n, active.lo + 1, active.hi, a.data, a.ld,
                                                                  tau.data, NULL, 0, &t->info));
    check_formed(t, hessenberg_reflectors(A, tau, active), a.result);
}

enum { REDUCE = HAS_FILE | IS_STEPWISE };

const routine nonsymmetric_routines[] = {
    {BOTH("geev"), test_geev, REDUCE | HAS_TWO_JOBS, .fixed_version = FIRST_NAME},
    {BOTH("geev_m"), test_geev, REDUCE | HAS_TWO_JOBS, .fixed_version = SECOND_NAME},
    {BOTH("geev_gpu"), test_geev, REDUCE | HAS_TWO_JOBS | ON_GPU, .fixed_version = ON_QUEUE},
    {BOTH("geev_batched"), test_geev, REDUCE | HAS_TWO_JOBS | ON_GPU, .fixed_version = ON_QUEUE,
     .call_batched = call_geev_batched},
    {BOTH("gees_gpu"), test_gees, REDUCE | HAS_JOB | ON_GPU},
    {BOTH("gehrd"), test_gehrd, REDUCE, .versions = MIDDLE, .fixed_version = FIRST_NAME},
    {BOTH("gehrd2"), test_gehrd, REDUCE, .fixed_version = SECOND_NAME},
    {BOTH("gehrd_m"), test_gehrd, REDUCE, .fixed_version = SEVERAL},
    {"orghr", "unghr", test_unghr, .versions = MIDDLE},
    {"orghr_m", "unghr_m", test_unghr, .fixed_version = SEVERAL},
    {0},
};
