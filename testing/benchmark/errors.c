/* Checks each result on a random vector, as the testers do, but with NVIDIA's libraries for the products. */
#include "testing/benchmark/problem.h"
#include "testing/support/probe.h"

#include <lapacke.h>

static mat to_device(mat_type type, vector x)
{
    const mat on_device = device_matrix(type, x.n, 1);
    copy_matrix(converted(type, mat_view(x.element, x.n, 1, x.n, TYPE_Z, HOST)), on_device);
    return on_device;
}

static mat on_host(mat column)
{
    const mat copy = zeros(column.type, column.m, 1);
    copy_matrix(column, copy);
    return copy;
}

static vector from_device(mat x)
{
    const vector y = column_vector(on_host(x));
    magma_free(x.data);
    return y;
}

/* The root mean square of the rows' norms stands for the largest, and can only make a check stricter. */
static double row_norm(magma_trans_t trans, mat A)
{
    return magmablas_xlange(A.type, MagmaFrobeniusNorm, A.m, A.n, A.data, A.ld, NULL, 0, NULL) /
           sqrt((double)(trans == MagmaNoTrans ? A.m : A.n));
}

static vector product(magma_trans_t trans, mat A, vector x)
{
    const mat in = to_device(A.type, x), out = device_matrix(A.type, trans == MagmaNoTrans ? A.m : A.n, 1);
    magma_xgemv(A.type, trans, A.m, A.n, 1, A.data, A.ld, in.data, 1, 0, out.data, 1, NULL);
    magma_free(in.data);
    return bounded_product(from_device(out), row_norm(trans, A), x);
}

static vector triangular_product(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, mat T, vector x)
{
    const mat y = to_device(T.type, x);
    magma_xtrmv(T.type, uplo, trans, diag, T.n, T.data, T.ld, y.data, 1, NULL);
    return bounded_product(from_device(y), row_norm(trans, T), x);
}

static vector q_product(const problem *p, vector x)
{
    const mat y = to_device(p->type, resized(x, p->m));
    apply_q(p->result, p->tau, y);
    return bounded_product(from_device(y), 1, x);
}

/* The residual of the first pairs, and how far their vectors are from orthonormal. */
static double pairs_error(const problem *p, dim count)
{
    const mat Z = top_left(p->result, p->n, count), w = on_host(p->w);
    const vector x = random_vector(count), scaled = resized(x, count);
    for (dim i = 0; i < count; i++)
        scaled.element[i] *= mat_get(w, i, 0);
    vector y = measured(product(MagmaNoTrans, Z, x)), lambda_y = product(MagmaNoTrans, Z, scaled);
    const vector A_y = product(MagmaNoTrans, p->original, y);
    if (p->benchmark->operation == HEGVD) {
        y = product(MagmaNoTrans, p->B, y);
        lambda_y = product(MagmaNoTrans, p->B, lambda_y);
    }
    return max_or_nan(mismatch(A_y, lambda_y), mismatch(x, product(MagmaConjTrans, Z, y)));
}

/* Values alone are compared with those of a solve with vectors, which can be checked. */
static double values_error(const problem *p)
{
    const mat found = on_host(p->w);
    restore_input(p);
    if (gabbro_xheevd_gpu(p->type, MagmaVec, MagmaLower, p->n, p->result.data, p->result.ld, p->w.data, NULL))
        return NAN;
    return max_or_nan(pairs_error(p, p->n), relative_difference(FULL, on_host(p->w), found));
}

static double triplets_error(const problem *p)
{
    const dim k = dim_min(p->m, p->n);
    const mat U = top_left(p->A, p->m, k), VT = top_left(p->B, k, p->n);
    const vector x = random_vector(p->n), in_V = measured(product(MagmaNoTrans, VT, x)), y = random_vector(k);
    const double residual =
        mismatch(product(MagmaNoTrans, p->original, x), product(MagmaNoTrans, U, scaled_by(on_host(p->w), in_V)));
    return max_or_nan(residual,
                      max_or_nan(mismatch(product(MagmaConjTrans, U, measured(product(MagmaNoTrans, U, y))), y),
                                 mismatch(product(MagmaNoTrans, VT, measured(product(MagmaConjTrans, VT, y))), y)));
}

