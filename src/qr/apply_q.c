/* Using the Q of a finished factorization. T is rebuilt from the reflectors, so any block size will do. */
#include "control/tuning.h"
#include "src/qr/qr.h"

rebuild_room q_room(queue *q, mat QR, mat tau, dim columns)
{
    const dim nb = dim_max(widest_block(NB_REFLECTORS, tau.n), 1);
    return rebuild_alloc(q, QR.m, nb, columns, QR.type);
}

void unmqr(queue *q, q_operation operation, mat QR, mat tau, rebuild_room room, mat C)
{
    const dim nb = room.H.T.n, blocks = is_empty(C) ? 0 : ceil_div(tau.n, nb);
    for (dim step = 0; step < blocks; step++) {
        const span k = span_block((operation == APPLY_Q ? blocks - 1 - step : step) * nb, nb, tau.n);
        const reflector H = reflector_rebuild(q, QR, tau, k, room);
        reflector_apply(q, operation == APPLY_Q ? H : reflector_adjoint(H), room.apply, rows_of(C, span_of(k.lo, C.m)));
    }
}

static void set_identity_columns(queue *q, mat A, span cols)
{
    dev_fill(q, FULL, 0, 0, at(A, span_of(0, cols.lo), cols));
    dev_fill(q, FULL, 0, 1, at(A, span_of(cols.lo, A.m), cols));
}

/* Applies the reflectors to the identity, last first. Each block leaves the columns on its left alone. */
void ungqr_in(queue *q, mat QR, mat tau, rebuild_room room)
{
    const dim nb = room.H.T.n;
    set_identity_columns(q, QR, span_of(tau.n, QR.n));
    for (dim j = round_up(tau.n, nb) - nb; j >= 0; j -= nb) {
        const span k = span_block(j, nb, tau.n);
        const reflector H = reflector_rebuild(q, QR, tau, k, room);
        set_identity_columns(q, QR, k);
        reflector_apply(q, H, room.apply, at(QR, span_of(j, QR.m), span_of(j, QR.n)));
    }
}

void ungqr(queue *q, mat QR, mat tau) { ungqr_in(q, QR, tau, q_room(q, QR, tau, QR.n)); }

void export_panels(queue *q, mat QR, mat tau, bool invert_r, rebuild_room room, mat T_factors, mat R_blocks)
{
    const dim nb = T_factors.m;
    for (dim j = 0; j < tau.n; j += nb) {
        const span k = span_block(j, nb, tau.n), used = {0, span_len(k)};
        const mat block = at(R_blocks, used, k);
        dev_assign(q, FULL, reflector_rebuild(q, QR, tau, k, room).T, at(T_factors, used, k));
        dev_fill(q, FULL, 0, 1, block);
        if (invert_r)
            dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, at(QR, k, k), block);
        else
            dev_assign(q, UPPER, at(QR, k, k), block);
    }
}
