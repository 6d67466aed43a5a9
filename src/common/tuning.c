#include "src/common/tuning.h"

#include "control/startup.h"
#include "ops/eigen/one_stage.h"
#include "ops/level3/level3.h"
#include "ops/panel/panel.h"

#include <math.h>

enum { PUBLISHED_BLOCK_SIZE = 256 };

dim block_size(block_size_id id, dim n)
{
    if (setting(SETTING_NB))
        return setting(SETTING_NB);
    return id == NB_PUBLISHED ? PUBLISHED_BLOCK_SIZE : size_at(active_profile()->block_sizes[id], n);
}

bool takes_deep_blocks(const queue *q, mat_type type) { return splits_products(q, type) || emulates_products(q, type); }

bool gains_by_aligned_copy(mat A, dim depth)
{
    return A.device != HOST && !has_aligned_columns(A) && dim_min(A.m, A.n) > 1 &&
           depth >= active_profile()->aligned_copy.from_depth;
}

dim permuted_columns(mat B)
{
    const profile *p = active_profile();
    return B.device == HOST || dim_min(B.m, B.n) < p->permutation.from_side ? 0 : p->permutation.columns;
}

bool band_lu_is_blocked(dim kl, dim ku) { return kl * (kl + ku) >= active_profile()->blocked_band_from_area; }

dim cholesky_leaf_width(const queue *q, mat_type type, dim m)
{
    return takes_deep_blocks(q, type) ? size_at(active_profile()->deep_cholesky_leaf, m) : UNLIMITED;
}

dim cholesky_depth(dim n) { return n >= active_profile()->aligned_copy.from_cholesky_order ? n : 0; }

dim lu_launch_width(const queue *q, mat_type type, dim m)
{
    const dim leaves = leaf_fits_in_registers(q, m) ? size_at(active_profile()->lu_leaves_in_a_launch, m) : 1;
    return dim_min(leaves, MOST_LEAVES_IN_A_LAUNCH) * leaf_width(q, type, m);
}

dim lu_launches_in_a_row(dim m) { return size_at(active_profile()->lu_launches_in_a_row, m); }

bool lu_stores_by_rows(mat A) { return A.m == A.n && A.n >= active_profile()->lu_swaps.by_rows_from_order; }

bool lu_swaps_l_early(mat A)
{
    return lu_stores_by_rows(A) || dim_min(A.m, A.n) < active_profile()->lu_swaps.gather_from_order;
}

dim qr_inner_block(dim m) { return size_at(active_profile()->qr_inner_block, m); }

dim deferred_columns(const queue *q, mat A)
{
    const profile *p = active_profile();
    const dim order = dim_min(A.m, A.n), most = A.n / p->deferred_update.one_column_in;
    if (A.device == HOST || order < p->deferred_update.from_order)
        return 0;
    const double flops_each = (is_complex(A.type) ? 4.0 : 1.0) * (double)A.m * (double)order;
    const double spare_flops = (splits_products(q, A.type) ? 2 : 1) * p->deferred_update.spare_flops;
    const double columns = fmin(spare_flops / fmax(flops_each, 1), (double)most);
    const dim multiple = p->deferred_update.multiple, rounded = round_up((dim)columns, multiple);
    return rounded > 0 ? A.n - dim_min(round_up(A.n - rounded, multiple), A.n) : 0;
}

bool suits_cholesky_qr(const queue *q, bool on_device, dim m, dim n)
{
    const profile *p = active_profile();
    if (q->device == HOST || m < p->cholesky_qr.aspect_ratio * n)
        return false;
    return on_device ? n >= p->cholesky_qr.native_from_columns && !leaf_fits_in_registers(q, m)
                     : m >= p->cholesky_qr.hybrid_from_rows;
}

