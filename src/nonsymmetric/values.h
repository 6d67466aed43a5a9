/* Eigenvalues in host memory, in LAPACK's forms: a complex column, or a column of real parts and one of imaginary
 * parts. In the second, a pair is adjacent, with the value above the axis first. */
#ifndef GABBRO_SRC_NONSYMMETRIC_VALUES_H
#define GABBRO_SRC_NONSYMMETRIC_VALUES_H
#include "control/scope.h"
#include "core/element.h"

static inline mat values_alloc(scope *s, dim n, mat_type type)
{
    return scope_alloc(s, HOST, n, is_complex(type) ? 1 : 2, type);
}

static inline double smallest_subnormal(mat_type type) { return is_single(type) ? FLT_TRUE_MIN : DBL_TRUE_MIN; }

static inline scalar value_at(mat values, dim i)
{
    return values.n == 1 ? mat_get(values, i, 0)
                         : make_scalar(creal(mat_get(values, i, 0)), creal(mat_get(values, i, 1)));
}

static inline void set_value(mat values, dim i, scalar value)
{
    mat_set(values, i, 0, value);
    if (values.n == 2)
        mat_set(values, i, 1, cimag(value));
}

static inline bool starts_pair(mat values, dim j)
{
    return values.n == 2 && j + 1 < values.m && cimag(value_at(values, j)) > 0;
}

/* x 2^exponent, for one of these values. The imaginary part of a pair does not underflow, since it alone shows the
 * pair. */
static inline scalar scaled_eigenvalue(mat values, scalar x, int exponent)
{
    const double re = ldexp(creal(x), exponent), im = ldexp(cimag(x), exponent);
    const double least = values.n == 2 && cimag(x) != 0 ? smallest_subnormal(values.type) : 0;
    return make_scalar(re, copysign(fmax(fabs(im), least), im));
}

/* Visits the columns of each eigenvector: two for a pair of values of a real matrix, and otherwise one. */
#define FOR_EACH_VECTOR(own, values)                                                                                   \
    for (span own = span_of(0, 1 + starts_pair(values, 0)); (own).lo < (values).m;                                     \
         (own) = span_of((own).hi, (own).hi + 1 + starts_pair(values, (own).hi)))
#endif
