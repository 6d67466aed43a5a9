// Accesses to global memory by which running blocks signal to each other, and prefetches.
#ifndef GABBRO_MAGMABLAS_ARCH_GLOBAL_CUH
#define GABBRO_MAGMABLAS_ARCH_GLOBAL_CUH

__device__ inline int ld_acquire(const int &counter)
{
    int value;
    asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(value) : "l"(&counter) : "memory");
    return value;
}

// After a barrier, this covers the writes of the whole block.
__device__ inline void st_release(int &counter, int value)
{
    asm volatile("st.release.gpu.global.s32 [%0], %1;" ::"l"(&counter), "r"(value) : "memory");
}

// Orders this thread's accesses, and after a barrier those of its block. It is lighter than __threadfence.
__device__ inline void fence_acq_rel() { asm volatile("fence.acq_rel.gpu;" ::: "memory"); }

// Two words, aligned to 16 bytes. Each is atomic on its own, and nothing else is ordered.
__device__ inline void ld_relaxed(const unsigned long long (&pair)[2], unsigned long long &first,
                                  unsigned long long &second)
{
    asm volatile("ld.relaxed.gpu.v2.u64 {%0, %1}, [%2];" : "=l"(first), "=l"(second) : "l"(&pair));
}

__device__ inline void st_relaxed(unsigned long long (&pair)[2], unsigned long long first, unsigned long long second)
{
    asm volatile("st.relaxed.gpu.v2.u64 [%0], {%1, %2};" ::"l"(&pair), "l"(first), "l"(second));
}

__device__ inline void prefetch_l2(const void *line) { asm volatile("prefetch.global.L2 [%0];" ::"l"(line)); }
#endif
