/* With pivoting, LAPACK's upper form is the lower one with its rows and columns in reverse order. */
#include "src/solvers/indefinite.h"

#include "ops/pivoting/cpu.h"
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

static void read_pivots(mat_part uplo, const pivot *ipiv, mat pivots)
{
    pivot *partners = mat_address(pivots, 0, SWAPPED_WITH), *orders = mat_address(pivots, 0, BLOCK_ORDER);
    for (dim i = 0; i < pivots.m; i++) {
        const dim given = ipiv[position_in(uplo, pivots.m, i + 1) - 1];
        orders[i] = given > 0 ? 1 : i > 0 && orders[i - 1] == 2 ? 0 : 2;
        partners[i] = (pivot)(orders[i] == 2 ? i + 1 : position_in(uplo, pivots.m, dim_max(given, -given)));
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

dim solve_hetrs(scope *s, mat_symmetry symmetry, mat_part uplo, mat factors, mat ipiv, mat B)
{
    if (!scope_ok(s) || is_empty(B))
        return 0;
    queue *q = async_queue(s, B);
    const mat pivots = scope_alloc(s, q->device, B.m, PIVOT_COLUMNS, TYPE_PIVOT);
    const mat pivots_on_host = scope_alloc(s, HOST, B.m, PIVOT_COLUMNS, TYPE_PIVOT);
    const mat whole_L = workspace_like(q, factors), lower_B = in_lower_form(q, uplo, FULL, B);
    if (scope_ok(s))
        read_pivots(uplo, ipiv.data, pivots_on_host);
    dev_copy(q, pivots_on_host, pivots);
    change_form(q, uplo, LOWER, factors, whole_L);
    hetrs(q, symmetry, make_whole_l(q, pivots, whole_L), pivots, whole_L, lower_B);
    if (uplo == UPPER)
        dev_reverse(q, FULL, lower_B, B);
    return 0;
}

dim solve_hesv_nopiv(scope *s, mat_symmetry symmetry, mat A, mat B)
{
    if (is_empty(A))
        return 0;
    dim info = 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged_aligned(q, LOWER, A, A.n), dB = staged(q, FULL, B);
        info = hesv(q, symmetry, dA, (mat){0}, dB);
        unstage(q, LOWER, dA, A);
        unstage(q, FULL, dB, B);
        nan_if_rejected(s, LOWER, A);
        nan_if_rejected(s, FULL, B);
    }
    return info;
}

dim solve_hetrs_nopiv(scope *s, mat_symmetry symmetry, mat factors, mat B)
{
    if (scope_ok(s) && !is_empty(factors))
        hetrs(factorization_queue(s, factors, factors.n), symmetry, factors, (mat){0}, factors, B);
    return 0;
}

static void try_hetrf_aasen(scope *s, dim nb, mat A, mat ipiv)
{
    queue *q = factorization_queue(s, A, A.n);
    const mat given = staged(q, LOWER, A), full = scope_alloc(s, q->device, A.n, A.n, A.type);
    const mat pivots = storage_for(q, ipiv);
    const span chosen = {dim_min(nb, A.n), A.n};
    dev_assign(q, LOWER, given, full);
    hetrf_aasen(q, nb, full, pivots);
    dev_assign(q, LOWER, full, given);
    unstage(q, LOWER, given, A);
    unstage(q, FULL, rows_of(pivots, chosen), rows_of(ipiv, chosen));
    for (dim i = 0; i < chosen.lo && scope_ok(s); i++)
        ((pivot *)ipiv.data)[i] = (pivot)(i + 1);
}

dim solve_hetrf_aasen(scope *s, dim nb, mat A, mat ipiv)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s)
        try_hetrf_aasen(s, nb, A, ipiv);
    return 0;
}

dim solve_inertia(scope *s, mat factors, mat ipiv, mat counts)
{
    queue *q = &s->caller;
    const mat pivots = storage_for(q, ipiv);
    dev_copy(q, ipiv, pivots);
    dev_count_inertia(q, factors, pivots, counts);
    return 0;
}

dim solve_sidi(scope *s, mat_part uplo, mat factors, mat ipiv, sidi_results wanted)
{
    queue *q = main_queue(s, factors, true);
    const mat lower = uplo == LOWER ? factors : transposed(factors);
    const mat work = scope_alloc(s, HOST, 2 * wanted.inverse.n, 1, TYPE_D);
    int counts[3] = {0};
    cpu_sytrf_determinant(s, lower, ipiv, wanted.determinant);
    dev_count_inertia(q, lower, ipiv, mat_view(counts, sizeof counts, 1, sizeof counts, TYPE_BYTE, HOST));
    for (dim i = 0; i < wanted.inertia.m && scope_ok(s); i++)
        ((pivot *)wanted.inertia.data)[i] = counts[i];
    return cpu_sytri(s, uplo, ipiv, work, wanted.inverse);
}
