#include "interfaces/scalapack/gather.h"

#include "interfaces/layer/private_library.h"
#include "interfaces/layer/settings.h"
#include "interfaces/scalapack/tiles.h"

#include <stdlib.h>
#include <string.h>

/* It is there if the program links libgabbro itself. */
#pragma weak gabbro_grid_root

static const root_functions *find_root_functions(void)
{
    __typeof__(gabbro_grid_root) *find = gabbro_grid_root;
    if (!find)
        find = private_function("gabbro_grid_root");
    return find ? find() : NULL;
}

/* The pivots follow the rows of A's storage. */
static axis pivot_axis(const grid_job *job) { return job->A.local.transposed ? job->A.cols : job->A.rows; }

/* Returns whether they are all rows of A. One that is not is passed on as n + 1. */
static bool collect_pivots(const grid_job *job, int *all)
{
    const axis rows = pivot_axis(job);
    const dim n = job->A.n;
    for (dim i = 0; i < local_length(rows, n); i++) {
        const dim row = ((const int *)job->vector)[i] - job->first_pivot + 1;
        all[row_in_whole(rows.indices, i)] = (int)(1 <= row && row <= n ? row : n + 1);
    }
    job->g.find_largest(&job->g, all, (int)n);
    for (dim i = 0; i < n; i++)
        if (all[i] > n)
            return false;
    return true;
}

static void deliver_pivots(const exchange *x, const grid_job *job, int *all)
{
    const axis rows = pivot_axis(job);
    broadcast_from_root(x, all, order_of(job) * (dim)sizeof *all);
    for (dim i = 0; i < local_length(rows, order_of(job)); i++)
        ((int *)job->vector)[i] = (int)(all[row_in_whole(rows.indices, i)] - 1 + job->first_pivot);
}

static void deliver_tau(const exchange *x, const grid_job *job, char *all)
{
    const dim size = type_size(job->type);
    broadcast_from_root(x, all, order_of(job) * size);
    for (dim j = 0; j < local_length(job->A.cols, order_of(job)); j++)
        memcpy((char *)job->vector + j * size, all + row_in_whole(job->A.cols.indices, j) * size, size);
}

static void deliver_values(const exchange *x, const grid_job *job, int found, void *all)
{
    const dim bytes = found * type_size(real_type(job->type));
    broadcast_from_root(x, all, bytes);
    memcpy(job->vector, all, bytes);
}

static void scatter_results(tile_stream *stream, const grid_job *job, int found, void *vector)
{
    for (int i = 0; i < GRID_OPERANDS; i++) {
        distributed X = job->operands[i];
        if (job->operation == GRID_EIGEN && i == OPERAND_C)
            X = distributed_at(X, span_of(0, X.m), span_of(0, dim_min(found, X.n)));
        if (job->uses[i].intent & OUTPUT)
            scatter_operand(stream, i, job->uses[i].part, X);
    }
    if (job->operation == GRID_LU)
        deliver_pivots(stream->x, job, vector);
    else if (job->operation == GRID_QR)
        deliver_tau(stream->x, job, vector);
    else if (job->operation >= GRID_EIGEN)
        deliver_values(stream->x, job, found, vector);
}

/* The caller's memory is written only after all ranks have heard that the root has succeeded. */
static grid_answer gather_solve_scatter(tile_stream *stream, const grid_job *job, void *vector)
{
    if (reads_pivots(job) && !collect_pivots(job, vector))
        return (grid_answer){BAD_ARGUMENTS};
    for (int i = 0; i < GRID_OPERANDS; i++)
        if (job->uses[i].intent & INPUT)
            gather_operand(stream, i, job->uses[i].part, job->operands[i]);
    grid_answer answer = stream->root ? stream->root->solve(vector) : (grid_answer){0};
    broadcast_from_root(stream->x, &answer, sizeof answer);
    if (!answer.refusal && answer.info >= 0)
        scatter_results(stream, job, answer.found, vector);
    return answer;
}

/* The ranks agree on whether all are ready, and learn the size of a tile. */
static refusal open_stream(tile_stream *stream, const grid_job *job, bool has_vector)
{
    int votes[] = {has_vector ? ACCEPTED : HAS_FAILED, 0};
    if (is_root(stream->x) && has_vector) {
        stream->root = find_root_functions();
        votes[0] =
            (int)(stream->root ? stream->root->open(job, stream->x->place, stream->x->tiles, &votes[1]) : NO_GABBRO);
    }
    job->g.find_largest(&job->g, votes, 2);
    stream->tile_bytes = votes[1];
    return (refusal)votes[0];
}

/* A download may have failed. The root has printed its own lines. */
static int agreed_info(const exchange *x, const grid_job *job, int info, int error)
{
    broadcast_from_root(x, &error, sizeof error);
    if (error && error != info && !is_root(x))
        notice("%s: rank %d of the grid failed with error %d, and its line says why", job->routine, x->root, error);
    if (is_logging() && !is_root(x))
        notice("%s m=%lld n=%lld path=gather root=%d", job->routine, (long long)job->A.m, (long long)columns_of(job),
               x->root);
    return error ? error : info;
}

grid_answer solve_by_gathering(const grid_job *job, const void *function)
{
    tile_stream stream = {0};
    grid_answer answer = {find_exchange(&job->g, function, &stream.x)};
    if (answer.refusal)
        return answer;
    void *vector = calloc(dim_max(order_of(job), 1), sizeof(scalar));
    answer.refusal = open_stream(&stream, job, vector);
    if (!answer.refusal && vector)
        answer = gather_solve_scatter(&stream, job, vector);
    const int error = stream.root ? stream.root->close(answer.refusal) : 0;
    free(vector);
    if (!answer.refusal)
        answer.info = agreed_info(stream.x, job, answer.info, error);
    return answer;
}
