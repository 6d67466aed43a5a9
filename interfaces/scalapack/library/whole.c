#include "interfaces/scalapack/library/whole.h"

#include "src/solvers/blas.h"
#include "src/solvers/cholesky.h"
#include "src/solvers/eigen.h"
#include "src/solvers/grading.h"
#include "src/solvers/lu.h"
#include "src/solvers/qr.h"
#include "src/solvers/svd.h"

static dim solve_with_pivots(scope *s, const grid_job *job, mat A, mat B, int *rows)
{
    const mat pivots = scope_alloc(s, HOST, order_of(job), 1, TYPE_PIVOT);
    pivot *wide = pivots.data;
    for (dim i = 0; i < pivots.m && scope_ok(s) && reads_pivots(job); i++)
        wide[i] = rows[i];
    if (job->operation == GRID_GETRI)
        return solve_getri(s, A, pivots);
    if (job->operation == GRID_GETRS)
        return solve_getrs(s, A, pivots, B);

    const dim info = is_empty(B) ? solve_getrf(s, A, pivots, info_on_host()) : solve_gesv(s, A, pivots, B);
    scope_wait(s);
    for (dim i = 0; i < pivots.m && scope_ok(s); i++)
        rows[i] = (int)wide[i];
    return info;
}

static dim solve_linear(scope *s, const grid_job *j, mat A, mat B, mat C, void *vector)
{
    switch (j->operation) {
    case GRID_CHOLESKY: return is_empty(B) ? solve_potrf(s, A, info_on_host()) : solve_posv(s, A, B);
    case GRID_QR: return solve_geqrf(s, A, mat_view(vector, 1, order_of(j), 1, j->type, HOST), info_on_host());
    case GRID_PRODUCT: return solve_gemm(s, j->alpha, A, B, j->beta, C);
    case GRID_HEMM: return solve_hemm(s, j->symmetry, j->side, j->alpha, A, B, j->beta, C);
    case GRID_RANK_UPDATE: return solve_rank_update(s, j->symmetry, j->uplo, j->alpha, A, B, j->beta, C);
    case GRID_TRMM: return solve_trmm(s, j->side, j->uplo, j->diag, j->alpha, A, B);
    case GRID_TRSM: return solve_trsm(s, j->side, j->uplo, j->diag, j->alpha, A, B);
    case GRID_TRTRI: return solve_trtri(s, j->uplo, j->diag, A);
    case GRID_POTRI: return solve_potri(s, A);
    case GRID_POTRS: return is_empty(B) ? 0 : solve_potrs(s, A, B);
    case GRID_HEGST: return solve_hegst(s, (pencil_type)j->spectrum.pencil, B, A);
    default: return solve_with_pivots(s, j, A, B, vector);
    }
}

static bool is_graded(scope *s, rival_method rival, mat A)
{
    return !is_empty(A) && find_grading(scope_queue(s, A.device, LOW_PRIORITY), rival, batch_of_one(A)).path;
}

/* Our vectors come from divide and conquer, whose errors are relative to the largest value. */
static bool scalapack_is_more_accurate(scope *s, const grid_job *job, mat A, mat B, mat C)
{
    if (!job->spectrum.promises_small_values || setting(SETTING_NB))
        return false;
    if (job->operation == GRID_SVD)
        return !(is_empty(B) && is_empty(C)) && is_graded(s, RIVAL_GESVD, A);
    return !is_empty(C) && (is_graded(s, RIVAL_SYEVJ, A) || is_graded(s, RIVAL_SYEVJ, B));
}

static grid_answer solve_spectral(scope *s, const grid_job *job, mat A, mat B, mat C, void *vector)
{
    if (scalapack_is_more_accurate(s, job, A, B, C))
        return (grid_answer){SPECIAL_INPUT};
    const mat values = mat_view(vector, 1, order_of(job), 1, real_type(job->type), HOST);
    if (job->operation == GRID_SVD)
        return (grid_answer){.info = (int)solve_gesdd(s, A, values, B, C), .found = (int)values.n};

    const spectrum_options *o = &job->spectrum;
    eigen_outputs out = {{!is_empty(C), o->indices, o->by_value, o->above, o->up_to}, values, C};
    const dim info = is_empty(B) ? solve_heevd(s, A, &out) : solve_hegvd(s, (pencil_type)o->pencil, A, B, &out);
    return (grid_answer){.info = (int)info, .found = (int)out.count};
}

grid_answer solve_whole(scope *s, const grid_job *job, const mat operands[GRID_OPERANDS], void *vector)
{
    const mat A = operands[OPERAND_A], B = operands[OPERAND_B], C = operands[OPERAND_C];
    if (job->operation >= GRID_EIGEN)
        return solve_spectral(s, job, A, B, C, vector);
    return (grid_answer){.info = (int)solve_linear(s, job, A, B, C, vector)};
}
