// The cards that the emulator poses as, and the launches that they refuse.
#include "backends/simt/grid.h"
#include "backends/simt/instructions.h"

#include <cuda_runtime_api.h>

extern "C" {
#include "backends/cuda/launcher.h"
#include "backends/simt/library.h"
#include "control/settings.h"
}

namespace {
constexpr size_t KIB = 1024;

struct Card {
    device_info info;
    unsigned largest_cluster; // 0 where there are none
};

// The limits are the real cards'. The SMs are few, so that small problems fill them, but the RTX 50 has more than its
// largest cluster can use.
Card card_for(int choice)
{
    Card c;
    switch (choice) {
    case CARD_T4: c = {{"emulated T4", 750, 4, 1024, 1024, 48 * KIB, 64 * KIB, 64 * KIB}, 0}; break;
    case CARD_A100: c = {{"emulated A100", 800, 3, 1024, 2048, 48 * KIB, 163 * KIB, 164 * KIB}, 0}; break;
    case CARD_RTX30: c = {{"emulated RTX 30", 860, 5, 1024, 1536, 48 * KIB, 99 * KIB, 100 * KIB}, 0}; break;
    case CARD_RTX40: c = {{"emulated RTX 40", 890, 6, 1024, 1536, 48 * KIB, 99 * KIB, 100 * KIB}, 0}; break;
    case CARD_B200: c = {{"emulated B200", 1000, 5, 1024, 2048, 48 * KIB, 227 * KIB, 228 * KIB}, 16}; break;
    case CARD_RTX50: c = {{"emulated RTX 50", 1200, 9, 1024, 1536, 48 * KIB, 99 * KIB, 100 * KIB}, 8}; break;
    default: c = {{"emulated H100", 900, 4, 1024, 2048, 48 * KIB, 227 * KIB, 228 * KIB}, 16};
    }
    c.info.has_slow_fp64 = choice != CARD_A100 && choice != CARD_H100 && choice != CARD_B200;
    return c;
}

Card card;

// Nothing here knows how many registers a kernel takes, so an SM is sure to hold only one block.
cudaError_t refusal(const simt::Launch &l)
{
    const dim3 grid = l.grid, block = l.block;
    if (grid.x == 0 || grid.x > INT32_MAX || grid.y == 0 || grid.y > 65535 || grid.z != 1)
        return "the card refuses a grid of this size";
    if (block.x == 0 || block.x > unsigned(card.info.threads_per_block) || block.y != 1 || block.z != 1)
        return "the card refuses a block of this size";
    if (l.shared_bytes > card.info.shared_per_block_optin)
        return "the card refuses so much shared memory";
    if (l.cluster_size && (l.cluster_size > card.largest_cluster || l.cluster_size > l.sms || grid.x % l.cluster_size))
        return "the card refuses a cluster of this size";
    if (l.is_cooperative && size_t(grid.x) * grid.y > l.sms)
        return "the card refuses a cooperative grid of this size";
    return cudaSuccess;
}
} // namespace

int simt::arch;

device_info *simt_choose_card(int choice)
{
    card = card_for(choice);
    simt::arch = card.info.arch;
    return &card.info;
}

const listed_kernel *simt_list_kernels() { return all_kernels; }

int simt::largest_cluster() { return int(card.largest_cluster); }

cudaError_t simt::launch(const cudaLaunchConfig_t &config, void (*kernel)(const void *), const void *arguments)
{
    Launch l = {config.gridDim, config.blockDim, config.dynamicSmemBytes, kernel, arguments};
    l.sms = card.info.multiprocessors;
    for (const cudaLaunchAttribute *a = config.attrs; a < config.attrs + config.numAttrs; a++)
        if (a->id == cudaLaunchAttributeClusterDimension)
            l.cluster_size = a->val.clusterDim.x;
        else
            l.is_cooperative = a->val.cooperative;
    const cudaError_t refused = refusal(l);
    return refused ? refused : run_grid(l);
}

// What the launchers ask of the cuda back end.
const listed_kernel *all_kernels;
const device_info *card_of(const stream *) { return &card.info; }
const void *context_of(const stream *) { return nullptr; }
int loaded_arch(const stream *) { return card.info.arch; }
cudaStream_t cuda_stream(const stream *) { return nullptr; }
status cuda_status(cudaError_t error) { return error ? failure(MAGMA_ERR_UNKNOWN, "%s", error) : success(); }
