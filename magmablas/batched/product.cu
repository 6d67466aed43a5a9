// The launcher of batched gemm, with the real kernels.
#include "magmablas/batched/product_kernel.cuh"

status cuda_batch_product(stream *on, const batch_product_args *p)
{
    return FOR_TYPE(p->C.shape.type, product, on, *p);
}
