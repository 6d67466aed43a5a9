// A running block. Each of its threads is a fiber.
#ifndef GABBRO_BACKENDS_SIMT_BLOCK_H
#define GABBRO_BACKENDS_SIMT_BLOCK_H
#include "backends/simt/fiber.h"
#include "backends/simt/grid.h"
#include "backends/simt/instructions.h"
#include "backends/simt/shared_memory.h"

#include <vector>

namespace simt {
constexpr unsigned LANES = 32, MAX_WARPS = 32;

enum Wait { WARP_BARRIER, BLOCK_BARRIER, CLUSTER_BARRIER, MBARRIER, POLL, KINDS_OF_WAIT };

// A copy that has started and not finished. Where there is no source, it stores zeros.
struct Copy {
    void *to;
    const void *from;
    unsigned bytes;
};

struct Thread {
    Fiber fiber;
    unsigned polls;
    std::vector<Copy> copies;               // of cp.async
    std::vector<size_t> group_ends;         // among those
    std::vector<WarpgroupProduct> products; // that have started
};

// Copies whose bytes count at an mbarrier. That of st.async has `value` as its source.
struct Transfer {
    const void *barrier;
    std::vector<char> value;
    std::vector<Copy> copies;
};

// What the lanes bring to a warp-wide instruction.
struct WarpOperands {
    uint32_t lanes, reduced;
    uint64_t values[LANES];
    double A[16][16], B[16][8];
};

struct Warp {
    uint32_t alive, ready, waiting[KINDS_OF_WAIT]; // masks of lanes
    bool lanes_descend;
    // A lane can be one instruction ahead of those that still read the last one's operands.
    unsigned parity;
    WarpOperands operands[2];
};

class Block {
public:
    SharedMemory shared;
    std::vector<Transfer> transfers;
    std::vector<std::pair<const MbarrierState *, int>> mbarriers; // with the arrivals that each was made for
    uint3 index;
    bool vote, last_vote; // of __syncthreads_or

    void run(const Launch &to_run, uint3 block_index);
    [[noreturn]] void abandon() { scheduler.resume(); }
    void make_current();

    Thread &thread() { return threads[running]; }
    Warp &warp() { return warps[running / LANES]; }

    // Pauses the running thread until the others have arrived, or until a call of `wake`.
    void wait_at(Wait where);
    void wake(Wait where);
    bool all_wait_at(Wait where) const { return waiting[where] == alive; }
    const char *describe_deadlock() const;

private:
    const Launch *launch;
    Fiber scheduler;
    Thread threads[MAX_WARPS * LANES];
    Warp warps[MAX_WARPS];
    unsigned warp_count, running, alive, waiting[KINDS_OF_WAIT];
    unsigned favoured_warp;
    bool warps_descend;

    static void run_thread();
    void choose_order_of_warps();
    void release_barriers();
    Thread &choose_thread();
};

extern Block *current; // the one block that is executing
} // namespace simt
#endif
