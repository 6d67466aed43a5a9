// The instructions that the emulator gives to kernels, through the headers in include/.
#ifndef GABBRO_BACKENDS_SIMT_INSTRUCTIONS_H
#define GABBRO_BACKENDS_SIMT_INSTRUCTIONS_H
#include <cstddef>
#include <cstdint>

namespace simt {
extern int arch; // the card's, such as 900

// instructions.cpp
void declare_static_shared();
void *dynamic_shared();
bool sync_block(bool vote); // returns whether any thread voted
void sync_warp(unsigned mask);
uint64_t shuffle(unsigned mask, uint64_t value, unsigned from_lane);
unsigned ballot(unsigned mask, bool vote);
unsigned reduce_max(unsigned mask, unsigned value);
void mma_m16n8k16(double (&c)[4], const double (&a)[4][2], const double (&b)[4]);
void sync_cluster();
void *map_shared(unsigned rank, const void *own);
void before_poll();
void after_signal(bool lets_others_run);

// async.cpp
void cp_async(void *to, const void *from, unsigned bytes, bool wanted);
void commit_group();
void wait_group(unsigned latest);

struct MbarrierState {
    int32_t pending_bytes;
    uint16_t pending_arrivals, arrivals : 15, parity : 1;
};
void mbarrier_init(MbarrierState &barrier, int arrivals);
void mbarrier_arrive(MbarrierState &barrier, int expected_bytes);
void mbarrier_wait(MbarrierState &barrier, unsigned parity);
void st_async(unsigned rank, void *place, const void *value, unsigned bytes, MbarrierState &barrier);

struct TensorMap {
    const char *data;
    size_t length, lines, pitch;
    unsigned box_lines;
};
void tma_load_2d(void *box, const TensorMap &map, int along, int line, const MbarrierState &barrier);
void tma_load_1d(void *to, const void *from, unsigned bytes, const MbarrierState &barrier);

// tensor_cores.cpp
enum class Half { BF16, FP16 };
unsigned to_half(Half kind, float x);
float from_half(Half kind, unsigned word, unsigned which);
void mma_m16n8k16(Half kind, float (&c)[4], const unsigned (&a)[4], const unsigned (&b)[2]);
struct WarpgroupProduct {
    Half kind;
    float (*c)[16][4];
    const unsigned (*a)[4], (*b)[16][2][32];
    bool accumulates;
};
void wgmma_start(const WarpgroupProduct &product);
void wgmma_wait();

void require(bool holds, const char *fault_otherwise);
} // namespace simt
#endif
