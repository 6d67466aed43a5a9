// Bulge chasing: the second stage of the reduction to tridiagonal form, as in LAPACK's hetrd_hb2st, and its counterpart
// from a triangular band to bidiagonal form.
//
// The kernel in resident_chase.cuh keeps the band in registers. Where that is too long for the card, the kernel here
// takes the first sweeps, each of which shortens it by a row.
//
// A block owns a sweep, and goes down the band, which stays in L2. Each step has b rows: a block B on the left, which
// the last reflector fills and the next one starts to clear, and the diagonal block D. A warp owns an eighth of the
// columns of both, in registers, and a lane every 32nd row. A step shares its last row with the next step of the sweep
// before, so sweeps follow each other two steps apart. In a triangular band D is a full block, and its first row gives
// a second reflector, which fills the next B.
#include "magmablas/arch/global.cuh"
#include "magmablas/common/elementwise.cuh"
#include "magmablas/common/householder.cuh"
#include "magmablas/eigen/resident_chase.cuh"

#include <climits>

namespace {
// One more warp owns no data. It publishes each finished step, since the fence would delay a warp that computes.
constexpr int WORKERS = 8, THREADS = (WORKERS + 1) * WARP;

template <class T> struct Chase {
    View<T> A, reflectors; // the band as a square
    int *steps_done;       // of each sweep. The last place counts the sweeps that are taken
    int sweeps;
};

template <class T> struct Shared {
    T row_sums[2][WORKERS + 1][BAND_WIDTH<T>]; // of B and of D, by warp
    T first_column[BAND_WIDTH<T>];             // of B
    T column_sums[2 * BAND_WIDTH<T>];          // of D, or its first row; the second half is for the extra warp
    T first_of_D[BAND_WIDTH<T>];               // its first column, in a triangular band
    int sweep;
};

template <class T, bool IS_TRIANGULAR> class Sweep {
    static constexpr int WIDTH = BAND_WIDTH<T>, ROWS = WIDTH / WARP, COLS = WIDTH / WORKERS;
    using Block = T[ROWS][COLS];
    using AtRows = T[ROWS];
    using AtColumns = T[COLS];

    Shared<T> &shared;
    const int warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
    T tau = {}; // of the latest reflector
    AtRows v = {};
    AtColumns v_across = {};
    AtRows kept_left = {}; // in a triangular band, the one before it

    __device__ int row(int r) const { return lane + r * WARP; }
    __device__ int column(int c) const { return warp * COLS + c; }

    __device__ T as_kept(int r) const { return row(r) == 0 ? tau : v[r]; }

    template <class Visit> static __device__ __forceinline__ void for_each(Visit visit)
    {
        for_each_in_tile<ROWS, COLS>(visit);
    }

    __device__ __forceinline__ void copy_to_columns(const AtRows &x, AtColumns &across) const
    {
        const T own = column(0) < WARP ? x[0] : x[ROWS - 1];
#pragma unroll
        for (int c = 0; c < COLS; c++)
            across[c] = from_lane(own, column(c) % WARP);
    }

    // This warp's part of X v. After a barrier, row_sum has the whole.
    __device__ __forceinline__ void store_row_sums(int which, const Block &X)
    {
        AtRows sums = {};
        for_each([&](int r, int c) { sums[r] = multiply_add(X[r][c], v_across[c], sums[r]); });
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            shared.row_sums[which][warp][row(r)] = sums[r];
    }

    __device__ T row_sum(int which, int r) const
    {
        const auto of = [&](int worker) { return shared.row_sums[which][worker][row(r)]; };
        return ((of(0) + of(1)) + (of(2) + of(3))) + ((of(4) + of(5)) + (of(6) + of(7)));
    }

    // Whether the squares of x may underflow. Every warp has the same x.
    static __device__ __forceinline__ bool is_small(const AtRows &x)
    {
        bool has_large = false;
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            has_large |= squared(x[r]) >= SMALLEST_SQUARES<T>;
        return !__any_sync(WHOLE_WARP, has_large);
    }

    // The reflector that clears x, which is scaled if it is small. A branch here would make the kernel spill registers.
    __device__ __forceinline__ Reflector<T> choose_reflector(AtRows &x, bool rescales)
    {
        Real<T> tail_squares = 0;
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            x[r] = (rescales ? RESCALING<T> : 1) * x[r];
            tail_squares += row(r) > 0 ? squared(x[r]) : 0;
        }
        auto H = Reflector<T>::unless_negligible(from_lane(x[0], 0), warp_sum(tail_squares));
        H.beta *= rescales ? 1 / RESCALING<T> : 1;
        tau = H.tau;
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            v[r] = row(r) == 0 ? number<T>(1) : H.scale * x[r];
        copy_to_columns(v, v_across);
        return H;
    }

