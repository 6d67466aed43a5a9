/* How failures reach the user, above all those of calls that return nothing. */
#include "testing/unit/unit.h"

#include <pthread.h>
#include <string.h>

enum { N = 3 };

static const double numbers[N] = {1, 2, 3};

static double *upload_numbers(magma_queue_t queue)
{
    double *x;
    EXPECT(magma_dmalloc(&x, N) == 0);
    magma_dsetvector(N, numbers, 1, x, 1, queue);
    return x;
}

static bool is_all_ff(const void *data, size_t bytes)
{
    const unsigned char *byte = data;
    return *byte == 0xFF && memcmp(byte, byte + 1, bytes - 1) == 0;
}

typedef enum { NUMBERS, NANS } delivery;

static delivery download(const double *x, magma_queue_t queue)
{
    double got[N] = {7, 7, 7};
    magma_dgetvector(N, x, 1, got, 1, queue);
    EXPECT(is_all_ff(got, sizeof got) || (got[0] == 1 && got[1] == 2 && got[2] == 3));
    return isnan(got[0]) ? NANS : NUMBERS;
}

static void fail_in_silence(double *x, magma_queue_t queue)
{
    magmablas_dlaset(MagmaFull, N, 1, 0, 0, x, N - 1, queue);
    EXPECT(reported("argument 7"));
}

TEST(a_thousand_repeats_print_one_line_and_are_counted)
{
    double *x = upload_numbers(NULL);
    for (int i = 0; i < 1000; i++)
        magma_dsetmatrix(2000, 1, numbers, i + 1, x, 2000, NULL);
    const char *line = take_errors();
    EXPECT(strstr(line, "magma_dsetmatrix, called by a_thousand_repeats") && strstr(line, "errors.c:") &&
           strstr(line, "lda, is 1; it must be at least 2000") && strchr(line, '\n')[1] == '\0');
    EXPECT(gabbro_error_count() == 1000);

    magma_dsetmatrix(2000, 1, numbers, 1, x, 2000, NULL);
    EXPECT(strstr(take_errors(), "lda, is 1")); /* from another line of the program */
    EXPECT(magma_free(x) == 0);
}

TEST(a_failure_says_what_to_do)
{
    EXPECT(magma_malloc(&(void *){0}, SIZE_MAX) == MAGMA_ERR_DEVICE_ALLOC && reported("make more device memory"));
    EXPECT(magma_free((void *)numbers) != 0 && gabbro_error_count() == 2 && *take_errors());
}

static void *expect_no_last_error(void *unused)
{
    EXPECT(gabbro_last_error(NULL, 0) == 0);
    return unused;
}

TEST(the_last_error_is_the_thread_s_own_until_it_is_read)
{
    char line[1024] = "?", start[7];
    magma_int_t info;
    pthread_t other;
    EXPECT(gabbro_last_error(line, sizeof line) == 0 && !*line);
    magma_dpotrf(MagmaLower, -1, NULL, 1, &info);
    EXPECT(magma_dpotrf(MagmaLower, 0, NULL, 1, &info) == 0);
    EXPECT(pthread_create(&other, NULL, expect_no_last_error, NULL) == 0 && pthread_join(other, NULL) == 0);
    EXPECT(gabbro_last_error(line, sizeof line) == -2 && strstr(take_errors(), line) && strstr(line, "magma_dpotrf: "));
    EXPECT(gabbro_last_error(line, sizeof line) == 0 && !*line);
    magma_dpotrf(MagmaLower, -2, NULL, 1, &info);
    EXPECT(gabbro_last_error(start, sizeof start) == -2 && strcmp(start, "magma_") == 0);
}

TEST(the_next_download_after_a_lost_output_is_nan)
{
    magma_queue_t queues[3] = {NULL};
    magma_queue_create(0, &queues[1]);
    magma_queue_create(0, &queues[2]);
    double *x = upload_numbers(NULL);
    for (int q = 0; q < 2; q++) {
        fail_in_silence(x, queues[q]);
        magma_queue_sync(queues[q]);
        magma_dgetvector(0, x, 1, NULL, 1, queues[q]);
        EXPECT(isnan(magma_dnrm2(N, x, 1, queues[q])) && magma_dasum(N, x, 1, queues[2]) == 6);
        EXPECT(download(x, queues[2]) == NUMBERS && download(x, queues[q]) == NANS &&
               download(x, queues[q]) == NUMBERS);

        fail_in_silence(x, queues[q]);
        magmablas_dlaset(MagmaFull, -1, 1, 0, 0, x, N, queues[q]);
        EXPECT(reported("argument 2") && gabbro_queue_status(queues[q]) == -7 && gabbro_queue_status(queues[q]) == 0);
        EXPECT(download(x, queues[q]) == NUMBERS);
    }
    magma_queue_destroy(queues[1]);
    magma_queue_destroy(queues[2]);
    EXPECT(magma_free(x) == 0);
}

TEST(the_nan_comes_in_the_queue_s_order_and_only_where_the_numbers_would)
{
    double *x = upload_numbers(NULL), *got;
    EXPECT(magma_dmalloc_pinned(&got, N) == 0);
    magma_dgetvector_async(N, x, 1, got, 1, NULL);
    fail_in_silence(x, NULL);
    magma_dgetmatrix_async(1, 2, x, 1, got, 2, NULL);
    magma_queue_sync(NULL);
    EXPECT(is_all_ff(got, sizeof *got) && got[1] == 2 && is_all_ff(got + 2, sizeof *got));
    EXPECT(magma_free(x) == 0 && magma_free_pinned(got) == 0);
}

