/* One-sided Jacobi on the host, a member at a time: in double precision, and cyclic by rows. */
#include "core/element.h"
#include "ops/jacobi/args.h"

#include <limits.h>
#include <stdlib.h>

/* It follows its column in the workspace. */
typedef struct {
    int exponent, floor;
    double fraction; /* of the norm, at the end */
} column_header;

/* A complex column is stored as its parts in turn. */
typedef struct {
    mat W, V;
    dim parts;
    bool in_single;
    jacobi_thresholds thresholds;
} problem;

typedef struct {
    bool is_oblique, has_mixed;
} sweep_result;

static double *column_of(mat X, dim j) { return mat_address(X, 0, j); }
static column_header *header_of(const problem *p, dim j)
{
    return (column_header *)(column_of(p->W, j) + (p->W.m + p->W.n) * p->parts);
}

static int exponent_of(double largest) { return largest > 0 ? ilogb(largest) : NULL_COLUMN_EXPONENT; }

static double largest_part(mat X)
{
    double largest = 0;
    FOR_EACH_ELEMENT (i, j, FULL, X) {
        const scalar x = mat_get(X, i, j);
        largest = max_or_nan(largest, max_or_nan(fabs(creal(x)), fabs(cimag(x))));
    }
    return largest;
}

/* x^H y. The wider sums keep the errors of like terms below the noise that the sweeps allow for. */
static scalar inner_product(const problem *p, const double *x, const double *y)
{
    long double re = 0, im = 0;
    for (dim i = 0; i < p->W.m * p->parts; i++)
        re += x[i] * y[i];
    for (dim i = 0; p->parts == 2 && i < 2 * p->W.m; i += 2)
        im += x[i] * y[i + 1] - x[i + 1] * y[i];
    return make_scalar((double)re, (double)im);
}

/* Brings a column's largest part near 1. Returns whether it was null, and has been replaced. */
static bool normalize(const problem *p, dim j, int sweep)
{
    column_header *header = header_of(p, j);
    double *x = column_of(p->W, j);
    const double largest = largest_part(cols_of(p->W, span_of(j, j + 1)));
    const int shift = exponent_of(largest);
    const bool is_null = largest == 0 || header->exponent + shift < header->floor;
    for (dim i = 0; i < p->W.m * p->parts; i++)
        x[i] = is_null ? random_part((uint32_t)i, (uint32_t)(sweep * p->W.n + j)) : ldexp(x[i], -shift);
    header->exponent = is_null ? NULL_COLUMN_EXPONENT : header->exponent + shift;
    if (is_null)
        header->floor = noise_floor(p->in_single, NULL_COLUMN_EXPONENT, NULL_COLUMN_EXPONENT);
    return is_null;
}

/* (x, y) += (x, y) [c - 1, -into_y; conj(into_x), c - 1] */
static void rotate(mat X, dim j, dim k, double c_less_1, scalar into_x, scalar into_y)
{
    double *x = column_of(X, j), *y = column_of(X, k);
    for (dim i = 0; i < X.m && !is_complex(X.type); i++) {
        const double old = x[i];
        x[i] += c_less_1 * old + creal(into_x) * y[i];
        y[i] += c_less_1 * y[i] - creal(into_y) * old;
    }
    scalar *z = (scalar *)x, *w = (scalar *)y;
    for (dim i = 0; i < X.m && is_complex(X.type); i++) {
        const scalar old = z[i];
        z[i] += c_less_1 * old + conj(into_x) * w[i];
        w[i] += c_less_1 * w[i] - into_y * old;
    }
}

static void swap_columns(const problem *p, dim j, dim k)
{
    double *x = column_of(p->W, j), *y = column_of(p->W, k);
    for (dim i = 0; i < (p->W.m + p->V.m) * p->parts; i++) {
        const double old = x[i];
        x[i] = y[i];
        y[i] = old;
    }
    const column_header old = *header_of(p, j);
    *header_of(p, j) = *header_of(p, k);
    *header_of(p, k) = old;
}

static double squares_of(const problem *p, dim j, int sweep, sweep_result *result)
{
    const double *x = column_of(p->W, j), squares = creal(inner_product(p, x, x));
    if (squares > 0x1p-16 && squares < 0x1p48)
        return squares;
    if (normalize(p, j, sweep))
        *result = (sweep_result){true, true};
    return creal(inner_product(p, x, x));
}

