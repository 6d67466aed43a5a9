// Each real number is a hash of its index, so a thread can own any of them.
extern "C" {
#include "testing/benchmark/fill.h"
}

template <class Real> __global__ void fill_kernel(Real *data, dim count, uint64_t seed, dim diagonal_step, double shift)
{
    for (dim i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += dim(gridDim.x) * blockDim.x) {
        uint64_t x = (i + (seed << 40)) * 0x9E3779B97F4A7C15;
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
        x = (x ^ x >> 27) * 0x94D049BB133111EB;
        data[i] = Real(double(int64_t(x ^ x >> 31)) * 0x1p-63 + (i % diagonal_step == 0 ? shift : 0));
    }
}

void fill_on_device(mat A, uint64_t seed, double shift)
{
    const dim parts = is_complex(A.type) ? 2 : 1, count = parts * A.ld * A.n, diagonal_step = parts * (A.ld + 1);
    const int blocks = int(dim_min(ceil_div(count, 256), 4096));
    if (is_single(A.type))
        fill_kernel<<<blocks, 256>>>((float *)A.data, count, seed, diagonal_step, shift);
    else
        fill_kernel<<<blocks, 256>>>((double *)A.data, count, seed, diagonal_step, shift);
}
