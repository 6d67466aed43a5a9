/* The nonsymmetric eigenproblem and the Schur form, as in LAPACK's geev, geevx, gees and hseqr. */
#include "ops/nonsymmetric/expert.h"
#include "src/common/scaling.h"
#include "src/nonsymmetric/schur.h"

static block_form checked_block_form(queue *q, mat A)
{
    largest_exponent(q, norms_alloc(q, A.n), "the matrix", FULL, A); /* rejects a NaN */
    return find_block_form(q, A);
}

static eigensystem eigensystem_from(queue *q, block_form P, const schur_form *F, const bool wanted[2])
{
    const eigensystem found = with_small_residuals(q, P, F, eigenvectors(q, F, wanted));
    undo_permutation(q, P, found.vectors[LEFT]);
    undo_permutation(q, P, found.vectors[RIGHT]);
    return found;
}

eigensystem geev(queue *q, mat A, const bool wanted[2])
{
    const block_form P = checked_block_form(q, A);
    const schur_form balanced = schur(q, P, BALANCED, wanted[LEFT] || wanted[RIGHT] ? FOR_VECTORS : FOR_VALUES);
    return eigensystem_from(q, P, &balanced, wanted);
}

/* T 2^exponent, for a Schur form with these values. */
static mat scaled_form(queue *q, int exponent, mat values, mat T)
{
    const mat copy = alloc_like(q, T);
    dev_assign(q, FULL, T, copy);
    scale_form(q, exponent, values, copy);
    return copy;
}

static double balanced_norm(queue *q, block_form P, const schur_form *F)
{
    const workspace_mark mark = scope_mark(q->scope);
    const mat B = alloc_like(q, P.A);
    dev_assign_similar(q, (similar_matrix){P.A, P.offsets, uploaded(q, F->scales)}, B);
    const double norm = norm_of_norms(q, norms_alloc(q, B.n), NORM_MAX, NORM_ONE, FULL, B);
    scope_release(q->scope, mark);
    return norm;
}

static mat scales_in_given_order(queue *q, block_form P, const schur_form *F)
{
    const mat powers = scope_alloc(q->scope, HOST, P.A.n, 1, real_type(P.A.type));
    for (dim i = 0; i < P.A.n && scope_ok(q->scope); i++)
        mat_set(powers, i, 0, ldexp(1, (int)((const pivot *)F->scales.data)[i]));
    const mat on_device = uploaded(q, powers);
    undo_permutation(q, P, on_device);
    return downloaded(q, on_device);
}

/* The permutation to block form is unitary, so T is a Schur form of B without it too. */
static balanced_eigensystem try_geevx(queue *q, block_form P, const schur_form *F, const bool wanted[2])
{
    balanced_eigensystem found = {.scales = scales_in_given_order(q, P, F), .norm = balanced_norm(q, P, F)};
    if (F->info == 0 && !is_empty(F->Z))
        found.T = scaled_form(q, -F->exponent, F->values, F->T);
    found.system = eigensystem_from(q, P, F, wanted);
    return found;
}

balanced_eigensystem geevx(queue *q, mat A, bool may_scale, bool wants_form, const bool wanted[2])
{
    const block_form P = checked_block_form(q, A);
    const schur_use use = wanted[LEFT] || wanted[RIGHT] ? FOR_VECTORS : wants_form ? FOR_ITSELF : FOR_VALUES;
    const workspace_mark mark = scope_mark(q->scope);
    schur_form F = schur(q, P, may_scale ? BALANCED : UNSCALED, use);
    const balanced_eigensystem found = try_geevx(q, P, &F, wanted);
    if (found.system.values.data == F.values.data)
        return found;
    /* The check of the residuals has given up the balanced values, so T and D must go too. */
    scope_release(q->scope, mark);
    F = schur(q, P, UNSCALED, use);
    return try_geevx(q, P, &F, wanted);
}

/* LAPACK's estimators need a matrix far from overflow and underflow. */
void estimate_conditions(queue *q, const balanced_eigensystem *found, mat of_values, mat of_vectors)
{
    const int exponent = largest_exponent(q, norms_alloc(q, found->T.n), "the Schur form", FULL, found->T);
    const mat T = downloaded(q, scaled_form(q, -exponent, found->system.values, found->T));
    cpu_conditions(q->scope, T, of_values, of_vectors);
    scale_by_power(scope_queue(q->scope, HOST, LOW_PRIORITY), FULL, exponent, of_vectors);
}

/* Scaling would leave Z no longer unitary. */
static schur_decomposition decompose(queue *q, block_form P, schur_use use)
{
    const schur_form F = schur(q, P, UNSCALED, use);
    if (F.info != 0 || use == FOR_VALUES)
        return (schur_decomposition){F.values, .info = F.info};
    scale_form(q, -F.exponent, F.values, F.T);
    undo_permutation(q, P, F.Z);
    return (schur_decomposition){F.values, F.T, F.Z};
}

schur_decomposition gees(queue *q, mat A) { return decompose(q, checked_block_form(q, A), FOR_ITSELF); }

schur_decomposition hseqr(queue *q, bool wants_form, mat H)
{
    block_form P = checked_block_form(q, H);
    P.is_hessenberg = true;
    return decompose(q, P, wants_form ? FOR_ITSELF : FOR_VALUES);
}
