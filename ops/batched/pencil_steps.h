/* The steps of the operations in pencils.h, for the host and the device. A warp takes a member, or one column of one.
 */
#ifndef GABBRO_OPS_BATCHED_PENCIL_STEPS_H
#define GABBRO_OPS_BATCHED_PENCIL_STEPS_H
#include "ops/batched/args.h"
#include "ops/common/warp_steps.h"

#include <float.h>

/* Every type is scaled in double precision, which is exact, and is rounded as it is stored. */
typedef struct {
    double re, im;
} element_parts;

BY_WARP bool has_floats(mat_type type) { return type == TYPE_S || type == TYPE_C; }
BY_WARP dim parts_in(mat_type type) { return type == TYPE_C || type == TYPE_Z ? 2 : 1; }

BY_WARP mat member_at(const batch *A, dim i)
{
    return member_of_size(A, i, parts_in(A->shape.type) * (has_floats(A->shape.type) ? 4 : 8));
}

BY_WARP dim first_part(mat A, dim i, dim j) { return (A.transposed ? j + i * A.ld : i + j * A.ld) * parts_in(A.type); }

BY_WARP element_parts load_parts(mat A, dim i, dim j)
{
    double x[2] = {0, 0};
    for (dim part = 0, first = first_part(A, i, j); part < parts_in(A.type); part++)
        x[part] = has_floats(A.type) ? ((const float *)A.data)[first + part] : ((const double *)A.data)[first + part];
    const element_parts found = {x[0], A.conjugated ? -x[1] : x[1]};
    return found;
}

/* A(i, j) = 2^exponent x */
BY_WARP void store_scaled(mat A, dim i, dim j, double exponent, element_parts x)
{
    for (dim part = 0, first = first_part(A, i, j); part < parts_in(A.type); part++) {
        const double scaled = ldexp(part == 0 ? x.re : A.conjugated ? -x.im : x.im, (int)exponent);
        if (has_floats(A.type))
            ((float *)A.data)[first + part] = (float)scaled;
        else
            ((double *)A.data)[first + part] = scaled;
    }
}

BY_WARP void store_filler(mat A, dim i, dim j, double both_parts)
{
    const element_parts x = {both_parts, both_parts};
    store_scaled(A, i, j, 0, x);
}

/* From the lower triangle. */
BY_WARP element_parts load_hermitian(mat A, dim i, dim j)
{
    element_parts x = load_parts(A, dim_max(i, j), dim_min(i, j));
    x.im = i == j ? 0 : i > j ? x.im : -x.im;
    return x;
}

/* That of the larger part. It is -infinity for 0, and infinity for a number that is not finite. */
BY_WARP double exponent_of(element_parts x)
{
    return isfinite(x.re) && isfinite(x.im) ? logb(fmax(fabs(x.re), fabs(x.im))) : INFINITY;
}

BY_WARP double lanes_largest(double x)
{
    FOR_EACH_PARTNER (apart)
        x = fmax(x, partner_lane(x, apart));
    return x;
}

typedef struct {
    double *of_d;       /* of each element of D */
    double *of_columns; /* the largest in each column of A, once D has scaled it */
    double *of_a;       /* by which A is then divided. It is infinite if the member is not finite */
} member_exponents;

BY_WARP member_exponents exponents_of(const scaled_pencils *p, dim member)
{
    double *first = (double *)p->exponents.data + member * p->exponents.ld;
    const member_exponents found = {first, first + p->A.shape.n, first + 2 * p->A.shape.n};
    return found;
}

BY_WARP void choose_diagonal(const pencil_args *args, dim member)
{
    const mat B = member_at(&args->pencils.B, member);
    FOR_OWN (i, span_of(0, B.n)) {
        const double exponent = exponent_of(load_hermitian(B, i, i));
        exponents_of(&args->pencils, member).of_d[i] = isfinite(exponent) ? -floor(exponent / 2) : 0;
    }
}

