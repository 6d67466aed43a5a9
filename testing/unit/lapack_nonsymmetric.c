/* What LAPACK's own test programs do not ask of the layer's geevx, gees and hseqr. */
#include "backends/check/check.h"
#include "gabbro.h"
#include "interfaces/lapack/library/lapack.h"
#include "testing/support/generators.h"
#include "testing/unit/unit.h"

#include <lapacke.h>
#include <limits.h>

#ifndef MAGMA_ILP64
enum { N = 23 };

/* A call with every array. A is also H, and V is Z, VS and VR. */
typedef struct {
    lapack_job job;
    mat A, V, values, scale, norm;
} layer_call;

static int first, last, sdim, info;

static layer_call call_on(lapack_operation operation, mat given)
{
    const dim n = given.n;
    const mat_type type = given.type;
    layer_call c = {{"routine", "a b c d e f g h i j k l m n o p q r s t u v w", operation, type},
                    copy_of(given),
                    zeros(type, n, n),
                    zeros(type, n, 2),
                    zeros(real_type(type), n, 1),
                    zeros(real_type(type), 1, 1)};
    lapack_job *j = &c.job;
    EXPECT(gabbro_set("GABBRO_NB", "8") == 0);
    j->jobvr = j->jobvs = 'V';
    j->jobvl = j->sense = j->sort = 'N';
    j->balanc = 'B';
    j->job = 'S';
    j->compz = 'I';
    j->ilo = j->ldvl = 1;
    j->n = j->ihi = j->lda = j->ldh = j->ldz = j->ldvr = j->ldvs = (int)n;
    j->lwork = INT_MAX;
    j->A = j->H = c.A.data;
    j->Z = j->VR = j->VS = c.V.data;
    j->w = j->wr = c.values.data;
    j->wi = mat_address(c.values, 0, 1);
    j->scale = c.scale.data;
    j->abnrm = c.norm.data;
    j->work = zeros(type, 1, 1).data;
    j->first = &first;
    j->last = &last;
    j->sdim = &sdim;
    j->info = &info;
    first = last = sdim = info = -1;
    return c;
}

static bool succeeds(const layer_call *c) { return gabbro_run_for_lapack(&c->job) && info == 0; }

static bool is_untouched(const layer_call *c, mat given)
{
    return relative_difference(FULL, given, c->A) == 0 && frobenius_norm(c->V) + frobenius_norm(c->values) == 0 &&
           first == -1 && sdim == -1 && info == -1;
}

static mat product(mat A, mat B)
{
    const mat C = zeros(TYPE_Z, A.m, B.n);
    FOR_EACH_ELEMENT (i, j, FULL, C)
        for (dim k = 0; k < A.n; k++)
            mat_set(C, i, j, mat_get(C, i, j) + mat_get(A, i, k) * mat_get(B, k, j));
    return C;
}

static bool is_near(mat wanted, mat found, mat_type type)
{
    return relative_difference(FULL, wanted, found) <= 4 * N * unit_roundoff(type);
}

/* A must now be a Schur form, with the values on its diagonal. */
static void expect_form(const layer_call *c)
{
    FOR_EACH_ELEMENT (i, j, LOWER, c->A) {
        const bool starts_pair = creal(mat_get(c->values, j, 1)) > 0;
        const scalar element = mat_get(c->A, i, j);
        EXPECT(i == j ? element == mat_get(c->values, j, 0) : (element != 0) == (starts_pair && i == j + 1));
    }
}

static mat singular_values(mat A)
{
    const mat copy = copy_for_lapack(converted(TYPE_Z, A)), values = zeros(TYPE_D, A.n, 2);
    EXPECT(LAPACKE_zgesvd(LAPACK_COL_MAJOR, 'N', 'N', A.n, A.n, MATRIX(copy), values.data, NULL, 1, NULL, 1,
                          mat_address(values, 0, 1)) == 0);
    return top_left(values, A.n, 1);
}

/* The matrix that LAPACK's gebak takes a call's outputs to describe. */
static mat balanced_by(const layer_call *c, mat A)
{
    const mat scale = converted(TYPE_D, c->scale), sides[2] = {zeros(TYPE_Z, A.n, A.n), zeros(TYPE_Z, A.n, A.n)};
    for (int k = 0; k < 2; k++) {
        for (dim i = 0; i < A.n; i++)
            mat_set(sides[k], i, i, 1);
        EXPECT(LAPACKE_zgebak(LAPACK_COL_MAJOR, c->job.balanc, "LR"[k], A.n, first, last, scale.data, A.n,
                              MATRIX(sides[k])) == 0);
    }
    return product(adjoint(sides[0]), product(A, sides[1]));
}

