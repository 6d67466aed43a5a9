/* Checks a routine's arguments and turns them into the library's terms. Each function takes the argument's position.
 * The first bad one fails the call; what is returned after that is harmless, and must not be used. */
#ifndef GABBRO_INTERFACES_CALL_ARGUMENTS_H
#define GABBRO_INTERFACES_CALL_ARGUMENTS_H
#include "interfaces/call/call.h"
#include "interfaces/call/constants.h"

static const dim largest_size = INT32_MAX; /* which BLAS and LAPACK take */

/* An argument, and its position in the routine's list. Both are 0 in a form that lacks it. */
typedef struct {
    dim value;
    int position;
} integer_argument;
typedef struct {
    double value;
    int position;
} real_argument;
typedef struct {
    void *data;
    int position;
} array_argument;

/* In the spec, a macro such as these is given the parameter alone, and the generator adds its position. */
#define INTEGER(value, position) ((integer_argument){value, position})
#define ARRAY(data, position) ((array_argument){data, position})

/* Fails the call unless the rule holds. The rule completes "it must ...". */
void require(call *c, int position, dim value, bool holds, const char *rule, ...) __attribute__((format(printf, 5, 6)));
void require_real(call *c, int position, double value, bool holds, const char *rule);
/* An array that is used must be in memory that its side can address. Returns whether it is fine. */
bool require_array(call *c, int position, const void *data, bool is_used);
/* For one that may be on either side. Returns HOST, or else the device; managed memory counts as the device's. */
int require_array_anywhere(call *c, int position, const void *data);
void require_part(call *c, int position, int device, const void *data); /* of an array with a pointer for each device */
void require_between(call *c, int position, dim value, dim least, dim most);
void require_size(call *c, int position, dim value);
void require_depth(call *c, int position, dim value); /* a product's inner size, which leaves an output if it is 0 */
void require_length(call *c, int position, dim value, dim most); /* a size that BLAS never sees */
/* For a matrix whose elements have so many bytes. */
void require_leading_dimension(call *c, int position, dim ld, mat A, dim element_size);
/* Whether all arguments are fine, but perhaps for this matrix and its leading dimension. */
bool refuses_only_matrix(const call *c, int position);

void report_info_in(call *c, int position, magma_int_t *info);
void queue_argument(call *c, stream *given);
/* Takes `ngpu`, which is always first. Positions then count from the argument after it. */
void devices_argument(call *c, dim ngpu);

typedef enum { ON_HOST, ON_DEVICE } residence; /* of a routine's matrices */
int device_of(const call *c, residence where);

mat_part triangle_argument(call *c, int position, magma_uplo_t uplo);
/* The view in which the triangle `uplo` is the lower one. */
static inline mat as_lower(mat_part uplo, mat A) { return uplo == LOWER ? A : adjoint(A); }
mat_part part_argument(call *c, int position, magma_uplo_t uplo);
mat_side side_argument(call *c, int position, magma_side_t side);
mat_diag diag_argument(call *c, int position, magma_diag_t diag);
bool job_argument(call *c, int position, magma_vec_t job); /* whether it asks for eigenvectors */
void require_trans(call *c, int position, magma_trans_t trans);
/* In the complex types, only the transpose that suits the symmetry. */
void require_reflection(call *c, int position, magma_trans_t trans, mat_symmetry symmetry);

/* C op(H) is the adjoint of op(H)^H C^H, so every product with reflectors is from the left. */
static inline bool applies_adjoint(mat_side side, magma_trans_t trans)
{
    return (trans == MagmaNoTrans) == (side == RIGHT);
}
static inline mat from_left(mat_side side, mat C) { return side == LEFT ? C : adjoint(C); }

/* The leading dimension is the next argument. */
mat matrix_argument(call *c, int position, int device, const void *data, dim m, dim n, dim ld);
/* The m x n view op(A). A may be NULL if it is not used. */
mat operand_argument(call *c, int position, int device, magma_trans_t trans, const void *data, dim m, dim n, dim ld,
                     bool is_used);

/* A column of pivots in host memory. If they are given, each must be a row of an n x n matrix. */
mat pivots_argument(call *c, int position, const magma_int_t *ipiv, dim n, bool given);

/* A row of k scalars, and one of k real numbers. The latter is empty for any k below 1. */
mat tau_argument(call *c, int position, int device, const void *tau, dim k);
mat real_row_argument(call *c, int position, int device, const void *row, dim k);

/* Checks the work array and the length that follows it, and answers a query. Returns whether there is work to do.
 * Set c->is_query before checking the matrices. */
bool workspace_argument(call *c, int position, void *work, dim lwork, dim least);
/* The same for one of several work arrays, of any type. */
void require_workspace(call *c, int position, mat_type type, void *work, dim lwork, dim least);

/* A length that survives the type's rounding. */
double length_rounded_up(mat_type type, dim length);
#endif
