#include "src/solvers/qr.h"

#include "ops/panel/panel.h"
#include "src/layout/transfer.h"
#include "src/slabs/slabs.h"
#include "src/solvers/rejection.h"
#include "src/solvers/staging.h"
#include "src/triangular/triangular.h"

static void try_geqrf(scope *s, mat A, mat tau)
{
    const device_group group = out_of_core_group(s, A, tau.n);
    if (group.count) {
        geqrf_in_slabs(group, A, tau);
        return;
    }
    queue *q = factorization_queue(s, A, tau.n);
    const mat dA = staged_aligned(q, FULL, A, tau.n), dtau = storage_for(q, tau);
    geqrf(q, dA, dtau, A);
    unstage_on_device(q, FULL, dA, A);
    unstage(q, FULL, dtau, tau);
}

static void try_geqrf_async(queue *q, mat A, mat tau, mat info)
{
    const mat dA = staged_aligned(q, FULL, A, tau.n);
    geqrf_async(q, dA, tau);
    unstage(q, FULL, dA, A);
    dev_clear(q, info);
}

dim solve_geqrf(scope *s, mat A, mat tau, mat info)
{
    FOR_EACH_ROUTE (s) {
        if (info.device != HOST)
            try_geqrf_async(async_queue(s, info), A, tau, info);
        else if (!is_empty(A))
            try_geqrf(s, A, tau);
    }
    return 0;
}

dim solve_geqrf_with_panels(scope *s, mat A, mat tau, stored_panels panels)
{
    if (is_empty(A))
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, tau.n);
        const mat dA = staged_aligned(q, FULL, A, tau.n), dtau = storage_for(q, tau);
        const rebuild_workspace workspace = rebuild_alloc(q, A.m, panels.T.m, panels.T.m, A.type);
        geqrf(q, dA, dtau, dA);
        store_panels(q, dA, dtau, workspace, panels);
        unstage(q, FULL, dA, A);
        unstage(q, FULL, dtau, tau);
    }
    return 0;
}

/* Numbers the columns in `origins`, with those that jpvt marks in front. Returns the swaps that bring them there. */
static mat bring_forward(scope *s, mat jpvt, mat origins)
{
    const mat swaps = scope_alloc(s, HOST, origins.m, 1, TYPE_PIVOT);
    const pivot *is_fixed = jpvt.data;
    pivot *origin = origins.data, *swap = swaps.data;
    dim count = 0;
    for (dim j = 0; j < origins.m && scope_ok(s); j++) {
        origin[j] = (pivot)(j + 1);
        if (!is_fixed[j])
            continue;
        origin[j] = origin[count];
        origin[count] = swap[count] = (pivot)(j + 1);
        count++;
    }
    return top_left(swaps, count, 1);
}

dim solve_geqp3(scope *s, mat A, mat jpvt, mat tau)
{
    if (A.n == 0)
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, tau.n);
        const mat order = scope_alloc(s, HOST, A.n, 1, TYPE_PIVOT), swaps = bring_forward(s, jpvt, order);
        const mat origins = scope_alloc(s, q->device, A.n + 1, 1, TYPE_PIVOT);
        const mat dA = staged(q, FULL, A), dtau = storage_for(q, tau);
        dev_copy(q, order, top_left(origins, A.n, 1));
        if (A.m > 0)
            geqp3(q, dA, staged(q, FULL, swaps), origins, dtau);
        unstage(q, FULL, dA, A);
        unstage(q, FULL, dtau, tau);
        deliver(q, top_left(origins, A.n, 1), jpvt);
        nan_if_rejected(s, FULL, A);
        nan_if_rejected(s, FULL, tau);
        identity_if_rejected(s, jpvt);
    }
    return 0;
}