BY_WARP void measure_column(const pencil_args *args, dim index)
{
    const scaled_pencils *p = &args->pencils;
    const dim n = p->A.shape.n, member = index / n, j = index % n;
    const mat A = member_at(&p->A, member), B = member_at(&p->B, member);
    const member_exponents e = exponents_of(p, member);
    double largest = -INFINITY;
    FOR_OWN (i, span_of(j, n)) {
        const element_parts b = load_hermitian(B, i, j);
        const double exponent = exponent_of(load_hermitian(A, i, j)) + p->a_power * (e.of_d[i] + e.of_d[j]);
        largest = isfinite(b.re) && isfinite(b.im) ? fmax(largest, exponent) : INFINITY;
    }
    largest = lanes_largest(largest);
    if (is_first_lane())
        e.of_columns[j] = largest;
}

/* A's largest element goes to the root of the largest number. That leaves range for the condition number of B above it,
 * and for the small elements of a graded matrix below. */
BY_WARP void choose_exponent(const pencil_args *args, dim member)
{
    const member_exponents e = exponents_of(&args->pencils, member);
    const int wanted = (has_floats(args->pencils.A.shape.type) ? FLT_MAX_EXP : DBL_MAX_EXP) / 2;
    double largest = -INFINITY;
    FOR_OWN (j, span_of(0, args->pencils.A.shape.n))
        largest = fmax(largest, e.of_columns[j]);
    largest = lanes_largest(largest);
    if (is_first_lane())
        *e.of_a = largest == -INFINITY ? 0 : largest - wanted;
}

BY_WARP void scale_pencil_column(const pencil_args *args, dim index)
{
    const scaled_pencils *p = &args->pencils;
    const dim n = p->A.shape.n, member = index / n, j = index % n;
    const mat A = member_at(&p->A, member), B = member_at(&p->B, member);
    const mat C = member_at(&p->C, member), L = member_at(&p->L, member);
    const member_exponents e = exponents_of(p, member);
    FOR_OWN (i, span_of(0, n)) {
        if (!isfinite(*e.of_a)) {
            store_filler(L, i, j, NAN);
            continue;
        }
        store_scaled(C, i, j, p->a_power * (e.of_d[i] + e.of_d[j]) - *e.of_a, load_hermitian(A, i, j));
        if (i < j)
            store_filler(L, i, j, 0);
        else
            store_scaled(L, i, j, e.of_d[i] + e.of_d[j], load_hermitian(B, i, j));
    }
}

BY_WARP void settle_info(const pencil_args *args, dim member)
{
    const scaled_pencils *p = &args->pencils;
    const pivot bad_minor = ((const pivot *)p->bad_minors.data)[member];
    if (is_first_lane() && bad_minor != 0)
        args->info[member] = isfinite(*exponents_of(p, member).of_a) ? (pivot)p->A.shape.n + bad_minor : MAGMA_ERR_NAN;
}

BY_WARP void unscale_pencil_column(const pencil_args *args, dim index)
{
    const scaled_pencils *p = &args->pencils;
    const dim n = p->A.shape.n, member = index / n, j = index % n;
    const mat B = member_at(&p->B, member), L = member_at(&p->L, member), values = member_at(&p->values, member);
    const mat X = member_at(&args->X, member), vectors = member_at(&args->vectors, member);
    const member_exponents e = exponents_of(p, member);
    const pivot info = args->info[member];
    if (info != 0) {
        if (is_first_lane())
            store_filler(values, j, 0, NAN);
        FOR_OWN (i, span_of(0, info == MAGMA_ERR_NAN ? args->X.shape.m : 0))
            store_filler(vectors, i, j, NAN);
        return;
    }
    if (is_first_lane())
        store_scaled(values, j, 0, *e.of_a, load_parts(values, j, 0));
    FOR_OWN (i, span_of(j, n))
        store_scaled(B, i, j, -e.of_d[i], load_parts(L, i, j));
    FOR_OWN (i, span_of(0, X.m))
        store_scaled(vectors, i, j, p->x_power * e.of_d[i], load_parts(X, i, j));
}
#endif
