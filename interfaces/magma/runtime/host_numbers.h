/* Dot products on the host, and the search for NaN and infinity. */
#ifndef GABBRO_INTERFACES_MAGMA_RUNTIME_HOST_NUMBERS_H
#define GABBRO_INTERFACES_MAGMA_RUNTIME_HOST_NUMBERS_H
#include "interfaces/call/arguments.h"

#include <cblas.h>

magmaFloatComplex dot_c(mat_symmetry symmetry, dim n, const void *x, dim incx, const void *y, dim incy);
magmaDoubleComplex dot_z(mat_symmetry symmetry, dim n, const void *x, dim incx, const void *y, dim incy);

static inline bool has_nan(scalar x) { return isnan(creal(x)) || isnan(cimag(x)); }
static inline bool has_infinity(scalar x) { return isinf(creal(x)) || isinf(cimag(x)); }

dim api_count_nonfinite(call *c, residence where, magma_uplo_t uplo, dim m, dim n, const void *a, dim lda,
                        magma_int_t *nans, magma_int_t *infinities);
#endif
