/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#include "interfaces/api/utilities.h"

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
