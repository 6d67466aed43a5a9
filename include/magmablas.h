/* BLAS, auxiliary kernels and copies, in every precision. */
#ifndef MAGMABLAS_H
#define MAGMABLAS_H
#include "magma_copy.h"
#include "magmablas_c.h"
#include "magmablas_d.h"
#include "magmablas_ds.h"
#include "magmablas_h.h"
#include "magmablas_s.h"
#include "magmablas_z.h"
#include "magmablas_zc.h"
#endif
