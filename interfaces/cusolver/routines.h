/* The routines of cuSOLVER and cuBLAS that the layer defines, with their parameters in NVIDIA's order. A test compares
 * them with NVIDIA's headers.
 *
 * A list has P(type, name) for each parameter after the handle, and the name is that of a member of cusolver_job. T is
 * the type of an element, and R is its real type. */
#ifndef GABBRO_INTERFACES_CUSOLVER_ROUTINES_H
#define GABBRO_INTERFACES_CUSOLVER_ROUTINES_H

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */

/* The parts that several lists share. */
#define JOBZ(P) P(cusolverEigMode_t, jobz)
#define UPLO(P) P(cublasFillMode_t, uplo)
#define RANGE(P) P(cusolverEigRange_t, range)
#define ARRAY(P, T, name, ld) P(T *, name) P(int, ld)
#define WORK(P, T) P(T *, work) P(int, lwork)
#define SHAPE(P) P(int, m) P(int, n)
#define INFO(P) P(int *, info)

#define HEEVD(P, T, R) JOBZ(P) UPLO(P) P(int, n) ARRAY(P, T, A, lda) P(R *, values) WORK(P, T) INFO(P)
#define HEEVDX(P, T, R) JOBZ(P) RANGE(P) UPLO(P) P(int, n) ARRAY(P, T, A, lda) P(R, vl) P(R, vu) P(int, il) P(int, iu) \
    P(int *, found) P(R *, values) WORK(P, T) INFO(P)
#define HEEVJ(P, T, R) HEEVD(P, T, R) P(syevjInfo_t, jacobi)
#define HEEVJ_BATCHED(P, T, R) HEEVJ(P, T, R) P(int, count)
#define HEGVD(P, T, R) P(cusolverEigType_t, itype) JOBZ(P) UPLO(P) P(int, n) ARRAY(P, T, A, lda) ARRAY(P, T, B, ldb) \
    P(R *, values) WORK(P, T) INFO(P)

#define SVD(P, T, R) SHAPE(P) ARRAY(P, T, A, lda) P(R *, values) ARRAY(P, T, U, ldu) ARRAY(P, T, V, ldv) WORK(P, T)
#define GESVD(P, T, R) P(signed char, jobu) P(signed char, jobvt) SVD(P, T, R) P(R *, rwork) INFO(P)
#define GESVDJ(P, T, R) JOBZ(P) P(int, econ) SVD(P, T, R) INFO(P) P(gesvdjInfo_t, jacobi)
#define GESVDJ_BATCHED(P, T, R) JOBZ(P) SVD(P, T, R) INFO(P) P(gesvdjInfo_t, jacobi) P(int, count)

#define GEQRF(P, T, R) SHAPE(P) ARRAY(P, T, A, lda) P(T *, tau) WORK(P, T) INFO(P)
#define UNGQR(P, T, R) SHAPE(P) P(int, k) ARRAY(P, T, A, lda) P(const T *, tau) WORK(P, T) INFO(P)
#define GETRF(P, T, R) SHAPE(P) ARRAY(P, T, A, lda) P(T *, work) P(int *, ipiv) INFO(P)
#define POTRF(P, T, R) UPLO(P) P(int, n) ARRAY(P, T, A, lda) WORK(P, T) INFO(P)
#define POTRF_BATCHED(P, T, R) UPLO(P) P(int, n) ARRAY(P, T *, A, lda) INFO(P) P(int, count)
#define GETRF_BATCHED(P, T, R) P(int, n) ARRAY(P, T *const, A, lda) P(int *, ipiv) INFO(P) P(int, count)
#define GEQRF_BATCHED(P, T, R) SHAPE(P) ARRAY(P, T *const, A, lda) P(T *const *, tau) INFO(P) P(int, count)

