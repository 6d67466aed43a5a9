#include "interfaces/cusolver/library/cusolver_checks.h"

#include "core/element.h"

#include <limits.h>

enum { LARGEST_GESVDJ_MEMBER = 32 };

/* Up to these orders, syevjBatched is one launch on an H100. */
static const dim largest_unwaited_member[] = {[TYPE_S] = 128, [TYPE_D] = 96, [TYPE_C] = 96, [TYPE_Z] = 64};

bool waits_for_stream(const cusolver_job *job)
{
    switch (job->routine) {
    case DN_HEEVD:
    case DN_HEEVDX:
    case DN_HEEVJ:
    case DN_HEGVD:
    case DN_GEEV:
    case DN_GESVD:
    case DN_GESVDJ:
    case DN_GESVDP: return true;
    case DN_HEEVJ_BATCHED: return job->n > largest_unwaited_member[job->type];
    default: return false;
    }
}

static double limit_of(const cusolver_job *job, const void *address, double value)
{
    return address ? creal(load_element(real_type(job->type), address)) : value;
}

eigen_choice eigen_choice_of(const cusolver_job *job)
{
    eigen_choice choice = {job->jobz == NV_VECTORS, {0, job->n}, job->range == NV_RANGE_OF_VALUES};
    if (job->range == NV_RANGE_OF_INDICES)
        choice.indices = span_of(job->il - 1, job->iu);
    if (choice.by_value) {
        choice.above = limit_of(job, job->vl_address, job->vl);
        choice.up_to = limit_of(job, job->vu_address, job->vu);
    }
    return choice;
}

dim singular_vector_count(const cusolver_job *job, mat_side side)
{
    const dim all = side == LEFT ? job->m : job->n, some = dim_min(job->m, job->n);
    const signed char letter = side == LEFT ? job->jobu : job->jobvt;
    if (job->routine == DN_GESVD)
        return letter == 'A' ? all : letter == 'N' ? 0 : some;
    return job->jobz == NV_NO_VECTORS ? 0 : job->econ ? some : all;
}

static bool is_flag(int value) { return value == 0 || value == 1; }
static bool is_svd_letter(signed char letter)
{
    return letter == 'A' || letter == 'S' || letter == 'O' || letter == 'N';
}

static bool has_valid_range(const cusolver_job *job)
{
    if (job->range == NV_RANGE_OF_INDICES)
        return 1 <= job->il && job->il <= job->iu && job->iu <= job->n;
    const eigen_choice choice = eigen_choice_of(job);
    return choice.by_value ? choice.above < choice.up_to : job->range == NV_RANGE_ALL;
}

static bool has_vector_arrays(const cusolver_job *job)
{
    return job->values && (job->jobu == 'O' || !singular_vector_count(job, LEFT) || (job->U && job->ldu >= job->m)) &&
           (job->jobvt == 'O' || !singular_vector_count(job, RIGHT) || (job->V && job->ldv >= job->n));
}

static bool has_own_arguments(const cusolver_job *job)
{
    const dim m = job->m, n = job->n;
    switch (job->routine) {
    case DN_HEEVD:
    case DN_HEEV_BATCHED: return job->values;
    case DN_HEEVJ:
    case DN_HEEVJ_BATCHED: return job->values && job->jacobi;
    case DN_HEEVDX: return job->values && (job->found || job->wide_found) && has_valid_range(job);
    case DN_HEGVD: return job->values && job->B && job->ldb >= n && 1 <= job->itype && job->itype <= 3;
    case DN_GEEV: /* NVIDIA's finds no left vectors */
        return job->values && job->jobvl == NV_NO_VECTORS && (job->jobz == NV_NO_VECTORS || (job->V && job->ldv >= n));
    case DN_GESVD:
        return m >= n && is_svd_letter(job->jobu) && is_svd_letter(job->jobvt) &&
               (job->jobu != 'O' || job->jobvt != 'O') && has_vector_arrays(job);
    case DN_GESVDJ: return job->jacobi && has_vector_arrays(job);
    case DN_GESVDP: return job->perturbation && has_vector_arrays(job);
    case DN_GESVDJ_BATCHED: /* our Jacobi finds only min(m, n) vectors */
        return job->jacobi && dim_max(m, n) <= LARGEST_GESVDJ_MEMBER && (m == n || job->jobz == NV_NO_VECTORS) &&
               has_vector_arrays(job);
    case DN_GEQRF:
    case BLAS_GEQRF_BATCHED: return job->tau;
    case DN_UNGQR: return job->tau && m >= n && n >= job->k && job->k > 0;
    case DN_GETRF:
    case BLAS_GETRF_BATCHED: return job->ipiv || job->wide_ipiv;
    case DN_POTRF:
    case DN_POTRF_BATCHED: return true;
    }
    return false;
}

static bool is_size(dim size) { return 0 < size && size <= INT_MAX; }

bool is_well_formed(const cusolver_job *job)
{
    const bool has_sizes = is_size(job->m) && is_size(job->n) && is_size(job->count) && is_size(job->lda);
    const bool has_flags = is_flag(job->jobz) && is_flag(job->uplo) && is_flag(job->econ);
    return has_sizes && has_flags && job->lda >= job->m && job->lwork >= 0 && job->A && job->info &&
           has_own_arguments(job);
}
