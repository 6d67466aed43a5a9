#include "src/solvers/band.h"

#include "src/band/band.h"

dim solve_gbsv(scope *s, band_batch A, mat pivots, mat B)
{
    return scope_ok(s) && !is_empty(pivots) ? gbsv(main_queue(s, pivots, false), A, pivots, B) : 0;
}
