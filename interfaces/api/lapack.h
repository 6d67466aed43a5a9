/* The one call that the LAPACK layer makes into the library. It is exported for that, and is no part of the API. */
#ifndef GABBRO_API_LAPACK_H
#define GABBRO_API_LAPACK_H
#include "control/mat.h"

typedef enum {
    AS_GEMM,
    AS_HERK,
    AS_TRSM,
    AS_GETRF,
    AS_GETRS,
    AS_GESV,
    AS_GETRI,
    AS_POTRF,
    AS_POTRS,
    AS_POSV,
    AS_POTRI,
    AS_GEQRF,
    AS_UNGQR,
    AS_UNMQR,
    AS_GELS,
    AS_HEEVD,
    AS_HEGVD,
    AS_GESDD,
    AS_GESVD,
    AS_GEEV
} lapack_operation;

typedef struct {
    void *data;
    int ld;
} lapack_matrix;

typedef struct {
    void *data;
    int length;
    dim least; /* that LAPACK accepts; 0 if there is no such array */
} lapack_workspace;
enum { WORK, REAL_WORK, INTEGER_WORK, WORK_ARRAYS };

/* A call's arguments, each kind in the order in which LAPACK has them. */
typedef struct {
    const char *routine;
    lapack_operation operation;
    mat_type type;
    dim order; /* that of a square problem which is as worth sending to a device */
    char letters[4];
    int m, n, k; /* k is also the number of right-hand sides, or hegvd's type */
    lapack_matrix A, B, C;
    scalar alpha, beta;
    void *vectors[2]; /* pivots, tau or values, and their imaginary parts */
    const lapack_workspace *workspace;
    int *info;
} lapack_job;

/* If this is false, nothing has been written, and the job is the host library's. That also reports bad arguments. */
bool gabbro_run_for_lapack(const lapack_job *job);
#endif
