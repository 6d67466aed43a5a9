/* Matrices that are stored in IEEE's half precision. Such a batch has the type TYPE_BYTE, but its sizes, leading
 * dimension and stride count elements of two bytes. A single matrix is a batch of one. */
#ifndef GABBRO_OPS_FP16_FP16_H
#define GABBRO_OPS_FP16_FP16_H
#include "core/batch.h"
#include "core/task.h"

static inline bool is_fp16(batch A) { return A.shape.type == TYPE_BYTE; }
static inline dim element_bytes(batch A) { return is_fp16(A) ? 2 : type_size(A.shape.type); }

/* to = from, where one is in half precision and the other is real. `overflow` is empty, or a TYPE_PIVOT column in which
 * a member gets 1 if it has a value beyond the range of half precision. */
void dev_fp16_convert(queue *q, batch from, mat overflow, batch to);
/* C = alpha A B + beta C, summed in single precision. C is in half or in single precision. */
void dev_fp16_gemm(queue *q, float alpha, batch A, batch B, float beta, batch C);
#endif