    // B = B H, and then the next reflector, which every warp works out for itself. Returns its beta.
    __device__ __forceinline__ Real<T> fill_and_choose(Block &B)
    {
        store_row_sums(0, B);
#pragma unroll
        for (int r = 0; r < ROWS && warp == 0; r++)
            shared.first_column[row(r)] = B[r][0];
        __syncthreads();

        AtRows y, x;
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            y[r] = tau * row_sum(0, r);
            x[r] = shared.first_column[row(r)] - y[r];
        }
        for_each([&](int r, int c) { B[r][c] = multiply_add(-y[r], conjugate(v_across[c]), B[r][c]); });
        return choose_reflector(x, is_small(x)).beta;
    }

    // X = H^H X = X - v w^T, where the lanes from `first` on have the elements of w.
    __device__ __forceinline__ void subtract_outer_product(Block &X, T w, int first) const
    {
#pragma unroll
        for (int c = 0; c < COLS; c++) {
            const T w_column = from_lane(w, first + c);
#pragma unroll
            for (int r = 0; r < ROWS; r++)
                X[r][c] = multiply_add(-v[r], w_column, X[r][c]);
        }
    }

    // B = H^H B. Then the same for D, or else the sums that make D v from D's lower triangle.
    __device__ __forceinline__ void reflect_from_left(Block &B, Block &D, Real<T> beta)
    {
        T sums[2 * COLS] = {};
        for_each([&](int r, int c) {
            sums[c] = multiply_add(conjugate(v[r]), B[r][c], sums[c]);
            sums[COLS + c] = IS_TRIANGULAR
                                 ? multiply_add(conjugate(v[r]), D[r][c], sums[COLS + c])
                                 : multiply_add(conjugate(D[r][c]), row(r) > column(c) ? v[r] : T{}, sums[COLS + c]);
        });
        if constexpr (!IS_TRIANGULAR)
            store_row_sums(1, D);
        const T sum = sum_slots<2 * COLS>(sums), w = conjugate(tau) * sum;
        if constexpr (IS_TRIANGULAR)
            subtract_outer_product(D, w, COLS);
        else if (lane / COLS == 1)
            shared.column_sums[column(lane % COLS)] = sum;
        subtract_outer_product(B, w, 0);
#pragma unroll
        for (int r = 0; r < ROWS && warp == 0; r++)
            B[r][0] = number<T>(row(r) == 0 ? beta : 0);
    }

    // D = D G, for the reflector that clears its first row. The sums are with that row as it is, which saves a barrier.
    __device__ __forceinline__ void reflect_from_right(Block &D)
    {
#pragma unroll
        for (int c = 0; c < COLS; c++) {
            const T x = conjugate(from_lane(D[0][c], 0));
            v_across[c] = column(c) == 0 ? T{} : x;
            if (lane == 0)
                shared.column_sums[column(c)] = x;
        }
        store_row_sums(1, D);
#pragma unroll
        for (int r = 0; r < ROWS && warp == 0; r++)
            shared.first_of_D[row(r)] = D[r][0];
        __syncthreads();

        AtRows x, y;
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            kept_left[r] = as_kept(r);
            x[r] = shared.column_sums[row(r)];
        }
        const bool rescales = is_small(x);
        if (rescales) { // the sums may have underflowed too
#pragma unroll
            for (int c = 0; c < COLS; c++)
                v_across[c] = column(c) == 0 ? T{} : RESCALING<T> * shared.column_sums[column(c)];
            store_row_sums(1, D);
            __syncthreads();
        }
        const Reflector<T> G = choose_reflector(x, rescales);
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            y[r] = tau * multiply_add(G.scale, row_sum(1, r), shared.first_of_D[row(r)]);
        for_each([&](int r, int c) {
            D[r][c] = row(r) == 0 ? number<T>(column(c) == 0 ? G.beta : 0)
                                  : multiply_add(-y[r], conjugate(v_across[c]), D[r][c]);
        });
    }

    // D = H^H D H
    __device__ __forceinline__ void reflect_both_sides(Block &D)
    {
        __syncthreads();
        AtRows w;
        AtColumns w_across;
        Real<T> v_D_v = 0;
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            w[r] = row_sum(1, r) + shared.column_sums[row(r)];
            v_D_v += real_part(conjugate(v[r]) * w[r]);
        }
        v_D_v = warp_sum(v_D_v);
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            w[r] = two_sided_w(tau, v_D_v, v[r], w[r]);
        copy_to_columns(w, w_across);
        for_each([&](int r, int c) { D[r][c] = reflected_twice(D[r][c], v[r], w[r], v_across[c], w_across[c]); });
    }

