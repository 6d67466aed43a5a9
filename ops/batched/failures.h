/* Restates the members' failures by the conventions of cuSOLVER and cuBLAS, whose callers rely on them. */
#ifndef GABBRO_OPS_BATCHED_FAILURES_H
#define GABBRO_OPS_BATCHED_FAILURES_H
#include "core/batch.h"
#include "core/task.h"

typedef enum {
    ONLY_ZERO_PIVOTS_FAIL, /* after LU: an infinity or a NaN is no bad pivot */
    NAN_AT_BAD_MINOR,      /* after Cholesky: the first negative pivot becomes NaN, for callers that read no info */
    NAN_IS_NO_BAD_MINOR,   /* the same, but a pivot that is NaN already is no failure */
    NAN_DOES_NOT_CONVERGE, /* MAGMA_ERR_NAN becomes 1 */
    NAN_IS_NO_FAILURE      /* MAGMA_ERR_NAN becomes 0, and any other failure min(m, n) + 1 */
} failure_convention;

/* It does not look at a member whose info is 0. */
void dev_restate_failures(queue *q, failure_convention convention, batch A, mat info);
#endif
