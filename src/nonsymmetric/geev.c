/* The CPU balances A and runs the QR iteration. The device does the Hessenberg form and the vectors. */
#include "src/common/scaling.h"
#include "src/nonsymmetric/nonsymmetric.h"

typedef struct {
    mat H, Z, work;      /* on the host */
    mat T, V, X, turned; /* on the device */
    mat tau, norms;
} geev_room;

static geev_room geev_alloc(queue *q, mat A, const bool wanted[2])
{
#define SQUARE(device, is_needed) scope_alloc(s, device, (is_needed) ? A.n : 0, A.n, A.type)
    scope *s = q->scope;
    const bool any = wanted[LEFT] || wanted[RIGHT];
    return (geev_room){SQUARE(HOST, true),
                       SQUARE(HOST, any),
                       cpu_schur_workspace(s, A.n, A.type),
                       SQUARE(q->device, true),
                       SQUARE(q->device, any),
                       SQUARE(q->device, any),
                       SQUARE(q->device, wanted[LEFT]),
                       scope_alloc(s, q->device, 1, A.n - 1, A.type),
                       norms_alloc(q, A.n)};
}

/* Balancing's norms must not overflow, but a full scaling before it could flush the elements that it would raise. */
static int bring_into_range(queue *host, mat H)
{
    const int limit = is_single(H.type) ? 64 : 512;
    const int exponent = largest_exponent(host, norms_alloc(host, H.n), "the matrix", FULL, H);
    const int excess = exponent > limit ? exponent - limit : exponent < 0 ? exponent : 0;
    scale_by_power(host, FULL, -excess, H);
    return excess;
}

/* From H, and back to H and Z. Returns the exponent that it has taken out. */
static int reduce_to_hessenberg(queue *q, const geev_room *room, span active)
{
    dev_copy(q, room->H, room->T);
    const int exponent = largest_exponent(q, room->norms, "the matrix", FULL, room->T);
    scale_by_power(q, FULL, -exponent, room->T);
    gehrd(q, active, room->T, room->tau);
    dev_copy(q, room->T, room->H);
    if (!is_empty(room->Z)) {
        unghr(q, active, room->T, room->tau);
        dev_copy(q, room->T, room->Z);
    }
    queue_sync(q);
    return exponent;
}

eigensystem geev(queue *q, mat A, const bool wanted[2])
{
    scope *s = q->scope;
    queue *host = scope_queue(s, HOST, BULK);
    const geev_room room = geev_alloc(q, A, wanted);
    eigensystem found = {scope_alloc(s, HOST, A.n, is_complex(A.type) ? 1 : 2, A.type)};
    dev_assign(host, FULL, A, room.H);
    int exponent = bring_into_range(host, room.H);
    const balancing b = cpu_balance(s, room.H);
    exponent += reduce_to_hessenberg(q, &room, b.active);
    found.info = cpu_schur(s, b.active, room.work, room.H, room.Z, found.values);

    if (found.info == 0 && !is_empty(room.Z))
        dev_copy(q, room.H, room.T);
    for (mat_side side = LEFT; side <= RIGHT && found.info == 0; side++) {
        if (!wanted[side])
            continue;
        found.vectors[side] = side == LEFT ? room.H : room.Z;
        dev_copy(q, room.Z, room.V);
        multiply_by_eigenvectors(q, side, room.T, found.values, room.X, room.turned, room.V);
        dev_copy(q, room.V, found.vectors[side]);
        queue_sync(q);
        cpu_finish_vectors(s, side, b, found.values, found.vectors[side]);
    }
    scale_by_power(host, FULL, exponent, found.values);
    return found;
}
