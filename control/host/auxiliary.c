/* The auxiliary family on the host. */
#include "control/ops/auxiliary.h"

#include "control/element.h"

#include <string.h>

static void copy_part(mat_part part, mat from, mat to)
{
    for (dim j = 0; j < to.n; j++) {
        const span rows = part_rows(part, j, to.m);
        memmove(mat_address(to, rows.lo, j), mat_address(from, rows.lo, j), span_len(rows) * type_size(to.type));
    }
}

void host_copy(const void *args)
{
    const copy_args *p = args;
    copy_part(FULL, p->from, p->to);
}

void host_assign(const void *args)
{
    const assign_args *p = args;
    if (p->from.type == p->to.type && !p->from.transposed && !p->from.conjugated) {
        copy_part(p->part, p->from, p->to);
        return;
    }
    const double largest = largest_finite(p->to.type);
    FOR_EACH_ELEMENT (i, j, p->part, p->to) {
        const scalar value = mat_get(p->from, i, j);
        if (!is_empty(p->overflow) && (fabs(creal(value)) > largest || fabs(cimag(value)) > largest))
            mat_set(p->overflow, 0, 0, 1);
        mat_set(p->to, i, j, value);
    }
}

void host_fill(const void *args)
{
    const fill_args *p = args;
    FOR_EACH_ELEMENT (i, j, p->part, p->A)
        if (p->A.type == TYPE_BYTE)
            *(unsigned char *)mat_address(p->A, i, j) = (unsigned char)creal(p->off_diagonal);
        else
            mat_set(p->A, i, j, i == j ? p->on_diagonal : p->off_diagonal);
}

void host_scale(const void *args)
{
    const scale_args *p = args;
    FOR_EACH_ELEMENT (i, j, p->part, p->A)
        mat_set(p->A, i, j, p->factor * mat_get(p->A, i, j));
}

void host_add(const void *args)
{
    const add_args *p = args;
    FOR_EACH_ELEMENT (i, j, FULL, p->B)
        mat_set(p->B, i, j, p->alpha * mat_get(p->A, i, j) + (p->beta == 0 ? 0 : p->beta * mat_get(p->B, i, j)));
}

void host_reflect(const void *args)
{
    const reflect_args *p = args;
    const mat A = p->A, source = reflected(p->symmetry, A);
    FOR_EACH_ELEMENT (i, j, LOWER, A) {
        const bool to_lower = in_part(p->part, i, j), to_upper = in_part(p->part, j, i);
        const scalar lower = to_lower ? mat_get(source, i, j) : 0, upper = to_upper ? mat_get(source, j, i) : 0;
        if (to_lower)
            mat_set(A, i, j, lower);
        if (to_upper)
            mat_set(A, j, i, upper);
    }
}

static inline __attribute__((always_inline)) void swap_in_columns(const swap_args *p, span cols, size_t size)
{
    const pivot *pivots = p->pivots.data;
    for (dim step = p->steps.lo; step < p->steps.hi; step++) {
        const dim i = p->order == FORWARD ? step : p->steps.lo + p->steps.hi - 1 - step;
        for (dim j = cols.lo; j < cols.hi && pivots[i] - 1 != i; j++) {
            void *a = mat_address(p->A, i, j), *b = mat_address(p->A, pivots[i] - 1, j);
            scalar kept;
            memcpy(&kept, a, size);
            memcpy(a, b, size);
            memcpy(b, &kept, size);
        }
    }
}

void host_swap_rows(const void *args)
{
    const swap_args p = *(const swap_args *)args;
    const dim width = p.A.transposed ? p.A.n : 1; /* run along the storage */
    for (dim j = 0; j < p.A.n; j += width) {
        const span cols = span_block(j, width, p.A.n);
        switch (type_size(p.A.type)) { /* a constant size makes each memcpy one move */
        case 4: swap_in_columns(&p, cols, 4); break;
        case 8: swap_in_columns(&p, cols, 8); break;
        default: swap_in_columns(&p, cols, 16);
        }
    }
}

static double magnitude(mat_part part, mat A, dim i, dim j)
{
    if (part != FULL && i == j)
        return fabs(creal(mat_get(A, i, i)));
    return cabs(in_part(part, i, j) ? mat_get(A, i, j) : mat_get(A, j, i));
}

void host_column_norms(const void *args)
{
    const norm_args *p = args;
    for (dim j = 0; j < p->A.n; j++) {
        double norm = 0;
        for (dim i = 0; i < p->A.m; i++)
            norm = joined_norm(p->norm, norm, magnitude(p->part, p->A, i, j));
        mat_set(p->norms, j, 0, norm);
    }
}
