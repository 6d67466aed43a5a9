/* A call of ScaLAPACK, as its layer has translated it. */
#ifndef GABBRO_INTERFACES_SCALAPACK_LIBRARY_JOB_H
#define GABBRO_INTERFACES_SCALAPACK_LIBRARY_JOB_H
#include "interfaces/layer/refusal.h"
#include "src/grid/grid.h"

#include <limits.h>

/* The first four have distributed loops. A Hermitian or Cholesky matrix is a view whose lower triangle counts. */
typedef enum {
    GRID_CHOLESKY,    /* A = L L^H, and B = inv(A) B if B has columns */
    GRID_LU,          /* P A = L U, and likewise */
    GRID_QR,          /* A = Q R */
    GRID_PRODUCT,     /* C = alpha A B + beta C */
    GRID_HEMM,        /* the same, for a Hermitian or symmetric A on either side */
    GRID_RANK_UPDATE, /* C = alpha A A^H + beta C, or of rank 2k if B has columns */
    GRID_TRMM,        /* B = alpha A B, for a triangular A on either side */
    GRID_TRSM,        /* B = alpha inv(A) B */
    GRID_TRTRI,
    GRID_POTRI,
    GRID_POTRS,
    GRID_GETRI,
    GRID_GETRS,
    GRID_HEGST, /* of A, for the factor B */
    GRID_EIGEN, /* of A, or of a pencil if B has columns. C gets the vectors */
    GRID_SVD,   /* A = B diag(values) C^H */
    GRID_OPERATIONS
} grid_operation;

enum { OPERAND_A, OPERAND_B, OPERAND_C, GRID_OPERANDS };
typedef enum { UNUSED, INPUT = 1, OUTPUT = 2, INPUT_OUTPUT = INPUT | OUTPUT } intent;

typedef struct {
    intent intent;
    mat_part part;
} operand_use;

typedef struct {
    int pencil; /* ScaLAPACK's IBTYPE */
    span indices;
    bool by_value; /* then only those in (above, up_to] */
    double above, up_to;
    bool promises_small_values; /* its method in ScaLAPACK finds them in a graded matrix */
} spectrum_options;

/* The matrices are on the host. */
typedef struct {
    const char *routine;
    grid_operation operation;
    grid g;
    mat_type type;
    refusal refusal;      /* of this rank */
    unsigned fingerprint; /* of the arguments that all ranks must have alike */
    bool suits_loops;     /* there is a distributed loop for this operation and layout */
    union {
        struct {
            distributed A, B, C;
        };
        distributed operands[GRID_OPERANDS];
    };
    operand_use uses[GRID_OPERANDS];
    scalar alpha, beta;
    mat_side side;
    mat_part uplo;
    mat_diag diag;
    mat_symmetry symmetry;
    spectrum_options spectrum;
    void *vector;    /* the pivots for the rank's rows of A, tau for its columns, or all eigen- or singular values */
    dim first_pivot; /* the number of A's first row */
} grid_job;

static inline bool is_pblas(const grid_job *job)
{
    return GRID_PRODUCT <= job->operation && job->operation <= GRID_TRSM;
}

static inline bool reads_pivots(const grid_job *job)
{
    return job->operation == GRID_GETRI || job->operation == GRID_GETRS;
}

static inline dim columns_of(const grid_job *job) { return job->operation == GRID_PRODUCT ? job->B.n : job->A.n; }

/* The smallest of its sizes, other than a number of right-hand sides. It is 0 if there is nothing to compute. */
static inline dim order_of(const grid_job *job)
{
    const dim order = dim_min(job->A.m, job->A.n);
    if (!is_pblas(job))
        return order;
    return job->alpha == 0 ? 0 : job->uses[OPERAND_B].intent ? dim_min(order, dim_min(job->B.m, job->B.n)) : order;
}

/* A vote of all ranks. It is RANKS_DIFFER unless they have the same fingerprint and `choice`. */
static inline refusal agreed_refusal(const grid_job *job, refusal own, dim choice)
{
    const int fingerprint = (int)((job->fingerprint + choice) & INT_MAX);
    int votes[] = {own, fingerprint, INT_MAX - fingerprint};
    job->g.find_largest(&job->g, votes, 3);
    return votes[0] || votes[1] == INT_MAX - votes[2] ? (refusal)votes[0] : RANKS_DIFFER;
}

/* It is the same on every rank. After a refusal nothing has been written, and the job is ScaLAPACK's. */
typedef struct {
    refusal refusal;
    int info;  /* LAPACK's, or one of our errors */
    int found; /* how many eigen- or singular values */
} grid_answer;
#endif
