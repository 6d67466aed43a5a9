#include "testing/gpu_suite/direct_calls.h"

#include "control/scope.h"
#include "core/element.h"
#include "ops/auxiliary/auxiliary.h"
#include "ops/batched/batched.h"
#include "ops/batched/complete_basis.h"
#include "ops/batched/conjugate_pairs.h"
#include "ops/batched/failures.h"
#include "ops/batched/line_sizes.h"

#include <float.h>
#include <math.h>

bool sets_pointers(magma_queue_t queue)
{
    enum { COUNT = 300, LD = 4, STRIDE = 3 * LD, ROW = 1, COLUMN = 2, OFFSET = ROW + COLUMN * LD };
    double *members = NULL, **list = NULL, *found[COUNT] = {0};
    bool is_right = !magma_dmalloc(&members, (size_t)COUNT * STRIDE) && !magma_malloc((void **)&list, sizeof found);
    if (is_right) {
        magma_dset_pointer(list, members, LD, ROW, COLUMN, STRIDE, COUNT, queue);
        magma_getvector(COUNT, sizeof *found, list, 1, found, 1, queue);
    }
    for (size_t i = 0; i < COUNT && is_right; i++)
        is_right = found[i] == &members[i * STRIDE + OFFSET];
    magma_free(members);
    magma_free(list);
    return is_right;
}

/* 2049 lies between two numbers of half precision, and goes to the even one. Its square is then a product there. */
bool rounds_to_half_precision(magma_queue_t queue)
{
    double *wide = NULL, value = 2049;
    float *square = NULL, found = 0;
    magmaHalf *half = NULL;
    if (!magma_dmalloc(&wide, 1) && !magma_smalloc(&square, 1) && !magma_malloc((void **)&half, sizeof *half)) {
        magma_dsetvector(1, &value, 1, wide, 1, queue);
        magmablas_convert_dp2hp(1, 1, wide, 1, half, 1, queue);
        magmablas_hlag2s(1, 1, half, 1, square, 1, queue);
        magmablas_convert_sp2hp(1, 1, square, 1, half, 1, queue);
        magma_hgemmx(MagmaNoTrans, MagmaTrans, 1, 1, 1, 1, half, 1, half, 1, 0, square, 1, queue);
        magma_sgetvector(1, square, 1, &found, 1, queue);
    }
    magma_free(wide);
    magma_free(square);
    magma_free(half);
    return found == 2048 * 2048;
}

/* The info of the first pivot, a NaN, moves to the second, a zero. */
bool restates_a_failure(magma_queue_t queue)
{
    pivot position = 1;
    scope s;
    scope_open(&s, (origin){__func__});
    struct queue *q = scope_attach(&s, queue);
    const mat A = scope_alloc(&s, q->device, 2, 2, TYPE_Z), info = scope_alloc(&s, q->device, 1, 1, TYPE_PIVOT);
    const mat on_host = mat_view(&position, 1, 1, 1, TYPE_PIVOT, HOST);
    dev_fill(q, FULL, 1, 0, A);
    dev_fill(q, FULL, NAN, NAN, top_left(A, 1, 1));
    dev_copy(q, on_host, info);
    dev_restate_failures(q, ONLY_ZERO_PIVOTS_FAIL, batch_of_one(A), info);
    dev_copy(q, info, on_host);
    queue_sync(q);
    return scope_close(&s) == 0 && position == 2;
}

/* The lower triangles of two members, in each type. */
bool measures_lines(magma_queue_t queue)
{
    double found[8], error = 0;
    const double expected[] = {2, 2, 1, 1};
    scope s;
    scope_open(&s, (origin){__func__});
    struct queue *q = scope_attach(&s, queue);
    const mat sizes = mat_view(scope_alloc(&s, q->device, 8, 1, TYPE_D).data, 4, 2, 4, TYPE_D, q->device);
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
        const batch A = batch_alloc(q, 2, 2, type, 2);
        dev_batch_fill(q, -2, 1, A);
        dev_fill(q, STRICTLY_UPPER, NAN, NAN, A.shape);
        dev_batch_line_sizes(q, LOWER, A, sizes);
        dev_copy(q, sizes, mat_view(found, 4, 2, 4, TYPE_D, HOST));
        queue_sync(q);
        for (int i = 0; i < 8 && scope_ok(&s); i++)
            error += fabs(found[i] - expected[i % 4]);
    }
    return scope_close(&s) == 0 && error == 0;
}