static void orthogonalize(const problem *p, dim j, dim k, int sweep, sweep_result *result)
{
    const double a = squares_of(p, j, sweep, result), b = squares_of(p, k, sweep, result);
    const scalar g = inner_product(p, column_of(p->W, j), column_of(p->W, k));
    const double g_squared = creal(g * conj(g));
    if (g_squared <= p->thresholds.rotated * a * b)
        return;
    const int apart = header_of(p, j)->exponent - header_of(p, k)->exponent;
    const double ratio = ldexp(1, -abs(apart)), weight_x = apart < 0 ? ratio * ratio : 1,
                 weight_y = apart < 0 ? 1 : ratio * ratio;
    const double gap = weight_x * a - weight_y * b, root = sqrt(gap * gap + 4 * ratio * ratio * g_squared);
    const double c = sqrt((1 + fabs(gap) / root) / 2), factor = copysign(1 / (root * c), gap);
    const double sine_squared = factor * factor * g_squared, c_less_1 = -ratio * ratio * sine_squared / (1 + c);
    const double larger = fmax(weight_x * a, weight_y * b);
    const bool is_oblique = g_squared > p->thresholds.noise * a * b, swaps = is_oblique && gap < 0;
    result->is_oblique |= is_oblique;
    result->has_mixed |= swaps || sine_squared * larger * larger > p->thresholds.mixing * a * b;
    rotate(p->W, j, k, c_less_1, weight_y * factor * g, weight_x * factor * g);
    rotate(p->V, j, k, c_less_1, ratio * factor * g, ratio * factor * g);
    if (swaps)
        swap_columns(p, j, k);
}

static void load(const problem *p, mat A)
{
    int smallest_row = INT_MAX;
    for (dim i = 0; i < A.m; i++) {
        const double largest = largest_part(rows_of(A, span_of(i, i + 1)));
        if (largest > 0)
            smallest_row = (int)dim_min(smallest_row, ilogb(largest));
    }
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(p->W, i, j, mat_get(A, i, j));
    FOR_EACH_ELEMENT (i, j, FULL, p->V)
        mat_set(p->V, i, j, i == j);
    for (dim j = 0; j < A.n; j++) {
        column_header *header = header_of(p, j);
        *header = (column_header){0, INT_MIN};
        normalize(p, j, 0);
        header->floor = noise_floor(p->in_single, header->exponent, smallest_row);
    }
}

static bool iterate(const problem *p, int most_sweeps)
{
    for (int sweep = 0; sweep < most_sweeps; sweep++) {
        sweep_result result = {false, false};
        for (dim j = 0; j < p->W.n; j++)
            for (dim k = j + 1; k < p->W.n; k++)
                orthogonalize(p, j, k, sweep + 1, &result);
        if (!result.is_oblique || !result.has_mixed)
            return true;
    }
    return false;
}

static bool precedes(const problem *p, dim j, dim k)
{
    const column_header *x = header_of(p, j), *y = header_of(p, k);
    return x->exponent != y->exponent   ? x->exponent > y->exponent
           : x->fraction != y->fraction ? x->fraction > y->fraction
                                        : j < k;
}

static void store(const problem *p, mat values, mat U, mat V)
{
    for (dim j = 0; j < p->W.n; j++) {
        double *x = column_of(p->W, j);
        const double norm = sqrt(creal(inner_product(p, x, x)));
        for (dim i = 0; i < p->W.m * p->parts && norm > 0; i++)
            x[i] /= norm;
        header_of(p, j)->exponent += exponent_of(norm);
        header_of(p, j)->fraction = ldexp(norm, -exponent_of(norm));
    }
    for (dim j = 0; j < p->W.n; j++) {
        dim rank = 0;
        for (dim k = 0; k < p->W.n; k++)
            rank += precedes(p, k, j);
        mat_set(values, rank, 0, ldexp(header_of(p, j)->fraction, header_of(p, j)->exponent));
        for (dim i = 0; i < U.m; i++)
            mat_set(U, i, rank, mat_get(p->W, i, j));
        for (dim i = 0; i < V.m; i++)
            mat_set(V, i, rank, mat_get(p->V, i, j));
    }
}

static void fill_with_nan(mat X)
{
    FOR_EACH_ELEMENT (i, j, FULL, X)
        mat_set(X, i, j, make_scalar(NAN, NAN));
}

static mat wanted_member(batch X, dim i) { return is_empty_batch(X) ? (mat){0} : member_of(X, i); }

void host_batch_gesvj(const batch_gesvj_args *p)
{
    const dim m = p->A.shape.m, n = p->A.shape.n;
    const bool in_single = is_single(p->A.shape.type);
    const problem work = {rows_of(p->workspace, span_of(0, m)),
                          rows_of(p->workspace, span_of(m, is_empty_batch(p->V) ? m : m + n)),
                          is_complex(p->A.shape.type) ? 2 : 1, in_single, thresholds_for(in_single, m, n)};
    for (dim i = 0; i < p->A.count; i++) {
        const mat A = member_of(p->A, i), values = member_of(p->values, i), U = wanted_member(p->U, i),
                  V = wanted_member(p->V, i);
        if (isfinite(largest_part(A))) {
            load(&work, A);
            p->info[i] = iterate(&work, p->most_sweeps) ? 0 : p->most_sweeps;
            store(&work, values, U, V);
        } else {
            p->info[i] = MAGMA_ERR_NAN;
            fill_with_nan(values);
            fill_with_nan(U);
            fill_with_nan(V);
        }
    }
}
