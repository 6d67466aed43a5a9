/* The calls of the batched routines, for the rows of the testers' table. */
#ifndef TESTING_BATCHED_H
#define TESTING_BATCHED_H
#include "testing/tester/routine.h"

batched_call call_getrf_batched, call_getrf_nopiv_batched, call_getrs_batched, call_getrs_nopiv_batched,
    call_gesv_batched, call_gesv_nopiv_batched, call_getri_batched, call_potrf_batched, call_potrs_batched,
    call_posv_batched, call_geqrf_batched, call_heevd_batched, call_gemm_batched, call_gemv_batched, call_herk_batched,
    call_trsm_batched, call_lacpy_batched;
batched_call call_gesvj_batched;
batched_call call_getrf_vbatched, call_getrf_nopiv_vbatched, call_potrf_vbatched, call_gemm_vbatched,
    call_gemv_vbatched, call_trsm_vbatched;
batched_call call_hegvd_batched, call_gesdd_batched, call_geev_batched, call_heevd_vbatched, call_gesdd_vbatched;
batched_call call_gesv_rbt_batched, call_unmqr_batched, call_gels_batched;
batched_call call_hemv_batched, call_trsv_batched, call_hemm_batched, call_syrk_batched, call_her2k_batched,
    call_syr2k_batched, call_trmm_batched, call_trsm_outofplace_batched, call_laset_batched, call_geadd_batched,
    call_transpose_batched;
batched_call call_hemv_vbatched, call_hemm_vbatched, call_herk_vbatched, call_syrk_vbatched, call_her2k_vbatched,
    call_syr2k_vbatched, call_trmm_vbatched, call_trsm_inv_vbatched, call_trsm_outofplace_vbatched, call_lacpy_vbatched,
    call_laset_vbatched;
#endif
