// Solves with the LU factors of band matrices, as in LAPACK's gbtrs. A warp owns a right-hand side, so its steps need
// no barrier. The warps of a block belong to one member, and share a chunk of a factor's columns in shared memory. Each
// has there the rows of its own column that the chunk reaches. If those do not fit, they stay where they are.
#include "magmablas/band/chunks.cuh"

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

template <class T> struct System {
    View<T> LU;
    const pivot *pivots;
    T *b; // null in a spare warp
    band_system kind;
    int kl, kv;
    Chunks chunks;

    // Applies the inverse of one factor. In a chunk, all indices count from its first diagonal element.
    template <mat_part FACTOR> __device__ void sweep() const
    {
        const int above = FACTOR == UPPER ? kv : 0, below = FACTOR == LOWER ? kl : 0, chunk = chunks.length;
        const bool is_transposed = kind != PLAIN_SYSTEM, descends = (FACTOR == LOWER) != is_transposed;
        const bool is_staged = chunks.shared_bytes > 0;
        for (dim number = 0, count = ceil_div(LU.n, chunk); number < count; number++) {
            const dim first = (descends ? number : count - 1 - number) * chunk;
            const int length = int(dim_min(chunk, LU.n - first));
            const int top = -int(dim_min(above, first)), bottom = int(dim_min(length + below, LU.n - first)) - 1;
            const dim given = FACTOR == LOWER && lane() < length ? pivots[first + lane()] - 1 - first - lane() : 0;
            const int partners = 0 <= given && given <= below ? int(given) : below;
            const T *diagonal = &LU(first, first);
            dim ld = LU.col_step + 1;
            T *x = b ? b + first : nullptr;
            if (is_staged) {
                T *const copy = shared_memory<T>() + above, *const own = copy + (kv + 1) * chunk +
                                                                         threadIdx.x / WARP * (kv + chunk);
                const int height = above + below + 1;
                __syncthreads();
                for (int j = threadIdx.x / WARP; j < length; j += blockDim.x / WARP)
                    for (int i = max(-above, top - j) + lane(); i <= min(below, bottom - j); i += WARP)
                        cp_async::copy(copy + i + j * height, diagonal + i + j * ld);
                for (int i = top + lane(); b && i <= bottom; i += WARP)
                    own[i] = x[i];
                await_chunk();
                diagonal = copy, ld = height, x = own;
            }
            for (int done = 0; b && done < length; done++) {
                const int j = descends ? done : length - 1 - done;
                const int lo = FACTOR == LOWER ? 1 : max(-above, top - j),
                          hi = FACTOR == LOWER ? min(below, bottom - j) : -1;
                const int partner = FACTOR == LOWER ? min(from_lane(partners, j), hi) : 0;
                Step<T>{diagonal + j * ld, x + j, lo, hi, partner, kind == ADJOINT_SYSTEM}.take(FACTOR, is_transposed);
            }
            for (int i = top + lane(); b && is_staged && i <= bottom; i += WARP)
                b[first + i] = x[i];
        }
    }
};

template <class T>
__global__ void __launch_bounds__(MOST_WARPS *WARP) solve_kernel(dim first_member, band_lu_args p, Chunks chunks)
{
    const dim number = first_member + blockIdx.y, column = dim(blockIdx.x) * (blockDim.x / WARP) + threadIdx.x / WARP;
    const View<T> B = member<T>(p.B, number);
    if (B.n == 0)
        return;
    const System<T> own = {member<T>(band_as_dense(&p.A), number),
                           member<pivot>(p.pivots, number).data,
                           column < B.n ? &B(0, column) : nullptr,
                           p.system,
                           int(p.A.kl),
                           int(p.A.kl + p.A.ku),
                           chunks};
    if (p.system != PLAIN_SYSTEM)
        own.template sweep<UPPER>();
    own.template sweep<LOWER>();
    if (p.system == PLAIN_SYSTEM)
        own.template sweep<UPPER>();
}

template <class T> status solve(stream *on, const band_lu_args &p)
{
    const dim kv = p.A.kl + p.A.ku, blocks = ceil_div(p.B.shape.n, MOST_WARPS), warps = ceil_div(p.B.shape.n, blocks);
    const Chunks chunks = chunks_for(
        on, p.A.m, [&](int length) { return double((kv + 1) * length + warps * (kv + length)) * sizeof(T); });
    return launch_members<solve_kernel<T>>(on, p.B.count, {blocks, int(warps) * WARP, chunks.shared_bytes}, p, chunks);
}
} // namespace

status cuda_gbtrs(stream *on, const band_lu_args *p) { return FOR_TYPE(p->B.shape.type, solve, on, *p); }
