/* Small computations on the host. */
#include "interfaces/magma/runtime/utilities.h"

#include "src/common/tuning.h"

#include <stdio.h>

magma_int_t published_block_size(dim n) { return (magma_int_t)block_size(NB_PUBLISHED, n); }

size_t magma_strlcpy(char *dst, const char *src, size_t size) { return (size_t)snprintf(dst, size, "%s", src); }

void api_swaps_to_permutation(call *c, magma_trans_t trans, dim n, const magma_int_t *ipiv, magma_int_t *permutation)
{
    require_trans(c, 1, trans);
    require_size(c, 2, n);
    pivots_argument(c, 3, ipiv, n, true);
    require_array(c, 4, permutation, n > 0);
    if (!call_ok(c))
        return;
    for (dim i = 0; i < n; i++)
        permutation[i] = (magma_int_t)i;
    for (dim step = 0; step < n; step++) {
        const dim i = trans == MagmaNoTrans ? step : n - 1 - step;
        const magma_int_t kept = permutation[i];
        permutation[i] = permutation[ipiv[i] - 1];
        permutation[ipiv[i] - 1] = kept;
    }
}

void api_local_range(call *c, dim nb, dim devices, dim device, dim lo, dim hi, magma_int_t *local_lo,
                     magma_int_t *local_hi)
{
    require_between(c, 1, nb, 1, INT32_MAX);
    require_between(c, 2, devices, 1, INT32_MAX);
    require_between(c, 3, device, 0, devices - 1);
    require_size(c, 4, lo);
    require_size(c, 5, hi);
    require_array(c, 6, local_lo, true);
    require_array(c, 7, local_hi, true);
    if (!call_ok(c))
        return;
    const span local = local_span((block_cyclic){nb, (int)devices}, (int)device, span_of(lo, hi));
    *local_lo = (magma_int_t)local.lo;
    *local_hi = (magma_int_t)local.hi;
}

dim api_group_devices(call *c, magma_int_t groups[][MagmaMaxGPUs + 2], magma_int_t *count, dim devices)
{
    require_array(c, 1, groups, true);
    require_array(c, 2, count, true);
    require_between(c, 3, devices, 0, dim_min(device_count(), MAX_DEVICES));
    if (!call_ok(c))
        return 0;
    *count = 0;
    for (int device = 0; device < devices; device++) {
        magma_int_t *group = groups[physical_device(device)];
        if (physical_device(device) == *count) {
            group[MagmaMaxGPUs] = 0;
            ++*count;
        }
        group[group[MagmaMaxGPUs]++] = device;
    }
    return 0;
}
