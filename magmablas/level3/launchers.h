/* Our level 3 kernels. */
#ifndef GABBRO_MAGMABLAS_LEVEL3_LAUNCHERS_H
#define GABBRO_MAGMABLAS_LEVEL3_LAUNCHERS_H
#include "ops/level3/args.h"

status launch_to_fp16(stream *on, mat A, void *fp16);
status launch_gemm(stream *on, const gemm_args *p);
status launch_rank_update(stream *on, const rank_update_args *p);
status launch_triangular(stream *on, const triangular_args *p);
status launch_column_solve(stream *on, const triangular_args *p); /* needs the scratch */

/* Whether the card, and the code that it loaded, can run TensorCoreMma. Where FP64 is slow, only TMA makes
 * that worthwhile. */
bool has_fp64_tensor_cores(const stream *on);
#endif
