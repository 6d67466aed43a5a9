/* Vectors on both sides prove their values right. Any other result is compared with values that are proved so. */
#include "testing/routines/batched.h"
#include "testing/routines/reflectors.h"

#include <lapacke.h>

enum { GESDD = 1, GESVD, ON_QUEUE }; /* the fixed versions */
enum { FOR_Q = 1, FOR_P };           /* the versions of ungbr and unmbr */

/* A side that was not asked for has no columns. */
typedef struct {
    mat s, U, V;
} triplets;

static double largest_of(mat s) { return column_vector(s).bound; }

/* U^H A A^H U = diag(s)^2, with A scaled so that the squares stay in range. */
static double one_sided_error(mat A, mat s, mat U)
{
    const double scale = 1 / fmax(largest_of(s), smallest_normal(s.type));
    vector x = random_vector(s.m), y = measured(times(whole(top_left(U, U.m, s.m)), x));
    for (int step = 0; step < 2; step++) {
        y = times(whole(step ? A : adjoint(A)), y);
        y = combined(scale, y, 0, y);
        x = scaled_by(s, x);
        x = combined(scale, x, 0, x);
    }
    return mismatch(y, times(whole(top_left(U, U.m, s.m)), x));
}

static void check_triplets(trial *t, mat A, triplets found)
{
    const dim terms = dim_max(A.m, A.n), k = found.s.m;
    for (dim i = 0; i < k && t->info == 0; i++)
        expect(t, creal(mat_get(found.s, i, 0)) >= (i + 1 < k ? creal(mat_get(found.s, i + 1, 0)) : 0),
               "the values do not descend to a last one of 0 or more");
    CHECK(t, terms, max_or_nan(loss_of_orthogonality(found.U), loss_of_orthogonality(found.V)));
    if (found.U.n > 0 && found.V.n > 0) {
        const vector x = random_vector(A.n),
                     y = scaled_by(found.s, times(whole(adjoint(top_left(found.V, A.n, k))), x));
        CHECK(t, terms, mismatch(times(whole(A), x), times(whole(top_left(found.U, A.m, k)), y)));
    } else if (found.U.n + found.V.n > 0) {
        CHECK(t, terms,
              found.U.n ? one_sided_error(A, found.s, found.U) : one_sided_error(adjoint(A), found.s, found.V));
    }
}

static triplets proved_triplets(trial *t, mat A)
{
    const dim k = dim_min(A.m, A.n);
    const mat copy = copy_of(A), s = zeros(real_type(A.type), k, 1), U = zeros(A.type, A.m, k),
              VT = zeros(A.type, k, A.n);
    magma_xgesdd(A.type, MagmaSomeVec, A.m, A.n, copy.data, copy.ld, s.data, U.data, U.ld, VT.data, VT.ld, NULL, 1,
                 NULL, NULL, &t->info);
    const triplets found = {s, U, adjoint(VT)};
    check_triplets(t, A, found);
    return found;
}

/* Of the side whose vectors are so long. */
static dim vector_count(const trial *t, magma_vec_t job, dim length)
{
    return job == MagmaNoVec || t->m * t->n == 0 ? 0 : job == MagmaAllVec ? length : dim_min(t->m, t->n);
}

static magma_vec_t job_on(const trial *t, mat_side side)
{
    if (t->version == GESVD)
        return t->jobs[side];
    return t->jobs[LEFT] == MagmaOverwriteVec && (side == LEFT) != (t->m >= t->n) ? MagmaAllVec : t->jobs[LEFT];
}

static void call_svd(trial *t, argument a, argument s, argument u, argument vt, mat work)
{
#define ARRAYS t->m, t->n, a.data, a.ld, s.data, u.data, u.ld, vt.data, vt.ld
    if (t->version == GESVD)
        magma_xgesvd(t->type, t->jobs[LEFT], t->jobs[RIGHT], ARRAYS, work.data, work.m, NULL, &t->info);
    else if (t->version == GESDD)
        magma_xgesdd(t->type, t->jobs[LEFT], ARRAYS, work.data, work.m, NULL, NULL, &t->info);
    else if (work.m != -1)
        t->info = gabbro_xgesdd_gpu(t->type, t->jobs[LEFT], ARRAYS, t->queue);
}

