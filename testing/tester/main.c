/* The program behind every testing_* name: finds the routine, and runs it over sizes and variants. */
#include "gabbro.h"
#include "testing/support/matrix_market.h"
#include "testing/tester/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char name[48];
    const routine *routine;
    mat_type type;
} tester;

enum { MOST_TESTERS = 1024, WARM_UP_ORDER = 1024 };

static tester testers[MOST_TESTERS];
static int tester_count;
static options o;
static magma_queue_t queue;
static int passed, failed;

static void list_testers(void)
{
    const routine *families[] = {
        cholesky_routines, lu_routines,        qr_routines,     eigen_routines,  reduction_routines,
        level3_routines,   auxiliary_routines, level2_routines, level1_routines, NULL};
    for (const routine **family = families; *family; family++)
        for (const routine *r = *family; r->run; r++)
            for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
                const char *name = is_complex(type) ? r->complex_name : r->real_name;
                if (!name)
                    continue;
                assert(tester_count < MOST_TESTERS);
                tester *t = &testers[tester_count++];
                *t = (tester){.routine = r, .type = type};
                snprintf(t->name, sizeof t->name, "testing_%c%s", "sdcz"[type], name);
            }
}

static const tester *find_tester(const char *name)
{
    for (const tester *t = testers; t < testers + tester_count; t++)
        if (strcmp(name, t->name) == 0 || strcmp(name, t->name + strlen("testing_")) == 0)
            return t;
    die("there is no tester named %s; --list names them", name);
}

static unsigned offered_transposes(int takes, mat_type type)
{
    const unsigned all = 7, no_transpose = 5, no_adjoint = 3;
    if (!(takes & (HAS_TRANS | HAS_ADJOINT | HAS_TRANSPOSE)))
        return 1;
    return !is_complex(type) || takes & HAS_TRANS ? all : takes & HAS_ADJOINT ? no_transpose : no_adjoint;
}

/* A bit for each value that the routine offers of a choice, given the choices before it. */
static unsigned offered(const tester *x, const int *choices, choice c)
{
    static const struct {
        int flag, values;
    } plain[CHOICE_COUNT] = {
        [UPLO] = {HAS_UPLO, 2},          [TRANS_B] = {HAS_TRANS_B, 3}, [SIDE] = {HAS_SIDE, 2},
        [DIAG] = {HAS_DIAG, 2},          [NORM] = {HAS_NORM, 4},       [DIRECTION] = {HAS_REFLECTORS, 2},
        [STORAGE] = {HAS_REFLECTORS, 2}, [JOB] = {HAS_JOB, 2},         [RANGE] = {HAS_RANGE, 3},
        [ITYPE] = {HAS_ITYPE, 3}};
    const routine *r = x->routine;
    if (c == TRANS_A)
        return offered_transposes(r->takes, x->type);
    int values = r->takes & plain[c].flag ? plain[c].values : 1;
    if (c == VERSION && r->versions)
        values = r->versions;
    if (c == UPLO && r->takes & HAS_PART)
        values = 3;
    if (c == RANGE && r->versions && choices[VERSION] == 0)
        values = 1;
    return (1U << values) - 1;
}

static trial run_trial(const tester *x, problem_size size, const int *choices)
{
    static const magma_uplo_t uplos[] = {MagmaLower, MagmaUpper, MagmaFull};
    static const magma_norm_t norms[] = {MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm, MagmaMaxNorm};
    const routine *r = x->routine;
    trial t = {&o.trial,
               queue,
               x->type,
               .on_gpu = r->takes & ON_GPU,
               .ngpu = r->takes & WITH_NGPU ? (int)magma_num_gpus() : 0,
               .m = r->takes & HAS_M ? size.m : size.n,
               .n = size.n,
               .k = size.k,
               .nrhs = o.trial.nrhs,
               .version = r->fixed_version ? r->fixed_version : choices[VERSION] + 1,
               .uplo = uplos[choices[UPLO]],
               .trans = MagmaNoTrans + choices[TRANS_A],
               .trans_b = MagmaNoTrans + choices[TRANS_B],
               .side = MagmaLeft + choices[SIDE],
               .diag = MagmaNonUnit + choices[DIAG],
               .norm = norms[choices[NORM]],
               .direct = MagmaForward + choices[DIRECTION],
               .storev = MagmaColumnwise + choices[STORAGE],
               .jobz = MagmaNoVec + choices[JOB],
               .range = MagmaRangeAll + choices[RANGE],
               .itype = choices[ITYPE] + 1,
               .error = NAN};
    if (o.file) {
        o.trial.file = read_matrix_market(o.file, x->type);
        t.m = o.trial.file.m;
        t.n = t.k = o.trial.file.n;
        if (t.m != t.n && !(r->takes & HAS_M))
            die("%s needs a square matrix, and that in %s is %lld x %lld", x->name, o.file, (long long)t.m,
                (long long)t.n);
    }
    r->run(&t);
    free_matrices();
    return t;
}

