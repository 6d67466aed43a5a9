/* Eigenproblems and SVDs of members that differ in size, in a time that follows their own sizes. They run in the order
 * of q, and never wait. The outputs and infos are those of the drivers in spectral.h. */
#ifndef GABBRO_SRC_BATCHED_VARIED_H
#define GABBRO_SRC_BATCHED_VARIED_H
#include "src/batched/svd_jobs.h"

/* An argument that is not used has no pointers, and a column of values has no leading dimensions. */
typedef struct {
    void *const *pointers; /* on the device */
    const pivot *ld;       /* on the host */
} member_list;

/* The arrays on the host are not needed once a driver has returned, even if its queue is being captured. */
typedef struct {
    mat_type type;
    dim count;
    const pivot *m, *n; /* on the host */
    member_list A, values, U, VT;
} varied_problems;

void heevd_vbatched(queue *q, bool with_vectors, mat_part uplo, const varied_problems *p, mat info);
void gesdd_vbatched(queue *q, svd_job job, const varied_problems *p, mat info);
#endif
