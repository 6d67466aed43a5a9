/* Back substitution with a Schur form, as in LAPACK's trevc3 and hsein. All vectors are found together, a block of rows
 * at a time from the bottom, so most of the work is in gemm. The left vectors of T are the right ones of its adjoint,
 * which is a Schur form again once its rows and columns are reversed. Reversing the vectors too swaps the two parts of
 * a pair, which suits the conjugate value. */
#include "src/common/tuning.h"
#include "src/nonsymmetric/schur.h"

/* The rows to solve after those from `end` on. They do not cut the block of a pair. */
static span rows_before(dim end, mat_side side, mat values)
{
    const dim n = values.m, first = dim_max(end - dim_min(block_size(NB_ONE_STAGE, n), MOST_SHIFTED_ROWS - 1), 0);
    return span_of(first - (first > 0 && starts_pair(values, side == LEFT ? n - 1 - first : first - 1)), end);
}

/* A itself, or for the left side a copy with its rows and its columns reversed. */
static mat oriented(queue *q, mat_side side, mat A)
{
    if (side == RIGHT)
        return A;
    const mat reversed = alloc_like(q, A);
    dev_reverse(q, FULL, A, reversed);
    return reversed;
}

/* X = the right eigenvectors of T, which is F's own or its reversed adjoint. */
static void substitute(queue *q, const schur_form *F, mat_side side, mat T, mat X)
{
    const mat noise = oriented(q, side, uploaded(q, F->noise));
    dev_fill(q, FULL, 0, 0, X);
    for (span rows = {T.n, T.n}; rows.lo > 0 && scope_ok(q->scope);) {
        rows = rows_before(rows.lo, side, F->values);
        const span above = {0, rows.lo}, cols = {rows.lo, T.n};
        dev_solve_for_eigenvectors(q, T, noise, rows, X);
        dev_gemm(q, -1, at(T, above, rows), at(X, rows, cols), 1, at(X, above, cols));
    }
}

eigensystem eigenvectors(queue *q, const schur_form *F, const bool wanted[2])
{
    eigensystem found = {F->values, .info = F->info};
    if (F->info != 0 || is_empty(F->Z))
        return found;
    const mat VL = F->Z, VR = wanted[LEFT] && wanted[RIGHT] ? alloc_like(q, F->Z) : F->Z;
    const workspace_mark mark = scope_mark(q->scope);
    const mat X = alloc_like(q, F->T), shifts = uploaded(q, F->shifts), scales = uploaded(q, F->scales);
    if (wanted[RIGHT]) {
        dev_copy(q, F->Z, found.vectors[RIGHT] = VR);
        substitute(q, F, RIGHT, F->T, X);
        dev_trmm(q, RIGHT, UPPER, NON_UNIT, 1, X, VR); /* VR = Z X */
        dev_normalize_vectors(q, RIGHT, shifts, scales, VR);
    }
    if (wanted[LEFT]) {
        dev_reverse(q, FULL, adjoint(F->T), X);
        substitute(q, F, LEFT, X, F->T);
        dev_reverse(q, FULL, F->T, X);
        dev_trmm(q, RIGHT, LOWER, NON_UNIT, 1, X, found.vectors[LEFT] = VL);
        dev_normalize_vectors(q, LEFT, shifts, scales, VL);
    }
    scope_release(q->scope, mark);
    return found;
}

/* Multiplies each column of B by least_pivot inv(T - shift I), or on the left side by its adjoint. */
static void substitute_shifted(queue *q, const shifted_system *system, mat_side side, mat B)
{
    const schur_form *F = system->form;
    dev_scale(q, FULL, system->least_pivot, B);
    const mat T = oriented(q, side, side == LEFT ? adjoint(F->T) : F->T), X = oriented(q, side, B);
    const mat shifts = oriented(q, side, side == LEFT ? conjugated(system->shifts) : system->shifts);
    for (span rows = {T.n, T.n}; rows.lo > 0 && scope_ok(q->scope);) {
        rows = rows_before(rows.lo, side, F->values);
        const span above = {0, rows.lo};
        dev_solve_shifted(q, T, shifts, system->least_pivot, rows, X);
        dev_gemm(q, -1, at(T, above, rows), rows_of(X, rows), 1, rows_of(X, above));
    }
    if (side == LEFT)
        dev_reverse(q, FULL, X, B);
}

void solve_with_shifts(queue *q, const shifted_system *system, mat B)
{
    const workspace_mark mark = scope_mark(q->scope);
    const mat Z = system->form->Z, X = alloc_like(q, B);
    dev_gemm(q, 1, adjoint(Z), B, 0, X); /* X = Z^H B */
    if (system->with_adjoint)
        substitute_shifted(q, system, system->side == LEFT ? RIGHT : LEFT, X);
    substitute_shifted(q, system, system->side, X);
    dev_gemm(q, 1, Z, X, 0, B); /* B = Z X */
    scope_release(q->scope, mark);
}
