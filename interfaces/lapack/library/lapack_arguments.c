#include "interfaces/lapack/library/lapack_arguments.h"

#include "interfaces/call/blas_arguments.h"
#include "interfaces/call/svd_arguments.h"
#include "interfaces/lapack/library/nonsymmetric_arguments.h"
#include "src/solvers/blas.h"
#include "src/solvers/cholesky.h"
#include "src/solvers/eigen.h"
#include "src/solvers/indefinite.h"
#include "src/solvers/lu.h"
#include "src/solvers/qr.h"
#include "src/solvers/svd.h"

#define OPTION(kind, name) constant_from_letter(#kind, j->name)

static mat_symmetry symmetry_of(const lapack_job *j) { return j->is_symmetric ? SYMMETRIC : HERMITIAN; }

static double real_value(const lapack_job *j, const void *value)
{
    return creal(load_element(real_type(j->type), value));
}

static dim run_gemm(call *c, const lapack_job *j)
{
    const scalar alpha = load_element(j->type, j->alpha), beta = load_element(j->type, j->beta);
    const product p = product_arguments(c, HOST, OPTION(trans, transa), OPTION(trans, transb), j->m, j->n, j->k, alpha,
                                        j->A, j->lda, j->B, j->ldb, j->C, j->ldc);
    return solve_gemm(&c->scope, alpha, p.A, p.B, beta, p.C);
}

static dim run_hemm(call *c, const lapack_job *j)
{
    const mat_side side = side_argument(c, 1, OPTION(side, side));
    const mat_part part = triangle_argument(c, 2, OPTION(uplo, uplo));
    const dim order = side == LEFT ? j->m : j->n;
    require_size(c, 3, j->m);
    require_size(c, 4, j->n);
    const mat A = matrix_argument(c, 6, HOST, j->A, order, order, j->lda);
    const mat B = matrix_argument(c, 8, HOST, j->B, j->m, j->n, j->ldb);
    const mat C = matrix_argument(c, 11, HOST, j->C, j->m, j->n, j->ldc);
    return solve_hemm(&c->scope, symmetry_of(j), side, load_element(j->type, j->alpha),
                      part == LOWER ? A : reflected(symmetry_of(j), A), B, load_element(j->type, j->beta), C);
}

static dim run_herk(call *c, const lapack_job *j)
{
    const mat_part part = rank_update_options(c, symmetry_of(j), OPTION(uplo, uplo), OPTION(trans, trans), j->n, j->k);
    const mat A = operand_argument(c, 6, HOST, OPTION(trans, trans), j->A, j->n, j->k, j->lda, true);
    const mat C = matrix_argument(c, 9, HOST, j->C, j->n, j->n, j->ldc);
    if (!j->is_symmetric)
        return solve_herk(&c->scope, part, real_value(j, j->alpha), A, real_value(j, j->beta), C);
    const scalar alpha = load_element(j->type, j->alpha), beta = load_element(j->type, j->beta);
    return solve_rank_update(&c->scope, SYMMETRIC, part, alpha, A, top_left(A, A.m, 0), beta, C);
}

static dim run_her2k(call *c, const lapack_job *j)
{
    const scalar beta = j->is_symmetric ? load_element(j->type, j->beta) : real_value(j, j->beta);
    const mat_part part = rank_update_options(c, symmetry_of(j), OPTION(uplo, uplo), OPTION(trans, trans), j->n, j->k);
    const mat A = operand_argument(c, 6, HOST, OPTION(trans, trans), j->A, j->n, j->k, j->lda, true);
    const mat B = operand_argument(c, 8, HOST, OPTION(trans, trans), j->B, j->n, j->k, j->ldb, true);
    const mat C = matrix_argument(c, 11, HOST, j->C, j->n, j->n, j->ldc);
    return solve_rank_update(&c->scope, symmetry_of(j), part, load_element(j->type, j->alpha), A, B, beta, C);
}

static dim run_trmm_or_trsm(call *c, const lapack_job *j)
{
    const scalar alpha = load_element(j->type, j->alpha);
    const triangular_problem p =
        triangular_arguments(c, HOST, OPTION(side, side), OPTION(uplo, uplo), OPTION(trans, transa), OPTION(diag, diag),
                             j->m, j->n, alpha, j->A, j->lda, j->B, j->ldb);
    return (j->operation == AS_TRMM ? solve_trmm : solve_trsm)(&c->scope, p.side, p.uplo, p.diag, alpha, p.T, p.B);
}

/* For the lists that begin with m, n, A and lda. */
static mat general_argument(call *c, const lapack_job *j)
{
    require_size(c, 1, j->m);
    require_size(c, 2, j->n);
    return matrix_argument(c, 3, HOST, j->A, j->m, j->n, j->lda);
}

