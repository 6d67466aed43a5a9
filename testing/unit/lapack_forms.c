/* Residuals would pass in any consistent form. These compare each element with the host LAPACK's. */
#include "testing/unit/variants.h"

#include <lapacke.h>

#define IN_HOST_LAPACK(name, ...)                                                                                      \
    EXPECT(BY_TYPE(theirs.type, LAPACKE_s##name, LAPACKE_d##name, LAPACKE_c##name, LAPACKE_z##name, LAPACK_COL_MAJOR,  \
                   __VA_ARGS__) == 0)

static magma_int_t info;

static void expect_same(mat theirs, mat ours) { EXPECT(info == 0 && relative_difference(FULL, theirs, ours) < 1e-10); }

static void for_each_case(void (*compare)(mat theirs, mat ours))
{
    static const dim shapes[][2] = {{41, 41}, {50, 33}, {33, 50}};
    for (int small = 0; begin_block_size(small); small++)
        for (mat_type type = TYPE_D; type <= TYPE_Z; type += TYPE_Z - TYPE_D)
            for (int i = 0; i < 3; i++) {
                in_case("type %d, shape %d, block size %d", (int)type, i, small);
                const mat A = random_matrix(type, shapes[i][0], shapes[i][1]);
                compare(copy_of(A), A);
            }
}

static mat tau_for(mat A) { return zeros(A.type, dim_max(A.m, A.n), 1); }

static void compare_lq_then_ql(mat theirs, mat A)
{
    const mat their_tau = tau_for(A), tau = tau_for(A);
    IN_HOST_LAPACK(gelqf, A.m, A.n, MATRIX(theirs), their_tau.data);
    magma_xgelqf(A.type, A.m, A.n, MATRIX(A), tau.data, NULL, 1, &info);
    expect_same(theirs, A);
    expect_same(their_tau, tau);
    IN_HOST_LAPACK(geqlf, A.m, A.n, MATRIX(theirs), their_tau.data);
    magma_xgeqlf(A.type, A.m, A.n, MATRIX(A), tau.data, NULL, 1, &info);
    expect_same(theirs, A);
    expect_same(their_tau, tau);
}
TEST(lq_and_ql_have_lapack_s_form) { for_each_case(compare_lq_then_ql); }

static void compare_pair(mat theirs, mat A)
{
    const mat B = random_matrix(A.type, 37, A.n), their_B = copy_of(B);
    const mat tau[] = {tau_for(A), tau_for(A), tau_for(A), tau_for(A)};
    IN_HOST_LAPACK(ggrqf, A.m, B.m, A.n, MATRIX(theirs), tau[0].data, MATRIX(their_B), tau[1].data);
    magma_xggrqf(A.type, A.m, B.m, A.n, MATRIX(A), tau[2].data, MATRIX(B), tau[3].data, NULL, 1, &info);
    expect_same(theirs, A);
    expect_same(their_B, B);
    for (int i = 0; i < 2; i++)
        expect_same(tau[i], tau[i + 2]);
}
TEST(generalized_rq_has_lapack_s_form) { for_each_case(compare_pair); }

static void expect_same_pivots(dim n, const lapack_int *theirs, const pivot *ours)
{
    for (dim i = 0; i < n; i++)
        EXPECT(theirs[i] == ours[i]);
}

static void compare_pivoted_qr(mat theirs, mat A)
{
    const mat their_tau = tau_for(A), tau = tau_for(A);
    lapack_int their_order[50] = {[7] = 1, [20] = 1};
    pivot order[50] = {[7] = 1, [20] = 1};
    IN_HOST_LAPACK(geqp3, A.m, A.n, MATRIX(theirs), their_order, their_tau.data);
    magma_xgeqp3(A.type, A.m, A.n, MATRIX(A), order, tau.data, NULL, 1, NULL, &info);
    expect_same_pivots(A.n, their_order, order);
    expect_same(theirs, A);
    expect_same(their_tau, tau);
}
TEST(pivoted_qr_has_lapack_s_form) { for_each_case(compare_pivoted_qr); }

static void compare_bidiagonal(mat theirs, mat A)
{
    const mat d = tau_for(A), e = tau_for(A), tau[] = {tau_for(A), tau_for(A), tau_for(A), tau_for(A)};
    IN_HOST_LAPACK(gebrd, A.m, A.n, MATRIX(theirs), d.data, e.data, tau[0].data, tau[1].data);
    magma_xgebrd(A.type, A.m, A.n, MATRIX(A), d.data, e.data, tau[2].data, tau[3].data, NULL, 1, &info);
    expect_same(theirs, A);
    for (int i = 0; i < 2; i++)
        expect_same(tau[i], tau[i + 2]);
}
TEST(the_bidiagonal_form_is_lapack_s) { for_each_case(compare_bidiagonal); }

static void compare_hessenberg(mat theirs, mat A)
{
    const dim n = dim_min(A.m, A.n);
    const mat their_tau = tau_for(A), tau = tau_for(A);
    IN_HOST_LAPACK(gehrd, n, 1, n, MATRIX(theirs), their_tau.data);
    magma_xgehrd(A.type, n, 1, n, MATRIX(A), tau.data, NULL, 1, NULL, &info);
    expect_same(theirs, A);
    expect_same(their_tau, tau);
}
TEST(the_hessenberg_form_is_lapack_s) { for_each_case(compare_hessenberg); }

static void compare_indefinite(mat theirs, mat A)
{
    const dim n = dim_min(A.m, A.n);
    const magma_uplo_t uplo = A.m > A.n ? MagmaUpper : MagmaLower;
    lapack_int their_pivots[50];
    pivot pivots[50];
    for (dim i = 0; i < n; i++) {
        mat_set(A, i, i, creal(mat_get(A, i, i)));
        mat_set(theirs, i, i, mat_get(A, i, i));
    }
    EXPECT(BY_TYPE(A.type, LAPACKE_ssytrf, LAPACKE_dsytrf, LAPACKE_chetrf, LAPACKE_zhetrf, LAPACK_COL_MAJOR,
                   lapacke_const(uplo), n, MATRIX(theirs), their_pivots) == 0);
    magma_xhetrf(A.type, uplo, n, MATRIX(A), pivots, &info);
    expect_same_pivots(n, their_pivots, pivots);
    expect_same(theirs, A);
}
TEST(bunch_kaufman_has_lapack_s_form) { for_each_case(compare_indefinite); }
