// Schedules a block's threads so that a missing barrier shows. A thread runs until it must wait, and a warp runs as far
// ahead of the others as it can. After each barrier, a coin decides whether the first or the last goes first, so of any
// two threads either may be the earlier.
#include "backends/simt/block.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>

uint3 threadIdx, blockIdx;
dim3 blockDim, gridDim;

namespace simt {
Block *current;

void Block::run(const Launch &to_run, uint3 block_index)
{
    launch = &to_run;
    index = block_index;
    alive = launch->block.x;
    warp_count = (alive + LANES - 1) / LANES;
    std::fill_n(waiting, KINDS_OF_WAIT, 0);
    vote = false;
    transfers.clear();
    mbarriers.clear();
    shared.begin(launch->shared_bytes);
    for (unsigned number = 0; number < warp_count; number++) {
        Warp &w = warps[number];
        w.alive = w.ready = ~0U >> (LANES - std::min(LANES, alive - number * LANES));
        std::fill_n(w.waiting, KINDS_OF_WAIT, 0);
        w.lanes_descend = coin_toss();
        w.operands[w.parity].reduced = 0;
    }
    choose_order_of_warps();
    make_current();

    for (unsigned number = 0; number < alive; number++)
        if (!threads[number].fiber.restart(run_thread)) {
            perror("The emulator cannot allocate a stack");
            abort();
        }
    scheduler.switch_to(choose_thread().fiber);
}

void Block::run_thread()
{
    Block &b = *current;
    Thread &own = b.thread();
    own.polls = 0;
    own.copies.clear();
    own.group_ends.clear();
    own.products.clear();
    b.launch->kernel(b.launch->arguments);

    b.warp().alive &= ~(1U << b.running % LANES);
    b.alive--;
    note_progress();
    b.release_barriers();
    if (b.alive)
        b.choose_thread().fiber.resume();
    for (const auto &[barrier, arrivals] : b.mbarriers) // PTX forbids other uses of a valid one's memory
        require(barrier->arrivals == arrivals, "an mbarrier has been overwritten");
    b.shared.end(b.launch->cluster_size > 1);
    b.scheduler.resume();
}

void Block::make_current()
{
    current = this;
    blockIdx = index;
    threadIdx.x = running;
}

void Block::choose_order_of_warps()
{
    warps_descend = coin_toss();
    favoured_warp = warps_descend ? warp_count - 1 : 0;
}

void Block::wait_at(Wait where)
{
    Thread &own = thread();
    warp().waiting[where] |= 1U << running % LANES;
    if (where != WARP_BARRIER)
        waiting[where]++;
    release_barriers();
    if (Thread &next = choose_thread(); &next != &own)
        own.fiber.switch_to(next.fiber);
}

void Block::wake(Wait where)
{
    for (unsigned number = 0; number < warp_count && waiting[where]; number++)
        warps[number].ready |= std::exchange(warps[number].waiting[where], 0);
    waiting[where] = 0;
}

// As on the card, no barrier waits for a thread that has exited.
void Block::release_barriers()
{
    if (Warp &w = warp(); w.alive && w.waiting[WARP_BARRIER] == w.alive) {
        w.ready = w.operands[w.parity].lanes = std::exchange(w.waiting[WARP_BARRIER], 0);
        w.parity ^= 1;
        w.operands[w.parity].reduced = 0;
        w.lanes_descend = coin_toss();
    } else if (alive && all_wait_at(BLOCK_BARRIER)) {
        last_vote = std::exchange(vote, false);
        wake(BLOCK_BARRIER);
        choose_order_of_warps();
        warps[favoured_warp].lanes_descend = coin_toss();
    } else if (all_wait_at(CLUSTER_BARRIER)) {
        release_cluster_if_all_arrived();
    }
}

Thread &Block::choose_thread()
{
    for (unsigned tried = 1; !warps[favoured_warp].ready; tried++) {
        favoured_warp = (favoured_warp + (warps_descend ? warp_count - 1 : 1)) % warp_count;
        if (tried % warp_count == 0) {
            run_other_blocks();
            wake(POLL);
        }
    }
    Warp &w = warps[favoured_warp];
    const unsigned lane = w.lanes_descend ? LANES - 1 - __builtin_clz(w.ready) : __builtin_ctz(w.ready);
    w.ready ^= 1U << lane;
    threadIdx.x = running = favoured_warp * LANES + lane;
    return thread();
}

const char *Block::describe_deadlock() const
{
    static char text[256];
    unsigned in_warps = 0;
    for (unsigned number = 0; number < warp_count; number++)
        in_warps += __builtin_popcount(warps[number].waiting[WARP_BARRIER]);
    snprintf(text, sizeof text,
             "there is a deadlock: of the threads of block (%u, %u), %u wait for their warp, %u at __syncthreads, "
             "%u for the cluster and %u at an mbarrier, and %u poll global memory",
             index.x, index.y, in_warps, waiting[BLOCK_BARRIER], waiting[CLUSTER_BARRIER], waiting[MBARRIER],
             waiting[POLL]);
    return text;
}
} // namespace simt
