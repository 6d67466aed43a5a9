/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef TYPELESS_H
#define TYPELESS_H
#include "gabbro.h"
#include "magma_v2.h"
#include "core/element.h"

#ifdef __cplusplus
extern "C" {
#endif

#include <stdlib.h>

static inline scalar from_c(magmaFloatComplex x) { return make_scalar(x.x, x.y); }
static inline scalar from_z(magmaDoubleComplex x) { return make_scalar(x.x, x.y); }

static inline magma_int_t magma_xpotrf(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf(uplo, n, A, lda, info);
    case TYPE_D: return magma_dpotrf(uplo, n, A, lda, info);
    case TYPE_C: return magma_cpotrf(uplo, n, A, lda, info);
    case TYPE_Z: return magma_zpotrf(uplo, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_gpu(uplo, n, dA, ldda, info);
    case TYPE_D: return magma_dpotrf_gpu(uplo, n, dA, ldda, info);
    case TYPE_C: return magma_cpotrf_gpu(uplo, n, dA, ldda, info);
    case TYPE_Z: return magma_zpotrf_gpu(uplo, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrs_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_cpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zpotrs_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xposv(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *A, magma_int_t lda, void *B, magma_int_t ldb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sposv(uplo, n, nrhs, A, lda, B, ldb, info);
    case TYPE_D: return magma_dposv(uplo, n, nrhs, A, lda, B, ldb, info);
    case TYPE_C: return magma_cposv(uplo, n, nrhs, A, lda, B, ldb, info);
    case TYPE_Z: return magma_zposv(uplo, n, nrhs, A, lda, B, ldb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xposv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_cposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotri(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotri(uplo, n, A, lda, info);
    case TYPE_D: return magma_dpotri(uplo, n, A, lda, info);
    case TYPE_C: return magma_cpotri(uplo, n, A, lda, info);
    case TYPE_Z: return magma_zpotri(uplo, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotri_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotri_gpu(uplo, n, dA, ldda, info);
    case TYPE_D: return magma_dpotri_gpu(uplo, n, dA, ldda, info);
    case TYPE_C: return magma_cpotri_gpu(uplo, n, dA, ldda, info);
    case TYPE_Z: return magma_zpotri_gpu(uplo, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xtrtri(mat_type precision, magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
        void *A, magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_strtri(uplo, diag, n, A, lda, info);
    case TYPE_D: return magma_dtrtri(uplo, diag, n, A, lda, info);
    case TYPE_C: return magma_ctrtri(uplo, diag, n, A, lda, info);
    case TYPE_Z: return magma_ztrtri(uplo, diag, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xtrtri_gpu(mat_type precision, magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
        void *dA, magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_strtri_gpu(uplo, diag, n, dA, ldda, info);
    case TYPE_D: return magma_dtrtri_gpu(uplo, diag, n, dA, ldda, info);
    case TYPE_C: return magma_ctrtri_gpu(uplo, diag, n, dA, ldda, info);
    case TYPE_Z: return magma_ztrtri_gpu(uplo, diag, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xlauum(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_slauum(uplo, n, A, lda, info);
    case TYPE_D: return magma_dlauum(uplo, n, A, lda, info);
    case TYPE_C: return magma_clauum(uplo, n, A, lda, info);
    case TYPE_Z: return magma_zlauum(uplo, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xlauum_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_slauum_gpu(uplo, n, dA, ldda, info);
    case TYPE_D: return magma_dlauum_gpu(uplo, n, dA, ldda, info);
    case TYPE_C: return magma_clauum_gpu(uplo, n, dA, ldda, info);
    case TYPE_Z: return magma_zlauum_gpu(uplo, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf(mat_type precision, magma_int_t m, magma_int_t n, void *A, magma_int_t lda,
        magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf(m, n, A, lda, ipiv, info);
    case TYPE_D: return magma_dgetrf(m, n, A, lda, ipiv, info);
    case TYPE_C: return magma_cgetrf(m, n, A, lda, ipiv, info);
    case TYPE_Z: return magma_zgetrf(m, n, A, lda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_gpu(m, n, dA, ldda, ipiv, info);
    case TYPE_D: return magma_dgetrf_gpu(m, n, dA, ldda, ipiv, info);
    case TYPE_C: return magma_cgetrf_gpu(m, n, dA, ldda, ipiv, info);
    case TYPE_Z: return magma_zgetrf_gpu(m, n, dA, ldda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv(mat_type precision, magma_int_t m, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv(m, n, A, lda, info);
    case TYPE_D: return magma_dgetrf_nopiv(m, n, A, lda, info);
    case TYPE_C: return magma_cgetrf_nopiv(m, n, A, lda, info);
    case TYPE_Z: return magma_zgetrf_nopiv(m, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetf2_nopiv(mat_type precision, magma_int_t m, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetf2_nopiv(m, n, A, lda, info);
    case TYPE_D: return magma_dgetf2_nopiv(m, n, A, lda, info);
    case TYPE_C: return magma_cgetf2_nopiv(m, n, A, lda, info);
    case TYPE_Z: return magma_zgetf2_nopiv(m, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv_gpu(m, n, dA, ldda, info);
    case TYPE_D: return magma_dgetrf_nopiv_gpu(m, n, dA, ldda, info);
    case TYPE_C: return magma_cgetrf_nopiv_gpu(m, n, dA, ldda, info);
    case TYPE_Z: return magma_zgetrf_nopiv_gpu(m, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrs_gpu(mat_type precision, magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, magma_int_t *ipiv, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    case TYPE_D: return magma_dgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    case TYPE_C: return magma_cgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    case TYPE_Z: return magma_zgetrs_gpu(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrs_nopiv_gpu(mat_type precision, magma_trans_t trans, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_cgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zgetrs_nopiv_gpu(trans, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv(mat_type precision, magma_int_t n, magma_int_t nrhs, void *A, magma_int_t lda,
        magma_int_t *ipiv, void *B, magma_int_t ldb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv(n, nrhs, A, lda, ipiv, B, ldb, info);
    case TYPE_D: return magma_dgesv(n, nrhs, A, lda, ipiv, B, ldb, info);
    case TYPE_C: return magma_cgesv(n, nrhs, A, lda, ipiv, B, ldb, info);
    case TYPE_Z: return magma_zgesv(n, nrhs, A, lda, ipiv, B, ldb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv_gpu(mat_type precision, magma_int_t n, magma_int_t nrhs, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    case TYPE_D: return magma_dgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    case TYPE_C: return magma_cgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    case TYPE_Z: return magma_zgesv_gpu(n, nrhs, dA, ldda, ipiv, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv_nopiv_gpu(mat_type precision, magma_int_t n, magma_int_t nrhs, void *dA,
        magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_cgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zgesv_nopiv_gpu(n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetri_gpu(mat_type precision, magma_int_t n, void *dA, magma_int_t ldda,
        magma_int_t *ipiv, void *dwork, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info);
    case TYPE_D: return magma_dgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info);
    case TYPE_C: return magma_cgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info);
    case TYPE_Z: return magma_zgetri_gpu(n, dA, ldda, ipiv, dwork, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv_rbt(mat_type precision, magma_bool_t ref, magma_int_t n, magma_int_t nrhs,
        void *A, magma_int_t lda, void *B, magma_int_t ldb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info);
    case TYPE_D: return magma_dgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info);
    case TYPE_C: return magma_cgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info);
    case TYPE_Z: return magma_zgesv_rbt(ref, n, nrhs, A, lda, B, ldb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrf(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrf(uplo, n, A, lda, ipiv, info);
    case TYPE_D: return magma_dsytrf(uplo, n, A, lda, ipiv, info);
    case TYPE_C: return magma_chetrf(uplo, n, A, lda, ipiv, info);
    case TYPE_Z: return magma_zhetrf(uplo, n, A, lda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrf_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrf_gpu(uplo, n, dA, ldda, ipiv, info);
    case TYPE_D: return magma_dsytrf_gpu(uplo, n, dA, ldda, ipiv, info);
    case TYPE_C: return magma_chetrf_gpu(uplo, n, dA, ldda, ipiv, info);
    case TYPE_Z: return magma_zhetrf_gpu(uplo, n, dA, ldda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhesv(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *A, magma_int_t lda, magma_int_t *ipiv, void *B, magma_int_t ldb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info);
    case TYPE_D: return magma_dsysv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info);
    case TYPE_C: return magma_chesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info);
    case TYPE_Z: return magma_zhesv(uplo, n, nrhs, A, lda, ipiv, B, ldb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrs_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, magma_int_t *ipiv, void *dB, magma_int_t lddb, magma_int_t *info,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue);
    case TYPE_D: return magma_dsytrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue);
    case TYPE_C: return magma_chetrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue);
    case TYPE_Z: return magma_zhetrs_gpu(uplo, n, nrhs, dA, ldda, ipiv, dB, lddb, info, queue);
    default: abort();
    }
}

static inline magma_int_t magmablas_xheinertia(mat_type precision, magma_uplo_t uplo, magma_int_t n, const void *dA,
        magma_int_t ldda, magma_int_t *ipiv, int *dneig, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magmablas_ssiinertia(uplo, n, dA, ldda, ipiv, dneig, queue);
    case TYPE_D: return magmablas_dsiinertia(uplo, n, dA, ldda, ipiv, dneig, queue);
    case TYPE_C: return magmablas_cheinertia(uplo, n, dA, ldda, ipiv, dneig, queue);
    case TYPE_Z: return magmablas_zheinertia(uplo, n, dA, ldda, ipiv, dneig, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xsidi(mat_type precision, magma_uplo_t uplo, void *A, magma_int_t lda, magma_int_t n,
        magma_int_t *ipiv, void *det, magma_int_t *inert, void *work, magma_int_t job, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssidi(uplo, A, lda, n, ipiv, det, inert, work, job, info);
    case TYPE_D: return magma_dsidi(uplo, A, lda, n, ipiv, det, inert, work, job, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrf_aasen(mat_type precision, magma_uplo_t uplo, magma_int_t cpu_panel,
        magma_int_t n, void *A, magma_int_t lda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info);
    case TYPE_D: return magma_dsytrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info);
    case TYPE_C: return magma_chetrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info);
    case TYPE_Z: return magma_zhetrf_aasen(uplo, cpu_panel, n, A, lda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_get_xhetrf_aasen_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_ssytrf_aasen_nb(n);
    case TYPE_D: return magma_get_dsytrf_aasen_nb(n);
    case TYPE_C: return magma_get_chetrf_aasen_nb(n);
    case TYPE_Z: return magma_get_zhetrf_aasen_nb(n);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrf_nopiv(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrf_nopiv(uplo, n, A, lda, info);
    case TYPE_D: return magma_dsytrf_nopiv(uplo, n, A, lda, info);
    case TYPE_C: return magma_chetrf_nopiv(uplo, n, A, lda, info);
    case TYPE_Z: return magma_zhetrf_nopiv(uplo, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrf_nopiv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrf_nopiv_gpu(uplo, n, dA, ldda, info);
    case TYPE_D: return magma_dsytrf_nopiv_gpu(uplo, n, dA, ldda, info);
    case TYPE_C: return magma_chetrf_nopiv_gpu(uplo, n, dA, ldda, info);
    case TYPE_Z: return magma_zhetrf_nopiv_gpu(uplo, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrs_nopiv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_chetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zhetrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhesv_nopiv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dsysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_chesv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zhesv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrf_nopiv_cpu(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t ib, void *A, magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrf_nopiv_cpu(uplo, n, ib, A, lda, info);
    case TYPE_D: return magma_dsytrf_nopiv_cpu(uplo, n, ib, A, lda, info);
    case TYPE_C: return magma_chetrf_nopiv_cpu(uplo, n, ib, A, lda, info);
    case TYPE_Z: return magma_zhetrf_nopiv_cpu(uplo, n, ib, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magmablas_xdiinertia(mat_type precision, magma_int_t n, const void *dA, magma_int_t ldda,
        int *dneig, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magmablas_sdiinertia(n, dA, ldda, dneig, queue);
    case TYPE_D: return magmablas_ddiinertia(n, dA, ldda, dneig, queue);
    case TYPE_C: return magmablas_cdiinertia(n, dA, ldda, dneig, queue);
    case TYPE_Z: return magmablas_zdiinertia(n, dA, ldda, dneig, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xsytrf_nopiv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_csytrf_nopiv_gpu(uplo, n, dA, ldda, info);
    case TYPE_Z: return magma_zsytrf_nopiv_gpu(uplo, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xsytrf_nopiv_cpu(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t ib, void *A, magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_csytrf_nopiv_cpu(uplo, n, ib, A, lda, info);
    case TYPE_Z: return magma_zsytrf_nopiv_cpu(uplo, n, ib, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xsytrs_nopiv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_csytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zsytrs_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xsysv_nopiv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_csysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zsysv_nopiv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrf_native(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t kl,
        magma_int_t ku, void *dAB, magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info);
    case TYPE_D: return magma_dgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info);
    case TYPE_C: return magma_cgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info);
    case TYPE_Z: return magma_zgbtrf_native(m, n, kl, ku, dAB, lddab, dipiv, info);
    default: abort();
    }
}

static inline void magma_xgbtrf_native_work(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t kl,
        magma_int_t ku, void *dAB, magma_int_t lddab, magma_int_t *dipiv, magma_int_t *info, void *device_work,
        magma_int_t *lwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue); return;
    case TYPE_D: magma_dgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue); return;
    case TYPE_C: magma_cgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue); return;
    case TYPE_Z: magma_zgbtrf_native_work(m, n, kl, ku, dAB, lddab, dipiv, info, device_work, lwork, queue); return;
    default: abort();
    }
}

static inline magma_int_t magma_xgbsv_native(mat_type precision, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, void *dA, magma_int_t ldda, magma_int_t *dipiv, void *dB, magma_int_t lddb,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info);
    case TYPE_D: return magma_dgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info);
    case TYPE_C: return magma_cgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info);
    case TYPE_Z: return magma_zgbsv_native(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info);
    default: abort();
    }
}

static inline void magma_xgbsv_native_work(mat_type precision, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, void *dA, magma_int_t ldda, magma_int_t *dipiv, void *dB, magma_int_t lddb,
        magma_int_t *info, void *device_work, magma_int_t *lwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work,
            lwork, queue); return;
    case TYPE_D: magma_dgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work,
            lwork, queue); return;
    case TYPE_C: magma_cgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work,
            lwork, queue); return;
    case TYPE_Z: magma_zgbsv_native_work(n, kl, ku, nrhs, dA, ldda, dipiv, dB, lddb, info, device_work,
            lwork, queue); return;
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrf_batched(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t kl,
        magma_int_t ku, void *dAB_array, magma_int_t lddab, void *dipiv_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount,
            queue);
    case TYPE_D: return magma_dgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount,
            queue);
    case TYPE_C: return magma_cgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount,
            queue);
    case TYPE_Z: return magma_zgbtrf_batched(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array, batchCount,
            queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrf_batched_work(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t kl,
        magma_int_t ku, void *dAB_array, magma_int_t lddab, void *dipiv_array, magma_int_t *info_array,
        void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array,
            device_work, lwork, batchCount, queue);
    case TYPE_D: return magma_dgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array,
            device_work, lwork, batchCount, queue);
    case TYPE_C: return magma_cgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array,
            device_work, lwork, batchCount, queue);
    case TYPE_Z: return magma_zgbtrf_batched_work(m, n, kl, ku, dAB_array, lddab, dipiv_array, info_array,
            device_work, lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrf_batched_strided(mat_type precision, magma_int_t m, magma_int_t n,
        magma_int_t kl, magma_int_t ku, void *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv,
        magma_int_t stride_piv, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, batchCount, queue);
    case TYPE_D: return magma_dgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, batchCount, queue);
    case TYPE_C: return magma_cgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, batchCount, queue);
    case TYPE_Z: return magma_zgbtrf_batched_strided(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrf_batched_strided_work(mat_type precision, magma_int_t m, magma_int_t n,
        magma_int_t kl, magma_int_t ku, void *dAB, magma_int_t lddab, magma_int_t strideAB, magma_int_t *dipiv,
        magma_int_t stride_piv, magma_int_t *info_array, void *device_work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, device_work, lwork, batchCount, queue);
    case TYPE_D: return magma_dgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, device_work, lwork, batchCount, queue);
    case TYPE_C: return magma_cgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, device_work, lwork, batchCount, queue);
    case TYPE_Z: return magma_zgbtrf_batched_strided_work(m, n, kl, ku, dAB, lddab, strideAB, dipiv, stride_piv,
            info_array, device_work, lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrf_batched_sliding_window_loopin(mat_type precision, magma_int_t m,
        magma_int_t n, magma_int_t kl, magma_int_t ku, void *dAB_array, magma_int_t lddab, void *ipiv_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array,
            info_array, batchCount, queue);
    case TYPE_D: return magma_dgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array,
            info_array, batchCount, queue);
    case TYPE_C: return magma_cgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array,
            info_array, batchCount, queue);
    case TYPE_Z: return magma_zgbtrf_batched_sliding_window_loopin(m, n, kl, ku, dAB_array, lddab, ipiv_array,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbtrs_batched(mat_type precision, magma_trans_t transA, magma_int_t n,
        magma_int_t kl, magma_int_t ku, magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dipiv_array,
        void *dB_array, magma_int_t lddb, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    case TYPE_D: return magma_dgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    case TYPE_C: return magma_cgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    case TYPE_Z: return magma_zgbtrs_batched(transA, n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbsv_batched(mat_type precision, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dipiv_array, void *dB_array, magma_int_t lddb,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    case TYPE_D: return magma_dgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    case TYPE_C: return magma_cgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    case TYPE_Z: return magma_zgbsv_batched(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbsv_batched_work(mat_type precision, magma_int_t n, magma_int_t kl, magma_int_t ku,
        magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dipiv_array, void *dB_array, magma_int_t lddb,
        magma_int_t *info_array, void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, device_work, lwork, batchCount, queue);
    case TYPE_D: return magma_dgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, device_work, lwork, batchCount, queue);
    case TYPE_C: return magma_cgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, device_work, lwork, batchCount, queue);
    case TYPE_Z: return magma_zgbsv_batched_work(n, kl, ku, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            info_array, device_work, lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbsv_batched_strided(mat_type precision, magma_int_t n, magma_int_t kl,
        magma_int_t ku, magma_int_t nrhs, void *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv,
        magma_int_t stride_piv, void *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb,
            strideB, info_array, batchCount, queue);
    case TYPE_D: return magma_dgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb,
            strideB, info_array, batchCount, queue);
    case TYPE_C: return magma_cgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb,
            strideB, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgbsv_batched_strided(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB, lddb,
            strideB, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgbsv_batched_strided_work(mat_type precision, magma_int_t n, magma_int_t kl,
        magma_int_t ku, magma_int_t nrhs, void *dA, magma_int_t ldda, magma_int_t strideA, magma_int_t *dipiv,
        magma_int_t stride_piv, void *dB, magma_int_t lddb, magma_int_t strideB, magma_int_t *info_array,
        void *device_work, magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB,
            lddb, strideB, info_array, device_work, lwork, batchCount, queue);
    case TYPE_D: return magma_dgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB,
            lddb, strideB, info_array, device_work, lwork, batchCount, queue);
    case TYPE_C: return magma_cgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB,
            lddb, strideB, info_array, device_work, lwork, batchCount, queue);
    case TYPE_Z: return magma_zgbsv_batched_strided_work(n, kl, ku, nrhs, dA, ldda, strideA, dipiv, stride_piv, dB,
            lddb, strideB, info_array, device_work, lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf(mat_type precision, magma_int_t m, magma_int_t n, void *A, magma_int_t lda,
        void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dgeqrf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cgeqrf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgeqrf(m, n, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf2_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *tau, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf2_gpu(m, n, dA, ldda, tau, info);
    case TYPE_D: return magma_dgeqrf2_gpu(m, n, dA, ldda, tau, info);
    case TYPE_C: return magma_cgeqrf2_gpu(m, n, dA, ldda, tau, info);
    case TYPE_Z: return magma_zgeqrf2_gpu(m, n, dA, ldda, tau, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *tau, void *dT, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf_gpu(m, n, dA, ldda, tau, dT, info);
    case TYPE_D: return magma_dgeqrf_gpu(m, n, dA, ldda, tau, dT, info);
    case TYPE_C: return magma_cgeqrf_gpu(m, n, dA, ldda, tau, dT, info);
    case TYPE_Z: return magma_zgeqrf_gpu(m, n, dA, ldda, tau, dT, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf3_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *tau, void *dT, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf3_gpu(m, n, dA, ldda, tau, dT, info);
    case TYPE_D: return magma_dgeqrf3_gpu(m, n, dA, ldda, tau, dT, info);
    case TYPE_C: return magma_cgeqrf3_gpu(m, n, dA, ldda, tau, dT, info);
    case TYPE_Z: return magma_zgeqrf3_gpu(m, n, dA, ldda, tau, dT, info);
    default: abort();
    }
}

static inline magma_int_t magma_xungqr(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t k, void *A,
        magma_int_t lda, void *tau, void *dT, magma_int_t nb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorgqr(m, n, k, A, lda, tau, dT, nb, info);
    case TYPE_D: return magma_dorgqr(m, n, k, A, lda, tau, dT, nb, info);
    case TYPE_C: return magma_cungqr(m, n, k, A, lda, tau, dT, nb, info);
    case TYPE_Z: return magma_zungqr(m, n, k, A, lda, tau, dT, nb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xungqr2(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t k, void *A,
        magma_int_t lda, void *tau, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorgqr2(m, n, k, A, lda, tau, info);
    case TYPE_D: return magma_dorgqr2(m, n, k, A, lda, tau, info);
    case TYPE_C: return magma_cungqr2(m, n, k, A, lda, tau, info);
    case TYPE_Z: return magma_zungqr2(m, n, k, A, lda, tau, info);
    default: abort();
    }
}

static inline magma_int_t magma_xungqr_gpu(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t k, void *dA,
        magma_int_t ldda, void *tau, void *dT, magma_int_t nb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info);
    case TYPE_D: return magma_dorgqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info);
    case TYPE_C: return magma_cungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info);
    case TYPE_Z: return magma_zungqr_gpu(m, n, k, dA, ldda, tau, dT, nb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmqr(mat_type precision, magma_side_t side, magma_trans_t trans, magma_int_t m,
        magma_int_t n, magma_int_t k, void *A, magma_int_t lda, void *tau, void *C, magma_int_t ldc, void *work,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmqr(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmqr_gpu(mat_type precision, magma_side_t side, magma_trans_t trans, magma_int_t m,
        magma_int_t n, magma_int_t k, const void *dA, magma_int_t ldda, const void *tau, void *dC, magma_int_t lddc,
        void *hwork, magma_int_t lwork, void *dT, magma_int_t nb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info);
    case TYPE_D: return magma_dormqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info);
    case TYPE_C: return magma_cunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info);
    case TYPE_Z: return magma_zunmqr_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork, lwork, dT, nb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmqr2_gpu(mat_type precision, magma_side_t side, magma_trans_t trans,
        magma_int_t m, magma_int_t n, magma_int_t k, void *dA, magma_int_t ldda, void *tau, void *dC,
        magma_int_t lddc, const void *wA, magma_int_t ldwa, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_D: return magma_dormqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_C: return magma_cunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_Z: return magma_zunmqr2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrs_gpu(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        const void *dA, magma_int_t ldda, const void *tau, void *dT, void *dB, magma_int_t lddb, void *hwork,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    case TYPE_D: return magma_dgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    case TYPE_C: return magma_cgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    case TYPE_Z: return magma_zgeqrs_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrs3_gpu(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, const void *tau, void *dT, void *dB, magma_int_t lddb, void *hwork,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    case TYPE_D: return magma_dgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    case TYPE_C: return magma_cgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    case TYPE_Z: return magma_zgeqrs3_gpu(m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgels(mat_type precision, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t nrhs, void *A, magma_int_t lda, void *B, magma_int_t ldb, void *hwork, magma_int_t lwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info);
    case TYPE_D: return magma_dgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info);
    case TYPE_C: return magma_cgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info);
    case TYPE_Z: return magma_zgels(trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgels_gpu(mat_type precision, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *hwork, magma_int_t lwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    case TYPE_D: return magma_dgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    case TYPE_C: return magma_cgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    case TYPE_Z: return magma_zgels_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgels3_gpu(mat_type precision, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *hwork, magma_int_t lwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    case TYPE_D: return magma_dgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    case TYPE_C: return magma_cgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    case TYPE_Z: return magma_zgels3_gpu(trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xlarfb_gpu(mat_type precision, magma_side_t side, magma_trans_t trans,
        magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const void *dV,
        magma_int_t lddv, const void *dT, magma_int_t lddt, void *dC, magma_int_t lddc, void *dwork,
        magma_int_t ldwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_slarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork,
            ldwork, queue);
    case TYPE_D: return magma_dlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork,
            ldwork, queue);
    case TYPE_C: return magma_clarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork,
            ldwork, queue);
    case TYPE_Z: return magma_zlarfb_gpu(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc, dwork,
            ldwork, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xlarfb_gpu_gemm(mat_type precision, magma_side_t side, magma_trans_t trans,
        magma_direct_t direct, magma_storev_t storev, magma_int_t m, magma_int_t n, magma_int_t k, const void *dV,
        magma_int_t lddv, const void *dT, magma_int_t lddt, void *dC, magma_int_t lddc, void *dwork,
        magma_int_t ldwork, void *dworkvt, magma_int_t ldworkvt, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_slarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc,
            dwork, ldwork, dworkvt, ldworkvt, queue);
    case TYPE_D: return magma_dlarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc,
            dwork, ldwork, dworkvt, ldworkvt, queue);
    case TYPE_C: return magma_clarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc,
            dwork, ldwork, dworkvt, ldworkvt, queue);
    case TYPE_Z: return magma_zlarfb_gpu_gemm(side, trans, direct, storev, m, n, k, dV, lddv, dT, lddt, dC, lddc,
            dwork, ldwork, dworkvt, ldworkvt, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgelqf(mat_type precision, magma_int_t m, magma_int_t n, void *A, magma_int_t lda,
        void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgelqf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dgelqf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cgelqf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgelqf(m, n, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgelqf_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info);
    case TYPE_D: return magma_dgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info);
    case TYPE_C: return magma_cgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgelqf_gpu(m, n, dA, ldda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqlf(mat_type precision, magma_int_t m, magma_int_t n, void *A, magma_int_t lda,
        void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqlf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dgeqlf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cgeqlf(m, n, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgeqlf(m, n, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunglq(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t k, void *A,
        magma_int_t lda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorglq(m, n, k, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dorglq(m, n, k, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cunglq(m, n, k, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zunglq(m, n, k, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmlq(mat_type precision, magma_side_t side, magma_trans_t trans, magma_int_t m,
        magma_int_t n, magma_int_t k, void *A, magma_int_t lda, void *tau, void *C, magma_int_t ldc, void *work,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmlq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmql(mat_type precision, magma_side_t side, magma_trans_t trans, magma_int_t m,
        magma_int_t n, magma_int_t k, void *A, magma_int_t lda, void *tau, void *C, magma_int_t ldc, void *work,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmql(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmql2_gpu(mat_type precision, magma_side_t side, magma_trans_t trans,
        magma_int_t m, magma_int_t n, magma_int_t k, void *dA, magma_int_t ldda, void *tau, void *dC,
        magma_int_t lddc, const void *wA, magma_int_t ldwa, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_D: return magma_dormql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_C: return magma_cunmql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_Z: return magma_zunmql2_gpu(side, trans, m, n, k, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmrq(mat_type precision, magma_side_t side, magma_trans_t trans, magma_int_t m,
        magma_int_t n, magma_int_t k, void *A, magma_int_t lda, void *tau, void *C, magma_int_t ldc, void *work,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmrq(side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xggrqf(mat_type precision, magma_int_t m, magma_int_t p, magma_int_t n, void *A,
        magma_int_t lda, void *taua, void *B, magma_int_t ldb, void *taub, void *work, magma_int_t lwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info);
    case TYPE_D: return magma_dggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info);
    case TYPE_C: return magma_cggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info);
    case TYPE_Z: return magma_zggrqf(m, p, n, A, lda, taua, B, ldb, taub, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgglse(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t p, void *A,
        magma_int_t lda, void *B, magma_int_t ldb, void *target, void *d, void *x, void *work, magma_int_t lwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info);
    case TYPE_D: return magma_dgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info);
    case TYPE_C: return magma_cgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info);
    case TYPE_Z: return magma_zgglse(m, n, p, A, lda, B, ldb, target, d, x, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgegqr_gpu(mat_type precision, magma_int_t ikind, magma_int_t m, magma_int_t n,
        void *dA, magma_int_t ldda, void *dwork, void *work, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info);
    case TYPE_D: return magma_dgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info);
    case TYPE_C: return magma_cgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info);
    case TYPE_Z: return magma_zgegqr_gpu(ikind, m, n, dA, ldda, dwork, work, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqp3(mat_type precision, magma_int_t m, magma_int_t n, void *A, magma_int_t lda,
        magma_int_t *jpvt, void *tau, void *work, magma_int_t lwork, void *rwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info);
    case TYPE_D: return magma_dgeqp3(m, n, A, lda, jpvt, tau, work, lwork, info);
    case TYPE_C: return magma_cgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info);
    case TYPE_Z: return magma_zgeqp3(m, n, A, lda, jpvt, tau, work, lwork, rwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqp3_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *jpvt, void *tau, void *dwork, magma_int_t lwork, void *rwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, info);
    case TYPE_D: return magma_dgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, info);
    case TYPE_C: return magma_cgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info);
    case TYPE_Z: return magma_zgeqp3_gpu(m, n, dA, ldda, jpvt, tau, dwork, lwork, rwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqp3_expert_gpu_work(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *jpvt, void *tau, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_int_t *info, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    case TYPE_D: return magma_dgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    case TYPE_C: return magma_cgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    case TYPE_Z: return magma_zgeqp3_expert_gpu_work(m, n, dA, ldda, jpvt, tau, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xheevd(mat_type precision, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        void *A, magma_int_t lda, void *w, void *work, magma_int_t lwork, void *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsyevd(jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_cheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevd(jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevd_gpu(mat_type precision, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        void *dA, magma_int_t ldda, void *w, void *wA, magma_int_t ldwa, void *work, magma_int_t lwork, void *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsyevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_cheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    case TYPE_Z: return magma_zheevd_gpu(jobz, uplo, n, dA, ldda, w, wA, ldwa, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevdx(mat_type precision, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, void *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu,
        magma_int_t *mout, void *w, void *work, magma_int_t lwork, void *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork,
            liwork, info);
    case TYPE_D: return magma_dsyevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, iwork,
            liwork, info);
    case TYPE_C: return magma_cheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevdx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork, rwork,
            lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevdx_2stage(mat_type precision, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, double vl, double vu, magma_int_t il,
        magma_int_t iu, magma_int_t *mout, void *w, void *work, magma_int_t lwork, void *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            iwork, liwork, info);
    case TYPE_D: return magma_dsyevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            iwork, liwork, info);
    case TYPE_C: return magma_cheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevdx_2stage(jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevdx_gpu(mat_type precision, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
        magma_int_t iu, magma_int_t *mout, void *w, void *wA, magma_int_t ldwa, void *work, magma_int_t lwork,
        void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work,
            lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsyevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work,
            lwork, iwork, liwork, info);
    case TYPE_C: return magma_cheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work,
            lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevdx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, mout, w, wA, ldwa, work,
            lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline void magma_xheevdx_getworksize(mat_type precision, magma_int_t n, magma_int_t threads,
        magma_int_t wantz, magma_int_t *lwmin, magma_int_t *lrwmin, magma_int_t *liwmin)
{
    switch (precision) {
    case TYPE_S: magma_ssyevdx_getworksize(n, threads, wantz, lwmin, liwmin); return;
    case TYPE_D: magma_dsyevdx_getworksize(n, threads, wantz, lwmin, liwmin); return;
    case TYPE_C: magma_cheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, liwmin); return;
    case TYPE_Z: magma_zheevdx_getworksize(n, threads, wantz, lwmin, lrwmin, liwmin); return;
    default: abort();
    }
}

static inline magma_int_t magma_xheevx(mat_type precision, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, void *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu, double abstol,
        magma_int_t *mout, void *w, void *Z, magma_int_t ldz, void *work, magma_int_t lwork, void *rwork,
        magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_cheevx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, work,
            lwork, rwork, iwork, ifail, info);
    case TYPE_Z: return magma_zheevx(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, work,
            lwork, rwork, iwork, ifail, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevx_gpu(mat_type precision, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
        magma_int_t iu, double abstol, magma_int_t *mout, void *w, void *dZ, magma_int_t lddz, void *wA,
        magma_int_t ldwa, void *wZ, magma_int_t ldwz, void *work, magma_int_t lwork, void *rwork, magma_int_t *iwork,
        magma_int_t *ifail, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_cheevx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz,
            wA, ldwa, wZ, ldwz, work, lwork, rwork, iwork, ifail, info);
    case TYPE_Z: return magma_zheevx_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz,
            wA, ldwa, wZ, ldwz, work, lwork, rwork, iwork, ifail, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevr(mat_type precision, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
        magma_int_t n, void *A, magma_int_t lda, double vl, double vu, magma_int_t il, magma_int_t iu, double abstol,
        magma_int_t *mout, void *w, void *Z, magma_int_t ldz, magma_int_t *isuppz, void *work, magma_int_t lwork,
        void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_cheevr(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, isuppz,
            work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevr(jobz, range, uplo, n, A, lda, vl, vu, il, iu, abstol, mout, w, Z, ldz, isuppz,
            work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevr_gpu(mat_type precision, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *dA, magma_int_t ldda, double vl, double vu, magma_int_t il,
        magma_int_t iu, double abstol, magma_int_t *mout, void *w, void *dZ, magma_int_t lddz, magma_int_t *isuppz,
        void *wA, magma_int_t ldwa, void *wZ, magma_int_t ldwz, void *work, magma_int_t lwork, void *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_cheevr_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz,
            isuppz, wA, ldwa, wZ, ldwz, work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevr_gpu(jobz, range, uplo, n, dA, ldda, vl, vu, il, iu, abstol, mout, w, dZ, lddz,
            isuppz, wA, ldwa, wZ, ldwz, work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvd(mat_type precision, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
        magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb, void *w, void *work, magma_int_t lwork,
        void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsygvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_chegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    case TYPE_Z: return magma_zhegvd(itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork, iwork,
            liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvdx(mat_type precision, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb, double vl, double vu,
        magma_int_t il, magma_int_t iu, magma_int_t *mout, void *w, void *work, magma_int_t lwork, void *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work,
            lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsygvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work,
            lwork, iwork, liwork, info);
    case TYPE_C: return magma_chegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work,
            lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zhegvdx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w, work,
            lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvdx_2stage(mat_type precision, magma_int_t itype, magma_vec_t jobz,
        magma_range_t range, magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb,
        double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, void *w, void *work,
        magma_int_t lwork, void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsygvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_chegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zhegvdx_2stage(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvx(mat_type precision, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb, double vl, double vu,
        magma_int_t il, magma_int_t iu, double abstol, magma_int_t *mout, void *w, void *Z, magma_int_t ldz,
        void *work, magma_int_t lwork, void *rwork, magma_int_t *iwork, magma_int_t *ifail, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_chegvx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w,
            Z, ldz, work, lwork, rwork, iwork, ifail, info);
    case TYPE_Z: return magma_zhegvx(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w,
            Z, ldz, work, lwork, rwork, iwork, ifail, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvr(mat_type precision, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
        magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb, double vl, double vu,
        magma_int_t il, magma_int_t iu, double abstol, magma_int_t *mout, void *w, void *Z, magma_int_t ldz,
        magma_int_t *isuppz, void *work, magma_int_t lwork, void *rwork, magma_int_t lrwork, magma_int_t *iwork,
        magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_C: return magma_chegvr(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w,
            Z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zhegvr(itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, abstol, mout, w,
            Z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xstedx(mat_type precision, magma_range_t range, magma_int_t n, double vl, double vu,
        magma_int_t il, magma_int_t iu, void *d, void *e, void *Z, magma_int_t ldz, void *rwork, magma_int_t lrwork,
        magma_int_t *iwork, magma_int_t liwork, void *dwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork,
            info);
    case TYPE_D: return magma_dstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork,
            info);
    case TYPE_C: return magma_cstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork,
            info);
    case TYPE_Z: return magma_zstedx(range, n, vl, vu, il, iu, d, e, Z, ldz, rwork, lrwork, iwork, liwork, dwork,
            info);
    default: abort();
    }
}

static inline magma_int_t gabbro_xheevd_gpu(mat_type precision, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
        void *dA, magma_int_t ldda, void *dw, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_ssyevd_gpu(jobz, uplo, n, dA, ldda, dw, queue);
    case TYPE_D: return gabbro_dsyevd_gpu(jobz, uplo, n, dA, ldda, dw, queue);
    case TYPE_C: return gabbro_cheevd_gpu(jobz, uplo, n, dA, ldda, dw, queue);
    case TYPE_Z: return gabbro_zheevd_gpu(jobz, uplo, n, dA, ldda, dw, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xhegvd_gpu(mat_type precision, magma_int_t itype, magma_vec_t jobz,
        magma_uplo_t uplo, magma_int_t n, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *dw,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_ssygvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue);
    case TYPE_D: return gabbro_dsygvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue);
    case TYPE_C: return gabbro_chegvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue);
    case TYPE_Z: return gabbro_zhegvd_gpu(itype, jobz, uplo, n, dA, ldda, dB, lddb, dw, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xhegst(mat_type precision, magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
        void *A, magma_int_t lda, void *B, magma_int_t ldb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygst(itype, uplo, n, A, lda, B, ldb, info);
    case TYPE_D: return magma_dsygst(itype, uplo, n, A, lda, B, ldb, info);
    case TYPE_C: return magma_chegst(itype, uplo, n, A, lda, B, ldb, info);
    case TYPE_Z: return magma_zhegst(itype, uplo, n, A, lda, B, ldb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegst_gpu(mat_type precision, magma_int_t itype, magma_uplo_t uplo, magma_int_t n,
        void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info);
    case TYPE_D: return magma_dsygst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info);
    case TYPE_C: return magma_chegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info);
    case TYPE_Z: return magma_zhegst_gpu(itype, uplo, n, dA, ldda, dB, lddb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrd(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, void *d, void *e, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrd(uplo, n, A, lda, d, e, tau, work, lwork, info);
    case TYPE_D: return magma_dsytrd(uplo, n, A, lda, d, e, tau, work, lwork, info);
    case TYPE_C: return magma_chetrd(uplo, n, A, lda, d, e, tau, work, lwork, info);
    case TYPE_Z: return magma_zhetrd(uplo, n, A, lda, d, e, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrd_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, void *d, void *e, void *tau, void *wA, magma_int_t ldwa, void *work, magma_int_t lwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info);
    case TYPE_D: return magma_dsytrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info);
    case TYPE_C: return magma_chetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info);
    case TYPE_Z: return magma_zhetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrd2_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, void *d, void *e, void *tau, void *wA, magma_int_t ldwa, void *work, magma_int_t lwork,
        void *dwork, magma_int_t ldwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info);
    case TYPE_D: return magma_dsytrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info);
    case TYPE_C: return magma_chetrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info);
    case TYPE_Z: return magma_zhetrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work, lwork, dwork, ldwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhetrd_mgpu(mat_type precision, magma_int_t ngpu, magma_int_t nqueue,
        magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *d, void *e, void *tau, void *work,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssytrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info);
    case TYPE_D: return magma_dsytrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info);
    case TYPE_C: return magma_chetrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info);
    case TYPE_Z: return magma_zhetrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xungtr(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorgtr(uplo, n, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dorgtr(uplo, n, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cungtr(uplo, n, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zungtr(uplo, n, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmtr(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t m, magma_int_t n, void *A, magma_int_t lda, void *tau, void *C, magma_int_t ldc, void *work,
        magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmtr(side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmtr_gpu(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t trans, magma_int_t m, magma_int_t n, void *dA, magma_int_t ldda, void *tau, void *dC,
        magma_int_t lddc, const void *wA, magma_int_t ldwa, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_D: return magma_dormtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_C: return magma_cunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    case TYPE_Z: return magma_zunmtr_gpu(side, uplo, trans, m, n, dA, ldda, tau, dC, lddc, wA, ldwa, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmtr_m(mat_type precision, magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t trans, magma_int_t m, magma_int_t n, void *A, magma_int_t lda, void *tau, void *C,
        magma_int_t ldc, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmtr_m(ngpu, side, uplo, trans, m, n, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgesdd(mat_type precision, magma_vec_t jobz, magma_int_t m, magma_int_t n, void *A,
        magma_int_t lda, void *s, void *U, magma_int_t ldu, void *VT, magma_int_t ldvt, void *work,
        magma_int_t lwork, void *rwork, magma_int_t *iwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info);
    case TYPE_D: return magma_dgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info);
    case TYPE_C: return magma_cgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info);
    case TYPE_Z: return magma_zgesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvd(mat_type precision, magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m,
        magma_int_t n, void *A, magma_int_t lda, void *s, void *U, magma_int_t ldu, void *VT, magma_int_t ldvt,
        void *work, magma_int_t lwork, void *rwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info);
    case TYPE_D: return magma_dgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info);
    case TYPE_C: return magma_cgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info);
    case TYPE_Z: return magma_zgesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgesdd_gpu(mat_type precision, magma_vec_t jobz, magma_int_t m, magma_int_t n,
        void *dA, magma_int_t ldda, void *ds, void *dU, magma_int_t lddu, void *dVT, magma_int_t lddvt,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue);
    case TYPE_D: return gabbro_dgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue);
    case TYPE_C: return gabbro_cgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue);
    case TYPE_Z: return gabbro_zgesdd_gpu(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgelsd_gpu(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        const void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *ds, double rcond, magma_int_t *rank,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue);
    case TYPE_D: return gabbro_dgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue);
    case TYPE_C: return gabbro_cgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue);
    case TYPE_Z: return gabbro_zgelsd_gpu(m, n, nrhs, dA, ldda, dB, lddb, ds, rcond, rank, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgebrd(mat_type precision, magma_int_t m, magma_int_t n, void *A, magma_int_t lda,
        void *d, void *e, void *tauq, void *taup, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info);
    case TYPE_D: return magma_dgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info);
    case TYPE_C: return magma_cgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info);
    case TYPE_Z: return magma_zgebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xungbr(mat_type precision, magma_vect_t vect, magma_int_t m, magma_int_t n,
        magma_int_t k, void *A, magma_int_t lda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorgbr(vect, m, n, k, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dorgbr(vect, m, n, k, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cungbr(vect, m, n, k, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zungbr(vect, m, n, k, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmbr(mat_type precision, magma_vect_t vect, magma_side_t side, magma_trans_t trans,
        magma_int_t m, magma_int_t n, magma_int_t k, void *A, magma_int_t lda, void *tau, void *C, magma_int_t ldc,
        void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmbr(vect, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeev(mat_type precision, magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
        void *A, magma_int_t lda, void *w, void *VL, magma_int_t ldvl, void *VR, magma_int_t ldvr, void *work,
        magma_int_t lwork, void *rwork, magma_int_t *info, void *wr, void *wi)
{
    switch (precision) {
    case TYPE_S: return magma_sgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info);
    case TYPE_D: return magma_dgeev(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info);
    case TYPE_C: return magma_cgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info);
    case TYPE_Z: return magma_zgeev(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeev_m(mat_type precision, magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
        void *A, magma_int_t lda, void *w, void *VL, magma_int_t ldvl, void *VR, magma_int_t ldvr, void *work,
        magma_int_t lwork, void *rwork, magma_int_t *info, void *wr, void *wi)
{
    switch (precision) {
    case TYPE_S: return magma_sgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info);
    case TYPE_D: return magma_dgeev_m(jobvl, jobvr, n, A, lda, wr, wi, VL, ldvl, VR, ldvr, work, lwork, info);
    case TYPE_C: return magma_cgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info);
    case TYPE_Z: return magma_zgeev_m(jobvl, jobvr, n, A, lda, w, VL, ldvl, VR, ldvr, work, lwork, rwork, info);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgeev_gpu(mat_type precision, magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n,
        const void *dA, magma_int_t ldda, void *dw, void *dVL, magma_int_t lddvl, void *dVR, magma_int_t lddvr,
        magma_queue_t queue, void *dwr, void *dwi)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgeev_gpu(jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr, queue);
    case TYPE_D: return gabbro_dgeev_gpu(jobvl, jobvr, n, dA, ldda, dwr, dwi, dVL, lddvl, dVR, lddvr, queue);
    case TYPE_C: return gabbro_cgeev_gpu(jobvl, jobvr, n, dA, ldda, dw, dVL, lddvl, dVR, lddvr, queue);
    case TYPE_Z: return gabbro_zgeev_gpu(jobvl, jobvr, n, dA, ldda, dw, dVL, lddvl, dVR, lddvr, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgees_gpu(mat_type precision, magma_vec_t jobvs, magma_int_t n, void *dA,
        magma_int_t ldda, void *dw, void *dVS, magma_int_t lddvs, magma_queue_t queue, void *dwr, void *dwi)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgees_gpu(jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs, queue);
    case TYPE_D: return gabbro_dgees_gpu(jobvs, n, dA, ldda, dwr, dwi, dVS, lddvs, queue);
    case TYPE_C: return gabbro_cgees_gpu(jobvs, n, dA, ldda, dw, dVS, lddvs, queue);
    case TYPE_Z: return gabbro_zgees_gpu(jobvs, n, dA, ldda, dw, dVS, lddvs, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgehrd(mat_type precision, magma_int_t n, magma_int_t ilo, magma_int_t ihi, void *A,
        magma_int_t lda, void *tau, void *work, magma_int_t lwork, void *dT, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info);
    case TYPE_D: return magma_dgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info);
    case TYPE_C: return magma_cgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info);
    case TYPE_Z: return magma_zgehrd(n, ilo, ihi, A, lda, tau, work, lwork, dT, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgehrd2(mat_type precision, magma_int_t n, magma_int_t ilo, magma_int_t ihi, void *A,
        magma_int_t lda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgehrd2(n, ilo, ihi, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgehrd_m(mat_type precision, magma_int_t n, magma_int_t ilo, magma_int_t ihi,
        void *A, magma_int_t lda, void *tau, void *work, magma_int_t lwork, void *hT, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info);
    case TYPE_D: return magma_dgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info);
    case TYPE_C: return magma_cgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info);
    case TYPE_Z: return magma_zgehrd_m(n, ilo, ihi, A, lda, tau, work, lwork, hT, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunghr(mat_type precision, magma_int_t n, magma_int_t ilo, magma_int_t ihi, void *A,
        magma_int_t lda, void *tau, void *dT, magma_int_t nb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorghr(n, ilo, ihi, A, lda, tau, dT, nb, info);
    case TYPE_D: return magma_dorghr(n, ilo, ihi, A, lda, tau, dT, nb, info);
    case TYPE_C: return magma_cunghr(n, ilo, ihi, A, lda, tau, dT, nb, info);
    case TYPE_Z: return magma_zunghr(n, ilo, ihi, A, lda, tau, dT, nb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunghr_m(mat_type precision, magma_int_t n, magma_int_t ilo, magma_int_t ihi,
        void *A, magma_int_t lda, void *tau, void *hT, magma_int_t nb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info);
    case TYPE_D: return magma_dorghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info);
    case TYPE_C: return magma_cunghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info);
    case TYPE_Z: return magma_zunghr_m(n, ilo, ihi, A, lda, tau, hT, nb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_m(mat_type precision, magma_int_t ngpu, magma_int_t m, magma_int_t n, void *A,
        magma_int_t lda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_m(ngpu, m, n, A, lda, ipiv, info);
    case TYPE_D: return magma_dgetrf_m(ngpu, m, n, A, lda, ipiv, info);
    case TYPE_C: return magma_cgetrf_m(ngpu, m, n, A, lda, ipiv, info);
    case TYPE_Z: return magma_zgetrf_m(ngpu, m, n, A, lda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_m(mat_type precision, magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
        void *A, magma_int_t lda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_m(ngpu, uplo, n, A, lda, info);
    case TYPE_D: return magma_dpotrf_m(ngpu, uplo, n, A, lda, info);
    case TYPE_C: return magma_cpotrf_m(ngpu, uplo, n, A, lda, info);
    case TYPE_Z: return magma_zpotrf_m(ngpu, uplo, n, A, lda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf_m(mat_type precision, magma_int_t ngpu, magma_int_t m, magma_int_t n, void *A,
        magma_int_t lda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgeqrf_m(ngpu, m, n, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf_ooc(mat_type precision, magma_int_t m, magma_int_t n, void *A,
        magma_int_t lda, void *tau, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf_ooc(m, n, A, lda, tau, work, lwork, info);
    case TYPE_D: return magma_dgeqrf_ooc(m, n, A, lda, tau, work, lwork, info);
    case TYPE_C: return magma_cgeqrf_ooc(m, n, A, lda, tau, work, lwork, info);
    case TYPE_Z: return magma_zgeqrf_ooc(m, n, A, lda, tau, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xungqr_m(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t k, void *A,
        magma_int_t lda, void *tau, void *factors, magma_int_t nb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sorgqr_m(m, n, k, A, lda, tau, factors, nb, info);
    case TYPE_D: return magma_dorgqr_m(m, n, k, A, lda, tau, factors, nb, info);
    case TYPE_C: return magma_cungqr_m(m, n, k, A, lda, tau, factors, nb, info);
    case TYPE_Z: return magma_zungqr_m(m, n, k, A, lda, tau, factors, nb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xunmqr_m(mat_type precision, magma_int_t ngpu, magma_side_t side,
        magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k, void *A, magma_int_t lda, void *tau,
        void *C, magma_int_t ldc, void *work, magma_int_t lwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sormqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_D: return magma_dormqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_C: return magma_cunmqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    case TYPE_Z: return magma_zunmqr_m(ngpu, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevd_m(mat_type precision, magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo,
        magma_int_t n, void *A, magma_int_t lda, void *w, void *work, magma_int_t lwork, void *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsyevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_cheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork,
            info);
    case TYPE_Z: return magma_zheevd_m(ngpu, jobz, uplo, n, A, lda, w, work, lwork, rwork, lrwork, iwork, liwork,
            info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevdx_m(mat_type precision, magma_int_t ngpu, magma_vec_t jobz,
        magma_range_t range, magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, double vl, double vu,
        magma_int_t il, magma_int_t iu, magma_int_t *mout, void *w, void *work, magma_int_t lwork, void *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            iwork, liwork, info);
    case TYPE_D: return magma_dsyevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            iwork, liwork, info);
    case TYPE_C: return magma_cheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevdx_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work, lwork,
            rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xheevdx_2stage_m(mat_type precision, magma_int_t ngpu, magma_vec_t jobz,
        magma_range_t range, magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, double vl, double vu,
        magma_int_t il, magma_int_t iu, magma_int_t *mout, void *w, void *work, magma_int_t lwork, void *rwork,
        magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work,
            lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsyevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work,
            lwork, iwork, liwork, info);
    case TYPE_C: return magma_cheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work,
            lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zheevdx_2stage_m(ngpu, jobz, range, uplo, n, A, lda, vl, vu, il, iu, mout, w, work,
            lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvd_m(mat_type precision, magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
        magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb, void *w, void *work,
        magma_int_t lwork, void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork,
            info);
    case TYPE_D: return magma_dsygvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, iwork, liwork,
            info);
    case TYPE_C: return magma_chegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork,
            iwork, liwork, info);
    case TYPE_Z: return magma_zhegvd_m(ngpu, itype, jobz, uplo, n, A, lda, B, ldb, w, work, lwork, rwork, lrwork,
            iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvdx_m(mat_type precision, magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz,
        magma_range_t range, magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb,
        double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, void *w, void *work,
        magma_int_t lwork, void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsygvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_chegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zhegvdx_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu, mout, w,
            work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegvdx_2stage_m(mat_type precision, magma_int_t ngpu, magma_int_t itype,
        magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n, void *A, magma_int_t lda, void *B,
        magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu, magma_int_t *mout, void *w,
        void *work, magma_int_t lwork, void *rwork, magma_int_t lrwork, magma_int_t *iwork, magma_int_t liwork,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu,
            mout, w, work, lwork, iwork, liwork, info);
    case TYPE_D: return magma_dsygvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu,
            mout, w, work, lwork, iwork, liwork, info);
    case TYPE_C: return magma_chegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu,
            mout, w, work, lwork, rwork, lrwork, iwork, liwork, info);
    case TYPE_Z: return magma_zhegvdx_2stage_m(ngpu, itype, jobz, range, uplo, n, A, lda, B, ldb, vl, vu, il, iu,
            mout, w, work, lwork, rwork, lrwork, iwork, liwork, info);
    default: abort();
    }
}

static inline magma_int_t magma_xhegst_m(mat_type precision, magma_int_t ngpu, magma_int_t itype, magma_uplo_t uplo,
        magma_int_t n, void *A, magma_int_t lda, void *B, magma_int_t ldb, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_ssygst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info);
    case TYPE_D: return magma_dsygst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info);
    case TYPE_C: return magma_chegst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info);
    case TYPE_Z: return magma_zhegst_m(ngpu, itype, uplo, n, A, lda, B, ldb, info);
    default: abort();
    }
}

static inline magma_int_t magma_xtrsm_m(mat_type precision, magma_int_t ngpu, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *A,
        magma_int_t lda, void *B, magma_int_t ldb)
{
    switch (precision) {
    case TYPE_S: return magma_strsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb);
    case TYPE_D: return magma_dtrsm_m(ngpu, side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb);
    case TYPE_C: return magma_ctrsm_m(ngpu, side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), A, lda, B, ldb);
    case TYPE_Z: return magma_ztrsm_m(ngpu, side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), A, lda, B, ldb);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgemm_host(mat_type precision, magma_trans_t transA, magma_trans_t transB,
        magma_int_t m, magma_int_t n, magma_int_t k, scalar alpha, const void *A, magma_int_t lda, const void *B,
        magma_int_t ldb, scalar beta, void *C, magma_int_t ldc)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    case TYPE_D: return gabbro_dgemm_host(transA, transB, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
    case TYPE_C: return gabbro_cgemm_host(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), A, lda,
            B, ldb, MAGMA_C_MAKE(creal(beta), cimag(beta)), C, ldc);
    case TYPE_Z: return gabbro_zgemm_host(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), A, lda,
            B, ldb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), C, ldc);
    default: abort();
    }
}

static inline magma_int_t gabbro_xherk_host(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t n, magma_int_t k, double alpha, const void *A, magma_int_t lda, double beta, void *C,
        magma_int_t ldc)
{
    switch (precision) {
    case TYPE_S: return gabbro_ssyrk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    case TYPE_D: return gabbro_dsyrk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    case TYPE_C: return gabbro_cherk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    case TYPE_Z: return gabbro_zherk_host(uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
    default: abort();
    }
}

static inline magma_int_t gabbro_xtrsm_host(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *A,
        magma_int_t lda, void *B, magma_int_t ldb)
{
    switch (precision) {
    case TYPE_S: return gabbro_strsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb);
    case TYPE_D: return gabbro_dtrsm_host(side, uplo, transA, diag, m, n, alpha, A, lda, B, ldb);
    case TYPE_C: return gabbro_ctrsm_host(side, uplo, transA, diag, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            A, lda, B, ldb);
    case TYPE_Z: return gabbro_ztrsm_host(side, uplo, transA, diag, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            A, lda, B, ldb);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_mgpu(mat_type precision, magma_int_t ngpu, magma_int_t m, magma_int_t n,
        void *d_lA[], magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_mgpu(ngpu, m, n, (void *)d_lA, ldda, ipiv, info);
    case TYPE_D: return magma_dgetrf_mgpu(ngpu, m, n, (void *)d_lA, ldda, ipiv, info);
    case TYPE_C: return magma_cgetrf_mgpu(ngpu, m, n, (void *)d_lA, ldda, ipiv, info);
    case TYPE_Z: return magma_zgetrf_mgpu(ngpu, m, n, (void *)d_lA, ldda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_mgpu(mat_type precision, magma_int_t ngpu, magma_uplo_t uplo, magma_int_t n,
        void *d_lA[], magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_mgpu(ngpu, uplo, n, (void *)d_lA, ldda, info);
    case TYPE_D: return magma_dpotrf_mgpu(ngpu, uplo, n, (void *)d_lA, ldda, info);
    case TYPE_C: return magma_cpotrf_mgpu(ngpu, uplo, n, (void *)d_lA, ldda, info);
    case TYPE_Z: return magma_zpotrf_mgpu(ngpu, uplo, n, (void *)d_lA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf2_mgpu(mat_type precision, magma_int_t ngpu, magma_int_t m, magma_int_t n,
        void *d_lA[], magma_int_t ldda, void *tau, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf2_mgpu(ngpu, m, n, (void *)d_lA, ldda, tau, info);
    case TYPE_D: return magma_dgeqrf2_mgpu(ngpu, m, n, (void *)d_lA, ldda, tau, info);
    case TYPE_C: return magma_cgeqrf2_mgpu(ngpu, m, n, (void *)d_lA, ldda, tau, info);
    case TYPE_Z: return magma_zgeqrf2_mgpu(ngpu, m, n, (void *)d_lA, ldda, tau, info);
    default: abort();
    }
}

static inline void magma_xsetmatrix_1D_col_bcyclic(mat_type precision, magma_int_t ngpu, magma_int_t m,
        magma_int_t n, magma_int_t nb, const void *hA, magma_int_t lda, void *dA[], magma_int_t ldda,
        magma_queue_t queues[])
{
    switch (precision) {
    case TYPE_S: magma_ssetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    case TYPE_D: magma_dsetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    case TYPE_C: magma_csetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    case TYPE_Z: magma_zsetmatrix_1D_col_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    default: abort();
    }
}

static inline void magma_xgetmatrix_1D_col_bcyclic(mat_type precision, magma_int_t ngpu, magma_int_t m,
        magma_int_t n, magma_int_t nb, const void *dA[], magma_int_t ldda, void *hA, magma_int_t lda,
        magma_queue_t queues[])
{
    switch (precision) {
    case TYPE_S: magma_sgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    case TYPE_D: magma_dgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    case TYPE_C: magma_cgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    case TYPE_Z: magma_zgetmatrix_1D_col_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    default: abort();
    }
}

static inline void magma_xsetmatrix_1D_row_bcyclic(mat_type precision, magma_int_t ngpu, magma_int_t m,
        magma_int_t n, magma_int_t nb, const void *hA, magma_int_t lda, void *dA[], magma_int_t ldda,
        magma_queue_t queues[])
{
    switch (precision) {
    case TYPE_S: magma_ssetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    case TYPE_D: magma_dsetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    case TYPE_C: magma_csetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    case TYPE_Z: magma_zsetmatrix_1D_row_bcyclic(ngpu, m, n, nb, hA, lda, (void *)dA, ldda, queues); return;
    default: abort();
    }
}

static inline void magma_xgetmatrix_1D_row_bcyclic(mat_type precision, magma_int_t ngpu, magma_int_t m,
        magma_int_t n, magma_int_t nb, const void *dA[], magma_int_t ldda, void *hA, magma_int_t lda,
        magma_queue_t queues[])
{
    switch (precision) {
    case TYPE_S: magma_sgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    case TYPE_D: magma_dgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    case TYPE_C: magma_cgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    case TYPE_Z: magma_zgetmatrix_1D_row_bcyclic(ngpu, m, n, nb, (void *)dA, ldda, hA, lda, queues); return;
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_native(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_native(uplo, n, dA, ldda, info);
    case TYPE_D: return magma_dpotrf_native(uplo, n, dA, ldda, info);
    case TYPE_C: return magma_cpotrf_native(uplo, n, dA, ldda, info);
    case TYPE_Z: return magma_zpotrf_native(uplo, n, dA, ldda, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_expert_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode);
    case TYPE_D: return magma_dpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode);
    case TYPE_C: return magma_cpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode);
    case TYPE_Z: return magma_zpotrf_expert_gpu(uplo, n, dA, ldda, info, nb, mode);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_expert_gpu_work(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        void *dA, magma_int_t ldda, magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
        void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_event_t events[2], magma_queue_t queues[2])
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    case TYPE_D: return magma_dpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    case TYPE_C: return magma_cpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    case TYPE_Z: return magma_zpotrf_expert_gpu_work(uplo, n, dA, ldda, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_native(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_native(m, n, dA, ldda, ipiv, info);
    case TYPE_D: return magma_dgetrf_native(m, n, dA, ldda, ipiv, info);
    case TYPE_C: return magma_cgetrf_native(m, n, dA, ldda, ipiv, info);
    case TYPE_Z: return magma_zgetrf_native(m, n, dA, ldda, ipiv, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_gpu_expert(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info, magma_int_t nb, magma_mode_t mode)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode);
    case TYPE_D: return magma_dgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode);
    case TYPE_C: return magma_cgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode);
    case TYPE_Z: return magma_zgetrf_gpu_expert(m, n, dA, ldda, ipiv, info, nb, mode);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_expert_gpu_work(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_int_t *info, magma_mode_t mode, magma_int_t nb, magma_int_t recnb,
        void *host_work, magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device,
        magma_event_t events[2], magma_queue_t queues[2])
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    case TYPE_D: return magma_dgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    case TYPE_C: return magma_cgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    case TYPE_Z: return magma_zgetrf_expert_gpu_work(m, n, dA, ldda, ipiv, info, mode, nb, recnb, host_work,
            lwork_host, device_work, lwork_device, events, queues);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf_expert_gpu_work(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *tau, void *dT, magma_int_t *info, magma_mode_t mode, magma_int_t nb, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_D: return magma_dgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_C: return magma_cgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_Z: return magma_zgeqrf_expert_gpu_work(m, n, dA, ldda, tau, dT, info, mode, nb, host_work, lwork_host,
            device_work, lwork_device, queues);
    default: abort();
    }
}

static inline magma_int_t magma_xpotf2_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_queue_t queue, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_spotf2_gpu(uplo, n, dA, ldda, queue, info);
    case TYPE_D: return magma_dpotf2_gpu(uplo, n, dA, ldda, queue, info);
    case TYPE_C: return magma_cpotf2_gpu(uplo, n, dA, ldda, queue, info);
    case TYPE_Z: return magma_zpotf2_gpu(uplo, n, dA, ldda, queue, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_expert(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *A,
        magma_int_t lda, void *dA, magma_int_t ldda, magma_int_t *info, magma_queue_t queues[2])
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_expert(uplo, n, A, lda, dA, ldda, info, queues);
    case TYPE_D: return magma_dpotrf_expert(uplo, n, A, lda, dA, ldda, info, queues);
    case TYPE_C: return magma_cpotrf_expert(uplo, n, A, lda, dA, ldda, info, queues);
    case TYPE_Z: return magma_zpotrf_expert(uplo, n, A, lda, dA, ldda, info, queues);
    default: abort();
    }
}

static inline magma_int_t magma_xgetf2_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *ipiv, magma_queue_t queue, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgetf2_gpu(m, n, dA, ldda, ipiv, queue, info);
    case TYPE_D: return magma_dgetf2_gpu(m, n, dA, ldda, ipiv, queue, info);
    case TYPE_C: return magma_cgetf2_gpu(m, n, dA, ldda, ipiv, queue, info);
    case TYPE_Z: return magma_zgetf2_gpu(m, n, dA, ldda, ipiv, queue, info);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqr2_gpu(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *dtau, void *dwork, magma_queue_t queue, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info);
    case TYPE_D: return magma_dgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info);
    case TYPE_C: return magma_cgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info);
    case TYPE_Z: return magma_zgeqr2_gpu(m, n, dA, ldda, dtau, dwork, queue, info);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrs_expert_gpu_work(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_int_t *info, void *host_work,
        magma_int_t *lwork_host, void *device_work, magma_int_t *lwork_device, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_spotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host,
            device_work, lwork_device, queue);
    case TYPE_D: return magma_dpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host,
            device_work, lwork_device, queue);
    case TYPE_C: return magma_cpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host,
            device_work, lwork_device, queue);
    case TYPE_Z: return magma_zpotrs_expert_gpu_work(uplo, n, nrhs, dA, ldda, dB, lddb, info, host_work, lwork_host,
            device_work, lwork_device, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrs_expert_gpu_work(mat_type precision, magma_trans_t trans, magma_int_t n,
        magma_int_t nrhs, void *dA, magma_int_t ldda, magma_int_t *ipiv, void *dB, magma_int_t lddb,
        magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode,
            host_work, lwork_host, device_work, lwork_device, queue);
    case TYPE_D: return magma_dgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode,
            host_work, lwork_host, device_work, lwork_device, queue);
    case TYPE_C: return magma_cgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode,
            host_work, lwork_host, device_work, lwork_device, queue);
    case TYPE_Z: return magma_zgetrs_expert_gpu_work(trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info, mode,
            host_work, lwork_host, device_work, lwork_device, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetri_expert_gpu_work(mat_type precision, magma_int_t n, void *dA, magma_int_t ldda,
        magma_int_t *ipiv, magma_int_t *info, magma_mode_t mode, void *host_work, magma_int_t *lwork_host,
        void *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    switch (precision) {
    case TYPE_S: return magma_sgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_D: return magma_dgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_C: return magma_cgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_Z: return magma_zgetri_expert_gpu_work(n, dA, ldda, ipiv, info, mode, host_work, lwork_host,
            device_work, lwork_device, queues);
    default: abort();
    }
}

static inline magma_int_t magma_xtrtri_expert_gpu_work(mat_type precision, magma_uplo_t uplo, magma_diag_t diag,
        magma_int_t n, void *dA, magma_int_t ldda, magma_int_t *info, void *host_work, magma_int_t *lwork_host,
        void *device_work, magma_int_t *lwork_device, magma_queue_t queues[2])
{
    switch (precision) {
    case TYPE_S: return magma_strtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_D: return magma_dtrtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_C: return magma_ctrtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host,
            device_work, lwork_device, queues);
    case TYPE_Z: return magma_ztrtri_expert_gpu_work(uplo, diag, n, dA, ldda, info, host_work, lwork_host,
            device_work, lwork_device, queues);
    default: abort();
    }
}

static inline magma_int_t magma_xgegqr_expert_gpu_work(mat_type precision, magma_int_t ikind, magma_int_t m,
        magma_int_t n, void *dA, magma_int_t ldda, void *host_work, magma_int_t *lwork_host, void *device_work,
        magma_int_t *lwork_device, magma_int_t *info, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    case TYPE_D: return magma_dgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    case TYPE_C: return magma_cgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    case TYPE_Z: return magma_zgegqr_expert_gpu_work(ikind, m, n, dA, ldda, host_work, lwork_host, device_work,
            lwork_device, info, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xpotrf_async(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *dinfo, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_spotrf_async(uplo, n, dA, ldda, dinfo, queue);
    case TYPE_D: return gabbro_dpotrf_async(uplo, n, dA, ldda, dinfo, queue);
    case TYPE_C: return gabbro_cpotrf_async(uplo, n, dA, ldda, dinfo, queue);
    case TYPE_Z: return gabbro_zpotrf_async(uplo, n, dA, ldda, dinfo, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xpotrs_async(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        const void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_spotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue);
    case TYPE_D: return gabbro_dpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue);
    case TYPE_C: return gabbro_cpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue);
    case TYPE_Z: return gabbro_zpotrs_async(uplo, n, nrhs, dA, ldda, dB, lddb, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgetrf_async(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, magma_int_t *dipiv, magma_int_t *dinfo, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue);
    case TYPE_D: return gabbro_dgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue);
    case TYPE_C: return gabbro_cgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue);
    case TYPE_Z: return gabbro_zgetrf_async(m, n, dA, ldda, dipiv, dinfo, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgetrs_async(mat_type precision, magma_trans_t trans, magma_int_t n,
        magma_int_t nrhs, const void *dA, magma_int_t ldda, const magma_int_t *dipiv, void *dB, magma_int_t lddb,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue);
    case TYPE_D: return gabbro_dgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue);
    case TYPE_C: return gabbro_cgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue);
    case TYPE_Z: return gabbro_zgetrs_async(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgeqrf_async(mat_type precision, magma_int_t m, magma_int_t n, void *dA,
        magma_int_t ldda, void *dtau, magma_int_t *dinfo, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue);
    case TYPE_D: return gabbro_dgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue);
    case TYPE_C: return gabbro_cgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue);
    case TYPE_Z: return gabbro_zgeqrf_async(m, n, dA, ldda, dtau, dinfo, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgeqrs_async(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        const void *dA, magma_int_t ldda, const void *dtau, void *dB, magma_int_t lddb, magma_int_t *dinfo,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue);
    case TYPE_D: return gabbro_dgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue);
    case TYPE_C: return gabbro_cgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue);
    case TYPE_Z: return gabbro_zgeqrs_async(m, n, nrhs, dA, ldda, dtau, dB, lddb, dinfo, queue);
    default: abort();
    }
}

static inline void magma_xset_pointer(mat_type precision, void *output_array, void *input, magma_int_t lda,
        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue); return;
    case TYPE_D: magma_dset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue); return;
    case TYPE_C: magma_cset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue); return;
    case TYPE_Z: magma_zset_pointer(output_array, input, lda, row, column, batch_offset, batchCount, queue); return;
    default: abort();
    }
}

static inline void magma_xdisplace_pointers(mat_type precision, void *output_array, void *input_array,
        magma_int_t lda, magma_int_t row, magma_int_t column, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue); return;
    case TYPE_D: magma_ddisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue); return;
    case TYPE_C: magma_cdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue); return;
    case TYPE_Z: magma_zdisplace_pointers(output_array, input_array, lda, row, column, batchCount, queue); return;
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_batched(mat_type precision, magma_int_t m, magma_int_t n, void *dA_array,
        magma_int_t ldda, void *dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    case TYPE_D: return magma_dgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    case TYPE_C: return magma_cgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_batched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv_batched(mat_type precision, magma_int_t m, magma_int_t n,
        void *dA_array, magma_int_t ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_D: return magma_dgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_C: return magma_cgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_nopiv_batched(m, n, dA_array, ldda, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrs_batched(mat_type precision, magma_trans_t trans, magma_int_t n,
        magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dipiv_array, void *dB_array, magma_int_t lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            batchCount, queue);
    case TYPE_D: return magma_dgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            batchCount, queue);
    case TYPE_C: return magma_cgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            batchCount, queue);
    case TYPE_Z: return magma_zgetrs_batched(trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
            batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrs_nopiv_batched(mat_type precision, magma_trans_t trans, magma_int_t n,
        magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array,
            batchCount, queue);
    case TYPE_D: return magma_dgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array,
            batchCount, queue);
    case TYPE_C: return magma_cgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array,
            batchCount, queue);
    case TYPE_Z: return magma_zgetrs_nopiv_batched(trans, n, nrhs, dA_array, ldda, dB_array, lddb, info_array,
            batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv_batched(mat_type precision, magma_int_t n, magma_int_t nrhs, void *dA_array,
        magma_int_t ldda, void *dipiv_array, void *dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
            batchCount, queue);
    case TYPE_D: return magma_dgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
            batchCount, queue);
    case TYPE_C: return magma_cgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
            batchCount, queue);
    case TYPE_Z: return magma_zgesv_batched(n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, info_array,
            batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv_nopiv_batched(mat_type precision, magma_int_t n, magma_int_t nrhs,
        void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_D: return magma_dgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_C: return magma_cgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_Z: return magma_zgesv_nopiv_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesv_rbt_batched(mat_type precision, magma_int_t n, magma_int_t nrhs,
        void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_D: return magma_dgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_C: return magma_cgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_Z: return magma_zgesv_rbt_batched(n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetri_outofplace_batched(mat_type precision, magma_int_t n, void *dA_array,
        magma_int_t ldda, void *dipiv_array, void *dinvA_array, magma_int_t lddia, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia,
            info_array, batchCount, queue);
    case TYPE_D: return magma_dgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia,
            info_array, batchCount, queue);
    case TYPE_C: return magma_cgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia,
            info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetri_outofplace_batched(n, dA_array, ldda, dipiv_array, dinvA_array, lddia,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_batched(mat_type precision, magma_uplo_t uplo, magma_int_t n, void *dA_array,
        magma_int_t ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_D: return magma_dpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_C: return magma_cpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_Z: return magma_zpotrf_batched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrs_batched(mat_type precision, magma_uplo_t uplo, magma_int_t n,
        magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_spotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue);
    case TYPE_D: return magma_dpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue);
    case TYPE_C: return magma_cpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue);
    case TYPE_Z: return magma_zpotrs_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xposv_batched(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_D: return magma_dposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_C: return magma_cposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    case TYPE_Z: return magma_zposv_batched(uplo, n, nrhs, dA_array, ldda, dB_array, lddb, info_array, batchCount,
            queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgeqrf_batched(mat_type precision, magma_int_t m, magma_int_t n, void *dA_array,
        magma_int_t ldda, void *dtau_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue);
    case TYPE_D: return magma_dgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue);
    case TYPE_C: return magma_cgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgeqrf_batched(m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xunmqr_batched(mat_type precision, magma_side_t side, magma_trans_t trans,
        magma_int_t m, magma_int_t n, magma_int_t k, void *dA_array, magma_int_t ldda, void *dtau_array,
        void *dC_array, magma_int_t lddc, void *device_work, int64_t *lwork_device, magma_int_t *dinfo_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            device_work, lwork_device, dinfo_array, batchCount, queue);
    case TYPE_D: return magma_dormqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            device_work, lwork_device, dinfo_array, batchCount, queue);
    case TYPE_C: return magma_cunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            device_work, lwork_device, dinfo_array, batchCount, queue);
    case TYPE_Z: return magma_zunmqr_batched(side, trans, m, n, k, dA_array, ldda, dtau_array, dC_array, lddc,
            device_work, lwork_device, dinfo_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgels_batched(mat_type precision, magma_trans_t trans, magma_int_t m, magma_int_t n,
        magma_int_t nrhs, void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, void *hwork,
        magma_int_t lwork, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount, queue);
    case TYPE_D: return magma_dgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount, queue);
    case TYPE_C: return magma_cgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount, queue);
    case TYPE_Z: return magma_zgels_batched(trans, m, n, nrhs, dA_array, ldda, dB_array, lddb, hwork, lwork,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline void magmablas_xgemm_batched(mat_type precision, magma_trans_t transA, magma_trans_t transB,
        magma_int_t m, magma_int_t n, magma_int_t k, scalar alpha, const void *dA_array, magma_int_t ldda,
        const void *dB_array, magma_int_t lddb, scalar beta, void *dC_array, magma_int_t lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cgemm_batched(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zgemm_batched(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magma_xgemm_batched(mat_type precision, magma_trans_t transA, magma_trans_t transB, magma_int_t m,
        magma_int_t n, magma_int_t k, scalar alpha, const void *dA_array, magma_int_t ldda, const void *dB_array,
        magma_int_t lddb, scalar beta, void *dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magma_dgemm_batched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magma_cgemm_batched(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magma_zgemm_batched(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemm_batched_strided(mat_type precision, magma_trans_t transA, magma_trans_t transB,
        magma_int_t m, magma_int_t n, magma_int_t k, scalar alpha, const void *dA, magma_int_t ldda,
        magma_int_t strideA, const void *dB, magma_int_t lddb, magma_int_t strideB, scalar beta, void *dC,
        magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB,
            lddb, strideB, beta, dC, lddc, strideC, batchCount, queue); return;
    case TYPE_D: magmablas_dgemm_batched_strided(transA, transB, m, n, k, alpha, dA, ldda, strideA, dB,
            lddb, strideB, beta, dC, lddc, strideC, batchCount, queue); return;
    case TYPE_C: magmablas_cgemm_batched_strided(transA, transB, m, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, strideA, dB, lddb, strideB,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, strideC, batchCount, queue); return;
    case TYPE_Z: magmablas_zgemm_batched_strided(transA, transB, m, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, strideA, dB, lddb, strideB,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, strideC, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv_batched(mat_type precision, magma_trans_t trans, magma_int_t m, magma_int_t n,
        scalar alpha, const void *dA_array, magma_int_t ldda, const void *dx_array, magma_int_t incx, scalar beta,
        void *dy_array, magma_int_t incy, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
            incy, batchCount, queue); return;
    case TYPE_D: magmablas_dgemv_batched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
            incy, batchCount, queue); return;
    case TYPE_C: magmablas_cgemv_batched(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array,
            ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    case TYPE_Z: magmablas_zgemv_batched(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array,
            ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv_batched_strided(mat_type precision, magma_trans_t trans, magma_int_t m,
        magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, magma_int_t strideA, const void *dx,
        magma_int_t incx, magma_int_t stridex, scalar beta, void *dy, magma_int_t incy, magma_int_t stridey,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex,
            beta, dy, incy, stridey, batchCount, queue); return;
    case TYPE_D: magmablas_dgemv_batched_strided(trans, m, n, alpha, dA, ldda, strideA, dx, incx, stridex,
            beta, dy, incy, stridey, batchCount, queue); return;
    case TYPE_C: magmablas_cgemv_batched_strided(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, strideA, dx, incx, stridex, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, stridey,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zgemv_batched_strided(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, strideA, dx, incx, stridex, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, stridey,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemv_batched(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha,
        void *dA_array, magma_int_t ldda, void *dx_array, magma_int_t incx, scalar beta, void *dy_array,
        magma_int_t incy, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
            incy, batchCount, queue); return;
    case TYPE_D: magmablas_dsymv_batched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
            incy, batchCount, queue); return;
    case TYPE_C: magmablas_chemv_batched(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    case TYPE_Z: magmablas_zhemv_batched(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsv_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t n, void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t incb,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount,
            queue); return;
    case TYPE_D: magmablas_dtrsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount,
            queue); return;
    case TYPE_C: magmablas_ctrsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount,
            queue); return;
    case TYPE_Z: magmablas_ztrsv_batched(uplo, transA, diag, n, dA_array, ldda, dB_array, incb, batchCount,
            queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemm_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
        magma_int_t n, scalar alpha, void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, scalar beta,
        void *dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsymm_batched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_chemm_batched(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zhemm_batched(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xherk_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, double alpha, const void *dA_array, magma_int_t ldda, double beta, void *dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_D: magmablas_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_C: magmablas_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magma_xherk_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, double alpha, const void *dA_array, magma_int_t ldda, double beta, void *dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_D: magma_dsyrk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_C: magma_cherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magma_zherk_batched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyrk_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, const void *dA_array, magma_int_t ldda, scalar beta, void *dC_array,
        magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyrk_batched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zsyrk_batched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xher2k_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t n, magma_int_t k, scalar alpha, const void *dA_array, magma_int_t ldda, const void *dB_array,
        magma_int_t lddb, double beta, void *dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsyr2k_batched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cher2k_batched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zher2k_batched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyr2k_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t n, magma_int_t k, scalar alpha, const void *dA_array, magma_int_t ldda, const void *dB_array,
        magma_int_t lddb, scalar beta, void *dC_array, magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyr2k_batched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zsyr2k_batched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmm_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, void *dA_array,
        magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrmm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrmm_batched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrmm_batched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, void *dA_array,
        magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_batched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_batched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, void *dA_array,
        magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_batched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_batched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_batched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_work_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, scalar alpha,
        void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, void *dX_array, magma_int_t lddx,
        void *dinvA_array, magma_int_t dinvA_length, void *dA_displ, void *dB_displ, void *dX_displ,
        void *dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_work_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array,
            ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ,
            dinvA_displ, resetozero, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_work_batched(side, uplo, transA, diag, flag, m, n, alpha, dA_array,
            ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ,
            dinvA_displ, resetozero, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_work_batched(side, uplo, transA, diag, flag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_work_batched(side, uplo, transA, diag, flag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_outofplace_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t flag, magma_int_t m, magma_int_t n, scalar alpha,
        void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, void *dX_array, magma_int_t lddx,
        void *dinvA_array, magma_int_t dinvA_length, void *dA_displ, void *dB_displ, void *dX_displ,
        void *dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n, alpha,
            dA_array, ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ,
            dX_displ, dinvA_displ, resetozero, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n, alpha,
            dA_array, ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ,
            dX_displ, dinvA_displ, resetozero, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_outofplace_batched(side, uplo, transA, diag, flag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            queue); return;
    default: abort();
    }
}

static inline void magmablas_xlacpy_batched(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_clacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_zlacpy_batched(uplo, m, n, dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlaset_batched(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        scalar offdiag, scalar diag, void *dA_array, magma_int_t ldda, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, queue); return;
    case TYPE_D: magmablas_dlaset_batched(uplo, m, n, offdiag, diag, dA_array, ldda, batchCount, queue); return;
    case TYPE_C: magmablas_claset_batched(uplo, m, n, MAGMA_C_MAKE(creal(offdiag), cimag(offdiag)),
            MAGMA_C_MAKE(creal(diag), cimag(diag)), dA_array, ldda, batchCount, queue); return;
    case TYPE_Z: magmablas_zlaset_batched(uplo, m, n, MAGMA_Z_MAKE(creal(offdiag), cimag(offdiag)),
            MAGMA_Z_MAKE(creal(diag), cimag(diag)), dA_array, ldda, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgeadd_batched(mat_type precision, magma_int_t m, magma_int_t n, scalar alpha,
        const void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dgeadd_batched(m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_cgeadd_batched(m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_zgeadd_batched(m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtranspose_batched(mat_type precision, magma_int_t m, magma_int_t n, void *dA_array,
        magma_int_t ldda, void *dAT_array, magma_int_t lddat, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_stranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue); return;
    case TYPE_D: magmablas_dtranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue); return;
    case TYPE_C: magmablas_ctranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue); return;
    case TYPE_Z: magmablas_ztranspose_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtranspose_conj_batched(mat_type precision, magma_int_t m, magma_int_t n,
        void *dA_array, magma_int_t ldda, void *dAT_array, magma_int_t lddat, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_ctranspose_conj_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue); return;
    case TYPE_Z: magmablas_ztranspose_conj_batched(m, n, dA_array, ldda, dAT_array, lddat, batchCount, queue); return;
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_vbatched(mat_type precision, magma_int_t *m, magma_int_t *n, void *dA_array,
        magma_int_t *ldda, void *dipiv_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    case TYPE_D: return magma_dgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    case TYPE_C: return magma_cgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_vbatched(m, n, dA_array, ldda, dipiv_array, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_vbatched_max_nocheck(mat_type precision, magma_int_t *m, magma_int_t *n,
        magma_int_t *minmn, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
        magma_int_t nb, magma_int_t recnb, void *dA_array, magma_int_t *ldda, void *dipiv_array, void *pivinfo_array,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb,
            dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue);
    case TYPE_D: return magma_dgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb,
            dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue);
    case TYPE_C: return magma_cgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb,
            dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb, recnb,
            dA_array, ldda, dipiv_array, pivinfo_array, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_vbatched_max_nocheck_work(mat_type precision, magma_int_t *m, magma_int_t *n,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn, void *dA_array,
        magma_int_t *ldda, void *dipiv_array, magma_int_t *info_array, void *work, magma_int_t *lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array,
            ldda, dipiv_array, info_array, work, lwork, batchCount, queue);
    case TYPE_D: return magma_dgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array,
            ldda, dipiv_array, info_array, work, lwork, batchCount, queue);
    case TYPE_C: return magma_cgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array,
            ldda, dipiv_array, info_array, work, lwork, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn, dA_array,
            ldda, dipiv_array, info_array, work, lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv_vbatched(mat_type precision, magma_int_t *m, magma_int_t *n,
        void *dA_array, magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_D: return magma_dgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_C: return magma_cgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv_expert_vbatched(mat_type precision, magma_int_t *m, magma_int_t *n,
        void *dA_array, magma_int_t *ldda, void *dtol_array, double eps, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array,
            batchCount, queue);
    case TYPE_D: return magma_dgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array,
            batchCount, queue);
    case TYPE_C: return magma_cgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array,
            batchCount, queue);
    case TYPE_Z: return magma_zgetrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array,
            batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv_vbatched_max_nocheck(mat_type precision, magma_int_t *m, magma_int_t *n,
        magma_int_t *minmn, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
        magma_int_t nb, magma_int_t recnb, void *dA_array, magma_int_t *ldda, void *dtol_array, double eps,
        magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb,
            recnb, dA_array, ldda, dtol_array, eps, info_array, batchCount, queue);
    case TYPE_D: return magma_dgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb,
            recnb, dA_array, ldda, dtol_array, eps, info_array, batchCount, queue);
    case TYPE_C: return magma_cgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb,
            recnb, dA_array, ldda, dtol_array, eps, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb,
            recnb, dA_array, ldda, dtol_array, eps, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgetrf_nopiv_vbatched_max_nocheck_work(mat_type precision, magma_int_t *m,
        magma_int_t *n, magma_int_t max_m, magma_int_t max_n, magma_int_t max_minmn, magma_int_t max_mxn,
        void *dA_array, magma_int_t *ldda, void *dtol_array, double eps, magma_int_t *info_array, void *work,
        magma_int_t *lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn,
            dA_array, ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue);
    case TYPE_D: return magma_dgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn,
            dA_array, ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue);
    case TYPE_C: return magma_cgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn,
            dA_array, ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue);
    case TYPE_Z: return magma_zgetrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn,
            dA_array, ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_vbatched(mat_type precision, magma_uplo_t uplo, magma_int_t *n,
        void *dA_array, magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_D: return magma_dpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_C: return magma_cpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    case TYPE_Z: return magma_zpotrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xpotrf_vbatched_max_nocheck(mat_type precision, magma_uplo_t uplo, magma_int_t *n,
        void *dA_array, magma_int_t *ldda, magma_int_t *info_array, magma_int_t batchCount, magma_int_t max_n,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_spotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n,
            queue);
    case TYPE_D: return magma_dpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n,
            queue);
    case TYPE_C: return magma_cpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n,
            queue);
    case TYPE_Z: return magma_zpotrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount, max_n,
            queue);
    default: abort();
    }
}

static inline void magmablas_xgemm_vbatched(mat_type precision, magma_trans_t transA, magma_trans_t transB,
        magma_int_t *m, magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda,
        const void *dB_array, magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dgemm_vbatched(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cgemm_vbatched(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zgemm_vbatched(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemm_vbatched_nocheck(mat_type precision, magma_trans_t transA, magma_trans_t transB,
        magma_int_t *m, magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda,
        const void *dB_array, magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dgemm_vbatched_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cgemm_vbatched_nocheck(transA, transB, m, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zgemm_vbatched_nocheck(transA, transB, m, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemm_vbatched_max(mat_type precision, magma_trans_t transA, magma_trans_t transB,
        magma_int_t *m, magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda,
        const void *dB_array, magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t max_m,
        magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    case TYPE_D: magmablas_dgemm_vbatched_max(transA, transB, m, n, k, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    case TYPE_C: magmablas_cgemm_vbatched_max(transA, transB, m, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    case TYPE_Z: magmablas_zgemm_vbatched_max(transA, transB, m, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemm_vbatched_max_nocheck(mat_type precision, magma_trans_t transA,
        magma_trans_t transB, magma_int_t *m, magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array,
        magma_int_t *ldda, const void *dB_array, magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc,
        magma_int_t max_m, magma_int_t max_n, magma_int_t max_k, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda,
            dB_array, lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    case TYPE_D: magmablas_dgemm_vbatched_max_nocheck(transA, transB, m, n, k, alpha, dA_array, ldda,
            dB_array, lddb, beta, dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    case TYPE_C: magmablas_cgemm_vbatched_max_nocheck(transA, transB, m, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    case TYPE_Z: magmablas_zgemm_vbatched_max_nocheck(transA, transB, m, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, max_m, max_n, max_k, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv_vbatched(mat_type precision, magma_trans_t trans, magma_int_t *m, magma_int_t *n,
        scalar alpha, void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx, scalar beta,
        void *dy_array, magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, queue); return;
    case TYPE_D: magmablas_dgemv_vbatched(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, queue); return;
    case TYPE_C: magmablas_cgemv_vbatched(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array,
            ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    case TYPE_Z: magmablas_zgemv_vbatched(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array,
            ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv_vbatched_nocheck(mat_type precision, magma_trans_t trans, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx,
        scalar beta, void *dy_array, magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, queue); return;
    case TYPE_D: magmablas_dgemv_vbatched_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, queue); return;
    case TYPE_C: magmablas_cgemv_vbatched_nocheck(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zgemv_vbatched_nocheck(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv_vbatched_max(mat_type precision, magma_trans_t trans, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx,
        scalar beta, void *dy_array, magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dgemv_vbatched_max(trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_cgemv_vbatched_max(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, max_m, max_n, queue); return;
    case TYPE_Z: magmablas_zgemv_vbatched_max(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, max_m, max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv_vbatched_max_nocheck(mat_type precision, magma_trans_t trans, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx,
        scalar beta, void *dy_array, magma_int_t *incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx,
            beta, dy_array, incy, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dgemv_vbatched_max_nocheck(trans, m, n, alpha, dA_array, ldda, dx_array, incx,
            beta, dy_array, incy, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_cgemv_vbatched_max_nocheck(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, max_m, max_n, queue); return;
    case TYPE_Z: magmablas_zgemv_vbatched_max_nocheck(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, max_m, max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_vbatched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_vbatched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_vbatched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_vbatched_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_vbatched_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_vbatched_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_vbatched_max(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array,
            ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array,
            ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_vbatched_max_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha,
            dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha,
            dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_vbatched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_vbatched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_vbatched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_vbatched_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_vbatched_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_vbatched_max(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_vbatched_max(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_vbatched_max(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_vbatched_max(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, max_m,
            max_n, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_vbatched_max(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, max_m,
            max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_vbatched_max_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array,
            ldda, dB_array, lddb, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array,
            ldda, dB_array, lddb, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, max_m,
            max_n, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_vbatched_max_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, max_m,
            max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_work_vbatched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, scalar alpha,
        void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb, void *dX_array, magma_int_t *lddx,
        void *dinvA_array, magma_int_t *dinvA_length, void *dA_displ, void *dB_displ, void *dX_displ,
        void *dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array,
            ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ,
            dinvA_displ, resetozero, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n, alpha, dA_array,
            ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ,
            dinvA_displ, resetozero, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            max_m, max_n, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_work_vbatched(side, uplo, transA, diag, flag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            max_m, max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_inv_outofplace_vbatched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t flag, magma_int_t *m, magma_int_t *n, scalar alpha,
        void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb, void *dX_array, magma_int_t *lddx,
        void *dinvA_array, magma_int_t *dinvA_length, void *dA_displ, void *dB_displ, void *dX_displ,
        void *dinvA_displ, magma_int_t resetozero, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n, alpha,
            dA_array, ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ,
            dX_displ, dinvA_displ, resetozero, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dtrsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n, alpha,
            dA_array, ldda, dB_array, lddb, dX_array, lddx, dinvA_array, dinvA_length, dA_displ, dB_displ,
            dX_displ, dinvA_displ, resetozero, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_ctrsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            max_m, max_n, queue); return;
    case TYPE_Z: magmablas_ztrsm_inv_outofplace_vbatched(side, uplo, transA, diag, flag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, dX_array, lddx,
            dinvA_array, dinvA_length, dA_displ, dB_displ, dX_displ, dinvA_displ, resetozero, batchCount,
            max_m, max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmm_vbatched(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrmm_vbatched(side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array,
            lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrmm_vbatched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrmm_vbatched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmm_vbatched_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array,
        magma_int_t *ldda, void *dB_array, magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrmm_vbatched_nocheck(side, uplo, transA, diag, m, n, alpha, dA_array, ldda,
            dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrmm_vbatched_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrmm_vbatched_nocheck(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmm_vbatched_max(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array,
            ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n, alpha, dA_array,
            ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrmm_vbatched_max(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmm_vbatched_max_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t max_m, magma_int_t max_n, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha,
            dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_D: magmablas_dtrmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n, alpha,
            dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_C: magmablas_ctrmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    case TYPE_Z: magmablas_ztrmm_vbatched_max_nocheck(side, uplo, transA, diag, max_m, max_n, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemv_vbatched(mat_type precision, magma_uplo_t uplo, magma_int_t *n, scalar alpha,
        void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx, scalar beta, void *dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymv_vbatched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
            incy, batchCount, queue); return;
    case TYPE_D: magmablas_dsymv_vbatched(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
            incy, batchCount, queue); return;
    case TYPE_C: magmablas_chemv_vbatched(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    case TYPE_Z: magmablas_zhemv_vbatched(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemv_vbatched_nocheck(mat_type precision, magma_uplo_t uplo, magma_int_t *n,
        scalar alpha, void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx, scalar beta,
        void *dy_array, magma_int_t *incy, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymv_vbatched_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, queue); return;
    case TYPE_D: magmablas_dsymv_vbatched_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, queue); return;
    case TYPE_C: magmablas_chemv_vbatched_nocheck(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zhemv_vbatched_nocheck(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemv_vbatched_max(mat_type precision, magma_uplo_t uplo, magma_int_t *n, scalar alpha,
        void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx, scalar beta, void *dy_array,
        magma_int_t *incy, magma_int_t batchCount, magma_int_t max_n, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymv_vbatched_max(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, max_n, queue); return;
    case TYPE_D: magmablas_dsymv_vbatched_max(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, batchCount, max_n, queue); return;
    case TYPE_C: magmablas_chemv_vbatched_max(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array,
            ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, max_n,
            queue); return;
    case TYPE_Z: magmablas_zhemv_vbatched_max(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array,
            ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy, batchCount, max_n,
            queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemv_vbatched_max_nocheck(mat_type precision, magma_uplo_t uplo, magma_int_t *n,
        scalar alpha, void *dA_array, magma_int_t *ldda, void *dx_array, magma_int_t *incx, scalar beta,
        void *dy_array, magma_int_t *incy, magma_int_t max_n, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymv_vbatched_max_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, max_n, batchCount, queue); return;
    case TYPE_D: magmablas_dsymv_vbatched_max_nocheck(uplo, n, alpha, dA_array, ldda, dx_array, incx, beta,
            dy_array, incy, max_n, batchCount, queue); return;
    case TYPE_C: magmablas_chemv_vbatched_max_nocheck(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_C_MAKE(creal(beta), cimag(beta)), dy_array, incy, max_n,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zhemv_vbatched_max_nocheck(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dx_array, incx, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy_array, incy, max_n,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemm_vbatched(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t *m,
        magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array, magma_int_t *lddb,
        scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsymm_vbatched(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_chemm_vbatched(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zhemm_vbatched(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemm_vbatched_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymm_vbatched_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsymm_vbatched_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_chemm_vbatched_nocheck(side, uplo, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zhemm_vbatched_nocheck(side, uplo, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemm_vbatched_max(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymm_vbatched_max(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dsymm_vbatched_max(side, uplo, m, n, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_chemm_vbatched_max(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, max_m, max_n, queue); return;
    case TYPE_Z: magmablas_zhemm_vbatched_max(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, max_m, max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemm_vbatched_max_nocheck(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_int_t *m, magma_int_t *n, scalar alpha, void *dA_array, magma_int_t *ldda, void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_m,
        magma_int_t max_n, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymm_vbatched_max_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, batchCount, max_m, max_n, queue); return;
    case TYPE_D: magmablas_dsymm_vbatched_max_nocheck(side, uplo, m, n, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, batchCount, max_m, max_n, queue); return;
    case TYPE_C: magmablas_chemm_vbatched_max_nocheck(side, uplo, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_m, max_n, queue); return;
    case TYPE_Z: magmablas_zhemm_vbatched_max_nocheck(side, uplo, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_m, max_n, queue); return;
    default: abort();
    }
}

static inline void magmablas_xherk_vbatched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, double alpha, const void *dA_array, magma_int_t *ldda, double beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_D: magmablas_dsyrk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_C: magmablas_cherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zherk_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xherk_vbatched_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, double alpha, const void *dA_array, magma_int_t *ldda, double beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyrk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsyrk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cherk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zherk_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xherk_vbatched_max(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, double alpha, const void *dA_array, magma_int_t *ldda, double beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyrk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_D: magmablas_dsyrk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_C: magmablas_cherk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zherk_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array,
            lddc, batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xherk_vbatched_max_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, double alpha, const void *dA_array, magma_int_t *ldda, double beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyrk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta,
            dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_D: magmablas_dsyrk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta,
            dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_C: magmablas_cherk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta,
            dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zherk_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, beta,
            dC_array, lddc, batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyrk_vbatched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, scalar beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyrk_vbatched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zsyrk_vbatched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyrk_vbatched_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, scalar beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyrk_vbatched_nocheck(uplo, trans, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zsyrk_vbatched_nocheck(uplo, trans, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyrk_vbatched_max(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, scalar beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyrk_vbatched_max(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_n,
            max_k, queue); return;
    case TYPE_Z: magmablas_zsyrk_vbatched_max(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_n,
            max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyrk_vbatched_max_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, scalar beta,
        void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n, magma_int_t max_k,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyrk_vbatched_max_nocheck(uplo, trans, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zsyrk_vbatched_max_nocheck(uplo, trans, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xher2k_vbatched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, double beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsyr2k_vbatched(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb, beta,
            dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cher2k_vbatched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zher2k_vbatched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xher2k_vbatched_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, double beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyr2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_D: magmablas_dsyr2k_vbatched_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, queue); return;
    case TYPE_C: magmablas_cher2k_vbatched_nocheck(uplo, trans, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zher2k_vbatched_nocheck(uplo, trans, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xher2k_vbatched_max(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, double beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyr2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_D: magmablas_dsyr2k_vbatched_max(uplo, trans, n, k, alpha, dA_array, ldda, dB_array, lddb,
            beta, dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_C: magmablas_cher2k_vbatched_max(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zher2k_vbatched_max(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xher2k_vbatched_max_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, double beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyr2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_D: magmablas_dsyr2k_vbatched_max_nocheck(uplo, trans, n, k, alpha, dA_array, ldda, dB_array,
            lddb, beta, dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_C: magmablas_cher2k_vbatched_max_nocheck(uplo, trans, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
            batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zher2k_vbatched_max_nocheck(uplo, trans, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb, beta, dC_array, lddc,
            batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyr2k_vbatched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyr2k_vbatched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zsyr2k_vbatched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyr2k_vbatched_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyr2k_vbatched_nocheck(uplo, trans, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    case TYPE_Z: magmablas_zsyr2k_vbatched_nocheck(uplo, trans, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyr2k_vbatched_max(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyr2k_vbatched_max(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zsyr2k_vbatched_max(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA_array, ldda, dB_array, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc,
            batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyr2k_vbatched_max_nocheck(mat_type precision, magma_uplo_t uplo, magma_trans_t trans,
        magma_int_t *n, magma_int_t *k, scalar alpha, const void *dA_array, magma_int_t *ldda, const void *dB_array,
        magma_int_t *lddb, scalar beta, void *dC_array, magma_int_t *lddc, magma_int_t batchCount, magma_int_t max_n,
        magma_int_t max_k, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyr2k_vbatched_max_nocheck(uplo, trans, n, k,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_n, max_k, queue); return;
    case TYPE_Z: magmablas_zsyr2k_vbatched_max_nocheck(uplo, trans, n, k,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA_array, ldda, dB_array, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC_array, lddc, batchCount, max_n, max_k, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlacpy_vbatched(mat_type precision, magma_uplo_t uplo, magma_int_t max_m,
        magma_int_t max_n, magma_int_t *m, magma_int_t *n, const void *dA_array, magma_int_t *ldda, void *dB_array,
        magma_int_t *lddb, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb,
            batchCount, queue); return;
    case TYPE_D: magmablas_dlacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb,
            batchCount, queue); return;
    case TYPE_C: magmablas_clacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb,
            batchCount, queue); return;
    case TYPE_Z: magmablas_zlacpy_vbatched(uplo, max_m, max_n, m, n, dA_array, ldda, dB_array, lddb,
            batchCount, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlaset_vbatched(mat_type precision, magma_uplo_t uplo, magma_int_t max_m,
        magma_int_t max_n, magma_int_t *m, magma_int_t *n, scalar offdiag, scalar diag, void *dA_array,
        magma_int_t *ldda, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slaset_vbatched(uplo, max_m, max_n, m, n, offdiag, diag, dA_array, ldda,
            batchCount, queue); return;
    case TYPE_D: magmablas_dlaset_vbatched(uplo, max_m, max_n, m, n, offdiag, diag, dA_array, ldda,
            batchCount, queue); return;
    case TYPE_C: magmablas_claset_vbatched(uplo, max_m, max_n, m, n,
            MAGMA_C_MAKE(creal(offdiag), cimag(offdiag)), MAGMA_C_MAKE(creal(diag), cimag(diag)), dA_array,
            ldda, batchCount, queue); return;
    case TYPE_Z: magmablas_zlaset_vbatched(uplo, max_m, max_n, m, n,
            MAGMA_Z_MAKE(creal(offdiag), cimag(offdiag)), MAGMA_Z_MAKE(creal(diag), cimag(diag)), dA_array,
            ldda, batchCount, queue); return;
    default: abort();
    }
}

static inline void blas_xlacpy_batched(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const void *hA_array, magma_int_t lda, void *hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_slacpy_batched(uplo, m, n, hA_array, lda, hB_array, ldb, batchCount); return;
    case TYPE_D: blas_dlacpy_batched(uplo, m, n, hA_array, lda, hB_array, ldb, batchCount); return;
    case TYPE_C: blas_clacpy_batched(uplo, m, n, hA_array, lda, hB_array, ldb, batchCount); return;
    case TYPE_Z: blas_zlacpy_batched(uplo, m, n, hA_array, lda, hB_array, ldb, batchCount); return;
    default: abort();
    }
}

static inline void blas_xgemm_batched(mat_type precision, magma_trans_t transA, magma_trans_t transB, magma_int_t m,
        magma_int_t n, magma_int_t k, scalar alpha, const void *hA_array, magma_int_t lda, const void *hB_array,
        magma_int_t ldb, scalar beta, void *hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_sgemm_batched(transA, transB, m, n, k, alpha, hA_array, lda, hB_array, ldb, beta,
            hC_array, ldc, batchCount); return;
    case TYPE_D: blas_dgemm_batched(transA, transB, m, n, k, alpha, hA_array, lda, hB_array, ldb, beta,
            hC_array, ldc, batchCount); return;
    case TYPE_C: blas_cgemm_batched(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            hA_array, lda, hB_array, ldb, MAGMA_C_MAKE(creal(beta), cimag(beta)), hC_array, ldc, batchCount); return;
    case TYPE_Z: blas_zgemm_batched(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            hA_array, lda, hB_array, ldb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), hC_array, ldc, batchCount); return;
    default: abort();
    }
}

static inline void blas_xhemm_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
        magma_int_t n, scalar alpha, void *hA_array, magma_int_t lda, void *hB_array, magma_int_t ldb, scalar beta,
        void *hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_ssymm_batched(side, uplo, m, n, alpha, hA_array, lda, hB_array, ldb, beta, hC_array,
            ldc, batchCount); return;
    case TYPE_D: blas_dsymm_batched(side, uplo, m, n, alpha, hA_array, lda, hB_array, ldb, beta, hC_array,
            ldc, batchCount); return;
    case TYPE_C: blas_chemm_batched(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), hA_array,
            lda, hB_array, ldb, MAGMA_C_MAKE(creal(beta), cimag(beta)), hC_array, ldc, batchCount); return;
    case TYPE_Z: blas_zhemm_batched(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), hA_array,
            lda, hB_array, ldb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), hC_array, ldc, batchCount); return;
    default: abort();
    }
}

static inline void blas_xherk_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, double alpha, const void *hA_array, magma_int_t lda, double beta, void *hC_array,
        magma_int_t ldc, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_ssyrk_batched(uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount); return;
    case TYPE_D: blas_dsyrk_batched(uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount); return;
    case TYPE_C: blas_cherk_batched(uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount); return;
    case TYPE_Z: blas_zherk_batched(uplo, trans, n, k, alpha, hA_array, lda, beta, hC_array, ldc, batchCount); return;
    default: abort();
    }
}

static inline void blas_xher2k_batched(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, const void *hA_array, magma_int_t lda, const void *hB_array, magma_int_t ldb,
        double beta, void *hC_array, magma_int_t ldc, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_ssyr2k_batched(uplo, trans, n, k, alpha, hA_array, lda, hB_array, ldb, beta, hC_array,
            ldc, batchCount); return;
    case TYPE_D: blas_dsyr2k_batched(uplo, trans, n, k, alpha, hA_array, lda, hB_array, ldb, beta, hC_array,
            ldc, batchCount); return;
    case TYPE_C: blas_cher2k_batched(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), hA_array,
            lda, hB_array, ldb, beta, hC_array, ldc, batchCount); return;
    case TYPE_Z: blas_zher2k_batched(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), hA_array,
            lda, hB_array, ldb, beta, hC_array, ldc, batchCount); return;
    default: abort();
    }
}

static inline void blas_xtrsm_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, void *hA_array, magma_int_t lda,
        void *hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_strsm_batched(side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount); return;
    case TYPE_D: blas_dtrsm_batched(side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount); return;
    case TYPE_C: blas_ctrsm_batched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), hA_array, lda, hB_array, ldb, batchCount); return;
    case TYPE_Z: blas_ztrsm_batched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), hA_array, lda, hB_array, ldb, batchCount); return;
    default: abort();
    }
}

static inline void blas_xtrmm_batched(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, void *hA_array, magma_int_t lda,
        void *hB_array, magma_int_t ldb, magma_int_t batchCount)
{
    switch (precision) {
    case TYPE_S: blas_strmm_batched(side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount); return;
    case TYPE_D: blas_dtrmm_batched(side, uplo, transA, diag, m, n, alpha, hA_array, lda, hB_array, ldb,
            batchCount); return;
    case TYPE_C: blas_ctrmm_batched(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), hA_array, lda, hB_array, ldb, batchCount); return;
    case TYPE_Z: blas_ztrmm_batched(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), hA_array, lda, hB_array, ldb, batchCount); return;
    default: abort();
    }
}

static inline magma_int_t gabbro_xheevd_batched(mat_type precision, magma_vec_t jobz, magma_uplo_t uplo,
        magma_int_t n, void *dA_array, magma_int_t ldda, void *dw_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_ssyevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue);
    case TYPE_D: return gabbro_dsyevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue);
    case TYPE_C: return gabbro_cheevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue);
    case TYPE_Z: return gabbro_zheevd_batched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xhegvd_batched(mat_type precision, magma_int_t itype, magma_vec_t jobz,
        magma_uplo_t uplo, magma_int_t n, void *dA_array, magma_int_t ldda, void *dB_array, magma_int_t lddb,
        void *dw_array, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_ssygvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array,
            info_array, batchCount, queue);
    case TYPE_D: return gabbro_dsygvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array,
            info_array, batchCount, queue);
    case TYPE_C: return gabbro_chegvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array,
            info_array, batchCount, queue);
    case TYPE_Z: return gabbro_zhegvd_batched(itype, jobz, uplo, n, dA_array, ldda, dB_array, lddb, dw_array,
            info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgesdd_batched(mat_type precision, magma_vec_t jobz, magma_int_t m, magma_int_t n,
        void *dA_array, magma_int_t ldda, void *ds_array, void *dU_array, magma_int_t lddu, void *dVT_array,
        magma_int_t lddvt, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    case TYPE_D: return gabbro_dgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    case TYPE_C: return gabbro_cgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    case TYPE_Z: return gabbro_zgesdd_batched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgeev_batched(mat_type precision, magma_vec_t jobvl, magma_vec_t jobvr,
        magma_int_t n, void *dA_array, magma_int_t ldda, void *dw_array, void *dVL_array, magma_int_t lddvl,
        void *dVR_array, magma_int_t lddvr, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue,
        void *dwr_array, void *dwi_array)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgeev_batched(jobvl, jobvr, n, dA_array, ldda, dwr_array, dwi_array, dVL_array,
            lddvl, dVR_array, lddvr, info_array, batchCount, queue);
    case TYPE_D: return gabbro_dgeev_batched(jobvl, jobvr, n, dA_array, ldda, dwr_array, dwi_array, dVL_array,
            lddvl, dVR_array, lddvr, info_array, batchCount, queue);
    case TYPE_C: return gabbro_cgeev_batched(jobvl, jobvr, n, dA_array, ldda, dw_array, dVL_array, lddvl, dVR_array,
            lddvr, info_array, batchCount, queue);
    case TYPE_Z: return gabbro_zgeev_batched(jobvl, jobvr, n, dA_array, ldda, dw_array, dVL_array, lddvl, dVR_array,
            lddvr, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xheevd_vbatched(mat_type precision, magma_vec_t jobz, magma_uplo_t uplo,
        const magma_int_t *n, void *dA_array, const magma_int_t *ldda, void *dw_array, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_ssyevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount,
            queue);
    case TYPE_D: return gabbro_dsyevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount,
            queue);
    case TYPE_C: return gabbro_cheevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount,
            queue);
    case TYPE_Z: return gabbro_zheevd_vbatched(jobz, uplo, n, dA_array, ldda, dw_array, info_array, batchCount,
            queue);
    default: abort();
    }
}

static inline magma_int_t gabbro_xgesdd_vbatched(mat_type precision, magma_vec_t jobz, const magma_int_t *m,
        const magma_int_t *n, void *dA_array, const magma_int_t *ldda, void *ds_array, void *dU_array,
        const magma_int_t *lddu, void *dVT_array, const magma_int_t *lddvt, magma_int_t *info_array,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return gabbro_sgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    case TYPE_D: return gabbro_dgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    case TYPE_C: return gabbro_cgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    case TYPE_Z: return gabbro_zgesdd_vbatched(jobz, m, n, dA_array, ldda, ds_array, dU_array, lddu, dVT_array,
            lddvt, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvj_batched(mat_type precision, magma_vec_t jobu, magma_vec_t jobv, magma_int_t m,
        magma_int_t n, void *dA_array, magma_int_t ldda, void *dS_array, void *dU_array, magma_int_t lddu,
        void *dV_array, magma_int_t lddv, magma_int_t *info_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array,
            lddv, info_array, batchCount, queue);
    case TYPE_D: return magma_dgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array,
            lddv, info_array, batchCount, queue);
    case TYPE_C: return magma_cgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array,
            lddv, info_array, batchCount, queue);
    case TYPE_Z: return magma_zgesvj_batched(jobu, jobv, m, n, dA_array, ldda, dS_array, dU_array, lddu, dV_array,
            lddv, info_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvj_batched_strided(mat_type precision, magma_vec_t jobu, magma_vec_t jobv,
        magma_int_t morg, magma_int_t norg, void *dA, magma_int_t ldda, magma_int_t strideA, void *dS,
        magma_int_t strideS, void *dU, magma_int_t lddu, magma_int_t strideU, void *dV, magma_int_t lddv,
        magma_int_t strideV, magma_int_t *dinfo_array, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU,
            lddu, strideU, dV, lddv, strideV, dinfo_array, batchCount, queue);
    case TYPE_D: return magma_dgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU,
            lddu, strideU, dV, lddv, strideV, dinfo_array, batchCount, queue);
    case TYPE_C: return magma_cgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU,
            lddu, strideU, dV, lddv, strideV, dinfo_array, batchCount, queue);
    case TYPE_Z: return magma_zgesvj_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS, dU,
            lddu, strideU, dV, lddv, strideV, dinfo_array, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvj_expert_batched(mat_type precision, magma_vec_t jobu, magma_vec_t jobv,
        magma_int_t morg, magma_int_t norg, void *dA_array, magma_int_t ldda, void *dS_array, void *dU_array,
        magma_int_t lddu, void *dV_array, magma_int_t lddv, magma_int_t *info_array, void *device_work,
        int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    case TYPE_D: return magma_dgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    case TYPE_C: return magma_cgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    case TYPE_Z: return magma_zgesvj_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvj_expert_batched_strided(mat_type precision, magma_vec_t jobu, magma_vec_t jobv,
        magma_int_t morg, magma_int_t norg, void *dA, magma_int_t ldda, magma_int_t strideA, void *dS,
        magma_int_t strideS, void *dU, magma_int_t lddu, magma_int_t strideU, void *dV, magma_int_t lddv,
        magma_int_t strideV, magma_int_t *dinfo_array, void *device_work, int64_t *device_lwork,
        magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS,
            dU, lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue);
    case TYPE_D: return magma_dgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS,
            dU, lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue);
    case TYPE_C: return magma_cgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS,
            dU, lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue);
    case TYPE_Z: return magma_zgesvj_expert_batched_strided(jobu, jobv, morg, norg, dA, ldda, strideA, dS, strideS,
            dU, lddu, strideU, dV, lddv, strideV, dinfo_array, device_work, device_lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvj_qr_expert_batched(mat_type precision, magma_vec_t jobu, magma_vec_t jobv,
        magma_int_t morg, magma_int_t norg, void *dA_array, magma_int_t ldda, void *dS_array, void *dU_array,
        magma_int_t lddu, void *dV_array, magma_int_t lddv, magma_int_t *info_array, void *device_work,
        int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    case TYPE_D: return magma_dgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    case TYPE_C: return magma_cgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    case TYPE_Z: return magma_zgesvj_qr_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array, dU_array,
            lddu, dV_array, lddv, info_array, device_work, device_lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xgesvj_blocked_expert_batched(mat_type precision, magma_vec_t jobu, magma_vec_t jobv,
        magma_int_t morg, magma_int_t norg, void *dA_array, magma_int_t ldda, void *dS_array, void *dU_array,
        magma_int_t lddu, void *dV_array, magma_int_t lddv, magma_int_t *info_array, magma_int_t nb,
        magma_int_t max_sweeps, magma_int_t heevj_max_sweeps, double heevj_tol, double heevj_tol_min,
        double heevj_tol_scal, void *device_work, int64_t *device_lwork, magma_int_t batchCount, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array,
            dU_array, lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min,
            heevj_tol_scal, device_work, device_lwork, batchCount, queue);
    case TYPE_D: return magma_dgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array,
            dU_array, lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min,
            heevj_tol_scal, device_work, device_lwork, batchCount, queue);
    case TYPE_C: return magma_cgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array,
            dU_array, lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min,
            heevj_tol_scal, device_work, device_lwork, batchCount, queue);
    case TYPE_Z: return magma_zgesvj_blocked_expert_batched(jobu, jobv, morg, norg, dA_array, ldda, dS_array,
            dU_array, lddu, dV_array, lddv, info_array, nb, max_sweeps, heevj_max_sweeps, heevj_tol, heevj_tol_min,
            heevj_tol_scal, device_work, device_lwork, batchCount, queue);
    default: abort();
    }
}

static inline magma_int_t magma_xygesv_gpu(mat_type precision, magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, magma_int_t *ipiv, magma_int_t *dipiv, void *dB, magma_int_t lddb, void *dX,
        magma_int_t lddx, void *dworkd, void *dworks, magma_int_t *iter, magma_int_t *info)
{
    switch (precision) {
    case TYPE_D: return magma_dsgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks,
            iter, info);
    case TYPE_Z: return magma_zcgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd, dworks,
            iter, info);
    default: abort();
    }
}

static inline magma_int_t magma_xyposv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *dX, magma_int_t lddx, void *dworkd,
        void *dworks, magma_int_t *iter, magma_int_t *info)
{
    switch (precision) {
    case TYPE_D: return magma_dsposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info);
    case TYPE_Z: return magma_zcposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info);
    default: abort();
    }
}

static inline magma_int_t magma_xyhesv_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *dX, magma_int_t lddx, void *dworkd,
        void *dworks, magma_int_t *iter, magma_int_t *info)
{
    switch (precision) {
    case TYPE_D: return magma_dssysv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info);
    case TYPE_Z: return magma_zchesv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter, info);
    default: abort();
    }
}

static inline magma_int_t magma_xygeqrsv_gpu(mat_type precision, magma_int_t m, magma_int_t n, magma_int_t nrhs,
        void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, void *dX, magma_int_t lddx, magma_int_t *iter,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_D: return magma_dsgeqrsv_gpu(m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info);
    case TYPE_Z: return magma_zcgeqrsv_gpu(m, n, nrhs, dA, ldda, dB, lddb, dX, lddx, iter, info);
    default: abort();
    }
}

static inline magma_int_t magma_get_xpotrf_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_spotrf_nb(n);
    case TYPE_D: return magma_get_dpotrf_nb(n);
    case TYPE_C: return magma_get_cpotrf_nb(n);
    case TYPE_Z: return magma_get_zpotrf_nb(n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgetrf_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgetrf_nb(m, n);
    case TYPE_D: return magma_get_dgetrf_nb(m, n);
    case TYPE_C: return magma_get_cgetrf_nb(m, n);
    case TYPE_Z: return magma_get_zgetrf_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgetrf_native_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgetrf_native_nb(m, n);
    case TYPE_D: return magma_get_dgetrf_native_nb(m, n);
    case TYPE_C: return magma_get_cgetrf_native_nb(m, n);
    case TYPE_Z: return magma_get_zgetrf_native_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgeqrf_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgeqrf_nb(m, n);
    case TYPE_D: return magma_get_dgeqrf_nb(m, n);
    case TYPE_C: return magma_get_cgeqrf_nb(m, n);
    case TYPE_Z: return magma_get_zgeqrf_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgetri_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgetri_nb(n);
    case TYPE_D: return magma_get_dgetri_nb(n);
    case TYPE_C: return magma_get_cgetri_nb(n);
    case TYPE_Z: return magma_get_zgetri_nb(n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xhetrd_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_ssytrd_nb(n);
    case TYPE_D: return magma_get_dsytrd_nb(n);
    case TYPE_C: return magma_get_chetrd_nb(n);
    case TYPE_Z: return magma_get_zhetrd_nb(n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xhegst_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_ssygst_nb(n);
    case TYPE_D: return magma_get_dsygst_nb(n);
    case TYPE_C: return magma_get_chegst_nb(n);
    case TYPE_Z: return magma_get_zhegst_nb(n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgeqp3_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgeqp3_nb(m, n);
    case TYPE_D: return magma_get_dgeqp3_nb(m, n);
    case TYPE_C: return magma_get_cgeqp3_nb(m, n);
    case TYPE_Z: return magma_get_zgeqp3_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgelqf_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgelqf_nb(m, n);
    case TYPE_D: return magma_get_dgelqf_nb(m, n);
    case TYPE_C: return magma_get_cgelqf_nb(m, n);
    case TYPE_Z: return magma_get_zgelqf_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgeqlf_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgeqlf_nb(m, n);
    case TYPE_D: return magma_get_dgeqlf_nb(m, n);
    case TYPE_C: return magma_get_cgeqlf_nb(m, n);
    case TYPE_Z: return magma_get_zgeqlf_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgebrd_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgebrd_nb(m, n);
    case TYPE_D: return magma_get_dgebrd_nb(m, n);
    case TYPE_C: return magma_get_cgebrd_nb(m, n);
    case TYPE_Z: return magma_get_zgebrd_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgesvd_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgesvd_nb(m, n);
    case TYPE_D: return magma_get_dgesvd_nb(m, n);
    case TYPE_C: return magma_get_cgesvd_nb(m, n);
    case TYPE_Z: return magma_get_zgesvd_nb(m, n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xgesvj_batched_nb(mat_type precision, magma_int_t m, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgesvj_batched_nb(m, n);
    case TYPE_D: return magma_get_dgesvj_batched_nb(m, n);
    case TYPE_C: return magma_get_cgesvj_batched_nb(m, n);
    case TYPE_Z: return magma_get_zgesvj_batched_nb(m, n);
    default: abort();
    }
}

static inline void magma_get_xgetrf_vbatched_nbparam(mat_type precision, magma_int_t max_m, magma_int_t max_n,
        magma_int_t *nb, magma_int_t *recnb)
{
    switch (precision) {
    case TYPE_S: magma_get_sgetrf_vbatched_nbparam(max_m, max_n, nb, recnb); return;
    case TYPE_D: magma_get_dgetrf_vbatched_nbparam(max_m, max_n, nb, recnb); return;
    case TYPE_C: magma_get_cgetrf_vbatched_nbparam(max_m, max_n, nb, recnb); return;
    case TYPE_Z: magma_get_zgetrf_vbatched_nbparam(max_m, max_n, nb, recnb); return;
    default: abort();
    }
}

static inline magma_int_t magma_get_xgehrd_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_sgehrd_nb(n);
    case TYPE_D: return magma_get_dgehrd_nb(n);
    case TYPE_C: return magma_get_cgehrd_nb(n);
    case TYPE_Z: return magma_get_zgehrd_nb(n);
    default: abort();
    }
}

static inline magma_int_t magma_get_xhetrf_nb(mat_type precision, magma_int_t n)
{
    switch (precision) {
    case TYPE_S: return magma_get_ssytrf_nb(n);
    case TYPE_D: return magma_get_dsytrf_nb(n);
    case TYPE_C: return magma_get_chetrf_nb(n);
    case TYPE_Z: return magma_get_zhetrf_nb(n);
    default: abort();
    }
}

static inline void magmablas_xgemm(mat_type precision, magma_trans_t transA, magma_trans_t transB, magma_int_t m,
        magma_int_t n, magma_int_t k, scalar alpha, const void *dA, magma_int_t ldda, const void *dB,
        magma_int_t lddb, scalar beta, void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_D: magmablas_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_C: magmablas_cgemm(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, dB, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magmablas_zgemm(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, dB, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xherk(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, double alpha, void *dA, magma_int_t ldda, double beta, void *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    case TYPE_D: magmablas_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    case TYPE_C: magmablas_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    case TYPE_Z: magmablas_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyrk(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, void *dA, magma_int_t ldda, scalar beta, void *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyrk(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magmablas_zsyrk(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xher2k(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, double beta, void *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_D: magmablas_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_C: magmablas_cher2k(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, beta, dC, lddc, queue); return;
    case TYPE_Z: magmablas_zher2k(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, beta, dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsyr2k(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, scalar beta, void *dC,
        magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csyr2k(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magmablas_zsyr2k(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, void *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_D: magmablas_dtrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_C: magmablas_ctrsm(side, uplo, transA, diag, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA, ldda, dB, lddb, queue); return;
    case TYPE_Z: magmablas_ztrsm(side, uplo, transA, diag, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA, ldda, dB, lddb, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_work(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *dA,
        magma_int_t ldda, void *dB, magma_int_t lddb, void *dX, magma_int_t lddx, magma_int_t flag, void *d_dinvA,
        magma_int_t dinvA_length, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_work(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx,
            flag, d_dinvA, dinvA_length, queue); return;
    case TYPE_D: magmablas_dtrsm_work(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX, lddx,
            flag, d_dinvA, dinvA_length, queue); return;
    case TYPE_C: magmablas_ctrsm_work(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb, dX, lddx, flag, d_dinvA,
            dinvA_length, queue); return;
    case TYPE_Z: magmablas_ztrsm_work(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb, dX, lddx, flag, d_dinvA,
            dinvA_length, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsm_outofplace(mat_type precision, magma_side_t side, magma_uplo_t uplo,
        magma_trans_t transA, magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *dA,
        magma_int_t ldda, void *dB, magma_int_t lddb, void *dX, magma_int_t lddx, magma_int_t flag, void *d_dinvA,
        magma_int_t dinvA_length, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsm_outofplace(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX,
            lddx, flag, d_dinvA, dinvA_length, queue); return;
    case TYPE_D: magmablas_dtrsm_outofplace(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, dX,
            lddx, flag, d_dinvA, dinvA_length, queue); return;
    case TYPE_C: magmablas_ctrsm_outofplace(side, uplo, transA, diag, m, n,
            MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb, dX, lddx, flag, d_dinvA,
            dinvA_length, queue); return;
    case TYPE_Z: magmablas_ztrsm_outofplace(side, uplo, transA, diag, m, n,
            MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb, dX, lddx, flag, d_dinvA,
            dinvA_length, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, void *dA, magma_int_t ldda, void *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_D: magmablas_dtrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_C: magmablas_ctrmm(side, uplo, transA, diag, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)),
            dA, ldda, dB, lddb, queue); return;
    case TYPE_Z: magmablas_ztrmm(side, uplo, transA, diag, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)),
            dA, ldda, dB, lddb, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlacpy(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const void *dA, magma_int_t ldda, void *dB, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slacpy(uplo, m, n, dA, ldda, dB, lddb, queue); return;
    case TYPE_D: magmablas_dlacpy(uplo, m, n, dA, ldda, dB, lddb, queue); return;
    case TYPE_C: magmablas_clacpy(uplo, m, n, dA, ldda, dB, lddb, queue); return;
    case TYPE_Z: magmablas_zlacpy(uplo, m, n, dA, ldda, dB, lddb, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlaset(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        scalar offdiag, scalar diag, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slaset(uplo, m, n, offdiag, diag, dA, ldda, queue); return;
    case TYPE_D: magmablas_dlaset(uplo, m, n, offdiag, diag, dA, ldda, queue); return;
    case TYPE_C: magmablas_claset(uplo, m, n, MAGMA_C_MAKE(creal(offdiag), cimag(offdiag)),
            MAGMA_C_MAKE(creal(diag), cimag(diag)), dA, ldda, queue); return;
    case TYPE_Z: magmablas_zlaset(uplo, m, n, MAGMA_Z_MAKE(creal(offdiag), cimag(offdiag)),
            MAGMA_Z_MAKE(creal(diag), cimag(diag)), dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlaset_band(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        magma_int_t k, scalar offdiag, scalar diag, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slaset_band(uplo, m, n, k, offdiag, diag, dA, ldda, queue); return;
    case TYPE_D: magmablas_dlaset_band(uplo, m, n, k, offdiag, diag, dA, ldda, queue); return;
    case TYPE_C: magmablas_claset_band(uplo, m, n, k, MAGMA_C_MAKE(creal(offdiag), cimag(offdiag)),
            MAGMA_C_MAKE(creal(diag), cimag(diag)), dA, ldda, queue); return;
    case TYPE_Z: magmablas_zlaset_band(uplo, m, n, k, MAGMA_Z_MAKE(creal(offdiag), cimag(offdiag)),
            MAGMA_Z_MAKE(creal(diag), cimag(diag)), dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlascl(mat_type precision, magma_uplo_t type, magma_int_t kl, magma_int_t ku,
        double cfrom, double cto, magma_int_t m, magma_int_t n, void *dA, magma_int_t ldda, magma_queue_t queue,
        magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: magmablas_slascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info); return;
    case TYPE_D: magmablas_dlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info); return;
    case TYPE_C: magmablas_clascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info); return;
    case TYPE_Z: magmablas_zlascl(type, kl, ku, cfrom, cto, m, n, dA, ldda, queue, info); return;
    default: abort();
    }
}

static inline void magmablas_xgeadd(mat_type precision, magma_int_t m, magma_int_t n, scalar alpha, const void *dA,
        magma_int_t ldda, void *dB, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgeadd(m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_D: magmablas_dgeadd(m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_C: magmablas_cgeadd(m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb, queue); return;
    case TYPE_Z: magmablas_zgeadd(m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgeadd2(mat_type precision, magma_int_t m, magma_int_t n, scalar alpha, const void *dA,
        magma_int_t ldda, scalar beta, void *dB, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue); return;
    case TYPE_D: magmablas_dgeadd2(m, n, alpha, dA, ldda, beta, dB, lddb, queue); return;
    case TYPE_C: magmablas_cgeadd2(m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dB, lddb, queue); return;
    case TYPE_Z: magmablas_zgeadd2(m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dB, lddb, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgeam(mat_type precision, magma_trans_t transA, magma_trans_t transB, magma_int_t m,
        magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, scalar beta, const void *dB, magma_int_t lddb,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue); return;
    case TYPE_D: magmablas_dgeam(transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb, dC, lddc, queue); return;
    case TYPE_C: magmablas_cgeam(transA, transB, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dB, lddb, dC, lddc, queue); return;
    case TYPE_Z: magmablas_zgeam(transA, transB, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dB, lddb, dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtranspose(mat_type precision, magma_int_t m, magma_int_t n, const void *dA,
        magma_int_t ldda, void *dAT, magma_int_t lddat, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_stranspose(m, n, dA, ldda, dAT, lddat, queue); return;
    case TYPE_D: magmablas_dtranspose(m, n, dA, ldda, dAT, lddat, queue); return;
    case TYPE_C: magmablas_ctranspose(m, n, dA, ldda, dAT, lddat, queue); return;
    case TYPE_Z: magmablas_ztranspose(m, n, dA, ldda, dAT, lddat, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtranspose_conj(mat_type precision, magma_int_t m, magma_int_t n, const void *dA,
        magma_int_t ldda, void *dAT, magma_int_t lddat, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_ctranspose_conj(m, n, dA, ldda, dAT, lddat, queue); return;
    case TYPE_Z: magmablas_ztranspose_conj(m, n, dA, ldda, dAT, lddat, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtranspose_inplace(mat_type precision, magma_int_t n, void *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_stranspose_inplace(n, dA, ldda, queue); return;
    case TYPE_D: magmablas_dtranspose_inplace(n, dA, ldda, queue); return;
    case TYPE_C: magmablas_ctranspose_inplace(n, dA, ldda, queue); return;
    case TYPE_Z: magmablas_ztranspose_inplace(n, dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtranspose_conj_inplace(mat_type precision, magma_int_t n, void *dA, magma_int_t ldda,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_ctranspose_conj_inplace(n, dA, ldda, queue); return;
    case TYPE_Z: magmablas_ztranspose_conj_inplace(n, dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsymmetrize(mat_type precision, magma_uplo_t uplo, magma_int_t m, void *dA,
        magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymmetrize(uplo, m, dA, ldda, queue); return;
    case TYPE_D: magmablas_dsymmetrize(uplo, m, dA, ldda, queue); return;
    case TYPE_C: magmablas_csymmetrize(uplo, m, dA, ldda, queue); return;
    case TYPE_Z: magmablas_zsymmetrize(uplo, m, dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsymmetrize_tiles(mat_type precision, magma_uplo_t uplo, magma_int_t m, void *dA,
        magma_int_t ldda, magma_int_t ntile, magma_int_t mstride, magma_int_t nstride, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue); return;
    case TYPE_D: magmablas_dsymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue); return;
    case TYPE_C: magmablas_csymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue); return;
    case TYPE_Z: magmablas_zsymmetrize_tiles(uplo, m, dA, ldda, ntile, mstride, nstride, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlarfg(mat_type precision, magma_int_t n, void *dalpha, void *dx, magma_int_t incx,
        void *dtau, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slarfg(n, dalpha, dx, incx, dtau, queue); return;
    case TYPE_D: magmablas_dlarfg(n, dalpha, dx, incx, dtau, queue); return;
    case TYPE_C: magmablas_clarfg(n, dalpha, dx, incx, dtau, queue); return;
    case TYPE_Z: magmablas_zlarfg(n, dalpha, dx, incx, dtau, queue); return;
    default: abort();
    }
}

static inline void magmablas_xlaswp(mat_type precision, magma_int_t n, void *dAT, magma_int_t ldda, magma_int_t k1,
        magma_int_t k2, const magma_int_t *ipiv, magma_int_t inci, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_slaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue); return;
    case TYPE_D: magmablas_dlaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue); return;
    case TYPE_C: magmablas_claswp(n, dAT, ldda, k1, k2, ipiv, inci, queue); return;
    case TYPE_Z: magmablas_zlaswp(n, dAT, ldda, k1, k2, ipiv, inci, queue); return;
    default: abort();
    }
}

static inline double magmablas_xlange(mat_type precision, magma_norm_t norm, magma_int_t m, magma_int_t n,
        const void *dA, magma_int_t ldda, void *dwork, magma_int_t lwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magmablas_slange(norm, m, n, dA, ldda, dwork, lwork, queue);
    case TYPE_D: return magmablas_dlange(norm, m, n, dA, ldda, dwork, lwork, queue);
    case TYPE_C: return magmablas_clange(norm, m, n, dA, ldda, dwork, lwork, queue);
    case TYPE_Z: return magmablas_zlange(norm, m, n, dA, ldda, dwork, lwork, queue);
    default: abort();
    }
}

static inline double magmablas_xlanhe(mat_type precision, magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
        const void *dA, magma_int_t ldda, void *dwork, magma_int_t lwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magmablas_slansy(norm, uplo, n, dA, ldda, dwork, lwork, queue);
    case TYPE_D: return magmablas_dlansy(norm, uplo, n, dA, ldda, dwork, lwork, queue);
    case TYPE_C: return magmablas_clanhe(norm, uplo, n, dA, ldda, dwork, lwork, queue);
    case TYPE_Z: return magmablas_zlanhe(norm, uplo, n, dA, ldda, dwork, lwork, queue);
    default: abort();
    }
}

static inline void magmablas_xlag2y(mat_type precision, magma_int_t m, magma_int_t n, const void *dA,
        magma_int_t ldda, void *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: magmablas_slag2d(m, n, dA, ldda, dB, lddb, queue, info); return;
    case TYPE_D: magmablas_dlag2s(m, n, dA, ldda, dB, lddb, queue, info); return;
    case TYPE_C: magmablas_clag2z(m, n, dA, ldda, dB, lddb, queue, info); return;
    case TYPE_Z: magmablas_zlag2c(m, n, dA, ldda, dB, lddb, queue, info); return;
    default: abort();
    }
}

static inline void magmablas_xlat2y(mat_type precision, magma_uplo_t uplo, magma_int_t n, const void *dA,
        magma_int_t ldda, void *dB, magma_int_t lddb, magma_queue_t queue, magma_int_t *info)
{
    switch (precision) {
    case TYPE_S: magmablas_slat2d(uplo, n, dA, ldda, dB, lddb, queue, info); return;
    case TYPE_D: magmablas_dlat2s(uplo, n, dA, ldda, dB, lddb, queue, info); return;
    case TYPE_C: magmablas_clat2z(uplo, n, dA, ldda, dB, lddb, queue, info); return;
    case TYPE_Z: magmablas_zlat2c(uplo, n, dA, ldda, dB, lddb, queue, info); return;
    default: abort();
    }
}

static inline magma_int_t magma_ixamax(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_isamax(n, dx, incx, queue);
    case TYPE_D: return magma_idamax(n, dx, incx, queue);
    case TYPE_C: return magma_icamax(n, dx, incx, queue);
    case TYPE_Z: return magma_izamax(n, dx, incx, queue);
    default: abort();
    }
}

static inline magma_int_t magma_ixamin(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_isamin(n, dx, incx, queue);
    case TYPE_D: return magma_idamin(n, dx, incx, queue);
    case TYPE_C: return magma_icamin(n, dx, incx, queue);
    case TYPE_Z: return magma_izamin(n, dx, incx, queue);
    default: abort();
    }
}

static inline double magma_xasum(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sasum(n, dx, incx, queue);
    case TYPE_D: return magma_dasum(n, dx, incx, queue);
    case TYPE_C: return magma_scasum(n, dx, incx, queue);
    case TYPE_Z: return magma_dzasum(n, dx, incx, queue);
    default: abort();
    }
}

static inline double magma_xnrm2(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_snrm2(n, dx, incx, queue);
    case TYPE_D: return magma_dnrm2(n, dx, incx, queue);
    case TYPE_C: return magma_scnrm2(n, dx, incx, queue);
    case TYPE_Z: return magma_dznrm2(n, dx, incx, queue);
    default: abort();
    }
}

static inline scalar magma_xdotc(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx, const void *dy,
        magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_sdot(n, dx, incx, dy, incy, queue);
    case TYPE_D: return magma_ddot(n, dx, incx, dy, incy, queue);
    case TYPE_C: return from_c(magma_cdotc(n, dx, incx, dy, incy, queue));
    case TYPE_Z: return from_z(magma_zdotc(n, dx, incx, dy, incy, queue));
    default: abort();
    }
}

static inline scalar magma_xdotu(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx, const void *dy,
        magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: return from_c(magma_cdotu(n, dx, incx, dy, incy, queue));
    case TYPE_Z: return from_z(magma_zdotu(n, dx, incx, dy, incy, queue));
    default: abort();
    }
}

static inline void magma_xaxpy(mat_type precision, magma_int_t n, scalar alpha, const void *dx, magma_int_t incx,
        void *dy, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_saxpy(n, alpha, dx, incx, dy, incy, queue); return;
    case TYPE_D: magma_daxpy(n, alpha, dx, incx, dy, incy, queue); return;
    case TYPE_C: magma_caxpy(n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, queue); return;
    case TYPE_Z: magma_zaxpy(n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xcopy(mat_type precision, magma_int_t n, const void *dx, magma_int_t incx, void *dy,
        magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_scopy(n, dx, incx, dy, incy, queue); return;
    case TYPE_D: magma_dcopy(n, dx, incx, dy, incy, queue); return;
    case TYPE_C: magma_ccopy(n, dx, incx, dy, incy, queue); return;
    case TYPE_Z: magma_zcopy(n, dx, incx, dy, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xswap(mat_type precision, magma_int_t n, void *dx, magma_int_t incx, void *dy,
        magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sswap(n, dx, incx, dy, incy, queue); return;
    case TYPE_D: magma_dswap(n, dx, incx, dy, incy, queue); return;
    case TYPE_C: magma_cswap(n, dx, incx, dy, incy, queue); return;
    case TYPE_Z: magma_zswap(n, dx, incx, dy, incy, queue); return;
    default: abort();
    }
}

static inline void magmablas_xswap(mat_type precision, magma_int_t n, void *dx, magma_int_t incx, void *dy,
        magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sswap(n, dx, incx, dy, incy, queue); return;
    case TYPE_D: magmablas_dswap(n, dx, incx, dy, incy, queue); return;
    case TYPE_C: magmablas_cswap(n, dx, incx, dy, incy, queue); return;
    case TYPE_Z: magmablas_zswap(n, dx, incx, dy, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xscal(mat_type precision, magma_int_t n, scalar alpha, void *dx, magma_int_t incx,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sscal(n, alpha, dx, incx, queue); return;
    case TYPE_D: magma_dscal(n, alpha, dx, incx, queue); return;
    case TYPE_C: magma_cscal(n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, queue); return;
    case TYPE_Z: magma_zscal(n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, queue); return;
    default: abort();
    }
}

static inline void magma_xdscal(mat_type precision, magma_int_t n, double alpha, void *dx, magma_int_t incx,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csscal(n, alpha, dx, incx, queue); return;
    case TYPE_Z: magma_zdscal(n, alpha, dx, incx, queue); return;
    default: abort();
    }
}

static inline void magma_xrot(mat_type precision, magma_int_t n, void *dx, magma_int_t incx, void *dy,
        magma_int_t incy, double dc, scalar ds, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_srot(n, dx, incx, dy, incy, dc, ds, queue); return;
    case TYPE_D: magma_drot(n, dx, incx, dy, incy, dc, ds, queue); return;
    case TYPE_C: magma_crot(n, dx, incx, dy, incy, dc, MAGMA_C_MAKE(creal(ds), cimag(ds)), queue); return;
    case TYPE_Z: magma_zrot(n, dx, incx, dy, incy, dc, MAGMA_Z_MAKE(creal(ds), cimag(ds)), queue); return;
    default: abort();
    }
}

static inline void magma_xdrot(mat_type precision, magma_int_t n, void *dx, magma_int_t incx, void *dy,
        magma_int_t incy, double dc, double ds, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csrot(n, dx, incx, dy, incy, dc, ds, queue); return;
    case TYPE_Z: magma_zdrot(n, dx, incx, dy, incy, dc, ds, queue); return;
    default: abort();
    }
}

static inline void magma_xrotg(mat_type precision, void *da, void *db, void *dc, void *ds, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_srotg(da, db, dc, ds, queue); return;
    case TYPE_D: magma_drotg(da, db, dc, ds, queue); return;
    case TYPE_C: magma_crotg(da, db, dc, ds, queue); return;
    case TYPE_Z: magma_zrotg(da, db, dc, ds, queue); return;
    default: abort();
    }
}

static inline void magma_xrotm(mat_type precision, magma_int_t n, void *dx, magma_int_t incx, void *dy,
        magma_int_t incy, const void *param, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_srotm(n, dx, incx, dy, incy, param, queue); return;
    case TYPE_D: magma_drotm(n, dx, incx, dy, incy, param, queue); return;
    default: abort();
    }
}

static inline void magma_xrotmg(mat_type precision, void *d1, void *d2, void *x1, const void *y1, void *param,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_srotmg(d1, d2, x1, y1, param, queue); return;
    case TYPE_D: magma_drotmg(d1, d2, x1, y1, param, queue); return;
    default: abort();
    }
}

static inline void magma_xgemv(mat_type precision, magma_trans_t transA, magma_int_t m, magma_int_t n, scalar alpha,
        const void *dA, magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgemv(transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue); return;
    case TYPE_D: magma_dgemv(transA, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue); return;
    case TYPE_C: magma_cgemv(transA, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    case TYPE_Z: magma_zgemv(transA, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    default: abort();
    }
}

static inline void magmablas_xgemv(mat_type precision, magma_trans_t trans, magma_int_t m, magma_int_t n,
        scalar alpha, const void *dA, magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy,
        magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_sgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue); return;
    case TYPE_D: magmablas_dgemv(trans, m, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue); return;
    case TYPE_C: magmablas_cgemv(trans, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    case TYPE_Z: magmablas_zgemv(trans, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xgerc(mat_type precision, magma_int_t m, magma_int_t n, scalar alpha, const void *dx,
        magma_int_t incx, const void *dy, magma_int_t incy, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue); return;
    case TYPE_D: magma_dger(m, n, alpha, dx, incx, dy, incy, dA, ldda, queue); return;
    case TYPE_C: magma_cgerc(m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA, ldda,
            queue); return;
    case TYPE_Z: magma_zgerc(m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA, ldda,
            queue); return;
    default: abort();
    }
}

static inline void magma_xgeru(mat_type precision, magma_int_t m, magma_int_t n, scalar alpha, const void *dx,
        magma_int_t incx, const void *dy, magma_int_t incy, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_cgeru(m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA, ldda,
            queue); return;
    case TYPE_Z: magma_zgeru(m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA, ldda,
            queue); return;
    default: abort();
    }
}

static inline void magma_xhemv(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha, const void *dA,
        magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue); return;
    case TYPE_D: magma_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue); return;
    case TYPE_C: magma_chemv(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    case TYPE_Z: magma_zhemv(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    default: abort();
    }
}

static inline magma_int_t magmablas_xhemv(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha,
        const void *dA, magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magmablas_ssymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue);
    case TYPE_D: return magmablas_dsymv(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, queue);
    case TYPE_C: return magmablas_chemv(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, queue);
    case TYPE_Z: return magmablas_zhemv(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, queue);
    default: abort();
    }
}

static inline magma_int_t magmablas_xhemv_work(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha,
        const void *dA, magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        void *dwork, magma_int_t lwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magmablas_ssymv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue);
    case TYPE_D: return magmablas_dsymv_work(uplo, n, alpha, dA, ldda, dx, incx, beta, dy, incy, dwork, lwork, queue);
    case TYPE_C: return magmablas_chemv_work(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, dwork, lwork, queue);
    case TYPE_Z: return magmablas_zhemv_work(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, dwork, lwork, queue);
    default: abort();
    }
}

static inline void magma_xsymv(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha, const void *dA,
        magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csymv(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    case TYPE_Z: magma_zsymv(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, queue); return;
    default: abort();
    }
}

static inline magma_int_t magmablas_xsymv(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha,
        const void *dA, magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: return magmablas_csymv(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, queue);
    case TYPE_Z: return magmablas_zsymv(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, queue);
    default: abort();
    }
}

static inline magma_int_t magmablas_xsymv_work(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha,
        const void *dA, magma_int_t ldda, const void *dx, magma_int_t incx, scalar beta, void *dy, magma_int_t incy,
        void *dwork, magma_int_t lwork, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: return magmablas_csymv_work(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dy, incy, dwork, lwork, queue);
    case TYPE_Z: return magmablas_zsymv_work(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dx, incx,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dy, incy, dwork, lwork, queue);
    default: abort();
    }
}

static inline void magma_xher(mat_type precision, magma_uplo_t uplo, magma_int_t n, double alpha, const void *dx,
        magma_int_t incx, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssyr(uplo, n, alpha, dx, incx, dA, ldda, queue); return;
    case TYPE_D: magma_dsyr(uplo, n, alpha, dx, incx, dA, ldda, queue); return;
    case TYPE_C: magma_cher(uplo, n, alpha, dx, incx, dA, ldda, queue); return;
    case TYPE_Z: magma_zher(uplo, n, alpha, dx, incx, dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magma_xsyr(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha, const void *dx,
        magma_int_t incx, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csyr(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, dA, ldda, queue); return;
    case TYPE_Z: magma_zsyr(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, dA, ldda, queue); return;
    default: abort();
    }
}

static inline void magma_xher2(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha, const void *dx,
        magma_int_t incx, const void *dy, magma_int_t incy, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue); return;
    case TYPE_D: magma_dsyr2(uplo, n, alpha, dx, incx, dy, incy, dA, ldda, queue); return;
    case TYPE_C: magma_cher2(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA,
            ldda, queue); return;
    case TYPE_Z: magma_zher2(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA,
            ldda, queue); return;
    default: abort();
    }
}

static inline void magma_xsyr2(mat_type precision, magma_uplo_t uplo, magma_int_t n, scalar alpha, const void *dx,
        magma_int_t incx, const void *dy, magma_int_t incy, void *dA, magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csyr2(uplo, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA,
            ldda, queue); return;
    case TYPE_Z: magma_zsyr2(uplo, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dx, incx, dy, incy, dA,
            ldda, queue); return;
    default: abort();
    }
}

static inline void magma_xtrmv(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
        magma_int_t n, const void *dA, magma_int_t ldda, void *dx, magma_int_t incx, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_D: magma_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_C: magma_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_Z: magma_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrmv(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
        magma_int_t n, void *dA, magma_int_t ldda, void *dx, magma_int_t incx, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_D: magmablas_dtrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_C: magmablas_ctrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_Z: magmablas_ztrmv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    default: abort();
    }
}

static inline void magma_xtrsv(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
        magma_int_t n, const void *dA, magma_int_t ldda, void *dx, magma_int_t incx, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_strsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_D: magma_dtrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_C: magma_ctrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    case TYPE_Z: magma_ztrsv(uplo, trans, diag, n, dA, ldda, dx, incx, queue); return;
    default: abort();
    }
}

static inline void magmablas_xtrsv(mat_type precision, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
        magma_int_t n, const void *dA, magma_int_t ldda, void *db, magma_int_t incb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_strsv(uplo, transA, diag, n, dA, ldda, db, incb, queue); return;
    case TYPE_D: magmablas_dtrsv(uplo, transA, diag, n, dA, ldda, db, incb, queue); return;
    case TYPE_C: magmablas_ctrsv(uplo, transA, diag, n, dA, ldda, db, incb, queue); return;
    case TYPE_Z: magmablas_ztrsv(uplo, transA, diag, n, dA, ldda, db, incb, queue); return;
    default: abort();
    }
}

static inline void magma_xhemm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
        magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, scalar beta,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_D: magma_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_C: magma_chemm(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magma_zhemm(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xhemm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
        magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, scalar beta,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magmablas_ssymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_D: magmablas_dsymm(side, uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_C: magmablas_chemm(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magmablas_zhemm(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xsymm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
        magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, scalar beta,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csymm(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magma_zsymm(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB, lddb,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magmablas_xsymm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
        magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, scalar beta,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magmablas_csymm(side, uplo, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magmablas_zsymm(side, uplo, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xgemm(mat_type precision, magma_trans_t transA, magma_trans_t transB, magma_int_t m,
        magma_int_t n, magma_int_t k, scalar alpha, const void *dA, magma_int_t ldda, const void *dB,
        magma_int_t lddb, scalar beta, void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_D: magma_dgemm(transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_C: magma_cgemm(transA, transB, m, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            dB, lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magma_zgemm(transA, transB, m, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            dB, lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xherk(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, double alpha, const void *dA, magma_int_t ldda, double beta, void *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    case TYPE_D: magma_dsyrk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    case TYPE_C: magma_cherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    case TYPE_Z: magma_zherk(uplo, trans, n, k, alpha, dA, ldda, beta, dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xsyrk(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, const void *dA, magma_int_t ldda, scalar beta, void *dC, magma_int_t lddc,
        magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csyrk(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magma_zsyrk(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda,
            MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xher2k(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, const void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, double beta,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_D: magma_dsyr2k(uplo, trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue); return;
    case TYPE_C: magma_cher2k(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, beta, dC, lddc, queue); return;
    case TYPE_Z: magma_zher2k(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, beta, dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xsyr2k(mat_type precision, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
        magma_int_t k, scalar alpha, const void *dA, magma_int_t ldda, const void *dB, magma_int_t lddb, scalar beta,
        void *dC, magma_int_t lddc, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_C: magma_csyr2k(uplo, trans, n, k, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_C_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    case TYPE_Z: magma_zsyr2k(uplo, trans, n, k, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA, ldda, dB,
            lddb, MAGMA_Z_MAKE(creal(beta), cimag(beta)), dC, lddc, queue); return;
    default: abort();
    }
}

static inline void magma_xtrsm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, void *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_strsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_D: magma_dtrsm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_C: magma_ctrsm(side, uplo, transA, diag, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, dB, lddb, queue); return;
    case TYPE_Z: magma_ztrsm(side, uplo, transA, diag, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, dB, lddb, queue); return;
    default: abort();
    }
}

static inline void magma_xtrmm(mat_type precision, magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
        magma_diag_t diag, magma_int_t m, magma_int_t n, scalar alpha, const void *dA, magma_int_t ldda, void *dB,
        magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_strmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_D: magma_dtrmm(side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb, queue); return;
    case TYPE_C: magma_ctrmm(side, uplo, transA, diag, m, n, MAGMA_C_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, dB, lddb, queue); return;
    case TYPE_Z: magma_ztrmm(side, uplo, transA, diag, m, n, MAGMA_Z_MAKE(creal(alpha), cimag(alpha)), dA,
            ldda, dB, lddb, queue); return;
    default: abort();
    }
}

static inline magma_int_t magma_xmalloc(mat_type precision, void *ptr, size_t n)
{
    switch (precision) {
    case TYPE_S: return magma_smalloc(ptr, n);
    case TYPE_D: return magma_dmalloc(ptr, n);
    case TYPE_C: return magma_cmalloc(ptr, n);
    case TYPE_Z: return magma_zmalloc(ptr, n);
    default: abort();
    }
}

static inline magma_int_t magma_xmalloc_cpu(mat_type precision, void *ptr, size_t n)
{
    switch (precision) {
    case TYPE_S: return magma_smalloc_cpu(ptr, n);
    case TYPE_D: return magma_dmalloc_cpu(ptr, n);
    case TYPE_C: return magma_cmalloc_cpu(ptr, n);
    case TYPE_Z: return magma_zmalloc_cpu(ptr, n);
    default: abort();
    }
}

static inline magma_int_t magma_xmalloc_pinned(mat_type precision, void *ptr, size_t n)
{
    switch (precision) {
    case TYPE_S: return magma_smalloc_pinned(ptr, n);
    case TYPE_D: return magma_dmalloc_pinned(ptr, n);
    case TYPE_C: return magma_cmalloc_pinned(ptr, n);
    case TYPE_Z: return magma_zmalloc_pinned(ptr, n);
    default: abort();
    }
}

static inline void magma_xsetvector(mat_type precision, magma_int_t n, const void *hx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssetvector(n, hx_src, incx, dy_dst, incy, queue); return;
    case TYPE_D: magma_dsetvector(n, hx_src, incx, dy_dst, incy, queue); return;
    case TYPE_C: magma_csetvector(n, hx_src, incx, dy_dst, incy, queue); return;
    case TYPE_Z: magma_zsetvector(n, hx_src, incx, dy_dst, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xsetvector_async(mat_type precision, magma_int_t n, const void *hx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssetvector_async(n, hx_src, incx, dy_dst, incy, queue); return;
    case TYPE_D: magma_dsetvector_async(n, hx_src, incx, dy_dst, incy, queue); return;
    case TYPE_C: magma_csetvector_async(n, hx_src, incx, dy_dst, incy, queue); return;
    case TYPE_Z: magma_zsetvector_async(n, hx_src, incx, dy_dst, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xgetvector(mat_type precision, magma_int_t n, const void *dx_src, magma_int_t incx,
        void *hy_dst, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgetvector(n, dx_src, incx, hy_dst, incy, queue); return;
    case TYPE_D: magma_dgetvector(n, dx_src, incx, hy_dst, incy, queue); return;
    case TYPE_C: magma_cgetvector(n, dx_src, incx, hy_dst, incy, queue); return;
    case TYPE_Z: magma_zgetvector(n, dx_src, incx, hy_dst, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xgetvector_async(mat_type precision, magma_int_t n, const void *dx_src, magma_int_t incx,
        void *hy_dst, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgetvector_async(n, dx_src, incx, hy_dst, incy, queue); return;
    case TYPE_D: magma_dgetvector_async(n, dx_src, incx, hy_dst, incy, queue); return;
    case TYPE_C: magma_cgetvector_async(n, dx_src, incx, hy_dst, incy, queue); return;
    case TYPE_Z: magma_zgetvector_async(n, dx_src, incx, hy_dst, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xcopyvector(mat_type precision, magma_int_t n, const void *dx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_scopyvector(n, dx_src, incx, dy_dst, incy, queue); return;
    case TYPE_D: magma_dcopyvector(n, dx_src, incx, dy_dst, incy, queue); return;
    case TYPE_C: magma_ccopyvector(n, dx_src, incx, dy_dst, incy, queue); return;
    case TYPE_Z: magma_zcopyvector(n, dx_src, incx, dy_dst, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xcopyvector_async(mat_type precision, magma_int_t n, const void *dx_src, magma_int_t incx,
        void *dy_dst, magma_int_t incy, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_scopyvector_async(n, dx_src, incx, dy_dst, incy, queue); return;
    case TYPE_D: magma_dcopyvector_async(n, dx_src, incx, dy_dst, incy, queue); return;
    case TYPE_C: magma_ccopyvector_async(n, dx_src, incx, dy_dst, incy, queue); return;
    case TYPE_Z: magma_zcopyvector_async(n, dx_src, incx, dy_dst, incy, queue); return;
    default: abort();
    }
}

static inline void magma_xsetmatrix(mat_type precision, magma_int_t m, magma_int_t n, const void *hA_src,
        magma_int_t lda, void *dB_dst, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    case TYPE_D: magma_dsetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    case TYPE_C: magma_csetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    case TYPE_Z: magma_zsetmatrix(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    default: abort();
    }
}

static inline void magma_xsetmatrix_async(mat_type precision, magma_int_t m, magma_int_t n, const void *hA_src,
        magma_int_t lda, void *dB_dst, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_ssetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    case TYPE_D: magma_dsetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    case TYPE_C: magma_csetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    case TYPE_Z: magma_zsetmatrix_async(m, n, hA_src, lda, dB_dst, lddb, queue); return;
    default: abort();
    }
}

static inline void magma_xgetmatrix(mat_type precision, magma_int_t m, magma_int_t n, const void *dA_src,
        magma_int_t ldda, void *hB_dst, magma_int_t ldb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    case TYPE_D: magma_dgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    case TYPE_C: magma_cgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    case TYPE_Z: magma_zgetmatrix(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    default: abort();
    }
}

static inline void magma_xgetmatrix_async(mat_type precision, magma_int_t m, magma_int_t n, const void *dA_src,
        magma_int_t ldda, void *hB_dst, magma_int_t ldb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    case TYPE_D: magma_dgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    case TYPE_C: magma_cgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    case TYPE_Z: magma_zgetmatrix_async(m, n, dA_src, ldda, hB_dst, ldb, queue); return;
    default: abort();
    }
}

static inline void magma_xcopymatrix(mat_type precision, magma_int_t m, magma_int_t n, const void *dA_src,
        magma_int_t ldda, void *dB_dst, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_scopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    case TYPE_D: magma_dcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    case TYPE_C: magma_ccopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    case TYPE_Z: magma_zcopymatrix(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    default: abort();
    }
}

static inline void magma_xcopymatrix_async(mat_type precision, magma_int_t m, magma_int_t n, const void *dA_src,
        magma_int_t ldda, void *dB_dst, magma_int_t lddb, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_scopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    case TYPE_D: magma_dcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    case TYPE_C: magma_ccopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    case TYPE_Z: magma_zcopymatrix_async(m, n, dA_src, ldda, dB_dst, lddb, queue); return;
    default: abort();
    }
}

static inline void magma_xprint(mat_type precision, magma_int_t m, magma_int_t n, const void *A, magma_int_t lda)
{
    switch (precision) {
    case TYPE_S: magma_sprint(m, n, A, lda); return;
    case TYPE_D: magma_dprint(m, n, A, lda); return;
    case TYPE_C: magma_cprint(m, n, A, lda); return;
    case TYPE_Z: magma_zprint(m, n, A, lda); return;
    default: abort();
    }
}

static inline void magma_xprint_gpu(mat_type precision, magma_int_t m, magma_int_t n, const void *dA,
        magma_int_t ldda, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: magma_sprint_gpu(m, n, dA, ldda, queue); return;
    case TYPE_D: magma_dprint_gpu(m, n, dA, ldda, queue); return;
    case TYPE_C: magma_cprint_gpu(m, n, dA, ldda, queue); return;
    case TYPE_Z: magma_zprint_gpu(m, n, dA, ldda, queue); return;
    default: abort();
    }
}

static inline scalar magma_xmake_lwork(mat_type precision, magma_int_t lwork)
{
    switch (precision) {
    case TYPE_S: return magma_smake_lwork(lwork);
    case TYPE_D: return magma_dmake_lwork(lwork);
    case TYPE_C: return from_c(magma_cmake_lwork(lwork));
    case TYPE_Z: return from_z(magma_zmake_lwork(lwork));
    default: abort();
    }
}

static inline scalar magma_xsqrt(mat_type precision, scalar x)
{
    switch (precision) {
    case TYPE_S: return magma_ssqrt(x);
    case TYPE_D: return magma_dsqrt(x);
    case TYPE_C: return from_c(magma_csqrt(MAGMA_C_MAKE(creal(x), cimag(x))));
    case TYPE_Z: return from_z(magma_zsqrt(MAGMA_Z_MAKE(creal(x), cimag(x))));
    default: abort();
    }
}

static inline double magma_xabs(mat_type precision, scalar x)
{
    switch (precision) {
    case TYPE_C: return magma_cabsf(MAGMA_C_MAKE(creal(x), cimag(x)));
    case TYPE_Z: return magma_cabs(MAGMA_Z_MAKE(creal(x), cimag(x)));
    default: abort();
    }
}

static inline double magma_cblas_xasum(mat_type precision, magma_int_t n, const void *x, magma_int_t incx)
{
    switch (precision) {
    case TYPE_S: return magma_cblas_sasum(n, x, incx);
    case TYPE_D: return magma_cblas_dasum(n, x, incx);
    case TYPE_C: return magma_cblas_scasum(n, x, incx);
    case TYPE_Z: return magma_cblas_dzasum(n, x, incx);
    default: abort();
    }
}

static inline double magma_cblas_xnrm2(mat_type precision, magma_int_t n, const void *x, magma_int_t incx)
{
    switch (precision) {
    case TYPE_S: return magma_cblas_snrm2(n, x, incx);
    case TYPE_D: return magma_cblas_dnrm2(n, x, incx);
    case TYPE_C: return magma_cblas_scnrm2(n, x, incx);
    case TYPE_Z: return magma_cblas_dznrm2(n, x, incx);
    default: abort();
    }
}

static inline scalar magma_cblas_xdotc(mat_type precision, magma_int_t n, const void *x, magma_int_t incx,
        const void *y, magma_int_t incy)
{
    switch (precision) {
    case TYPE_S: return magma_cblas_sdot(n, x, incx, y, incy);
    case TYPE_D: return magma_cblas_ddot(n, x, incx, y, incy);
    case TYPE_C: return from_c(magma_cblas_cdotc(n, x, incx, y, incy));
    case TYPE_Z: return from_z(magma_cblas_zdotc(n, x, incx, y, incy));
    default: abort();
    }
}

static inline scalar magma_cblas_xdotu(mat_type precision, magma_int_t n, const void *x, magma_int_t incx,
        const void *y, magma_int_t incy)
{
    switch (precision) {
    case TYPE_C: return from_c(magma_cblas_cdotu(n, x, incx, y, incy));
    case TYPE_Z: return from_z(magma_cblas_zdotu(n, x, incx, y, incy));
    default: abort();
    }
}

static inline int magma_x_isnan(mat_type precision, scalar x)
{
    switch (precision) {
    case TYPE_S: return magma_s_isnan(x);
    case TYPE_D: return magma_d_isnan(x);
    case TYPE_C: return magma_c_isnan(MAGMA_C_MAKE(creal(x), cimag(x)));
    case TYPE_Z: return magma_z_isnan(MAGMA_Z_MAKE(creal(x), cimag(x)));
    default: abort();
    }
}

static inline int magma_x_isinf(mat_type precision, scalar x)
{
    switch (precision) {
    case TYPE_S: return magma_s_isinf(x);
    case TYPE_D: return magma_d_isinf(x);
    case TYPE_C: return magma_c_isinf(MAGMA_C_MAKE(creal(x), cimag(x)));
    case TYPE_Z: return magma_z_isinf(MAGMA_Z_MAKE(creal(x), cimag(x)));
    default: abort();
    }
}

static inline int magma_x_isnan_inf(mat_type precision, scalar x)
{
    switch (precision) {
    case TYPE_S: return magma_s_isnan_inf(x);
    case TYPE_D: return magma_d_isnan_inf(x);
    case TYPE_C: return magma_c_isnan_inf(MAGMA_C_MAKE(creal(x), cimag(x)));
    case TYPE_Z: return magma_z_isnan_inf(MAGMA_Z_MAKE(creal(x), cimag(x)));
    default: abort();
    }
}

static inline magma_int_t magma_xnan_inf(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const void *A, magma_int_t lda, magma_int_t *cnt_nan, magma_int_t *cnt_inf)
{
    switch (precision) {
    case TYPE_S: return magma_snan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf);
    case TYPE_D: return magma_dnan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf);
    case TYPE_C: return magma_cnan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf);
    case TYPE_Z: return magma_znan_inf(uplo, m, n, A, lda, cnt_nan, cnt_inf);
    default: abort();
    }
}

static inline magma_int_t magma_xnan_inf_gpu(mat_type precision, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
        const void *dA, magma_int_t ldda, magma_int_t *cnt_nan, magma_int_t *cnt_inf, magma_queue_t queue)
{
    switch (precision) {
    case TYPE_S: return magma_snan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue);
    case TYPE_D: return magma_dnan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue);
    case TYPE_C: return magma_cnan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue);
    case TYPE_Z: return magma_znan_inf_gpu(uplo, m, n, dA, ldda, cnt_nan, cnt_inf, queue);
    default: abort();
    }
}

#ifdef __cplusplus
}
#endif
#endif
