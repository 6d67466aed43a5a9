/* The arguments of Hermitian indefinite systems. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_INDEFINITE_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_INDEFINITE_H
#include "interfaces/call/arguments.h"

dim api_hetrf(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda, magma_int_t *ipiv);
dim api_hesv(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, magma_int_t *ipiv, void *b, dim ldb);
dim api_hetrs(call *c, magma_uplo_t uplo, dim n, dim nrhs, const void *a, dim lda, const magma_int_t *ipiv, void *b,
              dim ldb);

enum { AASEN_BAND = 32 }; /* the diagonals on each side of T */
dim api_hetrf_aasen(call *c, magma_uplo_t uplo, dim cpu_panel, dim n, void *a, dim lda, magma_int_t *ipiv);

dim api_hetrf_nopiv(call *c, mat_symmetry symmetry, residence where, magma_uplo_t uplo, dim n, array_argument a,
                    dim lda);
dim api_hetrf_nopiv_cpu(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, dim ib, void *a, dim lda);
dim api_hesv_nopiv(call *c, mat_symmetry symmetry, bool is_factored, magma_uplo_t uplo, dim n, dim nrhs, void *a,
                   dim lda, void *b, dim ldb);

dim api_heinertia(call *c, magma_uplo_t uplo, dim n, const void *a, dim lda, const magma_int_t *ipiv, int *counts);
dim api_diinertia(call *c, dim n, const void *a, dim lda, int *counts);
dim api_sidi(call *c, magma_uplo_t uplo, void *a, dim lda, dim n, const magma_int_t *ipiv, void *det,
             magma_int_t *inertia, dim job);
#endif