/* The generic forms have 64-bit sizes, and an argument for each array's type. */
#define X_OPTIONS(P) P(cusolverDnParams_t, options)
#define X_SHAPE(P) P(int64_t, m) P(int64_t, n)
#define X_ARRAY(P, name, ld) P(cudaDataType, name##_type) P(void *, name) P(int64_t, ld)
#define X_VALUES(P) P(cudaDataType, values_type) P(void *, values)
#define X_WORK(P) P(cudaDataType, compute_type) P(void *, work) P(size_t, work_bytes) P(void *, host_work) \
    P(size_t, host_work_bytes) INFO(P)

#define X_HEEVD(P, T, R) X_OPTIONS(P) JOBZ(P) UPLO(P) P(int64_t, n) X_ARRAY(P, A, lda) X_VALUES(P) X_WORK(P)
#define X_HEEVDX(P, T, R) X_OPTIONS(P) JOBZ(P) RANGE(P) UPLO(P) P(int64_t, n) X_ARRAY(P, A, lda) P(void *, vl_address) \
    P(void *, vu_address) P(int64_t, il) P(int64_t, iu) P(int64_t *, wide_found) X_VALUES(P) X_WORK(P)
#define X_HEEV_BATCHED(P, T, R) X_HEEVD(P, T, R) P(int64_t, count)
#define X_HEGVD(P, T, R) X_OPTIONS(P) P(cusolverEigType_t, itype) JOBZ(P) UPLO(P) P(int64_t, n) X_ARRAY(P, A, lda) \
    X_ARRAY(P, B, ldb) X_VALUES(P) X_WORK(P)
#define X_GEEV(P, T, R) X_OPTIONS(P) P(cusolverEigMode_t, jobvl) JOBZ(P) P(int64_t, n) X_ARRAY(P, A, lda) X_VALUES(P) \
    X_ARRAY(P, U, ldu) X_ARRAY(P, V, ldv) X_WORK(P)
#define X_SVD(P) X_SHAPE(P) X_ARRAY(P, A, lda) X_VALUES(P) X_ARRAY(P, U, ldu) X_ARRAY(P, V, ldv) X_WORK(P)
#define X_GESVD(P, T, R) X_OPTIONS(P) P(signed char, jobu) P(signed char, jobvt) X_SVD(P)
#define X_GESVDP(P, T, R) X_OPTIONS(P) JOBZ(P) P(int, econ) X_SVD(P) P(double *, perturbation)
#define X_GEQRF(P, T, R) X_OPTIONS(P) X_SHAPE(P) X_ARRAY(P, A, lda) P(cudaDataType, tau_type) P(void *, tau) X_WORK(P)
#define X_GETRF(P, T, R) X_OPTIONS(P) X_SHAPE(P) X_ARRAY(P, A, lda) P(int64_t *, wide_ipiv) X_WORK(P)
#define X_POTRF(P, T, R) X_OPTIONS(P) UPLO(P) P(int64_t, n) X_ARRAY(P, A, lda) X_WORK(P)

