/* A multishift QR sweep on the host, as in LAPACK's laqr5. Each reflector goes straight to all of H and Z. */
#include "core/element.h"
#include "ops/nonsymmetric/sweep_steps.h"

#include <lapacke.h>

/* Q = I - tau v v^H */
typedef struct {
    scalar v[3], tau;
} small_reflector;

/* X = X Q, for an X of two or three columns. */
static void reflect_rows(const small_reflector *Q, mat X)
{
    for (dim i = 0; i < X.m; i++) {
        scalar sum = 0;
        for (dim j = 0; j < X.n; j++)
            sum += mat_get(X, i, j) * Q->v[j];
        for (dim j = 0; j < X.n; j++)
            mat_set(X, i, j, mat_get(X, i, j) - sum * Q->tau * conj(Q->v[j]));
    }
}

static void start_column(const sweep_args *p, int bulge, span rows, scalar x[3])
{
    const mat H = at(p->H, rows, rows);
    const wide h[] = {wide_at(H, 0, 0), wide_at(H, 1, 0), wide_at(H, 0, 1), wide_at(H, 1, 1),
                      H.m > 2 ? wide_at(H, 2, 1) : wide_of(0, 0)};
    wide start[3];
    start_bulge(&p->shifts, bulge, h, start);
    for (int i = 0; i < 3; i++)
        x[i] = make_scalar(start[i].re, is_complex(H.type) ? start[i].im : 0);
}

/* Moves a bulge from the column before the row k to the next. If that column is 0, the bulge starts again. */
static void advance_bulge(const sweep_args *p, int bulge, dim k)
{
    const mat H = p->H;
    const span rows = span_block(k, 3, p->active.hi);
    small_reflector Q = {0};
    for (dim i = rows.lo; i < rows.hi && k > p->active.lo; i++)
        Q.v[i - k] = mat_get(H, i, k - 1);
    const bool starts = Q.v[0] == 0 && Q.v[1] == 0 && Q.v[2] == 0;
    if (starts)
        start_column(p, bulge, rows, Q.v);
    LAPACKE_zlarfg_work(3, Q.v, Q.v + 1, 1, &Q.tau);
    for (dim i = rows.lo; i < rows.hi && !starts; i++)
        mat_set(H, i, k - 1, i == k ? Q.v[0] : 0);
    Q.v[0] = 1;
    reflect_rows(&Q, adjoint(at(H, rows, span_of(k, H.n))));
    reflect_rows(&Q, at(H, span_of(0, dim_min(k + 4, p->active.hi)), rows));
    if (!is_empty(p->Z))
        reflect_rows(&Q, cols_of(p->Z, rows));
}

void host_sweep(const sweep_args *p)
{
    const span steps = steps_of_leg(p, (dim)3 * (p->shifts.bulges - 1));
    for (dim step = steps.lo; step < steps.hi; step++)
        for (int bulge = 0; bulge < p->shifts.bulges; bulge++) {
            const dim k = p->active.lo + step - (dim)3 * bulge;
            if (p->active.lo <= k && k + 1 < p->active.hi)
                advance_bulge(p, bulge, k);
        }
}
