/* Applying a block reflector and forming its T, as in LAPACK's larfb and larft, but by general products. */
#include "src/qr/reflector.h"

#include "ops/panel/panel.h"
#include "src/qr/like_terms.h"

reflector reflector_alloc(queue *q, dim m, dim nb, mat_type type)
{
    return (reflector){scope_alloc(q->scope, q->device, m, nb, type), scope_alloc(q->scope, q->device, nb, nb, type)};
}

reflector reflector_part(reflector H, dim m, dim k) { return (reflector){top_left(H.V, m, k), top_left(H.T, k, k)}; }
reflector reflector_adjoint(reflector H) { return (reflector){H.V, adjoint(H.T)}; }

apply_workspace apply_alloc(queue *q, dim nb, dim n, mat_type type)
{
    return (apply_workspace){scope_alloc(q->scope, q->device, nb, n, type),
                             scope_alloc(q->scope, q->device, nb, n, type)};
}

/* The product with T is a gemm, which is faster than a trmm in place. */
void reflector_apply(queue *q, reflector H, apply_workspace workspace, mat C)
{
    if (suits_larfb_leaf(q, H.V, C)) {
        dev_larfb_leaf(q, H.V, H.T, C);
        return;
    }
    const mat W = top_left(workspace.W, H.V.n, C.n), TW = top_left(workspace.TW, H.V.n, C.n);
    inner_products(q, workspace.in_runs, H.V, C, W); /* W = V^H C */
    dev_unitary_gemm(q, 1, H.T, W, 0, TW);           /* TW = T W */
    dev_unitary_gemm(q, -1, H.V, TW, 1, C);          /* C -= V TW */
}

void reflector_unpack(queue *q, mat P, reflector H)
{
    dev_fill(q, UPPER, 0, 1, top_left(H.V, P.n, P.n));
    dev_assign(q, STRICTLY_LOWER, P, H.V);
}

rebuild_workspace rebuild_alloc(queue *q, dim m, dim nb, dim columns, mat_type type)
{
    const bool t_is_cheap = columns >= nb; /* compared with applying H */
    return (rebuild_workspace){reflector_alloc(q, m, nb, type), scope_alloc(q->scope, q->device, nb, nb, type),
                               scope_alloc(q->scope, q->device, t_is_cheap ? m : 0, nb, type),
                               apply_alloc(q, nb, dim_max(columns, nb), type)};
}

/* The Gram matrix V^H V. A matrix of low rank can give columns of equal elements, whose rounding errors add up
 * instead of cancelling. So V = V_hi + V_lo, where V_hi has so few bits that all its sums are exact. */
static void form_accurate_gram(queue *q, mat V, mat part, apply_workspace products, mat gram)
{
    /* BLAS may round its output after every few rows, so with like terms the small ones are summed apart. */
    const mat small = products.in_runs ? top_left(products.W, gram.m, gram.n) : gram;
    dev_assign(q, FULL, V, part);
    dev_round(q, is_single(V.type) ? 0x1p-11 : 0x1p-25, part); /* part = V_hi */
    dev_gemm(q, 1, adjoint(part), part, 0, gram);              /* gram = V_hi^H V_hi */
    dev_add(q, 1, V, -1, part);                                /* part = V_lo */
    if (products.in_runs)
        dev_fill(q, FULL, 0, 0, small);
    dev_rank_2k(q, HERMITIAN, UPPER, 1, adjoint(V), adjoint(part), 1, small); /* small += V^H V_lo + V_lo^H V */
    dev_herk(q, UPPER, -1, adjoint(part), 1, small);                          /* small -= V_lo^H V_lo */
    if (products.in_runs)
        dev_add(q, 1, small, 1, gram);
}

/* With D = diag(tau) and U the strict upper triangle of V^H V, T solves T (I + U D) = D. Unlike the better known
 * inv(T) = inv(D) + U, this holds where a tau is 0. */
void reflector_form_t(queue *q, mat tau, mat gram, apply_workspace products, mat spare_V, reflector H)
{
    gram = top_left(gram, tau.n, tau.n);
    const mat scaled = top_left(products.W, tau.n, tau.n);
    dev_fill(q, FULL, 0, 0, H.T);
    dev_assign(q, FULL, tau, diagonal(H.T)); /* T = D */
    if (is_empty(spare_V))
        inner_products(q, products.in_runs, H.V, H.V, gram);
    else
        form_accurate_gram(q, H.V, top_left(spare_V, H.V.m, H.V.n), products, gram);
    dev_gemm(q, 1, gram, H.T, 0, scaled);            /* U D, in the strict upper triangle */
    dev_trsm(q, RIGHT, UPPER, UNIT, 1, scaled, H.T); /* T = D inv(I + U D) */
}

reflector reflector_rebuild(queue *q, mat QR, mat tau, span k, rebuild_workspace workspace)
{
    const mat panel = at(QR, span_of(k.lo, QR.m), k);
    const reflector H = reflector_part(workspace.H, panel.m, panel.n);
    reflector_unpack(q, panel, H);
    reflector_form_t(q, cols_of(tau, k), workspace.gram, workspace.apply, workspace.spare_V, H);
    return H;
}