static void test_svd(trial *t)
{
    const dim m = t->m, n = t->n, k = dim_min(m, n);
    const bool u_in_a = job_on(t, LEFT) == MagmaOverwriteVec, v_in_a = job_on(t, RIGHT) == MagmaOverwriteVec;
    const dim left = vector_count(t, job_on(t, LEFT), m), right = vector_count(t, job_on(t, RIGHT), n);
    const mat A = test_matrix(t, GENERAL, m, n);
    const mat proved = t->options->check && left * right == 0 ? proved_triplets(t, A).s : (mat){0};
    const argument a = in_out(t, FULL, A), s = output(t, FULL, real_type(t->type), k, 1),
                   u = output(t, FULL, t->type, m, u_in_a ? 0 : left),
                   vt = output(t, FULL, t->type,
                               job_on(t, RIGHT) == MagmaAllVec ? n
                               : v_in_a                        ? 0
                                                               : right,
                               k ? n : 0);
    QUERIED(t, work,
            call_svd(t, (argument){NULL, a.ld}, (argument){0}, (argument){NULL, u.ld}, (argument){NULL, vt.ld}, work));
    TIMED(t, gesdd_flops(m, n, left + right), call_svd(t, a, s, u, vt, work));
    t->result = u_in_a ? top_left(a.result, m, left) : u.result;
    t->companion = s.result;
    if (is_batched(t) && !u_in_a && !v_in_a)
        expect(t, is_unchanged(&t->placements[0]), "A has changed");
    check_triplets(
        t, A, (triplets){s.result, t->result, adjoint(top_left(v_in_a ? a.result : vt.result, right, right ? n : 0))});
    if (proved.data)
        CHECK(t, dim_max(m, n), relative_difference(FULL, proved, s.result));
    IN_LAPACK(t, gesdd, left + right ? 'S' : 'N', m, n, A.data, A.ld, zeros(TYPE_D, k, 1).data,
              zeros(t->type, m, k).data, A.ld, zeros(t->type, k, n).data, dim_max(k, 1));
}

static void test_gesvj(trial *t)
{
    const dim m = t->m, n = t->n, k = dim_min(m, n);
    const dim left = vector_count(t, t->jobs[LEFT], m), right = vector_count(t, t->jobs[RIGHT], n);
    const mat A = test_matrix(t, GENERAL, m, n);
    const mat proved = t->options->check && left * right == 0 ? proved_triplets(t, A).s : (mat){0};
    input(t, FULL, A);
    const argument s = output(t, FULL, real_type(t->type), k, 1), u = output(t, FULL, t->type, m, left),
                   v = output(t, FULL, t->type, n, right);
    TIMED(t, gesdd_flops(m, n, left + right), (void)0);
    t->result = u.result;
    t->companion = s.result;
    check_triplets(t, A, (triplets){s.result, u.result, v.result});
    if (proved.data)
        CHECK(t, dim_max(m, n), relative_difference(FULL, proved, s.result));
}

enum { AS_GIVEN = 1, REPEATED }; /* the versions of gelsd. The second has half the rank */

/* Repeats the first half of a tall matrix's columns, or of a wide one's rows, and returns their number. */
static dim repeat_lines(mat A)
{
    const mat tall = A.m >= A.n ? A : transposed(A);
    const dim distinct = ceil_div(tall.n, 2);
    FOR_EACH_ELEMENT (i, j, FULL, tall)
        mat_set(tall, i, j, mat_get(tall, i, j % distinct));
    return distinct;
}

/* X must be in the range of the right vectors that count, and its residual orthogonal to the left ones. Where values
 * are left out, those two spaces are uncertain by the condition number. */
