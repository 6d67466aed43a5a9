// Batched SVD by the one-sided Jacobi method, as in LAPACK's gesvj, with the pairs in round-robin order. A team of
// blocks owns a member from its first read to its last write, so it stops when that member has converged.
//
// If the member fits in shared memory, the team is one block, which for a small member is one warp. Otherwise the
// member lives in workspace, and its block columns play the tournament: a block brings two of them into shared memory,
// and rotates each column of one against each of the other. The teams then all run at once, and take members in turn.
#include "magmablas/arch/global.cuh"
#include "magmablas/jacobi/rotations.cuh"

#include <climits>

namespace {
using namespace jacobi;

constexpr int MOST_THREADS = 768, MOST_TEAM_THREADS = 512; // which leave enough registers for each
static_assert(MOST_THREADS / WARP * sizeof(int) <= JACOBI_VOTE_BYTES);

template <class T> __device__ Run<T> *shared_columns()
{
    return reinterpret_cast<Run<T> *>(shared_memory<char>() + JACOBI_VOTE_BYTES);
}

// A team's `largest` is also its barrier.
struct OneBlock {
    static constexpr int rank = 0, size = 1;

    static __device__ int largest(int x)
    {
        int *const of_warp = shared_memory<int>();
        x = Group{WARP}.largest(x);
        if (threadIdx.x % WARP == 0)
            of_warp[threadIdx.x / WARP] = x;
        __syncthreads();
#pragma unroll 1
        for (int warp = 0; warp < blockDim.x / WARP; warp++)
            x = max(x, of_warp[warp]);
        __syncthreads();
        return x;
    }
};

// A block can be one barrier ahead of another, so the votes alternate between two places.
struct alignas(16) Signal {
    int arrivals, votes[2];
};
constexpr int MOST_BLOCKS = JACOBI_SIGNAL_BYTES / sizeof(Signal);
static_assert(MOST_BLOCKS <= MOST_TEAM_THREADS);

struct SeveralBlocks {
    int rank, size;
    Signal *signals;
    int arrivals = 0; // modulo 4, which cannot overflow

