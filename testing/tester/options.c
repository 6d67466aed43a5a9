#include "testing/tester/options.h"

#include "gabbro.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Runs a routine of Gabbro at each size, checks the result, and prints the rate and the error.\n"
    "Exits with 0 if all rows are ok, 1 if any failed, and 2 if it could not run.\n\n"
    "  -n, -N m[,n[,k]]  a size; may be repeated. Each may be start:end:step, or start:end:x2\n"
    "  -M m -N n -K k    the same\n"
    "  --nrhs r          right-hand sides (1)\n"
    "  --batch c         members of a batch (300)\n"
    "  --kl l --ku u     a band's diagonals on each side (a third and a quarter of the order, up to 32).\n"
    "                    If only one is given, the other is 0\n"
    "  --file A.mtx      the matrix of a driver, in Matrix Market format\n"
    "  --matrix name     rand, rands, randn, zero, ones, identity, jordan; or diag_, svd_, poev_ or heev_ followed\n"
    "                    by arith, geo, cluster0, cluster1 (r before these reverses them), logrand or rand.\n"
    "                    For eigenvalues: cyclic, companion, grcar, frank, unitary, hermitian, skew, graded,\n"
    "                    unbalanced, repeated, defective, blocks.\n"
    "                    Any may end in _small or _large, and then in _dominant\n"
    "  --cond c          the condition number of those with a spectrum (1 / sqrt(eps))\n"
    "  --seed s          of the random numbers (1)\n"
    "  --align a         leading dimensions are multiples of a (32)\n"
    "  --offset e        matrices start e elements into their storage (0)\n\n"
    "  -L -U -F          lower, upper or full        -SL -SR   left or right\n"
    "  -T -C             transpose or adjoint        -DN -DU   non-unit or unit diagonal\n"
    "  -NN -NT ... -CC   both of gemm's transposes   --norm x  1, i, f or m\n"
    "  --backward        larfb's direction           --rowwise larfb's storage\n"
    "  -JN -JV           eigenvalues, or vectors too --itype t the generalized problem: 1, 2 or 3\n"
    "  --irange il,iu    eigenpairs by index         --vrange vl,vu  by value\n"
    "  --fraction f      the lowest part of them\n"
    "  --jobu x --jobv x singular vectors: s for some, n for none, a for all, o to overwrite A. gesdd takes the first\n"
    "  -LV -LN -RV -RN   geev's left and right vectors, or none\n"
    "  --version v       the routine's variant; docs/testing.md lists them\n"
    "  --sweep           every value of each of these that is not given\n"
    "  --draw            or one of them, which the seed chooses\n\n"
    "  -c, --check       check results, as is the default; --nocheck does not\n"
    "  --tol t           a row fails if its error exceeds t units of roundoff (30)\n"
    "  -l, --lapack      also time the host's LAPACK, for drivers\n"
    "  --niter i         runs of each size (1)\n"
    "  --nb b            sets GABBRO_NB              --ngpu g  sets MAGMA_NUM_GPUS\n"
    "  --dev d           the device (0)\n"
    "  --grid PxQ        the ranks of a testing_px program (as square as can be). -l then times ScaLAPACK\n"
    "  --block RxC       its blocks (256x256, or --nb)  --source RxC  the rank of the first block (0x0)\n"
    "  --csv             print CSV                   --quiet   print only failed rows, and the count\n\n"
    "As `tester` or `grid_tester` it runs the testers that are named after the options, or all. --list names them.\n";

/* An option that makes a choice has the code CHOOSES + 16 choice + value. */
enum {
    NRHS = 256,
    BATCH,
    KL,
    KU,
    FILE_NAME,
    MATRIX,
    COND,
    SEED,
    ALIGN,
    OFFSET,
    NORM_NAME,
    VERSION_NUMBER,
    ITYPE_NUMBER,
    JOB_U,
    JOB_V,
    INDICES,
    VALUES,
    FRACTION,
    SWEEP,
    DRAW,
    NO_CHECK,
    TOL,
    NITER,
    NB,
    NGPU,
    DEV,
    GRID,
    BLOCK,
    SOURCE,
    CSV,
    QUIET,
    LIST,
    BOTH_TRANSPOSES,
    CHOOSES = 512
};
#define CHOOSE(name, what, value)                                                                                      \
    {                                                                                                                  \
        name, no_argument, NULL, CHOOSES + 16 * (what) + (value)                                                       \
    }
#define FLAG(name, code)                                                                                               \
    {                                                                                                                  \
        name, no_argument, NULL, code                                                                                  \
    }
#define VALUE(name, code)                                                                                              \
    {                                                                                                                  \
        name, required_argument, NULL, code                                                                            \
    }

