/* The multishift QR iteration with aggressive early deflation, as in LAPACK's laqr0. The device makes the sweeps, and a
 * CPU core deflates in a window at the bottom of the active block.
 *
 * Unlike LAPACK's, the windows are small and nearly each is followed by a sweep, since the CPU's time grows as their
 * cube. A long sweep starts before the deflation, with the shifts of the last one, and waits above the window:
 *
 *     device   [sweep k, down to the window   ]  [the rest][sweep k + 1, down to the window]
 *     CPU      [deflation k                     ]          [deflation k + 1                  ]
 */
#include "ops/nonsymmetric/cpu.h"
#include "src/common/tuning.h"
#include "src/nonsymmetric/nonsymmetric.h"
#include "src/nonsymmetric/shifts.h"
#include "src/nonsymmetric/values.h"

/* After so many deflations in a row that find nothing, the shifts are exceptional once, and the window is doubled. */
enum { STALLS_BEFORE_A_CHANGE = 10 };

/* A diagonal block of H on the host, with the matrix U of a similarity on it. */
typedef struct {
    mat H, U, values;
    mat U_on_device, product;
} host_block;

typedef struct {
    queue *q;
    bool wants_form;
    mat H, Z, values;
    sweep_workspace sweep;
    mat splits, splits_on_host;
    host_block window; /* after a spare first row and column */
    mat deflation_work;
} iteration;

static host_block host_block_alloc(queue *q, dim order, mat H)
{
    scope *s = q->scope;
    return (host_block){scope_alloc(s, HOST, order, order, H.type), scope_alloc(s, HOST, order, order, H.type),
                        values_alloc(s, order, H.type), scope_alloc(s, q->device, order, order, H.type),
                        scope_alloc(s, q->device, H.n, order, H.type)};
}

/* X = X U */
static void multiply_in_place(queue *q, const host_block *block, mat X)
{
    const mat U = top_left(block->U_on_device, X.n, X.n), product = top_left(block->product, X.m, X.n);
    dev_gemm(q, 1, X, U, 0, product);
    dev_assign(q, FULL, product, X);
}

/* Carries the similarity U on the diagonal block k to the other parts of H, and to Z. */
static void apply_similarity(const iteration *it, const host_block *block, span k, mat U)
{
    dev_copy(it->q, U, top_left(block->U_on_device, U.m, U.n));
    multiply_in_place(it->q, block, at(it->H, span_of(0, k.lo), k));
    if (it->wants_form)
        multiply_in_place(it->q, block, adjoint(at(it->H, k, span_of(k.hi, it->H.n))));
    if (!is_empty(it->Z))
        multiply_in_place(it->q, block, cols_of(it->Z, k));
}

/* A window's rows, with the column before them if there is one: in H, and in the host's copy. */
static mat window_in_matrix(const iteration *it, span window)
{
    return at(it->H, window, span_of(dim_max(window.lo - 1, 0), window.hi));
}
static mat window_on_host(const iteration *it, span window)
{
    return at(it->window.H, span_of(1, span_len(window) + 1), span_of(window.lo == 0, span_len(window) + 1));
}

/* Waits for the window, and returns the active block: the rows after the last zero on the subdiagonal. */
static span fetch_window(const iteration *it, span window)
{
    const span groups = {0, split_groups(window.hi)};
    dev_find_splits(it->q, top_left(it->H, window.hi, window.hi), rows_of(it->splits, groups));
    dev_copy(it->q, rows_of(it->splits, groups), rows_of(it->splits_on_host, groups));
    dev_copy(it->q, window_in_matrix(it, window), window_on_host(it, window));
    queue_sync(it->q);
    span active = {0, window.hi};
    for (dim group = 0; group < groups.hi && scope_ok(it->q->scope); group++)
        active.lo = dim_max(active.lo, ((const pivot *)it->splits_on_host.data)[group]);
    return active;
}

/* Deflates in the window that has been fetched. The shifts that it leaves are set. */
static dim deflate(const iteration *it, span window, shift_set *shifts)
{
    scope *s = it->q->scope;
    queue *host = scope_queue(s, HOST, LOW_PRIORITY);
    const span all = {0, span_len(window) + 1}, own = {1, all.hi};
    const mat H = at(it->window.H, all, all), U = at(it->window.U, all, all);
    dev_fill(host, FULL, 0, 0, top_left(H, 1, H.n));
    dev_fill(host, FULL, 0, 0, top_left(H, H.m, window.lo == 0));
    const deflation found = cpu_deflate(s, it->deflation_work, H, U, rows_of(it->window.values, all));
    const span deflated = {all.hi - found.deflated, all.hi};
    *shifts = shifts_from(rows_of(it->window.values, span_of(deflated.lo - found.shifts, deflated.lo)));
    if (found.deflated > 0) {
        dev_copy(it->q, window_on_host(it, window), window_in_matrix(it, window));
        apply_similarity(it, &it->window, window, at(U, own, own));
        dev_assign(host, FULL, rows_of(it->window.values, deflated),
                   rows_of(it->values, span_of(window.hi - found.deflated, window.hi)));
    }
    return found.deflated;
}

