// A panel of Bunch and Kaufman's whose L stays in shared memory. A thread owns a row, and a swap only changes the
// positions of two rows, so A is not written until the end.
//
// The row at the next position is always one of the panel's first nb + 1. Every block has a copy of these, and
// eliminates them alike, to the last bit. So the blocks exchange only their offers of a pivot: once for the current
// column, and once more if the candidate's column is needed. With no pivoting they exchange nothing.
#ifndef GABBRO_MAGMABLAS_PIVOTING_RESIDENT_PANEL_CUH
#define GABBRO_MAGMABLAS_PIVOTING_RESIDENT_PANEL_CUH
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/common/candidate.cuh"
#include "magmablas/common/grid_barrier.cuh"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/tagged_slot.cuh"

extern "C" {
#include "ops/pivoting/bunch_kaufman.h"
}

namespace resident {
constexpr int TOP_ROWS = WIDEST_HETRF_PANEL + 1, MOST_THREADS = 512; // a block's first threads have the common rows

// A block's largest element off the diagonal of a column. A row's origin is where A has it.
template <class T> struct Offer {
    T value = {};
    int position = -1, origin = -1; // or there is no offer

    __device__ Candidate as_candidate() const { return position < 0 ? NO_CANDIDATE : candidate(value, position); }
    __device__ double size() const { return abs1(value); }
};

template <class T> __device__ Offer<T> best_in_warp(const Offer<T> &own)
{
    const int lane = best_lane(own.as_candidate());
    return {from_lane(own.value, lane), from_lane(own.position, lane), from_lane(own.origin, lane)};
}

// What a block posts in one round. No block can be two rounds ahead of another, so there are two sets.
template <class T> struct Posted {
    TaggedSlot<Offer<T>> offer;
    TaggedSlot<T> diagonal;    // of the candidate's column, from the block that has that row
    TaggedSlot<T> w[TOP_ROWS]; // the offered row of W
};
static_assert(2 * sizeof(Posted<Complex<double>>) <= HETRF_EXCHANGE_BYTES);

template <class T> struct Shared {
    T w[TOP_ROWS];                          // of the row whose column is being updated, from across the diagonal
    T diagonal[TOP_ROWS], beside[TOP_ROWS]; // column c of D has these in the rows c and mate[c]
    int mate[TOP_ROWS], partner[TOP_ROWS];  // step c has swapped the positions c and partner[c]
    int origin_at[TOP_ROWS];                // by position
    int position_of[TOP_ROWS];              // by origin, at the end
    T updated_diagonal[2];                  // of the current column and of the candidate's
    Offer<T> of_warp[MOST_THREADS / WARP], chosen;
};

// L has an odd leading dimension, so that both its rows and its columns spread over the banks.
template <class T> size_t shared_bytes(dim nb, dim threads)
{
    return sizeof(Shared<T>) + size_t((threads + 1) * (nb + 1)) * sizeof(T);
}

template <class T> class Panel {
    const hetrf_args &p;
    const View<T> A;
    Shared<T> &shared;
    const int thread = threadIdx.x, own_rows = blockDim.x - TOP_ROWS;
    const int origin = thread < TOP_ROWS ? thread : blockIdx.x * own_rows + thread;
    const bool exists = origin < A.m, is_owner = exists && (thread >= TOP_ROWS || blockIdx.x == 0);
    const int start = int(first_unfinished(&p));
    int position = origin, k = start, round = 0;

    // Until it is finished, a column holds A's.
    __device__ T &L(int row, int c) const { return reinterpret_cast<T *>(&shared + 1)[row + c * (blockDim.x + 1)]; }
    __device__ T W(int row, int c) const
    {
        return multiply_add(L(row, c), shared.diagonal[c], L(row, shared.mate[c]) * shared.beside[c]);
    }
    __device__ T across(T x) const { return conjugate_if(p.symmetry == HERMITIAN, x); }
    __device__ T on_diagonal(T x) const { return p.symmetry == HERMITIAN ? number<T>(real_part(x)) : x; }
    __device__ bool is_finished(int c) const { return start <= c && c < k; }
    __device__ bool is_live() const { return exists && position >= k; }

    // Where the lower triangle has A(i, j), and the map between that element and its stored value, which is its own
    // inverse.
    __device__ T &stored(int i, int j) const { return A(max(i, j), min(i, j)); }
    __device__ T oriented(int i, int j, T x) const
    {
        return conjugate_if(A.conjugated != (i < j && p.symmetry == HERMITIAN), x);
    }

    __device__ int block_with(int row) const { return row < TOP_ROWS ? 0 : (row - TOP_ROWS) / own_rows; }
    __device__ Posted<T> &posted(int block) const
    {
        return static_cast<Posted<T> *>(p.exchange.data)[2 * block + round % 2];
    }
    __device__ unsigned tag() const { return 2 * unsigned(p.first) + round; } // a column takes up to two rounds

    // This row's element of a column of the trailing matrix, from A's and shared.w.
    __device__ T updated(int j, T given) const
    {
        constexpr int SUMS = 4;
        T sums[SUMS] = {};
        int c = start;
#pragma unroll 2
        for (; c + SUMS <= k; c += SUMS)
#pragma unroll
            for (int s = 0; s < SUMS; s++)
                sums[s] = multiply_add(L(thread, c + s), shared.w[c + s], sums[s]);
#pragma unroll
        for (int s = 0; s < SUMS - 1; s++)
            if (c + s < k)
                sums[s] = multiply_add(L(thread, c + s), shared.w[c + s], sums[s]);
        const T x = oriented(origin, j, given) - ((sums[0] + sums[1]) + (sums[2] + sums[3]));
        return origin == j ? on_diagonal(x) : x;
    }

    // The largest element off the diagonal of the column j, of which this row has x. The first warp gathers the offers.
    // Meanwhile the next ones post the row that goes with this block's, or get the candidate's diagonal element.
    template <int WHICH> __device__ Offer<T> exchange(int j, T x)
    {
        const int lane = thread % WARP, c = thread - WARP;
        round++;
        if (WHICH == CANDIDATE && is_owner && origin == j)
            posted(blockIdx.x).diagonal.store(x, tag());
        const Offer<T> in_warp =
            best_in_warp(is_owner && is_live() && origin != j ? Offer<T>{x, position, origin} : Offer<T>{});
        if (lane == 0)
            shared.of_warp[thread / WARP] = in_warp;
        __syncthreads();
        if (c < (WHICH == CURRENT ? TOP_ROWS : 0)) {
            Offer<T> best = best_in_warp(lane < blockDim.x / WARP ? shared.of_warp[lane] : Offer<T>{});
            if (thread < WARP) {
                if (lane == 0)
                    posted(blockIdx.x).offer.store(best, tag());
                const auto slot_of = [&](int block) -> auto & { return posted(block).offer; };
                await_each<Offer<T>>(lane, WARP, gridDim.x, tag(), slot_of, [&](int, const Offer<T> &other) {
                    const Candidate so_far = best.as_candidate();
                    if (better(so_far, other.as_candidate()).row != so_far.row)
                        best = other;
                });
                best = best_in_warp(best);
                if (lane == 0)
                    shared.chosen = best;
            } else if (is_finished(c) && best.origin >= 0) {
                const int row = best.origin < TOP_ROWS ? best.origin : best.origin - blockIdx.x * own_rows;
                posted(blockIdx.x).w[c].store(W(row, c), tag());
            }
        } else if (WHICH == CANDIDATE && c == 0) {
            shared.updated_diagonal[CANDIDATE] = posted(block_with(j)).diagonal.await(tag());
        }
        __syncthreads();
        return shared.chosen;
    }

    __device__ T current_column(int j)
    {
        const T given = j == k || !is_live() ? L(thread, k) : stored(origin, j);
        if (is_finished(thread))
            shared.w[thread] = across(W(j, thread));
        __syncthreads();
        const T x = updated(j, given);
        if (thread == j)
            shared.updated_diagonal[CURRENT] = x;
        return x;
    }

    __device__ T candidate_column(int j)
    {
        const T given = is_live() ? stored(origin, j) : T{};
        if (is_finished(thread))
            shared.w[thread] = across(posted(block_with(j)).w[thread].await(tag()));
        __syncthreads();
        return updated(j, given);
    }

    __device__ void take_single(T d, T w)
    {
        if (is_live())
            L(thread, k) = position == k ? d : is_zero(d) ? T{} : Divisor<T>::of(d).divide(w);
        if (thread == 0) {
            shared.diagonal[k] = d;
            shared.beside[k] = T{};
            shared.mate[k] = k;
        }
    }

    // Solves [l1 l2] [a b'; b c] = [w1 w2], as LAPACK's lahef does. The pivoting keeps |a c| well below |b|^2.
    __device__ void take_pair(T a, T b, T c, T w1, T w2)
    {
        const Divisor<T> below = Divisor<T>::of(b), above = {below.scale, across(below.scaled_inverse)};
        const T first = above.divide(a), second = below.divide(c);
        const T factor = inverse(on_diagonal(first * second) - number<T>(1));
        if (is_live()) {
            L(thread, k) = position == k       ? a
                           : position == k + 1 ? b
                                               : factor * above.divide(multiply_add(second, w1, -w2));
            L(thread, k + 1) = position == k + 1 ? c : factor * below.divide(multiply_add(first, w2, -w1));
        }
        if (thread < 2) {
            shared.diagonal[k + thread] = thread ? c : a;
            shared.beside[k + thread] = thread ? across(b) : b;
            shared.mate[k + thread] = k + 1 - thread;
        }
    }

    static __device__ int after_swap(int at, int one, int other) { return at == one ? other : at == other ? one : at; }

    __device__ void step()
    {
        const int j = shared.origin_at[k];
        const T current = current_column(j);
        T in_candidate = {};
        Offer<T> largest = {};
        if (p.pivots.m > 0)
            largest = exchange<CURRENT>(j, current);
        else
            __syncthreads();
        const T a = shared.updated_diagonal[CURRENT];
        pivot_block block = {k, k, k};
        if (needs_candidate(abs1(a), largest.size())) {
            in_candidate = candidate_column(largest.origin);
            const double beside_candidate = exchange<CANDIDATE>(largest.origin, in_candidate).size();
            block = block_with_candidate(k, abs1(a), pivot_candidate_of(largest.size(), largest.position),
                                         abs1(shared.updated_diagonal[CANDIDATE]), beside_candidate);
        }
        const int last = int(block.last), partner = int(block.partner), before = position;
        position = after_swap(position, last, partner);
        if (last > k)
            take_pair(a, largest.value, shared.updated_diagonal[CANDIDATE], current, in_candidate);
        else
            take_single(partner == k ? a : shared.updated_diagonal[CANDIDATE], partner == k ? current : in_candidate);
        if (position > before && position < TOP_ROWS)
            shared.origin_at[position] = origin;
        if (thread == TOP_ROWS)
            shared.partner[last] = partner;
        if (thread == blockDim.x - 1 && blockIdx.x == 0)
            record_block(&p, block, abs1(a));
        k = last + 1;
        __syncthreads();
    }

    // The unfinished rows that have left the panel take their places in the trailing matrix. All that they bring lies
    // in the panel's columns.
    __device__ void move_displaced() const
    {
        constexpr int AT_ONCE = 16;
        for (int first = start; first < k; first += AT_ONCE) {
            const auto moves = [&](int j) {
                return j < k && shared.position_of[j] >= k && (origin >= k || shared.position_of[j] <= position);
            };
            T x[AT_ONCE];
#pragma unroll
            for (int at = 0; at < AT_ONCE; at++)
                x[at] = moves(first + at) ? stored(origin, first + at) : T{};
#pragma unroll
            for (int at = 0; at < AT_ONCE; at++)
                if (const int j = first + at; moves(j))
                    stored(position, shared.position_of[j]) =
                        oriented(position, shared.position_of[j], oriented(origin, j, x[at]));
        }
    }

    __device__ void store_update() const
    {
        const View<T> left = view_of(p.L), right = view_of(p.W);
#pragma unroll 4
        for (int c = 0; c < left.n; c++) {
            const bool counts = is_live() && is_finished(c);
            left(position, c) = counts ? L(thread, c) : T{};
            right(position, c) = counts ? W(thread, c) : T{};
        }
    }

    // In LAPACK's form a column has the swaps up to its own block's.
    __device__ void store_factors() const
    {
#pragma unroll 4
        for (int c = start, at = origin; c < k; c++) {
            if (const int last = shared.mate[c]; last >= c)
                at = after_swap(at, last, shared.partner[last]);
            if (at >= c)
                A(at, c) = conjugate_if(A.conjugated, L(thread, c));
        }
    }

    static __device__ View<T> view_of(const mat &X)
    {
        return {static_cast<T *>(X.data), X.m, X.n, X.transposed ? X.ld : 1, X.transposed ? 1 : X.ld, X.conjugated};
    }

public:
    __device__ explicit Panel(const hetrf_args &args) : p(args), A(view_of(args.A)), shared(*shared_memory<Shared<T>>())
    {
    }

    __device__ void factor()
    {
        for (int c = 0; c < p.nb; c++)
            cp_async::copy(&L(thread, c), exists ? &stored(origin, c) : A.data, exists);
        cp_async::commit_group();
        if (thread < TOP_ROWS)
            shared.origin_at[thread] = thread;
        cp_async::wait_group<0>();
        __syncthreads();
        while (k < p.nb)
            step();

        if (thread < TOP_ROWS)
            shared.position_of[thread] = position;
        __syncthreads();
        if (is_owner && is_live())
            move_displaced();
        if (is_owner && position >= p.nb)
            store_update();
        GridBarrier{static_cast<int *>(p.state.data)}.sync(); // all have read the panel's columns of A
        if (is_owner)
            store_factors();
        if (thread == 0 && blockIdx.x == 0)
            record_end(&p, k);
    }
};

template <class T> __global__ void __launch_bounds__(MOST_THREADS, 1) kernel(const __grid_constant__ hetrf_args p)
{
    Panel<T>(p).factor();
}
} // namespace resident
#endif
