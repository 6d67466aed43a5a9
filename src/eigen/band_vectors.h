/* The reflectors of a reduction to a band, applied to vectors. They are those of a QR factorization, as in unmqr. But a
 * second queue forms their T factors long before, while the bulge chase leaves most of the device idle. */
#ifndef GABBRO_SRC_EIGEN_BAND_VECTORS_H
#define GABBRO_SRC_EIGEN_BAND_VECTORS_H
#include "src/layout/device_group.h"

typedef struct {
    queue *ahead;
    per_device T; /* side by side */
    per_device V, W, spare;
    mat gram;
    bool in_runs; /* blocked summation, as in like_terms.h */
} band_vectors_workspace;

/* For up to so many vectors on each device. If `other` has been allocated, for no fewer rows, reflectors and vectors,
 * the two share all but T. */
band_vectors_workspace band_vectors_alloc(device_group group, mat QR, dim columns, const band_vectors_workspace *other);

/* form_band_factors starts after the work that the root's queue had when start_band_factors was called. */
void start_band_factors(queue *q, const band_vectors_workspace *workspace);
void form_band_factors(const band_vectors_workspace *workspace, mat QR, mat tau);

/* E = Q E on each device. Q acts on the last rows, as many as QR has. */
void apply_band_reflectors(device_group group, const band_vectors_workspace *workspace, per_device QR, per_device E);
#endif
