/* The BLAS routines that only cuBLAS provides. As in BLAS, a level 1 routine does nothing for n <= 0, and one with a
 * single vector does nothing for an increment <= 0. */
#include "control/devices.h"
#include "control/host_memory.h"
#include "interfaces/magma/blas/blas.h"

#include <stdlib.h>
#include <string.h>

static strided vector_argument(call *c, int position, const void *data, dim n, dim inc)
{
    require_array(c, position, data, n > 0);
    require_between(c, position + 1, inc, -INT32_MAX, INT32_MAX);
    if (call_ok(c))
        require_leading_dimension(c, position + 1, llabs(inc), (mat){.m = inc != 0, n}, type_size(c->type));
    return (strided){(void *)data, (int)n, (int)inc};
}

static strided stepping_vector(call *c, int position, const void *data, dim n, dim inc)
{
    const strided x = vector_argument(c, position, data, n, inc);
    require(c, position + 1, inc, inc != 0, "not be 0");
    return x;
}

static dim length_argument(call *c, dim n, bool has_elements)
{
    require_size(c, 1, dim_max(n, 0));
    return has_elements ? dim_max(n, 0) : 0;
}

static void submit(call *c, vendor_args args)
{
    queue *q = caller_queue(c);
    args.type = c->type;
    if (call_ok(c))
        dev_vendor_blas(q, &args);
    if (args.result)
        queue_sync(q);
}

static typed_scalar reduce(call *c, vendor_args args)
{
    typed_scalar result = {0};
    args.result = &result;
    if (args.x.n > 0 && scope_may_wait(&c->scope))
        submit(c, args);
    return result;
}

dim api_index(call *c, blas_routine routine, dim n, const void *x, dim incx)
{
    n = length_argument(c, n, incx > 0);
    const typed_scalar result = reduce(c, (vendor_args){routine, .x = vector_argument(c, 2, x, n, incx)});
    int index;
    memcpy(&index, &result, sizeof index);
    return index;
}

scalar api_vector_norm(call *c, blas_routine routine, dim n, const void *x, dim incx)
{
    n = length_argument(c, n, incx > 0);
    const typed_scalar result = reduce(c, (vendor_args){routine, .x = vector_argument(c, 2, x, n, incx)});
    return call_ok(c) ? load_element(real_type(c->type), &result) : NAN;
}

static vendor_args two_vectors(call *c, blas_routine routine, dim n, int position, const void *x, dim incx,
                               const void *y, dim incy)
{
    n = length_argument(c, n, true);
    const strided first = vector_argument(c, position, x, n, incx);
    return (vendor_args){routine, .x = first, .y = vector_argument(c, position + 2, y, n, incy)};
}

scalar api_dot(call *c, blas_routine routine, dim n, const void *x, dim incx, const void *y, dim incy)
{
    const typed_scalar result = reduce(c, two_vectors(c, routine, n, 2, x, incx, y, incy));
    return call_ok(c) ? load_element(c->type, &result) : NAN;
}

void api_two_vectors(call *c, blas_routine routine, dim n, const void *x, dim incx, void *y, dim incy, scalar cosine,
                     scalar sine)
{
    vendor_args args = two_vectors(c, routine, n, 2, x, incx, y, incy);
    args.alpha = cosine;
    args.beta = sine;
    submit(c, args);
}

void api_axpy(call *c, dim n, scalar alpha, const void *x, dim incx, void *y, dim incy)
{
    vendor_args args = two_vectors(c, BLAS_AXPY, n, 3, x, incx, y, incy);
    args.alpha = alpha;
    submit(c, args);
}

void api_scal(call *c, blas_routine routine, dim n, scalar alpha, void *x, dim incx)
{
    n = length_argument(c, n, incx > 0);
    submit(c, (vendor_args){routine, .alpha = alpha, .x = vector_argument(c, 3, x, n, incx)});
}

/* CUDA takes a graph's own memory for ordinary host memory, until the graph runs. */
static bool host_can_use(const call *c, const void *data)
{
    return data && active_backend()->can_address(HOST, data) && (!c->scope.capture || host_can_read(data));
}

/* Whether the host can use all these scalars of a rotation. If so it takes them at once, as MAGMA does; but first it
 * waits for the queue if they are pinned or managed, since the queue's work may write those. */
static bool takes_on_host(call *c, int count, void *const *scalars)
{
    if (!call_ok(c))
        return false;
    bool is_shared = false;
    for (int i = 0; i < count; i++) {
        if (!host_can_use(c, scalars[i]))
            return false;
        is_shared |= !active_backend()->is_pageable(scalars[i]);
    }
    if (is_shared)
        queue_sync(caller_queue(c));
    return true;
}

static void set_up_rotation(call *c, int count, vendor_args args)
{
    args.type = c->type;
    if (takes_on_host(c, count, args.scalars)) {
        dev_vendor_blas(&c->scope.host, &args);
        return;
    }
    for (int i = 0; i < count; i++) /* so that a NULL is blamed, and not the host memory beside it */
        if (!args.scalars[i])
            require_array(c, i + 1, NULL, true);
    for (int i = 0; i < count; i++)
        require_array(c, i + 1, args.scalars[i], true);
    submit(c, args);
}

void api_rotg(call *c, void *a, void *b, void *cosine, void *sine)
{
    set_up_rotation(c, 4, (vendor_args){BLAS_ROTG, .scalars = {a, b, cosine, sine}});
}

