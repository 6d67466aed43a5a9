/* One panel of an LU factorization, on the CPU or on the device. */
#ifndef GABBRO_LU_PANEL_H
#define GABBRO_LU_PANEL_H
#include "control/dev.h"

typedef struct {
    mat stage, staged_pivots; /* for the CPU */
    mat work, info;           /* for the device, which does the panels if there is an info */
} lu_room;

/* Factors the columns k from the diagonal down. Returns the position of a zero pivot that the CPU found, or 0. */
dim factor_lu_panel(queue *q, const lu_room *room, mat A, mat pivots, span k);
#endif
