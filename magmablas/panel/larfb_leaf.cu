// C = (I - V T V^H) C for the few reflectors of a leaf, in one launch and in double precision for every type. A cluster
// owns 16 columns of C, and its warps take strips of rows in turn. It sums W = V^H C through its shared memory, and
// then every block forms T W for itself.
#include "magmablas/arch/cluster.cuh"
#include "magmablas/panel/strips.cuh"

namespace {
constexpr int COLUMNS = 16, LINES = Fragment<double>::LINES, DEPTH = Fragment<double>::DEPTH;

template <class S, int WIDTH> struct Shared {
    static constexpr int ENTRIES = WIDTH * COLUMNS;
    S of_warp[LEAF_WARPS][ENTRIES], of_block[ENTRIES];
    S W[WIDTH][COLUMNS + 4], TW[WIDTH][COLUMNS + 4];

    // An accumulator's elements lie together, in the order of its lanes.
    static __device__ int entry(int i, int j) { return (j / LINES * WIDTH + i) * LINES + j % LINES; }
};

// W = V^H C
template <class T, class S, int WIDTH>
__device__ __forceinline__ void inner_products(Shared<S, WIDTH> &shared, const View<T> &V, const View<T> &C)
{
    Accumulator<S> sums[WIDTH / DEPTH][COLUMNS / LINES];
    for_own_strips(V.m, [&](int first) {
        const auto of_V = Strip<T, WIDTH>::by_columns(V, first);
        const auto of_C = Strip<T, COLUMNS>::by_columns(C, first);
#pragma unroll
        for (int r = 0; r < WIDTH / DEPTH; r++)
#pragma unroll
            for (int c = 0; c < COLUMNS / LINES; c++)
                sums[r][c].add(conjugate(of_V.at[2 * r]), conjugate(of_V.at[2 * r + 1]), of_C.at[c]);
    });
#pragma unroll
    for (int r = 0; r < WIDTH / DEPTH; r++)
#pragma unroll
        for (int c = 0; c < COLUMNS / LINES; c++)
            sums[r][c].for_each([&](int i, int j, S sum) {
                shared.of_warp[threadIdx.x / WARP][shared.entry(r * DEPTH + i, c * LINES + j)] = sum;
            });
    __syncthreads();
#pragma unroll
    for (int e = threadIdx.x; e < shared.ENTRIES; e += LEAF_THREADS)
        shared.of_block[e] = sum_of_warps(shared.of_warp, e);
    cluster::sync();
#pragma unroll
    for (int e = threadIdx.x; e < shared.ENTRIES; e += LEAF_THREADS)
        shared.W[e / LINES % WIDTH][e / LINES / WIDTH * LINES + e % LINES] =
            sum_in_runs<S>(gridDim.x, [&](int block) { return *cluster::map_shared(block, &shared.of_block[e]); });
    __syncthreads();
}

// C -= V TW
template <class T, class S, int WIDTH>
__device__ __forceinline__ void subtract_product(const Shared<S, WIDTH> &shared, const View<T> &V, const View<T> &C)
{
    for_own_strips(C.m, [&](int first) {
        const auto of_V = Strip<T, WIDTH>::by_rows(V, first);
        StripSums<T, COLUMNS> of_C, products;
        of_C.load(C, first);
#pragma unroll
        for (int c = 0; c < COLUMNS / LINES; c++) {
#pragma unroll
            for (int d = 0; d < WIDTH / DEPTH; d++)
                products.at[c].add(of_V.at[2 * d], of_V.at[2 * d + 1], Fragment<S>::of([&](int j, int k) {
                                       return shared.TW[d * DEPTH + k][c * LINES + j];
                                   }));
#pragma unroll
            for (int e = 0; e < 4; e++) // apart from the sum, so that C is rounded only once
                of_C.at[c].set(e, of_C.at[c].get(e) - products.at[c].get(e));
        }
        of_C.store(C, first);
    });
}

template <class T, int WIDTH>
__global__ void __launch_bounds__(LEAF_THREADS, IS_COMPLEX<T> &&WIDTH > DEPTH ? 1 : 2)
    larfb_leaf_kernel(View<T> V, View<T> T_factor, View<T> all_of_C)
{
    if constexpr (cluster::SUPPORTED) {
        using S = InDouble<T>;
        auto &shared = *shared_memory<Shared<S, WIDTH>>();
        const View<T> C = all_of_C.at(span_of(0, V.m), span_block(dim(blockIdx.y) * COLUMNS, COLUMNS, all_of_C.n));
        const int warp = threadIdx.x / WARP, top = warp / 2 * DEPTH, left = warp % 2 * LINES; // its tile of T W
        const auto of_T = Strip<T, WIDTH>::by_rows(T_factor, top);
        inner_products(shared, V, C);

        if (top < WIDTH) {
            Accumulator<S> product;
#pragma unroll
            for (int d = 0; d < WIDTH / DEPTH; d++)
                product.add(of_T.at[2 * d], of_T.at[2 * d + 1],
                            Fragment<S>::of([&](int j, int k) { return shared.W[d * DEPTH + k][left + j]; }));
            product.for_each([&](int i, int j, S x) { shared.TW[top + i][left + j] = x; });
        }
        __syncthreads();
        subtract_product(shared, V, C);
        cluster::sync(); // a block's shared memory is gone once it exits
    }
}

template <class T> status larfb_leaf(stream *on, const larfb_leaf_args &p)
{
    constexpr int WIDTH = ResidentRows<T>::SLOTS;
    constexpr auto KERNEL = larfb_leaf_kernel<T, WIDTH>;
    constexpr size_t SHARED_BYTES = sizeof(Shared<InDouble<T>, WIDTH>);
    assert(p.V.n <= WIDTH);
    const dim blocks = dim_min(strip_blocks(p.V.m), largest_cluster<KERNEL>(on, LEAF_THREADS, SHARED_BYTES));
    const LaunchKind kind = blocks > 1 ? LaunchKind::CLUSTER : LaunchKind::PLAIN;
    return launch<KERNEL>(on, {blocks, LEAF_THREADS, SHARED_BYTES, int(ceil_div(p.C.n, COLUMNS)), kind}, view<T>(p.V),
                          view<T>(p.T), view<T>(p.C));
}
} // namespace

status cuda_larfb_leaf(stream *on, const larfb_leaf_args *p) { return FOR_TYPE(p->C.type, larfb_leaf, on, *p); }
