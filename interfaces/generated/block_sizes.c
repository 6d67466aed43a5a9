/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/magma/runtime/utilities.h"

magma_int_t magma_get_spotrf_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_dpotrf_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_cpotrf_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_zpotrf_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_sgetrf_native_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_dgetrf_native_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_cgetrf_native_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_zgetrf_native_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_sgeqrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_dgeqrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_cgeqrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_zgeqrf_nb(magma_int_t m, magma_int_t n)
{
    return published_block_size(dim_min(m, n));
}

magma_int_t magma_get_sgetri_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_dgetri_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_cgetri_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_zgetri_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_ssytrd_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_dsytrd_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_chetrd_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_zhetrd_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_ssygst_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_dsygst_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_chegst_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_zhegst_nb(magma_int_t n)
{
    return published_block_size(n);
}

magma_int_t magma_get_sgeqp3_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_dgeqp3_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_cgeqp3_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_zgeqp3_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_sgelqf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_dgelqf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_cgelqf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_zgelqf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_sgeqlf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_dgeqlf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_cgeqlf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_zgeqlf_nb(magma_int_t m, magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_sgebrd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_dgebrd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_cgebrd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_zgebrd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_sgesvd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_dgesvd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_cgesvd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_zgesvd_nb(magma_int_t m, magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_sgesvj_batched_nb(magma_int_t m, magma_int_t n)
{
    return 16;
}

magma_int_t magma_get_dgesvj_batched_nb(magma_int_t m, magma_int_t n)
{
    return 16;
}

magma_int_t magma_get_cgesvj_batched_nb(magma_int_t m, magma_int_t n)
{
    return 16;
}

magma_int_t magma_get_zgesvj_batched_nb(magma_int_t m, magma_int_t n)
{
    return 16;
}

void magma_get_sgetrf_vbatched_nbparam(magma_int_t max_m, magma_int_t max_n, magma_int_t *nb, magma_int_t *recnb)
{
    *nb = *recnb = 32;
}

void magma_get_dgetrf_vbatched_nbparam(magma_int_t max_m, magma_int_t max_n, magma_int_t *nb, magma_int_t *recnb)
{
    *nb = *recnb = 32;
}

void magma_get_cgetrf_vbatched_nbparam(magma_int_t max_m, magma_int_t max_n, magma_int_t *nb, magma_int_t *recnb)
{
    *nb = *recnb = 32;
}

void magma_get_zgetrf_vbatched_nbparam(magma_int_t max_m, magma_int_t max_n, magma_int_t *nb, magma_int_t *recnb)
{
    *nb = *recnb = 32;
}

magma_int_t magma_get_sgehrd_nb(magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_dgehrd_nb(magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_cgehrd_nb(magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_zgehrd_nb(magma_int_t n)
{
    return 32;
}

magma_int_t magma_get_ssytrf_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_dsytrf_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_chetrf_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magma_get_zhetrf_nb(magma_int_t n)
{
    return 64;
}

magma_int_t magmaf_get_spotrf_nb_(magma_int_t const *n)
{
    return (magma_get_spotrf_nb)(*n);
}

magma_int_t magmaf_get_dpotrf_nb_(magma_int_t const *n)
{
    return (magma_get_dpotrf_nb)(*n);
}

magma_int_t magmaf_get_cpotrf_nb_(magma_int_t const *n)
{
    return (magma_get_cpotrf_nb)(*n);
}

magma_int_t magmaf_get_zpotrf_nb_(magma_int_t const *n)
{
    return (magma_get_zpotrf_nb)(*n);
}

magma_int_t magmaf_get_sgetrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgetrf_nb)(*m, *n);
}

magma_int_t magmaf_get_dgetrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgetrf_nb)(*m, *n);
}

magma_int_t magmaf_get_cgetrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgetrf_nb)(*m, *n);
}

magma_int_t magmaf_get_zgetrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgetrf_nb)(*m, *n);
}

magma_int_t magmaf_get_sgetrf_native_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgetrf_native_nb)(*m, *n);
}

magma_int_t magmaf_get_dgetrf_native_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgetrf_native_nb)(*m, *n);
}

magma_int_t magmaf_get_cgetrf_native_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgetrf_native_nb)(*m, *n);
}

magma_int_t magmaf_get_zgetrf_native_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgetrf_native_nb)(*m, *n);
}

magma_int_t magmaf_get_sgeqrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgeqrf_nb)(*m, *n);
}

magma_int_t magmaf_get_dgeqrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgeqrf_nb)(*m, *n);
}

magma_int_t magmaf_get_cgeqrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgeqrf_nb)(*m, *n);
}

magma_int_t magmaf_get_zgeqrf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgeqrf_nb)(*m, *n);
}

magma_int_t magmaf_get_sgetri_nb_(magma_int_t const *n)
{
    return (magma_get_sgetri_nb)(*n);
}

magma_int_t magmaf_get_dgetri_nb_(magma_int_t const *n)
{
    return (magma_get_dgetri_nb)(*n);
}

magma_int_t magmaf_get_cgetri_nb_(magma_int_t const *n)
{
    return (magma_get_cgetri_nb)(*n);
}

magma_int_t magmaf_get_zgetri_nb_(magma_int_t const *n)
{
    return (magma_get_zgetri_nb)(*n);
}

magma_int_t magmaf_get_ssytrd_nb_(magma_int_t const *n)
{
    return (magma_get_ssytrd_nb)(*n);
}

magma_int_t magmaf_get_dsytrd_nb_(magma_int_t const *n)
{
    return (magma_get_dsytrd_nb)(*n);
}