/* The position is that of n, which nrhs and A follow. */
static mat system_argument(call *c, int position, magma_trans_t trans, const lapack_job *j)
{
    require_size(c, position, j->n);
    require_size(c, position + 1, j->nrhs);
    return operand_argument(c, position + 2, HOST, trans, j->A, j->n, j->n, j->lda, true);
}

static mat sides_argument(call *c, int position, const lapack_job *j)
{
    return matrix_argument(c, position, HOST, j->B, dim_max(j->m, j->n), j->nrhs, j->ldb);
}

static dim run_getrf(call *c, const lapack_job *j)
{
    const mat A = general_argument(c, j);
    return solve_getrf(&c->scope, A, pivots_argument(c, 5, j->ipiv, dim_min(A.m, A.n), false), info_on_host());
}

static dim run_getrs(call *c, const lapack_job *j)
{
    require_trans(c, 1, OPTION(trans, trans));
    const mat LU = system_argument(c, 2, OPTION(trans, trans), j);
    const mat pivots = pivots_argument(c, 6, j->ipiv, j->n, true);
    return solve_getrs(&c->scope, LU, pivots, sides_argument(c, 7, j));
}

static dim run_gesv(call *c, const lapack_job *j)
{
    const mat A = system_argument(c, 1, MagmaNoTrans, j), pivots = pivots_argument(c, 5, j->ipiv, j->n, false);
    return solve_gesv(&c->scope, A, pivots, sides_argument(c, 6, j));
}

static dim run_getri(call *c, const lapack_job *j)
{
    require_size(c, 1, j->n);
    const mat LU = matrix_argument(c, 2, HOST, j->A, j->n, j->n, j->lda);
    return solve_getri(&c->scope, LU, pivots_argument(c, 4, j->ipiv, j->n, true));
}

static mat lower_argument(call *c, const lapack_job *j)
{
    const mat_part part = triangle_argument(c, 1, OPTION(uplo, uplo));
    require_size(c, 2, j->n);
    return as_lower(part, matrix_argument(c, 3, HOST, j->A, j->n, j->n, j->lda));
}

static dim run_potrf(call *c, const lapack_job *j)
{
    return solve_potrf(&c->scope, lower_argument(c, j), info_on_host());
}

static dim run_potri(call *c, const lapack_job *j) { return solve_potri(&c->scope, lower_argument(c, j)); }

static dim run_potrs_or_posv(call *c, const lapack_job *j)
{
    const mat_part part = triangle_argument(c, 1, OPTION(uplo, uplo));
    const mat A = as_lower(part, system_argument(c, 2, MagmaNoTrans, j)), B = sides_argument(c, 6, j);
    return j->operation == AS_POTRS ? solve_potrs(&c->scope, A, B) : solve_posv(&c->scope, A, B);
}

static dim run_trtrs(call *c, const lapack_job *j)
{
    const mat_part part = triangle_argument(c, 1, OPTION(uplo, uplo));
    require_trans(c, 2, OPTION(trans, trans));
    const mat_diag diag = diag_argument(c, 3, OPTION(diag, diag));
    const mat T = system_argument(c, 4, OPTION(trans, trans), j);
    return solve_trtrs(&c->scope, part_flipped_like(part, T), diag, T, sides_argument(c, 8, j));
}

static dim run_trtri(call *c, const lapack_job *j)
{
    const mat_part part = triangle_argument(c, 1, OPTION(uplo, uplo));
    const mat_diag diag = diag_argument(c, 2, OPTION(diag, diag));
    require_size(c, 3, j->n);
    return solve_trtri(&c->scope, part, diag, matrix_argument(c, 4, HOST, j->A, j->n, j->n, j->lda));
}

static dim run_hetrf(call *c, const lapack_job *j)
{
    const mat_part part = triangle_argument(c, 1, OPTION(uplo, uplo));
    require_size(c, 2, j->n);
    const mat A = matrix_argument(c, 3, HOST, j->A, j->n, j->n, j->lda);
    const mat pivots = pivots_argument(c, 5, j->ipiv, j->n, false);
    return solve_hesv(&c->scope, symmetry_of(j), part, A, pivots, top_left(A, A.m, 0));
}

static dim run_hesv(call *c, const lapack_job *j)
{
    const mat_part part = triangle_argument(c, 1, OPTION(uplo, uplo));
    const mat A = system_argument(c, 2, MagmaNoTrans, j), pivots = pivots_argument(c, 6, j->ipiv, j->n, false);
    return solve_hesv(&c->scope, symmetry_of(j), part, A, pivots, sides_argument(c, 7, j));
}

static dim run_geqp3(call *c, const lapack_job *j)
{
    const mat A = general_argument(c, j), jpvt = pivots_argument(c, 5, j->jpvt, j->n, false);
    return solve_geqp3(&c->scope, A, jpvt, tau_argument(c, 6, HOST, j->tau, dim_min(A.m, A.n)));
}

