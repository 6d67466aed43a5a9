/* Alternates Gabbro with its peers on the same data, checks every result, and prints CSV. */
#include "gabbro.h"
#include "testing/benchmark/problem.h"
#include "testing/support/csv.h"
#include "testing/support/hard_spectra.h"
#include "testing/support/sizes.h"

#include <cblas.h>
#include <ctype.h>
#include <dlfcn.h>
#include <getopt.h>
#include <unistd.h>

static const char help[] =
    "Usage: benchmark [--repeat r] [--magma LIBRARY] [--lapack] [--alone] STEP...\n"
    "  --repeat r       timed runs after one warm-up; the median counts (5). A run of over 10 s is not repeated\n"
    "  --magma LIBRARY  also time the factorizations of this MAGMA library, whose integers must match ours\n"
    "  --lapack         also time the host's geqp3 and geev\n"
    "  --alone          leave out cuBLAS and cuSOLVER\n"
    "A step is SETTING=value or repeat=r, which hold for the later steps, or ROUTINE=SIZES, such as\n"
    "dgemm=16384,16384,512 or zgetrf_gpu=1024:8192:x2. A batch's count is its third size.\n"
    "Leading dimensions are multiples of 32. After ld=n they are the heights, until ld=padded.\n"
    "The time of an inverse includes that of its factorization.\n"
    "A solver's matrix has a heavy diagonal. After arithmetic=c or geometric=c, it has singular values\n"
    "in such a sequence, and the condition number c.\n"
    "An eigenproblem or an SVD has random elements. After matrix=KIND, it is zero, identity, rank_one,\n"
    "clustered, graded (its values, over twelve decades), scaled (its elements), tiny, huge or again random.\n"
    "For geev, KIND is one of those that the testers' --help lists for eigenvalues.\n"
    "A vbatched routine's members have sides from m / 8 to m, but one in 500 has the order n.\n"
    "A band system's sizes are its order and its diagonals on each side.\n"
    "In batched BLAS, B is m x n and A is square. A rank update's sizes are its order and its depth.\n"
    "The routines are s, d, c or z followed by:\n";

