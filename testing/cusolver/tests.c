/* A program that knows only NVIDIA's names, for the layer to be preloaded into. On a GPU it runs on NVIDIA's libraries,
 * and those of its tests that are named any_* must also pass without the layer. Elsewhere it runs on the stand-in. */
#include "testing/cusolver/calls.h"
#include "testing/unit/cusolver_problems.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { N = 19, THREADS = 4 };

static bool has_layer(void) { return dlopen("libgabbro_cusolver.so.0", RTLD_LAZY | RTLD_NOLOAD); }

/* Every size is then taken, and the log says so. */
static void force_and_log(void)
{
    setenv("GABBRO_NB", "16", true);
    setenv("GABBRO_LOG", "1", true);
}

static bool was_taken(const nvidia_entry *entry)
{
    const char *line = strstr(take_errors(), entry->name);
    return line && memmem(line, strcspn(line, "\n"), " info=0 ", 8);
}

/* On a GPU the handles get a stream that the default one waits for. */
static void open_handles_once(void)
{
    static _Thread_local magma_queue_t queue;
    if (!queue) {
        magma_queue_create(0, &queue);
        open_handles(magma_queue_get_cuda_stream(queue));
    }
}

static cusolver_problem *problem_for(const nvidia_entry *entry, mat_type type, int form, dim n)
{
    in_case("%s, type %d, form %d, order %lld", entry->name, (int)type, form, (long long)n);
    const dim work_bytes = on_backend("cuda") ? 64 << 20 : 8 << 10;
    cusolver_problem *p = new_problem(entry->routine, type, entry->type == TYPE_BYTE, form, n, work_bytes);
    upload_problem(p);
    open_handles_once();
    return p;
}

static bool exists_in(const nvidia_entry *entry, mat_type type)
{
    return (entry->type == type || entry->type == TYPE_BYTE) && bound_function(PAST_THE_LAYER, entry->name, NULL);
}

/* NVIDIA's gesvdjBatched writes below a wide member if no vectors are wanted, and its potrfBatched in the lower
 * triangle. */
static bool nvidia_writes_more(const nvidia_entry *entry, int form)
{
    return (entry->routine == DN_GESVDJ_BATCHED && form == 5) || (entry->routine == DN_POTRF_BATCHED && form % 2);
}

static void solve_in_every_form(binding how, dim n)
{
    force_and_log();
    for (const nvidia_entry *entry = nvidia_entries; entry->name; entry++)
        for (int i = 0; i < 4 * FORMS; i++) {
            const mat_type type = i / FORMS;
            const bool is_ours = entry->routine != DN_HEEVJ_BATCHED || is_single(type) || n > 96;
            const bool would_fail = !has_layer() && nvidia_writes_more(entry, i % FORMS);
            if (!exists_in(entry, type) || would_fail || !(is_ours || on_backend("cuda")))
                continue;
            cusolver_problem *p = problem_for(entry, type, i % FORMS, n);
            EXPECT(call_entry(entry, how, &p->job) == NV_SUCCESS);
            EXPECT(was_taken(entry) == (is_ours && has_layer()));
            EXPECT(are_all_solved(p));
            free_problem(p);
            take_errors();
        }
}

TEST(any_routine_solves_when_it_is_linked) { solve_in_every_form(BY_LINKING, N); }
TEST(any_routine_solves_when_it_is_looked_up) { solve_in_every_form(BY_DLSYM, 4); }
TEST_ON("cuda", any_routine_solves_larger_problems) { solve_in_every_form(BY_DLSYM, 210); }

/* The stand-in's status is a hash of all that it was given. */
static void expect_all_handed_on(void (*change)(cusolver_job *job))
{
    for (const nvidia_entry *entry = nvidia_entries; entry->name; entry++) {
        cusolver_problem *p = problem_for(entry, entry->type == TYPE_BYTE ? TYPE_D : entry->type, 1, 5);
        change(&p->job);
        const int direct = call_entry(entry, PAST_THE_LAYER, &p->job);
        EXPECT(direct >= FROM_STAND_IN && call_entry(entry, BY_LINKING, &p->job) == direct &&
               call_entry(entry, BY_DLSYM, &p->job) == direct && is_untouched(p));
        free_problem(p);
    }
}

