/* The calls that the LAPACK layer makes into the library. They are exported for that, and are no part of the API. */
#ifndef GABBRO_INTERFACES_LAPACK_LIBRARY_LAPACK_H
#define GABBRO_INTERFACES_LAPACK_LIBRARY_LAPACK_H
#include "core/mat.h"
#include "interfaces/layer/refusal.h"

typedef enum {
    AS_GEMM,
    AS_HEMM,
    AS_HERK,
    AS_HER2K,
    AS_TRMM,
    AS_TRSM,
    AS_GETRF,
    AS_GETRS,
    AS_GESV,
    AS_GETRI,
    AS_POTRF,
    AS_POTRS,
    AS_POSV,
    AS_POTRI,
    AS_TRTRS,
    AS_TRTRI,
    AS_HETRF,
    AS_HESV,
    AS_GEQRF,
    AS_GEQP3,
    AS_UNGQR,
    AS_UNMQR,
    AS_GELS,
    AS_GELSD,
    AS_HEEV,
    AS_HEEVD,
    AS_HEEVR,
    AS_HEEVX,
    AS_HEGV,
    AS_HEGVD,
    AS_HEGVX,
    AS_GESDD,
    AS_GESVD,
    AS_GEEV,
    AS_GEEVX,
    AS_GEES,
    AS_GEESX,
    AS_HSEQR
} lapack_operation;

/* A call's arguments, by LAPACK's names. Those that it lacks are 0. */
typedef struct {
    const char *routine, *parameters; /* the second has their names, with a space between */
    lapack_operation operation;
    mat_type type;
    bool is_symmetric; /* the routine is the complex symmetric form of a Hermitian operation */
    char side, uplo, trans, transa, transb, diag, jobz, jobu, jobvt, jobvl, jobvr, jobvs, range;
    char balanc, sense, sort, job, compz;
    int itype, m, n, k, nrhs, il, iu, ilo, ihi;
    int lda, ldb, ldc, ldh, ldz, ldu, ldvt, ldvl, ldvr, ldvs, lwork, lrwork, liwork;
    const void *alpha, *beta, *vl, *vu, *abstol, *rcond, *select;
    void *A, *B, *C, *H, *Z, *U, *Vt, *VL, *VR, *VS, *ipiv, *jpvt, *tau, *s, *w, *wr, *wi, *work, *rwork;
    void *scale, *abnrm, *rconde, *rcondv;
    int *found, *rank, *isuppz, *ifail; /* the first is the eigensolvers' m */
    int *first, *last, *sdim;           /* the first two are geevx's ilo and ihi */
    int *iwork, *bwork, *info;
    refusal *refused; /* gets the reason if the job is not taken; may be NULL */
} lapack_job;

/* If this is false, nothing has been written, and the job is the host library's. That also reports bad arguments. */
bool gabbro_run_for_lapack(const lapack_job *job);

/* Copies a row of doubles or double complex numbers to another, on the host's threads. It is false if the process has
 * no device, and then copies nothing. */
bool gabbro_copy_for_lapack(mat from, mat to);
#endif
