/* The steps of mixed-precision refinement: equilibration by powers of two as in LAPACK's geequb, the factorization
 * in single precision, the residual, and the solve for a correction. */
#include "src/refinement/system.h"

#include "src/cholesky/cholesky.h"
#include "src/common/scaling.h"
#include "src/common/tuning.h"
#include "src/indefinite/indefinite.h"
#include "src/lu/lu.h"
#include "src/triangular/triangular.h"

#include <float.h>

/* Scaled rows have 1-norms near 2 to this power. In the range of FP16, that allows for pivot growth above, and for
 * the small elements of a long row below. */
enum { SCALED_ROW_EXPONENT = 10 };

enum { SIZES, WEIGHTS, FACTORS, SCALINGS };

/* Fills the columns of `scalings` that the enum names. On entry, SIZES has the rows' 1-norms. */
static dim choose_scalings(mat_part part, double largest_size, mat scalings)
{
    double *sizes = mat_address(scalings, 0, SIZES), *inverses = mat_address(scalings, 0, WEIGHTS);
    double *factors = mat_address(scalings, 0, FACTORS);
    for (dim i = 0; i < scalings.m; i++) {
        if (!(0x1p-1000 <= sizes[i] && sizes[i] <= largest_size))
            return sizes[i] == 0 ? SINGLE_FACTORS_FAILED : BEYOND_SINGLE_RANGE;
        const int exponent = ilogb(sizes[i]), shift = SCALED_ROW_EXPONENT - exponent;
        sizes[i] = ldexp(1, exponent);
        inverses[i] = 1 / sizes[i];
        factors[i] = ldexp(1, part == FULL ? shift : shift / 2);
    }
    return 0;
}

static dim factor_in_single(const square_system *s)
{
    switch (s->by) {
    case BY_LU: return getrf(s->q, stored(s->factors), s->pivots, stored(s->factors));
    case BY_CHOLESKY: return potrf(s->q, s->factors, s->factors);
    default: return hesv(s->q, HERMITIAN, s->factors, s->pivots, (mat){0});
    }
}

dim prepare_system(square_system *s, refinement_method method, dim right_hand_sides)
{
    queue *q = s->q;
    const dim n = s->A.n, nb = s->part == FULL ? 0 : widest_block(NB_HEGST, n);
    const bool scales = method != PLAIN_REFINEMENT;
    const norm_table rows = norm_table_alloc(q, n, SCALINGS);
    s->single_rhs = scope_alloc(q->scope, q->device, n, right_hand_sides, s->factors.type);
    s->norms = scope_alloc(q->scope, q->device, right_hand_sides, 1, TYPE_D);
    s->block = scope_alloc(q->scope, q->device, nb, nb, s->A.type);

    norm_table_fetch(q, rows, SIZES, NORM_ONE, mirrored(s->part), transposed(s->A));
    const dim reason =
        norm_table_wait(q) ? choose_scalings(s->part, scales ? DBL_MAX : FLT_MAX, rows.on_host) : NOT_CONVERGED;
    if (reason)
        return reason;
    dev_copy(q, rows.on_host, rows.on_device);
    s->row_sizes = cols_of(rows.on_device, span_of(SIZES, SIZES + 1));
    s->row_weights = cols_of(rows.on_device, span_of(WEIGHTS, WEIGHTS + 1));
    s->left = scales ? cols_of(rows.on_device, span_of(FACTORS, FACTORS + 1)) : (mat){0};
    s->right = s->part == FULL ? (mat){0} : s->left;
    dev_weigh(q, s->part, (weights){s->left, s->right}, s->A, s->factors);

    q->scope->multiplies_in_fp16 = method == HALF_UPDATES;
    const dim info = factor_in_single(s);
    q->scope->multiplies_in_fp16 = false;
    return info ? SINGLE_FACTORS_FAILED : 0;
}

/* If only the lower triangle is stored, each diagonal block is first written out in full. */
void subtract_product(const square_system *s, mat X, mat R)
{
    queue *q = s->q;
    const mat A = s->A;
    if (s->part == FULL)
        dev_gemm(q, -1, A, X, 1, R);
    for (dim j = 0; j < A.n && s->part == LOWER; j += s->block.n) {
        const span k = span_block(j, s->block.n, A.n), below = {k.hi, A.n};
        const mat D = whole_hermitian(q, s->block, at(A, k, k));
        make_diagonal_real(q, D);
        dev_gemm(q, -1, D, rows_of(X, k), 1, rows_of(R, k)); /* R(k) -= A(k, k) X(k) */
        /* R(k) -= A(below, k)^H X(below) */
        dev_gemm(q, -1, adjoint(at(A, below, k)), rows_of(X, below), 1, rows_of(R, k));
        dev_gemm(q, -1, at(A, below, k), rows_of(X, k), 1, rows_of(R, below)); /* R(below) -= A(below, k) X(k) */
    }
}

/* In a scaled system, each column passes through single precision with a largest element of 1. */
void solve_in_single(const square_system *s, mat R)
{
    queue *q = s->q;
    const mat single_rhs = top_left(s->single_rhs, R.m, R.n),
              norms = top_left(s->norms, is_empty(s->left) ? 0 : R.n, 1);
    if (!is_empty(norms)) {
        dev_weigh(q, FULL, (weights){s->left}, R, R);
        dev_column_norms(q, NORM_MAX, FULL, R, norms);
    }
    dev_weigh(q, FULL, (weights){.cols = norms, .divides = true}, R, single_rhs);
    if (s->by == BY_LU)
        getrs(q, s->factors, s->pivots, (permute_workspace){0}, single_rhs);
    else if (s->by == BY_CHOLESKY)
        potrs(q, s->factors, single_rhs);
    else
        hetrs(q, HERMITIAN, s->factors, s->pivots, s->factors, single_rhs);
    dev_weigh(q, FULL, (weights){s->right, norms}, single_rhs, R);
}