static const benchmark benchmarks[] = {
    {"gemm", GEMM, .trans_a = MagmaNoTrans, .trans_b = MagmaNoTrans},
    {"gemm_nt", GEMM, .trans_a = MagmaNoTrans, .trans_b = MagmaConjTrans},
    {"gemm_tn", GEMM, .trans_a = MagmaConjTrans, .trans_b = MagmaNoTrans},
    {"herk", HERK, .uplo = MagmaLower, .trans_a = MagmaNoTrans},
    {"trsm", TRSM, .uplo = MagmaLower, .trans_a = MagmaNoTrans},
    {"potrf_gpu", POTRF, .symbol = "potrf_gpu", .uplo = MagmaLower},
    {"potrf_gpu_upper", POTRF, .symbol = "potrf_gpu", .uplo = MagmaUpper},
    {"potrf", POTRF, .symbol = "potrf", .on_host = true, .uplo = MagmaLower},
    {"getrf_gpu", GETRF, .symbol = "getrf_gpu"},
    {"getrf", GETRF, .symbol = "getrf", .on_host = true},
    {"geqrf2_gpu", GEQRF, .symbol = "geqrf2_gpu"},
    {"geqrf", GEQRF, .symbol = "geqrf", .on_host = true},
    {"getri_gpu", GETRI},
    {"potri_gpu", POTRI, .uplo = MagmaLower},
    {"potrf_mgpu", POTRF, .is_block_cyclic = true, .uplo = MagmaLower},
    {"getrf_mgpu", GETRF, .is_block_cyclic = true},
    {"geqrf2_mgpu", GEQRF, .is_block_cyclic = true},
    {"gemm_host", GEMM, .on_host = true, .trans_a = MagmaNoTrans, .trans_b = MagmaNoTrans},
    {"heevd_m", HEEVD, .on_host = true, .vectors = 1},
    {"heevd_gpu", HEEVD, .vectors = 1},
    {"heevd_gpu_values", HEEVD},
    {"heevdx_gpu_tenth", HEEVD, .vectors = 0.1},
    {"hegvd_gpu", HEGVD, .vectors = 1},
    {"gesdd_gpu", GESDD, .vectors = 1},
    {"gesdd_gpu_values", GESDD},
    {"sytrf_gpu", SYTRF},
    {"hetrf_gpu", SYTRF}, /* the same, under the name that it has in c and z */
    {"sytrs_gpu", SYTRS},
    {"gbsv_native", GBSV},
    {"gbsv_batched", GBSV, .is_batch = true},
    {"geqp3", GEQP3, .on_host = true},
    {"geev", GEEV, .on_host = true, .vectors = 1},
    {"geev_gpu", GEEV, .vectors = 1},
    {"sytrd_gpu", HETRD},
    {"gebrd", GEBRD, .on_host = true},
    {"gemm_batched", GEMM, .is_batch = true, .trans_a = MagmaNoTrans},
    {"hemm_batched", HEMM, .is_batch = true, .trans_a = MagmaNoTrans},
    {"herk_batched", HERK, .is_batch = true, .trans_a = MagmaNoTrans},
    {"her2k_batched", HER2K, .is_batch = true, .trans_a = MagmaNoTrans},
    {"trmm_batched", TRMM, .is_batch = true, .trans_a = MagmaNoTrans},
    {"trsm_batched", TRSM, .is_batch = true, .trans_a = MagmaNoTrans},
    {"gemv_batched", GEMM, .is_batch = true, .on_vectors = true, .trans_a = MagmaNoTrans},
    {"hemv_batched", HEMM, .is_batch = true, .on_vectors = true, .trans_a = MagmaNoTrans},
    {"trsv_batched", TRSM, .is_batch = true, .on_vectors = true, .trans_a = MagmaNoTrans},
    {"gemv_batched_adjoint", GEMM, .is_batch = true, .on_vectors = true, .trans_a = MagmaConjTrans},
    {"potrf_batched", POTRF, .is_batch = true, .uplo = MagmaLower},
    {"getrf_batched", GETRF, .is_batch = true},
    {"geqrf_batched", GEQRF, .is_batch = true},
    {"heevd_batched", HEEVD, .is_batch = true, .vectors = 1},
    {"heevd_batched_values", HEEVD, .is_batch = true},
    {"hegvd_batched", HEGVD, .is_batch = true, .vectors = 1},
    {"gesdd_batched", GESDD, .is_batch = true, .vectors = 1},
    {"gesdd_batched_values", GESDD, .is_batch = true},
    {"geev_batched", GEEV, .is_batch = true, .vectors = 1},
    {"gesvj_batched", GESDD, .is_batch = true, .by_jacobi = true, .vectors = 1},
    {"heevd_vbatched", HEEVD, .is_batch = true, .varies = true, .vectors = 1},
    {"gesdd_vbatched", GESDD, .is_batch = true, .varies = true, .vectors = 1},
    {"gesv_gpu", GESV},
    {"sgesv_gpu", GESV, .factors = IN_SINGLE},
    {"hgesv_iteref_gpu", GESV, .factors = IN_HALF},
    {"posv_gpu", POSV},
    {"sposv_gpu", POSV, .factors = IN_SINGLE},
    {"shposv_gpu", POSV, .factors = IN_HALF},
    {0},
};

enum { MOST_REPEATS = 1000, TOLERANCE = 30, TOO_LONG_TO_REPEAT = 10 /* seconds */ };

