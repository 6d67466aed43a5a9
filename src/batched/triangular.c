/* Batched recursive trsm, trsv, and the counterparts of LAPACK's potrf and potrs. */
#include "src/batched/batched.h"
#include "src/common/tuning.h"

/* A large triangle is split in two, which puts most of the work in gemm. Its block off the diagonal has the columns
 * `first` and the rows `second`. */
typedef struct {
    span first, second;
} halves;

static halves halves_of(mat_part uplo, dim n)
{
    const span top = {0, ceil_div(n, longest_batch_solve()) / 2 * longest_batch_solve()}, bottom = {top.hi, n};
    return uplo == LOWER ? (halves){top, bottom} : (halves){bottom, top};
}

void trsm_batched(queue *q, mat_part uplo, mat_diag diag, scalar alpha, batch T, batch B)
{
    if (alpha == 0) {
        dev_batch_fill(q, 0, 0, B);
    } else if (B.shape.m <= longest_batch_solve()) {
        dev_batch_trsm(q, uplo, diag, alpha, T, B);
    } else {
        const halves split = halves_of(uplo, B.shape.m);
        const span first = split.first, second = split.second;
        /* X1 = alpha inv(T11) B1 */
        trsm_batched(q, uplo, diag, alpha, batch_at(T, first, first), batch_rows(B, first));
        /* B2 = alpha B2 - T21 X1 */
        dev_batch_gemm(q, -1, batch_at(T, second, first), batch_rows(B, first), alpha, batch_rows(B, second));
        trsm_batched(q, uplo, diag, 1, batch_at(T, second, second), batch_rows(B, second)); /* X2 = inv(T22) B2 */
    }
}

void trsv_batched(queue *q, mat_part uplo, mat_diag diag, batch T, batch x)
{
    const dim n = x.shape.m;
    if (x.shape.ld == 1) {
        x.shape = mat_view(x.shape.data, n, 1, dim_max(n, 1), x.shape.type, x.shape.device);
        trsm_batched(q, uplo, diag, 1, T, x);
        return;
    }
    const batch column = batch_alloc(q, n, 1, x.shape.type, x.count);
    dev_batch_assign(q, FULL, x, column);
    trsm_batched(q, uplo, diag, 1, T, column);
    dev_batch_assign(q, FULL, batch_transposed(column), batch_stored(x));
}

void potrf_batched(queue *q, batch A, mat info)
{
    dev_clear(q, info);
    dev_batch_potrf(q, info, A);
}

void potrs_batched(queue *q, batch L, batch B)
{
    trsm_batched(q, LOWER, NON_UNIT, 1, L, B);                /* B = inv(L) B */
    trsm_batched(q, UPPER, NON_UNIT, 1, batch_adjoint(L), B); /* B = inv(L)^H B */
}
