/* cuSOLVER's handle and workspace, and its factorizations and eigensolvers. */
#include "testing/benchmark/problem.h"

void require_success(cusolverStatus_t status)
{
    if (status != CUSOLVER_STATUS_SUCCESS)
        die("cuSOLVER failed with status %d", (int)status);
}

cusolverDnHandle_t solver(void)
{
    static cusolverDnHandle_t handle;
    if (!handle)
        require_success(cusolverDnCreate(&handle));
    return handle;
}

void *pinned_workspace(size_t bytes)
{
    void *data = NULL;
    if (cudaMallocHost(&data, bytes ? bytes : 1) != cudaSuccess)
        die("cannot pin %zu bytes", bytes);
    return data;
}

cudaDataType data_type(mat_type type) { return (cudaDataType[]){CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F}[type]; }

/* The arguments that a routine shares with its query for workspace. */
#define POTRF_HEAD solver(), NULL, cublas_uplo_const(p->benchmark->uplo), A.n, t, A.data, A.ld, t
#define GENERAL_HEAD solver(), NULL, A.m, A.n, t, A.data, A.ld
#define HEEVD_HEAD                                                                                                     \
    solver(), NULL, job_of(p), CUBLAS_FILL_MODE_LOWER, A.n, t, A.data, A.ld, data_type(p->w.type), p->w.data, t
#define HEGVD_HEAD                                                                                                     \
    solver(), CUSOLVER_EIG_TYPE_1, job_of(p), CUBLAS_FILL_MODE_LOWER, A.n, A.data, A.ld, p->A.data, p->A.ld, p->w.data

static cusolverEigMode_t job_of(const problem *p)
{
    return p->k > 0 ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
}

static cusolverStatus_t solver_query(const problem *p, solver_work *w)
{
    const mat A = p->result;
    const cudaDataType t = data_type(A.type);
    switch (p->benchmark->operation) {
    case POTRF: return cusolverDnXpotrf_bufferSize(POTRF_HEAD, SIZES);
    case GETRF: return cusolverDnXgetrf_bufferSize(GENERAL_HEAD, t, SIZES);
    case GEQRF: return cusolverDnXgeqrf_bufferSize(GENERAL_HEAD, t, w->side_result.data, t, SIZES);
    case HEEVD: return cusolverDnXsyevd_bufferSize(HEEVD_HEAD, SIZES);
    default:
        return BY_TYPE(A.type, cusolverDnSsygvd_bufferSize, cusolverDnDsygvd_bufferSize, cusolverDnChegvd_bufferSize,
                       cusolverDnZhegvd_bufferSize, HEGVD_HEAD, &w->length);
    }
}

solver_work solver_workspace(const problem *p, cusolverStatus_t query(const problem *, solver_work *))
{
    solver_work w = {.side_result = device_matrix(TYPE_Z, p->n, 1), .info = device_matrix(TYPE_S, 1, 1)};
    require_success(query(p, &w));
    w.device = device_matrix(TYPE_BYTE, (dim)w.device_bytes + w.length * type_size(p->type), 1);
    w.host = pinned_workspace(w.host_bytes);
    return w;
}

static cusolverStatus_t solver_run(const problem *p, const solver_work *w)
{
    const mat A = p->result;
    const cudaDataType t = data_type(A.type);
    switch (p->benchmark->operation) {
    case POTRF: return cusolverDnXpotrf(POTRF_HEAD, WORK);
    case GETRF: return cusolverDnXgetrf(GENERAL_HEAD, w->side_result.data, t, WORK);
    case GEQRF: return cusolverDnXgeqrf(GENERAL_HEAD, t, w->side_result.data, t, WORK);
    case HEEVD: return cusolverDnXsyevd(HEEVD_HEAD, WORK);
    default:
        return BY_TYPE(A.type, cusolverDnSsygvd, cusolverDnDsygvd, cusolverDnChegvd, cusolverDnZhegvd, HEGVD_HEAD,
                       w->device.data, w->length, w->info.data);
    }
}

