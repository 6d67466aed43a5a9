/* LAPACK's symbols for LU, Cholesky and QR. */
#include "interfaces/lapack/entry.h"

/* A solve with few right-hand sides is over before its matrix has reached the device. */
static dim solve_order(dim n, dim nrhs) { return dim_min(n, 4 * nrhs); }

static dim columns_of_product(letter side, integer m, integer n) { return *side == 'L' || *side == 'l' ? *n : *m; }

#define GETRF(symbol, type)                                                                                            \
    void symbol(integer m, integer n, MATRIX(A), int *ipiv, int *info)                                                 \
        OFFERED(symbol, (AS_GETRF, type, dim_min(*m, *n), .m = *m, *n, 0, {A, *ldA}, .vectors = {ipiv}, .info = info), \
                m, n, A, ldA, ipiv, info)
#define GETRS(symbol, type)                                                                                            \
    void symbol(letter trans, integer n, integer nrhs, MATRIX(A), int *ipiv, MATRIX(B), int *info, length l1)          \
        OFFERED(symbol,                                                                                                \
                (AS_GETRS, type, solve_order(*n, *nrhs), {*trans}, 0, *n, *nrhs, {A, *ldA}, {B, *ldB},                 \
                 .vectors = {ipiv}, .info = info),                                                                     \
                trans, n, nrhs, A, ldA, ipiv, B, ldB, info, l1)
#define GESV(symbol, type)                                                                                             \
    void symbol(integer n, integer nrhs, MATRIX(A), int *ipiv, MATRIX(B), int *info)                                   \
        OFFERED(symbol, (AS_GESV, type, *n, .n = *n, *nrhs, {A, *ldA}, {B, *ldB}, .vectors = {ipiv}, .info = info), n, \
                nrhs, A, ldA, ipiv, B, ldB, info)
#define GETRI(symbol, type)                                                                                            \
    void symbol(integer n, MATRIX(A), int *ipiv, void *work, integer lwork, int *info) OFFERED(                        \
        symbol, (AS_GETRI, type, *n, .n = *n, 0, {A, *ldA}, .vectors = {ipiv}, WORKSPACE({work, *lwork, *n}), info),   \
        n, A, ldA, ipiv, work, lwork, info)

#define ON_TRIANGLE(symbol, operation, type)                                                                           \
    void symbol(letter uplo, integer n, MATRIX(A), int *info, length l1)                                               \
        OFFERED(symbol, (operation, type, *n, {*uplo}, 0, *n, 0, {A, *ldA}, .info = info), uplo, n, A, ldA, info, l1)
#define WITH_TRIANGLE(symbol, operation, type)                                                                         \
    void symbol(letter uplo, integer n, integer nrhs, MATRIX(A), MATRIX(B), int *info, length l1)                      \
        OFFERED(symbol,                                                                                                \
                (operation, type, (operation) == AS_POSV ? *n : solve_order(*n, *nrhs), {*uplo}, 0, *n, *nrhs,         \
                 {A, *ldA}, {B, *ldB}, .info = info),                                                                  \
                uplo, n, nrhs, A, ldA, B, ldB, info, l1)

#define GEQRF(symbol, type)                                                                                            \
    void symbol(integer m, integer n, MATRIX(A), void *tau, void *work, integer lwork, int *info)                      \
        OFFERED(symbol,                                                                                                \
                (AS_GEQRF, type, dim_min(*m, *n), .m = *m, *n, 0, {A, *ldA}, .vectors = {tau},                         \
                 WORKSPACE({work, *lwork, *n}), info),                                                                 \
                m, n, A, ldA, tau, work, lwork, info)
#define UNGQR(symbol, type)                                                                                            \
    void symbol(integer m, integer n, integer k, MATRIX(A), void *tau, void *work, integer lwork, int *info)           \
        OFFERED(symbol,                                                                                                \
                (AS_UNGQR, type, dim_min(*n, *k), .m = *m, *n, *k, {A, *ldA}, .vectors = {tau},                        \
                 WORKSPACE({work, *lwork, *n}), info),                                                                 \
                m, n, k, A, ldA, tau, work, lwork, info)
