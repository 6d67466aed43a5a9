/* The steps that are written for a warp, on the host. */
#include "ops/nonsymmetric/similarity_steps.h"
#include "ops/nonsymmetric/sweep_steps.h"
#include "ops/nonsymmetric/vector_steps.h"

#define RUN_STEP(step, count)                                                                                          \
    for (dim number = 0; number < (count); number++)                                                                   \
    step(p, number)

void host_find_pattern(const pattern_args *p) { RUN_STEP(find_pattern, p->A.n); }
void host_assign_similar(const similar_args *p) { RUN_STEP(assign_similar, p->from.A.n); }
void host_similar_exponents(const similar_args *p) { RUN_STEP(find_similar_exponent, p->from.A.n); }
void host_join_blocks(const form_args *p) { RUN_STEP(join_blocks, p->T.n); }
void host_measure_form(const form_args *p) { RUN_STEP(measure_form, p->T.n); }
void host_find_splits(const splits_args *p) { RUN_STEP(find_splits, p->splits.m); }
void host_solve_shifted(const shifted_args *p) { RUN_STEP(solve_shifted, span_len(shifted_columns(p))); }
void host_normalize_vectors(const vectors_args *p) { RUN_STEP(normalize_vector, p->V.n); }
void host_subtract_multiples(const vectors_args *p) { RUN_STEP(subtract_multiple, p->V.n); }
