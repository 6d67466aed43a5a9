/* Every checked argument of every routine is made bad in turn. */
#include "testing/unit/unit.h"

#include <stdio.h>

enum { N = 4 };

static int wrong;         /* the position of the bad argument, or 0 */
static unsigned testable; /* the positions that the call offered */
static int last_array;    /* the position of its last array of elements, which a void routine writes */
static mat on_host, on_device;
static magma_int_t pivots[N], info;
static scalar host_work[N * N];

static bool is_wrong(int position)
{
    testable |= 1U << position;
    return position == wrong;
}

static dim size(int position) { return is_wrong(position) ? -1 : N; }
static int option(int position, int good) { return is_wrong(position) ? 7 : good; }
static void *array(int position, void *good)
{
    last_array = good != pivots && position > last_array ? position : last_array;
    return is_wrong(position) ? NULL : good;
}

/* The output, the inputs and the device workspace are apart. */
static void *third(mat A, dim which) { return mat_address(A, 0, which * N); }

#define UPLO(p) option(p, MagmaLower)
#define TRANS(p) option(p, MagmaNoTrans)
#define SIDE(p) option(p, MagmaLeft)
#define DIAG(p) option(p, MagmaNonUnit)
#define LENGTH(p) (is_wrong(p) ? 0 : N)
#define HOST_A(p) array(p, third(on_host, 0)), (is_wrong((p) + 1) ? N - 1 : N)
#define HOST_B(p) array(p, third(on_host, 1)), (is_wrong((p) + 1) ? N - 1 : N)
#define DEVICE(p, which) array(p, third(on_device, which)), (is_wrong((p) + 1) ? N - 1 : N)
#define VECTOR(p, which) array(p, third(on_device, which)), (is_wrong((p) + 1) ? 0 : 1)
#define PIVOTS(p) array(p, pivots)
#define TAU(p) array(p, host_work + N)
#define WORK(p) host_work, LENGTH((p) + 1)
#define INFO(p) array(p, &info)

static void reset(mat original)
{
    on_host = copy_of(original);
    magma_setmatrix(N, original.n, type_size(original.type), original.data, N, on_device.data, N, NULL);
    for (int i = 0; i < N; i++)
        pivots[i] = i + 1;
    info = last_array = 0;
}

static void expect_refusal(mat original, bool returns_errors, bool returned_it)
{
    char text[32];
    snprintf(text, sizeof text, ": argument %d, ", wrong);
    EXPECT(reported(text) && returned_it);
    EXPECT(gabbro_queue_status(NULL) == (returns_errors || wrong == last_array ? 0 : -wrong));
    EXPECT(relative_difference(FULL, original, on_host) == 0 &&
           relative_difference(FULL, original, downloaded(on_device)) == 0);
}

