/* A batched routine is tested by the tester of its single form. Several trials of that, the kinds, each stop where they
 * would call the routine. The members are then copies of their arguments, in turn. After the one batched call every
 * member must have the bits of its kind, and each trial goes on to check those. */
#ifndef TESTING_BATCH_H
#define TESTING_BATCH_H
#include "testing/tester/trial.h"

typedef struct {
    void *list;  /* of pointers to the members */
    void *first; /* the same members, `stride` apart */
    magma_int_t ld, stride;
    magma_int_t *lds; /* of each member, if they vary */
} batch_argument;

/* The sizes of the trial itself are the largest. All arrays are on the device. */
struct batch_call {
    batch_argument argument[MOST_MEMBER_ARGUMENTS]; /* in the order in which the tester placed them */
    magma_int_t count, *m, *n, *k, *info;
};
#endif
