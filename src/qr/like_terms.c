#include "src/qr/like_terms.h"

#include "core/element.h"
#include "src/common/tuning.h"

enum { RUN = 128 };

static bool is_constant(mat column)
{
    for (dim i = 1; i < column.m; i++)
        if (mat_get(column, i, 0) != mat_get(column, 0, 0))
            return false;
    return mat_get(column, 0, 0) != 0;
}

void fetch_sample(queue *q, mat A, term_sample *sample)
{
    sample->view = (mat){0};
    if (A.m <= RUN || A.n < 2)
        return;
    const mat corner = at(A, span_of(A.m - SAMPLE, A.m), span_block(0, SAMPLE, A.n));
    const mat storage = mat_view(sample->storage, SAMPLE, SAMPLE, SAMPLE, A.type, HOST);
    sample->view = top_left(flipped_like(storage, A), SAMPLE, corner.n);
    dev_copy(q, corner, sample->view);
}

bool shows_like_terms(const term_sample *sample)
{
    int constant_columns = 0;
    for (dim j = 0; j < sample->view.n; j++)
        constant_columns += is_constant(cols_of(sample->view, span_of(j, j + 1)));
    return constant_columns >= 2;
}

bool has_like_terms(queue *q, mat A)
{
    term_sample sample;
    fetch_sample(q, A, &sample);
    if (sample.view.n == 0)
        return false;
    queue_sync(q);
    return scope_ok(q->scope) && shows_like_terms(&sample);
}

bool factorization_has_like_terms(queue *q, mat A)
{
    return (q->device == HOST || geqrf_hides_a_wait(A)) && has_like_terms(q, A);
}

bool forming_q_has_like_terms(queue *q, mat QR, dim reflectors)
{
    return (q->device == HOST || (!q->scope->never_waits && ungqr_hides_a_wait(QR, reflectors))) &&
           has_like_terms(q, top_left(QR, QR.m, reflectors));
}

/* The rows of V in one call of gemm. For a small W, split-K cuts the sum into runs by itself in order to fill the
 * device, so one call can take that many runs. */
static dim rows_in_a_product(mat W)
{
    const dim runs = dim_min((1 << 19) / dim_max(W.m * W.n, 1), RUN);
    return runs < 4 ? RUN : runs * RUN;
}

void inner_products(queue *q, bool in_runs, mat V, mat C, mat W)
{
    const dim step = in_runs ? rows_in_a_product(W) : V.m;
    span rows = {0, 0};
    do {
        rows = span_block(rows.hi, step, V.m);
        dev_unitary_gemm(q, 1, adjoint(rows_of(V, rows)), rows_of(C, rows), rows.lo == 0 ? 0 : 1, W);
    } while (rows.hi < V.m);
}
