/* Eigenpairs of a real symmetric tridiagonal matrix, by divide and conquer. */
#ifndef GABBRO_EIGEN_TRIDIAGONAL_H
#define GABBRO_EIGEN_TRIDIAGONAL_H
#include "control/dev_eigen.h"

/* Which eigenpairs are wanted. */
typedef struct {
    bool with_vectors;
    span indices;  /* in ascending order of value */
    bool by_value; /* then only those in (above, up_to] */
    double above, up_to;
} eigen_choice;

/* In the workspace of the call that made them. */
typedef struct {
    mat values;  /* all of them, in a row */
    span chosen; /* among those */
    mat vectors; /* of the chosen, if they were wanted */
} eigenpairs;

typedef struct {
    eigen_choice choice;
    merge_room merge;
    mat values, values_on_host;
    mat halves, quarters, M; /* stacks of blocks, of up to a half, a quarter and a half of the order */
    mat vectors;
} tridiagonal_room;

tridiagonal_room tridiagonal_alloc(queue *q, dim n, eigen_choice choice, mat_type type);

/* Takes the matrix from the real parts of two rows: its diagonal, and the elements below that. */
void set_tridiagonal(queue *q, const tridiagonal_room *room, mat diagonal, mat below);

/* Solves it, and multiplies the values by 2^exponent. Waits for q only to choose by value. */
eigenpairs solve_tridiagonal(queue *q, const tridiagonal_room *room, int exponent);
#endif
