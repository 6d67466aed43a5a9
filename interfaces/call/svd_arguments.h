/* The arguments of gesvd and gesdd up to ldvt, which have the same positions in MAGMA and in LAPACK. */
#ifndef GABBRO_INTERFACES_CALL_SVD_ARGUMENTS_H
#define GABBRO_INTERFACES_CALL_SVD_ARGUMENTS_H
#include "interfaces/call/arguments.h"

/* As solve_gesdd takes them. */
typedef struct {
    mat A, values, U, V;
} svd_views;

void require_svd_job(call *c, int position, magma_vec_t job);
svd_views gesvd_arguments(call *c, int device, magma_vec_t jobu, magma_vec_t jobvt, dim m, dim n, void *a, dim lda,
                          void *s, void *u, dim ldu, void *vt, dim ldvt);
svd_views gesdd_arguments(call *c, int device, magma_vec_t jobz, dim m, dim n, void *a, dim lda, void *s, void *u,
                          dim ldu, void *vt, dim ldvt);
#endif
