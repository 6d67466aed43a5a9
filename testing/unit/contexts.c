/* What the program has made of the GPU: its contexts, its free memory and cuBLAS's variables. */
#include "ops/ops.h"
#include "testing/unit/variants.h"

#ifdef GABBRO_WITH_CUDA
#include "backends/cuda/contexts.h"

#include <cudaTypedefs.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void *driver_function(const char *name)
{
    void *function = NULL;
    EXPECT(!cudaGetDriverEntryPointByVersion(name, &function, 12050, cudaEnableDefault, NULL) && function);
    return function;
}
#define DRIVER(name, version) ((PFN_##name##_v##version)driver_function(#name))

static CUgreenCtx green_context(unsigned multiprocessors)
{
    CUdevResource all, part;
    CUdevResourceDesc description;
    CUgreenCtx green;
    EXPECT(!cudaSetDevice(0) && !DRIVER(cuDeviceGetDevResource, 12040)(0, &all, CU_DEV_RESOURCE_TYPE_SM));
    EXPECT(!DRIVER(cuDevSmResourceSplitByCount, 12040)(&part, &(unsigned){1}, &all, NULL, 0, multiprocessors));
    EXPECT(!DRIVER(cuDevResourceGenerateDesc, 12040)(&description, &part, 1));
    EXPECT(!DRIVER(cuGreenCtxCreate, 12040)(&green, description, 0, CU_GREEN_CTX_DEFAULT_STREAM));
    return green;
}

static variant variant_named(const char *name)
{
    variant v = {find_tester_in(all_testers(), name)};
    v.choices[JOB] = has_flag(&v, HAS_JOB);
    return v;
}

static void expect_right(const char *name, problem_size size, stress_case o)
{
    const variant v = variant_named(name);
    const trial t = run_stressed(&v, size, o);
    EXPECT(is_right(&t));
    free_matrices();
}