void api_rotmg(call *c, void *d1, void *d2, void *x1, const void *y1, void *param)
{
    set_up_rotation(c, 5, (vendor_args){BLAS_ROTMG, .scalars = {d1, d2, x1, (void *)y1, param}});
}

void api_rotm(call *c, dim n, void *x, dim incx, void *y, dim incy, const void *param)
{
    vendor_args args = two_vectors(c, BLAS_ROTM, n, 2, x, incx, y, incy);
    if (n > 0 && call_ok(c) && host_can_use(c, param) && active_backend()->is_pageable(param))
        memcpy(args.param, param, 5 * type_size(c->type));
    else if (require_array(c, 6, param, n > 0))
        args.scalars[0] = (void *)param;
    submit(c, args);
    /* The device reads a pinned or managed param, which MAGMA's callers may change as soon as this returns. */
    if (n > 0 && call_ok(c) && args.scalars[0] && active_backend()->can_address(HOST, param))
        queue_sync_unless_captured(caller_queue(c));
}

void api_gemv(call *c, magma_trans_t trans, dim m, dim n, scalar alpha, const void *a, dim lda, const void *x, dim incx,
              scalar beta, void *y, dim incy)
{
    require_trans(c, 1, trans);
    require_size(c, 2, m);
    require_size(c, 3, n);
    const dim rows = trans == MagmaNoTrans ? m : n, columns = trans == MagmaNoTrans ? n : m;
    vendor_args args = {BLAS_GEMV, .alpha = alpha, .beta = beta};
    args.A = operand_argument(c, 5, caller_queue(c)->device, trans, a, rows, columns, lda, true);
    args.x = stepping_vector(c, 7, x, columns, incx);
    args.y = stepping_vector(c, 10, y, rows, incy);
    submit(c, args);
}

void api_ger(call *c, blas_routine routine, dim m, dim n, scalar alpha, const void *x, dim incx, const void *y,
             dim incy, void *a, dim lda)
{
    require_size(c, 1, m);
    require_size(c, 2, n);
    vendor_args args = {routine, .alpha = alpha, .x = stepping_vector(c, 4, x, m, incx)};
    args.y = stepping_vector(c, 6, y, n, incy);
    args.A = matrix_argument(c, 8, caller_queue(c)->device, a, m, n, lda);
    submit(c, args);
}

static vendor_args symmetric_options(call *c, blas_routine routine, mat_symmetry symmetry, magma_uplo_t uplo, dim n,
                                     scalar alpha)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_size(c, 2, n);
    return (vendor_args){routine, .symmetry = symmetry, .uplo = part, .alpha = alpha};
}

dim api_hemv(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, scalar alpha, const void *a, dim lda,
             const void *x, dim incx, scalar beta, void *y, dim incy)
{
    vendor_args args = symmetric_options(c, BLAS_HEMV, symmetry, uplo, n, alpha);
    args.A = matrix_argument(c, 4, caller_queue(c)->device, a, n, n, lda);
    args.x = stepping_vector(c, 6, x, n, incx);
    args.beta = beta;
    args.y = stepping_vector(c, 9, y, n, incy);
    submit(c, args);
    return 0;
}

void api_her(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, scalar alpha, const void *x, dim incx, void *a,
             dim lda)
{
    vendor_args args = symmetric_options(c, BLAS_HER, symmetry, uplo, n, alpha);
    args.x = stepping_vector(c, 4, x, n, incx);
    args.A = matrix_argument(c, 6, caller_queue(c)->device, a, n, n, lda);
    submit(c, args);
}

void api_her2(call *c, mat_symmetry symmetry, magma_uplo_t uplo, dim n, scalar alpha, const void *x, dim incx,
              const void *y, dim incy, void *a, dim lda)
{
    vendor_args args = symmetric_options(c, BLAS_HER2, symmetry, uplo, n, alpha);
    args.x = stepping_vector(c, 4, x, n, incx);
    args.y = stepping_vector(c, 6, y, n, incy);
    args.A = matrix_argument(c, 8, caller_queue(c)->device, a, n, n, lda);
    submit(c, args);
}

void api_triangular_vector(call *c, blas_routine routine, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                           dim n, const void *a, dim lda, void *x, dim incx)
{
    const mat_part part = triangle_argument(c, 1, uplo);
    require_trans(c, 2, trans);
    vendor_args args = {routine, .diag = diag_argument(c, 3, diag)};
    require_size(c, 4, n);
    args.A = operand_argument(c, 5, caller_queue(c)->device, trans, a, n, n, lda, true);
    args.uplo = part_flipped_like(part, args.A);
    args.x = stepping_vector(c, 7, x, n, incx);
    submit(c, args);
}

void api_hemm(call *c, mat_symmetry symmetry, magma_side_t side, magma_uplo_t uplo, dim m, dim n, scalar alpha,
              const void *a, dim lda, const void *b, dim ldb, scalar beta, void *out, dim ldc)
{
    vendor_args args = {BLAS_HEMM, .symmetry = symmetry, .side = side_argument(c, 1, side), .alpha = alpha,
                        .beta = beta};
    args.uplo = triangle_argument(c, 2, uplo);
    require_size(c, 3, m);
    require_size(c, 4, n);
    const dim order = args.side == LEFT ? m : n;
    args.A = matrix_argument(c, 6, caller_queue(c)->device, a, order, order, lda);
    args.B = matrix_argument(c, 8, caller_queue(c)->device, b, m, n, ldb);
    args.C = matrix_argument(c, 11, caller_queue(c)->device, out, m, n, ldc);
    submit(c, args);
}
