/* Which of NVIDIA's routines each problem is timed against. */
#include "testing/benchmark/problem.h"

enum { LARGEST_BATCH_OF_ONE = 4096 }; /* XsyevBatched is meant for small matrices */

enum { LARGEST_BATCHED_JACOBI = 32 };

/* gesvdjBatched also takes rectangles, but then finds all of U and V. */
bool has_batched_peer(const problem *p)
{
    const operation o = p->benchmark->operation;
    return !p->benchmark->varies && (o == HEEVD || (o == GESDD && p->m == p->n && p->n <= LARGEST_BATCHED_JACOBI));
}

static const char *spectral_batch_routine(const problem *p)
{
    switch (p->benchmark->operation) {
    case HEEVD: return has_batched_peer(p) ? "cuSOLVER XsyevBatched" : "a loop of cuSOLVER Xsyevd";
    case HEGVD: return "a loop of cuSOLVER sygvd";
    default: return has_batched_peer(p) ? "cuSOLVER gesvdjBatched" : "a loop of cuSOLVER gesvdj";
    }
}

static const char *batched_blas_routine(const benchmark *b)
{
    switch (b->operation) {
    case GEMM: return b->on_vectors ? "cuBLAS gemvBatched" : "cuBLAS gemmBatched";
    case TRSM: return "cuBLAS trsmBatched";
    default: return NULL;
    }
}

static const char *first_routine(const problem *p)
{
    const benchmark *b = p->benchmark;
    switch (b->operation) {
    case GEMM: return b->on_host ? "cuBLASXt gemm" : "cuBLAS gemm";
    case HERK: return p->type == TYPE_S || p->type == TYPE_D ? "cuBLAS syrk" : "cuBLAS herk";
    case TRSM: return "cuBLAS trsm";
    case POTRF: return b->is_batch ? "cuSOLVER potrfBatched" : "cuSOLVER Xpotrf";
    case GETRF: return b->is_batch ? "cuBLAS getrfBatched" : "cuSOLVER Xgetrf";
    case GEQRF: return b->is_batch ? "cuBLAS geqrfBatched" : "cuSOLVER Xgeqrf";
    case GESV: return (const char *[]){"cuSOLVER DDgesv", "cuSOLVER DSgesv", "cuSOLVER DHgesv"}[b->factors];
    case GETRI: return "cuSOLVER Xgetrf+Xgetrs";
    case POTRI: return "cuSOLVER Xpotrf+Xpotrs";
    case HEEVD: return "cuSOLVER Xsyevd";
    case HEGVD: return "cuSOLVER sygvd";
    case GESDD: return "cuSOLVER Xgesvdp";
    case SYTRF: return is_complex(p->type) ? NULL : "cuSOLVER sytrf";
    case HETRD: return "cuSOLVER sytrd";
    case GEBRD: return "cuSOLVER gebrd";
    case GEEV: return b->is_batch ? "a loop of cuSOLVER Xgeev" : "cuSOLVER Xgeev";
    default: return NULL;
    }
}

static const char *second_routine(const problem *p)
{
    const benchmark *b = p->benchmark;
    switch (b->operation) {
    case GESV: return "cuSOLVER Xgetrf+Xgetrs";
    case POSV: return "cuSOLVER Xpotrf+Xpotrs";
    case POTRI: return "cuSOLVER Xpotrf+potri";
    case GESDD: return p->k == 0 ? "cuSOLVER Xgesvd" : NULL;
    case HEEVD:
        if (b->on_host)
            return NULL;
        return wants_some_vectors(p)          ? "cuSOLVER Xsyevdx"
               : p->n <= LARGEST_BATCH_OF_ONE ? "cuSOLVER XsyevBatched"
                                              : NULL;
    default: return NULL;
    }
}

const char *nvidia_routine(implementation c, const problem *p)
{
    if (is_batched_blas(p->benchmark))
        return c == NVIDIA ? batched_blas_routine(p->benchmark) : NULL;
    if (p->benchmark->is_batch && is_spectral(p->benchmark))
        return c == NVIDIA ? spectral_batch_routine(p) : NULL;
    return c == NVIDIA ? first_routine(p) : second_routine(p);
}
