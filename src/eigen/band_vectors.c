#include "src/eigen/band_vectors.h"

#include "src/common/tuning.h"
#include "src/qr/reflector.h"

/* `spare` is reflector_form_t's spare V, and later the transpose of T W. */
band_vectors_workspace band_vectors_alloc(device_group group, mat QR, dim columns, const band_vectors_workspace *other)
{
    const mat like = {.type = QR.type};
    if (other && other->ahead) {
        band_vectors_workspace shared = *other;
        shared.T = per_device_alloc(group, other->gram.n, QR.n, like);
        return shared;
    }
    const int root = group.q[0]->device;
    const dim nb = dim_max(widest_block(NB_REFLECTORS, QR.n), 1);
    const bool t_is_cheap = columns >= nb; /* compared with applying the reflectors */
    return (band_vectors_workspace){scope_queue(scope_of(group), root, HIGH_PRIORITY),
                                    per_device_alloc(group, nb, QR.n, like),
                                    per_device_alloc(group, QR.m, nb, like),
                                    per_device_alloc(group, nb, dim_max(columns, nb), like),
                                    per_device_alloc(group, dim_max(t_is_cheap ? QR.m : 0, columns), nb, like),
                                    scope_alloc(scope_of(group), root, nb, nb, QR.type)};
}

/* The block reflector of the columns k, which acts on the rows from k.lo on. */
static reflector unpack_block(queue *q, const band_vectors_workspace *workspace, int d, mat QR, span k)
{
    const mat panel = at(QR, span_of(k.lo, QR.m), k);
    const reflector H = {top_left(workspace->V.on[d], panel.m, panel.n), at(workspace->T.on[d], span_less(k, k.lo), k)};
    reflector_unpack(q, panel, H);
    return H;
}

void start_band_factors(queue *q, const band_vectors_workspace *workspace) { queue_after(workspace->ahead, q); }

void form_band_factors(const band_vectors_workspace *workspace, mat QR, mat tau)
{
    const dim nb = workspace->gram.n;
    const apply_workspace products = {workspace->W.on[0], .in_runs = workspace->in_runs};
    const mat spare_V = workspace->spare.on[0].m >= QR.m ? workspace->spare.on[0] : (mat){0};
    for (dim j = 0; j < QR.n; j += nb) {
        const span k = span_block(j, nb, QR.n);
        reflector_form_t(workspace->ahead, cols_of(tau, k), workspace->gram, products, spare_V,
                         unpack_block(workspace->ahead, workspace, 0, QR, k));
    }
}

/* A block at a time, so that no device waits while the host fills the queue of another. */
void apply_band_reflectors(device_group group, const band_vectors_workspace *workspace, per_device QR, per_device E)
{
    const dim m = QR.on[0].m, count = QR.on[0].n, nb = workspace->gram.n, n = E.on[0].m;
    queue_after(group.q[0], workspace->ahead);
    broadcast(group, 0, workspace->T);
    for (dim j = round_up(count, nb) - nb; j >= 0; j -= nb)
        FOR_EACH_DEVICE (d, group) {
            if (is_empty(E.on[d]))
                continue;
            const reflector H = unpack_block(group.q[d], workspace, d, QR.on[d], span_block(j, nb, count));
            const apply_workspace products = {workspace->W.on[d], transposed(workspace->spare.on[d]),
                                              workspace->in_runs};
            reflector_apply(group.q[d], H, products, rows_of(E.on[d], span_of(n - m + j, n))); /* E = H E */
        }
}
