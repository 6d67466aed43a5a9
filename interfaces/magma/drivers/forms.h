/* The arguments of LQ, QL and RQ, and of what is built on them. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_FORMS_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_FORMS_H
#include "interfaces/call/arguments.h"

typedef enum { AS_LQ, AS_QL, AS_RQ } reflector_form;

dim api_factor_as(call *c, residence where, reflector_form form, dim m, dim n, void *a, dim lda, void *tau, void *work,
                  dim lwork);
dim api_unglq(call *c, dim m, dim n, dim k, void *a, dim lda, const void *tau, void *work, dim lwork);
dim api_apply_as(call *c, residence where, reflector_form form, magma_side_t side, magma_trans_t trans, dim m, dim n,
                 dim k, const void *a, dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork);

dim api_ggrqf(call *c, dim m, dim p, dim n, void *a, dim lda, void *a_tau, void *b, dim ldb, void *b_tau, void *work,
              dim lwork);
dim api_gglse(call *c, dim m, dim n, dim p, void *a, dim lda, void *b, dim ldb, void *target, void *constraints,
              void *x, void *work, dim lwork);
dim api_gegqr(call *c, dim kind, dim m, dim n, void *a, dim lda, array_argument r);

dim api_geqp3(call *c, residence where, dim m, dim n, void *a, dim lda, magma_int_t *jpvt, void *tau, void *work,
              dim lwork);
dim api_geqp3_work(call *c, dim m, dim n, void *a, dim lda, magma_int_t *jpvt, void *tau, magma_int_t *host_bytes,
                   magma_int_t *device_bytes);
#endif
