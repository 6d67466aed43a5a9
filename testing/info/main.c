/* gabbro-info: describes the build and the machine, and runs some of the testers on them. */
#include "gabbro.h"
#include "testing/tester/catalog.h"

#include <dlfcn.h>
#include <getopt.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef GABBRO_WITH_CUDA
#include <cuda_runtime_api.h>
#endif

enum { TEST_FAILED = 1, CANNOT_RUN = 2, TYPES = 4, TIMED_RUNS = 3 };

static const char usage[] = "Usage: gabbro-info [--bench]\n"
                            "Describes this installation of Gabbro and the machine, and runs a short self-test.\n"
                            "Exits with 0 if that passed, 1 if it failed, and 2 if it could not run.\n"
                            "\n"
                            "  --bench  also print a table of times, in Markdown\n"
                            "  --help   print this text\n";

typedef struct {
    const char *title, *real_name, *complex_name;
    bool has_vectors; /* which its tester finds only on request */
} problem;

static const problem problems[] = {
    {"Product", "gemm", "gemm"},
    {"LU", "getrf_gpu", "getrf_gpu"},
    {"QR", "geqrf2_gpu", "geqrf2_gpu"},
    {"Cholesky", "potrf_gpu", "potrf_gpu"},
    {"Hermitian eigenpairs", "syevd_gpu", "heevd_gpu", true},
    {"SVD with vectors", "gesdd_gpu", "gesdd_gpu"},
    {0},
};

static void print_build(void)
{
#ifdef GABBRO_WITH_CUDA
    static const int archs[] = {GABBRO_ARCHS 0};
    int driver = 0;
    cudaDriverGetVersion(&driver);
    printf("%% built with CUDA %d.%d for", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
    for (const int *arch = archs; *arch; arch++)
        printf(" sm_%d", *arch);
    printf(" compute_%d\n", GABBRO_OLDEST_PTX);
    printf(driver ? "%% driver for CUDA %d.%d\n" : "%% no CUDA driver\n", driver / 1000, driver % 1000 / 10);
#else
    puts("% built without CUDA");
#endif
}

/* They lie beside the library. */
static void print_layers(void)
{
    static const char *const layers[][2] = {{"lapack", "LAPACK"}, {"scalapack", "ScaLAPACK"}, {"cusolver", "cuSOLVER"}};
    Dl_info library;
    char path[PATH_MAX];
    if (!dladdr(gabbro_version(), &library) || !realpath(library.dli_fname, path))
        return;
    const char *const folder = dirname(path);
    printf("%% libraries in %s\n", folder);
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        char file[PATH_MAX + NAME_MAX];
        snprintf(file, sizeof file, "%s/libgabbro_%s.so.0", folder, layers[i][0]);
        printf("%% %s layer: %s\n", layers[i][1], access(file, R_OK) == 0 ? "present" : "absent");
    }
}

/* Returns the time in seconds, or says what was wrong and returns NaN. */
static double checked_time(magma_queue_t queue, const problem *p, mat_type type, dim n)
{
    static const trial_options options = {.check = true, .nrhs = 1, .align = 32};
    char name[32];
    snprintf(name, sizeof name, "%c%s", "sdcz"[type], is_complex(type) ? p->complex_name : p->real_name);
    const variant v = {find_tester(name), {[JOB] = p->has_vectors}};
    trial t = trial_of(&v, &options, queue, (problem_size){n, n, n});
    seed_random(1);
    v.tester->routine->run(&t);
    free_matrices();
    if (has_passed(&t, USUAL_TOLERANCE))
        return t.seconds;
    printf("%% %s failed at order %lld, with info %lld and an error of %g\n", name, (long long)n, (long long)t.info,
           t.error);
    return NAN;
}

/* Returns the number of failures, as does print_times. */
static int self_test(magma_queue_t queue, dim n)
{
    int count = 0, failures = 0;
    for (const problem *p = problems; p->title; p++)
        for (mat_type type = TYPE_S; type <= TYPE_Z; type++, count++)
            failures += isnan(checked_time(queue, p, type, n)) != 0;
    printf("%% self-test: %d passed, %d failed\n", count - failures, failures);
    return failures;
}

static double least_time(magma_queue_t queue, const problem *p, mat_type type, dim n)
{
    double least = INFINITY;
    for (int run = 0; run < TIMED_RUNS && !isnan(least); run++) {
        const double seconds = checked_time(queue, p, type, n);
        least = seconds >= least ? least : seconds;
    }
    return least;
}

static int print_times(magma_queue_t queue, dim largest)
{
    int failures = 0;
    printf("\nThe least of %d times, in ms:\n\n| Problem | n | s | d | c | z |\n|---|---|---|---|---|---|\n",
           TIMED_RUNS);
    for (const problem *p = problems; p->title; p++)
        for (dim n = largest / 4; n <= largest; n *= 4) {
            double ms[TYPES];
            for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
                ms[type] = 1e3 * least_time(queue, p, type, n);
                failures += isnan(ms[type]) != 0;
            }
            printf("| %s | %lld | %.2f | %.2f | %.2f | %.2f |\n", p->title, (long long)n, ms[0], ms[1], ms[2], ms[3]);
            fflush(stdout);
        }
    return failures;
}

int main(int argc, char **argv)
{
    static const struct option known[] = {{"bench", no_argument, NULL, 'b'}, {"help", no_argument, NULL, 'h'}, {0}};
    const int option = getopt_long(argc, argv, "", known, NULL);
    if (option == 'h' || option == '?' || optind < argc) {
        fputs(usage, option == 'h' ? stdout : stderr);
        return option == 'h' ? 0 : CANNOT_RUN;
    }
    magma_queue_t queue = NULL;
    if (magma_init() == 0)
        magma_queue_create(0, &queue);
    magma_print_environment();
    print_build();
    print_layers();
    if (!queue)
        return CANNOT_RUN;
    fflush(stdout);

    const bool on_gpu = strcmp(gabbro_backend(), "cuda") == 0;
    int failures = self_test(queue, on_gpu ? 601 : 61);
    if (option == 'b' && failures == 0)
        failures = print_times(queue, on_gpu ? 2048 : 256);
    magma_queue_destroy(queue);
    magma_finalize();
    return failures ? TEST_FAILED : 0;
}
