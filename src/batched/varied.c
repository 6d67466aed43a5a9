/* The host sorts the members into classes of similar size, and uploads their sizes in that order. The device sorts the
 * lists of pointers to match, a driver takes each class, and the infos go back to the caller's order. */
#include "src/batched/varied.h"

#include "src/batched/size_classes.h"
#include "src/batched/spectral.h"
#include "src/batched/spectral_reserve.h"

enum { LIST_A, LIST_VALUES, LIST_U, LIST_VT, LISTS };

/* The columns of a table with a row for each member. Only PLACES is in the caller's order. */
enum { PLACES, MEMBERS, ROWS, COLUMNS, FIRST_LD };

typedef struct {
    size_classes classes;
    mat table, info;    /* on the device */
    batch lists[LISTS]; /* sorted, and with no sizes */
} sorted_problems;

static pivot *column_at(mat table, dim j) { return mat_address(table, 0, j); }

static void put_in_order(const pivot *given, mat table, dim j)
{
    const pivot *places = column_at(table, PLACES);
    pivot *sorted = column_at(table, j);
    for (dim i = 0; i < table.m; i++)
        sorted[places[i]] = given ? given[i] : (pivot)i;
}

/* A captured call leaves its workspace on the host to the graph, so each launch can upload the table again. */
static sorted_problems sort_problems(queue *q, const varied_problems *p)
{
    scope *s = q->scope;
    const member_list given[LISTS] = {p->A, p->values, p->U, p->VT};
    const dim count = p->count, columns = FIRST_LD + !!p->A.ld + !!p->U.ld + !!p->VT.ld;
    const mat table = scope_alloc(s, HOST, count, columns, TYPE_PIVOT);
    void **pointers = scope_alloc(s, q->device, LISTS * count * (dim)sizeof *pointers, 1, TYPE_BYTE).data;
    sorted_problems sorted = {.table = scope_alloc(s, q->device, count, columns, TYPE_PIVOT),
                              .info = scope_alloc(s, q->device, count, 1, TYPE_PIVOT)};
    if (scope_ok(s))
        sorted.classes = sort_by_size(s, largest_varied_order(q, p->type), count, p->m, p->n, column_at(table, PLACES));
    if (!scope_ok(s))
        return sorted;

    put_in_order(NULL, table, MEMBERS);
    put_in_order(p->m, table, ROWS);
    put_in_order(p->n, table, COLUMNS);
    for (dim list = 0, j = FIRST_LD; list < LISTS; list++) {
        batch *X = &sorted.lists[list];
        X->shape = mat_view(NULL, 0, 0, 1, list == LIST_VALUES ? real_type(p->type) : p->type, q->device);
        X->pointers = given[list].pointers ? pointers + list * count : NULL;
        X->ld = given[list].ld ? column_at(sorted.table, j) : NULL;
        if (given[list].ld)
            put_in_order(given[list].ld, table, j++);
    }
    dev_copy(q, table, sorted.table);
    const mat members = cols_of(sorted.table, span_of(MEMBERS, MEMBERS + 1));
    for (dim list = 0; list < LISTS; list++)
        if (given[list].pointers)
            dev_gather_entries(q, members, sizeof *pointers, (const void *)given[list].pointers,
                               (void *)(pointers + list * count));
    dev_clear(q, sorted.info); /* for the empty members */
    return sorted;
}

/* Only A has its sizes. */
static svd_batches batches_of(const sorted_problems *sorted, size_class c)
{
    const dim first = c.places.lo;
    batch X[LISTS];
    for (int list = 0; list < LISTS; list++) {
        X[list] = some_members(sorted->lists[list], c.places);
        X[list].shape.ld = c.longer;
    }
    X[LIST_A].shape.m = c.is_wide ? c.shorter : c.longer;
    X[LIST_A].shape.n = c.is_wide ? c.longer : c.shorter;
    X[LIST_A].m = c.varies ? column_at(sorted->table, ROWS) + first : NULL;
    X[LIST_A].n = c.varies ? column_at(sorted->table, COLUMNS) + first : NULL;
    return (svd_batches){X[LIST_A], X[LIST_VALUES], X[LIST_U], X[LIST_VT]};
}

typedef struct {
    bool is_svd;
    svd_job job;
    mat_part uplo; /* of an eigenproblem */
} request;

static void solve_class(queue *q, request wanted, svd_batches p, mat info)
{
    if (wanted.is_svd) {
        gesdd_batched_job(q, wanted.job, p, info);
        return;
    }
    p.values.shape.m = p.A.shape.n;
    p.values.shape.n = 1;
    p.values.m = p.A.n;
    heevd_batched(q, wanted.job != NO_VECTORS, wanted.uplo == LOWER ? p.A : batch_adjoint(p.A), p.values, info);
}

static void reserve_for(queue *q, mat_type type, size_classes classes)
{
    dim bytes = 0;
    for (const size_class *c = classes.each; c < classes.each + classes.count; c++)
        bytes = dim_max(bytes, spectral_reserve_bytes(type, span_len(c->places), c->longer, c->shorter));
    scope_reserve(q->scope, q->device, bytes);
}

static void solve_by_classes(queue *q, request wanted, const varied_problems *p, mat info)
{
    scope *s = q->scope;
    if (p->count == 0)
        return;
    const sorted_problems sorted = sort_problems(q, p);
    if (sorted.classes.count > 1)
        reserve_for(q, p->type, sorted.classes);
    const workspace_mark mark = scope_mark(s);
    for (dim i = 0; i < sorted.classes.count && scope_ok(s); i++) {
        const size_class c = sorted.classes.each[i];
        solve_class(q, wanted, batches_of(&sorted, c), rows_of(sorted.info, c.places));
        scope_give_back(s, mark, q->stream);
        scope_commit(s);
    }
    dev_gather_entries(q, cols_of(sorted.table, span_of(PLACES, PLACES + 1)), sizeof(pivot), sorted.info.data,
                       info.data);
}

void heevd_vbatched(queue *q, bool with_vectors, mat_part uplo, const varied_problems *p, mat info)
{
    solve_by_classes(q, (request){false, with_vectors ? VECTORS_IN_A : NO_VECTORS, uplo}, p, info);
}

void gesdd_vbatched(queue *q, svd_job job, const varied_problems *p, mat info)
{
    solve_by_classes(q, (request){true, job}, p, info);
}
