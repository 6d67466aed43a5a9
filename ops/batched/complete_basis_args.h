/* Gram-Schmidt with reorthogonalization, on columns of the identity. The one that is farthest from the span so far is
 * that of the shortest row. It keeps at least 1 / sqrt(m) of its length, so two projections are enough. */
#ifndef GABBRO_OPS_BATCHED_COMPLETE_BASIS_ARGS_H
#define GABBRO_OPS_BATCHED_COMPLETE_BASIS_ARGS_H
#include "ops/batched/complete_basis.h"

typedef struct {
    dim given;
    batch Q;
} batch_complete_basis_args;

OPERATION(batch_complete_basis, batch_complete_basis_args, .follows_pointers = true);
#endif