static const struct option known[] = {
    VALUE("range", 'n'),
    VALUE("nrhs", NRHS),
    VALUE("batch", BATCH),
    VALUE("kl", KL),
    VALUE("ku", KU),
    VALUE("file", FILE_NAME),
    VALUE("matrix", MATRIX),
    VALUE("cond", COND),
    VALUE("seed", SEED),
    VALUE("align", ALIGN),
    VALUE("offset", OFFSET),
    VALUE("norm", NORM_NAME),
    VALUE("version", VERSION_NUMBER),
    VALUE("itype", ITYPE_NUMBER),
    VALUE("jobu", JOB_U),
    VALUE("jobv", JOB_V),
    VALUE("irange", INDICES),
    VALUE("vrange", VALUES),
    VALUE("fraction", FRACTION),
    VALUE("tol", TOL),
    VALUE("niter", NITER),
    VALUE("nb", NB),
    VALUE("ngpu", NGPU),
    VALUE("dev", DEV),
    VALUE("grid", GRID),
    VALUE("block", BLOCK),
    VALUE("source", SOURCE),
    FLAG("sweep", SWEEP),
    FLAG("draw", DRAW),
    FLAG("check", 'c'),
    FLAG("c2", 'c'),
    FLAG("nocheck", NO_CHECK),
    FLAG("lapack", 'l'),
    FLAG("csv", CSV),
    FLAG("quiet", QUIET),
    FLAG("list", LIST),
    FLAG("help", 'h'),
    CHOOSE("L", UPLO, 0),
    CHOOSE("U", UPLO, 1),
    CHOOSE("F", UPLO, 2),
    CHOOSE("T", TRANS_A, 1),
    CHOOSE("C", TRANS_A, 2),
    CHOOSE("SL", SIDE, 0),
    CHOOSE("SR", SIDE, 1),
    CHOOSE("DN", DIAG, 0),
    CHOOSE("DU", DIAG, 1),
    CHOOSE("backward", DIRECTION, 1),
    CHOOSE("rowwise", STORAGE, 1),
    CHOOSE("JN", JOB, 0),
    CHOOSE("JV", JOB, 1),
    CHOOSE("LV", LEFT_JOB, 0),
    CHOOSE("LN", LEFT_JOB, 1),
    CHOOSE("RV", RIGHT_JOB, 0),
    CHOOSE("RN", RIGHT_JOB, 1),
    FLAG("NN", BOTH_TRANSPOSES),
    FLAG("NT", BOTH_TRANSPOSES),
    FLAG("NC", BOTH_TRANSPOSES),
    FLAG("TN", BOTH_TRANSPOSES),
    FLAG("TT", BOTH_TRANSPOSES),
    FLAG("TC", BOTH_TRANSPOSES),
    FLAG("CN", BOTH_TRANSPOSES),
    FLAG("CT", BOTH_TRANSPOSES),
    FLAG("CC", BOTH_TRANSPOSES),
    {0},
};

static int letter_index(const char *option, const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, letter) : NULL;
    if (!found)
        die("%s takes one of the letters %s", option, letters);
    return (int)(found - letters);
}

static void set_or_exit(const char *name, const char *value)
{
    if (gabbro_set(name, value))
        exit(2);
}

static void read_limits(options *o, const char *option, magma_range_t range, double least, double limits[2])
{
    const char *first = strsep(&optarg, ",");
    limits[0] = real_option(option, first, least);
    limits[1] =
        real_option(option, optarg ? optarg : "", range == MagmaRangeV ? nextafter(limits[0], INFINITY) : limits[0]);
    o->chosen[RANGE] = (int)range - MagmaRangeAll;
}

static void read_pair(const char *option, dim least, dim pair[2])
{
    pair[0] = integer_option(option, strsep(&optarg, "x"), least, 1 << 20);
    pair[1] = integer_option(option, optarg ? optarg : "", least, 1 << 20);
}

