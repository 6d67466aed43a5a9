#include "control/crossovers.h"

#include <string.h>

/* Measured on an H200 through the layer, against cuSOLVER 12.0.4 and cuBLAS 13.1. The factorizations' regions hold for
 * cuSOLVER 12.4.2 too, by the published benchmark, unless they say otherwise. */
const winning_region sm_90_wins[] = {{DN_HEEVD, "sc", 32},
                                     {DN_HEEVD, "dz", 16},
                                     {DN_HEEVDX, "sc", 32},
                                     {DN_HEEVDX, "dz", 16},
                                     {DN_HEEVJ, "sdcz", 2},
                                     {DN_HEGVD, "sdcz", 33},
                                     {DN_HEEV_BATCHED, "sdcz", 2, .up_to = 12},
                                     {DN_HEEV_BATCHED, "sdcz", 13, .count = 1000},
                                     {DN_HEEV_BATCHED, "sdcz", 17},
                                     {DN_HEEVJ_BATCHED, "sc", 24, .count = 1000},
                                     {DN_HEEVJ_BATCHED, "sc", 33},
                                     {DN_HEEVJ_BATCHED, "d", 97},
                                     {DN_HEEVJ_BATCHED, "z", 65},
                                     {DN_GEEV, "sdcz", 16},

                                     {DN_GESVD, "sdcz", 8, .traits = FINDS_VECTORS},
                                     {DN_GESVD, "sdcz", 48},
                                     {DN_GESVDJ, "sdcz", 4, .up_to = 1024},
                                     {DN_GESVDJ, "sd", 8},
                                     {DN_GESVDJ, "cz", 8, .up_to = 1 << 18},
                                     {DN_GESVDP, "sdcz", 2},
                                     {DN_GESVDJ_BATCHED, "sd", 2, .up_to = 16},
                                     {DN_GESVDJ_BATCHED, "sd", 2, .count = 512},
                                     {DN_GESVDJ_BATCHED, "cz", 2},

                                     {DN_GEQRF, "sdcz", 4096},
                                     {DN_GEQRF, "sd", 128, .traits = IN_CUSOLVER_12_0},
                                     {DN_GEQRF, "cz", 2048, .traits = IN_CUSOLVER_12_0},
                                     {DN_GEQRF, "sdcz", 32, .rows = 4096, .traits = IN_CUSOLVER_12_0},
                                     {DN_GEQRF, "sdcz", 16, .rows = 16384, .traits = IN_CUSOLVER_12_0},
                                     {DN_UNGQR, "d", 4096, .traits = IN_CUSOLVER_12_0},
                                     {DN_UNGQR, "z", 4096, .up_to = 8192, .traits = IN_CUSOLVER_12_0},
                                     {DN_UNGQR, "s", 6144, .up_to = 8192, .traits = IN_CUSOLVER_12_0},
                                     {DN_GETRF, "sd", 1024},
                                     {DN_GETRF, "cz", 4096},
                                     {DN_POTRF, "sdc", 512},
                                     {DN_POTRF, "z", 1024},
                                     {DN_POTRF, "sdcz", 64, .traits = STORES_UPPER},

                                     {DN_POTRF_BATCHED, "sdz", 32, .up_to = 2048},
                                     {DN_POTRF_BATCHED, "c", 32, .up_to = 512},
                                     {BLAS_GETRF_BATCHED, "sdcz", 32},
                                     {BLAS_GEQRF_BATCHED, "sdcz", 16},
                                     {0}};

/* Where an H200 gains a factor of two or more, at every size that the benchmarks have. */
const winning_region clear_wins[] = {{DN_HEEVD, "s", 256},
                                     {DN_HEEVD, "d", 512},
                                     {DN_HEEVDX, "d", 8192},
                                     {DN_HEEVJ, "sdcz", 256},
                                     {DN_HEGVD, "d", 8192},
                                     {DN_HEEV_BATCHED, "sdz", 32, .count = 2000},
                                     {DN_HEEV_BATCHED, "s", 128, .count = 256},
                                     {DN_HEEV_BATCHED, "s", 256},
                                     {DN_HEEV_BATCHED, "d", 512},
                                     {DN_GEEV, "d", 128},
                                     {DN_GESVD, "sdcz", 128, .traits = FINDS_VECTORS},
                                     {DN_GESVDJ, "sdcz", 512},
                                     {DN_GESVDP, "sd", 512},
                                     {DN_GESVDJ_BATCHED, "sdz", 32, .count = 4096},
                                     {DN_POTRF_BATCHED, "sdz", 128, .count = 500, .up_to = 512},
                                     {BLAS_GETRF_BATCHED, "sdz", 128, .count = 500, .up_to = 512},
                                     {BLAS_GEQRF_BATCHED, "sdcz", 64},
                                     {0}};

static bool holds(const winning_region *r, nvidia_call call)
{
    return dim_min(call.m, call.n) >= r->order && call.m >= r->rows && call.count >= r->count &&
           (!r->up_to || dim_max(call.m, call.n) <= r->up_to) && (call.traits & r->traits) == r->traits &&
           strchr(r->types, "sdcz"[call.type]);
}

bool is_a_win(const winning_region *regions, nvidia_call call)
{
    for (const winning_region *r = regions; r && r->order; r++)
        if (r->routine == call.routine && holds(r, call))
            return true;
    return !regions;
}
