/* The checking and scaling of members on the host. */
#include "core/element.h"
#include "ops/auxiliary/args.h"
#include "ops/eigen/member_scale.h"

static scalar element_of(member_form form, mat A, dim i, dim j)
{
    if (form == HERMITIAN_IN_LOWER && i <= j)
        return i == j ? creal(mat_get(A, i, i)) : conj(mat_get(A, j, i));
    return in_part(stored_part(form), i, j) ? mat_get(A, i, j) : 0;
}

void host_measure_members(const measure_args *p)
{
    for (dim member = 0; member < p->A.count; member++) {
        const mat A = member_of(p->A, member);
        member_scale *scale = (member_scale *)p->scales.data + member;
        FOR_EACH_ELEMENT (i, j, stored_part(p->form), A) {
            const scalar x = element_of(p->form, A, i, j);
            const double size = max_or_nan(fabs(creal(x)), fabs(cimag(x)));
            scale->largest = isnan(size) ? INFINITY : fmax(scale->largest, size);
        }
        if (is_empty_batch(p->diagonal) || is_empty(A))
            continue;
        double *diagonal = member_of(p->diagonal, member).data;
        for (dim i = 0; i < A.n; i++)
            diagonal[i] = creal(mat_get(A, i, i));
        scale->is_reversed = starts_at_last_row(A.transposed, diagonal, A.n);
    }
}

void host_load_members(const load_args *p)
{
    for (dim member = 0; member < p->A.count; member++) {
        const mat A = member_of(p->A, member), to = member_of(p->to, member);
        const member_scale scale = scale_of(p->by, member);
        const int exponent = -removed_exponent(p->by, scale);
        const double half = ldexp(1, exponent / 2), rest = ldexp(1, exponent - exponent / 2);
        host_fill(&(fill_args){FULL, 0, 0, to});
        if (isinf(scale.largest))
            continue;
        FOR_EACH_ELEMENT (i, j, FULL, A) {
            const scalar x =
                scale.is_reversed ? element_of(p->form, A, A.m - 1 - i, A.n - 1 - j) : element_of(p->form, A, i, j);
            mat_set(to, i, j, x * half * rest);
        }
    }
}

void host_store_values(const store_values_args *p)
{
    for (dim member = 0; member < p->found.count; member++) {
        const mat found = member_of(p->found, member);
        const member_scale scale = scale_of(p->by, member);
        const int exponent = removed_exponent(p->by, scale);
        const bool is_rejected = isinf(scale.largest);
        p->info[member] = is_rejected ? MAGMA_ERR_NAN : 0;
        for (dim i = 0; i < found.m; i++) {
            const double value = creal(mat_get(found, p->descending ? found.m - 1 - i : i, 0));
            mat_set(member_of(p->values, member), i, 0, is_rejected ? NAN : ldexp(value, exponent));
        }
        const scalar nan = make_scalar(NAN, NAN);
        for (int side = 0; side < 2 && is_rejected; side++)
            if (!is_empty_batch(p->vectors[side]))
                host_fill(&(fill_args){FULL, nan, nan, member_of(p->vectors[side], member)});
    }
}
