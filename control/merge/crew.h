/* Divide and conquer is written once, for a crew that works on one row: a warp on the device, and one thread on the
 * host. All members get the same sums, to the last bit, and so take the same branches. */
#ifndef GABBRO_MERGE_CREW_H
#define GABBRO_MERGE_CREW_H
#include "control/mat.h"

#ifdef __CUDACC__ /* after warp.cuh */
#define BY_CREW __device__ static inline
enum { CREW_SIZE = WARP };
BY_CREW int crew_member() { return threadIdx.x % WARP; }
BY_CREW void crew_meet() { __syncwarp(); }
BY_CREW double crew_sum(double x) { return warp_sum(x); }
BY_CREW double crew_product(double x)
{
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        x *= from_partner(x, apart);
    return x;
}
#else
#define BY_CREW static inline
enum { CREW_SIZE = 1 };
BY_CREW int crew_member(void) { return 0; }
BY_CREW void crew_meet(void) {}
BY_CREW double crew_sum(double x) { return x; }
BY_CREW double crew_product(double x) { return x; }
#endif

BY_CREW bool leads_crew(void) { return crew_member() == 0; }

/* Visits this member's share of a span. */
#define FOR_OWN(i, indices) for (dim i = (indices).lo + crew_member(); (i) < (indices).hi; (i) += CREW_SIZE)
#endif