bool geqrf_hides_a_wait(mat A)
{
    const profile *p = active_profile();
    const dim elements = A.m * A.n;
    return A.m >= p->like_terms_search.rows &&
           (A.n >= p->like_terms_search.wide_columns || elements >= p->like_terms_search.thin_elements ||
            (A.n >= p->like_terms_search.narrow_columns && elements >= p->like_terms_search.narrow_elements));
}

bool ungqr_hides_a_wait(mat A, dim reflectors)
{
    const profile *p = active_profile();
    return (double)A.m * (double)A.n * (double)reflectors >= p->like_terms_search.ungqr_volume ||
           A.m * reflectors >= p->like_terms_search.thin_elements;
}

bool larfb_copies_all(mat V, mat C)
{
    const profile *p = active_profile();
    return V.m * V.n <= p->larfb_whole_copy.most_v_elements || C.n >= p->larfb_whole_copy.c_from_columns;
}

dim transfer_buffer_bytes(void) { return active_profile()->transfer.buffer_bytes; }

dim longest_batch_solve(void) { return active_profile()->batch.longest_solve; }

static dim within_cap(dim bytes)
{
    const dim cap = setting(SETTING_DEVICE_MEMORY);
    return cap ? dim_min(bytes, cap / 4) : bytes;
}

dim batch_workspace_bytes(void) { return within_cap(active_profile()->batch.workspace_bytes); }

/* A large member keeps only one multiprocessor busy, so more of them are needed at once than in other batches. */
dim geev_workspace_bytes(void) { return within_cap(8 * active_profile()->batch.workspace_bytes); }

bool solves_geev_jointly(const queue *q, mat_type type, dim n, dim count)
{
    const profile *p = active_profile();
    if (q->device == HOST || !active_backend()->runs_kernels || n > p->batch.joint_order)
        return false;
    const dim bytes_each = 4 * n * n * type_size(is_complex(type) ? TYPE_Z : TYPE_D);
    const dim at_once = dim_min(count, dim_max(geev_workspace_bytes() / bytes_each, 1));
    return at_once * p->batch.lone_geev_order * p->batch.lone_geev_order >= n * n;
}

dim group_size(dim count, dim bytes_each)
{
    const dim most = dim_max(batch_workspace_bytes() / dim_max(bytes_each, 1), 1);
    return ceil_div(count, dim_max(ceil_div(count, most), 1));
}

/* The latency is some microseconds for each column. The profile's workspace stands for the size of the card. */
double batch_call_work(dim n) { return (double)n * (double)active_profile()->batch.workspace_bytes / 128; }

bool panels_on_device(const queue *q)
{
    const panel_place asked = q->scope->panel;
    return q->device != HOST && (asked == PANEL_FASTER ? active_profile()->panels_on_device : asked == PANEL_GPU);
}

/* GABBRO_NB sends every problem to the device. */
static bool is_below(dim n, dim smallest) { return n < smallest && !setting(SETTING_NB); }

bool stays_on_host(dim n) { return is_below(n, active_profile()->smallest_offloaded.factorization); }
bool eigenproblem_stays_on_host(dim n) { return is_below(n, active_profile()->smallest_offloaded.eigenproblem); }

bool schur_form_stays_on_host(mat_type type, dim n)
{
    const profile *p = active_profile();
    return is_below(n,
                    is_complex(type) ? p->smallest_offloaded.complex_schur_form : p->smallest_offloaded.eigenproblem);
}

bool chases_bulges(const queue *q) { return q->device != HOST && active_profile()->two_stage_svd; }

dim band_block(dim b, dim n)
{
    const bool hides_update = b > 1 && !setting(SETTING_NB) && n < active_profile()->band_defers_from_order;
    return hides_update ? b : round_up(block_size(NB_BAND, n), b);
}

/* Settings that ask for panels, or leave little memory for the copies of the matrix, get two stages. */
static bool forbids_one_stage(const queue *q, mat_type type, dim elements)
{
    const dim cap = setting(SETTING_DEVICE_MEMORY);
    return (cap && elements > cap / 2 / type_size(type)) || setting(SETTING_NB) || q->scope->panel == PANEL_CPU;
}

