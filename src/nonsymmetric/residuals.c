/* Balancing makes eigenvalues more accurate, but undoing it can magnify the errors in a vector until it is no
 * eigenvector of A at all. So the residuals are checked, and if one is large, the Schur form is found again with no
 * scaling. Iterative refinement and inverse iteration with that form mend the bad vectors, and keep the balanced
 * values. Only if a value is so wrong that no vector suits it does the whole eigensystem come from the second form. */
#include "src/common/scaling.h"
#include "src/nonsymmetric/schur.h"

enum { REFINEMENTS = 4 };

typedef struct {
    queue *q;
    mat B; /* P^T A P 2^exponent, with its largest element near 1 */
    int exponent;
    double tolerance; /* for the Euclidean norm of a residual of B */
    mat R;            /* the residuals that were last measured */
    mat norms;        /* of its columns */
} residual_check;

/* Some eigenvalues, as in a schur_form, with their vectors on one side. */
typedef struct {
    mat values, shifts, shifts_on_device;
    int exponent;
    mat_side side;
    mat V;
    double *norms; /* of the residuals, at the first column of each vector */
} eigenpairs;

static eigenpairs eigenpairs_of(queue *q, const schur_form *F, mat_side side, mat V)
{
    return (eigenpairs){F->values,
                        F->shifts,
                        uploaded(q, F->shifts),
                        F->exponent,
                        side,
                        V,
                        scope_alloc(q->scope, HOST, V.n, 1, TYPE_D).data};
}

static residual_check residual_check_of(queue *q, block_form P)
{
    residual_check c = {q, alloc_like(q, P.A), .R = alloc_like(q, P.A), .norms = norms_alloc(q, P.A.n)};
    c.exponent = -largest_exponent(q, c.norms, "the matrix", FULL, P.A);
    dev_assign_similar(q, (similar_matrix){P.A, P.offsets, .exponent = c.exponent}, c.B);
    c.tolerance = (8 + fmin(sqrt((double)c.B.n), 12)) * roundoff_of(c.B.type) *
                  norm_of_norms(q, c.norms, NORM_TWO, NORM_TWO, FULL, c.B);
    return c;
}

/* Sets R's first columns and p's norms. */
static void measure_residuals(const residual_check *c, const eigenpairs *p)
{
    const span all = {0, p->V.n};
    const mat R = cols_of(c->R, all), norms = rows_of(c->norms, all);
    dev_gemm(c->q, 1, p->side == LEFT ? adjoint(c->B) : c->B, p->V, 0, R);
    dev_subtract_multiples(c->q, p->side, p->shifts_on_device, c->exponent - p->exponent, p->V, R);
    dev_column_norms(c->q, NORM_TWO, FULL, R, norms);
    dev_copy(c->q, norms, mat_view(p->norms, all.hi, 1, all.hi, TYPE_D, HOST));
    queue_sync(c->q);
    if (scope_ok(c->q->scope))
        FOR_EACH_VECTOR (own, p->values)
            if (span_len(own) == 2)
                p->norms[own.lo] = joined_norm(NORM_TWO, p->norms[own.lo], p->norms[own.lo + 1]);
}

static double largest_norm(const scope *s, const eigenpairs *p)
{
    double largest = 0;
    if (scope_ok(s))
        FOR_EACH_VECTOR (own, p->values)
            largest = max_or_nan(largest, p->norms[own.lo]);
    return largest;
}

static bool is_bad(const residual_check *c, const eigenpairs *p, span own)
{
    return !(p->norms[own.lo] <= c->tolerance);
}

/* A copy of the pairs whose residuals are too large, with shifts for the matrix A 2^exponent. */
static eigenpairs bad_pairs(const residual_check *c, const eigenpairs *all, int exponent)
{
    scope *s = c->q->scope;
    queue *host = scope_queue(s, HOST, LOW_PRIORITY);
    dim count = 0;
    FOR_EACH_VECTOR (own, all->values)
        count += is_bad(c, all, own) ? span_len(own) : 0;
    const schur_form selection = {values_alloc(s, count, all->V.type), .exponent = exponent,
                                  .shifts = scope_alloc(s, HOST, count, 1, TYPE_Z)};
    const mat V = scope_alloc(s, c->q->device, all->V.m, count, all->V.type);
    span to = {0, 0};
    FOR_EACH_VECTOR (own, all->values) {
        if (!scope_ok(s) || !is_bad(c, all, own))
            continue;
        to = span_of(to.hi, to.hi + span_len(own));
        dev_assign(host, FULL, rows_of(all->values, own), rows_of(selection.values, to));
        dev_assign(c->q, FULL, cols_of(all->V, own), cols_of(V, to));
        for (dim i = 0; i < span_len(own); i++) {
            const scalar shift = mat_get(all->shifts, own.lo + i, 0);
            mat_set(selection.shifts, to.lo + i, 0, scaled_eigenvalue(all->values, shift, exponent - all->exponent));
        }
    }
    return eigenpairs_of(c->q, &selection, all->side, V);
}

/* Takes the candidate for each bad vector, if its residual is smaller, and at most `limit`. */
static void take_better(const residual_check *c, const eigenpairs *candidates, double limit, const eigenpairs *all)
{
    span from = {0, 0};
    FOR_EACH_VECTOR (own, all->values) {
        if (!is_bad(c, all, own))
            continue;
        from = span_of(from.hi, from.hi + span_len(own));
        const double norm = candidates->norms[from.lo];
        if (norm <= limit && !(all->norms[own.lo] <= norm)) {
            dev_assign(c->q, FULL, cols_of(candidates->V, from), cols_of(all->V, own));
            all->norms[own.lo] = norm;
        }
    }
}