/* The first run has no bad argument, and finds which can be made so. */
#define EACH_WRONG(call, returns_errors, returned_it)                                                                  \
    for (wrong = 0, testable = 1; testable >> wrong; wrong++)                                                          \
        if (testable >> wrong & 1) {                                                                                   \
            in_case("argument %d of %s", wrong, #call);                                                                \
            reset(original);                                                                                           \
            call;                                                                                                      \
            magma_queue_sync(NULL);                                                                                    \
            wrong ? expect_refusal(original, returns_errors, returned_it) : EXPECT(!*take_errors());                   \
        }
#define DRIVER(name, ...)                                                                                              \
    EACH_WRONG(const dim result = magma_x##name(type, __VA_ARGS__), true,                                              \
               result == -wrong && (info == result || !(testable >> wrong >> 1)))
#define KERNEL(name, ...) EACH_WRONG(name(type, __VA_ARGS__, NULL), false, true)
#define RETURNING(call) EACH_WRONG(const double result = (call), true, result == -wrong)
#define FUNCTION(name, ...) RETURNING(name(type, __VA_ARGS__, NULL))

static mat set_up(mat_type type)
{
    const mat original = random_matrix(type, N, (dim)N * 1024);
    on_device = uploaded(original);
    return top_left(original, N, (dim)3 * N);
}

static void for_two_types(void (*test)(mat_type type, mat original))
{
    for (mat_type type = TYPE_D; type <= TYPE_C; type++) {
        const mat original = set_up(type);
        on_device.n = original.n;
        test(type, original);
        EXPECT(magma_free(on_device.data) == 0);
    }
}

static void cholesky(mat_type type, mat original)
{
    DRIVER(potrf, UPLO(1), size(2), HOST_A(3), INFO(5));
    DRIVER(potrf_gpu, UPLO(1), size(2), DEVICE(3, 0), INFO(5));
    DRIVER(potrs_gpu, UPLO(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1), INFO(8));
    DRIVER(posv, UPLO(1), size(2), size(3), HOST_A(4), HOST_B(6), INFO(8));
    DRIVER(potri_gpu, UPLO(1), size(2), DEVICE(3, 0), INFO(5));
    DRIVER(lauum, UPLO(1), size(2), HOST_A(3), INFO(5));
    DRIVER(trtri_gpu, UPLO(1), DIAG(2), size(3), DEVICE(4, 0), INFO(6));
}

static void lu(mat_type type, mat original)
{
    DRIVER(getrf, size(1), size(2), HOST_A(3), PIVOTS(5), INFO(6));
    DRIVER(getrf_nopiv_gpu, size(1), size(2), DEVICE(3, 0), INFO(5));
    DRIVER(getrs_gpu, TRANS(1), size(2), size(3), DEVICE(4, 0), PIVOTS(6), DEVICE(7, 1), INFO(9));
    DRIVER(getrs_nopiv_gpu, TRANS(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1), INFO(8));
    DRIVER(gesv, size(1), size(2), HOST_A(3), PIVOTS(5), HOST_B(6), INFO(8));
    DRIVER(gesv_nopiv_gpu, size(1), size(2), DEVICE(3, 0), DEVICE(5, 1), INFO(7));
    DRIVER(getri_gpu, size(1), DEVICE(2, 0), PIVOTS(4), third(on_device, 2), LENGTH(6), INFO(7));
}

static void qr(mat_type type, mat original)
{
    DRIVER(geqrf, size(1), size(2), HOST_A(3), TAU(5), WORK(6), INFO(8));
    DRIVER(geqrf_gpu, size(1), size(2), DEVICE(3, 0), TAU(5), array(6, third(on_device, 3)), INFO(7));
    DRIVER(geqrf2_gpu, size(1), size(2), DEVICE(3, 0), TAU(5), INFO(6));
    DRIVER(ungqr_gpu, size(1), size(2), size(3), DEVICE(4, 0), TAU(6), NULL, 0, INFO(9));
    DRIVER(unmqr, SIDE(1), TRANS(2), size(3), size(4), size(5), HOST_A(6), TAU(8), HOST_B(9), WORK(11), INFO(13));
    DRIVER(geqrs_gpu, size(1), size(2), size(3), DEVICE(4, 0), TAU(6), NULL, DEVICE(8, 1), WORK(10), INFO(12));
    DRIVER(gels, TRANS(1), size(2), size(3), size(4), HOST_A(5), HOST_B(7), WORK(9), INFO(11));
    FUNCTION(magma_xlarfb_gpu, SIDE(1), TRANS(2), option(3, MagmaForward), option(4, MagmaRowwise), size(5), size(6),
             size(7), DEVICE(8, 0), DEVICE(10, 1), DEVICE(12, 2), NULL, N);
}

static void eigen(mat_type type, mat original)
{
    magma_int_t count;
    const int r = is_complex(type) ? 2 : 0; /* rwork and lrwork */
#define JOB(p) option(p, MagmaVec)
#define LIMITS(p) 0, 0, (is_wrong((p) + 2) ? 0 : 1), (is_wrong((p) + 3) ? N + 1 : N)
#define LENGTHS(p) WORK(p), NULL, (r ? LENGTH((p) + 3) : 0), NULL, LENGTH((p) + r + 3), INFO((p) + r + 4)
#define REALS(p, which) array(p, host_work + (ptrdiff_t)(which)*N)
    DRIVER(heevd, JOB(1), UPLO(2), size(3), HOST_A(4), TAU(6), LENGTHS(7));
    DRIVER(heevdx_gpu, JOB(1), option(2, MagmaRangeI), UPLO(3), size(4), DEVICE(5, 0), LIMITS(7), array(11, &count),
           TAU(12), NULL, N, LENGTHS(15));
    DRIVER(hegvd, LENGTH(1) / N, JOB(2), UPLO(3), size(4), HOST_A(5), HOST_B(7), TAU(9), LENGTHS(10));
    DRIVER(stedx, option(1, MagmaRangeI), size(2), LIMITS(3), REALS(7, 1), REALS(8, 2), HOST_A(9), WORK(11), NULL,
           LENGTH(14), NULL, INFO(16));
    DRIVER(hegst_gpu, LENGTH(1) / N, UPLO(2), size(3), DEVICE(4, 0), DEVICE(6, 1), INFO(8));
    DRIVER(hetrd, UPLO(1), size(2), HOST_A(3), REALS(5, 2), REALS(6, 3), TAU(7), WORK(8), INFO(10));
    DRIVER(ungtr, UPLO(1), size(2), HOST_A(3), TAU(5), WORK(6), INFO(8));
    DRIVER(unmtr_gpu, SIDE(1), UPLO(2), TRANS(3), size(4), size(5), DEVICE(6, 0), TAU(8), DEVICE(9, 1), NULL, N,
           INFO(13));
    if (r)
        DRIVER(heevr, JOB(1), option(2, MagmaRangeI), UPLO(3), size(4), HOST_A(5), LIMITS(7), 0, array(12, &count),
               TAU(13), HOST_B(14), NULL, LENGTHS(17));
}

static void decompositions(mat_type type, mat original)
{
    const int r = is_complex(type), wi = !r; /* the places that rwork and wi take */
    const mat spare = zeros(type, N, 3 * (dim)N);
#define SPARE_MATRIX(p, which) array(p, third(spare, which)), (is_wrong((p) + 1) ? N - 1 : N)
#define SVD_JOB(p) option(p, MagmaSomeVec)
    DRIVER(gesdd, SVD_JOB(1), size(2), size(3), HOST_A(4), TAU(6), SPARE_MATRIX(7, 0), SPARE_MATRIX(9, 1), WORK(11),
           NULL, NULL, INFO(14 + r));
    DRIVER(gesvd, SVD_JOB(1), SVD_JOB(2), size(3), size(4), HOST_A(5), TAU(7), SPARE_MATRIX(8, 0), SPARE_MATRIX(10, 1),
           WORK(12), NULL, INFO(14 + r));
    FUNCTION(gabbro_xgesdd_gpu, SVD_JOB(1), size(2), size(3), DEVICE(4, 0), array(6, third(on_device, 3)), DEVICE(7, 1),
             DEVICE(9, 2));
    FUNCTION(gabbro_xgelsd_gpu, size(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1), array(8, third(on_device, 3)),
             is_wrong(9) ? NAN : -1, array(10, &(magma_int_t){0}));
    DRIVER(gebrd, size(1), size(2), HOST_A(3), REALS(5, 2), REALS(6, 3), TAU(7), array(8, spare.data), WORK(9),
           INFO(11));
    DRIVER(ungbr, option(1, MagmaP), size(2), size(3), size(4), HOST_A(5), TAU(7), WORK(8), INFO(10));
    DRIVER(unmbr, option(1, MagmaQ), SIDE(2), TRANS(3), size(4), size(5), size(6), HOST_A(7), TAU(9), HOST_B(10),
           WORK(12), INFO(14));
    DRIVER(geev, JOB(1), JOB(2), size(3), HOST_A(4), TAU(6), SPARE_MATRIX(7 + wi, 0), SPARE_MATRIX(9 + wi, 1),
           WORK(11 + wi), NULL, INFO(14), TAU(6), wi ? REALS(7, 2) : NULL);
#define DEVICE_VALUES(p, which) array(p, third(on_device, 3 + (which)))
    RETURNING(gabbro_xgeev_gpu(type, JOB(1), JOB(2), size(3), DEVICE(4, 0), DEVICE_VALUES(6, 0), DEVICE(7 + wi, 1),
                               DEVICE(9 + wi, 2), NULL, DEVICE_VALUES(6, 0), wi ? DEVICE_VALUES(7, 1) : NULL));
    RETURNING(gabbro_xgees_gpu(type, JOB(1), size(2), DEVICE(3, 0), DEVICE_VALUES(5, 0), DEVICE(6 + wi, 1), NULL,
                               DEVICE_VALUES(5, 0), wi ? DEVICE_VALUES(6, 1) : NULL));
    DRIVER(gehrd, size(1), LENGTH(2) / N, N + is_wrong(3), HOST_A(4), TAU(6), WORK(7), NULL, INFO(10));
    DRIVER(unghr, size(1), LENGTH(2) / N, N + is_wrong(3), HOST_A(4), TAU(6), NULL, 0, INFO(9));
}

static void other_factors(mat_type type, mat original)
{
    const mat spare = random_matrix(type, N, 3 * (dim)N);
#define SPARE_VECTOR(p, which) array(p, third(spare, which))
    DRIVER(gelqf, size(1), size(2), HOST_A(3), TAU(5), WORK(6), INFO(8));
    DRIVER(geqlf, size(1), size(2), HOST_A(3), TAU(5), WORK(6), INFO(8));
    DRIVER(unglq, size(1), size(2), size(3), HOST_A(4), TAU(6), WORK(7), INFO(9));
    DRIVER(unmrq, SIDE(1), TRANS(2), size(3), size(4), size(5), HOST_A(6), TAU(8), HOST_B(9), WORK(11), INFO(13));
    DRIVER(ggrqf, size(1), size(2), size(3), HOST_A(4), TAU(6), HOST_B(7), SPARE_VECTOR(9, 0), WORK(10), INFO(12));
    DRIVER(gglse, size(1), size(2), size(3), HOST_A(4), HOST_B(6), SPARE_VECTOR(8, 0), SPARE_VECTOR(9, 1),
           SPARE_VECTOR(10, 2), WORK(11), INFO(13));
    DRIVER(gegqr_gpu, LENGTH(1), size(2), size(3), DEVICE(4, 0), NULL, SPARE_VECTOR(7, 0), INFO(8));
    DRIVER(geqp3, size(1), size(2), HOST_A(3), PIVOTS(5), TAU(6), WORK(7), NULL, INFO(9 + is_complex(type)));
    DRIVER(hetrf_gpu, UPLO(1), size(2), DEVICE(3, 0), PIVOTS(5), INFO(6));
    DRIVER(hesv, UPLO(1), size(2), size(3), HOST_A(4), PIVOTS(6), HOST_B(7), INFO(9));
    DRIVER(hesv_nopiv_gpu, UPLO(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1), INFO(8));
    DRIVER(hetrs_gpu, UPLO(1), size(2), size(3), DEVICE(4, 0), PIVOTS(6), DEVICE(7, 1), INFO(9), NULL);
    DRIVER(hetrf_aasen, UPLO(1), 0, size(3), HOST_A(4), PIVOTS(6), INFO(7));
    DRIVER(hetrf_nopiv_cpu, UPLO(1), size(2), LENGTH(3), HOST_A(4), INFO(6));
    FUNCTION(magmablas_xheinertia, UPLO(1), size(2), DEVICE(3, 0), PIVOTS(5), array(6, third(on_device, 1)));
    FUNCTION(magmablas_xdiinertia, size(1), DEVICE(2, 0), array(4, third(on_device, 1)));
    DRIVER(gesv_rbt, option(1, MagmaTrue), size(2), size(3), HOST_A(4), HOST_B(6), INFO(8));
}

static void expert(mat_type type, mat original)
{
    magma_int_t bytes = 0;
#define MODE(p) option(p, MagmaNative)
#define BYTES(p) NULL, array(p, &bytes), NULL, array((p) + 2, &bytes)
    DRIVER(potrf_native, UPLO(1), size(2), DEVICE(3, 0), INFO(5));
    DRIVER(getrf_native, size(1), size(2), DEVICE(3, 0), PIVOTS(5), INFO(6));
    DRIVER(potrf_expert_gpu, UPLO(1), size(2), DEVICE(3, 0), &info, LENGTH(6), MODE(7));
    DRIVER(getrf_gpu_expert, size(1), size(2), DEVICE(3, 0), PIVOTS(5), &info, LENGTH(7), MODE(8));
    DRIVER(potrf_expert_gpu_work, UPLO(1), size(2), DEVICE(3, 0), &info, MODE(6), LENGTH(7), LENGTH(8), BYTES(10), NULL,
           NULL);
    DRIVER(getrf_expert_gpu_work, size(1), size(2), DEVICE(3, 0), PIVOTS(5), &info, MODE(7), LENGTH(8), LENGTH(9),
           BYTES(11), NULL, NULL);
    DRIVER(geqrf_expert_gpu_work, size(1), size(2), DEVICE(3, 0), TAU(5), array(6, third(on_device, 3)), &info, MODE(8),
           LENGTH(9), BYTES(11), NULL);
}

static void with_queues(mat_type type, mat original)
{
    magma_int_t bytes = sizeof host_work;
    DRIVER(potf2_gpu, UPLO(1), size(2), DEVICE(3, 0), NULL, INFO(6));
    DRIVER(getf2_gpu, size(1), size(2), DEVICE(3, 0), PIVOTS(5), NULL, INFO(7));
    DRIVER(geqr2_gpu, size(1), size(2), DEVICE(3, 0), array(5, third(on_device, 3)), NULL, NULL, INFO(8));
    DRIVER(potrs_expert_gpu_work, UPLO(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1), &info, BYTES(10), NULL);
    DRIVER(getrs_expert_gpu_work, TRANS(1), size(2), size(3), DEVICE(4, 0), PIVOTS(6), DEVICE(7, 1), &info, MODE(10),
           BYTES(12), NULL);
    DRIVER(getri_expert_gpu_work, size(1), DEVICE(2, 0), PIVOTS(4), &info, MODE(6), BYTES(8), NULL);
    DRIVER(trtri_expert_gpu_work, UPLO(1), DIAG(2), size(3), DEVICE(4, 0), &info, BYTES(8), NULL);
    DRIVER(gegqr_expert_gpu_work, LENGTH(1), size(2), size(3), DEVICE(4, 0), array(6, host_work), array(7, &bytes),
           NULL, array(9, &bytes), &info, NULL);
    DRIVER(hetrd_mgpu, 1, 1, UPLO(3), size(4), HOST_A(5), REALS(7, 2), REALS(8, 3), TAU(9), WORK(10), INFO(12));
}

static void asynchronous(mat_type type, mat original)
{
#define SPARE(p, which) array(p, third(on_device, which))
    FUNCTION(gabbro_xpotrf_async, UPLO(1), size(2), DEVICE(3, 0), SPARE(5, 2));
    FUNCTION(gabbro_xpotrs_async, UPLO(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1));
    FUNCTION(gabbro_xgetrf_async, size(1), size(2), DEVICE(3, 0), SPARE(5, 3), SPARE(6, 2));
    FUNCTION(gabbro_xgetrs_async, TRANS(1), size(2), size(3), DEVICE(4, 0), SPARE(6, 3),
             DEVICE(7, 1)); /* with getrf's pivots */
    FUNCTION(gabbro_xgeqrf_async, size(1), size(2), DEVICE(3, 0), SPARE(5, 3), SPARE(6, 2));
    FUNCTION(gabbro_xgeqrs_async, size(1), size(2), size(3), DEVICE(4, 0), SPARE(6, 3), DEVICE(7, 1), SPARE(9, 2));
}

static void level3(mat_type type, mat original)
{
    KERNEL(magmablas_xgemm, TRANS(1), TRANS(2), size(3), size(4), size(5), 1, DEVICE(7, 0), DEVICE(9, 1), 1,
           DEVICE(12, 2));
    KERNEL(magmablas_xherk, UPLO(1), TRANS(2), size(3), size(4), 1, DEVICE(6, 0), 1, DEVICE(9, 2));
    KERNEL(magma_xher2k, UPLO(1), TRANS(2), size(3), size(4), 1, DEVICE(6, 0), DEVICE(8, 1), 1, DEVICE(11, 2));
    KERNEL(magmablas_xtrsm, SIDE(1), UPLO(2), TRANS(3), DIAG(4), size(5), size(6), 1, DEVICE(8, 0), DEVICE(10, 1));
    KERNEL(magmablas_xtrsm_outofplace, SIDE(1), UPLO(2), TRANS(3), DIAG(4), size(5), size(6), 1, DEVICE(8, 0),
           DEVICE(10, 1), DEVICE(12, 2), 1, NULL, 0);
    KERNEL(magma_xhemm, SIDE(1), UPLO(2), size(3), size(4), 1, DEVICE(6, 0), DEVICE(8, 1), 1, DEVICE(11, 2));
}

static void level2(mat_type type, mat original)
{
    KERNEL(magma_xgemv, TRANS(1), size(2), size(3), 1, DEVICE(5, 0), VECTOR(7, 1), 1, VECTOR(10, 2));
    KERNEL(magma_xgerc, size(1), size(2), 1, VECTOR(4, 0), VECTOR(6, 1), DEVICE(8, 2));
    KERNEL(magma_xhemv, UPLO(1), size(2), 1, DEVICE(4, 0), VECTOR(6, 1), 1, VECTOR(9, 2));
    KERNEL(magma_xher, UPLO(1), size(2), 1, VECTOR(4, 0), DEVICE(6, 2));
    KERNEL(magma_xher2, UPLO(1), size(2), 1, VECTOR(4, 0), VECTOR(6, 1), DEVICE(8, 2));
    KERNEL(magma_xtrsv, UPLO(1), TRANS(2), DIAG(3), size(4), DEVICE(5, 0), VECTOR(7, 1));
    KERNEL(magma_xaxpy, N, 1, array(3, on_device.data), 1, array(5, third(on_device, 1)), 1);
}

static void auxiliary(mat_type type, mat original)
{
    KERNEL(magmablas_xlacpy, UPLO(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1));
    KERNEL(magmablas_xlaset, UPLO(1), size(2), size(3), 0, 1, DEVICE(6, 0));
    KERNEL(magmablas_xgeadd, size(1), size(2), 1, DEVICE(4, 0), DEVICE(6, 1));
    KERNEL(magmablas_xgeadd2, size(1), size(2), 1, DEVICE(4, 0), 1, DEVICE(7, 1));
    KERNEL(magmablas_xgeam, TRANS(1), TRANS(2), size(3), size(4), 1, DEVICE(6, 0), 1, DEVICE(9, 1), DEVICE(11, 2));
    KERNEL(magmablas_xlaset_band, UPLO(1), size(2), size(3), size(4), 0, 1, DEVICE(7, 0));
    KERNEL(magmablas_xsymmetrize_tiles, UPLO(1), size(2), DEVICE(3, 0), is_wrong(5) ? -1 : 1, size(6), size(7));
    KERNEL(magmablas_xtranspose, size(1), size(2), DEVICE(3, 0), DEVICE(5, 1));
    KERNEL(magmablas_xsymmetrize, UPLO(1), size(2), DEVICE(3, 0));
    KERNEL(magmablas_xlaswp, size(1), DEVICE(2, 0), LENGTH(4), size(5), PIVOTS(6), is_wrong(7) ? 0 : 1);
    FUNCTION(magmablas_xlanhe, option(1, MagmaMaxNorm), UPLO(2), size(3), DEVICE(4, 0), NULL, N);
}

/* Batches of one member. */
static void batches(mat_type type, mat original)
{
    void *pointers[] = {third(on_device, 0), third(on_device, 1), third(on_device, 2)};
    void **lists = uploaded(mat_view((void *)pointers, sizeof pointers, 1, sizeof pointers, TYPE_BYTE, HOST)).data;
    int64_t bytes = 0;
#define LIST(p, which) array(p, (void *)(lists + (which)))
#define MATRICES(p, which) LIST(p, which), (is_wrong((p) + 1) ? N - 1 : N)
#define VECTORS(p, which) LIST(p, which), (is_wrong((p) + 1) ? 0 : 1)
#define COUNT(p) (is_wrong(p) ? -1 : 1)
    KERNEL(magmablas_xhemv_batched, UPLO(1), size(2), 1, MATRICES(4, 0), VECTORS(6, 1), 1, VECTORS(9, 2), COUNT(11));
    KERNEL(magmablas_xtrsv_batched, UPLO(1), TRANS(2), DIAG(3), size(4), MATRICES(5, 0), VECTORS(7, 1), COUNT(9));
    KERNEL(magmablas_xhemm_batched, SIDE(1), UPLO(2), size(3), size(4), 1, MATRICES(6, 0), MATRICES(8, 1), 1,
           MATRICES(11, 2), COUNT(13));
    KERNEL(magmablas_xher2k_batched, UPLO(1), TRANS(2), size(3), size(4), 1, MATRICES(6, 0), MATRICES(8, 1), 1,
           MATRICES(11, 2), COUNT(13));
    KERNEL(magmablas_xtrmm_batched, SIDE(1), UPLO(2), TRANS(3), DIAG(4), size(5), size(6), 1, MATRICES(8, 0),
           MATRICES(10, 1), COUNT(12));
    KERNEL(magmablas_xlaset_batched, UPLO(1), size(2), size(3), 0, 1, MATRICES(6, 0), COUNT(8));
    KERNEL(magmablas_xgeadd_batched, size(1), size(2), 1, MATRICES(4, 0), MATRICES(6, 1), COUNT(8));
    KERNEL(magmablas_xtranspose_batched, size(1), size(2), MATRICES(3, 0), MATRICES(5, 1), COUNT(7));
    FUNCTION(magma_xgesv_rbt_batched, size(1), size(2), MATRICES(3, 0), MATRICES(5, 1), SPARE(7, 3), COUNT(8));
    FUNCTION(magma_xunmqr_batched, SIDE(1), TRANS(2), size(3), size(4), size(5), MATRICES(6, 0), LIST(8, 1),
             MATRICES(9, 2), NULL, array(12, &bytes), SPARE(13, 3), COUNT(14));
    FUNCTION(magma_xgels_batched, TRANS(1), size(2), size(3), size(4), MATRICES(5, 0), MATRICES(7, 1), WORK(9),
             SPARE(11, 3), COUNT(12));
    EXPECT(magma_free((void *)lists) == 0);
}

static void half_precision(mat original)
{
    void *pointers[] = {third(on_device, 0), third(on_device, 1), third(on_device, 2)};
    void **lists = uploaded(mat_view((void *)pointers, sizeof pointers, 1, sizeof pointers, TYPE_BYTE, HOST)).data;
    const magmaHalf one = 0x3C00;
#define PRODUCT(alpha, form)                                                                                           \
    TRANS(1), TRANS(2), size(3), size(4), size(5), alpha, form(7, 0), form(9, 1), alpha, form(12, 2)
#define CONVERSION(form) size(1), size(2), form(3, 0), form(5, 1)
#define VOID(call) EACH_WRONG(call, false, true)
    VOID(magma_hgemm(PRODUCT(one, DEVICE), NULL));
    VOID(magma_hgemmx(PRODUCT(1, DEVICE), NULL));
    RETURNING(magmablas_hgemm_batched(PRODUCT(one, MATRICES), COUNT(14), NULL));
    EACH_WRONG(magmablas_slag2h(CONVERSION(DEVICE), &info, NULL), true, info == -wrong);
    VOID(magmablas_hlag2s(CONVERSION(DEVICE), NULL));
    /* With two outputs, it has one to spoil whichever is NULL. */
    VOID(magmablas_slag2h_batched(CONVERSION(MATRICES), SPARE(7, 3), COUNT(8), NULL); last_array = 0);
    VOID(magmablas_hlag2s_batched(CONVERSION(MATRICES), COUNT(7), NULL));
    VOID(magmablas_convert_sp2hp(CONVERSION(DEVICE), NULL));
    VOID(magmablas_convert_dp2hp(CONVERSION(DEVICE), NULL));
    VOID(magmablas_convert_hp2sp(CONVERSION(DEVICE), NULL));
    VOID(magmablas_convert_hp2dp(CONVERSION(DEVICE), NULL));
}

static void mixed_precision(mat original)
{
    magma_int_t iter;
#define HERMITIAN_SYSTEM                                                                                               \
    UPLO(1), size(2), size(3), DEVICE(4, 0), DEVICE(6, 1), DEVICE(8, 2), NULL, SPARE(11, 3), array(12, &iter), &info
    RETURNING(magma_dsposv_gpu(HERMITIAN_SYSTEM));
    RETURNING(magma_dssysv_gpu(HERMITIAN_SYSTEM));
}

static void copies(mat_type type, mat original)
{
    KERNEL(magma_xsetmatrix, size(1), size(2), HOST_A(3), DEVICE(5, 0));
    KERNEL(magma_xcopyvector_async, size(1), VECTOR(2, 0), VECTOR(4, 1));
    /* A download from a bad source delivers NaN. */
    EACH_WRONG(magma_getmatrix(size(1), size(2), is_wrong(3) ? 0 : type_size(type), on_device.data, N, HOST_B(6), NULL),
               false, true);
}

TEST(bad_arguments_of_drivers)
{
    for_two_types(cholesky);
    for_two_types(lu);
    for_two_types(qr);
    for_two_types(eigen);
    for_two_types(decompositions);
    for_two_types(other_factors);
    for_two_types(expert);
    for_two_types(with_queues);
    for_two_types(asynchronous);
}

TEST(bad_arguments_of_kernels)
{
    for_two_types(level3);
    for_two_types(level2);
    for_two_types(auxiliary);
    for_two_types(batches);
    for_two_types(copies);
}

TEST(bad_arguments_in_half_and_mixed_precision)
{
    const mat original = set_up(TYPE_D);
    on_device.n = original.n;
    half_precision(original);
    mixed_precision(original);
}

TEST(a_refusal_names_the_routine_the_argument_its_value_and_the_rule)
{
    double A[N * N] = {0};
    const mat dA = uploaded(min_matrix(TYPE_Z, N));
    EXPECT(magma_dgetrf(N, N, A, 3, pivots, &info) == -4);
    EXPECT(reported("gabbro: magma_dgetrf: argument 4, lda, is 3; it must be at least 4\n"));
    EXPECT(magma_zgetrs_gpu(MagmaTrans, N, 1, dA.data, N, (magma_int_t[]){1, 2, 5, 4}, dA.data, N, &info) == -6);
    EXPECT(reported("argument 6, ipiv, is 5 at index 2; it must hold rows from 1 to 4"));
    EXPECT(magma_zgels_gpu(MagmaTrans, N, N, 1, dA.data, N, dA.data, N, NULL, N, &info) == -1);
    EXPECT(reported("it must be MagmaNoTrans or MagmaConjTrans"));
    magmablas_zlascl(MagmaFull, 0, 0, 0, 1, N, N, dA.data, N, NULL, &info);
    EXPECT(info == -4 && reported("cfrom, is 0; it must be a number other than 0"));
    EXPECT(magmablas_zlange(MagmaTwoNorm, N, N, dA.data, N, NULL, N, NULL) == -1 && reported("argument 1, norm"));
    EXPECT(isnan(magma_dznrm2(N, NULL, 1, NULL)) && reported("argument 2, dx, is NULL"));
    magma_dsetvector(-1, A, 1, dA.data, 1, NULL);
    EXPECT(reported("magma_dsetvector, called by a_refusal_names"));
    EXPECT(magma_free(dA.data) == 0);
}

TEST(empty_problems_and_queries_need_no_arrays)
{
    float length;
    EXPECT(magma_dgesv(0, 0, NULL, 1, NULL, NULL, 1, &info) == 0 &&
           magma_zpotrf_gpu(MagmaUpper, 0, NULL, 1, &info) == 0);
    EXPECT(magma_sgeqrf(1 << 25, (1 << 24) + 1, NULL, 1 << 25, NULL, &length, -1, &info) == 0);
    EXPECT((dim)length >= (1 << 24) + 1);
    EXPECT(magma_sgeqrf(N, N, NULL, N, NULL, NULL, -1, &info) == -6 && reported("query"));
}
