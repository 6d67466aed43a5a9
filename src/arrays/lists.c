/* Eigenproblems and SVDs of members that differ in size. A device takes them together, and the CPU one by one. */
#include "src/arrays/members.h"
#include "src/arrays/staging.h"
#include "src/batched/varied.h"
#include "src/common/tuning.h"
#include "src/solvers/eigen.h"
#include "src/solvers/svd.h"

typedef enum { IN_A, IN_VALUES, IN_U, IN_VT, ARRAYS } array_role;

/* The members of the four arrays. Its tables are on the host, with a row for each member and a column for each array.
 */
typedef struct {
    batch arrays[ARRAYS];
    mat rows, columns, addresses;
} member_table;

static pivot *entry_at(mat table, dim i, array_role role) { return mat_address(table, i, role); }
static void **address_at(mat addresses, dim i, array_role role)
{
    return mat_address(addresses, i * (dim)sizeof(void *), role);
}

static mat listed_member(const member_table *table, array_role role, dim i)
{
    const mat all = table->arrays[role].shape;
    const dim m = *entry_at(table->rows, i, role), n = *entry_at(table->columns, i, role);
    return mat_view(*address_at(table->addresses, i, role), m, n, dim_max(m, 1), all.type, all.device);
}

static member_table list_members(scope *s, member_sizes sizes, svd_job job, svd_batches p)
{
    const member_table table = {{p.A, p.values, p.U, p.VT},
                                scope_alloc(s, HOST, sizes.count, ARRAYS, TYPE_PIVOT),
                                scope_alloc(s, HOST, sizes.count, ARRAYS, TYPE_PIVOT),
                                scope_alloc(s, HOST, sizes.count * (dim)sizeof(void *), ARRAYS, TYPE_BYTE)};
    dim used[ARRAYS] = {0};
    for (dim i = 0; i < sizes.count && scope_ok(s); i++) {
        const dim m = sizes.m[i], n = sizes.n[i];
        const dim rows[ARRAYS] = {m, 1, m, rows_in_vt(job, m, n)};
        const dim columns[ARRAYS] = {n, dim_min(m, n), columns_in_u(job, m, n), n};
        for (array_role role = IN_A; role < ARRAYS; role++) {
            const mat all = table.arrays[role].shape;
            *entry_at(table.rows, i, role) = (pivot)rows[role];
            *entry_at(table.columns, i, role) = (pivot)columns[role];
            *address_at(table.addresses, i, role) = all.data ? mat_address(all, used[role], 0) : NULL;
            used[role] += rows[role] * columns[role];
        }
    }
    return table;
}

static varied_problems problems_on_device(queue *q, const member_table *table)
{
    const mat addresses = scope_alloc(q->scope, q->device, table->addresses.m, ARRAYS, TYPE_BYTE);
    dev_copy(q, table->addresses, addresses);
    if (!scope_ok(q->scope))
        return (varied_problems){0};
    member_list lists[ARRAYS] = {0};
    for (array_role role = IN_A; role < ARRAYS; role++)
        if (!is_empty_batch(table->arrays[role]))
            lists[role] = (member_list){address_at(addresses, 0, role),
                                        role == IN_VALUES ? NULL : entry_at(table->rows, 0, role)};
    return (varied_problems){table->arrays[IN_A].shape.type,
                             table->rows.m,
                             entry_at(table->rows, 0, IN_A),
                             entry_at(table->columns, 0, IN_A),
                             lists[IN_A],
                             lists[IN_VALUES],
                             lists[IN_U],
                             lists[IN_VT]};
}

static queue *queue_for_list(scope *s, member_sizes sizes, batch A)
{
    double work = 0;
    for (dim i = 0; i < sizes.count; i++)
        work += (double)sizes.m[i] * (double)sizes.n[i] * (double)dim_min(sizes.m[i], sizes.n[i]);
    return array_queue(s, A, eigenproblem_stays_on_host((dim)cbrt(work)));
}

static member_failure try_list_heevd(queue *q, member_sizes sizes, mat_part uplo, batch A, batch values, batch vectors)
{
    const bool with_vectors = is_wanted(vectors), together = q->device != HOST;
    const batch work = with_vectors ? output_storage(q, vectors) : members_alloc(q, A.shape.m, 1, A.shape.type, 1);
    const batch dvalues = output_storage(q, values);
    const mat infos = member_infos(q, together ? sizes.count : 0);
    const member_table table = list_members(q->scope, sizes, NO_VECTORS, (svd_batches){work, dvalues});
    load_members(q, FULL, A, work);

    member_loop each = {q, together ? 0 : sizes.count};
    if (together) {
        const varied_problems problems = problems_on_device(q, &table);
        heevd_vbatched(q, with_vectors, uplo, &problems, infos);
    }
    while (next_member(&each)) {
        const mat X = listed_member(&table, IN_A, each.index);
        eigen_outputs out = {{with_vectors, {0, X.n}}, listed_member(&table, IN_VALUES, each.index), X};
        solve_heevd(&each.scope, uplo == LOWER ? X : adjoint(X), &out);
    }
    deliver_members(q, FULL, dvalues, values);
    deliver_members(q, FULL, work, vectors);
    return together ? first_failure(q, infos) : each.failure;
}

member_failure list_heevd(scope *s, member_sizes sizes, mat_part uplo, batch A, batch values, batch vectors)
{
    member_failure failed = {0};
    if (is_empty_batch(A))
        return failed;
    FOR_EACH_ROUTE (s)
        failed = try_list_heevd(queue_for_list(s, sizes, A), sizes, uplo, A, values, vectors);
    return failed;
}

/* The drivers leave an empty member alone, but one of its sides still has a whole set of vectors. */
static void complete_empty_members(queue *q, const member_table *table)
{
    for (dim i = 0; i < table->rows.m && scope_ok(q->scope); i++)
        for (array_role role = IN_U; role <= IN_VT && is_empty(listed_member(table, IN_A, i)); role++)
            dev_fill(q, FULL, 0, 1, listed_member(table, role, i));
}

static member_failure try_list_gesdd(queue *q, member_sizes sizes, svd_job job, svd_batches p)
{
    const bool together = q->device != HOST;
    const svd_batches work = {together ? staged_members(q, p.A) : working_members(q, FULL, p.A),
                              output_storage(q, p.values), output_storage(q, p.U), output_storage(q, p.VT)};
    const mat infos = member_infos(q, together && !is_empty_batch(p.A) ? sizes.count : 0);
    const member_table table = list_members(q->scope, sizes, job, work);
    complete_empty_members(q, &table);

    member_loop each = {q, together ? 0 : sizes.count};
    if (!is_empty(infos)) {
        const varied_problems problems = problems_on_device(q, &table);
        gesdd_vbatched(q, job, &problems, infos);
    }
    while (next_member(&each)) {
        const dim i = each.index;
        solve_gesdd(&each.scope, listed_member(&table, IN_A, i), listed_member(&table, IN_VALUES, i),
                    listed_member(&table, IN_U, i), adjoint(listed_member(&table, IN_VT, i)));
    }
    deliver_members(q, FULL, work.values, p.values);
    deliver_members(q, FULL, work.U, p.U);
    deliver_members(q, FULL, work.VT, p.VT);
    return together ? first_failure(q, infos) : each.failure;
}

member_failure list_gesdd(scope *s, member_sizes sizes, svd_job job, svd_batches p)
{
    member_failure failed = {0};
    FOR_EACH_ROUTE (s)
        failed = try_list_gesdd(queue_for_list(s, sizes, p.A), sizes, job, p);
    return failed;
}
