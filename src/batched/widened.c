#include "src/batched/widened.h"

#include "src/batched/spectral.h"

static mat side_by_side(batch X)
{
    mat all = stored(X.shape);
    assert(X.stride == all.ld * all.n);
    all.n *= X.count;
    return all;
}

static batch widened_alloc(queue *q, batch X)
{
    const mat narrow = side_by_side(X);
    const mat wide = scope_alloc(q->scope, q->device, narrow.m, narrow.n, is_complex(narrow.type) ? TYPE_Z : TYPE_D);
    return (batch){flipped_like(top_left(wide, wide.m, X.shape.n), X.shape), X.count, wide.ld * X.shape.n};
}

void heevd_batched_in_double(queue *q, bool with_vectors, batch A, batch values, mat info)
{
    const batch wide = widened_alloc(q, A), wide_values = widened_alloc(q, values);
    dev_convert(q, FULL, side_by_side(A), (mat){0}, side_by_side(wide));
    heevd_batched(q, with_vectors, wide, wide_values, info);
    dev_convert(q, FULL, side_by_side(wide_values), (mat){0}, side_by_side(values));
    if (with_vectors)
        dev_convert(q, FULL, side_by_side(wide), (mat){0}, side_by_side(A));
}