/* Their blocks wait for each other, in clusters and beyond, or need much shared memory. */
static void expect_usual_results(void)
{
    static const struct {
        const char *name;
        problem_size size;
    } cases[] = {{"dsyevd_gpu", {1000, 1000}},  {"ssyevd_gpu", {2200, 2200}}, {"dgesdd_gpu", {600, 600}},
                 {"dgetrf_gpu", {20000, 100}},  {"dgetrf_gpu", {8000, 100}},  {"zgeqrf2_gpu", {4000, 70}},
                 {"dgeqrf_async", {20000, 70}}, {"dposv_gpu", {1200, 1200}},  {"cgesv", {1500, 1500}},
                 {"dgeev_gpu", {600, 600}},     {"sgebrd", {3000, 600}}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_right(cases[i].name, cases[i].size, (stress_case){0});
}

TEST_ON("cuda", a_green_context_gives_the_usual_results_and_stays_current)
{
    expect_usual_results();
    for (unsigned multiprocessors = 8; multiprocessors <= 16; multiprocessors += 8) {
        CUgreenCtx green = green_context(multiprocessors);
        CUcontext handle;
        EXPECT(!DRIVER(cuCtxFromGreenCtx, 12040)(&handle, green) && !driver.push_context(handle));
        expect_usual_results();
        EXPECT(current_context()->handle == handle && magma_getdevice_multiprocessor_count() == (int)multiprocessors);
        EXPECT(!driver.pop_context(&handle) && !DRIVER(cuGreenCtxDestroy, 12040)(green));
    }
    expect_right("dgesv_gpu", (problem_size){700, 700}, (stress_case){0});
    empty_the_caches();
}

static magma_queue_t green_queue;
static void swap_queues(trial *t)
{
    magma_queue_t usual = t->queue;
    magma_queue_sync(usual);
    t->queue = green_queue;
    green_queue = usual;
}

TEST_ON("cuda", a_stream_of_a_green_context_keeps_the_call_in_that)
{
    CUstream borrowed;
    EXPECT(!DRIVER(cuGreenCtxStreamCreate, 12050)(&borrowed, green_context(16), CU_STREAM_NON_BLOCKING, 0));
    magma_queue_create_from_cuda(0, borrowed, NULL, NULL, &green_queue);
    const context *primary = current_context();
    EXPECT(green_queue->context != primary && green_queue->context->info.multiprocessors == 16);
    const stress_case on_the_green_queue = {NULL, swap_queues, swap_queues};
    expect_right("dgetrf_async", (problem_size){20000, 100}, on_the_green_queue);
    expect_right("dsyevd_queue", (problem_size){1000, 1000}, on_the_green_queue);
    expect_right("dgemm", (problem_size){100, 100, 9000}, on_the_green_queue);
    EXPECT(current_context() == primary);
}

TEST_ON("cuda", a_context_may_be_destroyed_between_two_calls)
{
    EXPECT(magma_init() == 0 && !current_context() && !existing_context(0));
    for (int round = 0; round < 4; round++) {
        const bool is_primary = round < 2, finalizes = round % 2;
        CUcontext own = NULL;
        EXPECT(is_primary || !DRIVER(cuCtxCreate, 12050)(&own, NULL, 0, 0));
        const mat x = uploaded(full_of(TYPE_D, 9, 1, 1));
        magma_dscal(9, 2, x.data, 1, NULL);
        expect_right("dsyevd_gpu", (problem_size){300, 300}, (stress_case){0});
        expect_right("cgesv", (problem_size){1500, 1500}, (stress_case){0});
        EXPECT(is_full_of(x, 2) && (is_primary || current_context()->handle == own));
        EXPECT(!finalizes || magma_finalize() == 0);
        EXPECT(is_primary ? !cudaDeviceReset() : !DRIVER(cuCtxDestroy, 4000)(own));
        EXPECT(!finalizes || magma_init() == 0);
    }
}

TEST_ON("cuda", the_environment_cannot_turn_on_tf32)
{
    EXPECT(setenv("NVIDIA_TF32_OVERRIDE", "1", true) == 0);
    const magma_int_t n = 2048;
    const double x = 1 + 0x1p-12; /* which is 1 in TF32 */
    for (mat_type type = TYPE_S; type <= TYPE_C; type += TYPE_C) {
        const mat A = uploaded(full_of(type, n, 512, x)), B = uploaded(full_of(type, 512, n, 1));
        const mat C = uploaded(zeros(type, n, n));
        magma_xgemm(type, MagmaNoTrans, MagmaNoTrans, n, n, 512, 1, A.data, n, B.data, 512, 0, C.data, n, NULL);
        EXPECT(is_full_of(C, 512 * x));
    }
    expect_right("cgesv_gpu", (problem_size){4096, 4096}, (stress_case){0});
}

/* CUDA would otherwise take hundreds of megabytes more at the kernel's first launch. */
TEST_ON("cuda", no_kernel_outgrows_the_stack_that_a_context_starts_with)
{
    size_t limit = 0;
    int count = 0, too_large = 0;
    EXPECT(!cudaDeviceGetLimit(&limit, cudaLimitStackSize));
    for (const listed_kernel *kernel = all_kernels; kernel; kernel = kernel->next, count++) {
        const char *name = "";
        struct cudaFuncAttributes attributes;
        EXPECT(!cudaFuncGetName(&name, kernel->function) && !cudaFuncGetAttributes(&attributes, kernel->function));
        if (attributes.localSizeBytes > limit)
            too_large += printf("%s has a stack of %zu bytes\n", name, attributes.localSizeBytes) > 0;
    }
    fflush(stdout);
    EXPECT(count > 100 && too_large == 0);
}

static size_t bytes_to_leave;
static void *ballast;

static void fill_the_card(trial *t)
{
    const size_t page = 2 << 20;
    size_t bytes = (magma_mem_size(t->queue) - bytes_to_leave) / page * page;
    while (cudaMalloc(&ballast, bytes))
        bytes -= page;
    cudaGetLastError();
}

static void empty_the_card(trial *t)
{
    (void)t;
    EXPECT(!cudaFree(ballast));
}

static void make_first_call(const char *name, problem_size size)
{
    const variant v = variant_named(name);
    const trial t = run_stressed(&v, size, (stress_case){NULL, fill_the_card, empty_the_card});
    in_case("%s with %zu bytes free gave %d: %s", name, bytes_to_leave, (int)t.info, take_errors());
    EXPECT(is_right(&t) || (t.info == MAGMA_ERR_DEVICE_ALLOC && t.on_gpu));
    for (int i = 0; i < t.placement_count && t.info; i++)
        EXPECT(!t.placements[i].original.data || is_unchanged(&t.placements[i]));
}

TEST_ON("cuda", alone_a_first_call_on_a_full_card_is_right_or_changes_nothing)
{
    static const char *const names[] = {"cgesv_gpu", "dsyevd_gpu", "dgeqrf", "sgetrf_batched", "dsymm"};
    static const int orders[] = {1800, 300, 700, 100, 300}, megabytes[] = {0, 10, 24, 40, 160};
    for (int i = 0; i < 5 * 5; i++) {
        bytes_to_leave = (size_t)megabytes[i / 5] << 20;
        if (i % 2 == 0 && fork() == 0) {
            make_first_call(names[i % 5], (problem_size){orders[i % 5], orders[i % 5]});
            _exit(0);
        }
        int status;
        EXPECT(i % 2 || (wait(&status) > 0 && status == 0));
    }
}

TEST_ON("cuda", a_generous_cap_on_memory_changes_no_bit)
{
    static const char *const names[] = {"dgemm", "dgetrs_gpu", "dhgesv_iteref_gpu"};
    static const problem_size sizes[] = {{64, 64, 20000}, {1000, 1000}, {3000, 3000}};
    for (int i = 0; i < 3; i++) {
        const variant v = variant_named(names[i]);
        const trial usual = run_stressed(&v, sizes[i], (stress_case){0});
        EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "64G") == 0);
        const trial capped = run_stressed(&v, sizes[i], (stress_case){0});
        EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", NULL) == 0 && is_right(&capped));
        EXPECT(digest_of(&capped) == digest_of(&usual) && capped.iterations == usual.iterations);
    }
}
#endif

TEST(scratch_gives_way_to_workspace_under_a_cap)
{
    scope s;
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "100K") == 0);
    scope_open(&s, (origin){"test"});
    queue *q = scope_queue(&s, 0, LOW_PRIORITY);
    dev_clear(q, queue_scratch(q, 60 << 10));
    EXPECT(q->scratch.data && scope_alloc(&s, 0, 60 << 10, 1, TYPE_BYTE).data);
    EXPECT(is_empty(queue_scratch(q, 60 << 10)) && s.fallback && scope_close(&s) == 0);
}