static void apply(options *o, int code, const char *name)
{
    switch (code) {
    case 'n':
    case 'N': append_sizes(&o->sizes, optarg); break;
    case 'c': o->trial.check = true; break;
    case 'l': o->trial.lapack = true; break;
    case 'h': printf("Usage: %s [options]\n%s", program_invocation_short_name, help); exit(0);
    case '?': die("see --help");
    case BATCH: o->trial.batch = integer_option("--batch", optarg, 1, INT32_MAX); break;
    case NRHS: o->trial.nrhs = integer_option("--nrhs", optarg, 0, INT32_MAX); break;
    case KL:
    case KU:
        *(code == KL ? &o->trial.kl : &o->trial.ku) = integer_option(code == KL ? "--kl" : "--ku", optarg, 0, 1 << 20);
        o->trial.has_band = true;
        break;
    case FILE_NAME: o->file = optarg; break;
    case MATRIX: o->trial.matrix = optarg; break;
    case COND: o->trial.cond = real_option("--cond", optarg, 1); break;
    case SEED: o->seed = integer_option("--seed", optarg, 0, INT32_MAX); break;
    case ALIGN: o->trial.align = integer_option("--align", optarg, 1, 1 << 20); break;
    case OFFSET: o->trial.offset = integer_option("--offset", optarg, 0, 1 << 20); break;
    case NORM_NAME: o->chosen[NORM] = letter_index("--norm", "1ifm", *optarg); break;
    case VERSION_NUMBER: o->chosen[VERSION] = (int)integer_option("--version", optarg, 1, 99) - 1; break;
    case ITYPE_NUMBER: o->chosen[ITYPE] = (int)integer_option("--itype", optarg, 1, 3) - 1; break;
    case JOB_U: o->chosen[LEFT_JOB] = letter_index("--jobu", SIDE_JOB_LETTERS, *optarg); break;
    case JOB_V: o->chosen[RIGHT_JOB] = letter_index("--jobv", SIDE_JOB_LETTERS, *optarg); break;
    case INDICES: read_limits(o, "--irange", MagmaRangeI, 1, o->trial.indices); break;
    case VALUES: read_limits(o, "--vrange", MagmaRangeV, -DBL_MAX, o->trial.values); break;
    case FRACTION:
        o->trial.fraction = real_option("--fraction", optarg, DBL_MIN);
        o->chosen[RANGE] = MagmaRangeI - MagmaRangeAll;
        break;
    case SWEEP: o->sweep = true; break;
    case DRAW: o->draws = true; break;
    case NO_CHECK: o->trial.check = false; break;
    case TOL: o->tolerance = real_option("--tol", optarg, 0); break;
    case NITER: o->iterations = integer_option("--niter", optarg, 1, INT32_MAX); break;
    case NB:
        set_or_exit("GABBRO_NB", optarg);
        if (o->block[0] == 0)
            o->block[0] = o->block[1] = strtol(optarg, NULL, 10);
        break;
    case GRID: read_pair("--grid", 1, o->grid); break;
    case BLOCK: read_pair("--block", 1, o->block); break;
    case SOURCE: read_pair("--source", 0, o->source); break;
    case NGPU:
        o->ngpu = integer_option("--ngpu", optarg, 1, MagmaMaxGPUs);
        set_or_exit("MAGMA_NUM_GPUS", optarg);
        break;
    case DEV: o->device = integer_option("--dev", optarg, 0, MagmaMaxGPUs - 1); break;
    case CSV: o->csv = true; break;
    case QUIET: o->quiet = true; break;
    case LIST: o->list = true; break;
    case BOTH_TRANSPOSES:
        o->chosen[TRANS_A] = letter_index(name, "NTC", name[0]);
        o->chosen[TRANS_B] = letter_index(name, "NTC", name[1]);
        break;
    default: o->chosen[(code - CHOOSES) / 16] = (code - CHOOSES) % 16;
    }
}

/* In the old form -N gave n alone. */
static void apply_old_sizes(size_list *sizes, dim m, dim k)
{
    if (sizes->count == 0 && m != NOT_CHOSEN)
        sizes->size[sizes->count++] = (problem_size){m, m, m};
    for (problem_size *s = sizes->size; s < sizes->size + sizes->count; s++)
        *s = (problem_size){m == NOT_CHOSEN ? s->m : m, s->n, k == NOT_CHOSEN ? s->k : k};
}

void parse_options(int argc, char **argv, options *o)
{
    *o = (options){{.check = true, .nrhs = 1, .align = 32, .batch = 300},
                   .iterations = 1,
                   .seed = 1,
                   .tolerance = USUAL_TOLERANCE};
    for (int c = 0; c < CHOICE_COUNT; c++)
        o->chosen[c] = NOT_CHOSEN;
    dim m = NOT_CHOSEN, k = NOT_CHOSEN;
    optind = 0; /* getopt starts afresh */
    for (int code, index = 0; (code = getopt_long_only(argc, argv, "n:N:M:K:clh", known, &index)) != -1;)
        if (code == 'M' || code == 'K')
            *(code == 'M' ? &m : &k) = integer_option(code == 'M' ? "-M" : "-K", optarg, 0, INT32_MAX);
        else
            apply(o, code, known[index].name);
    apply_old_sizes(&o->sizes, m, k);
    o->names = argv + optind;
    if (o->file && (o->sizes.count || o->trial.matrix))
        die("--file gives the matrix and its size, so it cannot go with -n or --matrix");
}