static void check_least_norm_solution(trial *t, mat A, mat B, dim rank, mat X)
{
    const triplets proved = proved_triplets(t, A);
    const mat V = top_left(proved.V, A.n, rank), U = top_left(proved.U, A.m, rank);
    const dim terms = dim_max(A.m, A.n);
    CHECK(t, terms, relative_difference(FULL, proved.s, t->companion));
    if (rank == 0 || X.n == 0) {
        CHECK(t, 1, frobenius_norm(X) == 0 ? 0 : NAN);
        return;
    }
    const vector x = random_vector(X.n), y = times(whole(X), x);
    const double condition = creal(mat_get(proved.s, 0, 0) / mat_get(proved.s, rank - 1, 0));
    CHECK(t, terms, mismatch(y, times(whole(V), times(whole(adjoint(V)), y))) / condition);
    if (rank == A.m)
        CHECK(t, terms, residual(whole(A), X, B));
    else if (rank == A.n)
        CHECK(t, product_terms(terms), least_squares_error(A, X, B));
    else
        CHECK(t, terms,
              mismatch(times(whole(adjoint(U)), times(whole(A), y)), times(whole(adjoint(U)), times(whole(B), x))) /
                  condition);
}

static void test_gelsd(trial *t)
{
    const dim m = t->m, n = t->n, k = dim_min(m, n), longer = dim_max(m, n);
    const mat A = copy_of(test_matrix(t, GENERAL, m, n)), B = random_matrix(t->type, longer, t->nrhs);
    const dim most = t->version == REPEATED ? repeat_lines(A) : k;
    const double rcond = USUAL_TOLERANCE * sqrt((double)longer) * unit_roundoff(t->type);
    const argument a = input(t, FULL, A), b = in_out(t, FULL, B), s = output(t, FULL, real_type(t->type), k, 1);
    magma_int_t rank = -1;
    TIMED(t, geqrf_flops(longer, k) + gesdd_flops(k, k, 2 * k),
          t->info =
              gabbro_xgelsd_gpu(t->type, m, n, t->nrhs, a.data, a.ld, b.data, b.ld, s.data, rcond, &rank, t->queue));
    t->result = top_left(b.result, n, t->nrhs);
    t->companion = s.result;
    if (t->options->check && t->info == 0) {
        dim above = 0;
        while (above < k && creal(mat_get(s.result, above, 0)) > rcond * creal(mat_get(s.result, 0, 0)))
            above++;
        expect(t, rank == above && rank <= most, "the rank is wrong");
        check_least_norm_solution(t, A, top_left(B, m, t->nrhs), above, t->result);
    }
    IN_LAPACK(t, gelsd, m, n, t->nrhs, A.data, A.ld, B.data, B.ld, zeros(TYPE_D, k, 1).data, (float)rcond,
              zeros(TYPE_PIVOT, 1, 1).data);
}

/* The adjoint of a wide matrix is tall, with Q and P in each other's places. */
static void check_bidiagonal(trial *t, mat A, mat reduced, mat d, mat e, mat q_tau, mat p_tau)
{
    const reflectors Q = {reduced, q_tau}, P = {adjoint(top_left(reduced, A.n, A.n)), top_left(p_tau, e.m, 1), 1};
    const vector x = random_vector(A.n), y = scaled_by(d, x);
    for (dim i = 0; i < A.n && t->info == 0; i++) {
        expect(t, mat_get(reduced, i, i) == mat_get(d, i, 0), "A does not hold d");
        expect(t, i < e.m ? mat_get(reduced, i, i + 1) == mat_get(e, i, 0) : mat_get(p_tau, i, 0) == 0,
               "A does not hold e, or the last tau is not 0");
        y.element[i] += i < e.m ? mat_get(e, i, 0) * x.element[i + 1] : 0;
    }
    CHECK(t, A.m, mismatch(times(whole(A), q_times(false, P, x)), q_times(false, Q, y)));
    check_unitary(t, Q);
    check_unitary(t, P);
}

