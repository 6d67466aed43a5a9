/* The half-precision family, as the back ends see it. No output is transposed. */
#ifndef GABBRO_OPS_FP16_ARGS_H
#define GABBRO_OPS_FP16_ARGS_H
#include "ops/fp16/bits.h"
#include "ops/fp16/fp16.h"

typedef struct {
    batch from, to;
    pivot *overflow; /* may be NULL */
} fp16_convert_args;

typedef struct {
    float alpha, beta;
    batch A, B, C;
} fp16_gemm_args;

OPERATION(fp16_convert, fp16_convert_args, .follows_pointers = true);
OPERATION(fp16_gemm, fp16_gemm_args, .follows_pointers = true, .needs_cublas = true);
#endif
