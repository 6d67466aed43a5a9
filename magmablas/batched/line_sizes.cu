// A thread owns a row or a column of a member. Those are short, and a batch has enough of them to fill the device.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/batched/line_sizes_args.h"
}

template <class T> static status line_sizes(stream *on, const batch_line_sizes_args &p)
{
    const View<double> sizes = view<double>(p.sizes);
    return for_each_index(on, p.A.count, sizes.m, [=] __device__(dim number, dim line) {
        const View<T> A = member<T>(p.A, number), lines = line < A.n ? A : A.transposed();
        const dim j = line < A.n ? line : line - A.n;
        const span elements = p.part == LOWER && line >= A.n ? span_of(j, j + 1) : span_of(0, lines.m);
        double size = 0;
        for (dim i = elements.lo; i < elements.hi; i++) {
            const T x = in_part(p.part, i, j) ? lines(i, j) : lines(j, i);
            size = joined_norm(NORM_MAX, size, p.part == LOWER && i == j ? fabs(real_part(x)) : magnitude(x));
        }
        sizes(line, number) = size;
    });
}

status cuda_batch_line_sizes(stream *on, const batch_line_sizes_args *p)
{
    return FOR_TYPE(p->A.shape.type, line_sizes, on, *p);
}
