/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef MAGMA_IBATCHED_H
#define MAGMA_IBATCHED_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The same for integers, such as pivots. */
void magma_iset_pointer(magma_int_t **output_array, magma_int_t *input, magma_int_t lda, magma_int_t row,
        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount, magma_queue_t queue);

#ifdef __cplusplus
}
#endif
#endif