static const char letters[] = "sdcz";
static int repeats = 5;
static bool alone, with_lapack;
static spectrum wanted_spectrum;
static member_kind wanted_kind;
static const char *wanted_hard_spectrum;
static const char *const spacings[] = {"arithmetic", "geometric"};
static void *magma_library;
static const char *magma_path;
static const char *const setting_names[] = {"GABBRO_PANEL",         "GABBRO_BLAS",    "GABBRO_MATH",    "GABBRO_NB",
                                            "GABBRO_DEVICE_MEMORY", "GABBRO_DEVICES", "MAGMA_NUM_GPUS", NULL};

static const char *general_routine(const problem *p)
{
    const benchmark *b = p->benchmark;
    if (is_batched_blas(b) && !nvidia_routine(NVIDIA, p))
        return b->on_vectors ? "Gabbro gemv_batched" : "Gabbro gemm_batched";
    return b->operation == GBSV && b->is_batch ? "Gabbro gesv_batched" : NULL;
}

/* Its name in the output, or NULL if it takes no part. */
static const char *name_of(implementation c, const problem *p)
{
    const benchmark *b = p->benchmark;
    switch (c) {
    case GABBRO: return "Gabbro";
    case LAPACK: return with_lapack && b->on_host && (b->operation == GEQP3 || b->operation == GEEV) ? "LAPACK" : NULL;
    case MAGMA: return b->symbol ? magma_path : NULL;
    case OWN_GENERAL: return alone ? NULL : general_routine(p);
    default: return alone ? NULL : nvidia_routine(c, p);
    }
}

static bool has_spectrum(const benchmark *b) { return is_solver(b) && wanted_spectrum.condition > 0; }
static bool has_kind(const benchmark *b) { return is_spectral(b) && wanted_kind != RANDOM_MEMBER; }
static bool has_hard_spectrum(const benchmark *b) { return b->operation == GEEV && wanted_hard_spectrum; }

static double run(implementation c, const problem *p, magma_int_t *iterations)
{
    if (p->benchmark->operation == GBSV)
        return run_band(c == GABBRO, p);
    if (is_batched_blas(p->benchmark))
        return run_batched_blas(c, p);
    if (p->benchmark->operation == SYTRS)
        return run_sytrs(p);
    if (is_solver(p->benchmark))
        return c == NVIDIA_SECOND ? run_factor_and_solve(p) : run_solver(c == GABBRO, p, iterations);
    if (is_inverse(p->benchmark))
        return run_inverse(c, p);
    if (p->benchmark->operation == GEEV)
        return run_geev(c, p);
    if (p->benchmark->is_batch)
        return (is_spectral(p->benchmark) ? run_spectral_batch : run_batch)(c == GABBRO, p);
    if (is_reduction(p->benchmark))
        return run_reduction(c == GABBRO, p);
    if (is_decomposition(p->benchmark))
        return run_decomposition(c, p);
    if (p->benchmark->operation <= TRSM)
        return (p->benchmark->on_host ? run_host_gemm : run_level3)(c == GABBRO, p);
    if (c == NVIDIA_SECOND)
        return run_second_eigensolver(p);
    if (c == NVIDIA)
        return run_cusolver(p);
    if (p->benchmark->is_block_cyclic)
        return run_block_cyclic(p);
    return p->benchmark->symbol ? run_magma_api(c == GABBRO ? RTLD_DEFAULT : magma_library, p) : run_eigensolver(p);
}

