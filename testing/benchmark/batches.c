/* The timed factorizations of batches. The members lie side by side in the problem's matrices. */
#include "testing/benchmark/problem.h"

/* Device memory for the lists, pivots, tau and infos. */
typedef struct {
    mat members, side_results, side_list, infos;
} batch_work;

static batch_work batch_workspace(const problem *p)
{
    const dim list_bytes = p->count * (dim)sizeof(void *);
    const mat_type side_type = p->benchmark->operation == GETRF ? TYPE_PIVOT : p->type;
    const batch_work w = {device_matrix(TYPE_BYTE, list_bytes, 1), device_matrix(side_type, p->n * p->count, 1),
                          device_matrix(TYPE_BYTE, list_bytes, 1), device_matrix(TYPE_PIVOT, p->count, 1)};
    const mat side = w.side_results;
    magma_xset_pointer(p->type, w.members.data, p->result.data, p->result.ld, 0, 0, p->result.ld * p->n, p->count,
                       NULL);
    if (side.type == TYPE_PIVOT)
        magma_iset_pointer(w.side_list.data, side.data, 1, 0, 0, p->n, p->count, NULL);
    else
        magma_xset_pointer(side.type, w.side_list.data, side.data, 1, 0, 0, p->n, p->count, NULL);
    magma_memset(w.infos.data, 0, p->count * sizeof(pivot));
    return w;
}

static double time_gabbro(const problem *p, const batch_work *w)
{
#define MEMBERS p->n, w->members.data, p->result.ld
#define RESULTS w->infos.data, p->count, NULL
    const double start = idle_time();
    switch (p->benchmark->operation) {
    case POTRF: magma_xpotrf_batched(p->type, MagmaLower, MEMBERS, RESULTS); break;
    case GETRF: magma_xgetrf_batched(p->type, p->m, MEMBERS, w->side_list.data, RESULTS); break;
    default: magma_xgeqrf_batched(p->type, p->m, MEMBERS, w->side_list.data, RESULTS);
    }
    return idle_time() - start;
}

cublasHandle_t blas_handle(void)
{
    static cublasHandle_t handle;
    if (!handle && cublasCreate(&handle))
        die("cuBLAS cannot start");
    return handle;
}

static double time_nvidia(const problem *p, const batch_work *w)
{
    if (sizeof(pivot) != sizeof(int))
        die("NVIDIA's batched factorizations need 32-bit integers");
    cublasHandle_t blas = blas_handle();
    const operation o = p->benchmark->operation;
    int bad_argument = 0, failed = 0;
    const double start = idle_time();
    if (o == POTRF)
        failed =
            (int)BY_TYPE(p->type, cusolverDnSpotrfBatched, cusolverDnDpotrfBatched, cusolverDnCpotrfBatched,
                         cusolverDnZpotrfBatched, solver(), CUBLAS_FILL_MODE_LOWER, MEMBERS, w->infos.data, p->count);
    else if (o == GETRF)
        failed = (int)BY_TYPE(p->type, cublasSgetrfBatched, cublasDgetrfBatched, cublasCgetrfBatched,
                              cublasZgetrfBatched, blas, MEMBERS, w->side_results.data, w->infos.data, p->count);
    else
        failed = (int)BY_TYPE(p->type, cublasSgeqrfBatched, cublasDgeqrfBatched, cublasCgeqrfBatched,
                              cublasZgeqrfBatched, blas, p->m, MEMBERS, w->side_list.data, &bad_argument, p->count);
    const double seconds = idle_time() - start;
    return failed || bad_argument ? NAN : seconds;
}

double run_batch(bool ours, const problem *p)
{
    const batch_work w = batch_workspace(p);
    double seconds = (ours ? time_gabbro : time_nvidia)(p, &w);
    const mat infos = zeros(TYPE_PIVOT, p->count, 1);
    copy_matrix(w.infos, infos);
    copy_matrix(w.side_results, w.side_results.type == TYPE_PIVOT ? p->pivots : p->tau);
    for (dim i = 0; i < p->count; i++)
        seconds = ((const pivot *)infos.data)[i] ? NAN : seconds;
    magma_free(w.members.data);
    magma_free(w.side_results.data);
    magma_free(w.side_list.data);
    magma_free(w.infos.data);
    return seconds;
}
