// LU and its solve for bands that are narrower than a warp, in registers. Such a member takes the time of one chain of
// short steps, which here need no shared memory and no barrier.
#ifndef GABBRO_MAGMABLAS_BAND_NARROW_CUH
#define GABBRO_MAGMABLAS_BAND_NARROW_CUH
#include "magmablas/arch/global.cuh"
#include "magmablas/batched/members.cuh"
#include "magmablas/common/candidate.cuh"

extern "C" {
#include "ops/band/args.h"
}

namespace narrow {
constexpr int WARPS = 2;

// A warp owns a member, and a lane the columns whose numbers are its own modulo 32. It has BELOW + 1 rows of one, from
// the current row on, and a step moves them up by one register. BELOW is at least kl, and BELOW + ku is below 32.
template <class T, int BELOW> __global__ void __launch_bounds__(WARPS *WARP) factor_kernel(band_lu_args p)
{
    const dim number = dim(blockIdx.x) * WARPS + threadIdx.x / WARP;
    if (number >= p.A.storage.count)
        return;
    const View<T> A = member<T>(band_as_dense(&p.A), number);
    pivot *const pivots = member<pivot>(p.pivots, number).data;
    const int lane = threadIdx.x % WARP, kl = int(p.A.kl), ku = int(p.A.ku);
    const auto given = [&](dim i, dim j) {
        return A.holds(i, j) && unsigned(i - j + ku) <= unsigned(kl + ku) ? A.data[i + j * A.col_step] : T{};
    };

    T x[BELOW + 1];
#pragma unroll
    for (int i = 0; i <= BELOW; i++)
        x[i] = given(i, lane);
#pragma unroll 1
    for (dim k = 0, j = lane, steps = band_steps(&p.A); k < steps; k++) {
        const int owner = int(k) & (WARP - 1), below = int(dim_min(kl, A.m - 1 - k));
        const T entering = given(k + BELOW + 1, lane == owner ? j + WARP : j);
        if (const dim ahead = k + WARP; lane <= kl + ku && ahead < A.n)
            prefetch_l2(&A(ahead - ku + lane, ahead));

        T column[BELOW + 1];
#pragma unroll
        for (int i = 0; i <= BELOW; i++)
            column[i] = from_lane(x[i], owner);
        T chosen = column[0], u = x[0];
        int partner = 0;
#pragma unroll
        for (int i = 1; i <= BELOW; i++)
            if (i <= below && candidate(column[i], i).size > candidate(chosen, partner).size) {
                chosen = column[i];
                u = x[i];
                partner = i;
            }
        const Divisor<T> divisor = Divisor<T>::of(is_zero(chosen) ? ::number<T>(1) : chosen);

        T *const stored = A.data + k + j * A.col_step;
        if (j - k <= kl + ku && j < A.n)
            *stored = u;
        const T displaced = x[0];
#pragma unroll
        for (int i = 1; i <= BELOW; i++) {
            const T l = divisor.divide(i == partner ? column[0] : column[i]);
            if (lane == owner && i <= below)
                stored[i] = l;
            x[i - 1] = lane == owner ? T{} : multiply_add(-l, u, i == partner ? displaced : x[i]);
        }
        x[BELOW] = entering;
        if (lane == owner) {
            pivots[k] = pivot(k + partner + 1);
            j += WARP;
        }
    }
}

// A lane has the rows whose numbers are its own modulo 32. It loads its elements of 32 columns at once, and at its own
// step it leaves its row for the next.
template <class T> struct System {
    View<T> LU;
    const pivot *pivots;
    T *b;
    int kl, ku, lane;

    __device__ T row_of_b(dim i) const { return 0 <= i && i < LU.n ? b[i] : T{}; }

    // b = inv(L) P b
    __device__ void forward() const
    {
        T x = row_of_b(lane);
        for (dim first = 0; first < LU.n; first += WARP) {
            const dim own = first + lane, distance = own < LU.n ? pivots[own] - 1 - own : 0;
            const int rows = int(dim_min(LU.n - first, 2 * WARP));
            const int partners = min(lane + (0 <= distance && distance <= kl ? int(distance) : kl), rows - 1);
            T l[WARP], next = row_of_b(own + WARP), result = {};
#pragma unroll
            for (int j = 0; j < WARP; j++) {
                const int i = lane > j ? lane : lane + WARP;
                l[j] = i - j <= kl && i < rows ? LU.data[first + i + (first + j) * LU.col_step] : T{};
            }
#pragma unroll
            for (int j = 0; j < WARP; j++) {
                const int partner = j < rows ? from_lane(partners, j) % WARP : j;
                const T found = from_lane(x, partner), displaced = from_lane(x, j);
                result = lane == j ? found : result;
                x = lane == j ? next : multiply_add(-l[j], found, lane == partner ? displaced : x);
            }
            if (own < LU.n)
                b[own] = result;
        }
    }

    // b = inv(U) b
    __device__ void backward() const
    {
        const dim last = (LU.n - 1) / WARP * WARP;
        T x = row_of_b(last + lane);
        for (dim first = last; first >= 0; first -= WARP) {
            const dim own = first + lane;
            const int columns = int(dim_min(LU.n - first, WARP));
            T u[WARP], next = row_of_b(own - WARP), result = {};
#pragma unroll
            for (int j = 0; j < WARP; j++) {
                const int i = lane < j ? lane : lane - WARP;
                u[j] = j - i <= kl + ku && j < columns && first + i >= 0
                           ? LU.data[first + i + (first + j) * LU.col_step]
                           : T{};
            }
            const Divisor<T> divisor = Divisor<T>::of(own < LU.n ? LU(own, own) : number<T>(1));
#pragma unroll
            for (int j = WARP - 1; j >= 0; j--) {
                const T found = from_lane(divisor.divide(x), j);
                result = lane == j ? found : result;
                x = lane == j ? next : multiply_add(-u[j], found, x);
            }
            if (own < LU.n)
                b[own] = result;
        }
    }
};

// A warp owns a right-hand side of a plain system.
template <class T> __global__ void __launch_bounds__(WARPS *WARP) solve_kernel(band_lu_args p)
{
    const dim at = dim(blockIdx.x) * WARPS + threadIdx.x / WARP, number = at / p.B.shape.n, column = at % p.B.shape.n;
    if (number >= p.B.count)
        return;
    const View<T> B = member<T>(p.B, number);
    if (column >= B.n)
        return;
    const System<T> own = {member<T>(band_as_dense(&p.A), number),
                           member<pivot>(p.pivots, number).data,
                           &B(0, column),
                           int(p.A.kl),
                           int(p.A.ku),
                           int(threadIdx.x % WARP)};
    own.forward();
    own.backward();
}

template <int BELOW> bool suits_factor(const band_batch &A) { return A.kl <= BELOW && BELOW + A.ku < WARP; }

template <class T, int BELOW> status factor(stream *on, const band_lu_args &p)
{
    return launch<factor_kernel<T, BELOW>>(on, {ceil_div(p.A.storage.count, WARPS), WARPS * WARP}, p);
}

inline bool suits_solve(const band_lu_args &p) { return p.system == PLAIN_SYSTEM && p.A.kl + p.A.ku < WARP; }

template <class T> status solve(stream *on, const band_lu_args &p)
{
    return launch<solve_kernel<T>>(on, {ceil_div(p.B.count * p.B.shape.n, WARPS), WARPS * WARP}, p);
}
} // namespace narrow
#endif
