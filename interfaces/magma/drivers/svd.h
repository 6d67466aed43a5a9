/* The arguments of the SVD and of its steps. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_SVD_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_SVD_H
#include "interfaces/call/arguments.h"

dim api_gesvd(call *c, residence where, magma_vec_t jobu, magma_vec_t jobvt, dim m, dim n, void *a, dim lda, void *s,
              void *u, dim ldu, void *vt, dim ldvt, void *work, dim lwork);
dim api_gesdd(call *c, residence where, magma_vec_t jobz, dim m, dim n, void *a, dim lda, void *s, void *u, dim ldu,
              void *vt, dim ldvt, void *work, dim lwork);
dim api_gelsd(call *c, dim m, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb, void *s, double rcond,
              magma_int_t *rank);

dim api_gebrd(call *c, dim m, dim n, void *a, dim lda, void *d, void *e, void *tauq, void *taup, void *work, dim lwork);
dim api_ungbr(call *c, magma_vect_t vect, dim m, dim n, dim k, void *a, dim lda, const void *tau, void *work,
              dim lwork);
dim api_unmbr(call *c, magma_vect_t vect, magma_side_t side, magma_trans_t trans, dim m, dim n, dim k, const void *a,
              dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork);
#endif
