/* A call of ScaLAPACK for tests. Plain loops that share nothing with the library distribute its matrices. */
#ifndef TESTING_GRID_PROBLEM_H
#define TESTING_GRID_PROBLEM_H
#include "interfaces/scalapack/blacs.h"
#include "testing/support/dense.h"

void Cblacs_pinfo(int *rank, int *ranks);
void Cblacs_get(int context, int what, int *value);
void Cblacs_gridinit(int *context, const char *order, int rows, int cols);
void Cblacs_gridmap(int *context, const int *ranks, int ld, int rows, int cols);
void Cblacs_gridexit(int context);
void Cblacs_barrier(int context, const char *scope);
void Cblacs_exit(int keeps_mpi);

/* The first six have distributed loops. In a real type, a Hermitian routine is its symmetric namesake. */
typedef enum {
    POTRF,
    POSV,
    GETRF,
    GESV,
    GEQRF,
    GEMM,
    SYMM,
    HEMM,
    SYRK,
    HERK,
    SYR2K,
    HER2K,
    TRMM,
    TRSM,
    TRTRI,
    POTRI,
    POTRS,
    GETRI,
    GETRS,
    HEGST,
    HENGST,
    HEEV,
    HEEVD,
    HEEVR,
    HEEVX,
    HEGVX,
    GESVD,
    ROUTINES
} scalapack_routine;
enum { WITH_LOOPS = GEMM + 1 };
static inline bool is_in_pblas(scalapack_routine routine) { return GEMM <= routine && routine <= TRSM; }
const char *symbol_of(scalapack_routine routine, mat_type type); /* such as pdsyevd_ */

enum { MOST_OPERANDS = 3 };

/* The same on every rank. Each pair is for the rows and the columns. */
typedef struct {
    scalapack_routine routine;
    mat_type type;
    char uplo, trans[2];
    scalar alpha, beta;
    int sizes[MOST_OPERANDS][2]; /* of the operands, as they are stored */
    int block[2], source[2];
    int offset; /* of each operand in its whole matrix, in both directions */
    int skew;   /* what each further operand adds to the blocks and the offset */
    char side, diag, jobs[2], range;
    int pencil, first, last; /* IBTYPE, IL and IU */
    double above, up_to;
} request;

int operand_count(const request *r);
/* With the usual options, and the operands' sizes for the m, n and k of PBLAS. Elsewhere k counts right-hand sides. */
request usual_request(scalapack_routine routine, mat_type type, int block);
request sized(request r, int m, int n, int k);

enum { MOST_RANKS = 64 };

/* What the eigensolvers return besides their matrices and values. */
typedef struct {
    int values, vectors, clusters[2 * MOST_RANKS];
    double gaps[MOST_RANKS], scale; /* with room for either precision */
    bool has_lengths;               /* the first element of each workspace is as the query left it */
} selection;

typedef struct {
    request r;
    grid g;
    mat local[MOST_OPERANDS]; /* with some rows to spare. All starts as NaN */
    int *pivots;
    mat tau, values;
    int *failed; /* IFAIL */
    selection *found;
} problem;

/* Of the rank g.own, which need not be this one. */
problem problem_for(request r, grid g);

/* The index in its operand of a local row or column. It is negative ahead of that. */
dim operand_index(const problem *p, int operand, direction along, dim local);

typedef scalar element_at(dim i, dim j);
void fill_operand(const problem *p, int operand, element_at *element);

/* Every rank calls this. Returns the info. */
int call_scalapack(const problem *p);

/* The grid of a context, without its functions. */
grid described(int context);
/* Starts MPI. A shape of 0 x 0 stands for the squarest of all ranks. */
grid start_grid(int rows, int cols);
static inline bool is_first_rank(const grid *g) { return g->own[DOWN] == 0 && g->own[ACROSS] == 0; }
#endif
