/* A program that loads modules as Python does, each with libraries of its own. Its arguments are steps: the path of a
 * module, `global:` and a library to open for all, or a word from the table in `main`, which acts on the last module.
 */
#include <dlfcn.h>
#include <err.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void *module;
static int (*work)(void);

static void load(const char *path)
{
    module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!module)
        errx(2, "%s", dlerror());
    work = (int (*)(void))dlsym(module, "work");
}

static void call(void) { printf("%d ", work()); }
static void call_by_tail_call(void)
{
    ((void (*)(void))dlsym(module, "ask_by_tail_call"))();
    printf("%d ", *(int *)dlsym(module, "answer"));
}

static void unload(void) { dlclose(module); }

static void *work_in_thread(void *sum)
{
    for (int i = 0; i < 3; i++)
        *(int *)sum += work();
    return NULL;
}

static void call_in_threads(void)
{
    enum { THREADS = 6 };
    pthread_t threads[THREADS];
    int sums[THREADS] = {0}, total = 0;
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, work_in_thread, &sums[i]);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        total += sums[i];
    }
    printf("%d ", total);
}

static void call_in_child(void)
{
    int outcome = 0;
    if (fork() == 0)
        _exit(work());
    wait(&outcome);
    printf("%d ", WIFEXITED(outcome) ? WEXITSTATUS(outcome) : -1);
}

/* Whether Gabbro is mapped, and how many of its symbols and its libraries' the program sees. */
static void look_around(void)
{
    static const char *const names[] = {"magma_init", "dasum_", "cblas_daxpy", "cudaMalloc", "__cxa_guard_acquire"};
    int seen = 0;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        seen += dlsym(RTLD_DEFAULT, names[i]) != NULL;
    printf("%s,%d ", dlopen("libgabbro.so.0", RTLD_LAZY | RTLD_NOLOAD) ? "open" : "closed", seen);
}

int main(int count, char **arguments)
{
    static const struct {
        const char *word;
        void (*act)(void);
    } steps[] = {{"call", call},          {"tail", call_by_tail_call}, {"unload", unload}, {"threads", call_in_threads},
                 {"fork", call_in_child}, {"look", look_around}};
    static const char global[] = "global:";
    for (int i = 1; i < count; i++) {
        if (strncmp(arguments[i], global, strlen(global)) == 0 &&
            !dlopen(arguments[i] + strlen(global), RTLD_NOW | RTLD_GLOBAL))
            errx(2, "%s", dlerror());
        if (strncmp(arguments[i], "./", 2) == 0)
            load(arguments[i]);
        for (size_t step = 0; step < sizeof steps / sizeof *steps; step++)
            if (strcmp(arguments[i], steps[step].word) == 0)
                steps[step].act();
    }
    puts("done");
    return 0;
}