/* V = V - inv(B - value I) R. The correction is small along the directions whose pivots are below the least. */
static void refine(const residual_check *c, const shifted_system *system, const eigenpairs *p)
{
    const mat R = cols_of(c->R, span_of(0, p->V.n));
    measure_residuals(c, p);
    solve_with_shifts(c->q, system, R);
    const double factor = ldexp(1 / system->least_pivot, system->form->exponent - c->exponent);
    dev_add(c->q, -factor, R, 1, p->V);
}

/* It also solves with the adjoint, or it would miss the least residual of an ill-conditioned eigenvalue. V is perturbed
 * first, since a bad vector can be exactly orthogonal to the good one. */
static void iterate_inversely(const residual_check *c, shifted_system system, mat V)
{
    const mat perturbation = scope_alloc(c->q->scope, HOST, V.m, V.n, V.type);
    if (!scope_ok(c->q->scope))
        return;
    FOR_EACH_ELEMENT (i, j, FULL, V)
        mat_set(perturbation, i, j, sin((double)((i + 1) * (j + 1))));
    dev_add(c->q, 0x1p-12, uploaded(c->q, perturbation), 1, V);
    system.with_adjoint = true;
    solve_with_shifts(c->q, &system, V);
}

/* In a graded matrix, many vectors have small residuals for a tiny eigenvalue, and the balanced one is usually close to
 * the true one. So refinement tries the smallest corrections first, and inverse iteration comes last. */
static void mend_vectors(const residual_check *c, const schur_form *unscaled, const eigenpairs *all)
{
    scope *s = c->q->scope;
    const double largest = largest_in(c->q, c->norms, FULL, unscaled->T);
    for (int step = 1; step <= REFINEMENTS + 1 && !(largest_norm(s, all) <= c->tolerance); step++) {
        const workspace_mark mark = scope_mark(s);
        const eigenpairs bad = bad_pairs(c, all, unscaled->exponent);
        if (!scope_ok(s))
            return;
        const double fraction = pow(roundoff_of(c->B.type), fmin((double)step / REFINEMENTS, 1));
        const shifted_system system = {unscaled, all->side, bad.shifts_on_device, fraction * largest};
        if (step <= REFINEMENTS)
            refine(c, &system, &bad);
        else
            iterate_inversely(c, system, bad.V);
        dev_normalize_vectors(c->q, bad.side, bad.shifts_on_device, (mat){0}, bad.V);
        measure_residuals(c, &bad);
        if (scope_ok(s))
            take_better(c, &bad, step <= REFINEMENTS ? c->tolerance : INFINITY, all);
        scope_release(s, mark);
    }
}

/* Errors grow by at most the ratio of two scales. Up to 2, that is lost among those of any other step. */
static bool could_be_spoilt(mat scales)
{
    const pivot *exponents = scales.data;
    span range = {exponents[0], exponents[0]};
    for (dim i = 0; i < scales.m; i++)
        range = span_of(dim_min(range.lo, exponents[i]), dim_max(range.hi, exponents[i]));
    return span_len(range) > 1;
}

/* Sets `pairs` for the sides that have vectors, and returns the largest residual. */
static double measure_sides(const residual_check *c, const schur_form *F, eigensystem found, eigenpairs pairs[2])
{
    scope *s = c->q->scope;
    for (mat_side side = LEFT; side <= RIGHT; side++) {
        pairs[side] = (eigenpairs){0};
        if (!is_empty(found.vectors[side])) {
            pairs[side] = eigenpairs_of(c->q, F, side, found.vectors[side]);
            measure_residuals(c, &pairs[side]);
        }
    }
    return max_or_nan(largest_norm(s, &pairs[LEFT]), largest_norm(s, &pairs[RIGHT]));
}

eigensystem with_small_residuals(queue *q, block_form P, const schur_form *balanced, eigensystem found)
{
    scope *s = q->scope;
    const bool wanted[2] = {!is_empty(found.vectors[LEFT]), !is_empty(found.vectors[RIGHT])};
    if (!scope_ok(s) || !(wanted[LEFT] || wanted[RIGHT]) || !could_be_spoilt(balanced->scales))
        return found;
    const residual_check c = residual_check_of(q, P);
    eigenpairs pairs[2];
    if (measure_sides(&c, balanced, found, pairs) <= c.tolerance)
        return found;

    s->fallback = "refinement";
    const schur_form unscaled = schur(q, P, UNSCALED, FOR_VECTORS);
    if (unscaled.info != 0)
        return eigenvectors(q, &unscaled, wanted);
    mend_vectors(&c, &unscaled, &pairs[LEFT]);
    mend_vectors(&c, &unscaled, &pairs[RIGHT]);
    const double mended = max_or_nan(largest_norm(s, &pairs[LEFT]), largest_norm(s, &pairs[RIGHT]));
    if (mended <= 2 * c.tolerance)
        return found;

    const eigensystem second = eigenvectors(q, &unscaled, wanted);
    if (mended <= 2 * measure_sides(&c, &unscaled, second, pairs)) /* then balancing was not the cause */
        return found;
    s->fallback = "unbalanced";
    return second;
}