static void collect_results(const problem *p, const solver_work *w)
{
    int64_t *pivots = zeros(TYPE_D, p->n, 1).data;
    magma_getvector(p->n, sizeof *pivots, w->side_result.data, 1, pivots, 1, NULL);
    magma_getvector(p->n, type_size(p->type), w->side_result.data, 1, p->tau.data, 1, NULL);
    for (dim i = 0; i < p->n; i++)
        ((pivot *)p->pivots.data)[i] = (pivot)pivots[i];
}

int release_workspace(const solver_work *w)
{
    int info;
    magma_getvector(1, sizeof info, w->info.data, 1, &info, 1, NULL);
    cudaFreeHost(w->host);
    magma_free(w->device.data);
    magma_free(w->side_result.data);
    magma_free(w->info.data);
    return info;
}

static bool is_general(const problem *p) { return p->benchmark->operation == GESV || p->benchmark->operation == GETRI; }

static problem factorization_of(const problem *p)
{
    static const benchmark lu = {.operation = GETRF}, cholesky = {.operation = POTRF, .uplo = MagmaLower};
    problem factorization = *p;
    factorization.benchmark = is_general(p) ? &lu : &cholesky;
    return factorization;
}

solver_work factorization_workspace(const problem *p)
{
    const problem factorization = factorization_of(p);
    return solver_workspace(&factorization, solver_query);
}

void factor_by_cusolver(const problem *p, const solver_work *w)
{
    const problem factorization = factorization_of(p);
    require_success(solver_run(&factorization, w));
}

void solve_by_cusolver(const problem *p, const solver_work *w, mat X)
{
    const mat A = p->result;
    const cudaDataType t = data_type(A.type);
    require_success(is_general(p) ? cusolverDnXgetrs(solver(), NULL, CUBLAS_OP_N, A.n, X.n, t, A.data, A.ld,
                                                     w->side_result.data, t, X.data, X.ld, w->info.data)
                                  : cusolverDnXpotrs(solver(), NULL, CUBLAS_FILL_MODE_LOWER, A.n, X.n, t, A.data, A.ld,
                                                     t, X.data, X.ld, w->info.data));
}

double run_factor_and_solve(const problem *p)
{
    const solver_work w = factorization_workspace(p);
    copy_matrix(p->A, p->B);
    const double start = idle_time();
    factor_by_cusolver(p, &w);
    solve_by_cusolver(p, &w, p->B);
    const double seconds = idle_time() - start;
    return release_workspace(&w) == 0 ? seconds : NAN;
}

double run_cusolver(const problem *p)
{
    const solver_work w = solver_workspace(p, solver_query);
    const double start = idle_time();
    if (p->benchmark->on_host)
        copy_matrix(p->host_result, p->result);
    require_success(solver_run(p, &w));
    if (p->benchmark->on_host)
        copy_matrix(p->result, p->host_result);
    const double seconds = idle_time() - start;
    collect_results(p, &w);
    return release_workspace(&w) == 0 ? seconds : NAN;
}

static cusolverStatus_t batched_query(const problem *p, solver_work *w)
{
    const mat A = member_problem(p, 0).result;
    const cudaDataType t = data_type(A.type);
    return cusolverDnXsyevBatched_bufferSize(HEEVD_HEAD, SIZES, p->count);
}

static cusolverStatus_t batched_run(const problem *p, const solver_work *w)
{
    const mat A = member_problem(p, 0).result;
    const cudaDataType t = data_type(A.type);
    return cusolverDnXsyevBatched(HEEVD_HEAD, WORK, p->count);
}

static cusolverStatus_t loop_query(const problem *p, solver_work *w)
{
    for (dim i = 0; i < p->count; i++) {
        const problem member = member_problem(p, i);
        solver_work own = {0};
        require_success(solver_query(&member, &own));
        w->device_bytes = (size_t)dim_max((dim)w->device_bytes, (dim)own.device_bytes);
        w->host_bytes = (size_t)dim_max((dim)w->host_bytes, (dim)own.host_bytes);
        w->length = (int)dim_max(w->length, own.length);
    }
    return CUSOLVER_STATUS_SUCCESS;
}