static double singular_values_error(const problem *p)
{
    const mat found = on_host(p->w);
    restore_input(p);
    if (gabbro_xgesdd_gpu(p->type, MagmaSomeVec, p->m, p->n, p->result.data, p->result.ld, p->w.data, p->A.data,
                          p->A.ld, p->B.data, p->B.ld, NULL))
        return NAN;
    return max_or_nan(triplets_error(p), relative_difference(FULL, on_host(p->w), found));
}

/* LAPACK solves with the factors. */
static double indefinite_error(const problem *p)
{
    const mat factors = p->host_result, b = converted(p->type, as_column(random_vector(p->n))), x = copy_for_lapack(b);
    lapack_int *pivots = zeros(TYPE_PIVOT, p->n, 1).data;
    for (dim i = 0; i < p->n; i++)
        pivots[i] = (lapack_int)((const pivot *)p->pivots.data)[i];
    move_matrix(p->result, factors);
    if (BY_TYPE(p->type, LAPACKE_ssytrs_work, LAPACKE_dsytrs_work, LAPACKE_chetrs_work, LAPACKE_zhetrs_work,
                LAPACK_COL_MAJOR, 'L', p->n, 1, factors.data, factors.ld, pivots, x.data, x.ld))
        return NAN;
    return mismatch(product(MagmaNoTrans, p->original, measured(column_vector(x))), column_vector(b));
}

static double pivoted_qr_error(const problem *p, vector x, vector given)
{
    const vector permuted = resized(x, p->n);
    for (dim j = 0; j < p->n; j++)
        permuted.element[j] = x.element[((const pivot *)p->pivots.data)[j] - 1];
    return mismatch(given,
                    q_product(p, triangular_product(MagmaUpper, MagmaNoTrans, MagmaNonUnit, p->result, permuted)));
}

/* A stable method makes X A - I small, or A X - I. A NaN in X reaches both. */
static double inverse_error(const problem *p, vector x, vector given)
{
    return fmin(mismatch(product(MagmaNoTrans, p->result, given), x),
                mismatch(product(MagmaNoTrans, p->original, product(MagmaNoTrans, p->result, x)), x));
}

/* A V = V D, where D has a block of order 2 for each pair. The vectors' lengths show that V is not zero. */
static double right_vectors_error(const problem *p, vector x)
{
    const mat w = on_host(p->w), V = p->B;
    const vector scaled = zero_vector(p->n);
    double squares = 0;
    for (dim j = 0; j < p->n; j++) {
        const double imaginary = is_complex(p->type) ? 0 : creal(mat_get(w, p->n + j, 0));
        const dim partner = j + (imaginary > 0) - (imaginary < 0);
        scaled.element[j] = mat_get(w, j, 0) * x.element[j] + imaginary * x.element[partner];
        squares += imaginary >= 0;
    }
    return max_or_nan(fabs(row_norm(MagmaNoTrans, V) * sqrt((double)p->n / squares) - 1),
                      mismatch(product(MagmaNoTrans, p->original, measured(product(MagmaNoTrans, V, x))),
                               product(MagmaNoTrans, V, scaled)));
}

/* Q x, for reflectors whose heads are `shift` below the diagonal. */
static vector shifted_q_product(mat QR, mat tau, dim shift, vector x)
{
    const mat y = to_device(QR.type, x);
    const span rows = {shift, QR.m}, cols = {0, QR.n - shift};
    apply_q(at(QR, rows, cols), rows_of(tau, cols), rows_of(y, rows));
    return bounded_product(from_device(y), 1, x);
}

/* A P = Q B, where B has the two diagonals. In hetrd P is Q. */
static double reduction_error(const problem *p, vector x)
{
    const dim n = p->n;
    const bool is_symmetric = p->benchmark->operation == HETRD;
    const double *diagonal = on_host(p->w).data, *beside = diagonal + n;
    const vector B_x = zero_vector(n);
    for (dim i = 0; i < n; i++)
        B_x.element[i] = diagonal[i] * x.element[i] + (i + 1 < n ? beside[i] * x.element[i + 1] : 0) +
                         (is_symmetric && i > 0 ? beside[i - 1] * x.element[i - 1] : 0);
    if (!is_symmetric)
        magmablas_dtranspose(n, n, MATRIX(p->result), MATRIX(p->A), NULL);
    const vector P_x = is_symmetric ? shifted_q_product(p->result, p->tau, 1, x)
                                    : shifted_q_product(p->A, rows_of(p->tau, span_of(n, 2 * n)), 1, x);
    return mismatch(product(MagmaNoTrans, p->original, P_x),
                    shifted_q_product(p->result, p->tau, is_symmetric, measured(B_x)));
}

