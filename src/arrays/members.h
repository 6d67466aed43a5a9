/* The two ways to solve a batch: together, by a driver in src/batched/, or one member after another. */
#ifndef GABBRO_SRC_ARRAYS_MEMBERS_H
#define GABBRO_SRC_ARRAYS_MEMBERS_H
#include "src/arrays/arrays.h"

/* Workspace for a batched driver's infos. */
mat member_infos(queue *q, dim count);
/* Any result of q's past work, in memory that the host can read. It waits for q. */
mat fetched(queue *q, mat result);
/* It waits for q. The infos may be empty. */
member_failure first_failure(queue *q, mat infos);

/* Gives each member a scope of its own, in the order of q, so that the solvers' workspace does not pile up:
 *
 *     member_loop each = {q, A.count};
 *     while (next_member(&each))
 *         each.info = solve_potrf(&each.scope, member_of(A, each.index), info_on_host());
 *
 * The loop ends at the first failure. */
typedef struct {
    queue *q;
    dim count, index, info;
    bool has_begun;
    scope scope;
    member_failure failure;
} member_loop;
bool next_member(member_loop *each);

/* A member of a batch of columns, in the form that the solvers take. */
static inline mat row_of_member(batch columns, dim i)
{
    const mat column = member_of(columns, i);
    return mat_view(column.data, 1, column.m, 1, column.type, column.device);
}
#endif
