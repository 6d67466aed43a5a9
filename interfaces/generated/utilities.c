/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/runtime/utilities.h"

void magma_sprint(magma_int_t m, magma_int_t n, const float *A, magma_int_t lda)
{
    call c;
    call_open_void(&c, (origin){"magma_sprint"}, TYPE_S, "m n A lda", true);
    api_print(&c, ON_HOST, m, n, A, lda);
    call_close_void(&c);
}

void magma_dprint(magma_int_t m, magma_int_t n, const double *A, magma_int_t lda)
{
    call c;
    call_open_void(&c, (origin){"magma_dprint"}, TYPE_D, "m n A lda", true);
    api_print(&c, ON_HOST, m, n, A, lda);
    call_close_void(&c);
}

void magma_cprint(magma_int_t m, magma_int_t n, const magmaFloatComplex *A, magma_int_t lda)
{
    call c;
    call_open_void(&c, (origin){"magma_cprint"}, TYPE_C, "m n A lda", true);
    api_print(&c, ON_HOST, m, n, A, lda);
    call_close_void(&c);
}

void magma_zprint(magma_int_t m, magma_int_t n, const magmaDoubleComplex *A, magma_int_t lda)
{
    call c;
    call_open_void(&c, (origin){"magma_zprint"}, TYPE_Z, "m n A lda", true);
    api_print(&c, ON_HOST, m, n, A, lda);
    call_close_void(&c);
}

void magma_sprint_gpu(magma_int_t m, magma_int_t n, const float *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_sprint_gpu"}, TYPE_S, "m n @dA ldda queue", false);
    queue_argument(&c, queue);
    api_print(&c, ON_DEVICE, m, n, dA, ldda);
    call_close_void(&c);
}

void magma_dprint_gpu(magma_int_t m, magma_int_t n, const double *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_dprint_gpu"}, TYPE_D, "m n @dA ldda queue", false);
    queue_argument(&c, queue);
    api_print(&c, ON_DEVICE, m, n, dA, ldda);
    call_close_void(&c);
}

void magma_cprint_gpu(magma_int_t m, magma_int_t n, const magmaFloatComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_cprint_gpu"}, TYPE_C, "m n @dA ldda queue", false);
    queue_argument(&c, queue);
    api_print(&c, ON_DEVICE, m, n, dA, ldda);
    call_close_void(&c);
}

void magma_zprint_gpu(magma_int_t m, magma_int_t n, const magmaDoubleComplex *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_zprint_gpu"}, TYPE_Z, "m n @dA ldda queue", false);
    queue_argument(&c, queue);
    api_print(&c, ON_DEVICE, m, n, dA, ldda);
    call_close_void(&c);
}

void magma_iprint(magma_int_t m, magma_int_t n, const magma_int_t *A, magma_int_t lda)
{
    call c;
    call_open_void(&c, (origin){"magma_iprint"}, TYPE_BYTE, "m n A lda", true);
    api_print(&c, ON_HOST, m, n, A, lda);
    call_close_void(&c);
}

void magma_iprint_gpu(magma_int_t m, magma_int_t n, magma_int_t *dA, magma_int_t ldda, magma_queue_t queue)
{
    call c;
    call_open_void(&c, (origin){"magma_iprint_gpu"}, TYPE_BYTE, "m n @dA ldda queue", false);
    queue_argument(&c, queue);
    api_print(&c, ON_DEVICE, m, n, dA, ldda);
    call_close_void(&c);
}

float magma_smake_lwork(magma_int_t lwork)
{
    return MAGMA_S_MAKE(length_rounded_up(TYPE_S, lwork), 0);
}

double magma_dmake_lwork(magma_int_t lwork)
{
    return MAGMA_D_MAKE(length_rounded_up(TYPE_D, lwork), 0);
}

magmaFloatComplex magma_cmake_lwork(magma_int_t lwork)
{
    return MAGMA_C_MAKE(length_rounded_up(TYPE_C, lwork), 0);
}

magmaDoubleComplex magma_zmake_lwork(magma_int_t lwork)
{
    return MAGMA_Z_MAKE(length_rounded_up(TYPE_Z, lwork), 0);
}

float magma_ssqrt(float x)
{
    return sqrtf(x);
}

double magma_dsqrt(double x)
{
    return sqrt(x);
}

magmaFloatComplex magma_csqrt(magmaFloatComplex x)
{
    return square_root_c(x);
}

magmaDoubleComplex magma_zsqrt(magmaDoubleComplex x)
{
    return square_root_z(x);
}

float magma_cabsf(magmaFloatComplex x)
{
    return hypot(x.x, x.y);
}

double magma_cabs(magmaDoubleComplex x)
{
    return hypot(x.x, x.y);
}

magma_int_t magma_get_smlsize_divideconquer(void)
{
    return 128;
}

void magma_swp2pswp(magma_trans_t trans, magma_int_t n, magma_int_t *ipiv, magma_int_t *newipiv)
{
    call c;
    call_open_void(&c, (origin){"magma_swp2pswp"}, TYPE_BYTE, "trans n ipiv newipiv", true);
    api_swaps_to_permutation(&c, trans, n, ipiv, newipiv);
    call_close_void(&c);
}

void magma_indices_1D_bcyclic(magma_int_t nb, magma_int_t ngpu, magma_int_t dev, magma_int_t j0, magma_int_t j1,
        magma_int_t *dj0, magma_int_t *dj1)
{
    call c;
    call_open_void(&c, (origin){"magma_indices_1D_bcyclic"}, TYPE_BYTE, "nb ngpu dev j0 j1 dj0 dj1", true);
    api_local_range(&c, nb, ngpu, dev, j0, j1, dj0, dj1);
    call_close_void(&c);
}

