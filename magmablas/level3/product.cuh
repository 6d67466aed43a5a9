// C = alpha A B + beta C in a part of C: the one product behind gemm, herk and her2k.
#ifndef GABBRO_MAGMABLAS_LEVEL3_PRODUCT_CUH
#define GABBRO_MAGMABLAS_LEVEL3_PRODUCT_CUH
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/level3/pieces.h"
}

template <class T> struct Product {
    T alpha;
    mat A, B;
    T beta;
    mat C;
    piece_buffer pieces;
    mat_part part = FULL;
    bool real_diagonal = false;      // imaginary parts there are neither read nor kept
    mat scratch = {};                // for partial sums
    local_rows rows = {}, cols = {}; // of a larger matrix, to which the part and the diagonal belong
};

template <class T> status multiply(stream *on, Product<T> p);
template <class T> status multiply_in_pieces(stream *on, const Product<T> &p); // for a plain C, if is_split
#endif