dim solve_gegqr(scope *s, mat A, mat R)
{
    if (A.n == 0)
        return 0;
    FOR_EACH_ROUTE (s) {
        queue *q = factorization_queue(s, A, A.n);
        const mat dA = staged_aligned(q, FULL, A, A.n);
        const mat dR = workspace_like(q, R), tau = scope_alloc(s, q->device, 1, A.n, A.type);
        const rebuild_workspace workspace = q_workspace(q, dA, tau, A.n);
        reserve_transfers(s);
        geqrf(q, dA, tau, dA);
        copy_triangle(q, UPPER, dA, dR);
        ungqr_in(q, dA, tau, workspace);
        unstage(q, FULL, dA, A);
        deliver(q, dR, R);
    }
    return 0;
}

static void try_ungqr(scope *s, mat QR, mat tau)
{
    const device_group group = out_of_core_group(s, QR, QR.n);
    if (group.count) {
        ungqr_in_slabs(group, QR, tau);
        return;
    }
    queue *q = factorization_queue(s, QR, QR.n);
    const mat dQR = staged_aligned(q, LOWER, QR, tau.n);
    ungqr(q, dQR, staged(q, FULL, tau));
    unstage(q, FULL, dQR, QR);
}

dim solve_ungqr(scope *s, mat QR, mat tau)
{
    if (is_empty(QR))
        return 0;
    FOR_EACH_ROUTE (s)
        try_ungqr(s, QR, tau);
    return 0;
}

static void try_unmqr(scope *s, q_operation product, mat QR, mat tau, mat C)
{
    const dim order = dim_min(tau.n, C.n);
    const device_group group = out_of_core_group(s, QR, order);
    if (group.count) {
        unmqr_in_slabs(group, product, QR, tau, C);
        return;
    }
    queue *q = factorization_queue(s, QR, order);
    const mat dQR = staged(q, LOWER, QR), dtau = staged(q, FULL, tau), dC = staged_aligned(q, FULL, C, order);
    unmqr(q, product, dQR, dtau, q_workspace(q, dQR, dtau, C.n), dC);
    unstage(q, FULL, dC, C);
}

dim solve_unmqr(scope *s, q_operation product, mat QR, mat tau, mat C)
{
    if (is_empty(C) || is_empty(tau))
        return 0;
    FOR_EACH_ROUTE (s)
        try_unmqr(s, product, QR, tau, C);
    return 0;
}

static dim try_geqrs(scope *s, mat QR, mat tau, stored_panels panels, mat B, mat info_wanted)
{
    const bool waits = info_wanted.device == HOST;
    queue *q = waits ? factorization_queue(s, QR, QR.n) : async_queue(s, info_wanted);
    const mat dQR = staged_aligned(q, FULL, QR, B.n), dB = staged_aligned(q, FULL, B, dim_min(QR.n, B.n));
    dim info = 0;
    if (waits) {
        info = solve_with_panels(q, dQR, staged(q, FULL, tau), panels, dB);
    } else {
        geqrs(q, dQR, tau, q_workspace(q, dQR, tau, B.n), dB);
        dev_find_zero(q, diagonal(dQR), info_wanted);
    }
    unstage(q, FULL, dB, B);
    return info;
}

dim solve_geqrs(scope *s, mat QR, mat tau, stored_panels panels, mat B, mat info)
{
    if (info.device == HOST && (is_empty(QR) || is_empty(B)))
        return 0;
    dim result = 0;
    FOR_EACH_ROUTE (s)
        result = try_geqrs(s, QR, tau, panels, B, info);
    return result;
}

static dim try_gels(scope *s, mat A, mat B)
{
    const dim order = dim_min(A.m, A.n);
    const device_group group = is_empty(A) || is_empty(B) ? (device_group){0} : out_of_core_group(s, A, order);
    if (group.count)
        return gels_in_slabs(group, A, B);
    queue *q = factorization_queue(s, A, order);
    const mat dA = staged_aligned(q, FULL, A, order), dB = staged_aligned(q, FULL, B, dim_min(order, B.n));
    const dim info = gels(q, dA, dB, A);
    unstage_on_device(q, FULL, dA, A);
    unstage(q, FULL, dB, B);
    return info;
}

dim solve_gels(scope *s, mat A, mat B)
{
    dim info = 0;
    FOR_EACH_ROUTE (s)
        info = try_gels(s, A, B);
    return info;
}