double run_cusolver_on_members(const problem *p, int *infos)
{
    const bool is_one_call = has_batched_peer(p);
    const solver_work work = solver_workspace(p, is_one_call ? batched_query : loop_query);
    solver_work w = work;
    cusolverStatus_t status = CUSOLVER_STATUS_SUCCESS;
    const double start = idle_time();
    for (dim i = 0; i < (is_one_call ? 1 : p->count) && status == CUSOLVER_STATUS_SUCCESS; i++) {
        const problem member = member_problem(p, i);
        w.info.data = infos + i;
        status = is_one_call ? batched_run(p, &w) : solver_run(&member, &w);
    }
    const double seconds = idle_time() - start;
    release_workspace(&work);
    return status == CUSOLVER_STATUS_SUCCESS ? seconds : NAN;
}

#define HEEVDX_HEAD                                                                                                    \
    solver(), NULL, job_of(p), CUSOLVER_EIG_RANGE_I, CUBLAS_FILL_MODE_LOWER, A.n, t, A.data, A.ld, &(double){0},       \
        &(double){0}, 1, p->k, &(int64_t){0}, data_type(p->w.type), p->w.data, t

static cusolverStatus_t second_eigensolver_query(const problem *p, solver_work *w)
{
    const mat A = p->result;
    const cudaDataType t = data_type(A.type);
    return wants_some_vectors(p) ? cusolverDnXsyevdx_bufferSize(HEEVDX_HEAD, SIZES) : batched_query(p, w);
}

double run_second_eigensolver(const problem *p)
{
    const mat A = p->result;
    const cudaDataType t = data_type(A.type);
    const solver_work work = solver_workspace(p, second_eigensolver_query), *w = &work;
    const double start = idle_time();
    const cusolverStatus_t status = wants_some_vectors(p) ? cusolverDnXsyevdx(HEEVDX_HEAD, WORK) : batched_run(p, w);
    const double seconds = idle_time() - start;
    return release_workspace(w) == 0 && status == CUSOLVER_STATUS_SUCCESS ? seconds : NAN;
}

static void apply_reflectors(mat QR, mat tau, mat x)
{
    const mat on_device = device_matrix(tau.type, tau.m, 1), info = device_matrix(TYPE_S, 1, 1);
    int length;
    copy_matrix(tau, on_device);
    require_success(BY_TYPE(QR.type, cusolverDnSormqr_bufferSize, cusolverDnDormqr_bufferSize,
                            cusolverDnCunmqr_bufferSize, cusolverDnZunmqr_bufferSize, solver(), CUBLAS_SIDE_LEFT,
                            CUBLAS_OP_N, QR.m, 1, QR.n, QR.data, QR.ld, on_device.data, x.data, x.ld, &length));
    const mat work = device_matrix(QR.type, length, 1);
    require_success(BY_TYPE(QR.type, cusolverDnSormqr, cusolverDnDormqr, cusolverDnCunmqr, cusolverDnZunmqr, solver(),
                            CUBLAS_SIDE_LEFT, CUBLAS_OP_N, QR.m, 1, QR.n, QR.data, QR.ld, on_device.data, x.data, x.ld,
                            work.data, length, info.data));
    magma_free(work.data);
    magma_free(on_device.data);
    magma_free(info.data);
}

/* In parts, since cuSOLVER refuses 32768 reflectors at once. */
void apply_q(mat QR, mat tau, mat x)
{
    const dim width = 4096;
    for (dim j = (QR.n - 1) / width * width; j >= 0; j -= width) {
        const span k = span_block(j, width, QR.n), rows = {j, QR.m};
        apply_reflectors(at(QR, rows, k), rows_of(tau, k), rows_of(x, rows));
    }
}
