/* Whether a call of LAPACK or BLAS is worth a device, by an estimate of its time there and on the host. A layer asks
 * before it has opened Gabbro, so this needs no library and keeps no state. */
#ifndef GABBRO_INTERFACES_LAPACK_WORTH_H
#define GABBRO_INTERFACES_LAPACK_WORTH_H
#include "interfaces/lapack/library/lapack.h"

#include <stdatomic.h>

/* The rates stand for an H100 and for OpenBLAS on 8 threads. They are round numbers that favour the host, so that a
 * call which is taken is not slower. `testing/benchmark/suite crossovers` shows where they put each routine. */
typedef struct {
    double flops; /* a second, in products of doubles. Single precision is taken to be twice as fast */
    double bytes; /* a second, in the steps that pass over a matrix for each column */
} processor_rates;

static const processor_rates host_rates = {400e9, 80e9}, device_rates = {25e12, 2e12};
static const double transfer_rate = 15e9; /* in bytes a second, to or from pageable memory */
static const double call_latency = 1e-3;  /* in seconds: queues, workspace and waits */
static const double start_seconds = 1;    /* to open Gabbro and start CUDA */
enum { SMALLEST_PAYING_SIZE = 96 };       /* a call whose sizes are all smaller is not even estimated */

/* The seconds that follow neither flops nor bytes, for a method on a problem of order n. */
typedef struct {
    double device_per_n;      /* the latency of a column's step, or of its share of a panel's transfer */
    double host_per_n_square; /* the iteration on a tridiagonal, bidiagonal or Hessenberg matrix */
} method_costs;

static const method_costs product_costs = {0.5e-6}, cholesky_costs = {0.5e-6}, lu_costs = {2e-6}, qr_costs = {3e-6},
                          eigenvalue_costs = {7e-6, 15e-9}, eigenvector_costs = {8e-6, 40e-9},
                          singular_value_costs = {14e-6, 20e-9}, singular_vector_costs = {20e-6, 100e-9},
                          indefinite_costs = {20e-6}, pivoted_qr_costs = {80e-6}, qr_iteration_costs = {130e-6, 500e-9},
                          schur_form_costs = {130e-6, 600e-9};

/* The leading terms of a job's work, as if it were real. */
typedef struct {
    double flops;    /* in matrix products */
    double streamed; /* the elements that LAPACK reads in products of a matrix and a vector */
    double moved;    /* the elements that go to the device, and those that come back */
    double order;
    method_costs costs;
} job_work;

static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline bool is_letter(char given, char capital) { return given == capital || given == capital - 'A' + 'a'; }

/* The same job, with more products and transfers. */
static inline job_work with_products(job_work work, double flops, double moved)
{
    work.flops += flops;
    work.moved += moved;
    return work;
}

static inline job_work product_work(double depth, double flops, double moved)
{
    return (job_work){flops, 0, moved, depth, product_costs};
}

/* These take a matrix's longer side m and its shorter side n. */

static inline job_work lu_work(double m, double n)
{
    return (job_work){n * n * (m - n / 3), m * n * lesser(n / 2, 16), 2 * m * n, n, lu_costs};
}

static inline job_work cholesky_work(double n)
{
    return (job_work){n * n * n / 3, 8 * n * n, n * n, n, cholesky_costs};
}

/* LAPACK's panels have 32 columns, and it takes the last 128 columns one by one. */
static inline job_work qr_work(double m, double n)
{
    const double last = lesser(n, 128), streamed = (m - n + last) * last * last + (m - n / 2) * (n - last) * 32;
    return (job_work){2 * n * n * (m - n / 3), streamed, 2 * m * n, n, qr_costs};
}

static inline job_work pivoted_qr_work(double m, double n)
{
    return (job_work){n * n * (m - n / 3), n * n * (m - n / 3) / 2, 2 * m * n, n, pivoted_qr_costs};
}

static inline job_work svd_work(double m, double n, bool with_vectors)
{
    const job_work qr = 2 * m >= 3 * n ? qr_work(m, n) : (job_work){0};
    return (job_work){qr.flops + n * n * (with_vectors ? 4 * m + 4 * n : n), qr.streamed + 2 * n * n * n / 3,
                      with_vectors ? 2 * m * n + n * n : m * n, n,
                      with_vectors ? singular_vector_costs : singular_value_costs};
}

static inline job_work hermitian_eigen_work(double n, double vectors)
{
    return (job_work){n * n * (2 * n / 3 + 3 * vectors), n * n * n / 6, n * (n / 2 + vectors), n,
                      2 * vectors > n ? eigenvector_costs : eigenvalue_costs};
}

/* The iteration works on `order` of the n rows. */
static inline job_work hessenberg_work(double order, double n, bool with_form)
{
    return with_form ? (job_work){10 * order * order * n, 0, 3 * n * n, order, schur_form_costs}
                     : (job_work){3 * order * order * order, 0, n * n, order, qr_iteration_costs};
}

static inline job_work nonsymmetric_work(double n, bool with_form)
{
    job_work work = hessenberg_work(n, n, with_form);
    work.streamed = n * n * n / 3;
    return with_products(work, (with_form ? 5 : 3) * n * n * n, 0);
}

/* A range of values may hold none. */
static inline double eigenvector_count(const lapack_job *job)
{
    if (!is_letter(job->jobz, 'V') || is_letter(job->range, 'V'))
        return 0;
    return is_letter(job->range, 'I') ? lesser((double)job->iu - job->il + 1, job->n) : job->n;
}

