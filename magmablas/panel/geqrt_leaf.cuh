// What both methods for the QR of a leaf work on.
#ifndef GABBRO_MAGMABLAS_PANEL_GEQRT_LEAF_CUH
#define GABBRO_MAGMABLAS_PANEL_GEQRT_LEAF_CUH
#include "magmablas/common/qr_leaf.cuh"
#include "magmablas/panel/leaf_rows.cuh"

template <class T> struct QrLeaf {
    View<T> A, V, T_factor, tau;
    void *global_buffers; // for Householder's method
    void *gram_buffers;   // for Cholesky QR, or null if that is not to be tried
    unsigned first_tag;   // beyond all that earlier leaves have left in the buffers
    noise_policy noise;
};
#endif
