// The emulator's magmablas/arch/tma.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_TMA_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_TMA_CUH
#include "mbarrier.cuh"

namespace tma {
using simt::TensorMap;
constexpr unsigned BOX_WIDTH = 16;

inline bool encode_2d(TensorMap *map, void *data, size_t length, size_t lines, size_t pitch, unsigned box_lines)
{
    *map = {static_cast<const char *>(data), length, lines, pitch, box_lines};
    return simt::arch >= 900 && uintptr_t(data) % 16 == 0 && pitch % 16 == 0 && length > 0 && lines > 0;
}

inline void load_2d(void *box, const TensorMap &map, int along, int line, const mbarrier &full)
{
    simt::tma_load_2d(box, map, along, line, full.state);
}

inline void load_1d(void *place, const void *from, unsigned bytes, const mbarrier &full)
{
    simt::tma_load_1d(place, from, bytes, full.state);
}
} // namespace tma
#endif
