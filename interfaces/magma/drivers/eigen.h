/* The Hermitian eigensolvers' arguments. MAGMA's many forms differ only in which of these they have. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_EIGEN_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_EIGEN_H
#include "interfaces/call/arguments.h"

/* The generated entries set a field for each parameter in the spec. A union has the names of one argument. */
typedef struct {
    integer_argument itype, jobz, range, uplo, n, il, iu;
    real_argument vl, vu;
    union {
        array_argument A, dA;
    };
    union {
        array_argument B, dB;
    };
    union {
        array_argument Z, dZ;
    };
    union {
        integer_argument lda, ldda;
    };
    union {
        integer_argument ldb, lddb;
    };
    union {
        integer_argument ldz, lddz;
    };
    union {
        array_argument w, dw, d;
    };
    array_argument e, mout, ifail, isuppz, work, rwork, iwork;
    integer_argument lwork, lrwork, liwork;

    /* These are never used. */
    real_argument abstol;
    array_argument wA, wZ, dwork;
    integer_argument ldwa, ldwz;
} eigen_arguments;

dim api_eigenproblem(call *c, residence where, const eigen_arguments *a);
dim api_stedx(call *c, const eigen_arguments *a);
void api_eigen_work_sizes(mat_type type, dim n, bool with_vectors, magma_int_t *lwork, magma_int_t *lrwork,
                          magma_int_t *liwork);

dim api_hegst(call *c, residence where, dim itype, magma_uplo_t uplo, dim n, void *a, dim lda, const void *b, dim ldb);
dim api_hetrd(call *c, residence where, magma_uplo_t uplo, dim n, void *a, dim lda, void *d, void *e, void *tau,
              void *copy, dim ld_copy, void *work, dim lwork);
dim api_hetrd_mgpu(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, void *d, void *e, void *tau, void *work,
                   dim lwork);
dim api_ungtr(call *c, magma_uplo_t uplo, dim n, void *a, dim lda, const void *tau, void *work, dim lwork);
dim api_unmtr(call *c, residence where, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, dim m, dim n,
              const void *a, dim lda, const void *tau, void *b, dim ldb, void *work, dim lwork);
#endif
