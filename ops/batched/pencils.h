/* The scaling of Hermitian-definite pencils in a batch, and its undoing. A diagonal D of powers of two brings the
 * diagonal of D B D near 1, as LAPACK's poequb does. A becomes D A D or inv(D) A inv(D), which keeps the standard form,
 * and then gets one more power of two. So only an element that is negligible in the standard form can underflow. */
#ifndef GABBRO_OPS_BATCHED_PENCILS_H
#define GABBRO_OPS_BATCHED_PENCILS_H
#include "core/batch.h"
#include "ops/auxiliary/auxiliary.h"

/* The members all have one order. */
typedef struct {
    batch A, B;     /* the caller's lower triangles */
    batch values;   /* the caller's */
    int a_power;    /* of D on each side of A: 1 in A x = lambda B x, and otherwise -1 */
    int x_power;    /* of D in the vectors: -1 in B A x = lambda x, and otherwise 1 */
    batch C, L;     /* workspace for the scaled A and B, which become the standard form and the factor */
    mat exponents;  /* workspace of doubles, with pencil_exponent_rows rows and a column for each member */
    mat bad_minors; /* workspace for the infos of the factorization */
} scaled_pencils;

static inline dim pencil_exponent_rows(dim n) { return 2 * n + 1; }

/* C gets both triangles, and L gets zeros above its diagonal. A member that is not finite gets NaN in L. */
void dev_batch_scale_pencils(queue *q, const scaled_pencils *p);
/* Scales the values back, and writes B's factor and the vectors X, which may be empty. `info` has the outcomes of the
 * standard problems, and gets those of the pencils. A member that has failed keeps its B, and its values become NaN. It
 * keeps its A too, unless vectors are wanted and the info is MAGMA_ERR_NAN. */
void dev_batch_unscale_pencils(queue *q, const scaled_pencils *p, batch X, mat info);
#endif
