#include "testing/benchmark/problem.h"

#include "testing/benchmark/fill.h"
#include "testing/support/flops.h"
#include "testing/support/probe.h"

mat device_matrix(mat_type type, dim m, dim n)
{
    mat A = mat_view(NULL, m, n, n > 1 ? round_up(m, 32) : m, type, 0);
    if (magma_malloc(&A.data, A.ld * n * type_size(type)))
        die("a %lld x %lld matrix does not fit on the device", (long long)m, (long long)n);
    return A;
}

void copy_matrix(mat from, mat to)
{
    magma_copymatrix(to.m, to.n, type_size(to.type), from.data, from.ld, to.data, to.ld, NULL);
}

static mat random_on_device(mat_type type, magma_trans_t trans, dim m, dim n, double shift)
{
    static uint64_t seed;
    const mat A = trans == MagmaNoTrans ? device_matrix(type, m, n) : device_matrix(type, n, m);
    fill_on_device(A, ++seed, shift);
    return A;
}

problem create_problem(const benchmark *b, mat_type type, dim m, dim n, dim k)
{
    const operation o = b->operation;
    n = o == HERK || o == POTRF || o == GETRF ? m : n;
    k = o == GEMM || o == HERK ? k : 0;
    if (o == GEQRF && m < n)
        die("%s needs m >= n", b->name);
    const double flops[] = {gemm_flops(m, n, k), gemm_flops(n, n, k) / 2, gemm_flops(m, m, n) / 2,
                            potrf_flops(n),      getrf_flops(m, n),       geqrf_flops(m, n)};
    const double shift = 2 * sqrt((double)m) + 3; /* beyond the other eigenvalues */
    problem p = {b, type, m, n, k, in_type(type, flops[o])};
    p.original = random_on_device(type, MagmaNoTrans, m, n, o == POTRF ? shift : 0);
    if (o == POTRF || o == HERK)
        magmablas_xsymmetrize(type, MagmaLower, n, p.original.data, p.original.ld, NULL);
    if (o <= TRSM)
        p.A = random_on_device(type, b->trans_a, m, o == TRSM ? m : k, o == TRSM ? shift : 0);
    if (o == GEMM)
        p.B = random_on_device(type, b->trans_b, k, n, 0);
    p.result = device_matrix(type, m, n);
    p.host_result = zeros(type, b->on_host ? m : 0, n);
    p.pivots = zeros(TYPE_PIVOT, n, 1);
    p.tau = zeros(type, n, 1);
    return p;
}

void destroy_problem(problem *p)
{
    magma_free(p->A.data);
    magma_free(p->B.data);
    magma_free(p->original.data);
    magma_free(p->result.data);
    free_matrices();
}

void restore_input(const problem *p) { copy_matrix(p->original, p->benchmark->on_host ? p->host_result : p->result); }

static mat to_device(mat_type type, vector x)
{
    const mat on_device = device_matrix(type, x.n, 1);
    copy_matrix(converted(type, mat_view(x.element, x.n, 1, x.n, TYPE_Z, HOST)), on_device);
    return on_device;
}

static vector from_device(mat x, double bound)
{
    const mat on_host = zeros(x.type, x.m, 1);
    copy_matrix(x, on_host);
    magma_free(x.data);
    vector y = column_vector(on_host);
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

double error_of(const problem *p)
{
    const benchmark *b = p->benchmark;
    const mat R = p->result;
    const magma_trans_t plain = MagmaNoTrans, adjoint = MagmaConjTrans;
    const bool lower = b->uplo == MagmaLower;
    if (b->on_host)
        copy_matrix(p->host_result, R);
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
