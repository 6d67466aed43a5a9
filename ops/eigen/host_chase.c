/* Bulge chasing on the host, as in LAPACK's hetrd_hb2st. */
#include "ops/eigen/args.h"

#include "core/element.h"
#include "ops/auxiliary/args.h"

#include <lapacke.h>

/* H = I - tau v v^H */
typedef struct {
    scalar tau, v[WIDE_BAND];
} short_reflector;

/* Clears the column x below its first element, which becomes real. */
static short_reflector reflect_away(mat x)
{
    short_reflector H = {0};
    for (dim i = 0; i < x.m; i++)
        H.v[i] = mat_get(x, i, 0);
    LAPACKE_zlarfg_work(x.m, H.v, H.v + 1, 1, &H.tau);
    for (dim i = 0; i < x.m; i++)
        mat_set(x, i, 0, i == 0 ? H.v[0] : 0);
    H.v[0] = 1;
    return H;
}

/* C = (I - tau v v^H) C */
static void reflect_rows(scalar tau, const scalar *v, mat C)
{
    for (dim j = 0; j < C.n; j++) {
        scalar overlap = 0;
        for (dim i = 0; i < C.m; i++)
            overlap += conj(v[i]) * mat_get(C, i, j);
        for (dim i = 0; i < C.m; i++)
            mat_set(C, i, j, mat_get(C, i, j) - tau * overlap * v[i]);
    }
}

/* D = H^H D H, in the lower triangle. */
static void reflect_both_sides(const short_reflector *H, mat D)
{
    scalar w[WIDE_BAND] = {0}, along = 0;
    FOR_EACH_ELEMENT (i, j, LOWER, D) {
        const scalar element = mat_get(D, i, j);
        w[i] += H->tau * (i == j ? creal(element) : element) * H->v[j];
        w[j] += i == j ? 0 : H->tau * conj(element) * H->v[i];
    }
    for (dim i = 0; i < D.n; i++)
        along += conj(H->tau * H->v[i]) * w[i];
    for (dim i = 0; i < D.n; i++)
        w[i] -= creal(along) / 2 * H->v[i];
    FOR_EACH_ELEMENT (i, j, LOWER, D)
        mat_set(D, i, j, mat_get(D, i, j) - w[i] * conj(H->v[j]) - H->v[i] * conj(w[j]));
}

static void keep_reflector(const short_reflector *H, dim sweep, span rows, mat reflectors)
{
    for (dim i = 0; i < span_len(rows) && !is_empty(reflectors); i++)
        mat_set(reflectors, kept_row(sweep, rows.lo) + i, kept_column(sweep, reflectors.n), i == 0 ? H->tau : H->v[i]);
}

/* Clears the first column of X, by a reflector from the left. */
static short_reflector reflect_block(mat X)
{
    const short_reflector H = reflect_away(cols_of(X, span_of(0, 1)));
    reflect_rows(conj(H.tau), H.v, cols_of(X, span_of(1, X.n)));
    return H;
}

static void sweep_down(const chase_args *p, dim b, dim sweep)
{
    const mat A = chased_matrix(p->workspace);
    for (span left = {sweep, sweep + 1}; left.hi < A.n;) {
        const span rows = span_block(left.hi, b, A.n);
        const mat D = at(A, rows, rows);
        short_reflector H = reflect_block(at(A, rows, left));
        keep_reflector(&H, sweep, rows, p->reflectors);
        if (p->workspace.is_triangular) {
            reflect_rows(conj(H.tau), H.v, D);
            H = reflect_block(adjoint(D));
            keep_reflector(&H, sweep, rows, transposed(p->reflectors));
        } else {
            reflect_both_sides(&H, D);
        }
        reflect_rows(conj(H.tau), H.v, adjoint(at(A, span_block(rows.hi, b, A.n), rows)));
        left = rows;
    }
}

void host_chase(const chase_args *p)
{
    const mat band = p->workspace.band;
    const dim b = (band.m - p->workspace.above) / 2;
    FOR_EACH_ELEMENT (i, j, FULL, band) {
        const dim below = i - p->workspace.above;
        mat_set(band, i, j, 0 <= below && below <= b && j + below < band.n ? mat_get(p->A, j + below, j) : 0);
    }
    for (dim sweep = 0; sweep < band.n - 1; sweep++)
        sweep_down(p, b, sweep);
}

void host_form_diamonds(const diamond_args *p)
{
    const dim n = p->reflectors.n, b = p->D.n / 2;
    for (dim first = 0; first < p->D.m; first += 2 * b) {
        const mat diamond = rows_of(p->D, span_block(first, 2 * b, p->D.m));
        host_fill(&(fill_args){FULL, 0, 1, diamond});
        for (dim j = dim_min(b, diamond.m) - 1; j >= 0; j--) {
            const dim sweep = p->first_sweep + first / 2 + j, top = n - p->D.m + first + j;
            const span rows = span_block(j, b, diamond.m);
            if (sweep < 0)
                break;
            scalar v[WIDE_BAND];
            for (dim i = 0; i < span_len(rows); i++)
                v[i] = mat_get(p->reflectors, kept_row(sweep, top) + i, kept_column(sweep, n));
            const scalar tau = v[0];
            v[0] = 1;
            reflect_rows(tau, v, rows_of(diamond, rows));
        }
    }
}
