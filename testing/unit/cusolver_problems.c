#include "testing/unit/cusolver_problems.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_ROWS = 3, MEMBERS = 3, UNSET = 77, FIRST_CHOSEN = 2, RUBBISH = 1000 };

static bool is_eigenproblem(nvidia_routine routine) { return routine <= DN_HEGVD; }
static bool is_svd(nvidia_routine routine) { return DN_GESVD <= routine && routine <= DN_GESVDJ_BATCHED; }
static bool is_cholesky(nvidia_routine routine) { return routine == DN_POTRF || routine == DN_POTRF_BATCHED; }
static bool is_listed(nvidia_routine routine) { return routine >= DN_POTRF_BATCHED; }
static bool is_hermitian(nvidia_routine routine) { return is_eigenproblem(routine) || is_cholesky(routine); }
static bool is_batched(nvidia_routine routine)
{
    return is_listed(routine) || routine == DN_HEEV_BATCHED || routine == DN_HEEVJ_BATCHED ||
           routine == DN_GESVDJ_BATCHED;
}

static mat_part stored_triangle(const cusolver_job *job) { return job->uplo == NV_UPPER ? UPPER : LOWER; }
static mat member_in(mat all, dim m, dim n, dim member)
{
    return at(all, span_of(0, m), span_of(member * n, (member + 1) * n));
}
mat given_member(const cusolver_problem *p, dim member) { return member_in(p->given_A, p->job.m, p->job.n, member); }

static void choose_form(cusolver_job *job, int form, dim n)
{
    static const char *const svd_letters[FORMS] = {"AA", "SS", "OS", "AO", "NN", "NS"};
    const nvidia_routine routine = job->routine;
    const bool is_square = is_hermitian(routine) || routine == DN_GEEV || routine == BLAS_GETRF_BATCHED ||
                           (routine == DN_GESVDJ_BATCHED && form < 4);
    const bool may_be_wide = routine != DN_GESVD && routine != DN_UNGQR;
    n = routine == DN_GESVDJ_BATCHED ? dim_min(n, 29) : n;
    job->m = is_square || form % 3 == 0 ? n : form % 3 == 1 || !may_be_wide ? n + 3 : (n + 1) / 2;
    job->n = !is_square && form == 1 ? (n + 1) / 2 : n;
    job->count = is_batched(routine) ? MEMBERS : 1;
    job->uplo = is_hermitian(routine) && form % 2;
    job->jobz = (is_eigenproblem(routine) || routine == DN_GEEV || is_svd(routine)) && routine != DN_GESVD && form < 4;
    job->econ = (routine == DN_GESVDJ || routine == DN_GESVDP) && form % 2;
    job->k = routine == DN_UNGQR ? job->n - form % 2 : 0;
    job->itype = routine == DN_HEGVD ? 1 + form % 3 : 1;
    job->range = NV_RANGE_ALL + (routine == DN_HEEVDX ? form % 3 : 0);
    job->jobu = routine == DN_GESVD ? svd_letters[form][0] : 0;
    job->jobvt = routine == DN_GESVD ? svd_letters[form][1] : 0;
}

/* A Hermitian matrix has its values near its diagonal, which is 10, 20, 30 and so on, times the root of its order. */
static mat random_members(const cusolver_job *job)
{
    const mat all = random_matrix(job->type, job->m + SPARE_ROWS, job->n * job->count);
    for (dim member = 0; member < job->count && is_hermitian(job->routine); member++) {
        const mat A = member_in(all, job->n, job->n, member);
        FOR_EACH_ELEMENT (i, j, FULL, A)
            if (i == j || !in_part(stored_triangle(job), i, j))
                mat_set(A, i, j, i == j ? 10 * (double)(i + 1) * sqrt((double)A.n) : RUBBISH);
    }
    return all;
}

/* Any vector v makes a reflector, with tau = 2 / (v^H v). */
static mat reflector_scalars(mat A, dim k)
{
    const mat tau = zeros(A.type, k, 1);
    for (dim j = 0; j < k; j++)
        mat_set(tau, j, 0, 2 / (1 + pow(frobenius_norm(at(A, span_of(j + 1, A.m), span_of(j, j + 1))), 2)));
    return tau;
}

static mat unset_integers(dim m, dim n)
{
    const mat integers = zeros(TYPE_PIVOT, m, n);
    for (dim i = 0; i < m * n; i++)
        ((pivot *)integers.data)[i] = UNSET;
    return uploaded(integers);
}

