/* Dense to band: Q^H A P is upper triangular, with b diagonals above its own. With b = 1 this is LAPACK's gebrd. */
#ifndef GABBRO_SRC_SVD_BAND_H
#define GABBRO_SRC_SVD_BAND_H
#include "src/qr/deferred.h"

typedef struct {
    dim b;
    queue *panels;
    deferred X;
    deferred_workspace left, right;
    mat left_tau, right_tau; /* rows of n, and of n - b */
} upper_band_workspace;

upper_band_workspace upper_band_alloc(queue *q, mat A, dim b, bool with_vectors);

/* Leaves the band in A. Q's reflectors are below it, as in a QR factorization, and P's are right_reflectors. */
void reduce_to_upper_band(queue *q, const upper_band_workspace *workspace);
mat right_reflectors(const upper_band_workspace *workspace);
#endif
