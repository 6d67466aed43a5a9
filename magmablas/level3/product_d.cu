// gemm's kernel in double precision.
#include "magmablas/level3/product_kernel.cuh"

template status multiply(stream *, Product<double>);

bool has_fp64_tensor_cores(const stream *on)
{
    using Largest = TmaProduct<FastestMmas<double>::Large, true, true>;
    const int from_arch = card_of(on)->has_slow_fp64 ? Largest::FROM_ARCH : Largest::Mma::FROM_ARCH;
    return loaded_arch(on) >= from_arch && card_of(on)->shared_per_block_optin >= Largest::SHARED_BYTES;
}