static void expect_balanced_form(const layer_call *c, mat A)
{
    const mat B = balanced_by(c, A);
    FOR_EACH_ELEMENT (i, j, STRICTLY_LOWER, B)
        EXPECT(mat_get(B, i, j) == 0 || (first <= j + 1 && i + 1 <= last));
    expect_form(c);
    EXPECT(is_near(full_of(TYPE_D, 1, 1, LAPACKE_zlange(LAPACK_COL_MAJOR, '1', B.n, B.n, MATRIX(B))), c->norm, A.type));
    EXPECT(is_near(singular_values(B), singular_values(c->A), A.type));
}

/* Its block triangular form has blocks of the orders 1, 1, 8, 10, 1, 1 and 1. */
static mat reducible_and_unbalanced(mat_type type)
{
    const mat A = random_matrix(type, N, N);
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const dim row = i * 7 % N, column = j * 7 % N;
        const bool is_zero = row > column && (column < 2 || row >= 20 || (column < 10 && row >= 10));
        mat_set(A, i, j, is_zero ? 0 : mat_get(A, i, j) * exp2((double)(i - j)));
    }
    return A;
}

TEST(geevx_describes_the_matrix_whose_schur_form_it_leaves)
{
    FOR_EACH_TYPE (type)
        for (const char *balanc = "NPSB"; *balanc; balanc++) {
            in_case("type %d, balanc %c", (int)type, *balanc);
            const bool permutes = *balanc == 'P' || *balanc == 'B', scales = *balanc == 'S' || *balanc == 'B';
            const mat A = reducible_and_unbalanced(type);
            layer_call c = call_on(AS_GEEVX, A);
            c.job.balanc = *balanc;
            EXPECT(succeeds(&c) && first == (permutes ? 3 : 1) && last == (permutes ? 20 : N));
            expect_balanced_form(&c, A);
            const mat factors = rows_of(c.scale, span_of(first - 1, last));
            EXPECT((relative_difference(FULL, full_of(type, factors.m, 1, 1), factors) > 0) == scales);
        }
}

/* Balancing spoils the vectors of the first matrix, and the values of the second. */
TEST(geevx_gives_the_checked_vectors_of_geev)
{
    FOR_EACH_TYPE (type) {
        const double a = is_single(type) ? 0x1p-15 : 0x1p-30, b = a * a;
        const double rows[5][5] = {
            {b, -b, 0, 1, 0}, {-b, -a, -b, 0, -a}, {0, 1, 1, -1, 0}, {-1, 0, -b, b, b}, {0, -b, -a, 1, 0}};
        const mat matrices[] = {matrix_of(type, 3, 3, (double[]){-1, 1, 0, -1, 0, 1, b * b * b, 0, 0}),
                                converted(type, transposed(mat_view(rows, 5, 5, 5, TYPE_D, HOST)))};
        for (int k = 0; k < 2; k++) {
            const layer_call plain = call_on(AS_GEEV, matrices[k]), expert = call_on(AS_GEEVX, matrices[k]);
            EXPECT(succeeds(&plain) && succeeds(&expert));
            EXPECT(relative_difference(FULL, plain.V, expert.V) == 0);
            EXPECT(relative_difference(FULL, plain.values, expert.values) == 0);
            expect_balanced_form(&expert, matrices[k]);
        }
    }
}

/* Each block is balanced alone, which here would make the element above them overflow. */
TEST(geevx_is_handed_on_if_our_balanced_matrix_overflows)
{
    const double t = 0x1p100;
    const mat A = matrix_of(TYPE_S, 4, 4, (double[]){0, t, 0, 0, 1 / t, 0, 0, 0, t, t, 0, t, t, t, 1 / t, 0});
    const layer_call c = call_on(AS_GEEVX, A);
    EXPECT(!gabbro_run_for_lapack(&c.job) && is_untouched(&c, A));
}

TEST(gees_counts_no_selected_values_and_is_handed_on_if_it_sorts)
{
    const mat A = random_matrix(TYPE_D, N, N);
    layer_call c = call_on(AS_GEES, A);
    c.job.sort = 'S';
    EXPECT(!gabbro_run_for_lapack(&c.job) && is_untouched(&c, A));
    c.job.sort = 'n';
    EXPECT(succeeds(&c) && sdim == 0);
}

