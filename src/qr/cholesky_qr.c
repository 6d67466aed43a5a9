/* CholeskyQR2, followed by Householder reconstruction as in LAPACK's unhr_col.
 *
 * Two passes of Cholesky QR give P = Q1 R1 and Q1 = Q R2. Substitution keeps both residuals small, and Q is
 * orthonormal to working accuracy whenever Q1 is roughly so, which is checked. The reflectors then come from an LU
 * factorization with no pivoting, in which the signs S keep the pivots large:
 *
 *     Q - [S; 0] = V U,    T = -U S inv(V1)^H,    R = S R2 R1
 */
#include "src/qr/cholesky_qr.h"

#include "core/element.h"
#include "ops/panel/cpu.h"

#include <float.h>

enum { HOST_BLOCKS = 5 };

/* On the host, all n x n. V1 starts as the top of Q1. */
typedef struct {
    mat R1, R2, V1, S, T;
} host_blocks;

mat cholesky_qr_workspace(scope *s, dim nb, mat_type type) { return scope_alloc(s, HOST, nb, HOST_BLOCKS * nb, type); }

static mat block(mat work, dim n, dim number) { return at(work, span_of(0, n), span_of(number * n, (number + 1) * n)); }

/* G = P^H P, on the host. `scratch` is an n x n block on the device, in the host's orientation. */
static void fetch_gram_matrix(queue *q, mat scratch, mat P, mat G)
{
    dev_herk(q, UPPER, 1, adjoint(P), 0, scratch);
    dev_copy(q, scratch, G);
    queue_sync(q);
}

/* P = P inv(R), for an R on the host. `scratch` is as above. */
static void solve_from_right(queue *q, mat scratch, mat R, mat P)
{
    dev_copy(q, R, scratch);
    dev_trsm(q, RIGHT, UPPER, NON_UNIT, 1, scratch, P);
}

/* Whether |G - I| <= 1/2 in the Frobenius norm, so that G's eigenvalues lie between 1/2 and 3/2. False for a NaN. */
static bool is_near_identity(mat G)
{
    double squares = 0;
    FOR_EACH_ELEMENT (i, j, UPPER, G) {
        const scalar difference = mat_get(G, i, j) - (i == j);
        squares += (i == j ? 1 : 2) * (creal(difference) * creal(difference) + cimag(difference) * cimag(difference));
    }
    return squares <= 0.25;
}

/* Sets T, and leaves R in R1 with V1 below its diagonal. It leaves U R2 in R2, for the rows of V below V1. */
static void reconstruct_householder(queue *host, host_blocks b)
{
    dev_fill(host, STRICTLY_LOWER, 0, 0, b.R1);
    dev_fill(host, STRICTLY_LOWER, 0, 0, b.R2);
    dev_fill(host, FULL, 0, 0, b.S);
    dev_trsm(host, RIGHT, UPPER, NON_UNIT, 1, b.R2, b.V1); /* Q = Q1 inv(R2), in the top rows */
    cpu_getrf_nopiv(host->scope, b.V1, diagonal(b.S));     /* Q - S = V1 U */

    dev_assign(host, FULL, b.S, b.T);
    dev_trmm(host, LEFT, UPPER, NON_UNIT, -1, b.V1, b.T);      /* T = -U S */
    dev_trsm(host, RIGHT, UPPER, UNIT, 1, adjoint(b.V1), b.T); /* T *= inv(V1)^H */

    dev_trmm(host, LEFT, UPPER, NON_UNIT, 1, b.R2, b.R1); /* R = R2 R1 */
    dev_trmm(host, LEFT, UPPER, NON_UNIT, 1, b.S, b.R1);  /* R = S R */
    dev_assign(host, STRICTLY_LOWER, b.V1, b.R1);
    dev_trmm(host, LEFT, UPPER, NON_UNIT, 1, b.V1, b.R2); /* R2 = U R2 */
}

/* Whether a column may be zero below its diagonal. It would get tau = 2 here, but LAPACK leaves it alone. */
static bool reflects_a_finished_column(mat T)
{
    const double roundoffs = 64 * (is_single(T.type) ? FLT_EPSILON : DBL_EPSILON);
    for (dim j = 0; j < T.n; j++)
        if (creal(mat_get(T, j, j)) > 2 - roundoffs)
            return true;
    return false;
}

bool cholesky_qr(queue *q, mat work, mat P, reflector H)
{
    scope *s = q->scope;
    const dim n = P.n;
    const host_blocks b = {block(work, n, 0), block(work, n, 1), block(work, n, 2), block(work, n, 3),
                           block(work, n, 4)};
    const mat top = top_left(P, n, n), scratch = H.T, backup = H.V;

    fetch_gram_matrix(q, scratch, P, b.R1); /* P^H P = R1^H R1 */
    dev_assign(q, FULL, P, backup);
    if (cpu_potrf(s, adjoint(b.R1)) != 0)
        return false;
    solve_from_right(q, scratch, b.R1, P); /* Q1 = P inv(R1) */

    dev_assign(q, FULL, top, scratch);
    dev_copy(q, scratch, b.V1);
    fetch_gram_matrix(q, scratch, P, b.R2); /* Q1^H Q1 = R2^H R2 */
    const bool is_accurate = scope_ok(s) && is_near_identity(b.R2);
    if (is_accurate) {
        cpu_potrf(s, adjoint(b.R2));
        reconstruct_householder(scope_queue(s, HOST, LOW_PRIORITY), b);
    }
    if (!is_accurate || !scope_ok(s) || reflects_a_finished_column(b.T)) {
        dev_assign(q, FULL, backup, P);
        return false;
    }

    solve_from_right(q, scratch, b.R2, rows_of(P, span_of(n, P.m))); /* V2 = Q1(below, :) inv(U R2) */
    dev_copy(q, b.R1, scratch);
    dev_assign(q, FULL, scratch, top);
    dev_copy(q, b.T, H.T);
    return true;
}
