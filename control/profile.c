/* The values of the tuning profiles. profile.h explains each. */
#include "control/profile.h"

#include <math.h>
#include <string.h>

/* Measured on an H100 or H200 with 8 host threads, but for least_emulated. */
const profile sm_90_profile = {
    .name = "sm_90",
    .block_sizes =
        {
            [NB_HYBRID_POTRF] = {{0, 128}, {9216, 256}, {20480, 512}},
            [NB_HYBRID_GETRF] = {{0, 64}, {12288, 128}},
            [NB_HYBRID_GEQRF] = {{0, 64}, {3072, 128}, {12288, 256}},
            [NB_NATIVE_POTRF] = {{0, 9216}, {9216, 1024}},
            [NB_NATIVE_GETRF] = {{0, 256}, {8192, 512}, {9216, 1024}},
            [NB_NATIVE_GEQRF] = {{0, 256}, {12288, 512}},
            [NB_DEEP_POTRF] = {{0, 4608}, {4608, 1024}, {12288, 2048}},
            [NB_DEEP_COMPLEX_POTRF] = {{0, 2560}, {2560, 1024}, {12288, 2048}},
            [NB_DEEP_GETRF] = {{0, 256}, {4608, 512}, {9216, 1024}},
            [NB_DEEP_GEQRF] = {{0, 256}, {6144, 512}, {20480, 1024}},
            [NB_REFLECTORS] = {{0, 128}, {512, 256}, {12288, 512}},
            [NB_EIGENVECTORS] = {{0, 512}},
            [NB_INVERSE] = {{0, 512}, {12288, 1024}},
            [NB_BAND] = {{0, 128}, {6144, 256}, {12288, 512}},
            [NB_HEGST] = {{0, 512}, {6144, 1024}},
            [NB_ONE_STAGE] = {{0, 64}},
            [NB_INDEFINITE] = {{0, 60}},
            [NB_BAND_LU] = {{0, 32}, {64, 128}, {1024, 256}},
            [NB_SLAB] = {{0, 256}, {12288, 512}},
            [NB_GRID] = {{0, 512}},
        },
    .smallest_offloaded = {.factorization = 512, .eigenproblem = 96, .complex_schur_form = 56},
    .transfer = {.buffer_bytes = 16 << 20, .direct_bytes = 1 << 20},
    .gathered_rows_per_device = 8192,
    .aligned_copy = {.from_depth = 1000, .from_cholesky_order = 6144},
    .panels_on_device = true,
    .widest_leaf = UNLIMITED,
    .blocks_in_a_cholesky_panel = 4,
    .deep_cholesky_leaf = {{0, UNLIMITED}, {8192, 512}},
    .small_cholesky_panel = 1 << 25,
    .lu_leaves_in_a_launch = {{0, 2}, {4608, 4}},
    .lu_launches_in_a_row = {{0, 8}, {4608, 4}},
    .lu_swaps = {.by_rows_from_order = 4608, .gather_from_order = 6144},
    .deferred_update = {.from_order = 6144, .spare_flops = 6e11, .one_column_in = 4, .multiple = 256},
    .blocked_band_from_area = 6144, /* NB_BAND_LU is an estimate */
    .cholesky_qr = {.aspect_ratio = 4, .hybrid_from_rows = 3072, .native_from_columns = 9},
    .cholesky_leaf_from_rows = 96,
    .larfb_leaf = {.most_rows = 32768, .most_columns = 512},
    .qr_inner_block = {{0, 256}, {24576, 128}},
    .permutation = {.from_side = 768, .columns = 512},
    .larfb_whole_copy = {.most_v_elements = 1 << 20, .c_from_columns = 4096},
    .like_terms_search = {.rows = 1024,
                          .wide_columns = 1536,
                          .narrow_columns = 64,
                          .narrow_elements = 1 << 22,
                          .thin_elements = 1 << 24,
                          .ungqr_volume = 0x1p33,
                          .stored_reflectors = 96},
    .one_stage_order = {[TYPE_S] = 3200, [TYPE_D] = 2688, [TYPE_C] = 2816, [TYPE_Z] = 2432},
    .one_stage_values_order = {[TYPE_S] = 2048, [TYPE_D] = 2048, [TYPE_C] = 2048, [TYPE_Z] = 1024},
    .on_chip_order = {[TYPE_S] = 3072, [TYPE_D] = 2176, [TYPE_C] = 2048, [TYPE_Z] = 1536},
    .one_stage_svd_order = {[TYPE_S] = 2816, [TYPE_D] = 2112, [TYPE_C] = 2048, [TYPE_Z] = 1408},
    .unblocked_rows = 320,
    .divide_and_conquer_leaf = UNLIMITED,
    .widest_band = UNLIMITED,
    .band_defers_from_order = 4608,
    .two_stage_svd = true,
    .widens_chase_vectors = true,
    .qr_iteration = {.window_factor = {[TYPE_S] = 5, [TYPE_D] = 4.8, [TYPE_C] = 4.6, [TYPE_Z] = 4.6},
                     .overlap_from_rows = 128,
                     .sweep_window = {96, 96, 96, 96},
                     .chain_bulges = {11, 11, 11, 11},
                     .most_stalls = 100},
    .batch = {.widest_leaf = UNLIMITED,
              .longest_solve = 256,
              .joint_order = 1024,
              .lone_geev_order = 96,
              .side_per_member = 64,
              .jacobi_side = 32,
              .thin_members = 128,
              .thin_side = 16,
              .thin_bytes = 128 << 10,
              .thin_vectors = 2048,
              .few_jacobi_members = 256,
              .jacobi_threads = 128,
              .qr_from_rows = 128,
              .workspace_bytes = 256 << 20},
    .level3 = {.split_k_beyond_depth = 256,
               .fp16_from = 256,
               .separate_products_from_order = 1024,
               .largest_triangle = 256,
               .column_solve_from_order = 128,
               .column_solve_most_columns = 8},
    .split = {.least = {.side = 64, .elements = 1 << 17, .depth = 128, .volume = 0x1p29}, .most_bytes = 256 << 20},
    .least_emulated = {.side = 512, .elements = 1 << 20, .depth = 256},
    .cublas = {.from_side = 256,
               .from_elements = 1 << 20,
               .from_depth = {[TYPE_S] = 1025, [TYPE_D] = UNLIMITED, [TYPE_C] = 0, [TYPE_Z] = UNLIMITED}},
    .wins_over_nvidia = sm_90_wins,
};

