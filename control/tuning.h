/* Block sizes and crossovers. */
#ifndef GABBRO_TUNING_H
#define GABBRO_TUNING_H
#include "control/mat.h"

typedef enum {
    NB_POTRF,
    NB_GETRF,
    NB_GETRF_NOPIV,
    NB_GEQRF,
    NB_REFLECTORS, /* applying Q, or forming it */
    NB_INVERSE,    /* trtri, lauum and getri */
    NB_PUBLISHED,  /* what magma_get_x..._nb returns for the three factorizations */
} block_size_id;

/* For a problem of order n. At least 1. */
dim block_size(block_size_id id, dim n);

/* Whether a problem of order n in host memory is best left there. */
bool stays_on_host(dim n);
#endif