static void choose_range(cusolver_problem *p, bool is_generic)
{
    cusolver_job *job = &p->job;
    job->il = FIRST_CHOSEN;
    job->iu = job->n - 1;
    job->vl = 10 * ((double)job->il - 0.5) * sqrt((double)job->n);
    job->vu = 10 * ((double)job->iu + 0.5) * sqrt((double)job->n);
    job->found = is_generic ? NULL : &p->found;
    job->wide_found = is_generic ? &p->wide_found : NULL;
    mat_set(mat_view(&p->limits[0], 1, 1, 1, real_type(job->type), HOST), 0, 0, job->vl);
    mat_set(mat_view(&p->limits[1], 1, 1, 1, real_type(job->type), HOST), 0, 0, job->vu);
    job->vl_address = is_generic ? &p->limits[0] : NULL;
    job->vu_address = is_generic ? &p->limits[1] : NULL;
}

static void allocate_outputs(cusolver_problem *p, bool is_generic)
{
    cusolver_job *job = &p->job;
    const dim m = job->m, n = job->n, k = dim_min(m, n), count = job->count;
    const mat values = job->routine != DN_GEEV ? zeros(real_type(job->type), k, count)
                       : job->values_type == nvidia_type(complex_type(job->type)) ? zeros(complex_type(job->type), n, 1)
                                                                                  : zeros(job->type, 2 * n, 1);
    job->values = (p->values = uploaded(values)).data;
    job->U = (p->U = uploaded(zeros(job->type, m + 1, m * count))).data;
    job->V = (p->V = uploaded(zeros(job->type, n + 2, n * count))).data;
    job->ldu = p->U.ld;
    job->ldv = p->V.ld;
    p->pivots = unset_integers(is_generic ? 2 * k : k, count);
    job->ipiv = is_generic ? NULL : p->pivots.data;
    job->wide_ipiv = is_generic ? p->pivots.data : NULL;
    p->info = unset_integers(count, 1);
    job->info = job->routine == BLAS_GEQRF_BATCHED ? &p->host_info : p->info.data;
    job->perturbation = job->routine == DN_GESVDP ? &p->perturbation : NULL;
}

cusolver_problem *new_problem(nvidia_routine routine, mat_type type, bool is_generic, int form, dim n, dim work_bytes)
{
    cusolver_problem *p = malloc(sizeof *p);
    EXPECT(p);
    *p = (cusolver_problem){new_job("routine", routine, type), .host_info = UNSET, .perturbation = UNSET};
    cusolver_job *job = &p->job;
    choose_form(job, form, n);
    job->A_type = job->B_type = job->U_type = job->V_type = job->tau_type = job->compute_type = nvidia_type(type);
    job->values_type = nvidia_type(routine != DN_GEEV ? real_type(type) : form % 2 ? complex_type(type) : type);
    job->jacobi = p;
    p->given_A = random_members(job);
    p->given_B = random_members(job);
    job->lda = job->ldb = p->given_A.ld;
    p->given_tau = routine == DN_UNGQR ? reflector_scalars(given_member(p, 0), job->k)
                                       : zeros(type, dim_min(job->m, job->n), job->count);
    if (routine == DN_HEEVDX)
        choose_range(p, is_generic);
    allocate_outputs(p, is_generic);
    EXPECT(magma_malloc(&p->work.data, (size_t)work_bytes + 1) == 0);
    job->work = p->work.data;
    job->work_bytes = is_generic ? (size_t)work_bytes : 0;
    job->lwork = is_generic ? 0 : work_bytes / type_size(type);
    return p;
}

void upload_problem(cusolver_problem *p)
{
    cusolver_job *job = &p->job;
    job->A = (p->A = uploaded(p->given_A)).data;
    job->B = (p->B = uploaded(p->given_B)).data;
    job->tau = (p->tau = uploaded(p->given_tau)).data;
    if (!is_listed(job->routine))
        return;
    void *lists[2][MEMBERS];
    for (dim i = 0; i < MEMBERS; i++) {
        lists[0][i] = mat_address(p->A, 0, i * job->n);
        lists[1][i] = mat_address(p->tau, 0, i);
    }
    p->lists = uploaded(mat_view(lists, sizeof *lists, 2, sizeof *lists, TYPE_BYTE, HOST));
    job->A = p->lists.data;
    job->tau = mat_address(p->lists, 0, 1);
}

void free_problem(cusolver_problem *p)
{
    const mat arrays[] = {p->A, p->B, p->U, p->V, p->values, p->tau, p->pivots, p->info, p->work, p->lists};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        magma_free(arrays[i].data);
    free(p);
    free_matrices();
}

