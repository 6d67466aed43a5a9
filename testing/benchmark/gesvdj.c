/* cuSOLVER's Jacobi SVD of a batch, with its default tolerance. As in PyTorch, small members go to gesvdjBatched, and
 * others to gesvdj one after another, with one workspace. */
#include "testing/benchmark/problem.h"

#define JOB solver(), p->k > 0 ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR
#define ARRAYS p->m, p->n, MATRIX(p->result), p->w.data, MATRIX(p->A), MATRIX(V)
#define IN_TYPE(name, ...)                                                                                             \
    require_success(                                                                                                   \
        BY_TYPE(p->type, cusolverDnS##name, cusolverDnD##name, cusolverDnC##name, cusolverDnZ##name, __VA_ARGS__))

enum { ECONOMY = 1 };

static int length_for_one(const problem *p, mat V, gesvdjInfo_t options)
{
    int length;
    IN_TYPE(gesvdj_bufferSize, JOB, ECONOMY, ARRAYS, &length, options);
    return length;
}

static void decompose_one(const problem *p, mat V, mat work, int *info, gesvdjInfo_t options)
{
    IN_TYPE(gesvdj, JOB, ECONOMY, ARRAYS, work.data, work.m, info, options);
}

static double time_loop(const problem *p, mat all_v, int *infos, gesvdjInfo_t options)
{
    dim length = 1;
    for (dim i = 0; i < p->count; i++) {
        const problem member = member_problem(p, i);
        length = dim_max(length, length_for_one(&member, v_of(p, &member, all_v), options));
    }
    const mat work = device_matrix(p->type, length, 1);
    const double start = idle_time();
    for (dim i = 0; i < p->count; i++) {
        const problem member = member_problem(p, i);
        decompose_one(&member, v_of(p, &member, all_v), work, infos + i, options);
    }
    const double seconds = idle_time() - start;
    magma_free(work.data);
    return seconds;
}

static double time_batched(const problem *p, mat V, int *infos, gesvdjInfo_t options)
{
    int length;
    IN_TYPE(gesvdjBatched_bufferSize, JOB, ARRAYS, &length, options, p->count);
    const mat work = device_matrix(p->type, dim_max(length, 1), 1);
    const double start = idle_time();
    IN_TYPE(gesvdjBatched, JOB, ARRAYS, work.data, length, infos, options, p->count);
    const double seconds = idle_time() - start;
    magma_free(work.data);
    return seconds;
}

double run_gesvdj(const problem *p, mat all_v, int *infos)
{
    gesvdjInfo_t options;
    require_success(cusolverDnCreateGesvdjInfo(&options));
    const double seconds = (has_batched_peer(p) ? time_batched : time_loop)(p, all_v, infos, options);
    require_success(cusolverDnDestroyGesvdjInfo(options));
    return seconds;
}
