// Solves with the LU factors of band matrices, as in LAPACK's gbtrs. A warp owns a right-hand side, so its steps need
// no barrier. The warps of a block belong to one member, and share a chunk of a factor's columns in shared memory. Each
// has there the rows of its own column that the chunk reaches. If those do not fit, they stay where they are.
#include "magmablas/band/chunks.cuh"
#include "magmablas/band/narrow.cuh"

namespace {
constexpr int MOST_WARPS = 8;

__device__ int lane() { return threadIdx.x % WARP; }

// A column of a factor, and the right-hand side. Both count from the diagonal, and have the rows from lo to hi but 0.
template <class T> struct Step {
    const T *column;
    T *x;
    int lo, hi, partner;
    bool conjugated;

    __device__ Divisor<T> diagonal() const { return Divisor<T>::of(conjugate_if(conjugated, column[0])); }

    __device__ void subtract_multiple(T found, T displaced) const
    {
        __syncwarp();
        for (int i = lo + lane(); i <= hi; i += WARP)
            x[i] = multiply_add(-column[i], found, i == partner ? displaced : x[i]);
        if (lane() == 0)
            x[0] = found;
    }

    __device__ T less_product() const
    {
        T sum = {};
        for (int i = lo + lane(); i <= hi; i += WARP)
            sum = multiply_add(conjugate_if(conjugated, column[i]), x[i], sum);
        const T rest = x[0] - warp_sum(sum);
        __syncwarp();
        return rest;
    }

    __device__ void take(mat_part factor, bool is_transposed) const
    {
        if (!is_transposed) {
            subtract_multiple(factor == LOWER ? x[partner] : diagonal().divide(x[0]), x[0]);
        } else if (const T rest = less_product(); lane() == 0) {
            x[0] = x[partner];
            x[partner] = factor == LOWER ? rest : diagonal().divide(rest);
        }
        __syncwarp();
    }
};

// Some columns of a factor, and the rows from top to bottom that they reach. All count from the first one's diagonal.
template <class T> struct Chunk {
    const T *diagonal;
    dim step; // along the diagonal
    T *x;
    int length, above, below, top, bottom;

    // The rows of column j, from its own diagonal.
    __device__ int first_row(int j) const { return max(-above, top - j); }
    __device__ int last_row(int j) const { return min(below, bottom - j); }

    // The whole block calls this.
    __device__ Chunk in_shared_memory(int longest) const
    {
        const int height = above + below + 1, warp = threadIdx.x / WARP;
        T *const columns = shared_memory<T>() + above;
        T *const own = columns + height * longest + warp * (above + longest + below);
        __syncthreads();
        for (int j = warp; j < length; j += blockDim.x / WARP)
            for (int i = first_row(j) + lane(); i <= last_row(j); i += WARP)
                cp_async::copy(columns + i + j * height, diagonal + i + j * step);
        copy_rows(x, own);
        await_chunk();
        return {columns, height, own, length, above, below, top, bottom};
    }

    __device__ void copy_rows(const T *from, T *to) const
    {
        for (int i = top + lane(); i <= bottom; i += WARP)
            to[i] = from[i];
    }
};

template <class T> struct System {
    View<T> LU;
    const pivot *pivots;
    T *b;
    bool is_spare; // a warp beyond the last right-hand side only helps to load
    band_system kind;
    int kl, ku;
    Chunks chunks;

    // Applies the inverse of one factor. A lane holds the pivot of one of the chunk's steps.
    template <mat_part FACTOR> __device__ void sweep() const
    {
        const int above = FACTOR == UPPER ? kl + ku : 0, below = FACTOR == LOWER ? kl : 0;
        const bool is_transposed = kind != PLAIN_SYSTEM, descends = (FACTOR == LOWER) != is_transposed;
        for (dim number = 0, count = ceil_div(LU.n, chunks.length); number < count; number++) {
            const dim first = (descends ? number : count - 1 - number) * chunks.length, own_step = first + lane();
            const int length = int(dim_min(chunks.length, LU.n - first));
            const int top = -int(dim_min(above, first)), bottom = int(dim_min(dim(length) + below, LU.n - first)) - 1;
            const dim distance = FACTOR == LOWER && lane() < length ? pivots[own_step] - 1 - own_step : 0;
            const int partners = 0 <= distance && distance <= below ? int(distance) : below;
            const Chunk<T> stored = {&LU(first, first), LU.col_step + 1, b + first, length, above, below, top, bottom};
            const Chunk<T> c = chunks.shared_bytes ? stored.in_shared_memory(chunks.length) : stored;
            if (is_spare)
                continue;
            for (int done = 0; done < length; done++) {
                const int j = descends ? done : length - 1 - done;
                const int lo = FACTOR == LOWER ? 1 : c.first_row(j), hi = FACTOR == LOWER ? c.last_row(j) : -1;
                const int partner = FACTOR == LOWER ? min(from_lane(partners, j), hi) : 0;
                const Step<T> step = {c.diagonal + j * c.step, c.x + j, lo, hi, partner, kind == ADJOINT_SYSTEM};
                step.take(FACTOR, is_transposed);
            }
            if (chunks.shared_bytes)
                c.copy_rows(c.x, stored.x);
        }
    }
};

template <class T>
__global__ void __launch_bounds__(MOST_WARPS *WARP, 2) solve_kernel(dim first_member, band_lu_args p, Chunks chunks)
{
    const dim number = first_member + blockIdx.y, first_column = dim(blockIdx.x) * (blockDim.x / WARP);
    const View<T> LU = member<T>(band_as_dense(&p.A), number), B = member<T>(p.B, number);
    if (B.n == 0)
        return;
    const dim column = first_column + threadIdx.x / WARP;
    const bool is_spare = column >= B.n;
    const pivot *pivots = member<pivot>(p.pivots, number).data;
    const System<T> own = {
        LU, pivots, &B(0, is_spare ? first_column : column), is_spare, p.system, int(p.A.kl), int(p.A.ku), chunks};
    if (p.system != PLAIN_SYSTEM)
        own.template sweep<UPPER>();
    own.template sweep<LOWER>();
    if (p.system == PLAIN_SYSTEM)
        own.template sweep<UPPER>();
}

template <class T> status solve(stream *on, const band_lu_args &p)
{
    if (narrow::suits_solve(p))
        return narrow::solve<T>(on, p);
    const dim kv = p.A.kl + p.A.ku, blocks = ceil_div(p.B.shape.n, MOST_WARPS), warps = ceil_div(p.B.shape.n, blocks);
    const Chunks chunks = chunks_for(
        on, p.A.m, [&](int length) { return double((kv + 1) * length + warps * (kv + length)) * sizeof(T); });
    return launch_members<solve_kernel<T>>(on, p.B.count, {blocks, int(warps) * WARP, chunks.shared_bytes}, p, chunks);
}
} // namespace

status cuda_gbtrs(stream *on, const band_lu_args *p) { return FOR_TYPE(p->B.shape.type, solve, on, *p); }
