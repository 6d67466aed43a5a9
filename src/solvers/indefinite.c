/* With pivoting, LAPACK's upper form is the lower one with its rows and columns in reverse order. */
#include "src/solvers/indefinite.h"

#include "src/indefinite/indefinite.h"
#include "src/qr/forms.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"

/* Takes a position from 1 in the lower form to the caller's form. 0 stays 0. */
static dim position_in(mat_part uplo, dim n, dim position)
{
    return uplo == LOWER || position == 0 ? position : n + 1 - position;
}

static void write_pivots(mat_part uplo, mat pivots, pivot *ipiv)
{
    const pivot *partners = mat_address(pivots, 0, SWAPPED_WITH), *orders = mat_address(pivots, 0, BLOCK_ORDER);
    for (dim i = 0; i < pivots.m; i++) {
        const dim partner = position_in(uplo, pivots.m, partners[i + (orders[i] == 2)]);
        ipiv[position_in(uplo, pivots.m, i + 1) - 1] = (pivot)(orders[i] == 1 ? partner : -partner);
    }
}

static dim try_hesv(scope *s, mat_symmetry symmetry, mat_part uplo, mat A, mat ipiv, mat B)
{
    queue *q = factorization_queue(s, A, A.n);
    const mat dA = staged_aligned(q, uplo, A, A.n), dB = staged(q, FULL, B);
    const mat lower_A = in_lower_form(q, uplo, LOWER, dA), lower_B = in_lower_form(q, uplo, FULL, dB);
    const mat pivots = scope_alloc(s, q->device, A.n, PIVOT_COLUMNS, TYPE_PIVOT);
    const mat pivots_on_host = scope_alloc(s, HOST, A.n, PIVOT_COLUMNS, TYPE_PIVOT);
    const dim info = hesv(q, symmetry, lower_A, pivots, lower_B);
    if (uplo == UPPER) {
        dev_reverse(q, UPPER, lower_A, dA);
        dev_reverse(q, FULL, lower_B, dB);
    }
    dev_copy(q, pivots, pivots_on_host);
    unstage(q, uplo, dA, A);
    unstage(q, FULL, dB, B);
    queue_sync(q);
    if (scope_ok(s))
        write_pivots(uplo, pivots_on_host, ipiv.data);
    nan_if_rejected(s, uplo, A);
    nan_if_rejected(s, FULL, B);
    identity_if_rejected(s, ipiv);
    return position_in(uplo, A.n, info);
}

dim solve_hesv(scope *s, mat_symmetry symmetry, mat_part uplo, mat A, mat ipiv, mat B)
{
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_hesv(s, symmetry, uplo, A, ipiv, B);
    return info;
}

dim solve_hesv_nopiv(scope *s, mat A, mat B)
{
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged_aligned(q, LOWER, A, A.n), dB = staged(q, FULL, B);
        info = hesv(q, HERMITIAN, dA, (mat){0}, dB);
        unstage(q, LOWER, dA, A);
        unstage(q, FULL, dB, B);
        nan_if_rejected(s, LOWER, A);
        nan_if_rejected(s, FULL, B);
    }
    return info;
}

dim solve_hetrs_nopiv(scope *s, mat factors, mat B)
{
    if (scope_ok(s) && !is_empty(factors))
        hetrs(factorization_queue(s, factors, factors.n), HERMITIAN, factors, (mat){0}, factors, B);
    return 0;
}
