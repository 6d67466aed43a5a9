#include "src/eigen/distributed_band.h"

#include "src/qr/like_terms.h"

distributed_band distributed_band_alloc(device_group group, dim n, dim nb, dim b, mat_type type)
{
    const mat like = mat_view(NULL, n, n, n, type, HOST);
    const cyclic A = cyclic_alloc(group, BY_COLUMNS, nb, like);
    const dim longest_local = A.part[0].n;
    return (distributed_band){group, A, per_device_alloc(group, longest_local, nb, like),
                              scope_alloc(scope_of(group), group.q[0]->device, longest_local, b, type)};
}

void distributed_band_fetch(const distributed_band *distributed, span cols, mat A)
{
    const dim nb = distributed->A.layout.nb;
    for (dim lo = cols.lo; lo < cols.hi; lo += nb - lo % nb) {
        const span block = span_block(lo, nb - lo % nb, cols.hi), rows = {lo, A.m};
        const int owner = owner_of(distributed->A.layout, lo);
        queue_after(distributed->group.q[0], distributed->group.q[owner]);
        dev_copy(distributed->group.q[0], local_window(&distributed->A, owner, rows, block), at(A, rows, block));
    }
}

static per_device from_row(device_group group, per_device X, dim first)
{
    return per_device_at(group, X, span_of(first, X.on[0].m), span_of(0, X.on[0].n));
}

void distributed_band_multiply(const distributed_band *distributed, bool in_runs, dim first, per_device W, mat X)
{
    const device_group group = distributed->group;
    const span trailing = {first, X.m};
    per_device parts;
    W = from_row(group, W, first);
    broadcast(group, 0, W);
    FOR_EACH_DEVICE (d, group) {
        const mat local = local_window(&distributed->A, d, trailing, trailing);
        parts.on[d] = top_left(distributed->packed.on[d], local.n, X.n);
        inner_products(group.q[d], in_runs, local, W.on[d], parts.on[d]);
    }
    gather_rows(group, 0, distributed->A.layout, first, parts, distributed->staging, rows_of(X, trailing));
}

void distributed_band_update(const distributed_band *distributed, dim first, per_device Y, per_device Z)
{
    const device_group group = distributed->group;
    const span trailing = {first, distributed->A.n};
    const per_device factors[] = {from_row(group, Y, first), from_row(group, Z, first)};
    broadcast(group, 0, factors[0]);
    broadcast(group, 0, factors[1]);
    for (int left = 0; left < 2; left++)
        FOR_EACH_DEVICE (d, group) {
            const mat local = local_window(&distributed->A, d, trailing, trailing), right = factors[!left].on[d];
            const mat packed = top_left(distributed->packed.on[d], local.n, right.n);
            dev_pack_rows(group.q[d], FULL, local_rows_of(distributed->A.layout, d, first), right, packed);
            dev_unitary_gemm(group.q[d], -1, factors[left].on[d], adjoint(packed), 1, local);
        }
}
