/* The forms of the drivers that MAGMA gives a queue: the unblocked factorizations, and the solves and inverses with
 * workspace by the byte. Each runs its usual driver after that queue's earlier work. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_ON_QUEUE_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_ON_QUEUE_H
#include "interfaces/magma/drivers/drivers.h"

dim api_potf2(call *c, magma_uplo_t uplo, dim n, void *a, dim lda);
dim api_potrf_through(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, void *on_device, dim ldda,
                      stream *const queues[2]);
dim api_getf2(call *c, dim m, dim n, void *a, dim lda, magma_int_t *ipiv);
dim api_geqr2(call *c, dim m, dim n, void *a, dim lda, void *tau);

dim api_potrs_work(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb,
                   magma_int_t *host_bytes, magma_int_t *device_bytes);
dim api_getrs_work(call *c, magma_trans_t trans, dim n, dim nrhs, void *a, dim lda, const magma_int_t *ipiv, void *b,
                   dim ldb, magma_mode_t mode, magma_int_t *host_bytes, magma_int_t *device_bytes);
dim api_getri_work(call *c, dim n, void *a, dim lda, const magma_int_t *ipiv, magma_mode_t mode,
                   magma_int_t *host_bytes, magma_int_t *device_bytes, stream *const queues[2]);
dim api_trtri_work(call *c, magma_uplo_t uplo, magma_diag_t diag, dim n, void *a, dim lda, magma_int_t *host_bytes,
                   magma_int_t *device_bytes, stream *const queues[2]);
dim api_gegqr_work(call *c, dim kind, dim m, dim n, void *a, dim lda, void *r, magma_int_t *host_bytes,
                   magma_int_t *device_bytes);
#endif