magma_int_t magma_buildconnection_mgpu(magma_int_t gnode[MagmaMaxGPUs+2][MagmaMaxGPUs+2], magma_int_t *ncmplx,
        magma_int_t ngpu)
{
    call c;
    call_open(&c, (origin){"magma_buildconnection_mgpu"}, TYPE_BYTE, "gnode ncmplx ngpu");
    const dim result = api_group_devices(&c, gnode, ncmplx, ngpu);
    return call_close(&c, result);
}

void magmaf_sprint_(magma_int_t const *m, magma_int_t const *n, const float *A, magma_int_t const *lda)
{
    (magma_sprint)(*m, *n, A, *lda);
}

void magmaf_dprint_(magma_int_t const *m, magma_int_t const *n, const double *A, magma_int_t const *lda)
{
    (magma_dprint)(*m, *n, A, *lda);
}

void magmaf_cprint_(magma_int_t const *m, magma_int_t const *n, const magmaFloatComplex *A, magma_int_t const *lda)
{
    (magma_cprint)(*m, *n, A, *lda);
}

void magmaf_zprint_(magma_int_t const *m, magma_int_t const *n, const magmaDoubleComplex *A, magma_int_t const *lda)
{
    (magma_zprint)(*m, *n, A, *lda);
}

void magmaf_sprint_gpu_(magma_int_t const *m, magma_int_t const *n, const float *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magma_sprint_gpu)(*m, *n, *dA, *ldda, *queue);
}

void magmaf_dprint_gpu_(magma_int_t const *m, magma_int_t const *n, const double *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magma_dprint_gpu)(*m, *n, *dA, *ldda, *queue);
}

void magmaf_cprint_gpu_(magma_int_t const *m, magma_int_t const *n, const magmaFloatComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_cprint_gpu)(*m, *n, *dA, *ldda, *queue);
}

void magmaf_zprint_gpu_(magma_int_t const *m, magma_int_t const *n, const magmaDoubleComplex *const *dA,
        magma_int_t const *ldda, magma_queue_t const *queue)
{
    (magma_zprint_gpu)(*m, *n, *dA, *ldda, *queue);
}

void magmaf_iprint_(magma_int_t const *m, magma_int_t const *n, const magma_int_t *A, magma_int_t const *lda)
{
    (magma_iprint)(*m, *n, A, *lda);
}

void magmaf_iprint_gpu_(magma_int_t const *m, magma_int_t const *n, magma_int_t *const *dA, magma_int_t const *ldda,
        magma_queue_t const *queue)
{
    (magma_iprint_gpu)(*m, *n, *dA, *ldda, *queue);
}

float magmaf_smake_lwork_(magma_int_t const *lwork)
{
    return (magma_smake_lwork)(*lwork);
}

double magmaf_dmake_lwork_(magma_int_t const *lwork)
{
    return (magma_dmake_lwork)(*lwork);
}

magmaFloatComplex magmaf_cmake_lwork_(magma_int_t const *lwork)
{
    return (magma_cmake_lwork)(*lwork);
}

magmaDoubleComplex magmaf_zmake_lwork_(magma_int_t const *lwork)
{
    return (magma_zmake_lwork)(*lwork);
}

float magmaf_ssqrt_(float const *x)
{
    return (magma_ssqrt)(*x);
}

double magmaf_dsqrt_(double const *x)
{
    return (magma_dsqrt)(*x);
}

magmaFloatComplex magmaf_csqrt_(const float *x)
{
    return (magma_csqrt)(MAGMA_C_MAKE(x[0], x[1]));
}

magmaDoubleComplex magmaf_zsqrt_(const double *x)
{
    return (magma_zsqrt)(MAGMA_Z_MAKE(x[0], x[1]));
}

float magmaf_cabsf_(const float *x)
{
    return (magma_cabsf)(MAGMA_C_MAKE(x[0], x[1]));
}

double magmaf_cabs_(const double *x)
{
    return (magma_cabs)(MAGMA_Z_MAKE(x[0], x[1]));
}

magma_int_t magmaf_get_parallel_numthreads_(void)
{
    return (magma_get_parallel_numthreads)();
}

magma_int_t magmaf_get_lapack_numthreads_(void)
{
    return (magma_get_lapack_numthreads)();
}

void magmaf_set_lapack_numthreads_(magma_int_t const *numthreads)
{
    (magma_set_lapack_numthreads)(*numthreads);
}

magma_int_t magmaf_get_omp_numthreads_(void)
{
    return (magma_get_omp_numthreads)();
}

void magmaf_set_omp_numthreads_(magma_int_t const *numthreads)
{
    (magma_set_omp_numthreads)(*numthreads);
}

magma_int_t magmaf_get_smlsize_divideconquer_(void)
{
    return (magma_get_smlsize_divideconquer)();
}

void magmaf_swp2pswp_(const char *trans, magma_int_t const *n, magma_int_t *ipiv, magma_int_t *newipiv)
{
    (magma_swp2pswp)(constant_from_letter("trans", *trans), *n, ipiv, newipiv);
}

void magmaf_indices_1D_bcyclic_(magma_int_t const *nb, magma_int_t const *ngpu, magma_int_t const *dev,
        magma_int_t const *j0, magma_int_t const *j1, magma_int_t *dj0, magma_int_t *dj1)
{
    (magma_indices_1D_bcyclic)(*nb, *ngpu, *dev, *j0, *j1, dj0, dj1);
}