/* The largest element of Q^H Q - I, or NaN. */
static double loss_of_orthogonality(mat Q)
{
    double loss = 0;
    FOR_EACH_ELEMENT (j, k, FULL, Q) {
        scalar overlap = -(j == k);
        for (dim i = 0; i < Q.m; i++)
            overlap += conj(mat_get(Q, i, j)) * mat_get(Q, i, k);
        loss = max_or_nan(loss, cabs(overlap));
    }
    return loss;
}

/* From one column whose elements have equal magnitudes, in each type. */
bool completes_a_basis(magma_queue_t queue)
{
    enum { N = 25 };
    bool is_right = true;
    scope s;
    scope_open(&s, (origin){__func__});
    struct queue *q = scope_attach(&s, queue);
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++) {
        const mat found = scope_alloc(&s, HOST, N, N, type);
        const batch Q = batch_alloc(q, N, N, type, 2);
        dev_batch_fill(q, is_complex(type) ? 0.12 + 0.16 * I : 0.2, 0.2, Q);
        dev_batch_complete_basis(q, 1, Q);
        dev_copy(q, member_of(Q, 1), found);
        queue_sync(q);
        is_right &= scope_ok(&s) && loss_of_orthogonality(found) < N * (is_single(type) ? FLT_EPSILON : DBL_EPSILON);
    }
    return scope_close(&s) == 0 && is_right;
}

/* A conjugate pair and a real value, in both precisions. The last column has the values. */
bool unpacks_pairs(magma_queue_t queue)
{
    const double given[3][5] = {{1, 2, 3, 10, 11}, {4, 5, 6, 10, -11}, {7, 8, 9, 12, 0}};
    const scalar expected[3][4] = {
        {1 + 2 * I, 1 - 2 * I, 3, 10 + 11 * I}, {4 + 5 * I, 4 - 5 * I, 6, 10 - 11 * I}, {7 + 8 * I, 7 - 8 * I, 9, 12}};
    double error = 0;
    scope s;
    scope_open(&s, (origin){__func__});
    struct queue *q = scope_attach(&s, queue);
    for (mat_type type = TYPE_S; type <= TYPE_D; type++) {
        const mat real = scope_alloc(&s, HOST, 3, 5, type), found = scope_alloc(&s, HOST, 3, 4, complex_type(type));
        const batch from = batch_alloc(q, 3, 5, type, 1), to = batch_alloc(q, 3, 4, found.type, 1);
        if (!scope_ok(&s))
            break;
        FOR_EACH_ELEMENT (i, j, FULL, real)
            mat_set(real, i, j, given[i][j]);
        dev_copy(q, real, from.shape);
        dev_unpack_conjugate_pairs(q,
                                   &(conjugate_pairs){batch_cols(from, span_of(3, 5)), batch_cols(from, span_of(0, 3)),
                                                      batch_cols(to, span_of(3, 4)), batch_cols(to, span_of(0, 3))});
        dev_copy(q, to.shape, found);
        queue_sync(q);
        FOR_EACH_ELEMENT (i, j, FULL, found)
            error += cabs(mat_get(found, i, j) - expected[i][j]);
    }
    return scope_close(&s) == 0 && error == 0;
}

/* [4 2; 2 -3] = L diag(4, -4) L^T, with 1/2 below L's diagonal. Every step is exact. */
bool solves_tiny_indefinite_system(void)
{
    const double s = ldexp(1, -1000);
    double A[] = {4 * s, 2 * s, NAN, -3 * s}, x[] = {6 * s, -s};
    magma_int_t pivots[2], info;
    magma_dsysv(MagmaLower, 2, 1, A, 2, pivots, x, 2, &info);
    return info == 0 && x[0] == 1 && x[1] == 1 && A[0] == 4 * s && A[1] == 0.5 && A[3] == -4 * s;
}
