// Barriers, warp-wide instructions, and signals between blocks.
#include "backends/simt/instructions.h"

#include "backends/simt/block.h"

#include <algorithm>
#include <cmath>

namespace simt {
namespace {
unsigned own_lane() { return threadIdx.x % LANES; }

// A lane fills in its part of the result, waits at the warp's barrier, and then reads the others' parts.
WarpOperands &warp_operands(unsigned mask)
{
    require(mask == ~0U, "the emulator has only instructions for whole warps");
    Warp &w = current->warp();
    return w.operands[w.parity];
}
} // namespace

void require(bool holds, const char *fault_otherwise)
{
    if (!holds)
        fault(fault_otherwise);
}

void declare_static_shared() { current->shared.declare_static(); }
void *dynamic_shared() { return current->shared.dynamic(); }

bool sync_block(bool vote)
{
    current->vote |= vote;
    current->wait_at(BLOCK_BARRIER);
    return current->last_vote;
}

void sync_warp(unsigned mask)
{
    warp_operands(mask);
    current->wait_at(WARP_BARRIER);
}

// A lane that has exited gives NaN.
uint64_t shuffle(unsigned mask, uint64_t value, unsigned from_lane)
{
    WarpOperands &all = warp_operands(mask);
    all.values[own_lane()] = value;
    current->wait_at(WARP_BARRIER);
    return all.lanes >> from_lane & 1 ? all.values[from_lane] : ~uint64_t(0);
}

unsigned ballot(unsigned mask, bool vote)
{
    WarpOperands &all = warp_operands(mask);
    all.reduced |= unsigned(vote) << own_lane();
    current->wait_at(WARP_BARRIER);
    return all.reduced;
}

unsigned reduce_max(unsigned mask, unsigned value)
{
    WarpOperands &all = warp_operands(mask);
    all.reduced = std::max(all.reduced, value);
    current->wait_at(WARP_BARRIER);
    return all.reduced;
}

void mma_m16n8k16(double (&c)[4], const double (&a)[4][2], const double (&b)[4])
{
    require(arch >= 800, "this card has no mma in double precision");
    WarpOperands &all = warp_operands(~0U);
    const unsigned g = own_lane() / 4, t = own_lane() % 4;
    for (unsigned q = 0; q < 4; q++) {
        all.A[g][t + 4 * q] = a[q][0];
        all.A[g + 8][t + 4 * q] = a[q][1];
        all.B[t + 4 * q][g] = b[q];
    }
    current->wait_at(WARP_BARRIER);
    require(all.lanes == ~0U, "some lanes of a warp miss an mma");
    double sums[4] = {c[0], c[1], c[2], c[3]};
    for (unsigned k = 0; k < 16; k++)
#pragma GCC unroll 4
        for (unsigned i = 0; i < 4; i++)
            sums[i] = std::fma(all.A[g + i / 2 * 8][k], all.B[k][2 * t + i % 2], sums[i]);
    std::copy_n(sums, 4, c);
}

void sync_cluster() { current->wait_at(CLUSTER_BARRIER); }

void *map_shared(unsigned rank, const void *own)
{
    return block_in_cluster(rank).shared.counterpart(current->shared, own);
}

// A load cannot tell whether its thread is spinning, so one in every few lets all others run.
void before_poll()
{
    if (++current->thread().polls % 8 == 0)
        current->wait_at(POLL);
}

// Other blocks may act on a signal at once, before the rest of this block has gone any further.
void after_signal(bool lets_others_run)
{
    note_progress();
    if (lets_others_run)
        run_other_blocks();
}
} // namespace simt
