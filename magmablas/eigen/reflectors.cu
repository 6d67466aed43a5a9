// The back-transformation after a one-stage reduction, a reflector at a time, as in LAPACK's unm2r. A team of lanes
// owns four columns of the result, in registers, so that the only traffic is that of the reflectors. Its runs of rows
// count from the bottom, where the first reflectors to be applied lie, and those above a reflector's head are skipped.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/eigen/args.h"
}

namespace {
constexpr int RUNS = 8, COLUMNS = 4, MOST_LANES = 8 * WARP;
static_assert(MOST_LANES * RUNS * sizeof(Run<float>) == LONGEST_REFLECTOR);

template <class T> struct Strip {
    static constexpr int RUN = Run<T>::LENGTH;
    const int lanes, height, lowest_row; // the height is padded to whole runs
    Run<T> columns[RUNS][COLUMNS];

    __device__ int row_of(int run) const { return lowest_row - run * lanes * RUN; }
    __device__ bool reaches(int run, int head) const { return height - run * lanes * RUN > head; } // in any lane

    // Calls visit(element, row, column) for the rows that exist.
    template <class Visit> __device__ __forceinline__ void for_each(Visit visit)
    {
#pragma unroll
        for (int r = 0; r < RUNS; r++)
            if (row_of(r) >= 0) {
#pragma unroll
                for (int at = 0; at < COLUMNS * RUN; at++)
                    visit(columns[r][at / RUN].element[at % RUN], row_of(r) + at % RUN, at / RUN);
            }
    }

    __device__ __forceinline__ void fetch(Run<T> (&v)[RUNS], const T *reflector, int head) const
    {
#pragma unroll
        for (int r = 0; r < RUNS; r++)
            if (row_of(r) + RUN > head)
                v[r] = *(const Run<T> *)&reflector[row_of(r)];
    }

    // Lane c, modulo COLUMNS, gets the team's sum for column c. The next sum needs the other parity.
    __device__ __forceinline__ T team_sums(T (&sums)[COLUMNS], int parity) const
    {
        __shared__ T of_warp[2][MOST_LANES / WARP][COLUMNS];
        T sum = sum_slots<COLUMNS>(sums, lanes);
        if (lanes <= WARP)
            return sum;
        if (threadIdx.x % WARP < COLUMNS)
            of_warp[parity][threadIdx.x / WARP][threadIdx.x % WARP] = sum;
        __syncthreads();
        sum = T{};
        for (int warp = 0; warp < lanes / WARP; warp++)
            sum = sum + of_warp[parity][(threadIdx.x & -lanes) / WARP + warp][threadIdx.x % COLUMNS];
        return sum;
    }

    __device__ __forceinline__ void reflect(const Run<T> (&v)[RUNS], T tau, int head)
    {
        T sums[COLUMNS] = {};
#pragma unroll
        for (int r = 0; r < RUNS && reaches(r, head); r++)
#pragma unroll
            for (int at = 0; at < COLUMNS * RUN; at++) {
                const int e = at / COLUMNS, c = at % COLUMNS;
                sums[c] = multiply_add(conjugate(v[r].element[e]), columns[r][c].element[e], sums[c]);
            }
        const T multiplier = -tau * team_sums(sums, head % 2);
#pragma unroll
        for (int c = 0; c < COLUMNS; c++)
            sums[c] = from_lane(multiplier, c, COLUMNS);
#pragma unroll
        for (int r = 0; r < RUNS && reaches(r, head); r++)
#pragma unroll
            for (int at = 0; at < COLUMNS * RUN; at++) {
                T &element = columns[r][at % COLUMNS].element[at / COLUMNS];
                element = multiply_add(v[r].element[at / COLUMNS], sums[at % COLUMNS], element);
            }
    }
};

template <class T>
__global__ void __launch_bounds__(MOST_LANES) reflectors_kernel(dim first, reflectors_args p, int lanes)
{
    constexpr int RUN = Run<T>::LENGTH;
    const dim index = first + blockIdx.y;
    const View<T> V = member<T>(p.V, index), C = member<T>(p.C, index);
    const int m = V.m, width = C.n, thread = blockIdx.x * blockDim.x + threadIdx.x, j = thread / lanes * COLUMNS;
    if (m == 0 || V.n == 0 || blockIdx.x * blockDim.x / lanes * COLUMNS >= width)
        return;
    const int height = (m + RUN - 1) & -RUN;
    Strip<T> strip = {lanes, height, height - (thread % lanes + 1) * RUN, {}};

    const bool is_complex = IS_COMPLEX<T> && p.E.shape.type == p.C.shape.type;
    const mat E = member_of_size(&p.E, index, is_complex ? sizeof(T) : sizeof(Real<T>));
    const int given_rows = E.m, given_columns = E.n, e_ld = E.ld;
    strip.for_each([&](T &element, int i, int c) {
        const int at = i + (j + c) * e_ld;
        element = i >= given_rows || j + c >= given_columns ? number<T>(i == j + c && i < m)
                  : is_complex                              ? ((const T *)E.data)[at]
                                                            : number<T>(((const Real<T> *)E.data)[at]);
    });

    // Each reflector is fetched while the one before it is applied. Its rows include all of that one's.
    const T *const taus = member<T>(p.tau, index).data;
    Run<T> v[RUNS] = {}, next_v[RUNS] = {};
    T tau = {};
    const int count = min(int(V.n), m - int(p.shift));
#pragma unroll 1
    for (int k = count; k >= 0; k--) {
        const T next_tau = k > 0 ? taus[k - 1] : T{};
        if (k > 0)
            strip.fetch(next_v, V.data + (k - 1) * V.col_step, k - 1 + p.shift);
        if (k < count)
            strip.reflect(v, tau, k + p.shift);
#pragma unroll
        for (int r = 0; r < RUNS; r++)
            v[r] = next_v[r];
        tau = next_tau;
    }
    strip.for_each([&](T element, int i, int c) {
        if (i < m && j + c < width)
            C(i, j + c) = conjugate_if(C.conjugated, element);
    });
}

// Teams are as small as hold a column, unless that leaves the card short of warps.
template <class T> status apply_reflectors(stream *on, const reflectors_args &p)
{
    const dim runs = ceil_div(p.C.shape.m, Run<T>::LENGTH), teams = ceil_div(p.C.shape.n, COLUMNS);
    const dim multiprocessors = card_of(on)->multiprocessors, filling_threads = 128 * multiprocessors;
    int lanes = COLUMNS;
    while (lanes * RUNS < runs || (lanes < WARP && lanes < runs && p.C.count * teams * lanes < filling_threads))
        lanes *= 2;
    int threads = std::max(lanes, WARP);
    while (threads < 128 && threads < teams * lanes && p.C.count * teams * lanes > threads * multiprocessors)
        threads *= 2;
    return launch_members<reflectors_kernel<T>>(on, p.C.count, {ceil_div(teams * lanes, threads), threads}, p, lanes);
}
} // namespace

status cuda_apply_reflectors(stream *on, const reflectors_args *p)
{
    return FOR_TYPE(p->C.shape.type, apply_reflectors, on, *p);
}
