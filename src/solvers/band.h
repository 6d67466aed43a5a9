/* Band systems. placement.h says what all solvers have in common. */
#ifndef GABBRO_SRC_SOLVERS_BAND_H
#define GABBRO_SRC_SOLVERS_BAND_H
#include "core/band_storage.h"
#include "src/solvers/placement.h"

/* As LAPACK's gbsv, for one matrix whose views are all on a device. With an empty B, it only factors. */
dim solve_gbsv(scope *s, band_batch A, mat pivots, mat B);
#endif
