/* What a solver leaves behind when it rejects a NaN or an infinity. Some callers never read `info`, so the outputs must
 * not pass for a result. */
#ifndef GABBRO_SRC_SOLVERS_REJECTION_H
#define GABBRO_SRC_SOLVERS_REJECTION_H
#include "ops/ops.h"

/* Both do nothing unless the scope has failed with MAGMA_ERR_NAN, and does not hand that on. They come after the
 * algorithm. */

/* Fills a part of an output with NaN. It is in host memory, or on the device of the main queue. */
void nan_if_rejected(scope *s, mat_part part, mat output);
/* Sets a host column of pivots to 1, 2, 3 and so on, which is safe to index with. */
void identity_if_rejected(const scope *s, mat pivots);
#endif
