/* The Schur form, by the steps of LAPACK's geev: gebal, gehrd, unghr and hseqr. Each diagonal block of the block
 * triangular form takes them alone and at a scale of its own, so its values are as accurate as if it were the whole. */
#include "src/nonsymmetric/schur.h"

#include "src/common/scaling.h"
#include "src/common/tuning.h"

#include <string.h>

/* The exponents that a block's largest element gets. They are as high as balancing and the QR iteration can take, which
 * keeps the small elements furthest from underflow. The second is that to which LAPACK's geev lowers a large matrix. */
static int exponent_for_balancing(mat_type type) { return is_single(type) ? 96 : 960; }
static int exponent_for_qr_iteration(mat_type type) { return is_single(type) ? 39 : 458; }

/* Gives A's largest part this exponent, and returns that of the factor. */
static int scale_to_exponent(queue *q, int exponent, mat A)
{
    const double largest = largest_in(q, norms_alloc(q, A.n), FULL, A);
    const int shift = largest > 0 ? exponent - ilogb(largest) : 0;
    scale_by_power(q, FULL, shift, A);
    return shift;
}

int scale_for_qr_iteration(queue *q, mat H) { return scale_to_exponent(q, exponent_for_qr_iteration(H.type), H); }

/* H = inv(D) H D 2^e, for the D that gebal chooses. Its exponents start as zeros. Returns e. */
static int balance(queue *q, mat H, mat scales)
{
    scope *s = q->scope;
    const mat workspace = balance_alloc(q, H.n), so_far = uploaded(q, scales);
    const mat latest = scope_alloc(s, HOST, H.n, 1, TYPE_PIVOT);
    const size_t bytes = (size_t)H.n * sizeof(pivot);
    const int exponent = scale_to_exponent(q, exponent_for_balancing(H.type), H);
    for (;;) {
        dev_balance(q, workspace, H, so_far);
        dev_copy(q, so_far, latest);
        queue_sync(q);
        if (!scope_ok(s) || memcmp(latest.data, scales.data, bytes) == 0)
            return exponent;
        memcpy(scales.data, latest.data, bytes);
    }
}

/* H = Z^H H Z. Z may be empty. */
static void reduce_to_hessenberg(queue *q, mat H, mat Z)
{
    const span all = {0, H.n};
    const mat tau = scope_alloc(q->scope, q->device, 1, H.n - 1, H.type);
    gehrd_in_range(q, all, H, tau);
    if (!is_empty(Z)) {
        dev_assign(q, FULL, H, Z);
        unghr(q, all, Z, tau);
    }
    dev_fill(q, STRICTLY_LOWER, 0, 0, rows_of(H, span_of(1, H.n)));
}

/* Overwrites H, the diagonal block k, with its Schur form. Returns the exponent by which that and its values are
 * scaled. */
static int triangularize(queue *q, block_form P, scaling_choice scaling, span k, mat H, mat Z, schur_form *F)
{
    const mat values = rows_of(F->values, k);
    if (H.n == 1) {
        set_value(values, 0, mat_get(H, 0, 0));
        return 0;
    }
    const workspace_mark mark = scope_mark(q->scope);
    int exponent = scaling == BALANCED ? balance(q, H, rows_of(F->scales, k)) : 0;
    exponent += scale_for_qr_iteration(q, H);
    if (scaling == TRUNCATED)
        dev_round(q, ldexp(roundoff_of(H.type), exponent_for_qr_iteration(H.type) - 16), H);
    if (!P.is_hessenberg)
        reduce_to_hessenberg(q, H, Z);
    const dim info = qr_iteration(q, !is_empty(Z), H, Z, values);
    F->info = info > 0 ? k.lo + info : 0;
    scope_release(q->scope, mark);
    return exponent;
}

static bool suits_the_cpu(block_form P, dim row)
{
    const dim order = span_len(P.blocks[row]);
    return order == 1 || schur_form_stays_on_host(P.A.type, order);
}

span group_before(block_form P, dim end)
{
    enum { MOST_ROWS = 256 }; /* the group's square is copied and multiplied whole */
    span group = end > 0 ? P.blocks[end - 1] : span_of(0, 0);
    while (group.lo > 0 && suits_the_cpu(P, group.lo) && suits_the_cpu(P, group.lo - 1) &&
           group.hi - P.blocks[group.lo - 1].lo <= MOST_ROWS)
        group.lo = P.blocks[group.lo - 1].lo;
    return group;
}