#define TYPED(ROUTINE, library, real_name, complex_name, operation, LIST) \
    ROUTINE(library, library##S##real_name, operation, TYPE_S, LIST, float, float) \
    ROUTINE(library, library##D##real_name, operation, TYPE_D, LIST, double, double) \
    ROUTINE(library, library##C##complex_name, operation, TYPE_C, LIST, float_complex, float) \
    ROUTINE(library, library##Z##complex_name, operation, TYPE_Z, LIST, double_complex, double)
#define GENERIC(ROUTINE, name, operation, LIST) ROUTINE(cusolverDn, cusolverDnX##name, operation, TYPE_BYTE, LIST, , )

/* Calls ROUTINE(library, name, operation, type, LIST, T, R) for each. A generic one has the type TYPE_BYTE. */
#define EACH_ROUTINE(ROUTINE) \
    TYPED(ROUTINE, cusolverDn, syevd, heevd, DN_HEEVD, HEEVD) \
    TYPED(ROUTINE, cusolverDn, syevdx, heevdx, DN_HEEVDX, HEEVDX) \
    TYPED(ROUTINE, cusolverDn, syevj, heevj, DN_HEEVJ, HEEVJ) \
    TYPED(ROUTINE, cusolverDn, syevjBatched, heevjBatched, DN_HEEVJ_BATCHED, HEEVJ_BATCHED) \
    TYPED(ROUTINE, cusolverDn, sygvd, hegvd, DN_HEGVD, HEGVD) \
    TYPED(ROUTINE, cusolverDn, gesvd, gesvd, DN_GESVD, GESVD) \
    TYPED(ROUTINE, cusolverDn, gesvdj, gesvdj, DN_GESVDJ, GESVDJ) \
    TYPED(ROUTINE, cusolverDn, gesvdjBatched, gesvdjBatched, DN_GESVDJ_BATCHED, GESVDJ_BATCHED) \
    TYPED(ROUTINE, cusolverDn, geqrf, geqrf, DN_GEQRF, GEQRF) \
    TYPED(ROUTINE, cusolverDn, orgqr, ungqr, DN_UNGQR, UNGQR) \
    TYPED(ROUTINE, cusolverDn, getrf, getrf, DN_GETRF, GETRF) \
    TYPED(ROUTINE, cusolverDn, potrf, potrf, DN_POTRF, POTRF) \
    TYPED(ROUTINE, cusolverDn, potrfBatched, potrfBatched, DN_POTRF_BATCHED, POTRF_BATCHED) \
    TYPED(ROUTINE, cublas, getrfBatched, getrfBatched, BLAS_GETRF_BATCHED, GETRF_BATCHED) \
    TYPED(ROUTINE, cublas, geqrfBatched, geqrfBatched, BLAS_GEQRF_BATCHED, GEQRF_BATCHED) \
    GENERIC(ROUTINE, syevd, DN_HEEVD, X_HEEVD) \
    GENERIC(ROUTINE, syevdx, DN_HEEVDX, X_HEEVDX) \
    GENERIC(ROUTINE, syevBatched, DN_HEEV_BATCHED, X_HEEV_BATCHED) \
    GENERIC(ROUTINE, sygvd, DN_HEGVD, X_HEGVD) \
    GENERIC(ROUTINE, geev, DN_GEEV, X_GEEV) \
    GENERIC(ROUTINE, gesvd, DN_GESVD, X_GESVD) \
    GENERIC(ROUTINE, gesvdp, DN_GESVDP, X_GESVDP) \
    GENERIC(ROUTINE, geqrf, DN_GEQRF, X_GEQRF) \
    GENERIC(ROUTINE, getrf, DN_GETRF, X_GETRF) \
    GENERIC(ROUTINE, potrf, DN_POTRF, X_POTRF)

/* Calls FUNCTION(name, action, parameters, arguments) for each one that uses a Jacobi method's options. */
#define JACOBI_FUNCTIONS(FUNCTION, method, destructor) \
    FUNCTION(cusolverDnX##method##SetSortEig, set_sorting, (method##Info_t jacobi, int sorts), (jacobi, sorts)) \
    FUNCTION(cusolverDnX##method##GetResidual, get_residual, \
             (cusolverDnHandle_t handle, method##Info_t jacobi, double *residual), (handle, jacobi, residual)) \
    FUNCTION(cusolverDnX##method##GetSweeps, get_sweeps, \
             (cusolverDnHandle_t handle, method##Info_t jacobi, int *sweeps), (handle, jacobi, sweeps)) \
    FUNCTION(destructor, destroy_options, (method##Info_t jacobi), (jacobi))
#define EACH_JACOBI_FUNCTION(FUNCTION) \
    JACOBI_FUNCTIONS(FUNCTION, syevj, cusolverDnDestroySyevjInfo) \
    JACOBI_FUNCTIONS(FUNCTION, gesvdj, cusolverDnDestroyGesvdjInfo)

/* What a list becomes, after the handle. */
#define AS_PARAMETER(type, name) , type name
#define AS_ARGUMENT(type, name) , name

/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */
#endif
