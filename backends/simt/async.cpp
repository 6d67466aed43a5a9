// Asynchronous copies, at their most awkward: the destination turns to NaN as a copy starts, and the data move only
// when a thread waits for them. A missing wait then shows, and so does a buffer that is refilled too early.
#include "backends/simt/block.h"
#include "backends/simt/instructions.h"

#include <algorithm>
#include <cstring>

namespace simt {
namespace {
bool is_aligned(const void *address, size_t bytes) { return uintptr_t(address) % bytes == 0; }

void claim(Block &owner, void *to, size_t bytes, size_t alignment)
{
    require(owner.shared.holds(to, bytes), "an asynchronous copy goes outside shared memory");
    require(is_aligned(to, alignment), "an asynchronous copy has a misaligned destination");
    memset(to, NAN_BYTE, bytes);
}

void finish(const Copy &copy)
{
    if (copy.from)
        memcpy(copy.to, copy.from, copy.bytes);
    else
        memset(copy.to, 0, copy.bytes);
}

// elect.sync: the lanes converge, and one of them goes on.
bool is_elected()
{
    sync_warp(~0U);
    return threadIdx.x % LANES == 0;
}

void require_initialized(const MbarrierState &barrier)
{
    require(barrier.pending_arrivals <= barrier.arrivals, "an mbarrier is used before it is initialized");
}

void end_phase_if_complete(MbarrierState &barrier)
{
    if (barrier.pending_arrivals || barrier.pending_bytes)
        return;
    barrier.pending_arrivals = barrier.arrivals;
    barrier.parity ^= 1;
    note_progress();
    current->wake(MBARRIER);
}

void start(Block &owner, Transfer transfer)
{
    require_initialized(*static_cast<const MbarrierState *>(transfer.barrier));
    owner.transfers.push_back(std::move(transfer));
    owner.wake(MBARRIER);
}

// Finishes the oldest transfer that counts at this barrier, if there is one.
bool finish_a_transfer(MbarrierState &barrier)
{
    std::vector<Transfer> &all = current->transfers;
    const auto found = std::find_if(all.begin(), all.end(), [&](const Transfer &t) { return t.barrier == &barrier; });
    if (found == all.end())
        return false;
    for (const Copy &copy : found->copies) {
        finish(copy);
        barrier.pending_bytes -= int(copy.bytes);
    }
    all.erase(found);
    end_phase_if_complete(barrier);
    return true;
}
} // namespace

void cp_async(void *to, const void *from, unsigned bytes, bool wanted)
{
    claim(*current, to, bytes, bytes);
    require(!wanted || is_aligned(from, bytes), "cp.async has a misaligned source");
    const Copy copy = {to, wanted ? from : nullptr, bytes};
    if (arch >= 800)
        current->thread().copies.push_back(copy);
    else
        finish(copy);
}

void commit_group()
{
    Thread &own = current->thread();
    own.group_ends.push_back(own.copies.size());
}

void wait_group(unsigned latest)
{
    Thread &own = current->thread();
    if (own.group_ends.size() <= latest)
        return;
    const auto first_left = own.group_ends.end() - latest;
    const size_t count = first_left[-1];
    const auto end = own.copies.begin() + ptrdiff_t(count);
    std::for_each(own.copies.begin(), end, finish);
    own.copies.erase(own.copies.begin(), end);
    own.group_ends.erase(own.group_ends.begin(), first_left);
    for (size_t &group_end : own.group_ends)
        group_end -= count;
}

void mbarrier_init(MbarrierState &barrier, int arrivals)
{
    require(arch >= 900, "this card has no mbarrier that counts bytes");
    barrier = {0, uint16_t(arrivals), uint16_t(arrivals), 0};
    current->mbarriers.emplace_back(&barrier, arrivals);
}

void mbarrier_arrive(MbarrierState &barrier, int expected_bytes)
{
    if (!is_elected())
        return;
    require_initialized(barrier);
    require(barrier.pending_arrivals > 0, "too many warps arrive in one phase of an mbarrier");
    barrier.pending_arrivals--;
    barrier.pending_bytes += expected_bytes;
    end_phase_if_complete(barrier);
}

void mbarrier_wait(MbarrierState &barrier, unsigned parity)
{
    require_initialized(barrier);
    while (barrier.parity == parity)
        if (!finish_a_transfer(barrier))
            current->wait_at(MBARRIER);
}

void st_async(unsigned rank, void *place, const void *value, unsigned bytes, MbarrierState &barrier)
{
    Block &target = block_in_cluster(rank);
    void *const to = map_shared(rank, place);
    claim(target, to, bytes, bytes);
    const char *const first = static_cast<const char *>(value);
    Transfer transfer = {map_shared(rank, &barrier), {first, first + bytes}};
    transfer.copies = {{to, transfer.value.data(), bytes}};
    start(target, std::move(transfer));
}

void tma_load_2d(void *box, const TensorMap &map, int along, int line, const MbarrierState &barrier)
{
    constexpr size_t LINE_BYTES = 128, CHUNK_BYTES = 16;
    if (!is_elected())
        return;
    claim(*current, box, map.box_lines * LINE_BYTES, LINE_BYTES);
    require(along * sizeof(double) % CHUNK_BYTES == 0, "a TMA box starts at a misaligned element");
    Transfer transfer = {&barrier};
    for (size_t offset = 0; offset < map.box_lines * LINE_BYTES; offset += sizeof(double)) {
        const size_t i = along + offset % LINE_BYTES / sizeof(double), j = line + offset / LINE_BYTES;
        const size_t swizzle = (uintptr_t(box) + offset) / LINE_BYTES % 8 * CHUNK_BYTES;
        const char *const from =
            i < map.length && j < map.lines ? map.data + i * sizeof(double) + j * map.pitch : nullptr;
        transfer.copies.push_back({static_cast<char *>(box) + (offset ^ swizzle), from, sizeof(double)});
    }
    start(*current, std::move(transfer));
}

void tma_load_1d(void *to, const void *from, unsigned bytes, const MbarrierState &barrier)
{
    if (!is_elected())
        return;
    claim(*current, to, bytes, 16);
    require(is_aligned(from, 16) && bytes % 16 == 0, "a bulk copy has a misaligned source or size");
    start(*current, {&barrier, {}, {{to, from, bytes}}});
}
} // namespace simt