/* For the check back end. The sizes are small and often odd, so that small tests take many steps, and every path.
 * The crossovers that are left out are 0, or concern only kernels. */
const profile test_profile = {
    .name = "test",
    .block_sizes =
        {
            [NB_HYBRID_POTRF] = {{0, 16}}, [NB_HYBRID_GETRF] = {{0, 16}},
            [NB_HYBRID_GEQRF] = {{0, 16}}, [NB_NATIVE_POTRF] = {{0, 16}},
            [NB_NATIVE_GETRF] = {{0, 16}}, [NB_NATIVE_GEQRF] = {{0, 16}},
            [NB_DEEP_POTRF] = {{0, 24}},   [NB_DEEP_GETRF] = {{0, 24}},
            [NB_DEEP_GEQRF] = {{0, 24}},   [NB_REFLECTORS] = {{0, 16}},
            [NB_EIGENVECTORS] = {{0, 16}}, [NB_INVERSE] = {{0, 16}},
            [NB_BAND] = {{0, 16}},         [NB_HEGST] = {{0, 16}},
            [NB_ONE_STAGE] = {{0, 16}},    [NB_INDEFINITE] = {{0, 16}},
            [NB_BAND_LU] = {{0, 7}},       [NB_SLAB] = {{0, 16}},
            [NB_GRID] = {{0, 16}},         [NB_DEEP_COMPLEX_POTRF] = {{0, 24}},
        },
    .transfer = {.buffer_bytes = 4096, .direct_bytes = 256},
    .gathered_rows_per_device = 12,
    .aligned_copy = {.from_depth = 9, .from_cholesky_order = 12},
    .widest_leaf = 3,
    .blocks_in_a_cholesky_panel = 4,
    .deep_cholesky_leaf = {{0, 7}},
    .lu_leaves_in_a_launch = {{0, 2}, {40, 1}},
    .lu_launches_in_a_row = {{0, 2}},
    .lu_swaps = {.by_rows_from_order = 40, .gather_from_order = 24},
    .deferred_update = {.spare_flops = INFINITY, .one_column_in = 3, .multiple = 1},
    .blocked_band_from_area = 128,
    .cholesky_qr = {.aspect_ratio = 4},
    .qr_inner_block = {{0, 7}},
    .permutation = {.from_side = 5, .columns = 3},
    .larfb_whole_copy = {.most_v_elements = 1 << 20, .c_from_columns = 4096},
    .like_terms_search = {.stored_reflectors = 96},
    .one_stage_order = {11, 11, 11, 11},
    .one_stage_values_order = {11, 11, 11, 11},
    .on_chip_order = {11, 11, 11, 11},
    .one_stage_svd_order = {11, 11, 11, 11},
    .unblocked_rows = 9,
    .divide_and_conquer_leaf = 8,
    .widest_band = 5,
    .band_defers_from_order = 20,
    .two_stage_svd = true,
    .qr_iteration = {.window_factor = {2.5, 2.5, 2.5, 2.5}, .overlap_from_rows = 12, .most_stalls = 12},
    .batch = {.widest_leaf = 5,
              .longest_solve = 7,
              .joint_order = 40,
              .side_per_member = 6,
              .jacobi_side = 5,
              .thin_members = 2,
              .thin_side = 2,
              .thin_bytes = 1 << 10,
              .thin_vectors = 64,
              .workspace_bytes = 8 << 10},
    .level3 = {.separate_products_from_order = 1024},
    .least_emulated = {.side = 5, .depth = 5},
};

static dim scaled_order(double ratio, dim order) { return dim_max((dim)(ratio * (double)order) / 64, 1) * 64; }