#define UNMQR(symbol, type)                                                                                            \
    void symbol(letter side, letter trans, integer m, integer n, integer k, MATRIX(A), void *tau, MATRIX(C),           \
                void *work, integer lwork, int *info, length l1, length l2)                                            \
        OFFERED(symbol,                                                                                                \
                (AS_UNMQR, type, dim_min(columns_of_product(side, m, n), *k), {*side, *trans}, *m, *n, *k, {A, *ldA},  \
                 .C = {C, *ldC}, .vectors = {tau}, WORKSPACE({work, *lwork, columns_of_product(side, m, n)}), info),   \
                side, trans, m, n, k, A, ldA, tau, C, ldC, work, lwork, info, l1, l2)
#define GELS(symbol, type)                                                                                             \
    void symbol(letter trans, integer m, integer n, integer nrhs, MATRIX(A), MATRIX(B), void *work, integer lwork,     \
                int *info, length l1)                                                                                  \
        OFFERED(symbol,                                                                                                \
                (AS_GELS, type, *nrhs > 0 ? dim_min(*m, *n) : 0, {*trans}, *m, *n, *nrhs, {A, *ldA}, {B, *ldB},        \
                 WORKSPACE({work, *lwork, dim_min(*m, *n) + dim_max(dim_min(*m, *n), *nrhs)}), info),                  \
                trans, m, n, nrhs, A, ldA, B, ldB, work, lwork, info, l1)

GETRF(sgetrf_, TYPE_S)
GETRF(dgetrf_, TYPE_D)
GETRF(cgetrf_, TYPE_C)
GETRF(zgetrf_, TYPE_Z)
GETRS(sgetrs_, TYPE_S)
GETRS(dgetrs_, TYPE_D)
GETRS(cgetrs_, TYPE_C)
GETRS(zgetrs_, TYPE_Z)
GESV(sgesv_, TYPE_S)
GESV(dgesv_, TYPE_D)
GESV(cgesv_, TYPE_C)
GESV(zgesv_, TYPE_Z)
GETRI(sgetri_, TYPE_S)
GETRI(dgetri_, TYPE_D)
GETRI(cgetri_, TYPE_C)
GETRI(zgetri_, TYPE_Z)
ON_TRIANGLE(spotrf_, AS_POTRF, TYPE_S)
ON_TRIANGLE(dpotrf_, AS_POTRF, TYPE_D)
ON_TRIANGLE(cpotrf_, AS_POTRF, TYPE_C)
ON_TRIANGLE(zpotrf_, AS_POTRF, TYPE_Z)
ON_TRIANGLE(spotri_, AS_POTRI, TYPE_S)
ON_TRIANGLE(dpotri_, AS_POTRI, TYPE_D)
ON_TRIANGLE(cpotri_, AS_POTRI, TYPE_C)
ON_TRIANGLE(zpotri_, AS_POTRI, TYPE_Z)
WITH_TRIANGLE(spotrs_, AS_POTRS, TYPE_S)
WITH_TRIANGLE(dpotrs_, AS_POTRS, TYPE_D)
WITH_TRIANGLE(cpotrs_, AS_POTRS, TYPE_C)
WITH_TRIANGLE(zpotrs_, AS_POTRS, TYPE_Z)
WITH_TRIANGLE(sposv_, AS_POSV, TYPE_S)
WITH_TRIANGLE(dposv_, AS_POSV, TYPE_D)
WITH_TRIANGLE(cposv_, AS_POSV, TYPE_C)
WITH_TRIANGLE(zposv_, AS_POSV, TYPE_Z)
GEQRF(sgeqrf_, TYPE_S)
GEQRF(dgeqrf_, TYPE_D)
GEQRF(cgeqrf_, TYPE_C)
GEQRF(zgeqrf_, TYPE_Z)
UNGQR(sorgqr_, TYPE_S)
UNGQR(dorgqr_, TYPE_D)
UNGQR(cungqr_, TYPE_C)
UNGQR(zungqr_, TYPE_Z)
UNMQR(sormqr_, TYPE_S)
UNMQR(dormqr_, TYPE_D)
UNMQR(cunmqr_, TYPE_C)
UNMQR(zunmqr_, TYPE_Z)
GELS(sgels_, TYPE_S)
GELS(dgels_, TYPE_D)
GELS(cgels_, TYPE_C)
GELS(zgels_, TYPE_Z)