/* For the values alone, the active block is the whole matrix. */
static void sweep(const iteration *it, const shift_set *shifts, span active, span leg)
{
    const span kept = it->wants_form ? span_of(0, it->H.n) : active;
    dev_sweep(it->q, it->sweep, shifts, span_less(active, kept.lo), span_less(leg, kept.lo), at(it->H, kept, kept),
              is_empty(it->Z) ? it->Z : cols_of(it->Z, kept));
}

/* Returns LAPACK's info for the whole matrix. */
static dim finish_on_the_cpu(const iteration *it, span k)
{
    scope *s = it->q->scope;
    const workspace_mark mark = scope_mark(s);
    const host_block block = host_block_alloc(it->q, span_len(k), it->H);
    s->fallback = "hseqr";
    dev_copy(it->q, at(it->H, k, k), block.H);
    queue_sync(it->q);
    dev_fill(scope_queue(s, HOST, LOW_PRIORITY), FULL, 0, 1, block.U);
    const dim info = cpu_schur(s, true, block.H, block.U, rows_of(it->values, k));
    dev_copy(it->q, block.H, at(it->H, k, k));
    apply_similarity(it, &block, k, block.U);
    scope_release(s, mark);
    return info > 0 ? k.lo + info : 0;
}

/* What one deflation leaves to the next. */
typedef struct {
    span active;
    shift_set shifts;
    dim stalls;
} progress;

static span next_window(const iteration *it, const progress *p)
{
    const dim rows = span_len(p->active) > 0 ? span_len(p->active) : p->active.hi;
    const dim order = (p->stalls < STALLS_BEFORE_A_CHANGE ? 1 : 2) * deflation_window(it->H.type, rows);
    return span_of(dim_max(p->active.hi - order, 0), p->active.hi);
}

/* Replaces the shifts that a window has left, if they would be of no use. */
static void review_shifts(const iteration *it, span window, dim deflated, progress *p)
{
    p->stalls = deflated > 0 ? 0 : p->stalls + 1;
    if (8 * deflated > 5 * span_len(window)) /* the next window will deflate enough with no sweep */
        p->shifts.bulges = 0;
    else if (p->stalls > 0 && (p->stalls % STALLS_BEFORE_A_CHANGE == 0 || are_all_zero(&p->shifts)) &&
             scope_ok(it->q->scope))
        p->shifts = exceptional_shifts(top_left(it->window.H, span_len(window) + 1, span_len(window) + 1));
}

static void deflate_and_sweep(const iteration *it, span window, progress *p)
{
    const shift_set earlier = p->shifts;
    const bool starts_early = earlier.bulges > 0 && sweep_overlaps_deflation(window.lo - p->active.lo);
    if (starts_early)
        sweep(it, &earlier, p->active, span_of(p->active.lo, window.lo));
    const dim deflated = deflate(it, window, &p->shifts);
    p->active.hi -= deflated;
    review_shifts(it, window, deflated, p);
    if (starts_early)
        sweep(it, &earlier, p->active, span_of(window.lo, p->active.hi));
    else if (p->shifts.bulges > 0 && span_len(p->active) > span_len(window))
        sweep(it, &p->shifts, p->active, p->active);
}

static dim iterate(const iteration *it)
{
    dim info = 0;
    for (progress p = {{0, it->H.n}}; p.active.hi > 0 && info == 0 && scope_ok(it->q->scope);) {
        const span window = next_window(it, &p);
        p.active = fetch_window(it, window);
        if (p.stalls < most_qr_stalls()) {
            deflate_and_sweep(it, window, &p);
        } else {
            info = finish_on_the_cpu(it, p.active);
            p = (progress){{0, p.active.lo}};
        }
    }
    return info;
}

dim qr_iteration(queue *q, bool wants_form, mat H, mat Z, mat values)
{
    scope *s = q->scope;
    if (q->device == HOST)
        return cpu_schur(s, wants_form, H, Z, values);
    const dim widest = dim_min(2 * deflation_window(H.type, H.n), H.n) + 1;
    const iteration it = {q,
                          wants_form,
                          H,
                          Z,
                          values,
                          sweep_alloc(q, H.type),
                          scope_alloc(s, q->device, split_groups(H.n), 1, TYPE_PIVOT),
                          scope_alloc(s, HOST, split_groups(H.n), 1, TYPE_PIVOT),
                          host_block_alloc(q, widest, H),
                          cpu_deflation_workspace(s, widest, H.type)};
    return iterate(&it);
}
