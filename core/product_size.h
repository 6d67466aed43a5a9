/* The size from which a method of multiplying matrices wins. */
#ifndef GABBRO_CORE_PRODUCT_SIZE_H
#define GABBRO_CORE_PRODUCT_SIZE_H
#include "core/mat.h"

typedef struct {
    dim side, elements; /* of the result */
    dim depth;          /* the inner dimension */
    double volume;      /* those elements times that depth */
} product_size;

static inline bool reaches(product_size least, mat C, dim depth)
{
    return dim_min(C.m, C.n) >= least.side && C.m * C.n >= least.elements && depth >= least.depth &&
           (double)(C.m * C.n) * (double)depth >= least.volume;
}
#endif
