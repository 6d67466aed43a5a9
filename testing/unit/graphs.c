/* Calls that are captured in a graph. The check back end follows CUDA's rules for that. */
#include "backends/check/check.h"
#include "control/memory.h"
#include "testing/unit/capture.h"
#include "testing/unit/variants.h"

#include <fnmatch.h>
#include <string.h>

static magma_queue_t new_queue(void)
{
    magma_queue_t queue;
    magma_queue_create(0, &queue);
    return queue;
}

#define GRAPH_TEST(name)                                                                                               \
    TEST_ON("check", name##_in_simulation) { name(); }                                                                 \
    TEST_ON("cuda", name##_on_a_gpu) { name(); }

static bool is_cold, was_refused;
static size_t recorded_size;

static void begin_trial(trial *t)
{
    if (is_cold)
        empty_the_caches();
    gabbro_last_error(NULL, 0);
    begin_capture(t->queue);
}

/* The graph runs after the library has freed all that it still owns. */
static void replay_trial(trial *t)
{
    char line[1024];
    const graph g = end_capture(t->queue);
    was_refused = gabbro_last_error(line, sizeof line) != 0;
    recorded_size = g.size;
    EXPECT(!was_refused || (strstr(line, "captured in a graph") && g.size == 0));
    take_errors();
    if (is_cold)
        empty_the_caches();
    launch(g, t->queue);
    magma_queue_sync(t->queue);
    destroy(g);
}

static bool matches(const variant *v, const char *pattern)
{
    return fnmatch(pattern, v->tester->name + strlen("testing_x"), FNM_EXTMATCH) == 0;
}

static bool must_be_captured(const variant *v)
{
    if (matches(v, "@(la*|*outofplace)_vbatched"))
        return true;
    if (matches(v, "*_vbatched")) /* whose other forms read their sizes */
        return matches(v, "@(gem?|tr?m|??m[mv]|??r*k)_*") ? v->choices[VERSION] >= 3 : v->choices[VERSION] == 1;
    if (matches(v, "geev_batched")) /* which the check back end gives to the single solver */
        return on_backend("cuda");
    return matches(v,
                   "@(*_async|*_batched|gem[mv]|tr[sm][mv]|@(sy|he)@(r|r2|rk|r2k|mv|mm)|ger*([cu])|axpy|copy|swap|scal|"
                   "rot|la@(cpy|set|scl|swp|rfb_gpu|rfg|set_band)|geadd|geam|geqr2_gpu|transpose*|symmetrize*|"
                   "@(sy|he)trs_gpu|*inertia)");
}

static void graphs_take_each_routine_whole_or_not_at_all(void)
{
    const problem_size size = {41, 37, 29};
    int captured = 0, refused = 0;
    EXPECT(gabbro_set("GABBRO_NB", "16") == 0);
    FOR_EACH_VARIANT (v, 0, VERSIONS) {
        if (!is_main_type(&v))
            continue;
        const trial plain = run_stressed(&v, size, (stress_case){0});
        for (int cold = 0; cold < 2; cold++) {
            is_cold = cold;
            const trial t = run_stressed(&v, size, (stress_case){NULL, begin_trial, replay_trial});
            EXPECT(was_refused ? !is_right(&t) : is_right(&t) && digest_of(&t) == digest_of(&plain));
            EXPECT(!must_be_captured(&v) || (!was_refused && recorded_size > 0));
            ++*(was_refused ? &refused : &captured);
        }
    }
    const char *family = getenv("TEST_FAMILY");
    EXPECT(family && *family ? captured + refused > 0 : captured > 100 && refused > 100);
}
GRAPH_TEST(graphs_take_each_routine_whole_or_not_at_all)

/* C = A A^T for a long A, which a GPU splits along k. */
static void multiply(mat A, mat C, magma_queue_t queue)
{
    magmablas_dgemm(MagmaNoTrans, MagmaTrans, C.m, C.n, A.n, 1, A.data, A.ld, A.data, A.ld, 0, C.data, C.ld, queue);
}

TEST_ON("cuda", graphs_share_no_workspace_with_plain_calls_or_with_the_program)
{
    const dim n = 64, k = 100000, bytes = 16 << 20;
    const mat ones = uploaded(full_of(TYPE_D, n, k, 1)), twos = uploaded(full_of(TYPE_D, n, k, 2));
    const mat C = uploaded(full_of(TYPE_D, n, n, 0)), D = uploaded(full_of(TYPE_D, n, n, 0));
    magma_queue_t queue = new_queue(), other = new_queue();
    EXPECT(magma_init() == 0);
    multiply(ones, C, queue);
    magma_queue_sync(queue);
    begin_capture(queue);
    multiply(ones, C, queue);
    const graph g = end_capture(queue);
    for (int round = 0; round < 100; round++) {
        launch(g, queue);
        multiply(twos, D, other);
        EXPECT(is_full_of(C, (double)k) && is_full_of(D, 4.0 * (double)k));
    }
    EXPECT(magma_finalize() == 0);
    const mat own = uploaded(full_of(TYPE_D, bytes / 8, 1, 7)), more = uploaded(full_of(TYPE_D, bytes / 8, 1, 7));
    launch(g, queue);
    EXPECT(is_full_of(C, (double)k) && is_full_of(own, 7) && is_full_of(more, 7));
}

typedef struct {
    mat A, given, b, pivots, info;
} equations;

/* M(n) x = M(n) 1, whose factors and solution are all ones. */
static equations upload_equations(dim n)
{
    const mat M = min_matrix(TYPE_D, n);
    return (equations){uploaded(M), uploaded(M), uploaded(zeros(TYPE_D, n, 1)), uploaded(zeros(TYPE_PIVOT, n, 1)),
                       uploaded(zeros(TYPE_PIVOT, 1, 1))};
}

static void solve(equations e, magma_queue_t queue)
{
    const magma_int_t n = (magma_int_t)e.A.n;
    magmablas_dlaset(MagmaFull, n, 1, 1, 1, e.A.data, n, queue);
    magma_dgemv(MagmaNoTrans, n, n, 1, e.given.data, n, e.A.data, 1, 0, e.b.data, 1, queue);
    magma_dcopymatrix_async(n, n, e.given.data, n, e.A.data, n, queue);
    EXPECT(gabbro_dgetrf_async(n, n, e.A.data, n, e.pivots.data, e.info.data, queue) == 0);
    EXPECT(gabbro_dgetrs_async(MagmaNoTrans, n, 1, e.A.data, n, e.pivots.data, e.b.data, n, queue) == 0);
}

static void free_equations(equations e)
{
    EXPECT(!magma_free(e.A.data) && !magma_free(e.given.data) && !magma_free(e.b.data) && !magma_free(e.pivots.data) &&
           !magma_free(e.info.data));
}

static void graphs_leave_other_queues_working(void)
{
    const dim n = on_backend("cuda") ? 3000 : 50;
    const equations recorded = upload_equations(n), plain = upload_equations(n);
    magma_queue_t queue = nonblocking_queue(), other = new_queue();
    begin_capture(queue);
    solve(recorded, queue);
    const dim misses = memory_misses();
    for (int step = 0; step < 5; step++)
        solve(recorded, queue);
    EXPECT(memory_misses() == misses); /* the steps share their workspace */
    solve(plain, other);
    EXPECT(is_full_of(plain.b, 1) && is_full_of(recorded.b, 0));
    const graph g = end_capture(queue);

    for (int round = 0; round < 3; round++) {
        launch(g, queue);
        solve(plain, other);
        magma_queue_sync(queue);
        EXPECT(is_full_of(recorded.b, 1) && is_full_of(recorded.A, 1) && is_full_of(plain.b, 1));
    }
    destroy(g);
    free_equations(recorded);
    free_equations(plain);
    empty_the_caches();
    EXPECT(!on_backend("check") || check_take_counts().allocations == 0);
}
GRAPH_TEST(graphs_leave_other_queues_working)

static void graphs_survive_a_refused_wait(void)
{
    const mat x = uploaded(full_of(TYPE_D, 3, 1, 0)), on_host = full_of(TYPE_D, 3, 1, 5);
    magma_queue_t queue = new_queue();
    begin_capture(queue);
    magmablas_dlaset(MagmaFull, 3, 1, 2, 2, x.data, 3, queue);
    magma_queue_sync(queue);
    EXPECT(reported("magma_queue_sync") && gabbro_queue_status(queue) == MAGMA_ERR_NOT_SUPPORTED);
    EXPECT(reported("call it outside the capture"));
    magma_dsetvector(3, on_host.data, 1, x.data, 1, queue);
    EXPECT(reported("call it outside the capture"));
    magma_dscal(3, 4, x.data, 1, NULL);
    EXPECT(reported("it uses the default stream"));
    const graph g = end_capture(queue);
    EXPECT(g.size == 1 && gabbro_queue_status(queue) == MAGMA_ERR_NOT_SUPPORTED);
    launch(g, queue);
    EXPECT(is_full_of(x, 2) && magma_free(x.data) == 0);
    destroy(g);
    magma_queue_destroy(queue);
}
GRAPH_TEST(graphs_survive_a_refused_wait)

#ifdef GABBRO_WITH_CUDA
TEST_ON("cuda", graphs_may_allocate_the_operands_and_make_a_queue_for_each_call)
{
    const magma_int_t n = 40, k = 5000;
    const mat C = uploaded(full_of(TYPE_D, n, n, 0));
    magma_queue_t queue = nonblocking_queue(), brief;
    cudaStream_t captured = magma_queue_get_cuda_stream(queue);
    double *A;
    begin_capture(queue);
    EXPECT(!cudaMallocAsync((void **)&A, sizeof *A * n * k, captured));
    magmablas_dlaset(MagmaFull, n, k, 1, 1, A, n, queue);
    for (int step = 0; step < 3; step++) {
        magma_queue_create_from_cuda(0, captured, NULL, NULL, &brief);
        magma_dgemm(MagmaNoTrans, MagmaTrans, n, n, k, 1, A, n, A, n, step > 0, C.data, n, brief);
        magma_queue_destroy(brief);
    }
    EXPECT(!cudaFreeAsync(A, captured));
    const graph g = end_capture(queue);
    empty_the_caches();
    launch(g, queue);
    magma_queue_sync(queue);
    EXPECT(is_full_of(C, 3 * k));
}

/* Large enough for cuBLAS, clusters, cooperative launches and every one of the library's queues. */
TEST_ON("cuda", graphs_take_large_factorizations_in_a_first_call)
{
    static const char *const names[] = {"cgetrf_async", "dgeqrf_async", "spotrf_async"};
    static const problem_size sizes[] = {{9000, 1500}, {20000, 600}, {2500, 2500}};
    is_cold = true;
    for (int i = 0; i < 3; i++) {
        const variant v = {find_tester_in(all_testers(), names[i])};
        const trial t = run_stressed(&v, sizes[i], (stress_case){NULL, begin_trial, replay_trial});
        EXPECT(!was_refused && is_right(&t));
    }
}
#endif
