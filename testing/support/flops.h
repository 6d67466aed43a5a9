/* The leading terms of LAPACK's operation counts, in real arithmetic. */
#ifndef TESTING_FLOPS_H
#define TESTING_FLOPS_H
#include "core/mat.h"

static inline double gemm_flops(dim m, dim n, dim k) { return 2.0 * (double)m * (double)n * (double)k; }
static inline double potrf_flops(dim n) { return gemm_flops(n, n, n) / 6; }
static inline double getrf_flops(dim m, dim n)
{
    const dim k = dim_min(m, n);
    return gemm_flops(m, n, k) / 2 - potrf_flops(k);
}
/* If the swaps fill all of U's band. */
static inline double gbtrf_flops(dim n, dim kl, dim ku) { return gemm_flops(n, kl, kl + ku); }
static inline double geqrf_flops(dim m, dim n) { return 2 * getrf_flops(m, n); }
/* Of applying k reflectors of m rows to n columns. */
static inline double unmqr_flops(dim m, dim n, dim k) { return gemm_flops(2 * m - k, n, k); }
/* By the one-stage method, with so many vectors. Of a generalized problem, what it takes besides. */
static inline double heevd_flops(dim n, dim vectors) { return 4 * potrf_flops(n) + gemm_flops(n, n, vectors); }
static inline double hegvd_extra_flops(dim n, dim vectors)
{
    return 4 * potrf_flops(n) + gemm_flops(n, n, vectors) / 2;
}
/* Likewise, with so many vectors on both sides together. */
static inline double gesdd_flops(dim m, dim n, dim vectors)
{
    return 2 * geqrf_flops(m, n) + gemm_flops(m, n, vectors);
}
static inline double gehrd_flops(dim n) { return 10 * potrf_flops(n); }
/* The usual estimates, since the iteration's share depends on the matrix. */
static inline double geev_flops(dim n, bool with_vectors) { return (with_vectors ? 79 : 30) * potrf_flops(n); }

static inline double in_type(mat_type type, double real_flops)
{
    return is_complex(type) ? 4 * real_flops : real_flops;
}
#endif