static double sampled_error(const problem *p)
{
    enum { SAMPLES = 8 };
    double error = 0;
    for (dim sample = 0; sample < SAMPLES; sample++) {
        const problem member = member_problem(p, sample * (p->count - 1) / (SAMPLES - 1));
        error = max_or_nan(error, error_of(&member));
    }
    return error;
}

static double terms_of(const problem *p)
{
    const bool refines = p->benchmark->factors != IN_DOUBLE;
    switch (p->benchmark->operation) {
    case GEMM:
    case HERK: return product_terms(p->k);
    case TRSM: return product_terms(p->m);
    case GETRF: /* L (U x) cancels, and in working precision its own rounding is several times that of the factors */
        return 8 * elimination_terms(dim_min(p->m, p->n));
    case GETRI: return elimination_terms(p->n);
    case SYTRS:
    case SYTRF: return 2 * elimination_terms(p->n);
    case GESV: return refines ? refinement_terms(p->n) : elimination_terms(p->n);
    case POSV: return refines ? refinement_terms(p->n) : (double)p->n;
    case GESDD: return (double)dim_max(p->m, p->n);
    default: return (double)p->m;
    }
}

static double relative_error(const problem *p)
{
    const benchmark *b = p->benchmark;
    const mat R = p->result;
    const magma_trans_t plain = MagmaNoTrans, adjoint = MagmaConjTrans;
    const bool lower = b->uplo == MagmaLower;
    if (b->on_host)
        move_matrix(p->host_result, R);
    if (b->operation == HERK || b->operation == POTRI)
        magmablas_xsymmetrize(R.type, b->uplo, R.n, R.data, R.ld, NULL);
    const vector x = random_vector(p->n), given = product(plain, p->original, x);
    switch (b->operation) {
    case GEMM:
        return mismatch(combined(-1, product(b->trans_a, p->A, product(b->trans_b, p->B, x)), 1, given),
                        product(plain, R, x));
    case HERK:
        return mismatch(combined(-1, product(plain, p->A, product(adjoint, p->A, x)), 1, given), product(plain, R, x));
    case TRSM: return mismatch(triangular_product(b->uplo, plain, MagmaNonUnit, p->A, product(plain, R, x)), given);
    case GESV:
    case POSV:
    case SYTRS:
        return mismatch(product(plain, p->original, measured(column_vector(on_host(p->B)))),
                        column_vector(on_host(p->A)));
    case GETRI:
    case POTRI: return inverse_error(p, x, given);
    case HEEVD:
    case HEGVD: return p->k > 0 ? pairs_error(p, p->k) : values_error(p);
    case GESDD: return p->k > 0 ? triplets_error(p) : singular_values_error(p);
    case SYTRF: return indefinite_error(p);
    case GEQP3: return pivoted_qr_error(p, x, given);
    case HETRD:
    case GEBRD: return reduction_error(p, x);
    case GEEV: return right_vectors_error(p, x);
    case POTRF: {
        const vector half = triangular_product(b->uplo, lower ? adjoint : plain, MagmaNonUnit, R, x);
        return mismatch(given, triangular_product(b->uplo, lower ? plain : adjoint, MagmaNonUnit, R, half));
    }
    case GETRF: {
        const vector half = triangular_product(MagmaUpper, plain, MagmaNonUnit, R, x);
        return mismatch(swapped(p->pivots, given), triangular_product(MagmaLower, plain, MagmaUnit, R, half));
    }
    default: return mismatch(given, q_product(p, triangular_product(MagmaUpper, plain, MagmaNonUnit, R, x)));
    }
}

double error_of(const problem *p)
{
    if (p->benchmark->operation == GBSV)
        return band_error(p);
    return p->places ? sampled_error(p) : relative_error(p) / sqrt(fmax(terms_of(p), 1));
}
