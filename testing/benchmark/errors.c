/* Checks each result on a random vector, as the testers do, but with NVIDIA's libraries for the products. */
#include "testing/benchmark/problem.h"
#include "testing/support/probe.h"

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

static vector from_device(mat x, double bound)
{
    vector y = column_vector(on_host(x));
    magma_free(x.data);
    y.bound = bound;
    return y;
}

static double norm_of(magma_trans_t trans, mat A)
{
    return magmablas_xlange(A.type, trans == MagmaNoTrans ? MagmaInfNorm : MagmaOneNorm, A.m, A.n, A.data, A.ld, NULL,
                            0, NULL);
}

static vector product(magma_trans_t trans, mat A, vector x)
{
    const mat in = to_device(A.type, x), out = device_matrix(A.type, trans == MagmaNoTrans ? A.m : A.n, 1);
    magma_xgemv(A.type, trans, A.m, A.n, 1, A.data, A.ld, in.data, 1, 0, out.data, 1, NULL);
    magma_free(in.data);
    return from_device(out, x.bound * norm_of(trans, A));
}

static vector triangular_product(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag, mat T, vector x)
{
    const mat y = to_device(T.type, x);
    magma_xtrmv(T.type, uplo, trans, diag, T.n, T.data, T.ld, y.data, 1, NULL);
    return from_device(y, x.bound * norm_of(trans, T));
}

static vector q_product(const problem *p, vector x)
{
    const mat y = to_device(p->type, resized(x, p->m));
    apply_q(p->result, p->tau, y);
    return from_device(y, x.bound);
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

double error_of(const problem *p)
{
    if (p->count > 1)
        return sampled_error(p);
    const benchmark *b = p->benchmark;
    const mat R = p->result;
    const magma_trans_t plain = MagmaNoTrans, adjoint = MagmaConjTrans;
    const bool lower = b->uplo == MagmaLower;
    if (b->on_host)
        move_matrix(p->host_result, R);
    if (b->operation == HERK)
        magmablas_xsymmetrize(R.type, b->uplo, R.n, R.data, R.ld, NULL);
    const vector x = random_vector(p->n), given = product(plain, p->original, x);
    const double growth = sqrt((double)p->m);
    switch (b->operation) {
    case GEMM:
        return mismatch(combined(-1, product(b->trans_a, p->A, product(b->trans_b, p->B, x)), 1, given),
                        product(plain, R, x));
    case HERK:
        return mismatch(combined(-1, product(plain, p->A, product(adjoint, p->A, x)), 1, given), product(plain, R, x));
    case TRSM: return mismatch(triangular_product(b->uplo, plain, MagmaNonUnit, p->A, product(plain, R, x)), given);
    case GESV:
    case POSV:
        return mismatch(product(plain, p->original, measured(column_vector(on_host(p->B)))),
                        column_vector(on_host(p->A))) /
               growth;
    case HEEVD:
    case HEGVD: return (p->k > 0 ? pairs_error(p, p->k) : values_error(p)) / growth;
    case POTRF: {
        const vector half = triangular_product(b->uplo, lower ? adjoint : plain, MagmaNonUnit, R, x);
        return mismatch(given, triangular_product(b->uplo, lower ? plain : adjoint, MagmaNonUnit, R, half)) / growth;
    }
    case GETRF: {
        const vector half = triangular_product(MagmaUpper, plain, MagmaNonUnit, R, x);
        return mismatch(swapped(p->pivots, given), triangular_product(MagmaLower, plain, MagmaUnit, R, half)) / growth;
    }
    default: return mismatch(given, q_product(p, triangular_product(MagmaUpper, plain, MagmaNonUnit, R, x))) / growth;
    }
}
