/* The reference for a gathered call is ScaLAPACK's own result, which each rank gets on a grid of itself alone. */
#ifndef TESTING_GRID_REFERENCE_H
#define TESTING_GRID_REFERENCE_H
#include "testing/grid/unit.h"

/* Every rank calls this once. */
void make_solo_grids(void);

/* Its matrices are well conditioned, and their eigenvalues and singular values are near 1, 2, 3 and so on. */
problem prepared(request r, grid on);
problem reference_for(request r);

/* Whether the rank has the reference's results, and nothing else has been written. */
bool matches(const problem *p, const problem *reference);
bool is_as_prepared(const problem *p);
#endif