/* Z H = Z0 H0 Z0^H Z must hold for the new H and Z. */
TEST(hseqr_keeps_to_its_active_rows_and_ignores_what_is_below_them)
{
    const span active = {3, N - 2};
    FOR_EACH_TYPE (type)
        for (const char *compz = "IV"; *compz; compz++) {
            const mat H = random_matrix(type, N, N), Z = zeros(type, N, N);
            const mat unitary =
                generate_matrix(*compz == 'V' ? "unitary" : "identity", 0, type, span_len(active), span_len(active));
            layer_call c = call_on(AS_HSEQR, H);
            FOR_EACH_ELEMENT (i, j, FULL, H) {
                const bool is_active = dim_min(i, j) >= active.lo && dim_max(i, j) < active.hi;
                if (i > j + is_active) {
                    mat_set(H, i, j, 0);
                    mat_set(c.A, i, j, NAN);
                }
                mat_set(Z, i, j, is_active ? mat_get(unitary, i - active.lo, j - active.lo) : i == j);
                mat_set(c.V, i, j, *compz == 'V' ? mat_get(Z, i, j) : NAN);
            }
            c.job.compz = *compz;
            c.job.ilo = (int)active.lo + 1;
            c.job.ihi = (int)active.hi;
            EXPECT(succeeds(&c) && loss_of_orthogonality(c.V) <= 4 * N * unit_roundoff(type));
            expect_form(&c);
            EXPECT(is_near(product(product(Z, H), product(adjoint(Z), c.V)), product(c.V, c.A), type));
            for (dim i = 0; i < N; i++)
                EXPECT((active.lo <= i && i < active.hi) || mat_get(c.values, i, 0) == mat_get(H, i, i));
        }
}

/* LAPACK's hsein counts on their places. The blocks are t [1 2; 3 4], for a huge t and a tiny one. */
TEST(hseqr_leaves_each_value_in_its_block_and_accurate_there)
{
    FOR_EACH_TYPE (type) {
        const double t = is_single(type) ? 0x1p110 : 0x1p990, u = 1 / t;
        layer_call c = call_on(
            AS_HSEQR,
            matrix_of(type, 4, 4, (double[]){t, 3 * t, 0, 0, 2 * t, 4 * t, 0, 0, 1, 1, u, 3 * u, 1, 1, 2 * u, 4 * u}));
        c.job.job = 'E';
        c.job.compz = 'N';
        EXPECT(succeeds(&c));
        for (dim i = 0; i < 4; i++) {
            const scalar value = mat_get(c.values, i, 0) * (i < 2 ? u : t);
            EXPECT(fabs(cabs(2 * value - 5) - sqrt(33)) <= 40 * unit_roundoff(type));
        }
    }
}

static const lapack_operation operations[] = {AS_GEEVX, AS_GEES, AS_HSEQR};

TEST(a_nan_in_a_nonsymmetric_matrix_means_that_nothing_has_converged)
{
    for (int k = 0; k < 3; k++) {
        const layer_call c = call_on(operations[k], min_matrix(TYPE_D, N));
        mat_set(c.A, 5, 4, NAN);
        EXPECT(gabbro_run_for_lapack(&c.job) && info == N && reported("holds a NaN"));
        const mat outputs[] = {c.A, c.V, c.values, c.scale, c.norm};
        for (int i = 0; i < (operations[k] == AS_GEEVX ? 5 : 3); i++)
            EXPECT(isnan(creal(mat_get(outputs[i], 0, 0))));
        EXPECT(operations[k] != AS_GEEVX || (first == 1 && last == N));
    }
}

/* With no vectors, nothing but the permutation writes to A. */
TEST_ON("check", a_nonsymmetric_call_that_fails_is_handed_on_with_its_matrix_or_shows)
{
    const mat A = matrix_of(TYPE_D, 3, 3, (double[]){1, 16, 0, 2, 3, 0, 4, 5, 6});
    for (int k = 0; k < 4; k++) {
        layer_call right;
        for (dim step = 0, steps = 0; step <= steps; step++) {
            in_case("operation %d, step %lld", k, (long long)step);
            const mat given = operations[k % 3] == AS_GEEVX ? in_reverse(A) : A;
            layer_call c = call_on(operations[k % 3], given);
            c.job.jobvr = k < 3 ? 'V' : 'N';
            c.job.sense = k < 3 ? 'N' : 'V';
            c.job.rcondv = zeros(TYPE_D, 3, 1).data;
            check_take_counts();
            check_fail_step(step);
            const bool is_taken = gabbro_run_for_lapack(&c.job);
            check_fail_step(0);
            take_errors();
            if (step == 0) {
                EXPECT(is_taken && info == 0);
                right = c;
                steps = check_take_counts().fallible_steps;
            }
            EXPECT(is_taken ? info <= MAGMA_ERR || (info == 0 && relative_difference(FULL, right.A, c.A) == 0)
                            : relative_difference(FULL, given, c.A) == 0);
        }
    }
}
#endif
