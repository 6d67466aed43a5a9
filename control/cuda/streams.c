#include "control/cuda/streams.h"

#include "control/host/host.h"

#include <cusparse.h>
#include <pthread.h>
#include <stdlib.h>

/* We never call cuSPARSE. A program that asks for its handle has linked it. */
#pragma weak cusparseCreate
#pragma weak cusparseSetStream
#pragma weak cusparseDestroy

typedef struct {
    cudaStream_t stream;
    cublasHandle_t blas;
    cusparseHandle_t sparse;
    pthread_mutex_t handles_lock; /* a handle serves one thread at a time */
} stream_state;

static stream_state *state_of(const stream *s) { return s->state; }
cudaStream_t cuda_stream(const stream *s) { return state_of(s)->stream; }

static bool owns_stream(const stream *s) { return s->kind != STREAM_DEFAULT && s->kind != STREAM_BORROWED; }

static cudaError_t create_stream(stream_kind kind, cudaStream_t *created)
{
    int lowest, highest;
    const cudaError_t error = cudaDeviceGetStreamPriorityRange(&lowest, &highest);
    const int priority = kind == STREAM_URGENT ? highest : kind == STREAM_PRESSING ? (lowest + highest) / 2 : lowest;
    const unsigned flags = kind == STREAM_USER ? cudaStreamDefault : cudaStreamNonBlocking;
    return error ? error : cudaStreamCreateWithPriority(created, flags, priority);
}

status cuda_stream_open(stream *s)
{
    stream_state *state = malloc(sizeof *state);
    if (!state)
        return out_of_memory(HOST, sizeof *state);
    *state = (stream_state){s->borrowed.stream, s->borrowed.blas, s->borrowed.sparse, PTHREAD_MUTEX_INITIALIZER};
    int previous;
    status result = cuda_enter(s->device, &previous);
    if (result.code == 0 && owns_stream(s))
        result = cuda_status(create_stream(s->kind, &state->stream));
    cuda_leave(previous);
    if (result.code) {
        free(state);
        return result;
    }
    /* As in MAGMA, a program that calls cuBLAS through the queue's handle is on the queue's stream. */
    cudaStream_t bound;
    if (state->blas && cublasGetStream(state->blas, &bound) == CUBLAS_STATUS_SUCCESS && bound != state->stream)
        cublasSetStream(state->blas, state->stream);
    if (state->sparse && cusparseSetStream)
        cusparseSetStream(state->sparse, state->stream);
    s->state = state;
    return result;
}

void cuda_stream_close(stream *s)
{
    stream_state *state = state_of(s);
    int previous;
    if (cuda_enter(s->device, &previous).code == 0) { /* it fails during the exit of the process */
        if (state->blas != s->borrowed.blas)
            cublasDestroy(state->blas);
        if (state->sparse != s->borrowed.sparse)
            cusparseDestroy(state->sparse);
        if (owns_stream(s))
            cuda_status(cudaStreamDestroy(state->stream));
    }
    cuda_leave(previous);
    free(state);
}

static status blas_status(cublasStatus_t outcome)
{
    if (outcome == CUBLAS_STATUS_SUCCESS)
        return success();
    return failure(outcome == CUBLAS_STATUS_ALLOC_FAILED ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_UNKNOWN, "cuBLAS: %s",
                   cublasGetStatusString(outcome));
}

static status create_blas_handle(stream_state *state)
{
    cublasHandle_t created;
    cublasStatus_t outcome = cublasCreate(&created);
    if (outcome == CUBLAS_STATUS_SUCCESS) {
        state->blas = created;
        outcome = cublasSetStream(created, state->stream);
    }
    return blas_status(outcome);
}

static status create_sparse_handle(stream_state *state)
{
    if (!cusparseCreate)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "link the program with -lcusparse to use this handle");
    cusparseHandle_t created;
    if (cusparseCreate(&created) != CUSPARSE_STATUS_SUCCESS)
        return failure(MAGMA_ERR_UNKNOWN, "cuSPARSE could not create a handle");
    state->sparse = created;
    cusparseSetStream(created, state->stream);
    return success();
}

static status get_handle(stream *s, bool sparse, void **handle)
{
    stream_state *state = state_of(s);
    int previous;
    status result = cuda_enter(s->device, &previous);
    pthread_mutex_lock(&state->handles_lock);
    if (result.code == 0 && (sparse ? !state->sparse : !state->blas))
        result = sparse ? create_sparse_handle(state) : create_blas_handle(state);
    *handle = sparse ? (void *)state->sparse : (void *)state->blas;
    pthread_mutex_unlock(&state->handles_lock);
    cuda_leave(previous);
    return result;
}

status cuda_blas_handle(stream *s, void **handle) { return get_handle(s, false, handle); }
status cuda_sparse_handle(stream *s, void **handle) { return get_handle(s, true, handle); }

status blas_acquire(stream *s, cublasPointerMode_t scalars, blas_lease *lease)
{
    void *handle;
    const status result = cuda_blas_handle(s, &handle);
    if (result.code)
        return result;
    pthread_mutex_lock(&state_of(s)->handles_lock);
    *lease = (blas_lease){s, handle, cuda_stream(s), scalars};
    cublasGetStream(handle, &lease->earlier_stream);
    cublasGetPointerMode(handle, &lease->earlier_pointer_mode);
    if (lease->earlier_stream != cuda_stream(s)) /* setting it resets the handle's workspace */
        cublasSetStream(handle, cuda_stream(s));
    cublasSetPointerMode(handle, scalars);
    return result;
}

status blas_release(const blas_lease *lease, cublasStatus_t outcome)
{
    if (lease->earlier_stream != cuda_stream(lease->on))
        cublasSetStream(lease->handle, lease->earlier_stream);
    cublasSetPointerMode(lease->handle, lease->earlier_pointer_mode);
    pthread_mutex_unlock(&state_of(lease->on)->handles_lock);
    return blas_status(outcome);
}