magma_int_t magmaf_get_chetrd_nb_(magma_int_t const *n)
{
    return (magma_get_chetrd_nb)(*n);
}

magma_int_t magmaf_get_zhetrd_nb_(magma_int_t const *n)
{
    return (magma_get_zhetrd_nb)(*n);
}

magma_int_t magmaf_get_ssygst_nb_(magma_int_t const *n)
{
    return (magma_get_ssygst_nb)(*n);
}

magma_int_t magmaf_get_dsygst_nb_(magma_int_t const *n)
{
    return (magma_get_dsygst_nb)(*n);
}

magma_int_t magmaf_get_chegst_nb_(magma_int_t const *n)
{
    return (magma_get_chegst_nb)(*n);
}

magma_int_t magmaf_get_zhegst_nb_(magma_int_t const *n)
{
    return (magma_get_zhegst_nb)(*n);
}

magma_int_t magmaf_get_sgeqp3_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgeqp3_nb)(*m, *n);
}

magma_int_t magmaf_get_dgeqp3_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgeqp3_nb)(*m, *n);
}

magma_int_t magmaf_get_cgeqp3_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgeqp3_nb)(*m, *n);
}

magma_int_t magmaf_get_zgeqp3_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgeqp3_nb)(*m, *n);
}

magma_int_t magmaf_get_sgelqf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgelqf_nb)(*m, *n);
}

magma_int_t magmaf_get_dgelqf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgelqf_nb)(*m, *n);
}

magma_int_t magmaf_get_cgelqf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgelqf_nb)(*m, *n);
}

magma_int_t magmaf_get_zgelqf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgelqf_nb)(*m, *n);
}

magma_int_t magmaf_get_sgeqlf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgeqlf_nb)(*m, *n);
}

magma_int_t magmaf_get_dgeqlf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgeqlf_nb)(*m, *n);
}

magma_int_t magmaf_get_cgeqlf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgeqlf_nb)(*m, *n);
}

magma_int_t magmaf_get_zgeqlf_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgeqlf_nb)(*m, *n);
}

magma_int_t magmaf_get_sgebrd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgebrd_nb)(*m, *n);
}

magma_int_t magmaf_get_dgebrd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgebrd_nb)(*m, *n);
}

magma_int_t magmaf_get_cgebrd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgebrd_nb)(*m, *n);
}

magma_int_t magmaf_get_zgebrd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgebrd_nb)(*m, *n);
}

magma_int_t magmaf_get_sgesvd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgesvd_nb)(*m, *n);
}

magma_int_t magmaf_get_dgesvd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgesvd_nb)(*m, *n);
}

magma_int_t magmaf_get_cgesvd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgesvd_nb)(*m, *n);
}

magma_int_t magmaf_get_zgesvd_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgesvd_nb)(*m, *n);
}

magma_int_t magmaf_get_sgesvj_batched_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_sgesvj_batched_nb)(*m, *n);
}

magma_int_t magmaf_get_dgesvj_batched_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_dgesvj_batched_nb)(*m, *n);
}

magma_int_t magmaf_get_cgesvj_batched_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_cgesvj_batched_nb)(*m, *n);
}

magma_int_t magmaf_get_zgesvj_batched_nb_(magma_int_t const *m, magma_int_t const *n)
{
    return (magma_get_zgesvj_batched_nb)(*m, *n);
}

void magmaf_get_sgetrf_vbatched_nbparam_(magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *nb,
        magma_int_t *recnb)
{
    (magma_get_sgetrf_vbatched_nbparam)(*max_m, *max_n, nb, recnb);
}

void magmaf_get_dgetrf_vbatched_nbparam_(magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *nb,
        magma_int_t *recnb)
{
    (magma_get_dgetrf_vbatched_nbparam)(*max_m, *max_n, nb, recnb);
}

void magmaf_get_cgetrf_vbatched_nbparam_(magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *nb,
        magma_int_t *recnb)
{
    (magma_get_cgetrf_vbatched_nbparam)(*max_m, *max_n, nb, recnb);
}

void magmaf_get_zgetrf_vbatched_nbparam_(magma_int_t const *max_m, magma_int_t const *max_n, magma_int_t *nb,
        magma_int_t *recnb)
{
    (magma_get_zgetrf_vbatched_nbparam)(*max_m, *max_n, nb, recnb);
}

magma_int_t magmaf_get_sgehrd_nb_(magma_int_t const *n)
{
    return (magma_get_sgehrd_nb)(*n);
}

magma_int_t magmaf_get_dgehrd_nb_(magma_int_t const *n)
{
    return (magma_get_dgehrd_nb)(*n);
}

magma_int_t magmaf_get_cgehrd_nb_(magma_int_t const *n)
{
    return (magma_get_cgehrd_nb)(*n);
}

magma_int_t magmaf_get_zgehrd_nb_(magma_int_t const *n)
{
    return (magma_get_zgehrd_nb)(*n);
}

magma_int_t magmaf_get_ssytrf_nb_(magma_int_t const *n)
{
    return (magma_get_ssytrf_nb)(*n);
}

magma_int_t magmaf_get_dsytrf_nb_(magma_int_t const *n)
{
    return (magma_get_dsytrf_nb)(*n);
}

magma_int_t magmaf_get_chetrf_nb_(magma_int_t const *n)
{
    return (magma_get_chetrf_nb)(*n);
}

magma_int_t magmaf_get_zhetrf_nb_(magma_int_t const *n)
{
    return (magma_get_zhetrf_nb)(*n);
}
