/* Batched BLAS. A member's B and C are m x n, and its A is square. In a rank update the factors are m x n, and C is
 * square. Where cuBLAS lacks a routine, the peer is our own gemm, with the depth that gives it as many flops. */
#include "testing/benchmark/fill.h"
#include "testing/benchmark/problem.h"
#include "testing/support/flops.h"
#include "testing/support/probe.h"

static bool is_update(const problem *p) { return p->benchmark->operation == HERK || p->benchmark->operation == HER2K; }

static dim depth_for_same_flops(const problem *p)
{
    const operation o = p->benchmark->operation;
    return ceil_div(is_update(p) ? p->n : p->m, o == HERK || o == TRMM || o == TRSM ? 2 : 1);
}

static mat random_members(const problem *p, dim n, uint64_t seed)
{
    const mat all = device_matrix(p->type, p->m, n * p->count);
    fill_on_device(all, seed, 0);
    return all;
}

static mat member_at(const problem *p, mat all, dim number)
{
    return cols_of(all, span_of(number * all.n / p->count, (number + 1) * all.n / p->count));
}

problem batched_blas_problem(const benchmark *b, mat_type type, dim m, dim n, dim count)
{
    problem p = {b, type, m, b->on_vectors ? 1 : n, 0, count};
    p.A = random_members(&p, is_update(&p) ? p.n : m, 1);
    p.B = random_members(&p, p.n, 2);
    p.original = random_members(&p, is_update(&p) ? m : p.n, 3);
    p.result = device_matrix(type, m, p.original.n);
    for (dim i = 0; i < count && b->operation == TRSM; i++)
        fill_on_device(member_at(&p, p.A, i), 4 + i, 2 * sqrt((double)m) + 3);
    p.flops = in_type(type, gemm_flops(m, p.result.n, depth_for_same_flops(&p)));
    return p;
}

static void *list_of(const problem *p, mat all)
{
    void *list = device_matrix(TYPE_BYTE, p->count * (dim)sizeof(void *), 1).data;
    magma_xset_pointer(p->type, list, all.data, all.ld, 0, 0, all.ld * all.n / p->count, p->count, NULL);
    return list;
}

typedef struct {
    void *A, *B, *C;
} member_lists;

#define LISTED_A lists.A, p->A.ld
#define LISTED_B lists.B, p->benchmark->on_vectors ? 1 : p->B.ld
#define LISTED_C lists.C, p->benchmark->on_vectors ? 1 : p->result.ld
#define TRIANGLE MagmaLower, MagmaNoTrans, MagmaNonUnit

static void call_gemm(const problem *p, member_lists lists)
{
    const magma_trans_t trans = p->benchmark->trans_a;
    if (p->benchmark->on_vectors)
        magmablas_xgemv_batched(p->type, trans, p->m, p->m, -1, LISTED_A, LISTED_B, 1, LISTED_C, p->count, NULL);
    else
        magmablas_xgemm_batched(p->type, trans, is_update(p) ? MagmaConjTrans : MagmaNoTrans, p->m,
                                p->result.n / p->count, depth_for_same_flops(p), -1, LISTED_A, LISTED_B, 1, LISTED_C,
                                p->count, NULL);
}

static void call_gabbro(const problem *p, member_lists lists)
{
    const mat_type t = p->type;
    const dim m = p->m, n = p->n, count = p->count;
    switch (p->benchmark->operation) {
    case HERK:
        magmablas_xherk_batched(t, MagmaLower, MagmaNoTrans, m, n, -1, LISTED_A, 1, LISTED_C, count, NULL);
        break;
    case HER2K:
        magmablas_xher2k_batched(t, MagmaLower, MagmaNoTrans, m, n, -1, LISTED_A, LISTED_B, 1, LISTED_C, count, NULL);
        break;
    case TRMM: magmablas_xtrmm_batched(t, MagmaLeft, TRIANGLE, m, n, 1, LISTED_A, LISTED_C, count, NULL); break;
    case HEMM:
        p->benchmark->on_vectors
            ? magmablas_xhemv_batched(t, MagmaLower, m, -1, LISTED_A, LISTED_B, 1, LISTED_C, count, NULL)
            : magmablas_xhemm_batched(t, MagmaLeft, MagmaLower, m, n, -1, LISTED_A, LISTED_B, 1, LISTED_C, count, NULL);
        break;
    case TRSM:
        p->benchmark->on_vectors
            ? magmablas_xtrsv_batched(t, TRIANGLE, m, LISTED_A, LISTED_C, count, NULL)
            : magmablas_xtrsm_batched(t, MagmaLeft, TRIANGLE, m, n, 1, LISTED_A, LISTED_C, count, NULL);
        break;
    default: call_gemm(p, lists);
    }
}