static double error_by(implementation c, const problem *p)
{
    return is_batched_blas(p->benchmark) ? batched_blas_error(c, p) : error_of(p);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_circumstances(const benchmark *b)
{
    char text[512] = "";
    int used = 0;
    if (has_spectrum(b))
        used = snprintf(text, sizeof text, "%s=%g", spacings[wanted_spectrum.is_geometric], wanted_spectrum.condition);
    if (has_kind(b))
        used = snprintf(text, sizeof text, "matrix=%s", member_kind_names[wanted_kind]);
    if (has_hard_spectrum(b))
        used = snprintf(text, sizeof text, "matrix=%s", wanted_hard_spectrum);
    if (has_tight_columns)
        used += snprintf(text + used, sizeof text - used, "%sld=n", used ? " " : "");
    for (const char *const *name = setting_names; *name; name++) {
        const char *value = getenv(*name);
        if (value && *value)
            used += snprintf(text + used, sizeof text - used, "%s%s=%.20s", used ? " " : "", *name, value);
    }
    print_csv_text(text, ',');
    print_csv_text(gabbro_device_name(), ',');
    snprintf(text, sizeof text, "%s, %ld cores, %d BLAS threads", openblas_get_corename(),
             sysconf(_SC_NPROCESSORS_ONLN), openblas_get_num_threads());
    print_csv_text(text, ',');
    /* The libraries are asked, and not their headers, since a newer one may be preloaded. */
    int cuda = 0, blas[3] = {0}, solver[3] = {0};
    cudaRuntimeGetVersion(&cuda);
    for (libraryPropertyType part = MAJOR_VERSION; part <= PATCH_LEVEL; part++) {
        cublasGetProperty(part, &blas[part]);
        cusolverGetProperty(part, &solver[part]);
    }
    snprintf(text, sizeof text, "Gabbro %s, CUDA %d.%d, cuBLAS %d.%d.%d, cuSOLVER %d.%d.%d, %.15s", gabbro_version(),
             cuda / 1000, cuda % 1000 / 10, blas[0], blas[1], blas[2], solver[0], solver[1], solver[2],
             openblas_get_config());
    print_csv_text(text, '\n');
    fflush(stdout);
}

/* Returns the number of implementations that failed. */
static int measure(const problem *p)
{
    double seconds[IMPLEMENTATIONS][MOST_REPEATS + 1] = {0};
    double errors[IMPLEMENTATIONS] = {0};
    magma_int_t iterations[IMPLEMENTATIONS] = {0};
    for (int round = 0; round <= repeats; round++)
        for (implementation c = GABBRO; c < IMPLEMENTATIONS; c++)
            if (round > 0 && seconds[c][round - 1] > TOO_LONG_TO_REPEAT) {
                seconds[c][round] = seconds[c][round - 1];
            } else if (name_of(c, p)) {
                restore_input(p);
                seconds[c][round] = run(c, p, &iterations[c]);
                errors[c] = max_or_nan(errors[c], isnan(seconds[c][round]) ? NAN : error_by(c, p));
            }

    int failures = 0;
    bool ours_is_right = false; /* a wrong result of ours gets no time, and no comparison */
    for (implementation c = GABBRO; c < IMPLEMENTATIONS; c++) {
        if (!name_of(c, p))
            continue;
        qsort(seconds[c] + 1, repeats, sizeof(double), ascending);
        const double median = seconds[c][1 + repeats / 2], ours = seconds[GABBRO][1 + repeats / 2];
        /* The checks call the library too, and mean nothing if it refused. */
        const bool ok = errors[c] <= TOLERANCE * unit_roundoff(p->type) && gabbro_error_count() == 0;
        failures += !ok;
        ours_is_right = c == GABBRO ? ok : ours_is_right;
        printf("%c%s,%lld,%lld,%lld,", letters[p->type], p->benchmark->name, (long long)p->m, (long long)p->n,
               (long long)(p->benchmark->is_batch ? p->count : p->k));
        print_csv_text(name_of(c, p), ',');
        printf(!ours_is_right || isnan(median) ? ",,," : "%.3f,%.0f,%.3f,", 1e3 * median, 1e-9 * p->flops / median,
               median / ours);
        printf("%.1e,%lld,%s,", errors[c], (long long)iterations[c], ok ? "ok" : "failed");
        print_circumstances(p->benchmark);
    }
    return failures;
}

/* Returns whether the step is one that holds for the later ones. */
static bool take_choice(const char *name, const char *value)
{
    if (strcmp(name, "repeat") == 0) {
        repeats = (int)integer_option(name, value, 1, MOST_REPEATS);
        return true;
    }
    if (strcmp(name, "ld") == 0) {
        has_tight_columns = strcmp(value, "n") == 0;
        return has_tight_columns || strcmp(value, "padded") == 0;
    }
    for (int geometric = 0; geometric < 2; geometric++)
        if (strcmp(name, spacings[geometric]) == 0) {
            wanted_spectrum = (spectrum){real_option(name, value, 1), geometric};
            return true;
        }
    if (strcmp(name, "matrix") != 0)
        return false;
    wanted_hard_spectrum = fill_hard_spectrum(value, (mat){0}) ? value : NULL;
    for (member_kind kind = 0; kind < MEMBER_KINDS; kind++)
        if (strcmp(value, member_kind_names[kind]) == 0) {
            wanted_kind = kind;
            return true;
        }
    return wanted_hard_spectrum;
}

static int take_step(char *step)
{
    static size_list sizes;
    const char *name = strsep(&step, "=");
    if (step && isupper((unsigned char)*name)) {
        if (gabbro_set(name, step))
            exit(2);
        return setenv(name, step, true);
    }
    if (step && take_choice(name, step))
        return 0;
    const char *letter = *name ? strchr(letters, *name) : NULL;
    const benchmark *b = benchmarks;
    while (letter && b->name && strcmp(b->name, name + 1) != 0)
        b++;
    if (!step || !letter || !b->name)
        die("unknown step \"%s\"; see --help", name);

    int failures = 0;
    sizes.count = 0;
    append_sizes(&sizes, step);
    for (const problem_size *s = sizes.size; s < sizes.size + sizes.count; s++) {
        if (s->m == 0 || s->n == 0 || s->k == 0)
            die("sizes must be positive");
        problem p = create_problem(b, (mat_type)(letter - letters), s->m, s->n, s->k);
        if (has_spectrum(b))
            impose_spectrum(&p, wanted_spectrum);
        if (has_kind(b))
            impose_kind(&p, wanted_kind);
        if (has_hard_spectrum(b))
            impose_hard_spectrum(&p, wanted_hard_spectrum);
        failures += measure(&p);
        destroy_problem(&p);
    }
    return failures;
}

static void load_magma(const char *path)
{
    magma_path = path;
    magma_library = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_DEEPBIND); /* its names are also ours */
    magma_int_t (*init)(void) = magma_library ? dlsym(magma_library, "magma_init") : NULL;
    if (!init)
        die("%s", dlerror());
    if (init() != 0)
        die("magma_init failed in %s", path);
}

