#include "control/tuning.h"

#include "control/runtime.h"
#include "control/settings.h"

enum { STEPS = 3 };

/* A block size holds from its order on, up to the next step. Tuned on an H100 with 8 host threads. */
static const struct {
    dim from_order, nb;
} table[][STEPS] = {
    /* The CPU's share grows as nb^2 a column; wider blocks make faster updates. */
    [NB_HYBRID_POTRF] = {{0, 128}, {9216, 256}, {20480, 512}},
    /* The CPU factors the whole height of these panels, and sets the pace: its share grows as n nb a column. */
    [NB_HYBRID_GETRF] = {{0, 64}, {12288, 128}},
    [NB_HYBRID_GEQRF] = {{0, 64}, {20480, 128}},
    /* One launch finishes a small matrix soonest, but its tiles multiply more slowly than herk's. */
    [NB_NATIVE_POTRF] = {{0, 6144}, {6144, 1024}},
    /* Wider panels make faster updates, and more work on the critical path. */
    [NB_NATIVE_GETRF] = {{0, 256}, {8192, 512}, {20480, 1024}},
    [NB_NATIVE_GEQRF] = {{0, 256}, {12288, 512}},
    /* Wider blocks make faster products, but T costs nb / n of the work. */
    [NB_REFLECTORS] = {{0, 128}, {4096, 256}},
    /* A diagonal block is treated as full, which wastes flops but saves launches. */
    [NB_INVERSE] = {{0, 256}},
    /* Sizes the caller's dT. */
    [NB_PUBLISHED] = {{0, 256}},
};

/* Small enough that small tests take many steps. */
static const dim check_block_size = 16;

/* Below this order the transfers and launches cost more than the whole job does on the CPU. */
static const dim smallest_device_order = 512;

dim block_size(block_size_id id, dim n)
{
    if (setting(SETTING_NB))
        return setting(SETTING_NB);
    if (id != NB_PUBLISHED && active_backend() == &check_backend)
        return check_block_size;
    dim nb = table[id][0].nb;
    for (int step = 1; step < STEPS && table[id][step].nb && table[id][step].from_order <= n; step++)
        nb = table[id][step].nb;
    return nb;
}

dim leaves_in_a_row(dim m) { return active_backend() == &check_backend ? 2 : m < 6144 ? 8 : 4; }

bool panels_on_device(const queue *q)
{
    const panel_place asked = q->scope->panel;
    return q->device != HOST && (asked == PANEL_FASTER ? active_backend()->runs_kernels : asked == PANEL_GPU);
}

bool stays_on_host(dim n)
{
    if (setting(SETTING_NB) || active_backend() == &check_backend)
        return false;
    return active_backend() == &host_backend || n < smallest_device_order;
}