int info_of(const cusolver_problem *p, dim member)
{
    return p->job.routine == BLAS_GEQRF_BATCHED ? p->host_info : (int)((pivot *)downloaded(p->info).data)[member];
}

static bool has_same_bytes(mat on_device, mat given)
{
    return memcmp(downloaded(on_device).data, given.data, given.m * given.n * type_size(given.type)) == 0;
}

bool is_untouched(const cusolver_problem *p)
{
    return has_same_bytes(p->A, p->given_A) && has_same_bytes(p->B, p->given_B) && has_same_bytes(p->tau, p->given_tau);
}

/* A member's results, on the host. */
typedef struct {
    const cusolver_job *job;
    mat given, A, values;
} results;

static mat member_from(mat on_device, dim m, dim n, dim member)
{
    return member_in(downloaded(on_device), m, n, member);
}

/* Of the results without vectors: the sum of the squares of the values is that of the elements. */
static double error_in_squares(mat A, mat values) { return fabs(frobenius_norm(values) / frobenius_norm(A) - 1); }

static bool is_sorted(mat values, double direction)
{
    for (dim i = 1; i < values.m; i++)
        if (!(direction * creal(mat_get(values, i, 0) - mat_get(values, i - 1, 0)) >= 0))
            return false;
    return true;
}

static double pencil_error(int itype, factor A, factor B, mat X, mat values)
{
    const vector x = random_vector(X.n), y = times(whole(X), x);
    const vector scaled = measured(times(whole(X), scaled_by(values, x)));
    if (itype == 1)
        return mismatch(times(A, y), times(B, scaled));
    return mismatch(itype == 2 ? times(A, times(B, y)) : times(B, times(A, y)), scaled);
}

static double eigen_error(const cusolver_problem *p, results r)
{
    const cusolver_job *job = r.job;
    const bool is_subset = job->range != NV_RANGE_ALL;
    const dim count = is_subset ? job->iu - job->il + 1 : job->n;
    const mat values = top_left(r.values, count, 1), X = top_left(r.A, job->n, count);
    const factor A = symmetric(HERMITIAN, stored_triangle(job), r.given);
    if (!is_sorted(values, 1) || (job->routine == DN_HEEVDX && p->found + p->wide_found != count))
        return NAN;
    if (is_subset && !(job->vl < creal(mat_get(values, 0, 0)) && creal(mat_get(values, count - 1, 0)) < job->vu))
        return NAN;
    if (job->jobz == NV_VECTORS && job->routine == DN_HEGVD)
        return pencil_error(job->itype, A, symmetric(HERMITIAN, A.part, top_left(p->given_B, job->n, job->n)), X,
                            values);
    if (job->jobz == NV_VECTORS) {
        const vector x = random_vector(count);
        return max_or_nan(mismatch(times(A, times(whole(X), x)), times(whole(X), scaled_by(values, x))),
                          loss_of_orthogonality(X));
    }
    const mat full = copy_of(A.part == LOWER ? r.given : adjoint(r.given));
    mirror_lower(HERMITIAN, full);
    return is_subset || job->routine == DN_HEGVD ? !(creal(mat_get(values, 0, 0)) > 0) : error_in_squares(full, values);
}

static scalar general_value(results r, dim j)
{
    const scalar first = mat_get(r.values, j, 0);
    return is_complex(r.values.type) ? first : make_scalar(creal(first), creal(mat_get(r.values, r.A.n + j, 0)));
}

/* The squares of the values add up to the trace of A^2, and A V = V L, where L has a block for each conjugate pair. */
static double nonsymmetric_error(const cusolver_problem *p, results r)
{
    const dim n = r.A.n;
    const mat L = zeros(r.A.type, n, n), V = member_from(p->V, n, n, 0);
    scalar excess = 0;
    FOR_EACH_ELEMENT (i, j, FULL, L) {
        const scalar value = general_value(r, j);
        const bool is_partner = !is_complex(L.type) && i == j + (cimag(value) > 0) - (cimag(value) < 0);
        mat_set(L, i, j, i == j ? value : is_partner ? -cimag(value) : 0);
        excess += (i == j ? value * value : 0) - mat_get(r.given, i, j) * mat_get(r.given, j, i);
    }
    const double error = cabs(excess) / pow(frobenius_norm(r.given), 2);
    if (r.job->jobz == NV_NO_VECTORS)
        return error;
    const vector x = random_vector(n);
    return max_or_nan(error, mismatch(times(whole(r.given), times(whole(V), x)), times(whole(V), times(whole(L), x))));
}

