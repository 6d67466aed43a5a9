#include "testing/tester/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TESTERS = 2048 };

typedef struct {
    const char *name; /* that of its file in testing/routines */
    const routine *routines;
} family;

static const family families[] = {
    {"cholesky", cholesky_routines},
    {"lu", lu_routines},
    {"qr", qr_routines},
    {"eigen", eigen_routines},
    {"reductions", reduction_routines},
    {"level3", level3_routines},
    {"auxiliary", auxiliary_routines},
    {"level2", level2_routines},
    {"level1", level1_routines},
    {"refinement", refinement_routines},
    {"forms", form_routines},
    {"svd", svd_routines},
    {"nonsymmetric", nonsymmetric_routines},
    {"indefinite", indefinite_routines},
    {"band", band_routines},
    {0},
};

const char *wanted_family(void)
{
    const char *name = getenv("TEST_FAMILY");
    if (!name || !*name)
        return NULL;
    for (const family *f = families; f->name; f++)
        if (strcmp(name, f->name) == 0)
            return name;
    die("there is no family named %s; docs/testing.md lists them", name);
}

const tester *all_testers(void)
{
    static tester testers[MOST_TESTERS];
    if (testers->routine)
        return testers;
    const char *wanted = wanted_family();
    tester *next = testers;
    for (const family *f = families; f->name; f++)
        for (const routine *r = f->routines; r->run; r++)
            for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
                const char *name = is_complex(type) ? r->complex_name : r->real_name;
                if (!name || (r->takes & REFINES && is_single(type)))
                    continue;
                assert(next + 1 < testers + MOST_TESTERS);
                *next = (tester){.routine = r, .type = type, .is_left_out = wanted && strcmp(wanted, f->name) != 0};
                snprintf(next->name, sizeof next->name, "testing_%c%s", "sdcz"[type], name);
                next++;
            }
    return testers;
}

const tester *find_tester_in(const tester *catalog, const char *name)
{
    for (const tester *t = catalog; t->routine; t++)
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

/* In the order of SIDE_JOB_LETTERS. Only one side may overwrite. */
static unsigned offered_jobs(const variant *v, choice c)
{
    enum { OVERWRITING = 3 };
    const int takes = v->tester->routine->takes;
    if (!(takes & HAS_TWO_JOBS) && (c == RIGHT_JOB || !(takes & HAS_SVD_JOB)))
        return 1;
    if (takes & HAS_TWO_JOBS && v->choices[VERSION] > 0) /* the same code, with other lists of arguments */
        return 1;
    const int values = !(takes & HAS_SVD_JOB) ? 2 : c == RIGHT_JOB && v->choices[LEFT_JOB] == OVERWRITING ? 3 : 4;
    return (1U << values) - 1;
}

unsigned offered(const variant *v, choice c)
{
    static const struct {
        int flag, values;
    } plain[CHOICE_COUNT] = {
        [UPLO] = {HAS_UPLO, 2},          [TRANS_B] = {HAS_TRANS_B, 3}, [SIDE] = {HAS_SIDE, 2},
        [DIAG] = {HAS_DIAG, 2},          [NORM] = {HAS_NORM, 4},       [DIRECTION] = {HAS_REFLECTORS, 2},
        [STORAGE] = {HAS_REFLECTORS, 2}, [JOB] = {HAS_JOB, 2},         [RANGE] = {HAS_RANGE, 3},
        [ITYPE] = {HAS_ITYPE, 3}};
    const routine *r = v->tester->routine;
    if (c == TRANS_A)
        return offered_transposes(r->takes, v->tester->type);
    if (c == LEFT_JOB || c == RIGHT_JOB)
        return offered_jobs(v, c);
    int values = r->takes & plain[c].flag ? plain[c].values : 1;
    if (c == VERSION && r->versions)
        values = r->versions;
    if (c == UPLO && r->takes & HAS_PART)
        values = 3;
    if (c == RANGE && r->versions && v->choices[VERSION] == 0)
        values = 1;
    return (1U << values) - 1;
}

trial trial_of(const variant *v, const trial_options *options, magma_queue_t queue, problem_size size)
{
    static const magma_uplo_t uplos[] = {MagmaLower, MagmaUpper, MagmaFull};
    static const magma_norm_t norms[] = {MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm, MagmaMaxNorm};
    const routine *r = v->tester->routine;
    const magma_vec_t jobs[] = {r->takes & HAS_SVD_JOB ? MagmaSomeVec : MagmaVec, MagmaNoVec, MagmaAllVec,
                                MagmaOverwriteVec};
    const int *choices = v->choices;
    return (trial){options,
                   r,
                   queue,
                   v->tester->type,
                   .on_gpu = r->takes & ON_GPU,
                   .ngpu = r->takes & WITH_NGPU ? (int)magma_num_gpus() : 0,
                   .m = r->takes & HAS_M ? size.m : size.n,
                   .n = size.n,
                   .k = size.k,
                   .nrhs = options->nrhs,
                   .version = r->fixed_version ? r->fixed_version : choices[VERSION] + 1,
                   .form = choices[VERSION] + 1,
                   .uplo = uplos[choices[UPLO]],
                   .trans = MagmaNoTrans + choices[TRANS_A],
                   .trans_b = MagmaNoTrans + choices[TRANS_B],
                   .side = MagmaLeft + choices[SIDE],
                   .diag = MagmaNonUnit + choices[DIAG],
                   .norm = norms[choices[NORM]],
                   .direct = MagmaForward + choices[DIRECTION],
                   .storev = MagmaColumnwise + choices[STORAGE],
                   .jobz = MagmaNoVec + choices[JOB],
                   .jobs = {jobs[choices[LEFT_JOB]], jobs[choices[RIGHT_JOB]]},
                   .range = MagmaRangeAll + choices[RANGE],
                   .itype = choices[ITYPE] + 1,
                   .error = NAN};
}
