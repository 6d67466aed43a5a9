/* One block of workspace for several calls of the drivers in spectral.h. They then need no allocation after the first
 * has written its results, and leave no blocks of many sizes in the cache. What exceeds the block is allocated as
 * usual. */
#ifndef GABBRO_SRC_BATCHED_SPECTRAL_RESERVE_H
#define GABBRO_SRC_BATCHED_SPECTRAL_RESERVE_H
#include "ops/batched/batched.h"
#include "src/common/tuning.h"

/* A generous estimate for one call, up to the bound that the drivers keep. Its sides are m >= n. */
static inline dim spectral_reserve_bytes(mat_type type, dim count, dim m, dim n)
{
    const double copies = 8, padding = 1.125, alignment = 16 << 10;
    const double bytes = copies * (double)count * (double)batch_member_bytes(m, n + 16, type);
    return (dim)(padding * fmin(bytes, (double)batch_workspace_bytes()) + alignment);
}
#endif