static inline job_work work_of(const lapack_job *job)
{
    const double m = job->m, n = job->n, k = job->k, nrhs = job->nrhs;
    const double shorter = lesser(m, n), longer = m + n - shorter, side = is_letter(job->side, 'L') ? m : n;
    switch (job->operation) {
    case AS_GEMM: return product_work(k, 2 * m * n * k, m * k + k * n + m * n);
    case AS_HEMM: return product_work(0, 2 * m * n * side, side * side / 2 + 3 * m * n);
    case AS_HERK: return product_work(k, n * n * k, n * k + n * n);
    case AS_HER2K: return product_work(0, 2 * n * n * k, 2 * n * k + n * n);
    case AS_TRMM:
    case AS_TRSM: return product_work(side, m * n * side, side * side / 2 + 2 * m * n);
    case AS_GETRF: return lu_work(longer, shorter);
    case AS_GETRS: return product_work(n, 2 * n * n * nrhs, n * n + 2 * n * nrhs);
    case AS_GESV: return with_products(lu_work(n, n), 2 * n * n * nrhs, 2 * n * nrhs);
    case AS_GETRI: return with_products(lu_work(n, n), 2 * n * n * n / 3, 0);
    case AS_TRTRI:
    case AS_POTRF: return cholesky_work(n);
    case AS_TRTRS: return product_work(n, n * n * nrhs, n * n / 2 + 2 * n * nrhs);
    case AS_POTRS: return product_work(n, 2 * n * n * nrhs, n * n / 2 + 2 * n * nrhs);
    case AS_POSV: return with_products(cholesky_work(n), 2 * n * n * nrhs, 2 * n * nrhs);
    case AS_POTRI: return with_products(cholesky_work(n), n * n * n / 3, 0);
    case AS_HETRF:
    case AS_HESV: return (job_work){n * n * (n / 3 + 2 * nrhs), 16 * n * n, n * n + 2 * n * nrhs, n, indefinite_costs};
    case AS_GEQRF: return qr_work(longer, shorter);
    case AS_GEQP3: return pivoted_qr_work(longer, shorter);
    case AS_UNGQR: return with_products(qr_work(m, k), 4 * m * k * (n - k), m * (n - k));
    case AS_UNMQR:
        return (job_work){4 * m * n * k * (1 - k / (2 * side + 1)), 16 * side * k, side * k + 2 * m * n, k, qr_costs};
    case AS_GELS: return with_products(qr_work(longer, shorter), 3 * m * n * nrhs, 2 * longer * nrhs);
    case AS_GELSD: return with_products(svd_work(longer, shorter, false), 4 * m * n * nrhs, 2 * longer * nrhs);
    case AS_HEEV:
    case AS_HEEVR:
    case AS_HEEVX:
    case AS_HEEVD: return hermitian_eigen_work(n, eigenvector_count(job));
    case AS_HEGV:
    case AS_HEGVX:
    case AS_HEGVD: return with_products(hermitian_eigen_work(n, eigenvector_count(job)), 4 * n * n * n / 3, n * n);
    case AS_GESDD: return svd_work(longer, shorter, !is_letter(job->jobz, 'N'));
    case AS_GESVD: return svd_work(longer, shorter, !is_letter(job->jobu, 'N') || !is_letter(job->jobvt, 'N'));
    case AS_GEEV:
    case AS_GEEVX: return nonsymmetric_work(n, is_letter(job->jobvl, 'V') || is_letter(job->jobvr, 'V'));
    case AS_GEES:
    case AS_GEESX: return nonsymmetric_work(n, true);
    case AS_HSEQR: return hessenberg_work((double)job->ihi - job->ilo + 1, n, is_letter(job->job, 'S'));
    }
    return (job_work){0};
}

static inline double compute_seconds(processor_rates rates, mat_type type, job_work work)
{
    const double flops = work.flops * (is_complex(type) ? 4 : 1) * (is_single(type) ? 0.5 : 1);
    return flops / rates.flops + work.streamed * (double)type_size(type) / rates.bytes;
}

/* How much sooner a device that is running would finish the job. It is 0 or less if the host is the faster. */
static inline double seconds_saved(const lapack_job *job)
{
    const dim largest = dim_max(dim_max(job->m, job->n), dim_max(job->k, job->nrhs));
    if (largest < SMALLEST_PAYING_SIZE || job->m < 0 || job->n < 0 || job->k < 0 || job->nrhs < 0)
        return 0;
    const job_work work = work_of(job);
    const double on_host =
        compute_seconds(host_rates, job->type, work) + work.costs.host_per_n_square * work.order * work.order;
    const double on_device = compute_seconds(device_rates, job->type, work) + work.costs.device_per_n * work.order +
                             work.moved * (double)type_size(job->type) / transfer_rate + call_latency;
    return on_host - on_device;
}

static inline bool is_workspace_query(const lapack_job *job)
{
    return job->lwork == -1 || job->lrwork == -1 || job->liwork == -1;
}

/* The start is paid for as in the ski rental problem. Calls that would save time are handed on, and their savings add
 * up in `forgone_seconds`, until with the present call's they reach the time of the start. From then on every call that
 * saves time is taken. So a program with little to gain never starts CUDA, and none loses more than a start.
 *
 * The caller keeps the sum, which begins at 0. Threads that race may lose a term, which only delays the start. A query
 * adds nothing. It is offered if its call alone would pay for the start, since its answer may overflow the host's. */
static inline bool is_worth_a_device(const lapack_job *job, _Atomic double *forgone_seconds)
{
    const double saved = seconds_saved(job);
    if (saved <= 0 || is_workspace_query(job))
        return saved >= start_seconds;
    const double forgone = atomic_load_explicit(forgone_seconds, memory_order_relaxed);
    if (forgone < start_seconds)
        atomic_store_explicit(forgone_seconds, forgone + saved, memory_order_relaxed);
    return forgone + saved >= start_seconds;
}
#endif
