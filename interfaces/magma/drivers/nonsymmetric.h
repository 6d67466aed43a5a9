/* The arguments of nonsymmetric eigenproblems. Each function returns LAPACK's non-negative info. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_NONSYMMETRIC_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_NONSYMMETRIC_H
#include "interfaces/call/arguments.h"

/* In the complex types `wi` is NULL, and `w` is complex. */

/* MAGMA's length of the workspace grows with `devices`, which is 0 in the form for one. */
dim api_geev(call *c, dim devices, magma_vec_t jobvl, magma_vec_t jobvr, dim n, void *a, dim lda, void *w, void *wi,
             void *vl, dim ldvl, void *vr, dim ldvr, void *work, dim lwork);
dim api_geev_gpu(call *c, magma_vec_t jobvl, magma_vec_t jobvr, dim n, const void *a, dim lda, void *w, void *wi,
                 void *vl, dim ldvl, void *vr, dim ldvr);
dim api_gees_gpu(call *c, magma_vec_t jobvs, dim n, void *a, dim lda, void *w, void *wi, void *vs, dim ldvs);
dim api_gehrd(call *c, dim n, dim ilo, dim ihi, void *a, dim lda, void *tau, void *work, dim lwork);
dim api_unghr(call *c, dim n, dim ilo, dim ihi, void *a, dim lda, const void *tau);
#endif
