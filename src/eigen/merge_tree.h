/* The levels of divide and conquer, as in LAPACK's laed0 and lasd0, with all merges of a level and of all members in
 * one operation. The vectors of a level make a block diagonal matrix Q, whose blocks are stored one above the other
 * from column 0 on. */
#ifndef GABBRO_SRC_EIGEN_MERGE_TREE_H
#define GABBRO_SRC_EIGEN_MERGE_TREE_H
#include "ops/eigen/eigen.h"
#include "ops/ops.h"
#include "src/layout/device_group.h"

/* Levels count from the whole matrix, which is level 0, and alternate between two arrays. All three matrices are empty
 * if no vectors are wanted. */
typedef struct {
    batch odd_level;  /* Q, with blocks of up to half the order */
    batch even_level; /* Q, with blocks of up to a quarter of it, or some columns of level 0 */
    batch M;          /* the vectors of the merged blocks, in the basis of their children's */
    mat storage;      /* of those three for a single problem, which others may use once this side is finished */
} block_diagonal_q;

/* The vectors of each side, by mat_side. Eigenvectors are on the RIGHT. */
typedef struct {
    merge_workspace merge;
    block_diagonal_q Q[2];
} merge_tree;

typedef struct {
    bool is_bidiagonal;
    bool wanted[2]; /* the vectors of each side */
    bool at_once;   /* level 0 in one piece, which takes more memory and fewer launches than a quarter at a time */
} merge_needs;

merge_tree merge_tree_alloc(queue *q, merge_needs needs, dim n, mat_type type, dim count);
dim merge_tree_bytes(merge_needs needs, dim n, mat_type type); /* about what it takes for each member, `at_once` */

/* Takes the T of a single problem from the real parts of two rows. */
void set_diagonals(queue *q, merge_workspace workspace, mat diagonal, mat beside);
/* Finds the values of the whole matrix, but forms Q only up to level 1. Each device has a tree. The root device alone
 * solves the secular equations, so that all devices use the same basis. */
void merge_levels(device_group group, const merge_tree *trees);

/* Then this forms the vectors of a single problem from `first` on, in a matrix of any type. */
void finish_vectors(queue *q, const merge_tree *tree, mat_side side, dim first, mat vectors);
/* And this returns all the real vectors of all members, in a tree that was allocated `at_once`. */
batch all_vectors(queue *q, const merge_tree *tree, mat_side side);
#endif
