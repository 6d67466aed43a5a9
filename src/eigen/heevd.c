/* The two-stage Hermitian eigensolver, as in LAPACK's heevd_2stage, but with vectors too. A = Q1 B Q1^H for a band B,
 * and B = Q2 T Q2^H for a tridiagonal T. The eigenvectors are Q1 Q2 times those of T. A small matrix is reduced in one
 * stage, as in heevd. */
#include "ops/eigen/grading.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/eigen/chase_vectors.h"
#include "src/eigen/eigen.h"
#include "src/qr/like_terms.h"

/* For a reduction to a band of width b. */
static eigen_workspace alloc_for_width(device_group group, dim b, mat A, eigen_choice choice, eigen_needs needs)
{
    const dim n = A.n, chased = b > 1 ? n : 0;
    const bool is_unblocked = b == 1 && applies_unblocked(group.q[0], A);
    group.count =
        (int)dim_min(group.count, b == 1 ? 1 : ceil_div(dim_max(n - b, 1), round_up(block_size(NB_BAND, n), b)));
    assert(!needs.keeps_upper || (!choice.with_vectors && group.count == 1));
    eigen_workspace workspace = {
        group,
        band_alloc(group, n, b, choice.with_vectors, needs.keeps_upper, A.type),
        chase_alloc(group.q[0], false, chased, b, A.type),
        tridiagonal_alloc(group, n, choice, is_unblocked, A.type),
        .norms = norms_alloc(group.q[0], n),
        .diagonal_on_host = scope_alloc(scope_of(group), HOST, 1, choice.with_vectors ? 0 : n, TYPE_D),
        .tau = scope_alloc(scope_of(group), group.q[0]->device, 1, b > 1 ? reflectors_in(b, A).n : 0, A.type)};
    if (choice.with_vectors && b == 1 && !is_unblocked)
        workspace.look_ahead = look_ahead_alloc(group.q[0], reflectors_in(1, A), span_len(choice.indices), NULL);
    FOR_EACH_DEVICE (d, group) {
        if (d > 0 && (choice.with_vectors || needs.is_generalized))
            workspace.squares.on[d] = scope_alloc(scope_of(group), group.q[d]->device, n, n, A.type);
        if (choice.with_vectors && b > 1)
            workspace.chase_vectors.on[d] =
                chase_vectors_alloc(group.q[d], n, A.type, workspace.tridiagonal.trees[d].Q[RIGHT].storage);
    }
    if (choice.with_vectors && b > 1)
        workspace.band_vectors =
            band_vectors_alloc(group, reflectors_in(b, A), span_len(group_slice(group, 0, choice.indices)), NULL);
    return workspace;
}

/* One stage takes a copy of the matrix, and two stages do not. */
eigen_workspace eigen_alloc(device_group group, mat A, eigen_choice choice, eigen_needs needs)
{
    scope *s = scope_of(group);
    if (group.q[0]->device == HOST || A.n <= 1)
        return alloc_for_width(group, 1, A, choice, needs);
    if (eigenproblem_takes_one_stage(group.q[0], choice.with_vectors, A.type, A.n)) {
        const workspace_attempt attempt = scope_attempt(s);
        const eigen_workspace workspace = alloc_for_width(group, 1, A, choice, needs);
        if (!attempt_failed(s, attempt, "two-stages"))
            return workspace;
    }
    return alloc_for_width(group, chase_width(A.type), A, choice, needs);
}

/* Starts a copy of A's diagonal to the host, and does not wait for it. */
static void fetch_diagonal(queue *q, const eigen_workspace *workspace, mat A)
{
    const mat on_device =
        mat_view(workspace->tridiagonal.trees[0].merge.values.shape.data, 1, A.n, 1, TYPE_D, q->device);
    dev_convert(q, FULL, real_parts(diagonal(A)), (mat){0}, on_device);
    dev_copy(q, on_device, workspace->diagonal_on_host);
}