/* The H100's methods, less those that depend on the speed of its FP64 tensor cores or of our kernels for them. */
static profile methods_for(const device_info *card)
{
    profile p = sm_90_profile;
    if (card->arch != 900 || card->has_slow_fp64)
        memset(p.cublas.from_depth, 0, sizeof p.cublas.from_depth);
    if (card->arch < 900 || card->has_slow_fp64) {
        p.cholesky_leaf_from_rows = UNLIMITED;
        p.larfb_leaf.most_rows = 0;
        p.widens_chase_vectors = false;
        /* Diamonds make two stages slower, so these are an H100's orders with diamonds. */
        const dim with_diamonds[PRECISIONS] = {[TYPE_S] = 7168, [TYPE_D] = 4608, [TYPE_C] = 8192, [TYPE_Z] = 3584};
        memcpy(p.one_stage_order, with_diamonds, sizeof with_diamonds);
    }
    return p;
}

/* No other card has been measured. Each gets the H100's values, but for those that follow from having slow FP64, fewer
 * multiprocessors, or less memory on the chip. None of them is raised for a larger card. */
profile card_profile(const device_info *card)
{
    enum { H100_SMS = 132, H100_PCIE_SMS = 114, H100_SHARED_BYTES = H100_SMS * (228 << 10), H100_L2_BYTES = 50 << 20 };
    if (card->arch == 900 && !card->has_slow_fp64 && card->multiprocessors >= H100_PCIE_SMS)
        return sm_90_profile;
    profile p = methods_for(card);
    p.name = "derived";
    p.wins_over_nvidia = clear_wins;

    const double shared_bytes = card->multiprocessors * (double)card->shared_per_multiprocessor;
    const double in_shared = sqrt(fmin(shared_bytes / H100_SHARED_BYTES, 1));
    const double on_chip = sqrt(fmin((shared_bytes + (double)card->l2_bytes) / (H100_SHARED_BYTES + H100_L2_BYTES), 1));
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
        p.one_stage_order[type] = scaled_order(on_chip, p.one_stage_order[type]);
        p.one_stage_values_order[type] = scaled_order(on_chip, p.one_stage_values_order[type]);
        p.one_stage_svd_order[type] = scaled_order(on_chip, p.one_stage_svd_order[type]);
        p.on_chip_order[type] = scaled_order(fmin(in_shared, on_chip), p.on_chip_order[type]);
    }

    const double share = fmin((double)card->multiprocessors / H100_SMS, 1);
    p.batch.workspace_bytes = round_up((dim)(share * (double)p.batch.workspace_bytes), 1 << 20);
    p.level3.separate_products_from_order =
        round_up((dim)(sqrt(share) * (double)p.level3.separate_products_from_order), 64);
    return p;
}

/* A host matrix has nowhere to go, and a wait costs nothing. */
profile host_profile(void)
{
    profile p = sm_90_profile;
    p.name = "host";
    p.smallest_offloaded.factorization = p.smallest_offloaded.eigenproblem = UNLIMITED;
    p.smallest_offloaded.complex_schur_form = UNLIMITED;
    p.aligned_copy.from_depth = UNLIMITED;
    p.panels_on_device = false;
    p.block_sizes[NB_REFLECTORS][1].from_order = 4096;
    memcpy(p.block_sizes[NB_EIGENVECTORS], p.block_sizes[NB_REFLECTORS], sizeof(size_steps));
    p.cholesky_qr.hybrid_from_rows = p.cholesky_qr.native_from_columns = UNLIMITED;
    p.like_terms_search = test_profile.like_terms_search;
    p.blocked_band_from_area = test_profile.blocked_band_from_area;
    p.widest_band = test_profile.widest_band;
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++)
        p.one_stage_order[type] = p.one_stage_values_order[type] = p.on_chip_order[type] = UNLIMITED;
    p.two_stage_svd = false;
    return p;
}

/* The emulator takes each card's methods, and gets even the smallest problems. Its few multiprocessors hold little of a
 * matrix. */
profile simt_profile(const device_info *card)
{
    profile p = methods_for(card);
    p.name = "simt";
    p.wins_over_nvidia = test_profile.wins_over_nvidia;
    p.smallest_offloaded = test_profile.smallest_offloaded;
    p.lu_leaves_in_a_launch[1].from_order = p.lu_swaps.by_rows_from_order = 128;
    p.blocked_band_from_area = test_profile.blocked_band_from_area;
    p.qr_iteration.overlap_from_rows = test_profile.qr_iteration.overlap_from_rows;
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
        p.on_chip_order[type] = is_complex(type) ? 72 : 192;
        p.qr_iteration.sweep_window[type] = is_single(type) ? 16 : 40;
    }
    return p;
}

static profile running;
static const profile *active = &sm_90_profile;

const profile *active_profile(void) { return active; }

void set_profile(profile chosen)
{
    running = chosen;
    active = &running;
}

dim size_at(const size_steps steps, dim order)
{
    dim size = steps[0].size;
    for (int i = 1; i < MOST_SIZE_STEPS && steps[i].size && steps[i].from_order <= order; i++)
        size = steps[i].size;
    return size;
}
