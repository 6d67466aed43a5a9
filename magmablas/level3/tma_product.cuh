// The main loop of gemm for one tile, with sm_90's TMA loading the operands. That frees the registers and instructions
// that the tensor cores need, and it fills in zeros beyond the edges. Each warp starts the loads of some of a stage's
// boxes.
#ifndef GABBRO_MAGMABLAS_LEVEL3_TMA_PRODUCT_CUH
#define GABBRO_MAGMABLAS_LEVEL3_TMA_PRODUCT_CUH
#include "magmablas/arch/tma.cuh"
#include "magmablas/level3/product_sums.cuh"

// A matrix of doubles, or of pairs of them, as TMA sees it.
struct MappedMatrix {
    tma::TensorMap map;
    dim m, n;
    bool conjugated;
};

inline bool can_be_mapped(mat X) { return !is_empty(X) && has_aligned_columns(X); }

inline status map_matrix(mat X, MappedMatrix *mapped)
{
    const mat S = stored(X);
    const int parts = is_complex(S.type) ? 2 : 1;
    *mapped = {{}, X.m, X.n, X.conjugated};
    if (tma::encode_2d(&mapped->map, S.data, parts * S.m, S.n, S.ld * type_size(S.type), tma::BOX_WIDTH / parts))
        return success();
    return failure(MAGMA_ERR_UNKNOWN, "the driver cannot map a matrix for TMA");
}

template <class Mma, bool A_K_MAJOR, bool B_K_MAJOR> class TmaProduct : public ProductSums<Mma, A_K_MAJOR, B_K_MAJOR> {
    using Sums = ProductSums<Mma, A_K_MAJOR, B_K_MAJOR>;
    using Sums::STAGE_SIZE;
    using Sums::STAGES;
    static constexpr int SIDE = Mma::DEPTH, WARPS = Mma::THREADS / WARP; // a box is SIDE x SIDE

public:
    using T = typename Sums::T;

private:
    struct Shared {
        T stages[STAGES][STAGE_SIZE];
        mbarrier full[STAGES], empty[STAGES];
    };

    template <class Layout>
    static __device__ void load_boxes(const MappedMatrix &X, int warp, int first, int k, T *tile, const mbarrier &full)
    {
#pragma unroll
        for (int box = 0; box < Layout::EXTENT / SIDE / WARPS; box++) {
            const int i = (box * WARPS + warp) * SIDE, along = Layout::K_MAJOR ? k : first + i,
                      line = Layout::K_MAJOR ? first + i : k;
            tma::load_2d(tile + i * SIDE, X.map, IS_COMPLEX<T> ? 2 * along : along, line, full);
        }
    }

public:
    using Operand = MappedMatrix;
    static constexpr int FROM_ARCH = 900;
    static constexpr size_t SHARED_BYTES = sizeof(Shared);

    static status describe(mat X, Operand *operand) { return map_matrix(X, operand); }

    // `prefetch` runs a few stages before the end.
    template <class Prefetch>
    __device__ __forceinline__ TmaProduct(const Operand &A, const Operand &B, span rows, span cols, span depth,
                                          Prefetch prefetch)
        : Sums(A.conjugated, B.conjugated)
    {
        Shared &shared = *shared_memory<Shared>();
        const int warp = from_lane(int(threadIdx.x / WARP), 0); // which tells the compiler that the lanes agree
        const int first_row = rows.lo, first_column = cols.lo, first_k = depth.lo;
        const unsigned steps = ceil_div(span_len(depth), SIDE);
        if (threadIdx.x < STAGES) {
            shared.full[threadIdx.x].init(WARPS);
            shared.empty[threadIdx.x].init(WARPS);
        }
        __syncthreads();

        const auto load_stage = [&](unsigned step) {
            T *const stage = shared.stages[step % STAGES];
            mbarrier &full = shared.full[step % STAGES];
            full.arrive_expect_tx(STAGE_SIZE * sizeof(T) / WARPS);
            load_boxes<typename Sums::LayoutA>(A, warp, first_row, first_k + step * SIDE, stage, full);
            load_boxes<typename Sums::LayoutB>(B, warp, first_column, first_k + step * SIDE,
                                               stage + Sums::LayoutA::SIZE, full);
        };
        // A stage is refilled one step after its use, so that no warp waits for the others to finish with it.
        const auto take_step = [&](unsigned step, bool refills) {
            shared.full[step % STAGES].wait(step / STAGES);
            if (refills && step > 0)
                shared.empty[(step - 1) % STAGES].wait((step - 1) / STAGES);
            this->add_stage(shared.stages[step % STAGES]);
            if (refills) {
                shared.empty[step % STAGES].arrive();
                load_stage(step + STAGES - 1);
            }
        };

#pragma unroll 1
        for (unsigned step = 0; step < min(steps, STAGES - 1); step++)
            load_stage(step);
        unsigned step = 0;
#pragma unroll 1
        for (; step + STAGES - 1 < steps; step++)
            take_step(step, true);
        prefetch();
#pragma unroll 1
        for (; step < steps; step++)
            take_step(step, false);
    }
};
#endif
