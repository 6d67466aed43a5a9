/* The arguments of the batched Jacobi SVD, for all precisions and forms at once. */
#ifndef GABBRO_INTERFACES_MAGMA_DRIVERS_JACOBI_H
#define GABBRO_INTERFACES_MAGMA_DRIVERS_JACOBI_H
#include "interfaces/call/batch_arguments.h"

/* What the expert forms take besides. */
typedef struct {
    array_argument work_bytes;
    integer_argument block_size, most_sweeps, most_inner_sweeps;
    real_argument tolerance, least_tolerance, tolerance_divisor;
} jacobi_form;

#define PLAIN_JACOBI ((jacobi_form){{0}})
#define JACOBI_WITH_WORK(bytes, at) ((jacobi_form){{bytes, at}})
#define BLOCKED_JACOBI(nb, nb_at, sweeps, sweeps_at, inner, inner_at, tolerance, tolerance_at, least, least_at,        \
                       divisor, divisor_at, bytes, bytes_at)                                                           \
    ((jacobi_form){{bytes, bytes_at},                                                                                  \
                   {nb, nb_at},                                                                                        \
                   {sweeps, sweeps_at},                                                                                \
                   {inner, inner_at},                                                                                  \
                   {tolerance, tolerance_at},                                                                          \
                   {least, least_at},                                                                                  \
                   {divisor, divisor_at}})

dim api_gesvj_batched(call *c, magma_vec_t jobu, magma_vec_t jobv, numbers m, numbers n, members a, numbers lda,
                      members s, members u, numbers ldu, members v, numbers ldv, array_argument info,
                      integer_argument batch_count, jacobi_form form);
#endif
