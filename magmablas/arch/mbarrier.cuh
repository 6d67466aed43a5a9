// sm_90's mbarrier: a barrier in shared memory whose phase ends when all warps have arrived, and so have all the bytes
// that they expect.
#ifndef GABBRO_MAGMABLAS_ARCH_MBARRIER_CUH
#define GABBRO_MAGMABLAS_ARCH_MBARRIER_CUH

// One lane of the warp does this instruction. With no branch, it can hide between those of the tensor cores.
#define BY_ONE_LANE(instruction) "{ .reg .pred elected; elect.sync _|elected, -1; @elected " instruction " }"

class mbarrier {
    unsigned long long state;

public:
    __device__ unsigned address() const { return __cvta_generic_to_shared(&state); }

    __device__ void init(int warps)
    {
        asm volatile("mbarrier.init.shared.b64 [%0], %1; fence.proxy.async.shared::cta;" ::"r"(address()), "r"(warps)
                     : "memory");
    }
    // A whole warp calls these two, and arrives once.
    __device__ void arrive()
    {
        asm volatile(BY_ONE_LANE("mbarrier.arrive.shared.b64 _, [%0];")::"r"(address()) : "memory");
    }
    __device__ void arrive_expect_tx(int bytes)
    {
        asm volatile(BY_ONE_LANE("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;")::"r"(address()), "r"(bytes)
                     : "memory");
    }
    __device__ void wait(unsigned phase) const
    {
        for (unsigned over = false; !over;)
            asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
                         : "=r"(over)
                         : "r"(address()), "r"(phase % 2)
                         : "memory");
    }
    // For bytes that other blocks of the cluster send.
    __device__ void wait_cluster(unsigned phase) const
    {
        for (unsigned over = false; !over;)
            asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.acquire.cluster.shared.b64 p, [%1], %2;"
                         "selp.u32 %0, 1, 0, p; }"
                         : "=r"(over)
                         : "r"(address()), "r"(phase % 2)
                         : "memory");
    }
};
#endif
