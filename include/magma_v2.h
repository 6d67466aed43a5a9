/* All of MAGMA's API that Gabbro implements. gabbro.h has what MAGMA lacks. */
#ifndef MAGMA_V2_H
#define MAGMA_V2_H
#define MAGMA_API 2
#include "magma_auxiliary.h"
#include "magma_batched.h"
#include "magma_c.h"
#include "magma_d.h"
#include "magma_ds.h"
#include "magma_htc.h"
#include "magma_s.h"
#include "magma_vbatched.h"
#include "magma_z.h"
#include "magma_zc.h"
#include "magmablas.h"
#endif
