/* The part of a tuning profile that says where Gabbro beats each routine of cuSOLVER and cuBLAS. It needs nothing else
 * of the library, so the cuSOLVER layer has a copy, and hands on a small call without opening that. */
#ifndef GABBRO_CONTROL_CROSSOVERS_H
#define GABBRO_CONTROL_CROSSOVERS_H
#include "core/mat.h"

typedef enum {
    DN_HEEVD,
    DN_HEEVDX,
    DN_HEEVJ,
    DN_HEEV_BATCHED,
    DN_HEEVJ_BATCHED,
    DN_HEGVD,
    DN_GEEV,
    DN_GESVD,
    DN_GESVDJ,
    DN_GESVDP,
    DN_GESVDJ_BATCHED,
    DN_GEQRF,
    DN_UNGQR,
    DN_GETRF,
    DN_POTRF,
    DN_POTRF_BATCHED,
    BLAS_GETRF_BATCHED,
    BLAS_GEQRF_BATCHED
} nvidia_routine;

/* What else moves a crossover. cuSOLVER 12.0, which came with CUDA 13.0, has a slower QR than later ones. */
enum { FINDS_VECTORS = 1, STORES_UPPER = 2, IN_CUSOLVER_12_0 = 4 };

typedef struct {
    nvidia_routine routine;
    mat_type type;
    dim m, n, count;
    int traits;
} nvidia_call;

/* A list of these ends with an order of 0. The limits that are left out are none. */
typedef struct {
    nvidia_routine routine;
    char types[sizeof "sdcz"]; /* as letters */
    int order, rows, count;    /* the least, where the order is the shorter side */
    int up_to;                 /* the longest side */
    int traits;                /* that a call must have */
} winning_region;

extern const winning_region sm_90_wins[];
extern const winning_region clear_wins[]; /* for a card that has not been measured. They lie within sm_90's */

/* A list that is NULL has every call. */
bool is_a_win(const winning_region *regions, nvidia_call call);
#endif
