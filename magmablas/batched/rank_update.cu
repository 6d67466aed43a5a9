// Batched herk, her2k, syrk and syr2k. A block owns a square tile in one triangle of a member's C. In an update of rank
// 2k it adds the two products in turn, while the tile is in L2. On the diagonal one is the other's reflection, so it
// forms only the first.
#include "magmablas/batched/square_tiles.cuh"

namespace {
template <class T> struct Updates {
    mat_part uplo;
    bool is_hermitian, is_rank_2k;
    T alpha, beta;
    batch A, B, C;
};

template <class T> __device__ View<T> reflection_of(View<T> X, bool is_hermitian)
{
    X.conjugated = X.conjugated != is_hermitian;
    return X.transposed();
}

// alpha P + (alpha P)', for a block's product P. The sums pass through shared memory.
template <class Block> class WithReflection {
    using T = typename Block::T;
    const Block &P;
    T alpha;
    bool is_hermitian;

public:
    using Mma = typename Block::Mma;
    static constexpr int LD = Mma::M + 1;
    static constexpr size_t SHARED_BYTES = LD * Mma::N * sizeof(T);

    __device__ WithReflection(const Block &P, T alpha, bool is_hermitian)
        : P(P), alpha(alpha), is_hermitian(is_hermitian)
    {
        __syncthreads();
        P.for_each_sum([&](int i, int j, T sum) { shared_memory<T>()[i + j * LD] = alpha * sum; });
        __syncthreads();
    }

    __device__ T sum(int r, int element, int c) const
    {
        const T across = shared_memory<T>()[Mma::column(c) + (Mma::run_row(r) + element) * LD];
        return multiply_add(alpha, P.sum(r, element, c), conjugate_if(is_hermitian, across));
    }
};

// The tiles of a lower triangle are numbered by rows.
template <int SIDE> __device__ Tile tile_in_triangle(unsigned number, mat_part uplo, dim n)
{
    dim row = dim((sqrtf(8.0F * float(number) + 1) - 1) / 2);
    row += ((row + 1) * (row + 2) / 2 <= number) - (row * (row + 1) / 2 > number);
    const span later = span_block(row * SIDE, SIDE, n),
               earlier = span_block((number - row * (row + 1) / 2) * SIDE, SIDE, n);
    return uplo == LOWER ? Tile{later, earlier} : Tile{earlier, later};
}

template <class Block, class T = typename Block::T, class Mma = typename Block::Mma>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM) tile_kernel(dim first, Updates<T> all)
{
    if constexpr (RUNS_HERE<Mma>) {
        const dim index = first + blockIdx.y;
        const View<T> C = member<T>(all.C, index);
        const Tile tile = tile_in_triangle<Mma::M>(blockIdx.x, all.uplo, C.n);
        if (!C.holds(tile.rows.lo, tile.cols.lo))
            return;
        const bool is_diagonal = tile.rows.lo == tile.cols.lo;
        Output<T> out = {
            all.alpha, all.beta, C.data, C.col_step, is_diagonal ? all.uplo : FULL, is_diagonal && all.is_hermitian};
        prefetch_tile<Mma>(out, tile);
#pragma unroll 1
        for (int pass = 0; pass <= (all.is_rank_2k && !is_diagonal); pass++) {
            const View<T> A = member<T>(all.A, index), B = member<T>(all.B, index);
            const span depth = {0, dim_min(A.n, B.m)};
            const Block P((pass ? reflection_of(B, all.is_hermitian) : A).at(tile.rows, depth),
                          (pass ? reflection_of(A, all.is_hermitian) : B).at(depth, tile.cols));
            const T alpha = depth.hi > 0 ? conjugate_if(pass && all.is_hermitian, all.alpha) : T{};
            if (all.is_rank_2k && is_diagonal) {
                out.alpha = number<T>(1);
                update_elements(WithReflection<Block>(P, alpha, all.is_hermitian), out, tile);
            } else {
                out.alpha = alpha;
                update_square(P, out, tile);
                out.beta = number<T>(1);
                __syncthreads();
            }
        }
    }
}

template <class Block, class T> status launch_tiles(stream *on, const Updates<T> &p)
{
    using Mma = typename Block::Mma;
    const dim down = ceil_div(p.C.shape.m, Mma::M);
    const Grid grid = {down * (down + 1) / 2, Mma::THREADS,
                       std::max(Block::SHARED_BYTES, WithReflection<Block>::SHARED_BYTES)};
    return launch_members<tile_kernel<Block>>(on, p.C.count, grid, p);
}

template <class Mma, class T> status in_tiles_of(stream *on, const Updates<T> &p)
{
    return p.A.shape.transposed ? launch_tiles<BlockProduct<Mma, true, true>>(on, p)
                                : launch_tiles<BlockProduct<Mma, false, false>>(on, p);
}

template <class Mmas, class T> status in_tiles(stream *on, const Updates<T> &p)
{
    // Half of a diagonal tile is wasted, which in c outweighs the slower products of small tiles.
    const bool wastes_much = p.C.shape.type == TYPE_C && !p.is_rank_2k && p.C.shape.n <= 8 * SMALL_SIDE;
    return wastes_much || prefers_small_tiles(p.C.shape) ? in_tiles_of<SmallSquare<Mmas>>(on, p)
                                                         : in_tiles_of<typename Mmas::Square>(on, p);
}

template <class T> status in_elements(stream *on, const Updates<T> &p)
{
    const int n = int(p.C.shape.n);
    return for_each_index(on, p.C.count, n * (n + 1) / 2, [=] __device__(dim index, dim at) {
        const Tile own = tile_in_triangle<1>(unsigned(at), p.uplo, n);
        const dim i = own.rows.lo, j = own.cols.lo;
        const View<T> A = member<T>(p.A, index), B = member<T>(p.B, index), C = member<T>(p.C, index);
        if (!C.holds(i, j))
            return;
        const dim depth = dim_min(A.n, B.m);
        T sum = {}, across = {};
#pragma unroll 4
        for (dim k = 0; k < depth; k++) {
            sum = multiply_add(A.get(i, k), B.get(k, j), sum);
            if (p.is_rank_2k)
                across = multiply_add(A.get(j, k), B.get(k, i), across);
        }
        const T alpha = depth > 0 ? p.alpha : T{};
        const Output<T> out = {number<T>(1), p.beta, C.data, C.col_step, p.uplo, p.is_hermitian};
        out.update(i, j, p.is_rank_2k ? alpha * sum + conjugate_if(p.is_hermitian, alpha * across) : alpha * sum);
    });
}

template <class T> status update(stream *on, const batch_update_args &args)
{
    const batch_product_args &p = args.first;
    const Updates<T> all = {p.part, p.real_diagonal, args.is_rank_2k, typed<T>(p.alpha), typed<T>(p.beta), p.A, p.B,
                            p.C};
    return is_tiny(p.C.shape) ? in_elements(on, all) : FOR_SQUARES(T, on, in_tiles, on, all);
}
} // namespace

status cuda_batch_rank_update(stream *on, const batch_update_args *p)
{
    return FOR_TYPE(p->first.C.shape.type, update, on, *p);
}
