#include "interfaces/lapack/library/lapack_sizes.h"
#include "interfaces/call/arguments.h"
#include "interfaces/lapack/worth.h"
#include <limits.h>

static dim reflected_vectors(const lapack_job *j) { return is_letter(j->side, 'L') ? j->n : j->m; }

static dim smallest_size(const lapack_job *j)
{
    switch (j->operation) {
    case AS_GEMM:
    case AS_UNMQR: return dim_min(dim_min(j->m, j->n), j->k);
    case AS_HERK:
    case AS_HER2K:
    case AS_UNGQR: return dim_min(j->n, j->k);
    case AS_GETRS:
    case AS_TRTRS:
    case AS_POTRS: return dim_min(j->n, j->nrhs);
    case AS_GELS:
    case AS_GELSD: return dim_min(dim_min(j->m, j->n), j->nrhs);
    case AS_HEMM:
    case AS_TRMM:
    case AS_TRSM:
    case AS_GEQP3:
    case AS_GETRF:
    case AS_GEQRF:
    case AS_GESDD:
    case AS_GESVD: return dim_min(j->m, j->n);
    default: return j->n;
    }
}

bool has_no_work(const lapack_job *job)
{
    const mat_type alpha_type = job->operation == AS_HERK && !job->is_symmetric ? real_type(job->type) : job->type;
    return smallest_size(job) <= 0 || (job->alpha && load_element(alpha_type, job->alpha) == 0);
}

/* 0 for an array that the routine lacks, or whose length it is not given. */
typedef struct {
    dim work, rwork, iwork;
} lengths;

static lengths least_for_heevd(const lapack_job *j)
{
    const dim n = j->n;
    const bool with_vectors = is_letter(j->jobz, 'V');
    if (n <= 1)
        return (lengths){1, is_complex(j->type), 1};
    if (is_complex(j->type))
        return with_vectors ? (lengths){2 * n + n * n, 1 + 5 * n + 2 * n * n, 3 + 5 * n} : (lengths){n + 1, n, 1};
    return with_vectors ? (lengths){1 + 6 * n + 2 * n * n, 0, 3 + 5 * n} : (lengths){2 * n + 1, 0, 1};
}

static lengths least_for_geev(const lapack_job *j)
{
    const bool with_vectors = is_letter(j->jobvl, 'V') || is_letter(j->jobvr, 'V');
    return (lengths){(dim)j->n * (is_complex(j->type) ? 2 : with_vectors ? 4 : 3)};
}

static lengths least_for_geevx(const lapack_job *j)
{
    const bool with_vectors = is_letter(j->jobvl, 'V') || is_letter(j->jobvr, 'V');
    const dim n = j->n;
    if (is_letter(j->sense, 'V') || is_letter(j->sense, 'B'))
        return (lengths){n * (n + (is_complex(j->type) ? 2 : 6))};
    return (lengths){n * (with_vectors && !is_complex(j->type) ? 3 : 2)};
}

static lengths least_for_heevx(const lapack_job *j)
{
    const dim n = j->n;
    return (lengths){j->operation == AS_HEEVX && n == 1 ? 1 : n * (is_complex(j->type) ? 2 : 8)};
}

static lengths least_lengths(const lapack_job *j)
{
    const dim n = j->n, shorter = dim_min(j->m, n);
    const bool is_real = !is_complex(j->type);
    switch (j->operation) {
    case AS_GETRI:
    case AS_GEQRF:
    case AS_HSEQR:
    case AS_UNGQR: return (lengths){n};
    case AS_HETRF:
    case AS_HESV: return (lengths){1};
    case AS_GEQP3: return (lengths){is_real ? 3 * n + 1 : n + 1};
    case AS_UNMQR: return (lengths){reflected_vectors(j)};
    case AS_GELS: return (lengths){shorter + dim_max(shorter, j->nrhs)};
    case AS_GELSD: return (lengths){2 * shorter + j->nrhs}; /* no shape takes less */
    case AS_HEEV:
    case AS_HEGV: return (lengths){(is_real ? 3 : 2) * n - 1};
    case AS_HEEVX:
    case AS_HEGVX: return least_for_heevx(j);
    case AS_HEEVR: return is_real ? (lengths){26 * n, 0, 10 * n} : (lengths){2 * n, 24 * n, 10 * n};
    case AS_HEEVD:
    case AS_HEGVD: return least_for_heevd(j);
    case AS_GESDD:
    case AS_GESVD: return (lengths){3 * shorter}; /* no job takes less */
    case AS_GEEV: return least_for_geev(j);
    case AS_GEEVX: return least_for_geevx(j);
    case AS_GEES:
    case AS_GEESX: return (lengths){(is_real ? 3 : 2) * n, 0, is_real && j->operation == AS_GEESX};
    default: return (lengths){0};
    }
}

/* The host library's queries can round a length down to single precision. */
static bool is_short(int length, dim least) { return (float)length < (float)least; }

workspace_state workspace_of(const lapack_job *job)
{
    const lengths least = least_lengths(job);
    if (dim_max(dim_max(least.work, least.rwork), least.iwork) > INT_MAX)
        return is_workspace_query(job) ? QUERY_BEYOND_INT : SUFFICIENT;
    return is_short(job->lwork, least.work) || is_short(job->lrwork, least.rwork) || is_short(job->liwork, least.iwork)
               ? FOR_THE_HOST
               : SUFFICIENT;
}

static void leave_length(mat_type type, void *array, dim length)
{
    store_element(type, array, length_rounded_up(type, dim_max(length, 1)));
}

/* gelsd is not told the lengths of these two arrays, and leaves the least ones. LAPACK's leaves have 25 rows. */
static void leave_gelsd_lengths(const lapack_job *j)
{
    const dim leaf = 25, k = dim_min(j->m, j->n), nrhs = j->nrhs;
    const dim levels = dim_max((dim)log2((double)k / (double)(leaf + 1)) + 1, 0);
    *j->iwork = (int)(k * (3 * levels + 11));
    if (is_complex(j->type))
        leave_length(real_type(j->type), j->rwork,
                     k * (10 + 2 * leaf + 8 * levels) + 3 * leaf * nrhs +
                         dim_max((leaf + 1) * (leaf + 1), j->n * (1 + nrhs) + 2 * nrhs));
}

void leave_lengths(const lapack_job *job)
{
    const lengths least = least_lengths(job);
    if (least.work > 0)
        leave_length(job->type, job->work, job->lwork);
    if (least.rwork > 0)
        leave_length(real_type(job->type), job->rwork, job->lrwork);
    if (least.iwork > 0)
        *job->iwork = (int)dim_max(job->liwork, 1);
    if (job->operation == AS_GELSD)
        leave_gelsd_lengths(job);
}
