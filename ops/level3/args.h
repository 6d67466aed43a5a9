/* The level 3 family, as the back ends see it: the output is neither transposed nor conjugated. */
#ifndef GABBRO_OPS_LEVEL3_ARGS_H
#define GABBRO_OPS_LEVEL3_ARGS_H
#include "ops/level3/level3.h"
#include "ops/level3/pieces.h"

typedef struct {
    blas_provider provider;
    scalar alpha, beta;
    mat A, B, C;
    mat scratch;     /* for partial sums; may be empty */
    mat fp16_copies; /* if it is not empty, A and B may be rounded to half precision here */
    piece_buffer pieces;
    bool emulates_fp64; /* cuBLAS may use the integer tensor cores, where it finds that they are as accurate */
} gemm_args;

/* The layout of a factor in half precision, whose columns start on 128 bytes. */
static inline dim fp16_ld(mat A) { return round_up(stored(A).m, 64); }
static inline dim fp16_bytes(mat A) { return 2 * fp16_ld(A) * stored(A).n; }

typedef struct {
    blas_provider provider;
    mat_symmetry symmetry;
    mat_part uplo;
    bool rank_2k; /* otherwise B is A */
    scalar alpha, beta;
    mat A, B, C;
    mat scratch;
    piece_buffer pieces;
} rank_update_args;

typedef struct {
    blas_provider provider;
    bool solve; /* otherwise multiply */
    mat_side side;
    mat_part uplo;
    mat_diag diag;
    scalar alpha;
    mat T, B;
    mat scratch;       /* only for a solve with few right-hand sides */
    dim largest_block; /* on T's diagonal, for one launch of our kernel */
    piece_buffer pieces;
} triangular_args;

/* Only for the kernels, so C may be an adjoint view. */
typedef struct {
    local_rows rows;
    double alpha, beta;
    mat A, B, C;
    piece_buffer pieces;
} stair_args;

typedef struct {
    partition blocks;
    mat D, C;
} diagonal_product_args;

/* The scratch of a split-K product, in elements, and of a solve with few right-hand sides, in bytes. */
enum { SPLIT_K_SCRATCH_ELEMENTS = 1 << 21, SOLVE_SCRATCH_PER_UNKNOWN = 32 };

OPERATION(gemm, gemm_args);
OPERATION(rank_update, rank_update_args);
KERNEL_OPERATION(stair_update, stair_args);
OPERATION(triangular, triangular_args);
OPERATION(diagonal_product, diagonal_product_args);
#endif
