// A counter in global memory, by which one block tells others how far its writes have come.
#ifndef GABBRO_COUNTER_CUH
#define GABBRO_COUNTER_CUH

__device__ inline int acquire(const int &counter)
{
    int value;
    asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(value) : "l"(&counter) : "memory");
    return value;
}

// After a barrier, this covers the writes of the whole block.
__device__ inline void release(int &counter, int value)
{
    asm volatile("st.release.gpu.global.s32 [%0], %1;" ::"l"(&counter), "r"(value) : "memory");
}
#endif
