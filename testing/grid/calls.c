/* Calls ScaLAPACK's routines from a table of their parameters, all of which are addresses. */
#include "testing/grid/problem.h"

#include <stdlib.h>
#include <string.h>

#define EIGHT(x) x, x, x, x, x, x, x, x
enum { MOST_ARGUMENTS = 40 };
typedef void fortran_routine(EIGHT(const void *), EIGHT(const void *), EIGHT(const void *), EIGHT(const void *),
                             EIGHT(const void *));

/* A letter stands for one parameter or a few, as `add_argument` says. */
#define EACH_ROUTINE(DO)                                                                                               \
    DO(POTRF, potrf, potrf, "unAe")                                                                                    \
    DO(POSV, posv, posv, "unNABe")                                                                                     \
    DO(GETRF, getrf, getrf, "mnApe")                                                                                   \
    DO(GESV, gesv, gesv, "nNApBe")                                                                                     \
    DO(GEQRF, geqrf, geqrf, "mnAqwe")                                                                                  \
    DO(GEMM, gemm, gemm, "tTMNkaABbC")                                                                                 \
    DO(SYMM, symm, symm, "suMNaABbC")                                                                                  \
    DO(HEMM, symm, hemm, "suMNaABbC")                                                                                  \
    DO(SYRK, syrk, syrk, "utNkaAbB")                                                                                   \
    DO(HERK, syrk, herk, "utNkaAbB")                                                                                   \
    DO(SYR2K, syr2k, syr2k, "utNkaABbC")                                                                               \
    DO(HER2K, syr2k, her2k, "utNkaABbC")                                                                               \
    DO(TRMM, trmm, trmm, "sutdMNaAB")                                                                                  \
    DO(TRSM, trsm, trsm, "sutdMNaAB")                                                                                  \
    DO(TRTRI, trtri, trtri, "udnAe")                                                                                   \
    DO(POTRI, potri, potri, "unAe")                                                                                    \
    DO(POTRS, potrs, potrs, "unNABe")                                                                                  \
    DO(GETRI, getri, getri, "nApwye")                                                                                  \
    DO(GETRS, getrs, getrs, "tnNApBe")                                                                                 \
    DO(HEGST, sygst, hegst, "iunABSe")                                                                                 \
    DO(HENGST, syngst, hengst, "iunABSwe")                                                                             \
    DO(HEEV, syev, heev, "junAvBwxe")                                                                                  \
    DO(HEEVD, syevd, heevd, "junAvBwxye")                                                                              \
    DO(HEEVR, syevr, heevr, "jrunAlfvBwxye")                                                                           \
    DO(HEEVX, syevx, heevx, "jrunAl0fv0Bwxyce")                                                                        \
    DO(HEGVX, sygvx, hegvx, "ijrunABl0fv0Cwxyce")                                                                      \
    DO(GESVD, gesvd, gesvd, "jJmnAvBCwXe")

