// The asynchronous matrix multiply-accumulate of a warpgroup, which is four warps in a row. Only sm_90a has it.
#ifndef GABBRO_MAGMABLAS_ARCH_WGMMA_CUH
#define GABBRO_MAGMABLAS_ARCH_WGMMA_CUH
#include "magmablas/arch/half.cuh"

namespace wgmma {
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
constexpr bool IS_COMPILED = true;
#else
constexpr bool IS_COMPILED = false;
#endif
__device__ constexpr bool runs_here() { return IS_COMPILED; }

// Comes between the last write to an operand's registers and the first product.
__device__ __forceinline__ void fence() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }

// Starts C = A B, or C += A B, for 64 x 16 times 16 x 128. Each warp has 16 rows of A and C, and a, c[j] and the word
// tiles[number][j][q][lane] in shared memory are the operands of mma::m16n8k16 for the columns from 8 j.
template <Half HALF>
__device__ __forceinline__ void m64n128k16(float (&c)[16][4], const unsigned (&a)[4], const unsigned tiles[][16][2][32],
                                           int number, bool accumulates)
{
    constexpr unsigned along_depth = sizeof tiles[0][0][0] / 16, along_columns = sizeof tiles[0][0] / 16;
    const unsigned first = unsigned(__cvta_generic_to_shared(tiles)) % (1 << 18) / 16 + (along_depth << 16);
    const unsigned long long descriptor = (first + number * unsigned(sizeof tiles[0] / 16)) | 1ULL * along_columns
                                                                                                  << 32;
#define FOUR(j) "+f"(c[j][0]), "+f"(c[j][1]), "+f"(c[j][2]), "+f"(c[j][3])
#define START(types)                                                                                                   \
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %69, 0;"                                                              \
                 "wgmma.mma_async.sync.aligned.m64n128k16.f32" types                                                   \
                 " {%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22,%23,"            \
                 "%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47,"    \
                 "%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63},"                                   \
                 " {%64,%65,%66,%67}, %68, p, 1, 1, 0; }"                                                              \
                 : FOUR(0), FOUR(1), FOUR(2), FOUR(3), FOUR(4), FOUR(5), FOUR(6), FOUR(7), FOUR(8), FOUR(9), FOUR(10), \
                   FOUR(11), FOUR(12), FOUR(13), FOUR(14), FOUR(15)                                                    \
                 : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(descriptor), "r"(int(accumulates)))
    if constexpr (HALF == Half::BF16)
        START(".bf16.bf16");
    if constexpr (HALF == Half::FP16)
        START(".f16.f16");
#undef START
#undef FOUR
}

__device__ __forceinline__ void commit_group() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }

// Waits for all committed products. Naming their sums keeps the compiler from reading those too early.
__device__ __forceinline__ void wait_all(float (&c)[16][4])
{
    asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory");
#pragma unroll
    for (int at = 0; at < 64; at++)
        asm volatile("" : "+f"(c[at / 4][at % 4]));
}
} // namespace wgmma
#endif
