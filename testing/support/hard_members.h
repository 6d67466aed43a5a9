/* The kinds of matrix that a batched eigensolver or SVD must take as well, and about as fast, as a random one. */
#ifndef TESTING_HARD_MEMBERS_H
#define TESTING_HARD_MEMBERS_H
#include "testing/support/dense.h"

typedef enum {
    RANDOM_MEMBER,
    ZERO_MEMBER,
    IDENTITY_MEMBER,
    RANK_ONE_MEMBER,
    CLUSTERED_MEMBER, /* its values lie within a few roundoffs of 1, 2 or 3 */
    GRADED_MEMBER,    /* its values fall evenly through twelve decades */
    SCALED_MEMBER,    /* and here its elements do, from the top left */
    TINY_MEMBER,      /* its elements are subnormal */
    HUGE_MEMBER,      /* its values are within a few bits of the largest number */
    MEMBER_KINDS
} member_kind;

extern const char *const member_kind_names[MEMBER_KINDS];

/* A Hermitian matrix has both triangles. */
mat member_of_kind(member_kind kind, bool is_hermitian, mat_type type, dim m, dim n);
#endif