static double svd_error(const cusolver_problem *p, results r, dim member)
{
    const cusolver_job *job = r.job;
    const dim m = job->m, n = job->n, k = r.values.m;
    const bool is_thin = job->econ || job->jobu == 'S' || job->jobu == 'O';
    const mat U = job->jobu == 'O' ? r.A : top_left(member_from(p->U, m, m, member), m, is_thin ? k : m);
    mat V = job->jobvt == 'O' ? top_left(r.A, n, n) : top_left(member_from(p->V, n, n, member), n, is_thin ? k : n);
    V = job->routine == DN_GESVD ? adjoint(V) : V;
    if (!is_sorted(r.values, -1) || (job->perturbation && !(*job->perturbation < 1e-4)))
        return NAN;
    if (job->routine == DN_GESVD ? job->jobvt == 'N' : job->jobz == NV_NO_VECTORS)
        return error_in_squares(r.given, r.values);
    const vector x = random_vector(k), y = times(whole(r.given), times(whole(top_left(V, n, k)), x));
    if (job->jobu == 'N') /* A^H A V = V S^2 */
        return mismatch(times(whole(adjoint(r.given)), y),
                        times(whole(V), scaled_by(r.values, scaled_by(r.values, x))));
    return max_or_nan(mismatch(y, times(whole(top_left(U, m, k)), scaled_by(r.values, x))),
                      max_or_nan(loss_of_orthogonality(U), loss_of_orthogonality(V)));
}

static double lu_error(const cusolver_problem *p, results r, dim member)
{
    const dim k = r.values.m;
    const mat stored_pivots = member_from(p->pivots, p->pivots.m, 1, member), pivots = zeros(TYPE_PIVOT, k, 1);
    for (dim i = 0; i < k; i++) {
        const int64_t row = r.job->ipiv ? ((int *)stored_pivots.data)[i] : ((int64_t *)stored_pivots.data)[i];
        ((pivot *)pivots.data)[i] = (pivot)dim_min(row, r.A.m + 1);
    }
    const vector x = random_vector(r.A.n), y = times(triangle(UPPER, NON_UNIT, top_left(r.A, k, r.A.n)), x);
    return mismatch(times(triangle(LOWER, UNIT, top_left(r.A, r.A.m, k)), y),
                    swapped(pivots, times(whole(r.given), x)));
}

static double cholesky_error(results r)
{
    const mat_part uplo = stored_triangle(r.job);
    const factor L = triangle(LOWER, NON_UNIT, uplo == LOWER ? r.A : adjoint(r.A));
    const vector x = random_vector(r.A.n);
    return max_or_nan(mismatch(times(symmetric(HERMITIAN, uplo, r.given), x), times(L, times(adjoint_of(L), x))),
                      r.A.n > 1 ? relative_difference(uplo == LOWER ? STRICTLY_UPPER : STRICTLY_LOWER, r.given, r.A)
                                : 0);
}

static double error_of(const cusolver_problem *p, dim member)
{
    const cusolver_job *job = &p->job;
    const results r = {job, given_member(p, member), member_from(p->A, job->m, job->n, member),
                       member_from(p->values, p->values.m, 1, member)};
    const mat tau = member_from(p->tau, p->tau.m, 1, member);
    const vector x = random_vector(job->n);
    if (is_eigenproblem(job->routine))
        return eigen_error(p, r);
    if (job->routine == DN_GEEV)
        return nonsymmetric_error(p, r);
    if (is_svd(job->routine))
        return svd_error(p, r, member);
    if (is_cholesky(job->routine))
        return cholesky_error(r);
    if (job->routine == DN_GETRF || job->routine == BLAS_GETRF_BATCHED)
        return lu_error(p, r, member);
    if (job->routine == DN_UNGQR)
        return mismatch(times(whole(r.A), x), reflected_by(false, r.given, p->given_tau, x));
    return mismatch(times(whole(r.given), x), reflected_by(false, r.A, tau, times(triangle(UPPER, NON_UNIT, r.A), x)));
}

bool is_solved(const cusolver_problem *p, dim member)
{
    const span spare = {p->job.m, p->A.m};
    return info_of(p, member) == 0 &&
           relative_difference(FULL, rows_of(p->given_A, spare), rows_of(downloaded(p->A), spare)) == 0 &&
           error_of(p, member) <= 30 * (double)p->A.m * unit_roundoff(p->job.type);
}

bool are_all_solved(const cusolver_problem *p)
{
    dim member = 0;
    while (member < p->job.count && is_solved(p, member))
        member++;
    return member == p->job.count;
}
