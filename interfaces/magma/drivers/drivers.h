/* The drivers' arguments, for all precisions at once. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_DRIVERS_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_DRIVERS_H
#include "interfaces/call/arguments.h"

dim api_potrf(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda);
dim api_potrs(call *c, residence where, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb);
dim api_posv(call *c, residence where, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb);
dim api_potri(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda);
dim api_trtri(call *c, residence where, magma_uplo_t uplo, magma_diag_t diag, dim n, void *a, dim lda);
dim api_lauum(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda);

dim api_getrf(call *c, residence where, dim m, dim n, void *a, dim lda, magma_int_t *ipiv);
dim api_getrf_nopiv(call *c, residence where, dim m, dim n, void *a, dim lda);
dim api_getrs(call *c, residence where, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda, const magma_int_t *ipiv,
              void *b, dim ldb);
dim api_getrs_nopiv(call *c, residence where, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb);
dim api_gesv(call *c, residence where, dim n, dim nrhs, void *a, dim lda, magma_int_t *ipiv, void *b, dim ldb);
dim api_gesv_rbt(call *c, magma_bool_t refine, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb);
dim api_gesv_nopiv(call *c, residence where, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb);
dim api_getri(call *c, residence where, dim n, void *a, dim lda, const magma_int_t *ipiv, dim lwork);

typedef enum { NO_PANELS, INVERTED_BLOCKS, PLAIN_BLOCKS } panel_export; /* what goes to dT */

dim api_geqrf(call *c, dim m, dim n, void *a, dim lda, void *tau, void *work, dim lwork);
dim api_geqrf_gpu(call *c, panel_export export, dim m, dim n, void *a, dim lda, void *tau, void *t);
dim api_ungqr(call *c, residence where, dim m, dim n, dim k, void *a, dim lda, const void *tau);
dim api_unmqr(call *c, residence where, magma_side_t side, magma_trans_t trans, dim m, dim n, dim k, const void *a,
              dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork);
dim api_unmqr_gpu(call *c, magma_side_t side, magma_trans_t trans, dim m, dim n, dim k, const void *a, dim lda,
                  const void *tau, void *b, dim ldb, void *work, dim lwork, dim nb);
dim api_geqrs(call *c, panel_export export, dim m, dim n, dim nrhs, const void *a, dim lda, const void *tau, void *t,
              void *b, dim ldb, void *work, dim lwork);
dim api_gels(call *c, residence where, magma_trans_t trans, dim m, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb,
             void *work, dim lwork);
dim api_larfb(call *c, magma_side_t side, magma_trans_t trans, magma_direct_t direct, magma_storev_t storev, dim m,
              dim n, dim k, const void *v, dim ldv, const void *t, dim ldt, void *b, dim ldb);

dim api_potrf_expert(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, integer_argument nb, integer_argument mode);
dim api_potrf_work(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, magma_mode_t mode, dim nb, dim recnb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2]);
dim api_getrf_expert(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv, integer_argument nb,
                     integer_argument mode);
dim api_getrf_work(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv, magma_mode_t mode, dim nb, dim recnb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2]);
dim api_geqrf_work(call *c, dim m, dim n, void *a, dim lda, void *tau, void *t, magma_mode_t mode, dim nb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2]);

dim api_potrf_async(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, magma_int_t *dinfo);
dim api_potrs_async(call *c, magma_uplo_t uplo, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb);
dim api_getrf_async(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv, magma_int_t *dinfo);
dim api_getrs_async(call *c, magma_trans_t trans, dim n, dim nrhs, const void *a, dim lda, const magma_int_t *ipiv,
                    void *b, dim ldb);
dim api_geqrf_async(call *c, dim m, dim n, void *a, dim lda, void *tau, magma_int_t *dinfo);
dim api_geqrs_async(call *c, dim m, dim n, dim nrhs, const void *a, dim lda, const void *tau, void *b, dim ldb,
                    magma_int_t *dinfo);
#endif
