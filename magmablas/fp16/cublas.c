/* Products of matrices in half precision, which cuBLAS does on the tensor cores. */
#include "magmablas/common/cublas_calls.h"
#include "ops/fp16/args.h"

static cublasStatus_t multiply(cublasHandle_t h, const fp16_gemm_args *p)
{
    const mat A = p->A.shape, B = p->B.shape, C = p->C.shape;
    const cudaDataType output = is_fp16(p->C) ? CUDA_R_16F : CUDA_R_32F;
    if (p->C.pointers)
        return cublasGemmBatchedEx(h, cublas_op(A), cublas_op(B), C.m, C.n, A.n, &p->alpha,
                                   (const void *const *)p->A.pointers, CUDA_R_16F, A.ld,
                                   (const void *const *)p->B.pointers, CUDA_R_16F, B.ld, &p->beta, p->C.pointers,
                                   output, C.ld, p->C.count, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
    return cublasGemmEx(h, cublas_op(A), cublas_op(B), C.m, C.n, A.n, &p->alpha, A.data, CUDA_R_16F, A.ld, B.data,
                        CUDA_R_16F, B.ld, &p->beta, C.data, output, C.ld, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
}

status cuda_fp16_gemm(stream *on, const fp16_gemm_args *p)
{
    assert(p->C.pointers || p->C.count == 1);
    blas_lease lease;
    const status result = blas_acquire(on, CUBLAS_POINTER_MODE_HOST, TYPE_BYTE, &lease);
    return result.code ? result : blas_release(&lease, multiply(lease.handle, p));
}
