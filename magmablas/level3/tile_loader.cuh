// Moves an operand from global to shared memory, a tile at a time. All edge and alignment handling of products is here.
//
// Both factors of a product are seen as extent x depth: A as it is, and B transposed.
#ifndef GABBRO_TILE_LOADER_CUH
#define GABBRO_TILE_LOADER_CUH
#include "magmablas/common/launch.cuh"

// Starts a copy, or fills with zeros if it is not wanted. Cards older than sm_80 finish it at once.
template <class T> __device__ __forceinline__ void start_copy(T *to, const T *from, bool wanted = true)
{
#if __CUDA_ARCH__ >= 800
    const unsigned address = __cvta_generic_to_shared(to), bytes = wanted ? sizeof(T) : 0;
    if constexpr (sizeof(T) == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(address), "l"(from), "r"(bytes));
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(address), "l"(from), "n"(sizeof(T)),
                     "r"(bytes));
#else
    *to = wanted ? *from : T{};
#endif
}

__device__ __forceinline__ void close_copy_group()
{
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.commit_group;");
#endif
}

// The whole block waits for all but the latest groups.
template <int LATEST> __device__ __forceinline__ void await_copy_groups()
{
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(LATEST) : "memory");
#endif
    __syncthreads();
}

// A tile in shared memory. A deep one is contiguous along the depth.
template <int EXTENT_, int DEPTH_, bool DEEP_, int PADDING> struct TileLayout {
    static constexpr int EXTENT = EXTENT_, DEPTH = DEPTH_;
    static constexpr bool DEEP = DEEP_;
    static constexpr int LD = (DEEP ? DEPTH : EXTENT) + PADDING, SIZE = LD * (DEEP ? EXTENT : DEPTH);

    static INLINE constexpr int offset(int i, int k) { return DEEP ? i * LD + k : k * LD + i; }
};

// A line is a row or column of the tile, whichever is contiguous in global memory.
template <class T, class Layout, bool SOURCE_DEEP, int THREADS> class TileLoader {
    static constexpr int LINE_LENGTH = SOURCE_DEEP ? Layout::DEPTH : Layout::EXTENT;
    static constexpr int LINES = SOURCE_DEEP ? Layout::EXTENT : Layout::DEPTH;
    static constexpr bool TRANSPOSES = SOURCE_DEEP != Layout::DEEP;
    using Piece = std::conditional_t<TRANSPOSES, T, Run<T>>;

    const T *corner;
    dim ld;
    int extent;
    bool regular; // whole in extent, and aligned for pieces

    template <class Unit, bool GUARDED> __device__ __forceinline__ void copy(T *tile, int depth) const
    {
        constexpr int LENGTH = sizeof(Unit) / sizeof(T), PER_LINE = LINE_LENGTH / LENGTH, STEP = THREADS / PER_LINE;
        static_assert(THREADS % PER_LINE == 0);
        const int along = threadIdx.x % PER_LINE * LENGTH, first_line = threadIdx.x / PER_LINE;
        const T *from = corner + along + first_line * ld;
#pragma unroll(GUARDED ? 2 : LINES)
        for (int lines = 0; lines < LINES; lines += STEP, from += STEP * ld) {
            const int line = first_line + lines, i = SOURCE_DEEP ? line : along, k = SOURCE_DEEP ? along : line;
            const bool inside = !GUARDED || (i < extent && k < depth);
            if (STEP <= LINES || line < LINES)
                start_copy((Unit *)(tile + Layout::offset(i, k)), (const Unit *)(inside ? from : corner), inside);
        }
    }

public:
    __device__ explicit TileLoader(const View<T> &X)
        : corner(X.data), ld(SOURCE_DEEP ? X.row_step : X.col_step), extent(X.m),
          regular(X.m == Layout::EXTENT && (TRANSPOSES || allows_runs(corner, ld)))
    {
    }

    // Starts loading the next tile, of which only `depth` may exist. What does not exist becomes zero.
    __device__ __forceinline__ void load_next(T *tile, int depth)
    {
        if (regular && depth >= Layout::DEPTH)
            copy<Piece, false>(tile, depth);
        else
            copy<T, true>(tile, depth);
        corner += SOURCE_DEEP ? Layout::DEPTH : Layout::DEPTH * ld;
    }
};
#endif
