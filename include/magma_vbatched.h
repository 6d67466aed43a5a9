/* The routines for batches of variable size, in every precision. */
#ifndef MAGMA_VBATCHED_H
#define MAGMA_VBATCHED_H
#include "magma_cvbatched.h"
#include "magma_dvbatched.h"
#include "magma_svbatched.h"
#include "magma_zvbatched.h"
#endif
