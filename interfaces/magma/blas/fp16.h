/* The arguments of the routines in half precision. A type of TYPE_BYTE stands for that. */
#ifndef GABBRO_INTERFACES_MAGMA_BLAS_FP16_H
#define GABBRO_INTERFACES_MAGMA_BLAS_FP16_H
#include "interfaces/magma/drivers/batched.h"
#include "ops/fp16/bits.h"

/* A single matrix, as a batch, and that batch's count. */
#define ALONE(matrix, at) STRIDED(matrix, at, 0, 0)
static const integer_argument one_member = {1, 0};

static inline float value_of_half(magmaHalf x) { return fp16_value((uint16_t)x); }

dim api_fp16_gemm(call *c, mat_type output, magma_trans_t trans_a, magma_trans_t trans_b, dim m, dim n, dim k,
                  float alpha, members a, dim lda, members b, dim ldb, float beta, members out, dim ldc,
                  integer_argument batch_count);
void api_fp16_convert(call *c, mat_type from, mat_type to, dim m, dim n, members a, dim lda, members b, dim ldb,
                      array_argument overflows, integer_argument batch_count);
/* Returns 1 if a value overflowed. */
dim api_lag2h(call *c, dim m, dim n, const void *a, dim lda, void *b, dim ldb);
#endif
