/* LAPACK's symbols for eigenvalues and singular values. The complex forms have a work array more. */
#include "interfaces/lapack/entry.h"

static bool asks_for_vectors(letter job) { return *job == 'V' || *job == 'v'; }

static dim least_for_heevd(int array, mat_type type, letter job, dim n)
{
    const dim without[][WORK_ARRAYS] = {{2 * n + 1, 0, 1}, {n + 1, n, 1}};
    const dim with[][WORK_ARRAYS] = {{1 + 6 * n + 2 * n * n, 0, 3 + 5 * n},
                                     {2 * n + n * n, 1 + 5 * n + 2 * n * n, 3 + 5 * n}};
    const dim least = (asks_for_vectors(job) ? with : without)[is_complex(type)][array];
    return n > 1 ? least : dim_min(least, 1);
}

#define ARRAY(array, type, name) [array] = {name, *l##name, least_for_heevd(array, type, job, *n)}
#define REAL_PARAMETERS void *work, integer lwork, int *iwork, integer liwork
#define REAL_ARGUMENTS work, lwork, iwork, liwork
#define REAL_WORKSPACE(type) WORKSPACE(ARRAY(WORK, type, work), ARRAY(INTEGER_WORK, type, iwork))
#define COMPLEX_PARAMETERS void *work, integer lwork, void *rwork, integer lrwork, int *iwork, integer liwork
#define COMPLEX_ARGUMENTS work, lwork, rwork, lrwork, iwork, liwork
#define COMPLEX_WORKSPACE(type)                                                                                        \
    WORKSPACE(ARRAY(WORK, type, work), ARRAY(REAL_WORK, type, rwork), ARRAY(INTEGER_WORK, type, iwork))

#define HEEVD(symbol, type, form)                                                                                      \
    void symbol(letter job, letter uplo, integer n, MATRIX(A), void *w, form##_PARAMETERS, int *info, length l1,       \
                length l2) OFFERED(symbol,                                                                             \
                                   (AS_HEEVD, type, *n, {*job, *uplo}, 0, *n, 0, {A, *ldA}, .vectors = {w},            \
                                    form##_WORKSPACE(type), info),                                                     \
                                   job, uplo, n, A, ldA, w, form##_ARGUMENTS, info, l1, l2)
#define HEGVD(symbol, type, form)                                                                                      \
    void symbol(integer itype, letter job, letter uplo, integer n, MATRIX(A), MATRIX(B), void *w, form##_PARAMETERS,   \
                int *info, length l1, length l2)                                                                       \
        OFFERED(symbol,                                                                                                \
                (AS_HEGVD, type, *n, {*job, *uplo}, 0, *n, *itype, {A, *ldA}, {B, *ldB}, .vectors = {w},               \
                 form##_WORKSPACE(type), info),                                                                        \
                itype, job, uplo, n, A, ldA, B, ldB, w, form##_ARGUMENTS, info, l1, l2)

HEEVD(ssyevd_, TYPE_S, REAL)
HEEVD(dsyevd_, TYPE_D, REAL)
HEEVD(cheevd_, TYPE_C, COMPLEX)
HEEVD(zheevd_, TYPE_Z, COMPLEX)
HEGVD(ssygvd_, TYPE_S, REAL)
HEGVD(dsygvd_, TYPE_D, REAL)
HEGVD(chegvd_, TYPE_C, COMPLEX)
HEGVD(zhegvd_, TYPE_Z, COMPLEX)

/* These put a parameter, or an argument, into one form alone. */
#define REAL_ONLY_IN_REAL(x) x,
#define REAL_ONLY_IN_COMPLEX(x)
#define COMPLEX_ONLY_IN_REAL(x)
#define COMPLEX_ONLY_IN_COMPLEX(x) x,

/* No job of LAPACK's takes less than this. */
#define SVD(operation, type, ...)                                                                                      \
    operation, type, dim_min(*m, *n), {__VA_ARGS__}, *m, *n, 0, {A, *ldA}, {U, *ldU}, {VT, *ldVT},                     \
        .vectors = {s}, WORKSPACE({work, *lwork, 3 * dim_min(*m, *n)}), info

#define GESDD(symbol, type, form)                                                                                      \
    void symbol(letter job, integer m, integer n, MATRIX(A), void *s, MATRIX(U), MATRIX(VT), void *work,               \
                integer lwork, COMPLEX_ONLY_IN_##form(void *rwork) int *iwork, int *info, length l1)                   \
        OFFERED(symbol, (SVD(AS_GESDD, type, *job)), job, m, n, A, ldA, s, U, ldU, VT, ldVT, work, lwork,              \
                COMPLEX_ONLY_IN_##form(rwork) iwork, info, l1)
#define GESVD(symbol, type, form)                                                                                      \
    void symbol(letter jobu, letter jobvt, integer m, integer n, MATRIX(A), void *s, MATRIX(U), MATRIX(VT),            \
                void *work, integer lwork, COMPLEX_ONLY_IN_##form(void *rwork) int *info, length l1, length l2)        \
        OFFERED(symbol, (SVD(AS_GESVD, type, *jobu, *jobvt)), jobu, jobvt, m, n, A, ldA, s, U, ldU, VT, ldVT, work,    \
                lwork, COMPLEX_ONLY_IN_##form(rwork) info, l1, l2)

static dim least_for_geev(mat_type type, letter left, letter right, dim n)
{
    return n * (is_complex(type) ? 2 : asks_for_vectors(left) || asks_for_vectors(right) ? 4 : 3);
}

#define GEEV(symbol, type, form)                                                                                       \
    void symbol(letter left, letter right, integer n, MATRIX(A), void *w, REAL_ONLY_IN_##form(void *wi) MATRIX(VL),    \
                MATRIX(VR), void *work, integer lwork, COMPLEX_ONLY_IN_##form(void *rwork) int *info, length l1,       \
                length l2) OFFERED(symbol,                                                                             \
                                   (AS_GEEV, type, *n, {*left, *right}, 0, *n, 0, {A, *ldA}, {VL, *ldVL}, {VR, *ldVR}, \
                                    .vectors = {w, REAL_ONLY_IN_##form(wi)},                                           \
                                    WORKSPACE({work, *lwork, least_for_geev(type, left, right, *n)}), info),           \
                                   left, right, n, A, ldA, w, REAL_ONLY_IN_##form(wi) VL, ldVL, VR, ldVR, work, lwork, \
                                   COMPLEX_ONLY_IN_##form(rwork) info, l1, l2)

GESDD(sgesdd_, TYPE_S, REAL)
GESDD(dgesdd_, TYPE_D, REAL)
GESDD(cgesdd_, TYPE_C, COMPLEX)
GESDD(zgesdd_, TYPE_Z, COMPLEX)
GESVD(sgesvd_, TYPE_S, REAL)
GESVD(dgesvd_, TYPE_D, REAL)
GESVD(cgesvd_, TYPE_C, COMPLEX)
GESVD(zgesvd_, TYPE_Z, COMPLEX)
GEEV(sgeev_, TYPE_S, REAL)
GEEV(dgeev_, TYPE_D, REAL)
GEEV(cgeev_, TYPE_C, COMPLEX)
GEEV(zgeev_, TYPE_Z, COMPLEX)
