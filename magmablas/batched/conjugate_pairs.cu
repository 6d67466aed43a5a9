// A thread owns an element of a member's vectors, or one of its values, which count as one more column.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/batched/conjugate_pairs_args.h"
}

template <class R> static status unpack(stream *on, const conjugate_pairs &p)
{
    using T = Complex<R>;
    const dim n = p.values.shape.m, columns = p.vectors.shape.n;
    return for_each_index(on, p.values.count, n * (columns + 1), [=] __device__(dim number, dim at) {
        const View<R> parts = member<R>(p.parts, number), packed = member<R>(p.packed, number);
        const dim j = at / n, i = at - j * n;
        if (j == columns) {
            member<T>(p.values, number)(i, 0) = T{parts(i, 0), parts(i, 1)};
        } else {
            const packed_vector x = find_packed_vector(j, parts(j, 1));
            const R imaginary_part = x.sign ? R(x.sign) * packed(i, x.imaginary_column) : R(0);
            member<T>(p.vectors, number)(i, j) = T{packed(i, x.real_column), imaginary_part};
        }
    });
}

status cuda_unpack_conjugate_pairs(stream *on, const unpack_conjugate_pairs_args *p)
{
    return is_single(p->parts.shape.type) ? unpack<float>(on, *p) : unpack<double>(on, *p);
}
