/* The tuning profiles. */
#include "control/startup.h"
#include "src/common/tuning.h"
#include "testing/unit/unit.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    int arch, multiprocessors, shared_kib, l2_mib;
    bool has_slow_fp64;
} card_model;

static const card_model t4 = {"T4", 750, 40, 64, 4, true}, a100 = {"A100", 800, 108, 164, 40},
                        rtx_5090 = {"RTX 5090", 1200, 170, 100, 96, true}, b200 = {"B200", 1000, 148, 228, 126},
                        h100_pcie = {"H100 PCIe", 900, 114, 228, 50},
                        h100_slice = {"a seventh of an H100", 900, 16, 228, 5}, h20 = {"H20", 900, 78, 228, 60, true},
                        tiny = {"tiny", 870, 1, 0, 0, true};

static profile profile_of(card_model card)
{
    in_case("%s", card.name);
    return card_profile(&(device_info){.arch = card.arch,
                                       .multiprocessors = card.multiprocessors,
                                       .shared_per_multiprocessor = (size_t)card.shared_kib << 10,
                                       .l2_bytes = (size_t)card.l2_mib << 20,
                                       .has_slow_fp64 = card.has_slow_fp64});
}

TEST(derived_profiles_follow_the_size_of_the_card)
{
    const struct {
        card_model card;
        dim on_chip_order[PRECISIONS], batch_mib, separate_products_from_order;
    } cases[] = {
        {t4, {832, 576, 576, 384}, 78, 576},
        {a100, {2304, 1664, 1536, 1152}, 210, 960},
        {rtx_5090, {2304, 1600, 1536, 1152}, 256, 1024},
        {b200, {3072, 2176, 2048, 1536}, 256, 1024},
        {h100_slice, {960, 704, 640, 448}, 32, 384},
        {tiny, {64, 64, 64, 64}, 2, 128},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const profile p = profile_of(cases[i].card);
        EXPECT(strcmp(p.name, "derived") == 0);
        EXPECT(memcmp(p.on_chip_order, cases[i].on_chip_order, sizeof p.on_chip_order) == 0);
        for (mat_type type = TYPE_S; type <= TYPE_Z; type++)
            EXPECT(dim_max(p.on_chip_order[type], p.one_stage_values_order[type]) <= p.one_stage_order[type]);
        EXPECT(p.batch.workspace_bytes == cases[i].batch_mib << 20);
        EXPECT(p.level3.separate_products_from_order == cases[i].separate_products_from_order);
        EXPECT(memcmp(p.block_sizes, sm_90_profile.block_sizes, sizeof p.block_sizes) == 0);
    }
}

static bool widens_single_precision(profile p)
{
    return p.widens_chase_vectors || p.cholesky_leaf_from_rows < UNLIMITED || p.larfb_leaf.most_rows > 0;
}

TEST(single_precision_keeps_off_slow_fp64_units)
{
    EXPECT(!widens_single_precision(profile_of(t4)));
    EXPECT(!widens_single_precision(profile_of(rtx_5090)));
    EXPECT(!widens_single_precision(profile_of(h20)));
    EXPECT(widens_single_precision(profile_of(h100_slice)));
    EXPECT(widens_single_precision(profile_of(b200)));
}

TEST(only_a_whole_h100_gets_the_measured_profile)
{
    EXPECT(strcmp(profile_of(h100_pcie).name, "sm_90") == 0);
    EXPECT(strcmp(profile_of(h20).name, "derived") == 0);
}

TEST(profiles_have_every_block_size)
{
    for (block_size_id id = 0; id < NB_PUBLISHED; id++)
        EXPECT(size_at(sm_90_profile.block_sizes[id], 0) > 0 && size_at(test_profile.block_sizes[id], 0) > 0);
    const size_steps steps = {{0, 8}, {100, 4}};
    EXPECT(size_at(steps, 99) == 8 && size_at(steps, 100) == 4 && size_at(steps, UNLIMITED) == 4);
}

TEST(start_up_chooses_the_profile_of_the_back_end)
{
    const char *backend_name = gabbro_backend(), *name = active_profile()->name;
    if (on_backend("cuda"))
        EXPECT(strcmp(name, magma_getdevice_arch() == 900 && magma_getdevice_multiprocessor_count() >= 114
                                ? "sm_90"
                                : "derived") == 0);
    else
        EXPECT(strcmp(name, on_backend("check") ? "test" : backend_name) == 0);
}
