/* A = Q1 B Q1^H for a band B, and B = Q2 T Q2^H for a tridiagonal T. The eigenvectors are Q1 Q2 times those of T.
 * A small matrix goes straight to a band of width 1. */
#include "control/tuning.h"
#include "src/eigen/eigen.h"
#include "src/eigen/scaling.h"
#include "src/qr/qr.h"

eigen_room eigen_alloc(queue *q, mat A, eigen_choice choice, bool keeps_upper)
{
    assert(!keeps_upper || !choice.with_vectors);
    scope *s = q->scope;
    const dim n = A.n, b = one_stage_columns(q, A.type, n) == n ? 1 : chase_width(A.type), chased = b > 1 ? n : 0;
    eigen_room room = {band_alloc(q, n, b, keeps_upper, A.type), chase_alloc(q, chased, b, A.type),
                       tridiagonal_alloc(q, n, choice, A.type), .norms = norms_alloc(q, n),
                       .tau = scope_alloc(s, q->device, 1, reflectors_in(b, A).n, A.type)};
    if (choice.with_vectors) {
        room.diamonds = scope_alloc(s, q->device, chased, 2 * b, A.type);
        room.rebuild = q_room(q, reflectors_in(b, A), room.tau, span_len(choice.indices));
    }
    return room;
}

/* E = Q2 E. Group g of b sweeps has a diamond at every b-th row from g b on, and each must come after the one above it
 * and after those of later groups that it meets. A front holds one diamond each of successive groups. They lie end to
 * end, so they act as one block diagonal matrix. */
static void apply_chase(queue *q, mat diamonds, mat reflectors, mat E)
{
    const dim n = reflectors.n, b = diamonds.n / 2, last_group = (n - 1) / b;
    for (dim front = last_group; front >= -last_group && !is_empty(E); front--) {
        const dim first_group = dim_max(front, 0);
        const span rows = {b * dim_max(front, -front), n};
        const mat D = top_left(diamonds, span_len(rows), 2 * b);
        dev_form_diamonds(q, reflectors, first_group * b - 1, D);
        dev_diagonal_product(q, blocks_of(2 * b, D.m), D, rows_of(E, rows), rows_of(E, rows));
    }
}

eigenpairs heevd(queue *q, const eigen_room *room, mat A)
{
    const dim n = A.n, b = room->band.b;
    const bool with_vectors = room->tridiagonal.choice.with_vectors;
    const int exponent = largest_exponent(q, room->norms, "the matrix", LOWER, A);
    make_diagonal_real(q, A);
    scale_by_power(q, LOWER, -exponent, A);
    if (with_vectors && A.transposed) { /* the chase keeps its reflectors in stored columns */
        dev_reflect(q, HERMITIAN, STRICTLY_UPPER, A);
        A = stored(A);
    }

    reduce_to_band(q, &room->band, A, room->tau);
    if (b > 1)
        dev_chase(q, A, room->chase, with_vectors ? A : (mat){0});
    const mat T = b > 1 ? band_as_square(room->chase.band) : A;
    set_tridiagonal(q, &room->tridiagonal, diagonal(T), diagonal(rows_of(T, span_of(1, n))));
    const eigenpairs found = solve_tridiagonal(q, &room->tridiagonal, exponent);
    if (!with_vectors)
        return found;

    const mat Q1 = reflectors_in(b, A);
    if (b > 1)
        apply_chase(q, room->diamonds, A, found.vectors);
    unmqr(q, APPLY_Q, Q1, room->tau, room->rebuild, rows_of(found.vectors, span_of(n - Q1.m, n)));
    return found;
}

eigenpairs stedx(queue *q, eigen_choice choice, mat_type type, mat diagonal, mat below)
{
    const tridiagonal_room room = tridiagonal_alloc(q, diagonal.n, choice, type);
    set_tridiagonal(q, &room, diagonal, below);
    const int exponent = largest_exponent(q, norms_alloc(q, 2), "the matrix", FULL, room.merge.T);
    scale_by_power(q, FULL, -exponent, room.merge.T);
    return solve_tridiagonal(q, &room, exponent);
}
