/* The batched routines' arguments, for all precisions and forms at once. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_BATCHED_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_BATCHED_H
#include "interfaces/call/batch_arguments.h"

void api_set_pointer(call *c, dim element_size, void *list, const void *first, dim ld, dim row, dim column, dim stride,
                     dim count);
void api_displace_pointers(call *c, void *list, const void *given, dim ld, dim row, dim column, dim count);
void api_lacpy_batched(call *c, magma_uplo_t uplo, numbers m, numbers n, members a, numbers lda, members b, numbers ldb,
                       integer_argument batch_count);
void api_laset_batched(call *c, magma_uplo_t uplo, numbers m, numbers n, scalar off_diagonal, scalar on_diagonal,
                       members a, numbers lda, integer_argument batch_count);
void api_geadd_batched(call *c, dim m, dim n, scalar alpha, const void *a, dim lda, void *b, dim ldb, dim count);
void api_transpose_batched(call *c, mat_symmetry symmetry, dim m, dim n, const void *a, dim lda, void *b, dim ldb,
                           dim count);

void api_gemm_batched(call *c, magma_trans_t trans_a, magma_trans_t trans_b, numbers m, numbers n, numbers k,
                      scalar alpha, members a, numbers lda, members b, numbers ldb, scalar beta, members out,
                      numbers ldc, integer_argument batch_count);
void api_gemv_batched(call *c, magma_trans_t trans, numbers m, numbers n, scalar alpha, members a, numbers lda,
                      members x, numbers incx, scalar beta, members y, numbers incy, integer_argument batch_count);
void api_hemv_batched(call *c, magma_uplo_t uplo, numbers n, scalar alpha, members a, numbers lda, members x,
                      numbers incx, scalar beta, members y, numbers incy, integer_argument batch_count);
void api_trsv_batched(call *c, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, dim n, const void *a, dim lda,
                      void *x, dim incx, dim count);
void api_hemm_batched(call *c, magma_side_t side, magma_uplo_t uplo, numbers m, numbers n, scalar alpha, members a,
                      numbers lda, members b, numbers ldb, scalar beta, members out, numbers ldc,
                      integer_argument batch_count);
void api_rank_k_batched(call *c, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, numbers n, numbers k,
                        scalar alpha, members a, numbers lda, scalar beta, members out, numbers ldc,
                        integer_argument batch_count);
void api_rank_2k_batched(call *c, mat_symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, numbers n, numbers k,
                         scalar alpha, members a, numbers lda, members b, numbers ldb, scalar beta, members out,
                         numbers ldc, integer_argument batch_count);

typedef enum { MULTIPLY, SOLVE } triangular_job;
void api_triangular_batched(call *c, triangular_job job, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                            magma_diag_t diag, numbers m, numbers n, scalar alpha, members a, numbers lda, members b,
                            numbers ldb, integer_argument batch_count);
void api_trsm_batched_into(call *c, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                           numbers m, numbers n, scalar alpha, members a, numbers lda, members b, numbers ldb,
                           members x, numbers ldx, integer_argument batch_count);

/* How an LU routine pivots. */
typedef struct {
    bool swaps_rows;
    members pivots;
    array_argument tolerances;
    real_argument tolerance;
} pivoting;

#define SWAPPING(list, at) ((pivoting){true, LISTED(list, at)})
#define STATIC_PIVOTING(each, at, all, all_at) ((pivoting){.tolerances = {each, at}, {all, all_at}})
#define NO_PIVOTING ((pivoting){0})

dim api_getrf_batched(call *c, numbers m, numbers n, members a, numbers lda, pivoting how, array_argument info,
                      integer_argument batch_count);
dim api_getrf_batched_work(call *c, numbers m, numbers n, members a, numbers lda, pivoting how, array_argument info,
                           array_argument lwork, integer_argument batch_count);
dim api_getrs_batched(call *c, magma_trans_t trans, numbers n, numbers nrhs, members a, numbers lda, pivoting how,
                      members b, numbers ldb, array_argument info, integer_argument batch_count);
dim api_gesv_batched(call *c, numbers n, numbers nrhs, members a, numbers lda, pivoting how, members b, numbers ldb,
                     array_argument info, integer_argument batch_count);
dim api_gesv_rbt_batched(call *c, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb, magma_int_t *info, dim count);
dim api_getri_batched(call *c, dim n, const void *a, dim lda, const void *ipiv, void *inverse, dim ld_inverse,
                      magma_int_t *info, dim count);

dim api_potrf_batched(call *c, magma_uplo_t uplo, numbers n, members a, numbers lda, array_argument info,
                      integer_argument batch_count);
dim api_potrs_batched(call *c, magma_uplo_t uplo, dim n, dim nrhs, const void *a, dim lda, void *b, dim ldb, dim count);
dim api_posv_batched(call *c, magma_uplo_t uplo, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb, magma_int_t *info,
                     dim count);

dim api_geqrf_batched(call *c, dim m, dim n, void *a, dim lda, void *tau, magma_int_t *info, dim count);
dim api_unmqr_batched(call *c, magma_side_t side, magma_trans_t trans, dim m, dim n, dim k, const void *a, dim lda,
                      const void *tau, void *b, dim ldb, int64_t *work_bytes, magma_int_t *info, dim count);
dim api_gels_batched(call *c, magma_trans_t trans, dim m, dim n, dim nrhs, void *a, dim lda, void *b, dim ldb,
                     void *work, dim lwork, magma_int_t *info, dim count);
dim api_heevd_batched(call *c, magma_vec_t jobz, magma_uplo_t uplo, dim n, void *a, dim lda, void *w, magma_int_t *info,
                      dim count);
#endif
