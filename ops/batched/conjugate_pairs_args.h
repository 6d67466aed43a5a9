/* dev_unpack_conjugate_pairs, as the back ends see it. */
#ifndef GABBRO_OPS_BATCHED_CONJUGATE_PAIRS_ARGS_H
#define GABBRO_OPS_BATCHED_CONJUGATE_PAIRS_ARGS_H
#include "ops/batched/conjugate_pairs.h"

typedef conjugate_pairs unpack_conjugate_pairs_args;

OPERATION(unpack_conjugate_pairs, unpack_conjugate_pairs_args, .follows_pointers = true);

/* Of a pair, the value with the positive imaginary part comes first. The sign is that of a value's imaginary part. */
typedef struct {
    dim real_column, imaginary_column;
    int sign;
} packed_vector;

HOST_DEVICE static inline packed_vector find_packed_vector(dim j, double imaginary_part)
{
    const int sign = (imaginary_part > 0) - (imaginary_part < 0);
    const packed_vector found = {j - (sign < 0), j + (sign > 0), sign};
    return found;
}
#endif
