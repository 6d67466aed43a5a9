/* Starting and stopping, devices, queues, events, memory and copies. */
#include "testing/unit/unit.h"

#include <string.h>

static void factor_and_check(dim n)
{
    const mat A = uploaded(min_matrix(TYPE_D, n));
    magma_int_t info;
    EXPECT(magma_dpotrf_gpu(MagmaLower, n, A.data, n, &info) == 0);
    const mat L = downloaded(A);
    FOR_EACH_ELEMENT (i, j, LOWER, L)
        EXPECT(mat_get(L, i, j) == 1);
    EXPECT(magma_free(A.data) == 0);
    free_matrices();
}

TEST(the_library_starts_lazily_and_outlives_finalize)
{
    factor_and_check(40);
    EXPECT(magma_init() == 0 && magma_init() == 0);
    for (int i = 0; i < 3; i++) {
        EXPECT(magma_finalize() == 0);
        factor_and_check(40);
    }
}

TEST(devices_are_logical_and_a_new_queue_selects_its_own)
{
    EXPECT(gabbro_set("GABBRO_DEVICES", "3") == 0 && gabbro_set("MAGMA_NUM_GPUS", "7") == 0);
    magma_device_t devices[MagmaMaxGPUs], current;
    magma_int_t count, groups[MagmaMaxGPUs + 2][MagmaMaxGPUs + 2], members = 0;
    magma_queue_t queue;
    magma_getdevices(devices, MagmaMaxGPUs, &count);
    EXPECT(count == 3 && devices[2] == 2 && magma_num_gpus() == 3);
    magma_queue_create(2, &queue);
    magma_getdevice(&current);
    EXPECT(current == 2 && magma_queue_get_device(queue) == 2 && magma_queue_get_device(NULL) == 2);
    EXPECT(!magma_queue_get_cuda_stream(queue) == !on_backend("cuda") &&
           !magma_queue_get_cublas_handle(queue) == !on_backend("cuda"));
    EXPECT((magma_getdevice_arch() >= 750) == on_backend("cuda") && magma_getdevice_multiprocessor_count() > 0 &&
           magma_mem_size(queue) > 0);
    magma_queue_destroy(queue);
    magma_queue_create(3, &queue);
    EXPECT(!queue && reported("there is no device 3"));
    EXPECT(magma_buildconnection_mgpu(groups, &count, 3) == 0);
    for (magma_int_t g = 0; g < count; g++)
        members += groups[g][MagmaMaxGPUs];
    EXPECT(members == 3 && groups[0][0] == 0);
}

TEST(events_and_drivers_follow_the_work_of_queues)
{
    const magma_int_t n = 100;
    const mat M = min_matrix(TYPE_D, n);
    double *pinned, *first, *second;
    magma_queue_t producer, consumer;
    magma_event_t ready;
    magma_int_t info;
    EXPECT(magma_dmalloc_pinned(&pinned, (size_t)n * n) == 0 && magma_dmalloc(&first, (size_t)n * n) == 0 &&
           magma_dmalloc(&second, (size_t)n * n) == 0);
    memcpy(pinned, M.data, sizeof(double) * n * n);
    magma_queue_create(0, &producer);
    magma_queue_create(0, &consumer);
    magma_event_create_untimed(&ready);

    magma_dsetmatrix_async(n, n, pinned, n, first, n, producer);
    magma_event_record(ready, producer);
    magma_queue_wait_event(consumer, ready);
    magma_dcopymatrix_async(n, n, first, n, second, n, consumer);
    EXPECT(magma_dpotrf_gpu(MagmaLower, n, second, n, &info) == 0);
    magma_dgetmatrix_async(n, n, second, n, pinned, n, producer);
    magma_event_record(ready, producer);
    magma_event_query(ready);
    magma_event_sync(ready);
    EXPECT(pinned[n * n - 1] == 1);

    /* Pinned memory may stand for device memory. */
    memcpy(pinned, M.data, sizeof(double) * n * n);
    EXPECT(magma_dpotrf_gpu(MagmaUpper, n, pinned, n, &info) == 0 && pinned[n * n - 1] == 1);

    magma_event_destroy(ready);
    magma_queue_destroy(producer);
    magma_queue_destroy(consumer);
    EXPECT(magma_free_pinned(pinned) == 0 && magma_free(first) == 0 && magma_free(second) == 0);
}

