#include "testing/support/hard_members.h"

#include <lapacke.h>

const char *const member_kind_names[MEMBER_KINDS] = {"random", "zero",   "identity", "rank_one", "clustered",
                                                     "graded", "scaled", "tiny",     "huge"};

/* From 1 down to 10^-decades. */
static double grade(dim i, dim n, double decades) { return pow(10, -decades * (double)i / (double)dim_max(n - 1, 1)); }

static double value_of(member_kind kind, mat_type type, dim i, dim n)
{
    return kind == GRADED_MEMBER ? grade(i, n, 12)
                                 : (double)(1 + i % 3) * (1 + 8 * unit_roundoff(type) * random_real());
}

/* With random vectors. LAPACK works in double precision, so that the clusters stay tight. */
static mat with_spectrum(member_kind kind, bool is_hermitian, mat_type type, dim m, dim n)
{
    const mat A = zeros(is_complex(type) ? TYPE_Z : TYPE_D, m, n);
    double *values = zeros(TYPE_D, dim_min(m, n), 1).data;
    for (dim i = 0; i < dim_min(m, n); i++)
        values[i] = value_of(kind, type, i, dim_min(m, n));
    lapack_int seed[] = {1, 2, 3, 2 * (lapack_int)(1000 * (1 + random_real())) + 1};
#define PRESCRIBED                                                                                                     \
    LAPACK_COL_MAJOR, m, n, 'U', seed, is_hermitian ? 'H' : 'N', values, 0, 1, 1, m - 1, n - 1, 'N', MATRIX(A)
    if (!is_empty(A) && (is_complex(type) ? LAPACKE_zlatms(PRESCRIBED) : LAPACKE_dlatms(PRESCRIBED)))
        die("LAPACK cannot generate a %s matrix", member_kind_names[kind]);
    return converted(type, A);
}

static mat from_elements(member_kind kind, bool is_hermitian, mat_type type, dim m, dim n)
{
    const mat A = random_matrix(type, m, n), u = random_matrix(type, m, 1);
    const mat v = is_hermitian ? u : random_matrix(type, n, 1);
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const scalar x = mat_get(A, i, j);
        switch (kind) {
        case ZERO_MEMBER: mat_set(A, i, j, 0); break;
        case IDENTITY_MEMBER: mat_set(A, i, j, i == j); break;
        case RANK_ONE_MEMBER: mat_set(A, i, j, mat_get(u, i, 0) * conj(mat_get(v, j, 0))); break;
        case SCALED_MEMBER: mat_set(A, i, j, x * grade(i, m, 6) * grade(j, n, 6)); break;
        case TINY_MEMBER: mat_set(A, i, j, x * smallest_normal(type)); break;
        case HUGE_MEMBER: mat_set(A, i, j, x * (largest_finite(type) / (double)(8 * dim_max(m, n)))); break;
        default: break;
        }
    }
    return A;
}

mat member_of_kind(member_kind kind, bool is_hermitian, mat_type type, dim m, dim n)
{
    const bool has_spectrum = kind == CLUSTERED_MEMBER || kind == GRADED_MEMBER;
    const mat A = (has_spectrum ? with_spectrum : from_elements)(kind, is_hermitian, type, m, n);
    if (is_hermitian)
        mirror_lower(HERMITIAN, A);
    return A;
}
