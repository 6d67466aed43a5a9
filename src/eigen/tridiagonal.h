/* Eigenpairs of a real symmetric tridiagonal matrix, by divide and conquer, or its values alone by multisection. */
#ifndef GABBRO_SRC_EIGEN_TRIDIAGONAL_H
#define GABBRO_SRC_EIGEN_TRIDIAGONAL_H
#include "src/eigen/merge_tree.h"
#include "src/layout/device_group.h"

/* Which eigenpairs are wanted. */
typedef struct {
    bool with_vectors;
    span indices;  /* in ascending order of value */
    bool by_value; /* then only those in (above, up_to] */
    double above, up_to;
} eigen_choice;

/* In the workspace of the call that made them. */
typedef struct {
    mat values;         /* all of them, in a row */
    span chosen;        /* among those */
    per_device vectors; /* if they were wanted, each device has those of its group_slice of the chosen */
} eigenpairs;

typedef struct {
    eigen_choice choice;
    device_group group;
    merge_tree trees[MAX_DEVICES];
    mat values, values_on_host;
    per_device vectors;
} tridiagonal_workspace;

/* `at_once` is as in merge_needs. */
tridiagonal_workspace tridiagonal_alloc(device_group group, dim n, eigen_choice choice, bool at_once, mat_type type);

/* Elements whose exponent is within this of 0 leave Cholesky and QR factorizations clear of both ends of the range. */
static inline int safe_exponent(mat_type type) { return is_single(type) ? 96 : 768; }

/* Finds the eigenpairs of 2^exponent T, for the T in the root's merge workspace. Waits only to choose by value. */
eigenpairs solve_tridiagonal(const tridiagonal_workspace *workspace, int exponent);
#endif