#define DECLARE(id, real, complex, letters) fortran_routine ps##real##_, pd##real##_, pc##complex##_, pz##complex##_;
#define ROW(id, real, complex, letters)                                                                                \
    [id] = {letters,                                                                                                   \
            {ps##real##_, pd##real##_, pc##complex##_, pz##complex##_},                                                \
            {"ps" #real "_", "pd" #real "_", "pc" #complex "_", "pz" #complex "_"}},

EACH_ROUTINE(DECLARE)
static const struct {
    const char *letters;
    fortran_routine *functions[4];
    const char *symbols[4];
} routines[ROUTINES] = {EACH_ROUTINE(ROW)};

const char *symbol_of(scalapack_routine routine, mat_type type) { return routines[routine].symbols[type]; }

static bool has_letter(const request *r, char letter) { return strchr(routines[r->routine].letters, letter); }
int operand_count(const request *r) { return 1 + has_letter(r, 'B') + has_letter(r, 'C'); }

enum { WORK, RWORK, IWORK, WORKSPACES };
enum { DESCRIPTOR_LENGTH = 9 };

typedef struct {
    void *spaces[WORKSPACES];
    int lengths[WORKSPACES], info;
    int first[MOST_OPERANDS], descriptors[MOST_OPERANDS][DESCRIPTOR_LENGTH];
    typed_scalar alpha, beta, above, up_to, zero;
    const void *list[MOST_ARGUMENTS];
    int count;
} arguments;

static void add_all(arguments *a, const void *const *addresses, size_t count)
{
    for (size_t i = 0; i < count; i++)
        a->list[a->count++] = addresses[i];
}
#define ADD(...) add_all(a, (const void *[]){__VA_ARGS__}, sizeof((const void *[]){__VA_ARGS__}) / sizeof(void *))

static void add_operand(arguments *a, const problem *p, int i)
{
    const request *r = &p->r;
    const int skew = i * r->skew, offset = r->offset + skew;
    const int descriptor[DESCRIPTOR_LENGTH] = {1,
                                               p->g.context,
                                               offset + r->sizes[i][DOWN],
                                               offset + r->sizes[i][ACROSS],
                                               r->block[DOWN] + skew,
                                               r->block[ACROSS] + skew,
                                               r->source[DOWN],
                                               r->source[ACROSS],
                                               (int)p->local[i].ld};
    memcpy(a->descriptors[i], descriptor, sizeof descriptor);
    a->first[i] = offset + 1;
    ADD(p->local[i].data, &a->first[i], &a->first[i], a->descriptors[i]);
}

static void add_argument(arguments *a, const problem *p, char letter)
{
    const request *r = &p->r;
    const mat_type real = real_type(r->type);
    const int *last = r->sizes[operand_count(r) - 1];
    switch (letter) {
    case 's': ADD(&r->side); break;
    case 'u': ADD(&r->uplo); break;
    case 't':
    case 'T': ADD(&r->trans[letter == 'T']); break;
    case 'd': ADD(&r->diag); break;
    case 'j':
    case 'J': ADD(&r->jobs[letter == 'J']); break;
    case 'r': ADD(&r->range); break;
    case 'i': ADD(&r->pencil); break;
    case 'm':
    case 'n': ADD(&r->sizes[0][letter == 'n']); break;
    case 'M':
    case 'N': ADD(&last[letter == 'N']); break;
    case 'k': ADD(&r->sizes[0][r->trans[0] == 'N']); break;
    case 'a': ADD(as_type(r->type, r->alpha, &a->alpha)); break;
    case 'b': ADD(as_type(r->type, r->beta, &a->beta)); break;
    case 'l': ADD(as_type(real, r->above, &a->above), as_type(real, r->up_to, &a->up_to), &r->first, &r->last); break;
    case '0': ADD(&a->zero); break;
    case 'p': ADD(p->pivots); break;
    case 'q': ADD(p->tau.data); break;
    case 'v': ADD(p->values.data); break;
    case 'f': ADD(&p->found->values, &p->found->vectors); break;
    case 'c': ADD(p->failed, p->found->clusters, p->found->gaps); break;
    case 'S': ADD(&p->found->scale); break;
    case 'w': ADD(a->spaces[WORK], &a->lengths[WORK]); break;
    case 'x': ADD(a->spaces[RWORK], &a->lengths[RWORK]); break;
    case 'X': ADD(a->spaces[RWORK]); break;
    case 'y': ADD(a->spaces[IWORK], &a->lengths[IWORK]); break;
    case 'e': ADD(&a->info); break;
    default: add_operand(a, p, letter - 'A');
    }
}

#define EIGHT_FROM(i)                                                                                                  \
    a->list[i], a->list[(i) + 1], a->list[(i) + 2], a->list[(i) + 3], a->list[(i) + 4], a->list[(i) + 5],              \
        a->list[(i) + 6], a->list[(i) + 7]

/* The list ends in the lengths of the strings, which are all 1. */
static int call_with(arguments *a, const problem *p)
{
    a->count = 0;
    for (const char *letter = routines[p->r.routine].letters; *letter; letter++)
        if (is_complex(p->r.type) || !strchr("xX", *letter))
            add_argument(a, p, *letter);
    while (a->count < MOST_ARGUMENTS)
        ADD((const void *)1);
    routines[p->r.routine].functions[p->r.type](EIGHT_FROM(0), EIGHT_FROM(8), EIGHT_FROM(16), EIGHT_FROM(24),
                                                EIGHT_FROM(32));
    return a->info;
}

static double first_element(const problem *p, int space, const void *data)
{
    return space == IWORK ? *(const int *)data : creal(load_element(real_type(p->r.type), data));
}

/* Some of ScaLAPACK's answers to a query are too small for its own steps, so it gets twice as much, and some
 * blocks. With less, its pxsyevd of a few blocks leaves out the back-transformation, and yet returns an info of 0. */
static int call_with_workspace(const problem *p)
{
    scalar answers[WORKSPACES][4] = {{0}};
    arguments a = {{answers[WORK], answers[RWORK], answers[IWORK]}, {-1, -1, -1}};
    call_with(&a, p);
    for (int i = 0; i < WORKSPACES; i++) {
        a.lengths[i] = (int)fmin(2 * first_element(p, i, answers[i]) + 4096 + 4 * pow(p->r.block[DOWN], 2), INT32_MAX);
        a.spaces[i] = calloc(a.lengths[i], type_size(p->r.type));
        if (!a.spaces[i])
            die("cannot allocate a workspace of %d elements", a.lengths[i]);
    }
    call_with(&a, p);
    for (int i = 0; i < WORKSPACES; i++) {
        p->found->has_lengths &= first_element(p, i, a.spaces[i]) == first_element(p, i, answers[i]);
        free(a.spaces[i]);
    }
    return a.info;
}

int call_scalapack(const problem *p)
{
    return has_letter(&p->r, 'w') ? call_with_workspace(p) : call_with(&(arguments){0}, p);
}
