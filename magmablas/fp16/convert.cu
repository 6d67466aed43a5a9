// Conversions to and from half precision. A thread owns an element.
#include "magmablas/batched/members.cuh"

extern "C" {
#include "ops/fp16/args.h"
}

template <class T> static status convert(stream *on, const fp16_convert_args &p)
{
    const bool narrows = is_fp16(p.to);
    const dim m = p.to.shape.m;
    return for_each_index(on, p.to.count, m * p.to.shape.n, [=] __device__(dim index, dim at) {
        T &wide = member<T>(narrows ? p.from : p.to, index)(at % m, at / m);
        uint16_t &narrow = member<uint16_t>(narrows ? p.to : p.from, index)(at % m, at / m);
        if (!narrows) {
            wide = fp16_value(narrow);
            return;
        }
        narrow = fp16_from(wide);
        if (p.overflow && fabs(wide) > LARGEST_FP16)
            p.overflow[index] = 1;
    });
}

status cuda_fp16_convert(stream *on, const fp16_convert_args *p)
{
    const mat_type wide = (is_fp16(p->to) ? p->from : p->to).shape.type;
    return wide == TYPE_S ? convert<float>(on, *p) : convert<double>(on, *p);
}