static mat square_of(mat A, span k) { return is_empty(A) ? A : at(A, k, k); }

/* Sets the exponents of the group's rows. */
static void triangularize_group(queue *q, block_form P, scaling_choice scaling, span group, pivot *exponents,
                                schur_form *F)
{
    scope *s = q->scope;
    const workspace_mark mark = scope_mark(s);
    const bool moves = q->device != HOST && suits_the_cpu(P, group.lo);
    queue *worker = moves ? scope_queue(s, HOST, LOW_PRIORITY) : q;
    const mat T = moves ? downloaded(q, at(F->T, group, group)) : at(F->T, group, group);
    const mat Z = moves ? downloaded(q, square_of(F->Z, group)) : square_of(F->Z, group);
    FOR_EACH_BLOCK (k, P, group) {
        const span own = span_less(k, group.lo);
        const int exponent = F->info == 0 && scope_ok(s)
                                 ? triangularize(worker, P, scaling, k, at(T, own, own), square_of(Z, own), F)
                                 : 0;
        for (dim i = k.lo; i < k.hi; i++)
            exponents[i] = exponent;
    }
    if (moves && !is_empty(Z)) {
        dev_copy(q, T, at(F->T, group, group));
        dev_copy(q, Z, at(F->Z, group, group));
    }
    scope_release(s, mark);
}

static schur_form schur_alloc(queue *q, mat A, schur_use use)
{
    scope *s = q->scope;
    queue *host = scope_queue(s, HOST, LOW_PRIORITY);
    const schur_form F = {values_alloc(s, A.n, A.type),
                          .T = alloc_like(q, A),
                          .Z = use == FOR_VALUES ? mat_view(NULL, 0, 0, 1, A.type, q->device) : alloc_like(q, A),
                          .scales = scope_alloc(s, HOST, A.n, 1, TYPE_PIVOT),
                          .shifts = scope_alloc(s, HOST, A.n, 1, TYPE_Z),
                          .noise = scope_alloc(s, HOST, use == FOR_VECTORS ? A.n : 0, NOISE_COLUMNS, TYPE_D)};
    dev_fill(host, FULL, 0, 0, F.noise);
    dev_clear(host, F.scales);
    return F;
}

static schur_form try_schur(queue *q, block_form P, scaling_choice scaling, schur_use use)
{
    scope *s = q->scope;
    schur_form F = schur_alloc(q, P.A, use);
    pivot *exponents = scope_alloc(s, HOST, P.A.n, 1, TYPE_PIVOT).data;
    if (!scope_ok(s))
        return F;
    if (is_reducible(P))
        dev_assign_similar(q, permuted(P), F.T);
    else
        dev_assign(q, FULL, P.A, F.T);
    dev_fill(q, FULL, 0, 1, F.Z);
    FOR_EACH_GROUP (group, P)
        triangularize_group(q, P, scaling, group, exponents, &F);

    F.exponent = (int)exponents[0];
    if (F.info == 0 && scope_ok(s) && use != FOR_VALUES &&
        (is_reducible(P) || (use == FOR_VECTORS && has_close_values(q, F.T, F.values))))
        join_blocks(q, P, exponents, use, &F);
    for (dim j = 0; j < P.A.n && scope_ok(s); j++) {
        const scalar value = j < F.info ? 0 : value_at(F.values, j);
        mat_set(F.shifts, j, 0, scaled_eigenvalue(F.values, value, F.exponent - (int)exponents[j]));
        set_value(F.values, j,
                  j < F.info ? make_scalar(NAN, NAN) : scaled_eigenvalue(F.values, value, -(int)exponents[j]));
    }
    return F;
}

/* The QR iteration can stall where the elements span most of the range, since its bulges underflow. */
schur_form schur(queue *q, block_form P, scaling_choice scaling, schur_use use)
{
    const workspace_mark mark = scope_mark(q->scope);
    const schur_form F = try_schur(q, P, scaling, use);
    if (F.info == 0)
        return F;
    scope_release(q->scope, mark);
    q->scope->fallback = "truncated";
    return try_schur(q, P, TRUNCATED, use);
}
