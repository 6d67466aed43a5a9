// sm_90's Tensor Memory Accelerator (TMA), which loads boxes of a matrix of doubles into shared memory. A line of a box
// has 128 bytes, and is swizzled: its 16-byte chunk c lands at c ^ (line % 8).
#ifndef GABBRO_MAGMABLAS_ARCH_TMA_CUH
#define GABBRO_MAGMABLAS_ARCH_TMA_CUH
#include "magmablas/arch/mbarrier.cuh"

#include <cudaTypedefs.h>

// Both mean the block's own memory here, but sm_120 has only a slow path in software for the second.
#if 100 * __CUDACC_VER_MAJOR__ + __CUDACC_VER_MINOR__ >= 1208
#define TO_OWN_BLOCK ".shared::cta.global.mbarrier::complete_tx::bytes"
#else
#define TO_OWN_BLOCK ".shared::cluster.global.mbarrier::complete_tx::bytes"
#endif

namespace tma {
using TensorMap = CUtensorMap;
constexpr unsigned BOX_WIDTH = 16;

// For `lines` lines of `length` doubles, `pitch` bytes apart. Returns whether the driver accepts them.
inline bool encode_2d(TensorMap *map, void *data, size_t length, size_t lines, size_t pitch, unsigned box_lines)
{
    static const auto encode = [] { // the driver's, which we do not link
        void *function = nullptr;
        if (cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault))
            cudaGetLastError(); // the program should not find it later
        return reinterpret_cast<PFN_cuTensorMapEncodeTiled_v12000>(function);
    }();
    const cuuint32_t box[] = {BOX_WIDTH, box_lines}, steps[] = {1, 1};
    const cuuint64_t extents[] = {length, lines}, stride = pitch;
    return encode && encode(map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 2, data, extents, &stride, box, steps,
                            CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                            CU_TENSOR_MAP_L2_PROMOTION_L2_256B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS;
}

// Starts to load the box whose corner is element `along` of a line, and counts its bytes at `full`. What lies outside
// the matrix becomes zero. A whole warp calls this.
__device__ __forceinline__ void load_2d(void *box, const TensorMap &map, int along, int line, const mbarrier &full)
{
    const unsigned to = __cvta_generic_to_shared(box);
    asm volatile(BY_ONE_LANE("cp.async.bulk.tensor.2d" TO_OWN_BLOCK " [%0], [%1, {%2, %3}], [%4];")::"r"(to), "l"(&map),
                 "r"(along), "r"(line), "r"(full.address())
                 : "memory");
}

// The same for contiguous bytes, which are aligned to 16 and are not swizzled.
__device__ __forceinline__ void load_1d(void *place, const void *from, unsigned bytes, const mbarrier &full)
{
    const unsigned to = __cvta_generic_to_shared(place);
    asm volatile(BY_ONE_LANE("cp.async.bulk" TO_OWN_BLOCK " [%0], [%1], %2, [%3];")::"r"(to), "l"(from), "r"(bytes),
                 "r"(full.address())
                 : "memory");
}
} // namespace tma
#endif
