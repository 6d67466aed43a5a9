/* The routines for batches of one size, in every precision. */
#ifndef MAGMA_BATCHED_H
#define MAGMA_BATCHED_H
#include "magma_cbatched.h"
#include "magma_dbatched.h"
#include "magma_ibatched.h"
#include "magma_sbatched.h"
#include "magma_zbatched.h"
#endif