static cublasStatus_t call_cublas(const problem *p, member_lists lists)
{
    const mat_type t = p->type;
    const cublasOperation_t op = cublas_trans_const(p->benchmark->trans_a);
    const void *one = AS_TYPE(t, 1), *minus_one = AS_TYPE(t, -1);
    if (p->benchmark->operation == TRSM)
        return BY_TYPE(t, cublasStrsmBatched, cublasDtrsmBatched, cublasCtrsmBatched, cublasZtrsmBatched, blas_handle(),
                       CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER, op, CUBLAS_DIAG_NON_UNIT, p->m, p->n, one, LISTED_A,
                       lists.C, p->result.ld, p->count);
    if (p->benchmark->on_vectors)
        return BY_TYPE(t, cublasSgemvBatched, cublasDgemvBatched, cublasCgemvBatched, cublasZgemvBatched, blas_handle(),
                       op, p->m, p->m, minus_one, LISTED_A, LISTED_B, one, LISTED_C, p->count);
    return BY_TYPE(t, cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched, cublasZgemmBatched, blas_handle(), op,
                   CUBLAS_OP_N, p->m, p->n, p->m, minus_one, LISTED_A, LISTED_B, one, LISTED_C, p->count);
}

double run_batched_blas(implementation c, const problem *p)
{
    const member_lists lists = {list_of(p, p->A), list_of(p, p->B), list_of(p, p->result)};
    cublasStatus_t status = CUBLAS_STATUS_SUCCESS;
    const double start = idle_time();
    if (c == NVIDIA)
        status = call_cublas(p, lists);
    else
        (c == GABBRO ? call_gabbro : call_gemm)(p, lists);
    const double seconds = idle_time() - start;
    magma_free(lists.A);
    magma_free(lists.B);
    magma_free(lists.C);
    return status == CUBLAS_STATUS_SUCCESS ? seconds : NAN;
}

static mat host_member(const problem *p, mat all, dim number)
{
    const mat copy = zeros(p->type, p->m, all.n / p->count);
    copy_matrix(member_at(p, all, number), copy);
    return copy;
}

static vector product(mat A, mat B, vector x) { return times(whole(A), times(whole(B), x)); }

/* What the call has subtracted from C, times x. */
static vector subtracted(operation o, const problem *p, mat A, mat B, vector x)
{
    const span depth = {0, depth_for_same_flops(p)};
    switch (o) {
    case HEMM: return times(symmetric(HERMITIAN, LOWER, A), times(whole(B), x));
    case HERK: return product(A, adjoint(A), x);
    case HER2K: return combined(1, product(A, adjoint(B), x), 1, product(B, adjoint(A), x));
    default:
        return product(cols_of(p->benchmark->trans_a == MagmaNoTrans ? A : adjoint(A), depth),
                       rows_of(is_update(p) ? adjoint(B) : B, depth), x);
    }
}

static double member_error(operation o, const problem *p, dim number)
{
    const mat A = host_member(p, p->A, number), B = host_member(p, p->B, number);
    const mat before = host_member(p, p->original, number), after = host_member(p, p->result, number);
    const bool is_triangle = o == HERK || o == HER2K;
    const vector x = random_vector(after.n);
    const vector given = times(is_triangle ? symmetric(HERMITIAN, LOWER, before) : whole(before), x);
    const vector found = times(is_triangle ? symmetric(HERMITIAN, LOWER, after) : whole(after), x);
    switch (o) {
    case TRSM: return mismatch(times(triangle(LOWER, NON_UNIT, A), found), given);
    case TRMM: return mismatch(times(triangle(LOWER, NON_UNIT, A), given), found);
    default: return mismatch(combined(1, given, -1, subtracted(o, p, A, B, x)), found);
    }
}

double batched_blas_error(implementation c, const problem *p)
{
    double error = 0;
    for (dim number = 0; number < p->count; number += ceil_div(p->count, 8))
        error = max_or_nan(error,
                           member_error(c == OWN_GENERAL ? GEMM : p->benchmark->operation, p, p->count - 1 - number));
    return error / sqrt(fmax(product_terms(is_update(p) ? p->n : p->m), 1));
}
