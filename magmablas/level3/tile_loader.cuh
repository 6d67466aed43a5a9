// Moves an operand from global to shared memory, a tile at a time. All edge and alignment handling of products is here.
//
// Both factors of a product are seen as extent x depth: A as it is, and B transposed.
#ifndef GABBRO_MAGMABLAS_LEVEL3_TILE_LOADER_CUH
#define GABBRO_MAGMABLAS_LEVEL3_TILE_LOADER_CUH
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/common/launch.cuh"

// The whole block waits for all but the latest groups.
template <int LATEST> __device__ __forceinline__ void await_copy_groups()
{
    cp_async::wait_group<LATEST>();
    __syncthreads();
}

// A layout places the tile in shared memory; a K-major one is contiguous along the depth. A line is a row or column of
// the tile, whichever is contiguous in global memory. A thread copies the same part of every STEP-th line. The
// threads are a whole block, or one warp.
template <class T, class Layout, bool SOURCE_K_MAJOR, int THREADS> class TileLoader {
    static constexpr int LINE_LENGTH = SOURCE_K_MAJOR ? Layout::DEPTH : Layout::EXTENT;
    static constexpr int LINES = SOURCE_K_MAJOR ? Layout::EXTENT : Layout::DEPTH;
    static constexpr bool TRANSPOSES = SOURCE_K_MAJOR != Layout::K_MAJOR;
    using Piece = std::conditional_t<TRANSPOSES, T, Run<T>>;

    template <class Unit> struct OwnPart {
        static constexpr int LENGTH = std::is_same_v<Unit, T> ? 1 : Run<T>::LENGTH, PER_LINE = LINE_LENGTH / LENGTH,
                             STEP = THREADS / PER_LINE;
        static_assert(THREADS % PER_LINE == 0);
        const unsigned thread = THREADS == WARP ? threadIdx.x % WARP : threadIdx.x;
        const int along = thread % PER_LINE * LENGTH, first_line = thread / PER_LINE;

        __device__ dim start(dim ld) const { return along + first_line * ld; }
    };

    const T *first_piece; // of this thread, in the next tile
    dim ld;
    int extent;

    __device__ const T *first_element() const
    {
        return first_piece - OwnPart<Piece>().start(ld) + OwnPart<T>().start(ld);
    }
    __device__ void advance() { first_piece += SOURCE_K_MAJOR ? Layout::DEPTH : Layout::DEPTH * ld; }

    template <class Unit, bool GUARDED> __device__ __forceinline__ void copy(T *tile, const T *from, int depth) const
    {
        const OwnPart<Unit> own;
#pragma unroll(GUARDED ? 2 : LINES)
        for (int lines = 0; lines < LINES; lines += own.STEP, from += own.STEP * ld) {
            const int line = own.first_line + lines, i = SOURCE_K_MAJOR ? line : own.along,
                      k = SOURCE_K_MAJOR ? own.along : line;
            if (own.STEP <= LINES || line < LINES)
                cp_async::copy((Unit *)(tile + Layout::offset(i, k)), (const Unit *)from,
                               !GUARDED || (i < extent && k < depth));
        }
    }

public:
    const bool regular; // whole in extent, and aligned for pieces

    __device__ explicit TileLoader(const View<T> &X)
        : ld(SOURCE_K_MAJOR ? X.row_step : X.col_step), extent(X.m),
          regular(X.m == Layout::EXTENT && (TRANSPOSES || allows_runs(X.data, ld)))
    {
        first_piece = X.data + OwnPart<Piece>().start(ld);
    }

    // Starts loading the next tile, of which only `depth` may exist. What does not exist becomes zero.
    // A caller that knows the operand to be regular and the tile whole saves the test.
    __device__ __forceinline__ void load(T *tile, int depth, bool known_whole)
    {
        if (known_whole || (regular && depth >= Layout::DEPTH))
            copy<Piece, false>(tile, first_piece, 0);
        else
            copy<T, true>(tile, first_element(), depth);
        advance();
    }

    // The same with more code, which a loop that is short of time spends on a whole tile that is misaligned.
    __device__ __forceinline__ void load_unrolled(T *tile, int depth)
    {
        if (regular || extent < Layout::EXTENT || depth < Layout::DEPTH) {
            load(tile, depth, false);
            return;
        }
        copy<T, false>(tile, first_element(), 0);
        advance();
    }
};
#endif