TEST(a_download_that_fails_delivers_nan_itself)
{
    EXPECT(download(NULL, NULL) == NANS && reported("argument 2") && gabbro_queue_status(NULL) == -2);
}

TEST(returned_errors_and_empty_outputs_taint_no_queue)
{
    magma_int_t info;
    double *x = upload_numbers(NULL);
    magmablas_dlascl(MagmaFull, 0, 0, 1, 2, N, 1, x, 1, NULL, &info);
    EXPECT(info == -9 && reported("argument 9"));
    EXPECT(gabbro_dpotrs_async(MagmaLower, N, 1, x, 1, x, N, NULL) == -5 && reported("argument 5"));
    EXPECT(isnan(magma_ddot(N, NULL, 1, x, 1, NULL)) && reported("argument 2"));
    magmablas_dlaset(MagmaFull, N, 0, 0, 0, x, 1, NULL);
    EXPECT(reported("argument 7"));
    magma_dsetvector(0, numbers, 0, x, 1, NULL);
    EXPECT(reported("argument 3") && download(x, NULL) == NUMBERS);

    magma_dgemm(MagmaNoTrans, MagmaNoTrans, N, 1, 0, 1, x, N, x, 1, 0, x, 1, NULL); /* which would clear C */
    EXPECT(reported("argument 13") && download(x, NULL) == NANS && magma_free(x) == 0);
}

static void *expect_nan_download(void *x)
{
    EXPECT(download(x, NULL) == NANS);
    return NULL;
}

TEST(another_thread_s_download_does_not_hide_a_failure_on_the_default_stream)
{
    pthread_t other;
    double *x = upload_numbers(NULL);
    fail_in_silence(x, NULL);
    EXPECT(pthread_create(&other, NULL, expect_nan_download, x) == 0 && pthread_join(other, NULL) == 0);
    EXPECT(download(x, NULL) == NANS);
    EXPECT(download(x, NULL) == NUMBERS && magma_free(x) == 0);
}

TEST(dealt_matrices_taint_the_queue_of_each_device)
{
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0);
    magma_queue_t queues[2];
    double *parts[2], got[2] = {0};
    for (int d = 0; d < 2; d++) {
        magma_queue_create(d, &queues[d]);
        parts[d] = upload_numbers(queues[d]);
    }
    magma_dsetmatrix_1D_col_bcyclic(2, 1, 2, 1, numbers, 0, parts, 1, queues);
    EXPECT(reported("argument 6") && download(parts[0], queues[0]) == NANS);
    for (int again = 0; again < 2; again++) {
        magma_dgetmatrix_1D_col_bcyclic(2, 1, 2, 1, (const double **)parts, 1, got, 1, queues);
        EXPECT(again ? got[0] == 1 && got[1] == 1 : is_all_ff(got, sizeof got));
    }
    for (int d = 0; d < 2; d++) {
        magma_queue_destroy(queues[d]);
        EXPECT(magma_free(parts[d]) == 0);
    }
}

TEST_ON("check", every_array_must_be_on_its_own_side)
{
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0);
    double *x = upload_numbers(NULL), on_host[N] = {1}, *parts[] = {x, x};
    magma_int_t info, pivots[N];
    EXPECT(magma_dgetrf_gpu(1, 1, x, 1, (magma_int_t *)x, &info) == -5 && reported("ipiv, is device memory; it must"));
    EXPECT(magma_dgetrf_gpu(1, 1, x, 1, pivots, (magma_int_t *)x) == -6 && reported("info, is device memory"));
    EXPECT(magma_dgeqrf(1, 1, NULL, 1, NULL, x, -1, &info) == -6 && reported("work, is device memory"));
    EXPECT(magma_dgetrf_mgpu(2, 1, 300, parts, 1, pivots, &info) == -4 && reported("of another device at index 1"));
    magma_dgetvector(N, on_host, 1, x, 1, NULL);
    EXPECT(reported("dx_src, is ordinary host memory") && gabbro_queue_status(NULL) == -2);

    magma_setdevice(1);
    EXPECT(magma_dpotrf_gpu(MagmaLower, 1, x, 1, &info) == -3 && reported("dA, is memory of another device"));
    EXPECT(download(x, NULL) == NUMBERS && magma_free(x) == 0); /* a copy reaches every device */
}

TEST(a_size_whose_bytes_overflow_is_refused)
{
    const magma_int_t most = INT32_MAX;
    magmaDoubleComplex *z, on_host = {0};
    magma_int_t info;
    EXPECT(magma_zmalloc(&z, 1) == 0);
    EXPECT(magma_zpotrf(MagmaLower, most, &on_host, most, &info) == -4 && reported("size in bytes overflow"));
    EXPECT(magma_zgetrf_gpu(1, most, z, most, &(magma_int_t){0}, &info) == -4 && reported("size in bytes overflow"));
    magma_zdscal(most, 2, z, most, NULL);
    EXPECT(reported("argument 4, incx, is 2147483647; it must not make"));
    magma_getmatrix(most, most, most, z, most, &on_host, most, NULL);
    EXPECT(reported("size in bytes overflow") && on_host.x == 0 && magma_free(z) == 0);
}