static void keep(cusolver_job *job) { (void)job; }
static void shorten_columns(cusolver_job *job) { job->lda = job->m - 1; }
static void move_to_the_host(cusolver_job *job) { job->A = job; }

TEST_ON("check", bad_arguments_are_handed_on_unchanged) { expect_all_handed_on(shorten_columns); }
TEST_ON("check", memory_that_we_cannot_address_is_handed_on) { expect_all_handed_on(move_to_the_host); }
TEST_ON("host", all_is_handed_on_without_a_device)
{
    setenv("GABBRO_NB", "16", true);
    expect_all_handed_on(keep);
}

TEST_ON("check", another_version_is_handed_all)
{
    setenv("STAND_IN_AGE", "1", true);
    expect_all_handed_on(keep);
}

TEST_ON("check", a_bound_process_is_handed_all)
{
    setenv("GABBRO_BIND", "rank", true);
    expect_all_handed_on(keep);
}

TEST_ON("check", mixed_types_are_handed_on)
{
    const nvidia_entry *entry = entry_named("cusolverDnXsyevd");
    cusolver_problem *p = problem_for(entry, TYPE_C, 0, N);
    p->job.values_type = NV_R_64F;
    EXPECT(call_entry(entry, BY_LINKING, &p->job) >= FROM_STAND_IN && is_untouched(p));
    free_problem(p);
}

/* The residual and the sweeps are those of whoever has run the last call. */
TEST_ON("check", jacobi_options_are_followed_and_read_back)
{
    const nvidia_entry *entry = entry_named("cusolverDnDgesvdj");
    open_handles_once();
    void *handle = handle_for(DN_GESVDJ), *jacobi = jacobi_for(DN_GESVDJ);
    for (int i = 0; i < 6; i++) {
        const binding how = i < 3 ? BY_LINKING : BY_DLSYM;
        const bool sorts = i % 3 != 1;
        cusolver_problem *p = problem_for(entry, TYPE_D, 0, N);
        double residual = NAN;
        int sweeps = -1;
        EXPECT(BOUND(how, cusolverDnXgesvdjSetSortEig)(jacobi, sorts) == NV_SUCCESS);
        EXPECT((call_entry(entry, how, &p->job) == NV_SUCCESS) == sorts);
        EXPECT(BOUND(how, cusolverDnXgesvdjGetResidual)(handle, jacobi, &residual) == NV_SUCCESS);
        EXPECT(BOUND(how, cusolverDnXgesvdjGetSweeps)(handle, jacobi, &sweeps) == NV_SUCCESS);
        EXPECT(sorts ? 0 < residual && residual <= DBL_EPSILON && sweeps == 0
                     : residual == FROM_STAND_IN && sweeps == FROM_STAND_IN);
        free_problem(p);
    }
    close_handles();
}

static void *solve_in_a_thread(void *job)
{
    open_handles_once();
    ((cusolver_job *)job)->status = call_entry(entry_named("cusolverDnSsyevj"), BY_DLSYM, job);
    close_handles();
    return NULL;
}

TEST(any_threads_solve_with_a_handle_each)
{
    setenv("GABBRO_NB", "16", true);
    cusolver_problem *problems[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        problems[i] = problem_for(entry_named("cusolverDnSsyevj"), TYPE_S, i, 40);
    for (int i = 0; i < THREADS; i++)
        EXPECT(pthread_create(&threads[i], NULL, solve_in_a_thread, &problems[i]->job) == 0);
    for (int i = 0; i < THREADS; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0 && problems[i]->job.status == NV_SUCCESS);
    for (int i = 0; i < THREADS; i++)
        EXPECT(are_all_solved(problems[i]));
    for (int i = 0; i < THREADS; i++)
        free_problem(problems[i]);
}
