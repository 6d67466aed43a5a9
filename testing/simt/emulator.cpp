// Tests of the emulator itself, with kernels that are wrong on purpose beside their right forms.
#include <cuda_runtime.h>

#include "magmablas/arch/cluster.cuh"
#include "magmablas/arch/cp_async.cuh"
#include "magmablas/arch/global.cuh"
#include "magmablas/arch/tma.cuh"
#include "magmablas/common/launch.cuh"

#include <cstdio>

extern "C" {
#include "backends/simt/library.h"
#include "control/settings.h"
}

namespace {
int passed, failed;
int mistakes; // that the kernels have seen

#define EXPECT(condition) ((condition) ? passed++ : (printf("FAILED line %d: %s\n", __LINE__, #condition), failed++))

template <auto KERNEL, class... Arguments> status run(Grid grid, Arguments... arguments)
{
    mistakes = 0;
    return launch<KERNEL>(nullptr, grid, arguments...);
}
bool is_right(status s) { return s.code == 0 && mistakes == 0; }
bool is_wrong(status s) { return s.code == 0 && mistakes > 0; }
bool fails_with(const char *words, status s) { return s.code && strstr(s.cause, words); }

__global__ void nothing() {}

void test_limits()
{
    const struct {
        int card;
        unsigned shared_kib;
        int cluster;
    } cards[] = {{CARD_T4, 64, 0},    {CARD_A100, 163, 0}, {CARD_H100, 227, 4}, {CARD_RTX30, 99, 0},
                 {CARD_RTX40, 99, 0}, {CARD_B200, 227, 5}, {CARD_RTX50, 99, 8}};
    for (const auto &c : cards) {
        const int sms = simt_choose_card(c.card)->multiprocessors;
        EXPECT(is_right(run<nothing>({1, 1024, c.shared_kib << 10})));
        EXPECT(fails_with("shared memory", run<nothing>({1, 1, (c.shared_kib << 10) + 1})));
        EXPECT(is_right(run<nothing>({sms, 32, 0, 1, LaunchKind::COOPERATIVE})));
        EXPECT(fails_with("cooperative", run<nothing>({sms + 1, 32, 0, 1, LaunchKind::COOPERATIVE})));
        EXPECT(c.cluster == 0 || is_right(run<nothing>({c.cluster, 32, 0, 1, LaunchKind::CLUSTER})));
        EXPECT(fails_with("cluster", run<nothing>({c.cluster + 1, 32, 0, 1, LaunchKind::CLUSTER})));
    }
    EXPECT(fails_with("block", run<nothing>({1, 1025})));
    EXPECT(fails_with("grid", run<nothing>({0, 32})));
    EXPECT(fails_with("grid", run<nothing>({1, 32, 0, 65536})));
}

__global__ void hand_over(unsigned writer, unsigned reader, bool syncs)
{
    __shared__ double x;
    if (threadIdx.x == writer)
        x = 1;
    if (syncs)
        writer / WARP == reader / WARP ? __syncwarp() : __syncthreads();
    mistakes += threadIdx.x == reader && x != 1;
}

__global__ void use_shared_memory(int length)
{
    __shared__ float x;
    mistakes += !isnan(x) + !isnan(*shared_memory<double>());
    x = float(length);
    std::fill_n(shared_memory<double>(), length, 0);
}

__global__ void wait_at_different_barriers() { threadIdx.x % 2 ? __syncwarp() : __syncthreads(); }

__global__ void wait_for_all_blocks(int *arrived)
{
    atomicAdd(arrived, 1);
    while (ld_acquire(*arrived) < int(gridDim.x)) {
    }
}

void test_barriers()
{
    for (const auto &[writer, reader] : {std::pair(0U, 1U), {1U, 0U}, {0U, 64U}, {64U, 0U}}) {
        EXPECT(is_right(run<hand_over>({16, 96}, writer, reader, true)));
        EXPECT(is_wrong(run<hand_over>({16, 96}, writer, reader, false)));
    }
    EXPECT(is_right(run<use_shared_memory>({3, 1, 16}, 2)));
    EXPECT(fails_with("past the end", run<use_shared_memory>({3, 1, 16}, 3)));
    EXPECT(fails_with("deadlock", run<wait_at_different_barriers>({1, 32})));
    int arrived[2] = {};
    EXPECT(fails_with("deadlock", run<wait_for_all_blocks>({5, 1}, &arrived[0])));
    EXPECT(is_right(run<wait_for_all_blocks>({4, 1}, &arrived[1])));
}

template <int LATEST> __global__ void copy_twice(const double *from)
{
    __shared__ double to[2];
    for (int i = 0; i < 2; i++) {
        to[i] = *from;
        cp_async::copy(&to[i], from);
        cp_async::commit_group();
    }
    cp_async::wait_group<LATEST>();
    mistakes += (to[0] != *from) + (to[1] != *from);
}

__global__ void load_box(tma::TensorMap map, int expected_bytes, bool waits)
{
    __shared__ mbarrier full;
    double *const box = shared_memory<double>();
    if (threadIdx.x == 0)
        full.init(1);
    full.arrive_expect_tx(expected_bytes);
    tma::load_2d(box, map, 0, 0, full);
    if (waits)
        full.wait(0);
    mistakes += box[1] != 2 || box[2] != 0 || box[16 + 2] != 3;
}

__global__ void overwrite_mbarrier()
{
    shared_memory<mbarrier>()->init(1);
    *shared_memory<double>() = 0;
}

__global__ void read_neighbour(bool stays)
{
    __shared__ unsigned own;
    own = blockIdx.x;
    cluster::sync();
    mistakes += *cluster::map_shared(int(blockIdx.x ^ 1), &own) != (blockIdx.x ^ 1);
    if (stays)
        cluster::sync();
}

void test_copies()
{
    alignas(16) double matrix[2][2] = {{1, 2}, {3, 4}};
    EXPECT(is_right(run<copy_twice<0>>({1, 1}, matrix[0])));
    EXPECT(is_wrong(run<copy_twice<1>>({1, 1}, matrix[0])) && mistakes == 1);
    tma::TensorMap map;
    EXPECT(!tma::encode_2d(&map, &matrix[0][1], 1, 2, 16, 2));
    EXPECT(tma::encode_2d(&map, matrix, 2, 2, 16, 2));
    EXPECT(is_right(run<load_box>({1, WARP, 256}, map, 256, true)));
    EXPECT(is_wrong(run<load_box>({1, WARP, 256}, map, 256, false)));
    EXPECT(fails_with("deadlock", run<load_box>({1, WARP, 256}, map, 512, true)));
    EXPECT(fails_with("outside shared memory", run<load_box>({1, WARP, 128}, map, 256, true)));
    EXPECT(fails_with("overwritten", run<overwrite_mbarrier>({1, 1, sizeof(mbarrier)})));
    EXPECT(is_right(run<read_neighbour>({2, 1, 0, 1, LaunchKind::CLUSTER}, true)));
    EXPECT(fails_with("not running", run<read_neighbour>({2, 1, 0, 1, LaunchKind::CLUSTER}, false)));
}
} // namespace

int main()
{
    test_limits();
    simt_choose_card(CARD_H100);
    test_barriers();
    test_copies();
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