TEST(vectors_are_copied_with_increments)
{
    const magma_int_t from[] = {1, 9, 2, 9, 3};
    magma_int_t *x, to[7] = {0};
    EXPECT(magma_imalloc(&x, 12) == 0 && magma_memset(x, 0xFF, 12 * sizeof *x) == 0);
    magma_isetvector(3, from, 2, x, 1, NULL);
    magma_icopyvector(3, x, 1, x + 3, 3, NULL);
    magma_getvector(4, sizeof *x, x + 3, 2, to, 2, NULL);
    EXPECT(memcmp(to, (magma_int_t[]){1, 0, -1, 0, -1, 0, 3}, sizeof to) == 0);
    EXPECT(magma_is_devptr(x) == !on_backend("host") && !magma_is_devptr(to) && magma_free(x) == 0);
}

TEST(allocations_may_be_empty_and_may_not_overflow)
{
    magmaDoubleComplex *z;
    size_t free_bytes, total_bytes;
    EXPECT(magma_zmalloc(&z, 0) == 0 && z && magma_free(z) == 0 && magma_free(NULL) == 0);
    EXPECT(magma_zmalloc(&z, SIZE_MAX / 16 + 2) == MAGMA_ERR_DEVICE_ALLOC && !z && reported("cannot allocate"));
    EXPECT(magma_zmalloc_cpu(&z, SIZE_MAX / 16 + 2) == MAGMA_ERR_HOST_ALLOC && !z && reported("cannot allocate"));
    EXPECT(magma_mem_info(&free_bytes, &total_bytes) == 0 && 0 < free_bytes && free_bytes <= total_bytes);
    factor_and_check(20);
}

/* [I, (1 + 2^-20) I; I / 2, I], of which TF32 would lose the last bits. */
static void expect_single_precision_lu(magma_queue_t queue)
{
    enum { HALF = 256, ORDER = 2 * HALF };
    const mat A = zeros(TYPE_S, ORDER, ORDER);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, i == j ? 1 : i == j + HALF ? 0.5 : j == i + HALF ? 1 + 0x1p-20 : 0);
    for (int is_async = 0; is_async < 2; is_async++) {
        const mat LU = uploaded(A), integers = uploaded(zeros(TYPE_PIVOT, ORDER + 1, 1));
        magma_int_t pivots[ORDER], info, bytes = 0;
        EXPECT((is_async ? gabbro_sgetrf_async(ORDER, ORDER, LU.data, ORDER, integers.data,
                                               mat_address(integers, ORDER, 0), queue)
                         : magma_sgetrf_expert_gpu_work(ORDER, ORDER, LU.data, ORDER, pivots, &info, MagmaNative, HALF,
                                                        32, NULL, &bytes, NULL, &bytes, NULL,
                                                        (magma_queue_t[]){queue, queue})) == 0);
        EXPECT(gabbro_queue_status(queue) == 0 && mat_get(downloaded(LU), ORDER - 1, ORDER - 1) == 0.5 - 0x1p-21);
        EXPECT(magma_free(LU.data) == 0 && magma_free(integers.data) == 0);
    }
}

TEST(single_precision_keeps_all_its_bits) { expect_single_precision_lu(NULL); }

#ifdef GABBRO_WITH_CUDA
TEST_ON("cuda", a_driver_does_not_inherit_tf32)
{
    cublasHandle_t handle;
    magma_queue_t queue;
    EXPECT(!cublasCreate(&handle) && !cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    magma_queue_create_from_cuda(0, NULL, handle, NULL, &queue);
    EXPECT(gabbro_set("GABBRO_BLAS", "cublas") == 0);
    expect_single_precision_lu(queue);
    magma_queue_destroy(queue);
    EXPECT(!cublasDestroy(handle));
}

TEST_ON("cuda", a_borrowed_handle_keeps_its_state)
{
    cudaStream_t stream, bound;
    cublasHandle_t handle;
    cublasPointerMode_t mode;
    magma_queue_t queue;
    EXPECT(!cudaStreamCreate(&stream) && !cublasCreate(&handle) &&
           !cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    magma_queue_create_from_cuda(0, stream, handle, NULL, &queue);
    EXPECT(magma_queue_get_cuda_stream(queue) == stream && magma_queue_get_cublas_handle(queue) == handle);
    const mat x = uploaded(matrix_of(TYPE_D, 2, 1, (double[]){3, 4}));
    EXPECT(magma_ddot(2, x.data, 1, x.data, 1, queue) == 25);
    magma_queue_destroy(queue);
    EXPECT(!cublasGetPointerMode(handle, &mode) && mode == CUBLAS_POINTER_MODE_DEVICE &&
           !cublasGetStream(handle, &bound) && bound == stream);
    EXPECT(!cublasDestroy(handle) && !cudaStreamDestroy(stream) && magma_free(x.data) == 0);
}
#endif
