// The main loop of gemm for one tile, with a pipeline of cp.async copies: A B, for an A of up to M rows and a B of up
// to N columns. The block's own threads load the operands.
#ifndef GABBRO_MAGMABLAS_LEVEL3_BLOCK_PRODUCT_CUH
#define GABBRO_MAGMABLAS_LEVEL3_BLOCK_PRODUCT_CUH
#include "magmablas/level3/mma_shapes.cuh"
#include "magmablas/level3/product_sums.cuh"
#include "magmablas/level3/tile_loader.cuh"

struct AllReady {
    __device__ void operator()(int) const {}
};

template <class Mma, bool A_K_MAJOR, bool B_K_MAJOR>
class BlockProduct : public ProductSums<Mma, A_K_MAJOR, B_K_MAJOR> {
    using Sums = ProductSums<Mma, A_K_MAJOR, B_K_MAJOR>;
    using Sums::STAGE_SIZE;
    using Sums::STAGES;

public:
    using T = typename Sums::T;
    using Operand = View<T>;
    static constexpr int FROM_ARCH = Mma::FROM_ARCH;
    static constexpr size_t SHARED_BYTES = STAGES * STAGE_SIZE * sizeof(T);

    static status describe(mat X, Operand *operand)
    {
        *operand = view<T>(X);
        return success();
    }

    // A's column k meets B's row k + b_shift.
    template <class Prefetch>
    __device__ __forceinline__ BlockProduct(const Operand &A, const Operand &B, span rows, span cols, span depth,
                                            Prefetch prefetch, dim b_shift = 0)
        : BlockProduct((prefetch(), A.at(rows, depth)), B.at(span_of(depth.lo + b_shift, depth.hi + b_shift), cols))
    {
    }

    // `await_depth(k)` returns once the stage that starts at k may be read.
    template <class Await = AllReady>
    __device__ __forceinline__ BlockProduct(const View<T> &A, const View<T> &B, Await await_depth = {})
        : Sums(A.conjugated, B.conjugated)
    {
        TileLoader<T, typename Sums::LayoutA, A_K_MAJOR, Mma::THREADS> a(A);
        TileLoader<T, typename Sums::LayoutB, B_K_MAJOR, Mma::THREADS> b(B.transposed());
        T *const stages = shared_memory<T>();
        int unfetched = A.n, filling = 0, reading = 0;
        const auto advance = [](int &stage) { stage = stage == (STAGES - 1) * STAGE_SIZE ? 0 : stage + STAGE_SIZE; };
        const auto fetch = [&](bool whole) {
            if (whole || unfetched > 0) {
                await_depth(A.n - unfetched);
                a.load(stages + filling, unfetched, whole);
                b.load(stages + filling + Sums::LayoutA::SIZE, unfetched, whole);
            }
            cp_async::commit_group();
            unfetched -= Mma::DEPTH;
            advance(filling);
        };
        const auto multiply_stage = [&](bool next_is_whole) {
            await_copy_groups<STAGES - 2>();
            fetch(next_is_whole);
            this->add_stage(stages + reading);
            advance(reading);
        };

#pragma unroll 1
        for (int stage = 0; stage < STAGES - 1; stage++)
            fetch(false);
        if (a.regular && b.regular) { // with no branch in this loop, the copies overlap the products
#pragma unroll 1
            while (unfetched >= Mma::DEPTH)
                multiply_stage(true);
        }
#pragma unroll 1
        while (unfetched > (1 - STAGES) * Mma::DEPTH)
            multiply_stage(false);
        if (A.n == 0) // otherwise the first stage has waited for any copies that the caller started
            await_copy_groups<0>();
    }
};
#endif
