#include "testing/support/hard_spectra.h"

#include <lapacke.h>
#include <string.h>

typedef enum {
    CYCLIC,
    COMPANION,
    GRCAR,
    FRANK,
    UNITARY,
    SELF_ADJOINT,
    SKEW,
    GRADED,
    UNBALANCED,
    REPEATED,
    DEFECTIVE,
    BLOCKS
} kind;

const char *const hard_spectrum_names[] = {"cyclic",    "companion", "grcar",  "frank",      "unitary",
                                           "hermitian", "skew",      "graded", "unbalanced", "repeated",
                                           "defective", "blocks",    NULL};

/* R is random. */
static scalar element_of(kind k, mat R, dim i, dim j)
{
    const dim n = R.n;
    const scalar x = mat_get(R, i, j), mirrored = conj(mat_get(R, j, i));
    const double decades = is_single(R.type) ? 8 : 16;
    switch (k) {
    case CYCLIC: return i == (j + 1) % n;
    case COMPANION: return i == 0 ? x : i == j + 1;
    case GRCAR: return i == j + 1 ? -1 : i <= j && j <= i + 3;
    case FRANK: return i <= j + 1 ? (double)(n - dim_max(i, j)) : 0;
    case SELF_ADJOINT: return x + mirrored;
    case SKEW: return x - mirrored + sqrt(unit_roundoff(R.type)) * x; /* nearly */
    case GRADED: return x * pow(10, -decades * (double)(i + j) / (double)(2 * n));
    case UNBALANCED: return x * pow(10, decades * (double)(i - j) / (double)n);
    case REPEATED: return i == j ? (double)(1 + i % 3) : 0;
    case DEFECTIVE: return i == j || i + 1 == j;
    case BLOCKS: return i * 7 % n / 5 <= j * 7 % n / 5 ? x : 0; /* a permuted block triangular matrix */
    default: return x;
    }
}

/* In TYPE_Z or TYPE_D, so that it is unitary to a roundoff in single precision too. */
static mat random_unitary(mat_type type, dim n)
{
    const mat Q = random_matrix(is_complex(type) ? TYPE_Z : TYPE_D, n, n);
    void *tau = zeros(Q.type, n, 1).data;
    if (is_complex(type) ? LAPACKE_zgeqrf(LAPACK_COL_MAJOR, n, n, MATRIX(Q), tau) ||
                               LAPACKE_zungqr(LAPACK_COL_MAJOR, n, n, n, MATRIX(Q), tau)
                         : LAPACKE_dgeqrf(LAPACK_COL_MAJOR, n, n, MATRIX(Q), tau) ||
                               LAPACKE_dorgqr(LAPACK_COL_MAJOR, n, n, n, MATRIX(Q), tau))
        die("LAPACK cannot generate a unitary matrix");
    return Q;
}

/* A = H A H for a random reflector H, which hides A's structure. */
static void reflect_both_sides(mat A)
{
    const mat v = random_matrix(A.type, A.n, 1);
    const double tau = 2 / pow(frobenius_norm(v), 2);
    for (int side = 0; side < 2; side++, A = adjoint(A))
        for (dim j = 0; j < A.n; j++) {
            scalar sum = 0;
            for (dim i = 0; i < A.m; i++)
                sum += conj(mat_get(v, i, 0)) * mat_get(A, i, j);
            for (dim i = 0; i < A.m; i++)
                mat_set(A, i, j, mat_get(A, i, j) - tau * sum * mat_get(v, i, 0));
        }
}

bool fill_hard_spectrum(const char *name, mat A)
{
    kind k = 0;
    while (hard_spectrum_names[k] && strcmp(name, hard_spectrum_names[k]) != 0)
        k++;
    if (!hard_spectrum_names[k] || is_empty(A))
        return hard_spectrum_names[k];
    if (A.m != A.n)
        die("the matrix %s needs a square size", name);
    const mat R = k == UNITARY ? random_unitary(A.type, A.n) : random_matrix(A.type, A.n, A.n);
    FOR_EACH_ELEMENT (i, j, FULL, A)
        mat_set(A, i, j, element_of(k, R, i, j));
    if (k == REPEATED || k == DEFECTIVE)
        reflect_both_sides(A);
    return true;
}
