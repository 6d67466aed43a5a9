#include "backends/cuda/handles.h"

#include "backends/cuda/contexts.h"

#include <stdlib.h>

/* We never call cuSPARSE. A program that asks for its handle has linked it. */
#pragma weak cusparseCreate
#pragma weak cusparseSetStream
#pragma weak cusparseDestroy

/* Destroying a cuBLAS handle waits for the device, which ends any capture. So a stream that is closed while it is
 * being captured leaves its handle here, for the next stream of its context. */
typedef struct spare_handle {
    cublasHandle_t handle;
    const context *context;
    struct spare_handle *next;
} spare_handle;

static spare_handle *spares;
static pthread_mutex_t spares_lock = PTHREAD_MUTEX_INITIALIZER;

static void keep_as_spare(const stream *s)
{
    spare_handle *spare = malloc(sizeof *spare);
    if (!spare)
        return;
    pthread_mutex_lock(&spares_lock);
    *spare = (spare_handle){state_of(s)->blas, s->context, spares};
    spares = spare;
    pthread_mutex_unlock(&spares_lock);
}

static cublasHandle_t take_spare(const context *c)
{
    pthread_mutex_lock(&spares_lock);
    spare_handle **link = &spares;
    while (*link && (*link)->context != c)
        link = &(*link)->next;
    spare_handle *spare = *link;
    if (spare)
        *link = spare->next;
    pthread_mutex_unlock(&spares_lock);
    cublasHandle_t handle = spare ? spare->handle : NULL;
    free(spare);
    return handle;
}

/* As in MAGMA, a program that calls cuBLAS through the queue's handle is on the queue's stream. */
void bind_borrowed_handles(stream *s)
{
    const stream_state *state = state_of(s);
    cudaStream_t bound;
    if (state->blas && cublasGetStream(state->blas, &bound) == CUBLAS_STATUS_SUCCESS && bound != state->stream)
        cublasSetStream(state->blas, state->stream);
    if (state->sparse && cusparseSetStream)
        cusparseSetStream(state->sparse, state->stream);
}

void close_handles(stream *s)
{
    const stream_state *state = state_of(s);
    capture_id capture;
    if (state->blas != s->borrowed.blas && (cuda_captures.find(s, &capture).code || capture))
        keep_as_spare(s);
    else if (state->blas != s->borrowed.blas)
        cublasDestroy(state->blas);
    if (state->sparse != s->borrowed.sparse)
        cusparseDestroy(state->sparse);
}

/* cuBLAS has several names for a lack of memory. */
static status blas_status(const stream *s, cublasStatus_t outcome)
{
    if (outcome == CUBLAS_STATUS_SUCCESS)
        return success();
    const bool lacks_memory = outcome == CUBLAS_STATUS_ALLOC_FAILED ||
                              check_free_memory(s->context, BYTES_FOR_CUBLAS).code == MAGMA_ERR_DEVICE_ALLOC;
    return failure(lacks_memory ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_UNKNOWN, "cuBLAS: %s",
                   cublasGetStatusString(outcome));
}

static status create_blas_handle(stream *s)
{
    cublasHandle_t handle = take_spare(s->context);
    const cublasStatus_t outcome = handle ? CUBLAS_STATUS_SUCCESS : cublasCreate(&handle);
    if (outcome != CUBLAS_STATUS_SUCCESS)
        return blas_status(s, outcome);
    state_of(s)->blas = handle;
    cublasSetMathMode(handle, CUBLAS_DEFAULT_MATH); /* the program may have changed a spare's mode */
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);
    return blas_status(s, cublasSetStream(handle, cuda_stream(s)));
}

static status create_sparse_handle(stream *s)
{
    if (!cusparseCreate)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "link the program with -lcusparse to use this handle");
    cusparseHandle_t created;
    if (cusparseCreate(&created) != CUSPARSE_STATUS_SUCCESS)
        return failure(MAGMA_ERR_UNKNOWN, "cuSPARSE could not create a handle");
    state_of(s)->sparse = created;
    cusparseSetStream(created, cuda_stream(s));
    return success();
}

static status get_handle(stream *s, bool sparse, void **handle)
{
    stream_state *state = state_of(s);
    const context_entry entry = enter_context(s->context);
    status result = entry.result;
    pthread_mutex_lock(&state->handles_lock);
    if (result.code == 0 && (sparse ? !state->sparse : !state->blas))
        result = sparse ? create_sparse_handle(s) : create_blas_handle(s);
    *handle = sparse ? (void *)state->sparse : (void *)state->blas;
    pthread_mutex_unlock(&state->handles_lock);
    return leave(entry, result);
}

status cuda_blas_handle(stream *s, void **handle) { return get_handle(s, false, handle); }
status cuda_sparse_handle(stream *s, void **handle) { return get_handle(s, true, handle); }

status blas_acquire(stream *s, cublasPointerMode_t scalars, mat_type inputs, blas_lease *lease)
{
    void *handle;
    const status result = cuda_blas_handle(s, &handle);
    if (result.code)
        return result;
    pthread_mutex_lock(&state_of(s)->handles_lock);
    *lease = (blas_lease){s, handle, cuda_stream(s), scalars};
    cublasGetStream(handle, &lease->earlier_stream);
    cublasGetPointerMode(handle, &lease->earlier_pointer_mode);
    cublasGetMathMode(handle, &lease->earlier_math);
    if (lease->earlier_stream != cuda_stream(s)) /* setting it resets the handle's workspace */
        cublasSetStream(handle, cuda_stream(s));
    cublasSetPointerMode(handle, scalars);
    /* NVIDIA_TF32_OVERRIDE=1 turns the default mode into TF32, but not the pedantic one, which is as fast. */
    if (is_single(inputs) && lease->earlier_math == CUBLAS_DEFAULT_MATH)
        cublasSetMathMode(handle, CUBLAS_PEDANTIC_MATH);
    return result;
}

status blas_release(const blas_lease *lease, cublasStatus_t outcome)
{
    if (lease->earlier_stream != cuda_stream(lease->on))
        cublasSetStream(lease->handle, lease->earlier_stream);
    cublasSetPointerMode(lease->handle, lease->earlier_pointer_mode);
    cublasSetMathMode(lease->handle, lease->earlier_math);
    pthread_mutex_unlock(&state_of(lease->on)->handles_lock);
    return blas_status(lease->on, outcome);
}
