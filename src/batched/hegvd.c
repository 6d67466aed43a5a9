/* The batched Hermitian-definite generalized eigenproblem, as in LAPACK's hegvd. The pencils are scaled into workspace,
 * where the standard form comes from two whole solves or products. That takes twice the flops of hegst, in few
 * launches. */
#include "src/batched/hegvd.h"

#include "ops/batched/pencils.h"
#include "src/batched/batched.h"
#include "src/batched/spectral.h"
#include "src/batched/spectral_reserve.h"

static void reduce_to_standard_form(queue *q, pencil_type type, batch L, batch W, batch C)
{
    if (type == A_X_IS_LAMBDA_B_X) {
        const batch conjugate = batch_transposed(batch_adjoint(L));
        trsm_batched(q, LOWER, NON_UNIT, 1, L, C);                           /* C = inv(L) C */
        trsm_batched(q, LOWER, NON_UNIT, 1, conjugate, batch_transposed(C)); /* C = C inv(L)^H */
    } else {
        dev_batch_gemm(q, 1, C, L, 0, W);                /* W = C L */
        dev_batch_gemm(q, 1, batch_adjoint(L), W, 0, C); /* C = L^H W */
    }
}

/* Returns where the pencil's vectors are, given those of the standard form in C. */
static batch transform_back(queue *q, pencil_type type, batch L, batch W, batch C)
{
    if (type == B_A_X_IS_LAMBDA_X) {
        dev_batch_gemm(q, 1, L, C, 0, W); /* W = L C */
        return W;
    }
    trsm_batched(q, UPPER, NON_UNIT, 1, batch_adjoint(L), C); /* C = inv(L)^H C */
    return C;
}

static void solve_group(queue *q, pencil_type type, bool with_vectors, const scaled_pencils *p, batch products,
                        mat info)
{
    const batch C = where_zero(p->bad_minors, p->C), W = where_zero(p->bad_minors, products);
    dev_batch_scale_pencils(q, p);
    potrf_batched(q, p->L, p->bad_minors);
    reduce_to_standard_form(q, type, p->L, W, C);
    heevd_batched(q, with_vectors, C, where_zero(p->bad_minors, p->values), info);
    const batch X = with_vectors ? transform_back(q, type, p->L, W, C) : batch_rows(C, span_of(0, 0));
    dev_batch_unscale_pencils(q, p, X, info);
}

/* The batch is solved in groups of equal size, which bounds the workspace. */
void hegvd_batched(queue *q, pencil_type type, bool with_vectors, batch A, batch B, batch values, mat info)
{
    if (is_empty_batch(A)) {
        dev_clear(q, info);
        return;
    }
    scope *s = q->scope;
    const bool divides = type == A_X_IS_LAMBDA_B_X;
    const dim n = A.shape.n, bytes_each = (divides ? 2 : 3) * batch_member_bytes(n, n, A.shape.type);
    const dim size = group_size(A.count, bytes_each);
    const batch C = batch_alloc(q, n, n, A.shape.type, size), L = batch_alloc(q, n, n, A.shape.type, size);
    const batch W = batch_alloc(q, n, divides ? 0 : n, A.shape.type, size);
    const mat exponents = scope_alloc(s, q->device, pencil_exponent_rows(n), size, TYPE_D);
    const mat bad_minors = scope_alloc(s, q->device, size, 1, TYPE_PIVOT);
    if (size < A.count)
        scope_reserve(s, q->device, spectral_reserve_bytes(A.shape.type, size, n, n));
    const workspace_mark mark = scope_mark(s);
    for (dim first = 0; first < A.count && scope_ok(s); first += size) {
        const span members = span_block(first, size, A.count), places = span_less(members, first);
        const scaled_pencils group = {some_members(A, members),
                                      some_members(B, members),
                                      some_members(values, members),
                                      .a_power = divides ? 1 : -1,
                                      .x_power = type == B_A_X_IS_LAMBDA_X ? -1 : 1,
                                      some_members(C, places),
                                      some_members(L, places),
                                      cols_of(exponents, places),
                                      rows_of(bad_minors, places)};
        solve_group(q, type, with_vectors, &group, some_members(W, places), rows_of(info, members));
        scope_give_back(s, mark, q->stream);
        scope_commit(s);
    }
}