static eigenpairs solve_in_one_stage(const eigen_workspace *workspace, mat A, int exponent)
{
    queue *q = workspace->group.q[0];
    const reduction_workspace reduction = workspace->band.one_stage.reduction;
    const mat V = reflectors_in(1, reduction.X[LEFT].shape);
    const bool is_blocked = workspace->look_ahead.ahead;
    reduce_in_one_stage(q, &workspace->band.one_stage, A, workspace->tridiagonal.trees[0].merge.T); /* A = Q T Q^H */
    if (is_blocked)
        start_ahead(q, &workspace->look_ahead, V);
    const eigenpairs found = solve_tridiagonal(&workspace->tridiagonal, exponent); /* T = E W E^T */
    const mat E = found.vectors.on[0];
    if (is_blocked) /* E = Q E */
        unmqr_with_look_ahead(q, &workspace->look_ahead, V, tau_row(reduction, LEFT, V.n), rows_of(E, span_of(1, A.n)));
    else if (!is_empty(E))
        dev_apply_reflectors(q, reduction, LEFT, batch_of_one(E), batch_of_one(E));
    return found;
}

static eigenpairs solve_in_two_stages(const eigen_workspace *workspace, mat A, int exponent)
{
    const device_group group = workspace->group;
    queue *q = group.q[0];
    const bool with_vectors = workspace->tridiagonal.choice.with_vectors;
    /* Reflectors that are kept, and distributed blocks, need contiguous columns. */
    if (A.transposed && (with_vectors || group.count > 1)) {
        dev_reflect(q, HERMITIAN, STRICTLY_UPPER, A);
        A = stored(A);
    }

    const dim b = workspace->band.b;
    reduce_to_band(q, &workspace->band, A, workspace->tau); /* A = Q1 B Q1^H */
    if (with_vectors)
        start_band_factors(q, &workspace->band_vectors);
    dev_chase(q, A, workspace->chase, with_vectors ? A : (mat){0}); /* B = Q2 T Q2^H */
    if (with_vectors)
        form_band_factors(&workspace->band_vectors, reflectors_in(b, A), workspace->tau);
    const mat T = chased_matrix(workspace->chase);
    set_diagonals(q, workspace->tridiagonal.trees[0].merge, diagonal(T), diagonal(rows_of(T, span_of(1, A.n))));
    const eigenpairs found = solve_tridiagonal(&workspace->tridiagonal, exponent); /* T = E W E^T */
    if (!with_vectors)
        return found;

    const per_device reflectors = with_workspace_for(group, workspace->squares, A);
    broadcast(group, 0, reflectors);
    const per_device QR = per_device_at(group, reflectors, span_of(dim_min(b, A.n), A.n), span_of(0, workspace->tau.n));
    apply_chase(group, reflectors, workspace->chase_vectors, found.vectors);   /* E = Q2 E */
    apply_band_reflectors(group, &workspace->band_vectors, QR, found.vectors); /* E = Q1 E */
    return found;
}

eigenpairs heevd_in_range(eigen_workspace *workspace, bool in_runs, mat A, int exponent)
{
    if (workspace->band.b == 1) /* whose sums are short anyway */
        return solve_in_one_stage(workspace, A, exponent);
    workspace->band.in_runs = workspace->band_vectors.in_runs = in_runs;
    return solve_in_two_stages(workspace, A, exponent);
}

eigenpairs heevd(eigen_workspace *workspace, mat A, int exponent)
{
    queue *q = workspace->group.q[0];
    const bool with_vectors = workspace->tridiagonal.choice.with_vectors, chases = workspace->band.b > 1;
    if (!with_vectors)
        fetch_diagonal(q, workspace, A);
    term_sample sample;
    if (chases)
        fetch_sample(q, A, &sample);
    const int removed =
        scaling_exponent(with_vectors, A.type, largest_exponent(q, workspace->norms, "the matrix", LOWER, A));
    const bool in_runs = chases && scope_ok(q->scope) && shows_like_terms(&sample);
    make_diagonal_real(q, A);
    scale_by_power(q, LOWER, -removed, A);
    if (!with_vectors && scope_ok(q->scope) && starts_at_last_row(A.transposed, workspace->diagonal_on_host.data, A.n))
        dev_antitranspose(q, A);
    return heevd_in_range(workspace, in_runs, A, exponent + removed);
}

eigenpairs stedx(queue *q, eigen_choice choice, mat_type type, mat diagonal, mat below)
{
    const tridiagonal_workspace workspace = tridiagonal_alloc(single_device(q), diagonal.n, choice, false, type);
    const mat T = workspace.trees[0].merge.T.shape;
    set_diagonals(q, workspace.trees[0].merge, diagonal, below);
    const int exponent = largest_exponent(q, norms_alloc(q, 2), "the matrix", FULL, T);
    scale_by_power(q, FULL, -exponent, T);
    return solve_tridiagonal(&workspace, exponent);
}
