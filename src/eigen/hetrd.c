/* One-stage Householder reduction to tridiagonal form, and its Q, as in LAPACK's hetrd, ungtr and unmtr. The upper
 * triangle's form is that of the lower one, with the rows and the columns in reverse order. */
#include "ops/eigen/grading.h"
#include "src/common/scaling.h"
#include "src/eigen/eigen.h"
#include "src/qr/forms.h"

void hetrd(queue *q, mat_part uplo, mat A, mat diagonal_row, mat beside, mat tau)
{
    const band_workspace workspace = band_alloc(single_device(q), A.n, 1, false, false, A.type);
    const bool needs_upper = workspace.panel_columns > 0; /* as workspace */
    const mat L = (needs_upper ? copy_in_lower_form : in_lower_form)(q, uplo, LOWER, A);
    const mat lower_tau = scope_alloc(q->scope, q->device, 1, tau.n, A.type);
    const int exponent =
        scaling_exponent(false, A.type, largest_exponent(q, norms_alloc(q, A.n), "the matrix", LOWER, L));
    make_diagonal_real(q, L);
    scale_by_power(q, LOWER, -exponent, L);
    reduce_to_band(q, &workspace, L, lower_tau);

    const mat below = diagonal(rows_of(L, span_of(1, A.n)));
    make_diagonal_real(q, L);
    scale_by_power(q, FULL, exponent, diagonal(L));
    scale_by_power(q, FULL, exponent, below);
    if (L.data != A.data)
        change_form(q, uplo, uplo, L, A);
    change_form(q, uplo, FULL, real_parts(diagonal(L)), diagonal_row);
    change_form(q, uplo, FULL, real_parts(below), beside);
    change_form(q, uplo, FULL, lower_tau, tau);
}

void ungtr(queue *q, mat_part uplo, mat A, mat tau)
{
    const mat Q = reflectors_in(1, copy_in_lower_form(q, uplo, LOWER, A));
    const span moved = uplo == LOWER ? span_of(1, A.n) : span_of(0, A.n - 1);
    ungqr(q, Q, in_lower_form(q, uplo, FULL, tau));
    dev_fill(q, FULL, 0, 1, A);
    change_form(q, uplo, FULL, Q, at(A, moved, moved));
}

void unmtr(queue *q, mat_part uplo, bool adjoint, mat A, mat tau, mat C)
{
    const span first = {0, A.n - 1}, last = {1, A.n}, moved = uplo == LOWER ? last : first;
    apply_in_form(q, uplo, adjoint ? APPLY_Q_ADJOINT : APPLY_Q, at(A, moved, uplo == LOWER ? first : last), tau,
                  rows_of(C, moved));
}
