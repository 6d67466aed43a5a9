/* The arguments of batched routines. Those of fixed and of variable size differ only in how they give their numbers. */
#ifndef GABBRO_INTERFACES_CALL_BATCH_ARGUMENTS_H
#define GABBRO_INTERFACES_CALL_BATCH_ARGUMENTS_H
#include "interfaces/call/arguments.h"
#include "ops/batched/batched.h"
#include "ops/ops.h"

typedef enum {
    SAME_FOR_ALL,
    CHECKED,         /* on the host, which waits for them */
    CHECKED_BOUNDED, /* against a largest value too */
    TRUSTED
} numbers_kind;

/* A size, leading dimension or increment. */
typedef struct {
    numbers_kind kind;
    dim value;                /* of all members, or the largest */
    const magma_int_t *each;  /* on the device */
    const magma_int_t *known; /* a copy on the host, once they have been checked */
    int position;
    int bound_position;  /* of the argument that gives the largest */
    bool may_be_on_host; /* and then `each` is read at once, with no wait */
} numbers;

/* Each argument is followed by its position, since the forms of a routine differ in order. The spec leaves the
 * positions to the generator. */
#define SAME(value, at) ((numbers){SAME_FOR_ALL, value, .position = (at)})
#define EACH(array, at) ((numbers){CHECKED, 0, array, .position = (at)})
#define EACH_ANYWHERE(array, at) ((numbers){CHECKED, 0, array, .position = (at), .may_be_on_host = true})
#define EACH_UP_TO(array, at, most, most_at) ((numbers){CHECKED_BOUNDED, most, array, .position = (at), most_at})
#define TRUSTED_UP_TO(array, at, most, most_at) ((numbers){TRUSTED, most, array, .position = (at), most_at})
#define EACH_TRUSTED(array, at) TRUSTED_UP_TO(array, at, 0, 0)

/* A list of pointers to the members, or else the first of them and their stride. */
typedef struct {
    const void *address;
    int position;
    bool is_strided;
    integer_argument stride;
} members;

#define LISTED(pointers, at) ((members){pointers, at})
#define NOT_LISTED LISTED(NULL, 0) /* for a batch that is empty */
#define STRIDED(first, at, stride, stride_at) ((members){first, at, true, {stride, stride_at}})

/* The count comes first, as the others need it. */
dim count_argument(call *c, integer_argument count);
numbers size_argument(call *c, dim count, numbers size);
numbers depth_argument(call *c, dim count, numbers depth); /* as in require_depth */
/* Sets `known`, unless the numbers are trusted or the call has failed. Returns whether it has. */
bool fetch_numbers(call *c, dim count, numbers *x);
void require_member(call *c, numbers x, dim i, dim least, dim most); /* of numbers that are known */
/* op(A), of m x n. */
batch batch_argument(call *c, dim count, magma_trans_t trans, members given, numbers m, numbers n, numbers ld,
                     bool is_used);
batch vectors_argument(call *c, dim count, members list, numbers n, numbers increment);
/* Columns with no leading dimension, such as pivots. */
batch columns_argument(call *c, dim count, members list, dim n, mat_type type);
mat info_argument(call *c, dim count, array_argument info);

static inline batch matrices_argument(call *c, dim count, members list, numbers m, numbers n, numbers ld)
{
    return batch_argument(c, count, MagmaNoTrans, list, m, n, ld, true);
}
#endif
