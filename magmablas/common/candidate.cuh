// The search for a pivot, as in BLAS's iamax, among the lanes of a warp.
#ifndef GABBRO_MAGMABLAS_COMMON_CANDIDATE_CUH
#define GABBRO_MAGMABLAS_COMMON_CANDIDATE_CUH
#include "magmablas/common/warp.cuh"

struct alignas(16) Candidate {
    unsigned long long size; // the bits of a non-negative number, which order as it does, with NaN on top
    unsigned row;
};

constexpr Candidate NO_CANDIDATE = {0, ~0U};

template <class T> __device__ Candidate candidate(T x, int row)
{
    return {(unsigned long long)__double_as_longlong(abs1(x)) & ~0ULL >> 1, unsigned(row)};
}

// The larger one, or of equal ones that in the earlier row.
__device__ inline Candidate better(Candidate a, Candidate b)
{
    return b.size > a.size || (b.size == a.size && b.row < a.row) ? b : a;
}

// The lane with the best candidate, among those that take part. The high words nearly always decide.
__device__ inline int best_lane(Candidate c, bool takes_part = true)
{
    const unsigned keys[] = {unsigned(c.size >> 32), unsigned(c.size), ~c.row};
    unsigned best_lanes = 0;
#pragma unroll
    for (const unsigned key : keys) {
        takes_part &= largest_in_warp(takes_part ? key : 0) == key;
        best_lanes = __ballot_sync(WHOLE_WARP, takes_part);
        if ((best_lanes & (best_lanes - 1)) == 0)
            break;
    }
    return 31 - __clz(best_lanes);
}
#endif
