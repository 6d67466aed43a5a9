/* What a task on batches reads and writes, and its flops. */
#ifndef GABBRO_OPS_BATCHED_OPERANDS_H
#define GABBRO_OPS_BATCHED_OPERANDS_H
#include "core/batch.h"
#include "core/task.h"

static inline mat bytes_at(const void *data, dim bytes, int device)
{
    return mat_view(data, bytes, 1, dim_max(bytes, 1), TYPE_BYTE, device);
}

/* The host cannot follow a list of pointers, so the list stands for its members. */
static inline mat extent_of(batch A)
{
    const batch S = batch_stored(A);
    if (is_empty_batch(A))
        return (mat){0};
    if (A.pointers)
        return bytes_at((const void *)A.pointers, A.count * (dim)sizeof(void *), A.shape.device);
    const dim step = S.shape.ld < 0 ? -S.shape.ld : S.shape.ld; /* a vector's increment may be negative */
    const dim elements = (A.count - 1) * A.stride + (S.first_col + S.shape.n - 1) * step + S.first_row + S.shape.m;
    return bytes_at(A.shape.data, elements * type_size(A.shape.type), A.shape.device);
}

static inline operand reads_all(batch A) { return reads(FULL, extent_of(A)); }
static inline operand writes_all(batch A) { return writes(FULL, extent_of(A)); }

/* At most, if the members differ. */
static inline double flops_of(batch A, double for_each_element)
{
    return (is_complex(A.shape.type) ? 4 : 1) * (double)A.count * (double)A.shape.m * (double)A.shape.n *
           for_each_element;
}
#endif
