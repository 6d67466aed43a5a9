/* A split product multiplies in single precision on the tensor cores, with each element split into pieces of 16 bits.
 * The pieces of the smaller factor are made once, in a buffer. */
#ifndef GABBRO_OPS_LEVEL3_PIECES_H
#define GABBRO_OPS_LEVEL3_PIECES_H
#include "core/product_size.h"

/* What must be as accurate as in FP32. The first takes three BF16 pieces, and the others first try two of FP16. */
typedef enum { EACH_ELEMENT, EACH_ROW_AND_COLUMN, THE_NORM } product_accuracy;

typedef struct {
    mat bytes;          /* empty where no product is to be split. If it is short, a product takes several passes */
    product_size least; /* of those that are */
    product_accuracy accuracy;
} piece_buffer;

/* What the kernel needs of a card, for each kind of pieces. */
enum { SPLIT_FROM_ARCH = 800, BF16_SHARED_BYTES = 134 << 10, FP16_SHARED_BYTES = 218 << 10 };

/* The side of a tile of C, and the depth to which the pieces are padded, both in real numbers. */
enum { SPLIT_TILE = 128, SPLIT_DEPTH = 64 };

static inline dim real_parts_in(mat_type type) { return is_complex(type) ? 2 : 1; }
static inline dim split_strips(mat C) { return ceil_div(real_parts_in(C.type) * dim_min(C.m, C.n), SPLIT_TILE); }
static inline dim split_tiles(mat C) { return split_strips(C) * ceil_div(dim_max(C.m, C.n), SPLIT_TILE); }

/* The arrays in the buffer, by their offsets, for one pass of a product that updates C. */
typedef struct {
    dim most_slices;  /* of split-K */
    dim verdicts;     /* a byte for each tile and slice, which tells whether the pieces were accurate there */
    dim ranges;       /* two words for each real column of the smaller factor and each slice */
    dim partial_sums; /* if there can be several slices */
    dim bf16, fp16, end;
} piece_layout;

static inline piece_layout piece_layout_of(mat C, dim depth, product_accuracy accuracy)
{
    enum { MOST_SLICED_TILES = 512, SHORTEST_SLICE = 4 * SPLIT_DEPTH };
    const dim tiles = split_tiles(C), columns = split_strips(C) * SPLIT_TILE;
    const dim padded_depth = round_up(real_parts_in(C.type) * depth, SPLIT_DEPTH), piece = 2 * columns * padded_depth;
    piece_layout at = {dim_max(dim_min(MOST_SLICED_TILES / tiles, padded_depth / SHORTEST_SLICE), 1)};
    at.ranges = round_up(at.most_slices * tiles, 256);
    at.partial_sums = at.ranges + at.most_slices * columns * 8;
    at.bf16 = at.partial_sums + (at.most_slices > 1 ? at.most_slices * tiles * SPLIT_TILE * SPLIT_TILE * 4 : 0);
    at.fp16 = at.bf16 + 3 * piece;
    at.end = at.fp16 + (accuracy == EACH_ELEMENT ? 0 : 2 * piece);
    return at;
}

/* The sizes count real numbers. */
static inline bool is_worth_splitting(product_size least, mat C, dim depth)
{
    const dim parts = real_parts_in(C.type);
    mat real = C;
    real.m = dim_max(C.m, C.n);
    real.n = parts * dim_min(C.m, C.n);
    return !is_empty(C) && reaches(least, real, parts * depth);
}

static inline bool is_split(piece_buffer pieces, mat C, dim depth)
{
    return !is_empty(pieces.bytes) && is_worth_splitting(pieces.least, C, depth) &&
           pieces.bytes.m >= piece_layout_of(C, 1, pieces.accuracy).end;
}
#endif
