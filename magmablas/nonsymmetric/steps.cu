// The passes of the nonsymmetric eigensolver that are written once for the host and the device. A warp owns a column,
// a vector or a group of rows.
#include "magmablas/common/warp_steps.cuh"

extern "C" {
#include "ops/nonsymmetric/similarity_steps.h"
#include "ops/nonsymmetric/sweep_steps.h"
#include "ops/nonsymmetric/vector_steps.h"
}

status cuda_find_pattern(stream *on, const pattern_args *p) { return run_steps<find_pattern>(on, p->A.n, *p); }
status cuda_assign_similar(stream *on, const similar_args *p) { return run_steps<assign_similar>(on, p->to.n, *p); }
status cuda_join_blocks(stream *on, const form_args *p) { return run_steps<join_blocks>(on, p->T.n, *p); }
status cuda_measure_form(stream *on, const form_args *p) { return run_steps<measure_form>(on, p->T.n, *p); }
status cuda_find_splits(stream *on, const splits_args *p) { return run_steps<find_splits>(on, p->splits.m, *p); }

status cuda_similar_exponents(stream *on, const similar_args *p)
{
    return run_steps<find_similar_exponent>(on, p->to.m, *p);
}

status cuda_solve_shifted(stream *on, const shifted_args *p)
{
    return run_steps<solve_shifted>(on, span_len(shifted_columns(p)), *p);
}

status cuda_normalize_vectors(stream *on, const vectors_args *p) { return run_steps<normalize_vector>(on, p->V.n, *p); }

status cuda_subtract_multiples(stream *on, const vectors_args *p)
{
    return run_steps<subtract_multiple>(on, p->V.n, *p);
}