int main(int argc, char **argv)
{
    static const struct option known[] = {
        {"repeat", required_argument, NULL, 'r'}, {"magma", required_argument, NULL, 'm'},
        {"lapack", no_argument, NULL, 'l'},       {"alone", no_argument, NULL, 'a'},
        {"help", no_argument, NULL, 'h'},         {0}};
    int code;
    while ((code = getopt_long(argc, argv, "h", known, NULL)) == 'r' || code == 'm' || code == 'l' || code == 'a')
        if (code == 'r')
            repeats = (int)integer_option("--repeat", optarg, 1, MOST_REPEATS);
        else if (code == 'm')
            load_magma(optarg);
        else if (code == 'l')
            with_lapack = true;
        else
            alone = true;
    if (code != -1 || optind == argc) {
        fputs(help, stdout);
        for (const benchmark *b = benchmarks; b->name; b++)
            printf("  %s\n", b->name);
        return code == 'h' ? 0 : 2;
    }
    if (gabbro_set("GABBRO_BACKEND", "cuda") || magma_init())
        return 2;

    int failures = 0;
    puts("routine,m,n,k,library,ms,gflops,gabbro_speedup,error,iterations,status,settings,gpu,cpu,versions");
    for (int i = optind; i < argc; i++)
        failures += take_step(argv[i]);
    magma_finalize();
    return failures > 0;
}
