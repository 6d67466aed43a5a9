#include "testing/tester/batch.h"

#include "testing/tester/routine.h"

#include <string.h>

enum { KINDS = 4 };

typedef struct {
    trial *of[KINDS];
    int kinds;
    dim count;
} batch_members;

static batch_members members_ending_with(trial *t)
{
    batch_members c = {.kinds = t->kind + 1, t->options->batch};
    for (; t; t = t->earlier_kind)
        c.of[t->kind] = t;
    return c;
}

static const trial *kind_of(const batch_members *c, dim member) { return c->of[member % c->kinds]; }
static mat storage_of(const batch_members *c, dim member, int number)
{
    return kind_of(c, member)->placements[number].storage;
}
static size_t bytes_of(mat storage) { return storage.ld * storage.n * type_size(storage.type); }

/* The members lie in reverse, so that only the list leads to them. */
static void *slot_of(mat packed, dim member) { return mat_address(packed, 0, packed.n - 1 - member); }

static mat host_integers(const batch_members *c, dim (*of_kind)(const trial *t, int number), int number)
{
    const mat column = zeros(TYPE_PIVOT, c->count, 1);
    for (dim i = 0; i < c->count; i++)
        ((pivot *)column.data)[i] = (pivot)of_kind(kind_of(c, i), number);
    return column;
}

static void *integers(const batch_members *c, dim (*of_kind)(const trial *t, int number), int number)
{
    return batch_array(c->of[0], (placement){host_integers(c, of_kind, number)}).data;
}

static dim size_numbered(const trial *t, int number) { return (dim[]){t->m, t->n, t->k}[number]; }
static dim ld_numbered(const trial *t, int number) { return t->placements[number].storage.ld; }

/* In an SVD that overwrites A, the first kind may have no use for an argument that another needs. */
static dim stride_for(const batch_members *c, int number)
{
    dim elements = 0;
    for (int kind = 0; kind < c->kinds; kind++)
        elements = dim_max(elements, storage_of(c, kind, number).ld * storage_of(c, kind, number).n);
    return round_up(elements, 16);
}

static batch_argument pack(const batch_members *c, int number, mat *result)
{
    trial *t = c->of[0];
    const placement largest = t->placements[number];
    const dim size = type_size(largest.storage.type), stride = stride_for(c, number);
    const mat packed = zeros(largest.storage.type, stride, c->count),
              list = zeros(TYPE_BYTE, c->count * sizeof(void *), 1);
    memset(packed.data, POISON, bytes_of(packed));
    for (dim i = 0; i < c->count; i++)
        memcpy(slot_of(packed, i), storage_of(c, i, number).data, bytes_of(storage_of(c, i, number)));
    const argument all = batch_array(t, (placement){packed, .is_output = largest.is_output, .is_packed = true});
    char *first = (char *)all.data + largest.offset * size;
    for (dim i = 0; i < c->count; i++)
        ((void **)list.data)[i] = first + (c->count - 1 - i) * stride * size;
    *result = all.result;
    return (batch_argument){batch_array(t, (placement){list}).data,
                            first,
                            (magma_int_t)largest.storage.ld,
                            (magma_int_t)stride,
                            t->routine->takes & VARIES ? integers(c, ld_numbered, number) : NULL,
                            host_integers(c, ld_numbered, number).data};
}

static void unpack(const batch_members *c, int number, mat packed)
{
    const size_t slot = packed.m * type_size(packed.type);
    for (dim i = 0; i < c->count; i++) {
        const mat storage = storage_of(c, i, number);
        const unsigned char *bytes = slot_of(packed, i);
        if (i < c->kinds)
            memcpy(storage.data, bytes, bytes_of(storage));
        c->of[0]->wrote_outside |= !is_poison(bytes + bytes_of(storage), (dim)(slot - bytes_of(storage)));
        c->of[0]->harmed_others |= memcmp(bytes, storage.data, bytes_of(storage)) != 0;
    }
}

static void call_once(const batch_members *c)
{
    trial *t = c->of[0];
    const int arguments = t->placement_count;
    mat packed[MOST_MEMBER_ARGUMENTS];
    batch_call b = {.count = (magma_int_t)c->count,
                    .host_m = host_integers(c, size_numbered, 0).data,
                    .host_n = host_integers(c, size_numbered, 1).data};
    assert(arguments <= MOST_MEMBER_ARGUMENTS);
    for (int number = 0; number < arguments; number++)
        b.argument[number] = pack(c, number, &packed[number]);
    for (int number = 0; number < 3 && t->routine->takes & VARIES; number++)
        *(magma_int_t * *[]){&b.m, &b.n, &b.k}[number] = integers(c, size_numbered, number);
    const argument info =
        batch_array(t, (placement){mat_view(NULL, c->count, 1, 1, TYPE_PIVOT, HOST), .is_output = true});
    b.info = info.data;

    begin_call(t);
    t->routine->call_batched(t, &b);
    end_call(t);

    const magma_int_t error = t->info;
    pivot *infos = zeros(TYPE_PIVOT, c->count, 1).data;
    const bool gives_info =
        t->routine->takes & (GIVES_INFO | HAS_SVD_JOB | HAS_TWO_JOBS) || t->companion.type == TYPE_PIVOT;
    for (dim i = 0; i < c->count && gives_info; i++)
        infos[i] = ((const pivot *)info.result.data)[t->took_strides ? c->count - 1 - i : i];
    double flops = 0;
    for (dim i = 0; i < c->count; i++) {
        t->harmed_others |= infos[i] != infos[i % c->kinds];
        flops += kind_of(c, i)->flops;
    }
    t->flops = flops;
    for (int number = 0; number < arguments; number++)
        unpack(c, number, packed[number]);
    t->harmed_others &= error == 0; /* the call may have stopped between members */
    for (int kind = 0; kind < c->kinds; kind++) {
        c->of[kind]->info = error ? error : infos[kind];
        watch_outputs(c->of[kind]);
    }
}

/* In twelfths of the first kind's sizes. Some are wide, some are tall, and one is empty. */
static void shrink(trial *t, const trial *first)
{
    static const dim twelfths[KINDS][3] = {{12, 12, 12}, {9, 5, 4}, {3, 10, 0}, {12, 0, 12}};
    t->n = first->n * twelfths[t->kind][1] / 12;
    t->m = t->routine->takes & HAS_M ? first->m * twelfths[t->kind][0] / 12 : t->n;
    t->k = first->k * twelfths[t->kind][2] / 12;
}

void call_in_batch(trial *t)
{
    const batch_members c = members_ending_with(t);
    if (c.kinds == dim_min(KINDS, c.count)) {
        call_once(&c);
        return;
    }
    /* Whatever the first kind is given, the others get ordinary matrices, and must pass. */
    const trial_options *given = t->options;
    const trial_options ordinary = {true, false, given->nrhs, given->align, given->offset, given->batch};
    trial next = fresh_trial_like(t, &ordinary);
    next.earlier_kind = t;
    next.kind = t->kind + 1;
    if (t->routine->takes & VARIES)
        shrink(&next, c.of[0]);
    t->routine->run(&next);
    const bool call_failed = next.info < 0 && next.info == c.of[0]->info && next.info != MAGMA_ERR_NAN;
    c.of[0]->harmed_others |= !call_failed && !has_passed(&next, USUAL_TOLERANCE);
    if (t->kind == 0)
        expect(t, !t->harmed_others, "another member is wrong");
}
