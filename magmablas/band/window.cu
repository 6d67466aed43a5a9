// Between band storage and a dense window. The steps are in ops/band/, and a warp owns 32 rows of a column.
#include "magmablas/common/warp_steps.cuh"

extern "C" {
#include "ops/band/window_steps.h"
}

status cuda_unpack_band(stream *on, const band_window_args *p)
{
    return run_steps<unpack_piece>(on, pieces_in(p->W), *p);
}

status cuda_pack_band(stream *on, const band_window_args *p) { return run_steps<pack_piece>(on, pieces_in(p->W), *p); }
