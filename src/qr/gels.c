/* Least-squares and least-norm solutions. */
#include "src/qr/qr.h"
#include "src/triangular/triangular.h"

void geqrs(queue *q, mat QR, mat tau, rebuild_room room, mat B)
{
    unmqr(q, APPLY_Q_ADJOINT, QR, tau, room, B);
    dev_trsm(q, LEFT, UPPER, NON_UNIT, 1, top_left(QR, QR.n, QR.n), top_left(B, QR.n, B.n));
}

dim solve_least_squares(queue *q, mat QR, mat tau, rebuild_room room, mat B)
{
    const dim info = zero_on_diagonal(q, QR);
    if (info == 0)
        geqrs(q, QR, tau, room, B);
    return info;
}

dim solve_least_norm(queue *q, mat QR, mat tau, rebuild_room room, mat B)
{
    const mat R = top_left(QR, QR.n, QR.n);
    const dim info = zero_on_diagonal(q, R);
    if (info == 0) {
        dev_trsm(q, LEFT, LOWER, NON_UNIT, 1, adjoint(R), top_left(B, R.n, B.n));
        dev_fill(q, FULL, 0, 0, rows_of(B, span_of(R.n, B.m)));
        unmqr(q, APPLY_Q, QR, tau, room, B);
    }
    return info;
}

dim gels(queue *q, mat A, mat B, mat home)
{
    if (is_empty(A) || is_empty(B)) {
        dev_fill(q, FULL, 0, 0, B);
        return 0;
    }
    const bool tall = is_factored_as_tall(A);
    const mat QR = tall ? A : adjoint(A), tau = scope_alloc(q->scope, A.device, 1, QR.n, A.type);
    const rebuild_room room = q_room(q, QR, tau, B.n);
    geqrf(q, QR, tau, tall ? home : adjoint(home));
    return tall ? solve_least_squares(q, QR, tau, room, B) : solve_least_norm(q, QR, tau, room, B);
}
