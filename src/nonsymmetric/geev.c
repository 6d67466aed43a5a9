/* The nonsymmetric eigenproblem and the Schur form, as in LAPACK's geev and gees. */
#include "src/common/scaling.h"
#include "src/nonsymmetric/schur.h"

static block_form checked_block_form(queue *q, mat A)
{
    largest_exponent(q, norms_alloc(q, A.n), "the matrix", FULL, A); /* rejects a NaN */
    return find_block_form(q, A);
}

eigensystem geev(queue *q, mat A, const bool wanted[2])
{
    const block_form P = checked_block_form(q, A);
    const schur_form balanced = schur(q, P, BALANCED, wanted[LEFT] || wanted[RIGHT] ? FOR_VECTORS : FOR_VALUES);
    const eigensystem found = with_small_residuals(q, P, &balanced, eigenvectors(q, &balanced, wanted));
    undo_permutation(q, P, found.vectors[LEFT]);
    undo_permutation(q, P, found.vectors[RIGHT]);
    return found;
}

/* Scaling would leave Z no longer unitary. */
schur_decomposition gees(queue *q, mat A)
{
    const block_form P = checked_block_form(q, A);
    const schur_form F = schur(q, P, UNSCALED, FOR_ITSELF);
    if (F.info != 0)
        return (schur_decomposition){F.values, .info = F.info};
    scale_form(q, -F.exponent, F.values, F.T);
    undo_permutation(q, P, F.Z);
    return (schur_decomposition){F.values, F.T, F.Z};
}
