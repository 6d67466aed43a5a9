/* Half precision on the host, an element at a time. */
#include "ops/fp16/args.h"

#include "core/element.h"

static mat member_numbered(batch A, dim i) { return member_of_size(&A, i, element_bytes(A)); }

static uint16_t *bits_at(mat A, dim i, dim j) { return (uint16_t *)A.data + i * row_step(A) + j * col_step(A); }

static double get(mat A, dim i, dim j)
{
    return A.type == TYPE_BYTE ? fp16_value(*bits_at(A, i, j)) : creal(mat_get(A, i, j));
}

static void set(mat A, dim i, dim j, double value)
{
    if (A.type == TYPE_BYTE)
        *bits_at(A, i, j) = fp16_from(value);
    else
        mat_set(A, i, j, value);
}

void host_fp16_convert(const fp16_convert_args *p)
{
    for (dim number = 0; number < p->to.count; number++) {
        const mat from = member_numbered(p->from, number), to = member_numbered(p->to, number);
        FOR_EACH_ELEMENT (i, j, FULL, to) {
            const double value = get(from, i, j);
            set(to, i, j, value);
            if (p->overflow && fabs(value) > LARGEST_FP16)
                p->overflow[number] = 1;
        }
    }
}

void host_fp16_gemm(const fp16_gemm_args *p)
{
    for (dim number = 0; number < p->C.count; number++) {
        const mat C = member_numbered(p->C, number);
        const dim depth = p->alpha == 0 ? 0 : p->A.shape.n;
        const mat A = depth ? member_numbered(p->A, number) : C, B = depth ? member_numbered(p->B, number) : C;
        FOR_EACH_ELEMENT (i, j, FULL, C) {
            double sum = 0;
            for (dim k = 0; k < depth; k++)
                sum += get(A, i, k) * get(B, k, j);
            set(C, i, j, (depth ? p->alpha * sum : 0) + (p->beta == 0 ? 0 : p->beta * get(C, i, j)));
        }
    }
}
