// The emulator's magmablas/arch/global.cuh.
#ifndef GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_GLOBAL_CUH
#define GABBRO_BACKENDS_SIMT_INCLUDE_MAGMABLAS_ARCH_GLOBAL_CUH

inline int ld_acquire(const int &counter)
{
    simt::before_poll();
    return counter;
}

inline void st_release(int &counter, int value)
{
    counter = value;
    simt::after_signal(true);
}

inline void fence_acq_rel() {}

inline void ld_relaxed(const unsigned long long (&pair)[2], unsigned long long &first, unsigned long long &second)
{
    simt::before_poll();
    first = pair[0];
    second = pair[1];
}

inline void st_relaxed(unsigned long long (&pair)[2], unsigned long long first, unsigned long long second)
{
    pair[0] = first;
    pair[1] = second;
    simt::after_signal(false);
}

inline void prefetch_l2(const void *) {}
#endif
