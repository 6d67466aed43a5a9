/* A split product multiplies in single precision on the tensor cores, with each element split into three BF16 pieces.
 * The pieces of the smaller factor are made once, in a buffer. */
#ifndef GABBRO_OPS_LEVEL3_PIECES_H
#define GABBRO_OPS_LEVEL3_PIECES_H
#include "core/product_size.h"

typedef struct {
    mat bytes;          /* empty where no product is to be split. If it is short, a product takes several passes */
    product_size least; /* of those that are */
} piece_buffer;

/* What the kernel needs of a card. */
enum { SPLIT_FROM_ARCH = 800, SPLIT_SHARED_BYTES = 157 << 10 };

/* The buffer holds packs. Each has the pieces of so many real columns over so much depth, and their range. */
enum { PACK_COLUMNS = 128, PACK_DEPTH = 32, PACK_BYTES = 3 * 2 * PACK_COLUMNS * PACK_DEPTH + 128 };

static inline dim real_parts_in(mat_type type) { return is_complex(type) ? 2 : 1; }
static inline dim pack_strips(mat C) { return ceil_div(real_parts_in(C.type) * dim_min(C.m, C.n), PACK_COLUMNS); }

/* It starts with a byte for each tile of C, which tells whether the pieces were accurate there. */
static inline dim verdict_bytes(mat C)
{
    return round_up(pack_strips(C) * ceil_div(dim_max(C.m, C.n), PACK_COLUMNS), 256);
}

/* For one pass of a product that updates C. */
static inline dim piece_bytes(mat C, dim depth)
{
    return verdict_bytes(C) + pack_strips(C) * ceil_div(real_parts_in(C.type) * depth, PACK_DEPTH) * PACK_BYTES;
}

static inline bool is_split(piece_buffer pieces, mat C, dim depth)
{
    return !is_empty(pieces.bytes) && reaches(pieces.least, C, depth) && pieces.bytes.m >= piece_bytes(C, 1);
}
#endif
