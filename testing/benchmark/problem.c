#include "testing/benchmark/problem.h"

#include "testing/benchmark/fill.h"
#include "testing/support/flops.h"

mat device_matrix(mat_type type, dim m, dim n)
{
    mat A = mat_view(NULL, m, n, n > 1 ? round_up(m, 32) : m, type, 0);
    if (magma_malloc(&A.data, A.ld * n * type_size(type)))
        die("a %lld x %lld matrix does not fit on the device", (long long)m, (long long)n);
    return A;
}

void move_matrix(mat from, mat to)
{
    if (from.device == HOST)
        magma_xsetmatrix_1D_col_bcyclic(to.type, 1, to.m, to.n, to.n, from.data, from.ld, &to.data, to.ld, NULL);
    else
        magma_xgetmatrix_1D_col_bcyclic(to.type, 1, to.m, to.n, to.n, (const void **)&from.data, from.ld, to.data,
                                        to.ld, NULL);
}

static mat host_copy_of(mat A)
{
    const mat copy = zeros(A.type, A.m, A.n);
    move_matrix(A, copy);
    return copy;
}

static uint64_t seed;

static mat random_on_device(mat_type type, magma_trans_t trans, dim m, dim n, double shift)
{
    const mat A = trans == MagmaNoTrans ? device_matrix(type, m, n) : device_matrix(type, n, m);
    fill_on_device(A, ++seed, shift);
    return A;
}

static void make_hermitian(mat A) { magmablas_xsymmetrize(A.type, MagmaLower, A.n, A.data, A.ld, NULL); }

problem member_problem(const problem *p, dim i)
{
    const span own = {i * p->n, (i + 1) * p->n};
    problem member = *p;
    member.count = 1;
    member.original = cols_of(p->original, own);
    member.result = cols_of(p->result, own);
    member.w = rows_of(p->w, own);
    member.pivots = rows_of(p->pivots, own);
    member.tau = rows_of(p->tau, own);
    return member;
}

static mat random_members(const problem *p, double definite_shift)
{
    const operation o = p->benchmark->operation;
    const double shift = o == POTRF || o == POSV ? definite_shift : o == GESV ? sqrt((double)p->m) : 0;
    const mat members = device_matrix(p->type, p->m, p->n * p->count);
    for (dim j = 0; j < members.n; j += p->n) {
        const mat member = cols_of(members, span_of(j, j + p->n));
        fill_on_device(member, ++seed, shift);
        if (o == POTRF || o == HERK || o == POSV || o == HEEVD || o == HEGVD || o == SYTRF)
            make_hermitian(member);
    }
    return members;
}

problem create_problem(const benchmark *b, mat_type type, dim m, dim n, dim k)
{
    const operation o = b->operation;
    const dim count = b->is_batch ? k : 1;
    n = o == GEMM || o == TRSM || o == GEQRF ? n : m;
    k = o == GEMM || o == HERK ? k : (dim)ceil(b->vectors * (double)n);
    if (o == GEQRF && m < n)
        die("%s needs m >= n", b->name);
    if ((is_solver(b) || is_decomposition(b)) && type != TYPE_D)
        die("%s is only for d", b->name);
    const double flops[] = {gemm_flops(m, n, k),      gemm_flops(n, n, k) / 2,
                            gemm_flops(m, m, n) / 2,  potrf_flops(n),
                            getrf_flops(m, n),        geqrf_flops(m, n),
                            getrf_flops(m, n),        potrf_flops(n),
                            heevd_flops(n, k),        heevd_flops(n, k) + hegvd_extra_flops(n, k),
                            gesdd_flops(n, n, 2 * k), potrf_flops(n),
                            geqrf_flops(n, n),        geev_flops(n, true)};
    const double shift = 2 * sqrt((double)m) + 3; /* beyond the other eigenvalues */
    problem p = {b, type, m, n, k, count, (double)count * in_type(type, flops[o])};
    p.original = random_members(&p, shift);
    if (o <= TRSM)
        p.A = random_on_device(type, b->trans_a, m, o == TRSM ? m : k, o == TRSM ? shift : 0);
    if (o == GEMM)
        p.B = random_on_device(type, b->trans_b, k, n, 0);
    if (o == GEMM && b->on_host) {
        p.host_A = host_copy_of(p.A);
        p.host_B = host_copy_of(p.B);
    }
    if (is_solver(b)) {
        p.A = random_on_device(type, MagmaNoTrans, n, 1, 0);
        p.B = device_matrix(type, n, 1);
    }
    if (o == HEGVD) {
        p.A = device_matrix(type, n, n);
        p.B = random_on_device(type, MagmaNoTrans, n, n, shift);
        make_hermitian(p.B);
    }
    if (o == GESDD || o == GEEV) {
        p.A = device_matrix(type, n, n);
        p.B = device_matrix(type, n, n);
    }
    p.w = device_matrix(real_type(type), o == GEEV ? 2 * n : n * count, 1);
    p.result = device_matrix(type, m, n * count);
    p.host_result = zeros(type, b->on_host || o == SYTRF ? m : 0, n);
    p.pivots = zeros(TYPE_PIVOT, n * count, 1);
    p.tau = zeros(type, n * count, 1);
    return p;
}

void destroy_problem(problem *p)
{
    magma_free(p->A.data);
    magma_free(p->B.data);
    magma_free(p->original.data);
    magma_free(p->result.data);
    magma_free(p->w.data);
    free_matrices();
}

void restore_input(const problem *p)
{
    if (p->benchmark->on_host)
        move_matrix(p->original, p->host_result);
    else
        copy_matrix(p->original, p->result);
    if (p->benchmark->operation == HEGVD)
        copy_matrix(p->B, p->A);
}
