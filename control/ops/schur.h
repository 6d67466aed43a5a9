/* The nonsymmetric eigensolver's family, as the back ends see it. */
#ifndef GABBRO_OPS_SCHUR_H
#define GABBRO_OPS_SCHUR_H
#include "control/dev_schur.h"

typedef struct {
    mat T;
    span rows;
    mat X;
} shifted_args;

void host_solve_shifted(const void *args);
status cuda_solve_shifted(stream *on, const void *args);
#endif