static dim run_geqrf(call *c, const lapack_job *j)
{
    const mat A = general_argument(c, j);
    return solve_geqrf(&c->scope, A, tau_argument(c, 5, HOST, j->tau, dim_min(A.m, A.n)), info_on_host());
}

static dim run_ungqr(call *c, const lapack_job *j)
{
    require_size(c, 1, j->m);
    require_length(c, 2, j->n, j->m);
    require_length(c, 3, j->k, j->n);
    const mat QR = matrix_argument(c, 4, HOST, j->A, j->m, j->n, j->lda);
    return solve_ungqr(&c->scope, QR, tau_argument(c, 6, HOST, j->tau, j->k));
}

static dim run_unmqr(call *c, const lapack_job *j)
{
    const mat_side side = side_argument(c, 1, OPTION(side, side));
    const dim order = side == LEFT ? j->m : j->n;
    require_reflection(c, 2, OPTION(trans, trans), HERMITIAN);
    require_size(c, 3, j->m);
    require_size(c, 4, j->n);
    require_length(c, 5, j->k, order);
    const mat QR = matrix_argument(c, 6, HOST, j->A, order, j->k, j->lda), tau = tau_argument(c, 8, HOST, j->tau, j->k);
    const mat C = matrix_argument(c, 9, HOST, j->C, j->m, j->n, j->ldc);
    const q_operation operation = applies_adjoint(side, OPTION(trans, trans)) ? APPLY_Q_ADJOINT : APPLY_Q;
    return solve_unmqr(&c->scope, operation, QR, tau, from_left(side, C));
}

static dim run_gels(call *c, const lapack_job *j)
{
    const magma_trans_t trans = OPTION(trans, trans);
    require_reflection(c, 1, trans, HERMITIAN);
    require_size(c, 2, j->m);
    require_size(c, 3, j->n);
    require_size(c, 4, j->nrhs);
    const mat A = matrix_argument(c, 5, HOST, j->A, j->m, j->n, j->lda);
    return solve_gels(&c->scope, trans == MagmaNoTrans ? A : adjoint(A), sides_argument(c, 7, j));
}

static dim run_gelsd(call *c, const lapack_job *j)
{
    require_size(c, 1, j->m);
    require_size(c, 2, j->n);
    require_size(c, 3, j->nrhs);
    const mat A = matrix_argument(c, 4, HOST, j->A, j->m, j->n, j->lda), B = sides_argument(c, 6, j);
    const mat values = real_row_argument(c, 8, HOST, j->s, dim_min(j->m, j->n));
    dim rank = 0;
    const dim info = solve_gelsd(&c->scope, real_value(j, j->rcond), A, B, values, &rank);
    if (c->scope.stage == HAS_WRITTEN)
        *j->rank = (int)rank;
    return info;
}

/* The position is that of vl, which vu, il and iu follow. */
static eigen_choice range_arguments(call *c, int position, bool with_vectors, const lapack_job *j)
{
    eigen_choice choice = {with_vectors, {0, j->n}, OPTION(range, range) == MagmaRangeV};
    if (choice.by_value) {
        choice.above = real_value(j, j->vl);
        choice.up_to = real_value(j, j->vu);
        require_real(c, position + 1, choice.up_to, choice.above < choice.up_to, "be above vl");
    } else if (OPTION(range, range) == MagmaRangeI) {
        require_between(c, position + 2, j->il, 1, j->n);
        require_between(c, position + 3, j->iu, j->il, j->n);
        choice.indices = span_of((dim)j->il - 1, j->iu);
    }
    return choice;
}

/* No vector fails to converge, and any may fill its column. LAPACK has supports only for the whole spectrum. */
static void report_selection(const lapack_job *j, const eigen_outputs *out)
{
    *j->found = (int)out->count;
    for (dim i = 0; i < out->count && out->choice.with_vectors; i++) {
        if (j->operation != AS_HEEVR) {
            j->ifail[i] = 0;
        } else if (out->count == j->n && !out->choice.by_value) {
            j->isuppz[2 * i] = 1;
            j->isuppz[2 * i + 1] = j->n;
        }
    }
}

