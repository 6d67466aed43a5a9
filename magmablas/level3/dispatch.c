/* The level 3 family: our kernels, or cuBLAS. */
#include "control/memory.h"
#include "control/profile.h"
#include "control/report.h"
#include "magmablas/common/cublas_calls.h"
#include "magmablas/level3/launchers.h"

#include <stdatomic.h>

/* Asking takes microseconds, so a stream asks once in a call, and again if workspace has been allocated since. */
static status check_memory_once(stream *on)
{
    const dim misses = memory_misses();
    const status result =
        on->misses_when_memory_was_free == misses ? success() : check_free_memory(on->context, BYTES_FOR_CUBLAS);
    if (result.code == 0)
        on->misses_when_memory_was_free = misses;
    return result;
}

/* A driver may have written by the time that it first calls cuBLAS, whose handles and kernels take device memory. */
static bool can_use_cublas(stream *on)
{
    static atomic_flag said = ATOMIC_FLAG_INIT;
    void *handle;
    status result = is_own_stream(on) ? check_memory_once(on) : success();
    if (result.code == 0)
        result = cuda_blas_handle(on, &handle);
    if (result.code && result.code != DEVICE_LOST && !atomic_flag_test_and_set(&said))
        notice("using our own kernels in place of cuBLAS, as other calls may without this line: %s", result.cause);
    return result.code == 0;
}

/* For a product that updates C and has this inner dimension. */
static bool cublas_multiplies_faster(const stream *on, mat C, dim depth, piece_buffer pieces)
{
    if (is_split(pieces, C, depth))
        return false;
    const profile *p = active_profile();
    const bool is_large = dim_min(C.m, C.n) >= p->cublas.from_side && C.m * C.n >= p->cublas.from_elements;
    return is_large && (!has_fp64_tensor_cores(on) || depth >= p->cublas.from_depth[C.type]);
}

/* The library's own streams have handles that nobody can have put in TF32 mode. */
static bool goes_to_cublas(stream *on, blas_provider provider, bool cublas_is_faster)
{
    const bool is_chosen = provider == BLAS_FASTER && cublas_is_faster && is_own_stream(on);
    return (provider == BLAS_CUBLAS || is_chosen) && can_use_cublas(on);
}

static status with_cublas(stream *on, mat_type inputs, cublasStatus_t (*call)(cublasHandle_t, const void *),
                          const void *args)
{
    blas_lease lease;
    const status result = blas_acquire(on, CUBLAS_POINTER_MODE_HOST, inputs, &lease);
    return result.code ? result : blas_release(&lease, call(lease.handle, args));
}

static cublasStatus_t gemm(cublasHandle_t h, const void *args)
{
    const gemm_args *p = args;
    const mat A = p->A, B = p->B, C = p->C;
    return BY_TYPE(C.type, cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm, h, cublas_op(A), cublas_op(B), C.m, C.n,
                   A.n, AS_TYPE(C.type, p->alpha), A.data, A.ld, B.data, B.ld, AS_TYPE(C.type, p->beta), C.data, C.ld);
}

/* cuBLAS looks at the exponents of the factors, and takes as many bits as native accuracy needs, or else its native
 * kernels. Before CUDA 13.0.2 it has only those. */
static cublasStatus_t emulated_gemm(cublasHandle_t h, const void *args)
{
#if CUBLAS_VERSION >= 130100
    cublasSetMathMode(h, CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH);
#endif
    return gemm(h, args);
}

static void *second_half(const gemm_args *p) { return mat_address(p->fp16_copies, fp16_bytes(p->A), 0); }

