/* The routines that have a tester. */
#ifndef TESTING_ROUTINE_H
#define TESTING_ROUTINE_H
#include "testing/tester/trial.h"

/* What a routine takes. */
enum {
    HAS_UPLO = 1 << 0,
    HAS_PART = 1 << 1, /* a triangle or the whole */
    HAS_TRANS = 1 << 2,
    HAS_ADJOINT = 1 << 3,   /* in the complex types, no plain transpose */
    HAS_TRANSPOSE = 1 << 4, /* in the complex types, no adjoint */
    HAS_TRANS_B = 1 << 5,
    HAS_SIDE = 1 << 6,
    HAS_DIAG = 1 << 7,
    HAS_NORM = 1 << 8,
    HAS_REFLECTORS = 1 << 9, /* a direction and a storage */
    HAS_M = 1 << 10,         /* and n; otherwise the matrix is square */
    HAS_K = 1 << 11,
    HAS_NRHS = 1 << 12,
    HAS_FILE = 1 << 13,
    HAS_JOB = 1 << 14,
    HAS_RANGE = 1 << 15, /* unless it has versions, and this is the first */
    HAS_ITYPE = 1 << 16,
    WITH_NGPU = 1 << 17,    /* the _m form */
    ON_GPU = 1 << 18,       /* its matrices are in device memory */
    IS_CYCLIC = 1 << 24,    /* the tester distributes its first matrix over the devices */
    VARIES = 1 << 25,       /* the members of its batch differ in size */
    HAS_SVD_JOB = 1 << 27,  /* none, some, all or overwriting */
    HAS_TWO_JOBS = 1 << 28, /* one for each side: those of an SVD, or else just with or without */
    IS_STEPWISE = 1 << 29,  /* it takes many steps for its size */
};

/* What it does with its first matrix, which decides the hard inputs that it gets. */
enum {
    GIVES_LU = 1 << 19,
    GIVES_CHOLESKY = 1 << 20,
    GIVES_QR = 1 << 21,
    GIVES_EIGENPAIRS = 1 << 22,
    FINDS_ZERO = 1 << 23, /* its info is the position of a zero row and column */
    REFINES = 1 << 26,    /* from single precision, so it exists only in double. Its result is X */
    GIVES_INFO = GIVES_LU | GIVES_CHOLESKY | GIVES_QR | GIVES_EIGENPAIRS | FINDS_ZERO,
};

typedef void batched_call(trial *t, const batch_call *b);

typedef struct routine {
    const char *real_name, *complex_name; /* either may be NULL */
    void (*run)(trial *t);
    int takes;                      /* the flags of both lists above */
    int versions;                   /* --version takes 1 to this; 0 if there is no choice */
    int fixed_version;              /* of a name that stands for one version of another routine */
    batched_call *call_batched;     /* which takes the place of the call that `run` times */
    void (*call_instead)(trial *t); /* likewise, on the same arguments. It also times its own peer */
} routine;

#define BOTH(name) name, name

/* Each ends with a row of zeros. */
extern const routine cholesky_routines[], lu_routines[], qr_routines[], eigen_routines[], reduction_routines[],
    refinement_routines[], form_routines[], svd_routines[], nonsymmetric_routines[], indefinite_routines[],
    level3_routines[], auxiliary_routines[], level2_routines[], level1_routines[], band_routines[];

/* With -l, times the same work in the host's LAPACK. */
#define LAPACK_TIMED(t, s, d, c, z, ...)                                                                               \
    do {                                                                                                               \
        const double start_ = magma_wtime();                                                                           \
        BY_TYPE((t)->type, LAPACKE_##s, LAPACKE_##d, LAPACKE_##c, LAPACKE_##z, LAPACK_COL_MAJOR, __VA_ARGS__);         \
        (t)->lapack_seconds = magma_wtime() - start_;                                                                  \
    } while (0)
#define IN_LAPACK(t, name, ...) IN_LAPACK_AS(t, name, name, __VA_ARGS__)
#define IN_LAPACK_AS(t, real, other, ...)                                                                              \
    if ((t)->options->lapack && !(t)->routine->call_instead)                                                           \
    LAPACK_TIMED(t, s##real, d##real, c##other, z##other, __VA_ARGS__)
#endif
