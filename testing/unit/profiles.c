/* The tuning profiles. */
#include "control/startup.h"
#include "src/common/tuning.h"
#include "testing/unit/unit.h"

#include <stdlib.h>
#include <string.h>

static profile profile_of(int arch, int multiprocessors, size_t l2_mib)
{
    return card_profile(&(device_info){.arch = arch, .multiprocessors = multiprocessors, .l2_bytes = l2_mib << 20});
}

TEST(derived_profiles_follow_l2_and_multiprocessors)
{
    static const struct {
        const char *card;
        int arch, multiprocessors, l2_mib;
        dim on_chip_order[PRECISIONS], batch_mib, separate_products_from_order;
    } cases[] = {
        {"T4", 750, 40, 4, {832, 576, 576, 384}, 78, 576},
        {"A100", 800, 108, 40, {2688, 1920, 1792, 1344}, 210, 960},
        {"larger than an H100", 1200, 170, 96, {3072, 2176, 2048, 1536}, 256, 1024},
        {"tiny", 870, 1, 0, {64, 64, 64, 64}, 2, 128},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        in_case("%s", cases[i].card);
        const profile p = profile_of(cases[i].arch, cases[i].multiprocessors, cases[i].l2_mib);
        EXPECT(strcmp(p.name, "derived") == 0);
        EXPECT(memcmp(p.on_chip_order, cases[i].on_chip_order, sizeof p.on_chip_order) == 0);
        for (mat_type type = TYPE_S; type <= TYPE_Z; type++)
            EXPECT(dim_max(p.on_chip_order[type], p.one_stage_values_order[type]) <= p.one_stage_order[type]);
        EXPECT(p.batch.workspace_bytes == cases[i].batch_mib << 20);
        EXPECT(p.level3.separate_products_from_order == cases[i].separate_products_from_order);
        EXPECT(memcmp(p.block_sizes, sm_90_profile.block_sizes, sizeof p.block_sizes) == 0);
    }
}

TEST(every_sm_90_card_gets_the_measured_profile)
{
    const profile p = profile_of(900, 16, 5);
    EXPECT(strcmp(p.name, "sm_90") == 0 && p.on_chip_order[TYPE_D] == 2176 && p.batch.workspace_bytes == 256 << 20);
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
        EXPECT(strcmp(name, magma_getdevice_arch() == 900 ? "sm_90" : "derived") == 0);
    else
        EXPECT(strcmp(name, on_backend("check") ? "test" : backend_name) == 0);
}