public:
    __device__ explicit Sweep(Shared<T> &shared) : shared(shared) {}

    // The first step's B is the one column that the sweep is for.
    __device__ __forceinline__ void take_step(const Chase<T> &chase, int sweep, int top)
    {
        const int height = min(int(chase.A.n) - top, WIDTH), left = top == sweep + 1 ? sweep : top - WIDTH;
        const int ld = chase.A.col_step;
        T *const own_B = &chase.A(top + lane, left + column(0)), *const own_D = &chase.A(top + lane, top + column(0));
        const auto in_B = [&](int r, int c) { return row(r) < height && column(c) < top - left; };
        const auto in_D = [&](int r, int c) {
            return row(r) < height && column(c) <= (IS_TRIANGULAR ? height - 1 : row(r));
        };
        Block B, D;
        for_each([&](int r, int c) { B[r][c] = in_B(r, c) ? own_B[r * WARP + c * ld] : T{}; });
        for_each([&](int r, int c) { D[r][c] = in_D(r, c) ? own_D[r * WARP + c * ld] : T{}; });

        reflect_from_left(B, D, fill_and_choose(B));
        for_each([&](int r, int c) {
            if (in_B(r, c))
                own_B[r * WARP + c * ld] = B[r][c];
        });
        if constexpr (IS_TRIANGULAR)
            reflect_from_right(D);
        else
            reflect_both_sides(D);
        for_each([&](int r, int c) {
            if (in_D(r, c))
                own_D[r * WARP + c * ld] =
                    !IS_TRIANGULAR && row(r) == column(c) ? number<T>(real_part(D[r][c])) : D[r][c];
        });
    }

    __device__ __forceinline__ void keep_reflector(const View<T> &reflectors, int sweep, int top) const
    {
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            const dim i = kept_row(sweep, top) + row(r), j = kept_column(sweep, reflectors.n);
            if (top + row(r) >= reflectors.n)
                break;
            reflectors(i, j) = IS_TRIANGULAR ? kept_left[r] : as_kept(r);
            if (IS_TRIANGULAR)
                reflectors(j, i) = as_kept(r);
        }
    }
};

// Sweeps are taken in order by blocks that are running, so none waits for one that has not started.
template <class T, bool IS_TRIANGULAR> __global__ void __launch_bounds__(THREADS, 1) chase_kernel(Chase<T> chase)
{
    __shared__ Shared<T> shared;
    const int n = chase.A.n;
    const bool announces = threadIdx.x / WARP == WORKERS;
    for (;;) {
        if (threadIdx.x == 0)
            shared.sweep = atomicAdd(&chase.steps_done[n - 1], 1);
        __syncthreads();
        const int s = shared.sweep;
        if (s >= chase.sweeps)
            return;
        Sweep<T, IS_TRIANGULAR> sweep(shared);
        int ahead = s == 0 || announces ? INT_MAX : 0;
        for (int step = 0, top = s + 1; top < n; step++, top += BAND_WIDTH<T>) {
            while (ahead < step + 2)
                ahead = ld_acquire(chase.steps_done[s - 1]);
            sweep.take_step(chase, s, top);
            __syncthreads();
            if (threadIdx.x == WORKERS * WARP)
                st_release(chase.steps_done[s], top + BAND_WIDTH<T> < n ? step + 1 : INT_MAX);
            if (announces)
                sweep.keep_reflector(chase.reflectors, s, top);
        }
    }
}

template <class T, bool IS_TRIANGULAR> status take_sweeps(stream *on, const chase_args &p)
{
    constexpr auto RESIDENT = resident::chase_kernel<T, IS_TRIANGULAR>;
    const View<T> A = view<T>(chased_matrix(p.workspace)), reflectors = view<T>(p.reflectors);
    int per_multiprocessor = 0;
    status result =
        cuda_status(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_multiprocessor, RESIDENT, resident::THREADS, 0));
    const dim multiprocessors = card_of(on)->multiprocessors;
    const dim steps = dim_min(ceil_div(A.n - 1, BAND_WIDTH<T>), per_multiprocessor * multiprocessors);
    const int first_resident = dim_max(A.n - 1 - steps * BAND_WIDTH<T>, 0);
    if (result.code == 0 && first_resident > 0) {
        const Grid grid = {dim_min(ceil_div(A.n, 2 * BAND_WIDTH<T>) + 2, multiprocessors), THREADS};
        result = launch<chase_kernel<T, IS_TRIANGULAR>>(
            on, grid, Chase<T>{A, reflectors, (int *)p.workspace.progress.data, first_resident});
    }
    if (result.code || steps == 0)
        return result;
    return launch<RESIDENT>(
        on, {steps, resident::THREADS, 0, 1, LaunchKind::COOPERATIVE},
        resident::Chase<T>{A, reflectors, (resident::Inbox<T> *)p.workspace.exchange.data, first_resident});
}

template <class T> status chase(stream *on, const chase_args &p)
{
    const View<T> A = view<T>(p.A), band = view<T>(p.workspace.band);
    const dim above = p.workspace.above;
    const status result = for_each_element(on, FULL, band.m, band.n, [=] __device__(dim i, dim j) {
        const dim below = i - above;
        band(i, j) = 0 <= below && below <= BAND_WIDTH<T> && j + below < A.n ? A.get(j + below, j) : T{};
    });
    if (result.code)
        return result;
    return p.workspace.is_triangular ? take_sweeps<T, true>(on, p) : take_sweeps<T, false>(on, p);
}
} // namespace

status cuda_chase(stream *on, const chase_args *p) { return FOR_TYPE(p->A.type, chase, on, *p); }
