/* A batched routine is tested by the tester of its single form. A batch has a few kinds of member, and a trial for each
 * kind. Each trial stops where it would call the routine, and member i gets a copy of the arguments of kind i modulo
 * their number. After the one batched call, the members of a kind must have the same bits, which their trial checks. */
#ifndef TESTING_BATCH_H
#define TESTING_BATCH_H
#include "testing/tester/trial.h"

typedef struct {
    void *list;  /* of pointers to the members */
    void *first; /* the same members, `stride` apart */
    magma_int_t ld, stride;
    magma_int_t *lds; /* of each member, if they vary */
    magma_int_t *host_lds;
} batch_argument;

/* The sizes of the trial itself are the largest. The arrays are on the device, except for copies on the host that
 * the call may destroy. */
struct batch_call {
    batch_argument argument[MOST_MEMBER_ARGUMENTS]; /* in the order in which the tester placed them */
    magma_int_t count, *m, *n, *k, *info;
    magma_int_t *host_m, *host_n;
};
#endif