static cublasStatus_t fp16_gemm(cublasHandle_t h, const void *args)
{
    const gemm_args *p = args;
    const mat A = p->A, B = p->B, C = p->C;
    return cublasGemmEx(h, cublas_op(A), cublas_op(B), C.m, C.n, A.n, AS_TYPE(TYPE_S, p->alpha), p->fp16_copies.data,
                        CUDA_R_16F, fp16_ld(A), second_half(p), CUDA_R_16F, fp16_ld(B), AS_TYPE(TYPE_S, p->beta),
                        C.data, CUDA_R_32F, C.ld, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
}

static status multiply_in_fp16(stream *on, const gemm_args *p)
{
    status result = launch_to_fp16(on, p->A, p->fp16_copies.data);
    if (result.code == 0)
        result = launch_to_fp16(on, p->B, second_half(p));
    return result.code ? result : with_cublas(on, TYPE_BYTE, fp16_gemm, p);
}

static cublasStatus_t rank_update(cublasHandle_t h, const void *args)
{
    const rank_update_args *p = args;
    const mat A = p->A, B = p->B, C = p->C;
    const cublasFillMode_t uplo = cublas_uplo(p->uplo, C);
    /* Where cuBLAS wants a real scalar, it finds one in the first half of a complex one. */
    const void *alpha = AS_TYPE(C.type, p->alpha), *beta = AS_TYPE(C.type, p->beta);
    if (p->rank_2k && p->symmetry == HERMITIAN)
        return BY_TYPE(C.type, cublasSsyr2k, cublasDsyr2k, cublasCher2k, cublasZher2k, h, uplo, cublas_op(A), C.n, A.n,
                       alpha, A.data, A.ld, B.data, B.ld, beta, C.data, C.ld);
    if (p->rank_2k)
        return BY_TYPE(C.type, cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k, h, uplo, cublas_op(A), C.n, A.n,
                       alpha, A.data, A.ld, B.data, B.ld, beta, C.data, C.ld);
    if (p->symmetry == HERMITIAN)
        return BY_TYPE(C.type, cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk, h, uplo, cublas_op(A), C.n, A.n,
                       alpha, A.data, A.ld, beta, C.data, C.ld);
    return BY_TYPE(C.type, cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk, h, uplo, cublas_op(A), C.n, A.n, alpha,
                   A.data, A.ld, beta, C.data, C.ld);
}

static cublasStatus_t triangular(cublasHandle_t h, const void *args)
{
    const triangular_args *p = args;
    const mat T = p->T, B = p->B;
    const void *alpha = AS_TYPE(B.type, p->alpha);
    if (p->solve)
        return BY_TYPE(B.type, cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm, h, cublas_side(p->side),
                       cublas_uplo(p->uplo, T), cublas_op(T), cublas_diag(p->diag), B.m, B.n, alpha, T.data, T.ld,
                       B.data, B.ld);
    return BY_TYPE(B.type, cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm, h, cublas_side(p->side),
                   cublas_uplo(p->uplo, T), cublas_op(T), cublas_diag(p->diag), B.m, B.n, alpha, T.data, T.ld, B.data,
                   B.ld, B.data, B.ld);
}

status cuda_gemm(stream *on, const gemm_args *p)
{
    if (!is_empty(p->fp16_copies) && can_use_cublas(on))
        return multiply_in_fp16(on, p);
    if (p->emulates_fp64 && can_use_cublas(on))
        return with_cublas(on, p->C.type, emulated_gemm, p);
    const bool faster = cublas_multiplies_faster(on, p->C, p->A.n, p->pieces);
    return goes_to_cublas(on, p->provider, faster) ? with_cublas(on, p->C.type, gemm, p) : launch_gemm(on, p);
}

status cuda_rank_update(stream *on, const rank_update_args *p)
{
    const bool faster = cublas_multiplies_faster(on, p->C, p->A.n, p->pieces);
    return goes_to_cublas(on, p->provider, faster) ? with_cublas(on, p->C.type, rank_update, p)
                                                   : launch_rank_update(on, p);
}

status cuda_triangular(stream *on, const triangular_args *p)
{
    if (goes_to_cublas(on, p->provider, false))
        return with_cublas(on, p->B.type, triangular, p);
    return is_empty(p->scratch) ? launch_triangular(on, p) : launch_column_solve(on, p);
}