/* The seven drivers have one list, less the arguments of a pencil or those of a range. */
static dim run_hermitian_eigenproblem(call *c, const lapack_job *j)
{
    const bool is_pencil = j->operation == AS_HEGV || j->operation == AS_HEGVD || j->operation == AS_HEGVX;
    const bool has_range = j->operation == AS_HEEVR || j->operation == AS_HEEVX || j->operation == AS_HEGVX;
    const int at_jobz = 1 + is_pencil, at_uplo = at_jobz + 1 + has_range, after_matrices = at_uplo + 4 + 2 * is_pencil;
    const int at_w = after_matrices + 6 * has_range;
    if (is_pencil)
        require_between(c, 1, j->itype, A_X_IS_LAMBDA_B_X, B_A_X_IS_LAMBDA_X);
    const bool with_vectors = job_argument(c, at_jobz, OPTION(vec, jobz));
    const mat_part part = triangle_argument(c, at_uplo, OPTION(uplo, uplo));
    require_size(c, at_uplo + 1, j->n);
    const mat A = matrix_argument(c, at_uplo + 2, HOST, j->A, j->n, j->n, j->lda);
    const mat B = is_pencil ? matrix_argument(c, at_uplo + 4, HOST, j->B, j->n, j->n, j->ldb) : (mat){0};
    eigen_outputs out = {{with_vectors, {0, j->n}}, real_row_argument(c, at_w, HOST, j->w, j->n), A};
    if (has_range) {
        require_between(c, at_jobz + 1, OPTION(range, range), MagmaRangeAll, MagmaRangeI);
        require_between(c, at_w + 2, j->ldz, 1, largest_size);
        out.choice = range_arguments(c, after_matrices, with_vectors, j);
        out.vectors = matrix_argument(c, at_w + 1, HOST, j->Z, with_vectors ? j->n : 0, j->n, j->ldz);
    }
    const dim info = is_pencil
                         ? solve_hegvd(&c->scope, (pencil_type)j->itype, as_lower(part, A), as_lower(part, B), &out)
                         : solve_heevd(&c->scope, as_lower(part, A), &out);
    if (has_range && (call_ok(c) || c->scope.stage == HAS_WRITTEN))
        report_selection(j, &out);
    return info;
}

static dim run_gesdd(call *c, const lapack_job *j)
{
    const svd_views v =
        gesdd_arguments(c, HOST, OPTION(vec, jobz), j->m, j->n, j->A, j->lda, j->s, j->U, j->ldu, j->Vt, j->ldvt);
    return solve_gesdd(&c->scope, v.A, v.values, v.U, v.V);
}

static dim run_gesvd(call *c, const lapack_job *j)
{
    const svd_views v = gesvd_arguments(c, HOST, OPTION(vec, jobu), OPTION(vec, jobvt), j->m, j->n, j->A, j->lda, j->s,
                                        j->U, j->ldu, j->Vt, j->ldvt);
    return solve_gesdd(&c->scope, v.A, v.values, v.U, v.V);
}

dim solve_lapack_job(call *c, const lapack_job *job)
{
    static dim (*const runs[])(call *, const lapack_job *) = {[AS_GEMM] = run_gemm,
                                                              [AS_HEMM] = run_hemm,
                                                              [AS_HERK] = run_herk,
                                                              [AS_HER2K] = run_her2k,
                                                              [AS_TRMM] = run_trmm_or_trsm,
                                                              [AS_TRSM] = run_trmm_or_trsm,
                                                              [AS_GETRF] = run_getrf,
                                                              [AS_GETRS] = run_getrs,
                                                              [AS_GESV] = run_gesv,
                                                              [AS_GETRI] = run_getri,
                                                              [AS_POTRF] = run_potrf,
                                                              [AS_POTRS] = run_potrs_or_posv,
                                                              [AS_POSV] = run_potrs_or_posv,
                                                              [AS_POTRI] = run_potri,
                                                              [AS_TRTRS] = run_trtrs,
                                                              [AS_TRTRI] = run_trtri,
                                                              [AS_HETRF] = run_hetrf,
                                                              [AS_HESV] = run_hesv,
                                                              [AS_GEQRF] = run_geqrf,
                                                              [AS_GEQP3] = run_geqp3,
                                                              [AS_UNGQR] = run_ungqr,
                                                              [AS_UNMQR] = run_unmqr,
                                                              [AS_GELS] = run_gels,
                                                              [AS_GELSD] = run_gelsd,
                                                              [AS_HEEV] = run_hermitian_eigenproblem,
                                                              [AS_HEEVD] = run_hermitian_eigenproblem,
                                                              [AS_HEEVR] = run_hermitian_eigenproblem,
                                                              [AS_HEEVX] = run_hermitian_eigenproblem,
                                                              [AS_HEGV] = run_hermitian_eigenproblem,
                                                              [AS_HEGVD] = run_hermitian_eigenproblem,
                                                              [AS_HEGVX] = run_hermitian_eigenproblem,
                                                              [AS_GESDD] = run_gesdd,
                                                              [AS_GESVD] = run_gesvd,
                                                              [AS_GEEV] = run_geev,
                                                              [AS_GEEVX] = run_geevx,
                                                              [AS_GEES] = run_gees,
                                                              [AS_GEESX] = run_gees,
                                                              [AS_HSEQR] = run_hseqr};
    return runs[job->operation](c, job);
}