    __device__ int largest(int x)
    {
        x = OneBlock::largest(x);
        if (size == 1)
            return x;
        const int before = arrivals;
        arrivals = (before + 1) % 4;
        if (threadIdx.x == 0) {
            signals[rank].votes[before % 2] = x;
            st_release(signals[rank].arrivals, arrivals);
        }
#pragma unroll 1
        for (int other = threadIdx.x; other < size; other += blockDim.x) {
            while (other != rank && ld_acquire(signals[other].arrivals) == before) {
            }
            x = other != rank ? max(x, signals[other].votes[before % 2]) : x;
        }
        return OneBlock::largest(x);
    }
};

template <class T> __device__ View<T> wanted_member(const batch &X, dim i)
{
    return X.shape.n > 0 ? member<T>(X, i) : View<T>{};
}

// A member's steps, which all threads of its team take together.
template <class T, class Team> struct Member {
    using R = Real<T>;
    static constexpr int LENGTH = Run<T>::LENGTH, NOT_FINITE = INT_MAX;
    const Shape<T> &shape;
    Team &team;
    Run<T> *columns;

    __device__ Run<T> *column(int j) const { return columns + size_t(j) * shape.ld; }
    __device__ T *elements(int j) const { return reinterpret_cast<T *>(column(j)); }
    __device__ int thread() const { return team.rank * blockDim.x + threadIdx.x; }
    __device__ int threads() const { return team.size * blockDim.x; }

    // W = A and V = I, with a thread for each row. Returns minus the exponent of the smallest row that is not zero.
    __device__ int load(const View<T> &A) const
    {
        int result = -INT_MAX;
        for (dim i = thread(); i < dim(shape.runs) * LENGTH; i += threads()) {
            const dim row_of_v = i - dim(shape.w_runs) * LENGTH;
            R largest = 0;
            bool is_finite = true;
#pragma unroll 4
            for (int j = 0; j < shape.n; j++) {
                const T x = i < shape.m ? A.get(i, j) : T{};
                elements(j)[i] = row_of_v == j ? number<T>(1) : x;
                largest = fmax(largest, largest_part(x));
                is_finite &= isfinite(real_part(x)) && isfinite(imag_part(x));
            }
            result = max(result, !is_finite ? NOT_FINITE : largest > 0 ? -ilogb(largest) : result);
        }
        for (int j = thread(); j < shape.n; j += threads()) {
            header_of(shape, column(j)) = {{0, INT_MIN}};
#pragma unroll 1
            for (unsigned padding = shape.runs + 1; padding < shape.ld; padding++) // which is copied with the column
                column(j)[padding] = {};
        }
        return team.largest(result);
    }

    __device__ void scale_columns(int smallest_row) const
    {
        const Group group = {shape.lanes};
        for (int first = team.rank * group.count(); first < shape.n; first += team.size * group.count()) {
            const int j = min(first + group.number(), shape.n - 1);
            const bool exists = first + group.number() < shape.n;
            normalize(shape, group, exists, column(j), j);
            Scale &scale = header_of(shape, column(j)).scale;
            if (exists && group.lane() == 0)
                scale.floor = noise_floor(IS_SINGLE<T>, scale.exponent, smallest_row);
        }
        team.largest(0);
    }

    // Turns W into U, and leaves each norm in its header.
    __device__ void divide_by_norms() const
    {
        const Group group = {shape.lanes};
        for (int first = team.rank * group.count(); first < shape.n; first += team.size * group.count()) {
            const int j = min(first + group.number(), shape.n - 1);
            const dim m = first + group.number() < shape.n ? shape.m : 0;
            const R norm = sqrt(Gram<T>::of(group, m ? shape.w_runs : 0, column(j), column(j)).a);
            const R inverse_norm = norm > 0 ? 1 / norm : 0;
            __syncwarp();
#pragma unroll 1
            for (dim i = group.lane(); i < m; i += group.lanes)
                elements(j)[i] = inverse_norm * elements(j)[i];
            if (m > 0 && group.lane() == 0) {
                Header &header = header_of(shape, column(j));
                const int shift = norm > 0 ? ilogb(norm) : NULL_COLUMN_EXPONENT;
                header.scale.exponent += shift;
                header.fraction = scalbn(norm, -shift);
            }
        }
        team.largest(0);
    }

    __device__ int rank_of(int j) const
    {
        const Header own = header_of(shape, column(j));
        int rank = 0;
#pragma unroll 1
        for (int k = threadIdx.x % WARP; k < shape.n; k += WARP) {
            const Header other = header_of(shape, column(k));
            rank += other.scale.exponent != own.scale.exponent ? other.scale.exponent > own.scale.exponent
                    : other.fraction != own.fraction           ? other.fraction > own.fraction
                                                               : k < j;
        }
        return warp_sum(rank);
    }

    static __device__ void store_column(bool is_finite, const T *x, const View<T> &X, int j)
    {
#pragma unroll 1
        for (dim i = threadIdx.x % WARP; i < X.m; i += WARP)
            X(i, j) = is_finite ? x[i] : number<T>(NAN, NAN);
    }

    // A warp owns a column, and puts it in its sorted place.
    __device__ void store(bool is_finite, R *values, const View<T> &U, const View<T> &V) const
    {
        for (int j = thread() / WARP; j < shape.n; j += threads() / WARP) {
            const int rank = is_finite ? rank_of(j) : j;
            const Header header = header_of(shape, column(j));
            if (threadIdx.x % WARP == 0)
                values[rank] = is_finite ? scalbn(R(header.fraction), header.scale.exponent) : NAN;
            store_column(is_finite, elements(j), U, rank);
            store_column(is_finite, elements(j) + dim(shape.w_runs) * LENGTH, V, rank);
        }
    }

    // rotate_all(sweep) rotates each pair once.
    template <class RotateAll> __device__ void solve(const batch_gesvj_args &p, dim i, RotateAll rotate_all) const
    {
        const int loaded = load(member<T>(p.A, i));
        int info = MAGMA_ERR_NAN;
        if (loaded != NOT_FINITE) {
            scale_columns(-loaded);
            info = p.most_sweeps;
            for (int done = 0; done < p.most_sweeps && info != 0; done++) {
                Sweep sweep = {done + 1U, false, false};
                rotate_all(sweep);
                if (!team.largest(sweep.is_oblique) || !team.largest(sweep.has_mixed))
                    info = 0;
            }
            divide_by_norms();
        }
        store(loaded != NOT_FINITE, member<R>(p.values, i).data, wanted_member<T>(p.U, i), wanted_member<T>(p.V, i));
        if (thread() == 0)
            p.info[i] = info;
    }
};

template <class T>
__global__ void __launch_bounds__(MOST_THREADS, 1) gesvj_on_chip_kernel(dim first, Shape<T> shape, batch_gesvj_args p)
{
    OneBlock team;
    const int width = (shape.n + 1) / 2;
    const Tile<T> whole = {shared_columns<T>(), shared_columns<T>() + width * shape.ld, 0, width, width};
    Member<T, OneBlock>{shape, team, whole.left}.solve(p, first + blockIdx.y,
                                                       [&](Sweep &sweep) { whole.rotate_pairs(shape, true, sweep); });
}

struct Blocking {
    int team_size, tiles, width; // a round has so many tiles, each of two block columns of this width
    bool is_staged;              // columns that are too long for shared memory are rotated where they are
};

// One block column of a member, into shared memory or out of it.
template <class T> __device__ void copy_columns(const Shape<T> &shape, int columns, const Run<T> *from, Run<T> *to)
{
    constexpr int AT_ONCE = 4;
    const int runs = columns * int(shape.ld), threads = blockDim.x;
    for (int first = threadIdx.x; first < runs; first += AT_ONCE * threads) {
        Run<T> held[AT_ONCE];
#pragma unroll
        for (int r = 0; r < AT_ONCE; r++)
            held[r] = from[min(first + r * threads, runs - 1)];
#pragma unroll
        for (int r = 0; r < AT_ONCE; r++)
            if (first + r * threads < runs)
                to[first + r * threads] = held[r];
    }
}

template <class T>
__device__ void rotate_tile(const Shape<T> &shape, Blocking blocking, Run<T> *columns, Pair blocks, bool with_inner,
                            Sweep &sweep)
{
    const int width = blocking.width, left = min(blocks.first * width, shape.n),
              right = min(blocks.second * width, shape.n);
    const Tile<T> stored = {columns + size_t(left) * shape.ld, columns + size_t(right) * shape.ld, left, right, width};
    Tile<T> tile = stored;
    if (blocking.is_staged) {
        tile.left = shared_columns<T>();
        tile.right = tile.left + width * shape.ld;
        copy_columns(shape, min(width, shape.n - left), stored.left, tile.left);
        copy_columns(shape, min(width, shape.n - right), stored.right, tile.right);
        __syncthreads();
    }
    tile.rotate_pairs(shape, with_inner, sweep);
    if (blocking.is_staged) {
        copy_columns(shape, min(width, shape.n - left), tile.left, stored.left);
        copy_columns(shape, min(width, shape.n - right), tile.right, stored.right);
        __syncthreads();
    }
}

template <class T>
__global__ void __launch_bounds__(MOST_TEAM_THREADS, 1)
    gesvj_blocked_kernel(Shape<T> shape, Blocking blocking, batch_gesvj_args p)
{
    const int size = blocking.team_size, number = blockIdx.x / size;
    char *const workspace = static_cast<char *>(p.workspace.data);
    SeveralBlocks team = {int(blockIdx.x) % size, size, reinterpret_cast<Signal *>(workspace) + number * size};
    Run<T> *const columns =
        reinterpret_cast<Run<T> *>(workspace + JACOBI_SIGNAL_BYTES) + size_t(number) * shape.n * shape.ld;
    for (dim i = number; i < p.A.count; i += gridDim.x / size) {
        Member<T, SeveralBlocks>{shape, team, columns}.solve(p, i, [&](Sweep &sweep) {
            for (int round = 0; round < 2 * blocking.tiles - 1; round++) {
                for (int tile = team.rank; tile < blocking.tiles; tile += size)
                    rotate_tile(shape, blocking, columns, round_robin(blocking.tiles, round, tile), round == 0, sweep);
                team.largest(0);
            }
        });
        team.largest(0);
    }
}

// As few passes over the pairs of a step as the limit allows, and those even.
int threads_for(dim pairs, int lanes, int most)
{
    const dim passes = ceil_div(pairs * lanes, most);
    return int(round_up(ceil_div(pairs, passes) * lanes, WARP));
}

// Wide block columns save trips to L2, and narrow ones give work to more blocks.
Blocking blocking_for(dim n, dim most_staged_width, dim most_blocks)
{
    constexpr dim NARROWEST_SHARED_OUT = 4, WIDEST = 64;
    const bool is_staged = most_staged_width >= 2;
    const dim widest = is_staged ? dim_min(most_staged_width, WIDEST) : NARROWEST_SHARED_OUT;
    const dim most_tiles = ceil_div(n, 2 * dim_min(widest, NARROWEST_SHARED_OUT));
    const dim wanted_tiles = dim_min(round_up(ceil_div(n, 2 * widest), most_blocks), most_tiles);
    const dim width = ceil_div(n, 2 * wanted_tiles), tiles = ceil_div(n, 2 * width);
    return {int(dim_min(most_blocks, tiles)), int(tiles), int(width), is_staged};
}

template <class T> status launch_blocked(stream *on, Shape<T> shape, const batch_gesvj_args &p)
{
    const device_info *card = card_of(on);
    const dim blocks = dim_min(card->multiprocessors, MOST_BLOCKS), column_bytes = dim(shape.ld) * RUN_BYTES;
    const dim most_teams = dim_min((p.workspace.m - JACOBI_SIGNAL_BYTES) / member_bytes(&p), blocks);
    const dim teams = ceil_div(p.A.count, ceil_div(p.A.count, most_teams));
    const Blocking blocking = blocking_for(
        shape.n, (dim(card->shared_per_block_optin) - JACOBI_VOTE_BYTES) / (2 * column_bytes), blocks / teams);
    // A multiprocessor has only this block, so more lanes for each pair hide more latency.
    while (shape.lanes < WARP && 2 * shape.lanes * blocking.width <= MOST_TEAM_THREADS)
        shape.lanes *= 2;
    const size_t bytes = JACOBI_VOTE_BYTES + (blocking.is_staged ? 2 * blocking.width * column_bytes : 0);
    const LaunchKind kind = blocking.team_size > 1 ? LaunchKind::COOPERATIVE : LaunchKind::PLAIN;
    return launch<gesvj_blocked_kernel<T>>(on, {teams * blocking.team_size, MOST_TEAM_THREADS, bytes, 1, kind}, shape,
                                           blocking, p);
}

template <class T> status gesvj(stream *on, const batch_gesvj_args &p)
{
    using R = Real<T>;
    const mat A = p.A.shape;
    const column_layout layout = layout_for(&p);
    const jacobi_thresholds squares = thresholds_for(IS_SINGLE<T>, A.m, A.n);
    const Shape<T> shape = {A.m,
                            int(A.n),
                            layout.lanes,
                            unsigned(layout.w_runs),
                            unsigned(layout.runs),
                            unsigned(layout.ld),
                            R(squares.rotated),
                            R(squares.noise),
                            R(squares.mixing)};
    if (!is_empty(p.workspace))
        return launch_blocked(on, shape, p);
    const Grid grid = {1, threads_for(ceil_div(A.n, 2), shape.lanes, MOST_THREADS),
                       size_t(JACOBI_VOTE_BYTES + member_bytes(&p))};
    return launch_members<gesvj_on_chip_kernel<T>>(on, p.A.count, grid, shape, p);
}
} // namespace

status cuda_batch_gesvj(stream *on, const batch_gesvj_args *p) { return FOR_TYPE(p->A.shape.type, gesvj, on, *p); }
