#include "ops/auxiliary/args.h"

#include "core/element.h"
#include "ops/ops.h"

void dev_copy(queue *q, mat from, mat to)
{
    assert(same_shape(from, to) && from.type == to.type);
    assert(from.transposed == to.transposed && from.conjugated == to.conjugated);
    const copy_args args = {stored(from), stored(to)};
    if (from.data != to.data || from.ld != to.ld)
        queue_submit(q, TASK(copy, args, 0, reads(FULL, from), writes(FULL, to)));
}

void dev_convert(queue *q, mat_part part, mat from, mat overflow, mat to)
{
    assert(same_shape(from, to) && (is_complex(from.type) == is_complex(to.type) || from.type == real_type(to.type)));
    const assign_args args = {part_flipped_like(part, to), flipped_like(from, to), stored(to), overflow};
    if (!is_empty(to))
        queue_submit(q, TASK(assign, args, 0, reads(part, from), writes(part, to), writes(FULL, overflow)));
}

void dev_assign(queue *q, mat_part part, mat from, mat to)
{
    assert(from.type == to.type);
    dev_convert(q, part, from, (mat){0}, to);
}

void dev_weigh(queue *q, mat_part part, weights by, mat from, mat to)
{
    assert(same_shape(from, to) && from.transposed == to.transposed && from.conjugated == to.conjugated);
    assert(!(by.divides && to.transposed));
    const weigh_args args = {part_flipped_like(part, to), to.transposed ? (weights){by.cols, by.rows} : by,
                             stored(from), stored(to)};
    queue_submit(q,
                 TASK(weigh, args, 0, reads(FULL, by.rows), reads(FULL, by.cols), reads(part, from), writes(part, to)));
}

void dev_expand_triangle(queue *q, mat_part uplo, mat_diag diag, dim first_row, mat from, mat to)
{
    assert(same_shape(from, to) && from.transposed == to.transposed && from.conjugated == to.conjugated);
    const triangle_args args = {part_flipped_like(triangle_part(uplo, diag), to), diag,
                                to.transposed ? -first_row : first_row, stored(from), stored(to)};
    queue_submit(q, TASK(expand_triangle, args, 0, reads(first_row == 0 ? uplo : FULL, from), writes(FULL, to)));
}

void dev_reverse(queue *q, mat_part part, mat from, mat to)
{
    assert(same_shape(from, to) && from.type == to.type && (part == FULL || to.m == to.n));
    const assign_args args = {part_flipped_like(part, to), flipped_like(from, to), stored(to)};
    queue_submit(q, TASK(reverse, args, 0, reads(mirrored(part), from), writes(part, to)));
}

static void move_rows(queue *q, pack_args args)
{
    const mat whole = args.whole, packed = args.packed;
    assert(whole.n == packed.n && whole.transposed == packed.transposed && whole.conjugated == packed.conjugated);
    if (is_empty(packed))
        return;
    assert(row_in_whole(args.rows, packed.m - 1) < whole.m);
    queue_submit(q, TASK(pack_rows, args, 0, {whole, FULL, args.unpacks}, {packed, FULL, !args.unpacks}));
}

void dev_pack_rows(queue *q, mat_part part, local_rows rows, mat whole, mat packed)
{
    move_rows(q, (pack_args){false, part, rows, whole, packed});
}
void dev_unpack_rows(queue *q, local_rows rows, mat packed, mat whole)
{
    move_rows(q, (pack_args){true, FULL, rows, whole, packed});
}

void dev_fill(queue *q, mat_part part, scalar off_diagonal, scalar on_diagonal, mat A)
{
    const fill_args args = {part_flipped_like(part, A), A.conjugated ? conj(off_diagonal) : off_diagonal,
                            A.conjugated ? conj(on_diagonal) : on_diagonal, stored(A)};
    queue_submit(q, TASK(fill, args, 0, writes(part, A)));
}

void dev_clear(queue *q, mat column)
{
    const dim bytes = column.m * type_size(column.type);
    dev_fill(q, FULL, 0, 0, mat_view(column.data, bytes, 1, bytes, TYPE_BYTE, column.device));
}

void dev_scale(queue *q, mat_part part, double factor, mat A)
{
    const scale_args args = {part_flipped_like(part, A), factor, stored(A)};
    queue_submit(q, TASK(scale, args, 0, writes(part, A)));
}

void dev_round(queue *q, double step, mat A)
{
    const scale_args args = {FULL, step, stored(A)};
    queue_submit(q, TASK(round, args, 0, writes(FULL, A)));
}

void dev_add(queue *q, scalar alpha, mat A, scalar beta, mat B)
{
    assert(same_shape(A, B) && A.type == B.type);
    const add_args args = {B.conjugated ? conj(alpha) : alpha, B.conjugated ? conj(beta) : beta, flipped_like(A, B),
                           stored(B)};
    queue_submit(q, TASK(add, args, 0, reads(FULL, A), writes(FULL, B)));
}

void dev_reflect(queue *q, mat_symmetry symmetry, mat_part part, mat A)
{
    assert(A.m == A.n && part != LOWER && part != UPPER);
    const reflect_args args = {symmetry, part_flipped_like(part, A), stored(A)};
    queue_submit(q, TASK(reflect, args, 0, reads(mirrored(part), A), writes(part, A)));
}

static void swap_rows_from(queue *q, dim first_row, swap_args args)
{
    assert(args.pivots.type == TYPE_PIVOT && args.steps.hi <= args.A.m);
    const mat reached = rows_of(args.A, span_of(first_row, args.A.m));
    if (span_len(args.steps) > 0)
        queue_submit(q, TASK(swap_rows, args, 0, reads(FULL, rows_of(args.pivots, args.steps)), writes(FULL, reached)));
}

void dev_swap_rows(queue *q, mat pivots, span steps, swap_order order, mat A)
{
    swap_rows_from(q, 0, (swap_args){pivots, steps, order, A});
}

void dev_swap_rows_down(queue *q, mat pivots, span steps, mat A)
{
    swap_rows_from(q, steps.lo, (swap_args){pivots, steps, FORWARD, A});
}

void dev_trace_rows(queue *q, mat pivots, span steps, swap_order order, mat offsets)
{
    assert(pivots.type == TYPE_PIVOT && offsets.type == TYPE_PIVOT && steps.hi <= offsets.m);
    const swap_args args = {pivots, steps, order, offsets};
    if (span_len(steps) > 0)
        queue_submit(q, TASK(trace_rows, args, 0, reads(FULL, rows_of(pivots, steps)), writes(FULL, offsets)));
}

void dev_gather_rows(queue *q, mat offsets, mat from, mat to)
{
    assert(same_shape(from, to) && from.type == to.type && offsets.m == to.m && from.transposed == to.transposed);
    const gather_args args = {offsets, from, to};
    queue_submit(q, TASK(gather_rows, args, 0, reads(FULL, offsets), reads(FULL, from), writes(FULL, to)));
}

void dev_column_norms(queue *q, vector_norm norm, mat_part part, mat A, mat norms)
{
    assert(norms.type == TYPE_D && norms.m == A.n && (part == FULL || A.m == A.n));
    const norm_args args = {norm, part, A, norms};
    queue_submit(q, TASK(column_norms, args, 0, reads(part, A), writes(FULL, norms)));
}
