/* The Schur form of a permuted and balanced matrix, and the steps from there to eigenvectors. */
#ifndef GABBRO_SRC_NONSYMMETRIC_SCHUR_H
#define GABBRO_SRC_NONSYMMETRIC_SCHUR_H
#include "ops/nonsymmetric/nonsymmetric.h"
#include "src/nonsymmetric/block_form.h"
#include "src/nonsymmetric/copies.h"
#include "src/nonsymmetric/nonsymmetric.h"
#include "src/nonsymmetric/values.h"

/* Z T Z^H = inv(D) P^T A P D 2^exponent, in the forms of ops/nonsymmetric/nonsymmetric.h. */
typedef struct {
    mat values; /* of A */
    dim info;   /* the later fields are set only if it is 0, and more than the values is wanted */
    mat T, Z;
    int exponent;
    /* These are on the host. */
    mat scales; /* the exponents of D's diagonal, as a TYPE_PIVOT column */
    mat shifts; /* T's eigenvalues, as a TYPE_Z column. Unlike A's, they cannot overflow */
    mat noise;  /* for vectors */
} schur_form;

typedef enum {
    BALANCED, /* D is gebal's */
    UNSCALED, /* D is I */
    TRUNCATED /* likewise, and a block's elements become 0 if they are far below a roundoff of its largest */
} scaling_choice;
typedef enum { FOR_VALUES, FOR_ITSELF, FOR_VECTORS } schur_use;
schur_form schur(queue *q, block_form P, scaling_choice scaling, schur_use use);

/* Consecutive diagonal blocks that are treated together: one that suits the device, or several that the CPU takes. The
 * groups come from the last to the first. */
span group_before(block_form P, dim end);
#define FOR_EACH_GROUP(group, P)                                                                                       \
    for (span group = group_before(P, (P).A.n); (group).hi > 0; (group) = group_before(P, (group).lo))

/* Completes F, whose diagonal blocks are each scaled by the exponent that is given for its rows. */
void join_blocks(queue *q, block_form P, const pivot *exponents, schur_use use, schur_form *F);
/* T = T 2^exponent, for a Schur form with these values. */
void scale_form(queue *q, int exponent, mat values, mat T);

/* Whether any two eigenvalues of a Schur form differ by no more than its rounding errors might. */
bool has_close_values(queue *q, mat T, mat values);
/* Sets F's noise, from dev_measure_form's table on the host. */
void estimate_noise(block_form P, mat measures, const schur_form *F);

/* The eigenvectors of P^T A P. They destroy F's T and Z. */
eigensystem eigenvectors(queue *q, const schur_form *F, const bool wanted[2]);

/* For each vector, M = (Z T Z^H - shift I) / least_pivot, or on the left side its adjoint. No pivot of M is below 1. */
typedef struct {
    const schur_form *form;
    mat_side side;
    mat shifts; /* a TYPE_Z column on the device */
    double least_pivot;
    bool with_adjoint; /* the matrix is M^H M instead */
} shifted_system;
/* B = inv(M) B. A solution that would pass 2^7 is scaled down. */
void solve_with_shifts(queue *q, const shifted_system *system, mat B);

/* Checks the eigenvectors that came from a balanced form, and returns a system in which none has a large residual. */
eigensystem with_small_residuals(queue *q, block_form P, const schur_form *balanced, eigensystem found);

static inline double roundoff_of(mat_type type) { return (is_single(type) ? FLT_EPSILON : DBL_EPSILON) / 2; }
#endif
