#include "core/element.h"
#include "ops/batched/conjugate_pairs_args.h"
#include "ops/batched/operands.h"
#include "ops/ops.h"

static void unpack_member(mat parts, mat packed, mat values, mat vectors)
{
    for (dim j = 0; j < values.m; j++)
        mat_set(values, j, 0, make_scalar(creal(mat_get(parts, j, 0)), creal(mat_get(parts, j, 1))));
    FOR_EACH_ELEMENT (i, j, FULL, vectors) {
        const packed_vector x = find_packed_vector(j, creal(mat_get(parts, j, 1)));
        const double imaginary_part = x.sign ? x.sign * creal(mat_get(packed, i, x.imaginary_column)) : 0;
        mat_set(vectors, i, j, make_scalar(creal(mat_get(packed, i, x.real_column)), imaginary_part));
    }
}

void host_unpack_conjugate_pairs(const unpack_conjugate_pairs_args *p)
{
    for (dim i = 0; i < p->values.count; i++)
        unpack_member(member_of(p->parts, i), member_of(p->packed, i), member_of(p->values, i),
                      member_of(p->vectors, i));
}

void dev_unpack_conjugate_pairs(queue *q, const conjugate_pairs *pairs)
{
    const unpack_conjugate_pairs_args args = *pairs;
    queue_submit(q, TASK(unpack_conjugate_pairs, args, 0, reads_all(args.parts), reads_all(args.packed),
                         writes_all(args.values), writes_all(args.vectors)));
}