static dim largest_on_chip(const queue *q, mat_type type)
{
    return dim_min(longest_column(q, false, type), active_profile()->on_chip_order[type]);
}

dim one_stage_columns(const queue *q, mat_type type, dim n)
{
    if (q->device == HOST)
        return n;
    dim order = n;
    while (order > largest_on_chip(q, type) && !takes_hetrd_panels(q, order, type))
        order = dim_max(order / 2, largest_on_chip(q, type));
    return forbids_one_stage(q, type, order * order) ? dim_min(n, 1) : order;
}

bool eigenproblem_takes_one_stage(const queue *q, bool with_vectors, mat_type type, dim n)
{
    const profile *p = active_profile();
    return q->device == HOST || (n <= (with_vectors ? p->one_stage_order : p->one_stage_values_order)[type] &&
                                 one_stage_columns(q, type, n) == n);
}

dim hetrd_panel_columns(const queue *q, mat_type type, dim n)
{
    const dim on_chip = largest_on_chip(q, type);
    return n > on_chip && takes_hetrd_panels(q, n, type) ? round_up(n - on_chip, 16) : 0;
}

bool bidiagonalizes_on_chip(const queue *q, mat A)
{
    const dim order = active_profile()->one_stage_svd_order[A.type];
    return chases_bulges(q) && A.m * A.n <= order * order && A.m <= longest_column(q, true, A.type) &&
           !forbids_one_stage(q, A.type, 4 * A.m * A.n);
}

bool applies_unblocked(const queue *q, mat C) { return chases_bulges(q) && C.m <= active_profile()->unblocked_rows; }

/* With fewer rows, a window would leave no two shifts. */
dim deflation_window(mat_type type, dim active_rows)
{
    return dim_max((dim)(active_profile()->qr_iteration.window_factor[type] * cbrt((double)active_rows)), 4);
}

bool sweep_overlaps_deflation(dim rows) { return rows >= active_profile()->qr_iteration.overlap_from_rows; }

dim most_qr_stalls(void) { return active_profile()->qr_iteration.most_stalls; }

dim largest_joint_order(const queue *q, bool is_bidiagonal, mat_type type)
{
    const profile *p = active_profile();
    const dim single = is_bidiagonal ? p->one_stage_svd_order[type] : p->on_chip_order[type];
    return dim_min(dim_max(p->batch.joint_order, single), longest_column(q, is_bidiagonal, type));
}

bool batch_starts_with_qr(const queue *q, mat A)
{
    return (A.m >= 2 * A.n && A.m >= active_profile()->batch.qr_from_rows) || A.m > longest_column(q, true, A.type);
}

/* The CPU has no launches to save, so there the count does not matter. */
static bool has_enough_members(const queue *q, mat A, dim count, dim side_each)
{
    return dim_max(A.m, A.n) <= (q->device == HOST ? active_profile()->batch.side_per_member : count * side_each);
}

bool factors_together(const queue *q, mat A, dim count)
{
    const profile *p = active_profile();
    return has_enough_members(q, A, count, p->batch.side_per_member) && dim_min(A.m, A.n) <= p->batch.joint_order;
}

bool decomposes_together(const queue *q, bool is_svd, mat A, dim count)
{
    return has_enough_members(q, A, count, active_profile()->unblocked_rows) &&
           dim_min(A.m, A.n) <= largest_joint_order(q, is_svd, A.type);
}

bool jacobi_is_as_fast(mat A) { return dim_max(A.m, A.n) <= active_profile()->batch.jacobi_side; }

bool are_few_and_thin(const queue *q, mat A, dim count)
{
    const profile *p = active_profile();
    return q->device != HOST && count <= p->batch.thin_members && dim_min(A.m, A.n) <= p->batch.thin_side &&
           A.m * A.n * type_size(A.type) <= p->batch.thin_bytes;
}

dim most_thin_vectors(void) { return active_profile()->batch.thin_vectors; }