/* Runs every variant that has the choices before `c`. */
static void run_variants(const tester *x, problem_size size, int *choices, choice c)
{
    if (c == CHOICE_COUNT) {
        for (dim i = 0; i < o.iterations; i++) {
            const trial t = run_trial(x, size, choices);
            ++*(print_row(&o, x->name, x->routine, &t) ? &passed : &failed);
        }
        return;
    }
    const unsigned values = offered(x, choices, c);
    /* As in MAGMA, a flag that the routine has no use for is passed over. */
    const int chosen = values == 1 && c != VERSION ? 0 : o.chosen[c];
    if (chosen != NOT_CHOSEN && (chosen >= 32 || !(values >> chosen & 1)))
        die("%s does not offer that %s", x->name, c == VERSION ? "version" : c == UPLO ? "triangle" : "transpose");
    for (int value = 0; values >> value; value++)
        if (values >> value & 1 && (chosen == NOT_CHOSEN ? o.sweep || value == 0 : value == chosen)) {
            choices[c] = value;
            run_variants(x, size, choices, c + 1);
        }
}

static bool on_cuda(void) { return strcmp(gabbro_backend(), "cuda") == 0; }

static void run_tester(const tester *x)
{
    int choices[CHOICE_COUNT] = {0};
    if (o.file && !(x->routine->takes & HAS_FILE))
        die("%s does not take --file", x->name);
    if (on_cuda() && !o.quiet && !o.file) /* the first launch of a kernel loads it */
        run_trial(x, (problem_size){WARM_UP_ORDER, WARM_UP_ORDER, WARM_UP_ORDER}, choices);
    seed_random(o.seed);
    print_heading(&o, x->name);
    for (int i = 0; i < o.sizes.count; i++)
        run_variants(x, o.sizes.size[i], choices, 0);
}

int main(int argc, char **argv)
{
    parse_options(argc, argv, &o);
    list_testers();
    if (o.list) {
        for (int i = 0; i < tester_count; i++)
            puts(testers[i].name);
        return 0;
    }
    const bool runs_many = strcmp(program_invocation_short_name, "tester") == 0;
    if (!runs_many && *o.names)
        die("unexpected argument \"%s\"; see --help", *o.names);
    if (magma_init() == 0)
        magma_queue_create((magma_device_t)o.device, &queue);
    if (!queue)
        return 2;
    if (o.ngpu > magma_num_gpus())
        die("--ngpu is %d, but the number of devices is %d; GABBRO_DEVICES makes logical ones", (int)o.ngpu,
            (int)magma_num_gpus());
    if (o.sizes.count == 0)
        append_sizes(&o.sizes, o.file ? "0" : on_cuda() ? "1088:10304:1024" : "250:1000:250");

    print_start(&o);
    if (!runs_many)
        run_tester(find_tester(program_invocation_short_name));
    for (char **name = o.names; *name; name++)
        run_tester(find_tester(*name));
    for (int i = 0; i < tester_count && runs_many && !*o.names; i++)
        run_tester(&testers[i]);
    if (!o.csv && (runs_many || o.quiet))
        printf("%d passed, %d failed\n", passed, failed);
    magma_queue_destroy(queue);
    magma_finalize();
    return failed > 0;
}