static void test_gebrd(trial *t)
{
    const dim k = dim_min(t->m, t->n);
    const mat A = test_matrix(t, GENERAL, t->m, t->n);
    const argument a = in_out(t, FULL, A), d = output(t, FULL, real_type(t->type), k, 1),
                   e = output(t, FULL, real_type(t->type), dim_max(k - 1, 0), 1), q = output(t, FULL, t->type, k, 1),
                   p = output(t, FULL, t->type, k, 1);
    TIMED(t, gesdd_flops(t->m, t->n, 0),
          magma_xgebrd(t->type, t->m, t->n, a.data, a.ld, d.data, e.data, q.data, p.data, NULL, 1, &t->info));
    if (t->m >= t->n)
        check_bidiagonal(t, A, a.result, d.result, e.result, q.result, p.result);
    else
        check_bidiagonal(t, adjoint(A), adjoint(a.result), d.result, e.result, p.result, q.result);
    IN_LAPACK(t, gebrd, A.m, A.n, A.data, A.ld, d.data, e.data, q.data, p.data);
}

static magma_vect_t vect_of(const trial *t) { return t->version == FOR_Q ? MagmaQ : MagmaP; }
static mat in_columns(const trial *t, mat A) { return t->version == FOR_Q ? A : adjoint(A); }

/* As gebrd leaves them, for a matrix whose other dimension is k. */
static reflectors bidiagonal_reflectors(const trial *t, dim order, dim columns)
{
    const bool is_shifted = t->version == FOR_Q ? order < t->k : order <= t->k;
    return random_reflectors(t->type, order, columns, is_shifted ? dim_max(order - 1, 0) : t->k, is_shifted, false);
}

static void test_ungbr(trial *t)
{
    const dim order = t->m, columns = dim_min(dim_max(t->n, t->k), order);
    const reflectors H = bidiagonal_reflectors(t, order, columns);
    const argument a = in_out(t, FULL, copy_of(in_columns(t, H.QR)));
    TIMED(t, geqrf_flops(order, columns),
          magma_xungbr(t->type, vect_of(t), a.result.m, a.result.n, t->k, a.data, a.ld, H.tau.data, NULL, 1, &t->info));
    check_formed(t, H, in_columns(t, a.result));
}

static void test_unmbr(trial *t)
{
    const dim order = t->side == MagmaLeft ? t->m : t->n;
    const reflectors H = bidiagonal_reflectors(t, order, dim_min(order, t->k));
    const mat C = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, FULL, copy_of(in_columns(t, H.QR))), c = in_out(t, FULL, C);
    TIMED(t, unmqr_flops(order, t->m + t->n - order, H.tau.m),
          magma_xunmbr(t->type, vect_of(t), t->side, t->trans, t->m, t->n, t->k, a.data, a.ld, H.tau.data, c.data, c.ld,
                       NULL, 1, &t->info));
    check_product(t, t->trans != MagmaNoTrans, H, C, c.result);
}

enum { REDUCE = HAS_M | HAS_FILE | IS_STEPWISE, DECOMPOSE = REDUCE | HAS_SVD_JOB };

const routine svd_routines[] = {
    {BOTH("gesdd"), test_svd, DECOMPOSE, .fixed_version = GESDD},
    {BOTH("gesdd_gpu"), test_svd, DECOMPOSE | ON_GPU, .fixed_version = ON_QUEUE},
    {BOTH("gesdd_batched"), test_svd, DECOMPOSE | ON_GPU, .fixed_version = ON_QUEUE,
     .call_batched = call_gesdd_batched},
    {BOTH("gesdd_vbatched"), test_svd, DECOMPOSE | ON_GPU | VARIES, .versions = 2, .fixed_version = ON_QUEUE,
     .call_batched = call_gesdd_vbatched},
    {BOTH("gesvd"), test_svd, DECOMPOSE | HAS_TWO_JOBS, .fixed_version = GESVD},
    {BOTH("gesvj_batched"), test_gesvj, HAS_M | HAS_FILE | HAS_TWO_JOBS | ON_GPU, .versions = 6,
     .call_batched = call_gesvj_batched},
    {BOTH("gelsd_gpu"), test_gelsd, REDUCE | HAS_NRHS | ON_GPU, .versions = REPEATED},
    {BOTH("gebrd"), test_gebrd, REDUCE},
    {"orgbr", "ungbr", test_ungbr, HAS_M | HAS_K, .versions = FOR_P},
    {"ormbr", "unmbr", test_unmbr, HAS_M | HAS_K | HAS_SIDE | HAS_ADJOINT, .versions = FOR_P},
    {0},
};
