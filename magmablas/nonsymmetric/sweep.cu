// A multishift QR sweep, as in LAPACK's laqr5, in the rounds of rounds.cuh. A block owns a chain, and keeps its window
// in shared memory. A warp owns a bulge. In a step all bulges reflect their rows, and then all reflect their columns.
//
// A reflector's square root and divisions take as long as its columns do. So one more warp, with a lane for each bulge,
// reflects the three rows that the next step depends on, and forms that step's reflectors meanwhile.
//
// The window's U stays in registers: a warp has the three columns that its bulge reflects, and after each step passes
// the first of them to the bulge behind it.
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/common/householder.cuh"
#include "magmablas/nonsymmetric/rounds.cuh"

extern "C" {
#include "ops/nonsymmetric/sweep_steps.h"
}

namespace {
constexpr int CHUNKS = WIDEST_SWEEP_WINDOW / WARP; // of a row or a column, with an element for each lane
constexpr int LD = WIDEST_SWEEP_WINDOW + 1;        // which is odd, so that a row has no bank conflicts

// Q = I - tau v v^H, for v = (1, v1, v2).
template <class T> struct alignas(16) Reflector3 {
    T v1, v2, tau, tau_v1, tau_v2; // the last two are tau conj(v)

    // The row x = x Q. With CONJUGATED, the column x = Q^H x.
    template <bool CONJUGATED> __device__ __forceinline__ void apply(T (&x)[3]) const
    {
        const auto own = [](T factor) { return conjugate_if(CONJUGATED, factor); };
        const T sum = -multiply_add(x[2], own(v2), multiply_add(x[1], own(v1), x[0]));
        x[0] = multiply_add(sum, own(tau), x[0]);
        x[1] = multiply_add(sum, own(tau_v1), x[1]);
        x[2] = multiply_add(sum, own(tau_v2), x[2]);
    }

    // Applies it to `count` triples, which start ALONG elements from each other. With no branch, their steps overlap.
    template <bool CONJUGATED, int ALONG, int APART> __device__ __forceinline__ void apply(T *first, int count) const
    {
        T *const own = first + threadIdx.x % WARP * ALONG, x[CHUNKS][3];
        const int left = count - int(threadIdx.x % WARP);
#pragma unroll
        for (int at = 0; at < 3 * CHUNKS; at++)
            x[at / 3][at % 3] = at / 3 * WARP < left ? own[at / 3 * WARP * ALONG + at % 3 * APART] : T{};
#pragma unroll
        for (auto &triple : x)
            apply<CONJUGATED>(triple);
#pragma unroll
        for (int at = 0; at < 3 * CHUNKS; at++)
            if (at / 3 * WARP < left)
                own[at / 3 * WARP * ALONG + at % 3 * APART] = x[at / 3][at % 3];
    }

    static __device__ __forceinline__ Reflector3 of(T tau, T v1, T v2)
    {
        return {v1, v2, tau, tau * conjugate(v1), tau * conjugate(v2)};
    }
};

// A window in shared memory. A row and a column of zeros follow it, so that a bulge at the end needs no special case.
template <class T> struct Window {
    T *data;
    int size;

    __device__ T &operator()(int i, int j) const { return data[i + j * LD]; }

    // The warps share its columns.
    __device__ __forceinline__ void load(const View<T> &from) const
    {
        const int lane = threadIdx.x % WARP;
        for (int j = threadIdx.x / WARP; j <= size; j += blockDim.x / WARP) {
#pragma unroll
            for (int i = lane; i < lane + CHUNKS * WARP; i += WARP)
                if (i < size)
                    cp_async::copy(&(*this)(i, j), &from(i, min(j, size - 1)), j < size && i <= j + 3);
            if (lane == 0)
                (*this)(size, j) = T{};
        }
        cp_async::commit_group();
    }

    // Applies the reflector of the columns from k on to the three rows after k, where it leaves the bulge.
    __device__ __forceinline__ void raise_bulge(const Reflector3<T> &Q, int k) const
    {
        T rows[3][3];
#pragma unroll
        for (int at = 0; at < 9; at++)
            rows[at / 3][at % 3] = (*this)(min(k + 1 + at / 3, size), k + at % 3);
#pragma unroll
        for (int i = 0; i < 3; i++) {
            Q.template apply<false>(rows[i]);
#pragma unroll
            for (int j = 0; j < 3; j++)
                (*this)(min(k + 1 + i, size), k + j) = rows[i][j];
        }
    }

    // Sets Q to the reflector that clears the column before the row k. Every step waits for this, so the usual case has
    // the shortest chain of operations.
    __device__ __forceinline__ void clear_column(const shift_set &shifts, int bulge, int k, Reflector3<T> &Q) const
    {
        T x[3];
#pragma unroll
        for (int i = 0; i < 3; i++)
            x[i] = k > 0 ? (*this)(k + i, k - 1) : T{};
        const Real<T> squares = squared(x[2]) + squared(x[1]) + squared(x[0]);
        if (!(squares >= SMALLEST_SQUARES<T>) || (is_zero(x[1]) && is_zero(x[2])))
            return clear_rare_column(*this, shifts, bulge, k, Q);
        const Real<T> inverse_beta = -copysign(IS_SINGLE<T> ? 1 / sqrt(squares) : rsqrt(squares), real_part(x[0]));
        const Real<T> beta = squares * inverse_beta;
        const T head = x[0] - number<T>(beta);
        const T scale = IS_COMPLEX<T> ? (1 / squared(head)) * conjugate(head) : number<T>(1 / real_part(head));
        set_column(k, beta);
        Q = Reflector3<T>::of(-inverse_beta * head, scale * x[1], scale * x[2]);
    }

    __device__ __forceinline__ void set_column(int k, Real<T> beta) const
    {
#pragma unroll
        for (int i = 0; i < 3; i++)
            (*this)(k + i, k - 1) = number<T>(i == 0 ? beta : 0);
    }

    // For a column that is tiny, or clear already. If it is 0, the bulge starts again.
    static __device__ __noinline__ void clear_rare_column(Window H, const shift_set &shifts, int bulge, int k,
                                                          Reflector3<T> &Q)
    {
        T x[3];
        for (int i = 0; i < 3; i++)
            x[i] = k > 0 ? H(k + i, k - 1) : T{};
        const bool starts = is_zero(x[0]) && is_zero(x[1]) && is_zero(x[2]);
        if (starts) {
            const auto at = [&](int i, int j) {
                return wide_of(real_part(H(k + i, k + j)), imag_part(H(k + i, k + j)));
            };
            const wide h[] = {at(0, 0), at(1, 0), at(0, 1), at(1, 1), at(2, 1)};
            wide start[3];
            start_bulge(&shifts, bulge, h, start);
            for (int i = 0; i < 3; i++)
                x[i] = number<T>(start[i].re, start[i].im);
        }
        const auto tail_squares = [&] { return squared(x[1]) + squared(x[2]); };
        const Reflector<T> R = Reflector<T>::with_rescaling(x[0], tail_squares(), [&](Real<T> factor) {
            x[1] = factor * x[1];
            x[2] = factor * x[2];
            return tail_squares();
        });
        if (!starts)
            H.set_column(k, R.beta);
        Q = Reflector3<T>::of(R.tau, R.scale * x[1], R.scale * x[2]);
    }
};

// The columns k to k + 2 of U, which may lie outside it.
template <class T> struct OwnColumns {
    T x[CHUNKS][3];

    static __device__ int row(int chunk) { return threadIdx.x % WARP + chunk * WARP; }

    __device__ explicit OwnColumns(int k)
    {
#pragma unroll
        for (int at = 0; at < 3 * CHUNKS; at++)
            x[at / 3][at % 3] = number<T>(row(at / 3) == k + at % 3);
    }

    __device__ __forceinline__ void store(int own, T *column, int rows) const
    {
#pragma unroll
        for (int c = 0; c < CHUNKS; c++)
            if (row(c) < rows)
                column[row(c)] = x[c][own];
    }

    // The new last column is the one that has been passed on, or with none the identity's column j.
    __device__ __forceinline__ void advance(const T *passed, int j)
    {
#pragma unroll
        for (int c = 0; c < CHUNKS; c++) {
            x[c][0] = x[c][1];
            x[c][1] = x[c][2];
            x[c][2] = passed ? passed[row(c)] : number<T>(row(c) == j);
        }
    }
};

template <class T> struct Shared {
    Reflector3<T> reflectors[MOST_CHAIN_BULGES];
    T passed[MOST_CHAIN_BULGES][WIDEST_SWEEP_WINDOW];
};

template <class T>
__global__ void __launch_bounds__((MOST_CHAIN_BULGES + 1) * WARP, 1)
    chase_kernel(const __grid_constant__ shift_set shifts, Round round, View<T> whole, View<T> workspace)
{
    static_assert(sizeof(Shared<T>) <= SWEEP_SPARE_ELEMENTS * sizeof(T));
    Shared<T> &shared = *shared_memory<Shared<T>>();
    const int chain = round.chains.lo + blockIdx.x, warp = threadIdx.x / WARP, lane = threadIdx.x % WARP;
    const span own = round.window(chain);
    const View<T> in_memory = whole.at(own, own), U = round.U_of(chain, workspace);
    const Window<T> H = {(T *)(&shared + 1), int(span_len(own))};
    H.load(in_memory);
    for (int j = warp; j < H.size; j += blockDim.x / WARP)
        for (int i = lane; i < H.size; i += WARP)
            U(i, j) = number<T>(i == j);
    cp_async::wait_group<0>();
    __syncthreads();

    const bool forms_reflectors = warp == round.chain_bulges;
    const int place = forms_reflectors ? lane : warp, bulge = chain * round.chain_bulges + place;
    const bool exists = place < round.chain_bulges && bulge < shifts.bulges;
    const auto reflects = [&](int k) { return exists && 0 <= k && k + 1 < H.size; };
    const auto in_U = [&](int j) { return !forms_reflectors && 0 <= j && j < H.size; };
    int k = int(round.front(chain) - own.lo) - 3 * place;
    OwnColumns<T> columns(k);
    for (const int end = k + int(span_len(round.steps)); k < end; k++) {
        const bool is_active = reflects(k);
        if (forms_reflectors && is_active)
            H.clear_column(shifts, bulge, k, shared.reflectors[place]);
        __syncthreads();
        const Reflector3<T> Q = is_active ? shared.reflectors[place] : Reflector3<T>{};
        if (!forms_reflectors) {
            Q.template apply<true, LD, 1>(&H(k, k), is_active ? H.size - k : 0);
#pragma unroll
            for (auto &row : columns.x)
                Q.template apply<false>(row);
            if (place + 1 < round.chain_bulges)
                columns.store(0, shared.passed[place], WIDEST_SWEEP_WINDOW);
            else if (in_U(k))
                columns.store(0, &U(0, k), H.size);
        }
        __syncthreads();
        if (!forms_reflectors) {
            columns.advance(place > 0 ? shared.passed[place - 1] : nullptr, k + 3);
            Q.template apply<false, 1, LD>(&H(0, k), is_active ? k + 1 : 0);
        } else if (is_active) {
            H.raise_bulge(Q, k);
        }
    }
#pragma unroll
    for (int j = 0; j < 3; j++)
        if (in_U(k + j))
            columns.store(j, &U(0, k + j), H.size);
    __syncthreads();
    for (int j = warp; j < H.size; j += blockDim.x / WARP)
        for (int i = lane; i < min(j + 4, H.size); i += WARP)
            in_memory(i, j) = H(i, j);
}

template <class T> status sweep(stream *on, const sweep_args &p)
{
    const int chains = ceil_div(p.shifts.bulges, p.workspace.chain_bulges), bulges = ceil_div(p.shifts.bulges, chains);
    const int spacing = p.workspace.U.m, advance = spacing - 3 * bulges - 1;
    const span steps = steps_of_leg(&p, dim(chains - 1) * spacing + dim(3) * (bulges - 1));
    status result = success();
    for (dim first = steps.lo; first < steps.hi && result.code == 0; first += advance) {
        Round round = {p.active, span_block(first, advance, steps.hi), bulges, spacing, {0, chains}};
        const auto is_idle = [&](dim chain) { return span_len(round.window(chain)) < 2; };
        while (span_len(round.chains) > 0 && is_idle(round.chains.lo))
            round.chains.lo++;
        while (span_len(round.chains) > 0 && is_idle(round.chains.hi - 1))
            round.chains.hi--;
        if (span_len(round.chains) == 0)
            continue;
        const Grid grid = {span_len(round.chains), (bulges + 1) * WARP, sweep_shared_elements(spacing) * sizeof(T)};
        result = launch<chase_kernel<T>>(on, grid, p.shifts, round, view<T>(p.H), view<T>(p.workspace.U));
        if (result.code == 0)
            result = launch_window_products(on, p, round);
    }
    return result;
}
} // namespace

status cuda_sweep(stream *on, const sweep_args *p) { return FOR_TYPE(p->H.type, sweep, on, *p); }
