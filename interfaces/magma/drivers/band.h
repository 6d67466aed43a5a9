/* The arguments of band systems. Each array's leading dimension or stride follows it. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_BAND_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_BAND_H
#include "interfaces/call/batch_arguments.h"

/* The sizes, with their positions. */
typedef struct {
    integer_argument m, n, kl, ku, nrhs;
} band_sizes;
#define BAND(m, m_at, n, n_at, kl, kl_at, ku, ku_at) ((band_sizes){{m, m_at}, {n, n_at}, {kl, kl_at}, {ku, ku_at}})
#define BAND_SYSTEM(n, n_at, kl, kl_at, ku, ku_at, nrhs, nrhs_at)                                                      \
    ((band_sizes){{n, n_at}, {n, n_at}, {kl, kl_at}, {ku, ku_at}, {nrhs, nrhs_at}})

/* A form with `lwork` answers queries, and if it is batched does not wait. */
#define NO_LWORK ARRAY(NULL, 0)

/* With no right-hand side, these two only factor. */
dim api_gbsv(call *c, band_sizes sizes, void *a, dim lda, magma_int_t *ipiv, void *b, dim ldb, array_argument lwork);
dim api_gbsv_batched(call *c, band_sizes sizes, members a, dim lda, members ipiv, members b, dim ldb,
                     array_argument info, array_argument lwork, integer_argument batch_count);

dim api_gbtrs_batched(call *c, magma_trans_t trans, band_sizes sizes, members a, dim lda, members ipiv, members b,
                      dim ldb, array_argument info, integer_argument batch_count);
#endif
