#include "interfaces/call/batch_arguments.h"

dim count_argument(call *c, integer_argument count)
{
    require_size(c, count.position, count.value);
    return call_ok(c) ? count.value : 0;
}

bool fetch_numbers(call *c, dim count, numbers *x)
{
    if (!x->may_be_on_host) {
        require_array(c, x->position, x->each, count > 0);
    } else if (count > 0 && require_array_anywhere(c, x->position, x->each) == HOST) {
        x->known = call_ok(c) ? x->each : NULL;
        return x->known != NULL;
    }
    if (x->kind == TRUSTED || count == 0 || !call_ok(c) || !scope_may_wait(&c->scope))
        return false;
    queue *q = caller_queue(c);
    const mat copy = scope_alloc(&c->scope, HOST, count, 1, TYPE_PIVOT);
    dev_copy(q, mat_view(x->each, count, 1, count, TYPE_PIVOT, q->device), copy);
    queue_sync(q);
    x->known = call_ok(c) ? copy.data : NULL;
    return x->known != NULL;
}

void require_member(call *c, numbers x, dim i, dim least, dim most)
{
    const dim value = x.known[i];
    if (value < least || value > most)
        require(c, x.position, value, false, "be at %s %lld, for the member at index %lld",
                value < least ? "least" : "most", (long long)(value < least ? least : most), (long long)i);
}

numbers size_argument(call *c, dim count, numbers size)
{
    if (size.kind == SAME_FOR_ALL)
        require_size(c, size.position, size.value);
    else if (size.kind != CHECKED)
        require_between(c, size.bound_position, size.value, 0, largest_size);

    if (size.kind != SAME_FOR_ALL && fetch_numbers(c, count, &size)) {
        const dim bound = size.kind == CHECKED ? largest_size : size.value;
        size.value = 0;
        for (dim i = 0; i < count && call_ok(c); i++) {
            require_member(c, size, i, 0, bound);
            size.value = dim_max(size.value, size.known[i]);
        }
    }
    return call_ok(c) ? size : SAME(0, size.position);
}

numbers depth_argument(call *c, dim count, numbers depth)
{
    if (depth.kind != SAME_FOR_ALL)
        return size_argument(c, count, depth);
    require_depth(c, depth.position, depth.value);
    return call_ok(c) ? depth : SAME(0, depth.position);
}

static batch listed(call *c, members list, batch A, bool is_used)
{
    require_array(c, list.position, list.address, is_used && !is_empty_batch(A));
    if (list.is_strided) {
        require_between(c, list.stride.position, list.stride.value, 0, ((dim)1 << 57) / dim_max(A.count, 1));
        A.shape.data = (void *)list.address;
        A.stride = list.stride.value;
    } else {
        A.pointers = (void *const *)list.address;
    }
    return A;
}

batch batch_argument(call *c, dim count, magma_trans_t trans, members given, numbers m, numbers n, numbers ld,
                     bool is_used)
{
    const bool plain = trans == MagmaNoTrans;
    const numbers rows = plain ? m : n, cols = plain ? n : m;
    const dim usual_ld = dim_max(ld.kind == SAME_FOR_ALL ? ld.value : rows.value, 1);
    batch A = {mat_view(NULL, rows.value, cols.value, usual_ld, c->type, caller_queue(c)->device), count,
               .m = rows.each, cols.each, ld.each};
    A = listed(c, given, A, is_used);

    if (ld.kind == SAME_FOR_ALL)
        require_leading_dimension(c, ld.position, ld.value, A.shape, type_size(c->type));
    else if (fetch_numbers(c, count, &ld))
        for (dim i = 0; i < count && call_ok(c); i++)
            require_member(c, ld, i, rows.known[i], largest_size);
    return plain ? A : trans == MagmaTrans ? batch_transposed(A) : batch_adjoint(A);
}

batch vectors_argument(call *c, dim count, members list, numbers n, numbers increment)
{
    const mat row = mat_view(NULL, 1, n.value, increment.value, c->type, caller_queue(c)->device);
    const batch x = listed(c, list, (batch){row, count, .n = n.each, increment.each}, true);
    const char *rule = "not be 0, and fit in 32 bits";
    if (increment.kind == SAME_FOR_ALL)
        require(c, increment.position, row.ld, row.ld != 0 && -largest_size <= row.ld && row.ld <= largest_size, "%s",
                rule);
    else if (fetch_numbers(c, count, &increment))
        for (const magma_int_t *step = increment.known; step < increment.known + count && call_ok(c); step++)
            require(c, increment.position, *step, *step != 0 && -largest_size <= *step && *step <= largest_size,
                    "%s, for the member at index %td", rule, step - increment.known);
    return batch_transposed(x);
}

batch columns_argument(call *c, dim count, members list, dim n, mat_type type)
{
    const mat column = mat_view(NULL, n, 1, dim_max(n, 1), type, caller_queue(c)->device);
    return listed(c, list, (batch){column, count}, true);
}

mat info_argument(call *c, dim count, array_argument info)
{
    require_array(c, info.position, info.data, count > 0);
    return mat_view(info.data, count, 1, dim_max(count, 1), TYPE_PIVOT, caller_queue(c)->device);
}
