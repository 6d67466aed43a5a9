/* Each result is compared, element by element, with a plain loop. */
#include "testing/routines/batched.h"

static void expect_equal(trial *t, mat_part part, mat expected, mat result)
{
    const double difference = relative_difference(part, expected, result);
    expect(t, difference == 0, "the result is not exact");
    CHECK(t, 1, difference);
}

static void test_lacpy(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n);
    const argument a = input(t, part_of(t->uplo), A), b = output(t, part_of(t->uplo), t->type, t->m, t->n);
    TIMED(t, 0, magmablas_xlacpy(t->type, t->uplo, t->m, t->n, a.data, a.ld, b.data, b.ld, t->queue));
    expect_equal(t, part_of(t->uplo), A, b.result);
}

static void test_laset(trial *t)
{
    const scalar off = number(t, 0.75, -0.5), on = number(t, -1.25, 0.25);
    const argument a = output(t, part_of(t->uplo), t->type, t->m, t->n);
    TIMED(t, 0, magmablas_xlaset(t->type, t->uplo, t->m, t->n, off, on, a.data, a.ld, t->queue));
    const mat expected = zeros(t->type, t->m, t->n);
    FOR_EACH_ELEMENT (i, j, FULL, expected)
        mat_set(expected, i, j, i == j ? on : off);
    expect_equal(t, part_of(t->uplo), expected, a.result);
}

static void test_laset_band(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n), expected = copy_of(A);
    const argument a = in_out(t, part_of(t->uplo), A);
    TIMED(
        t, 0,
        magmablas_xlaset_band(t->type, t->uplo, t->m, t->n, t->k, usual_alpha(t), usual_beta(t), MATRIX(a), t->queue));
    FOR_EACH_ELEMENT (i, j, FULL, expected)
        if (llabs(i - j) < t->k)
            mat_set(expected, i, j, i == j ? usual_beta(t) : usual_alpha(t));
    expect_equal(t, part_of(t->uplo), expected, a.result);
}

/* Version 2 scales by a ratio that overflows. */
static void test_lascl(trial *t)
{
    const double far = t->version == 2 ? ldexp(1, is_single(t->type) ? 100 : 900) : 1;
    const mat A = test_matrix(t, GENERAL, t->m, t->n), expected = copy_of(A);
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        mat_set(expected, i, j, mat_get(A, i, j) * (-5.0 / 3) * far);
        mat_set(A, i, j, mat_get(A, i, j) / far);
    }
    const argument a = in_out(t, part_of(t->uplo), A);
    TIMED(t, 0,
          magmablas_xlascl(t->type, t->uplo, 0, 0, 3 / far, -5 * far, t->m, t->n, a.data, a.ld, t->queue, &t->info));
    CHECK(t, 1, relative_difference(part_of(t->uplo), expected, a.result));
}

static void test_geadd(trial *t)
{
    const scalar alpha = number(t, 0.75, -0.5), beta = t->version == 1 ? 1 : number(t, -1.25, 0.25);
    const mat A = test_matrix(t, GENERAL, t->m, t->n), B = random_matrix(t->type, t->m, t->n);
    const argument a = input(t, FULL, A), b = in_out(t, FULL, B);
    TIMED(t, gemm_flops(t->m, t->n, 1),
          t->version == 1 ? magmablas_xgeadd(t->type, t->m, t->n, alpha, a.data, a.ld, b.data, b.ld, t->queue)
                          : magmablas_xgeadd2(t->type, t->m, t->n, alpha, a.data, a.ld, beta, b.data, b.ld, t->queue));
    const vector x = random_vector(t->n);
    CHECK(t, 1, mismatch(combined(alpha, times(whole(A), x), beta, times(whole(B), x)), times(whole(b.result), x)));
}

/* C is a third matrix in version 1, A in version 2 and B in version 3. */
static void test_geam(trial *t)
{
    const magma_trans_t trans_a = t->version == 2 ? MagmaNoTrans : t->trans,
                        trans_b = t->version == 3 ? MagmaNoTrans : t->trans_b;
    const scalar alpha = usual_alpha(t), beta = usual_beta(t);
    const mat A = random_operand(t, trans_a, t->m, t->n), B = random_operand(t, trans_b, t->m, t->n);
    const argument a = (t->version == 2 ? in_out : input)(t, FULL, A),
                   b = (t->version == 3 ? in_out : input)(t, FULL, B),
                   c = t->version == 1   ? output(t, FULL, t->type, t->m, t->n)
                       : t->version == 2 ? a
                                         : b;
    TIMED(
        t, gemm_flops(t->m, t->n, 1),
        magmablas_xgeam(t->type, trans_a, trans_b, t->m, t->n, alpha, MATRIX(a), beta, MATRIX(b), MATRIX(c), t->queue));
    const vector x = random_vector(t->n);
    CHECK(t, 1,
          mismatch(combined(alpha, times(whole(op(trans_a, A)), x), beta, times(whole(op(trans_b, B)), x)),
                   times(whole(c.result), x)));
}

static bool conjugates(const trial *t) { return t->version == 2 && is_complex(t->type); }

static void test_transpose(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n);
    const argument a = input(t, FULL, A), b = output(t, FULL, t->type, t->n, t->m);
    TIMED(t, 0,
          (conjugates(t) ? magmablas_xtranspose_conj : magmablas_xtranspose)(t->type, t->m, t->n, a.data, a.ld, b.data,
                                                                             b.ld, t->queue));
    expect_equal(t, FULL, conjugates(t) ? adjoint(A) : transposed(A), b.result);
}

static void test_transpose_inplace(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->n, t->n);
    const argument a = in_out(t, FULL, A);
    TIMED(t, 0,
          (conjugates(t) ? magmablas_xtranspose_conj_inplace : magmablas_xtranspose_inplace)(t->type, t->n, a.data,
                                                                                             a.ld, t->queue));
    expect_equal(t, FULL, conjugates(t) ? adjoint(A) : transposed(A), a.result);
}

static mat hermitian_from(const trial *t, mat A)
{
    const mat H = copy_of(A);
    mirror_lower(HERMITIAN, t->uplo == MagmaLower ? H : adjoint(H));
    return H;
}

static void test_symmetrize(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->n, t->n);
    const argument a = in_out(t, FULL, A);
    TIMED(t, 0, magmablas_xsymmetrize(t->type, t->uplo, t->n, a.data, a.ld, t->queue));
    expect_equal(t, FULL, hermitian_from(t, A), a.result);
}

/* Three tiles, which share some rows. */
static void test_symmetrize_tiles(trial *t)
{
    const dim order = t->n / 3, down = order / 2;
    const mat A = test_matrix(t, GENERAL, t->n, t->n), expected = copy_of(A);
    const argument a = in_out(t, FULL, A);
    TIMED(t, 0, magmablas_xsymmetrize_tiles(t->type, t->uplo, order, MATRIX(a), 3, down, order, t->queue));
    for (dim i = 0; i < 3; i++) {
        const mat tile = at(expected, span_block(i * down, order, t->n), span_block(i * order, order, t->n));
        mirror_lower(HERMITIAN, t->uplo == MagmaLower ? tile : adjoint(tile));
    }
    expect_equal(t, FULL, expected, a.result);
}

/* The pivots point anywhere, and are `version` apart. The first row and the last have no swap of their own. */
static void test_laswp(trial *t)
{
    const mat AT = test_matrix(t, GENERAL, t->n, t->m), expected = copy_of(AT);
    magma_int_t *pivots = zeros(TYPE_PIVOT, t->version, t->m).data;
    for (dim k = 1; k < t->m - 1; k++) {
        const dim other = (dim)(fabs(random_real()) * (double)t->m);
        pivots[k * t->version] = (magma_int_t)other + 1;
        for (dim j = 0; j < t->n; j++) {
            const scalar kept = mat_get(expected, j, k);
            mat_set(expected, j, k, mat_get(expected, j, other));
            mat_set(expected, j, other, kept);
        }
    }
    const argument a = in_out(t, FULL, AT);
    TIMED(t, 0, magmablas_xlaswp(t->type, t->n, a.data, a.ld, 2, dim_max(t->m - 1, 0), pivots, t->version, t->queue));
    expect_equal(t, FULL, expected, a.result);
}

static double norm_error(magma_norm_t norm, mat A, double result)
{
    A = norm == MagmaInfNorm ? transposed(A) : A;
    long double squares = 0, largest = 0, largest_sum = 0;
    for (dim j = 0; j < A.n; j++) {
        long double sum = 0;
        for (dim i = 0; i < A.m; i++) {
            const long double size = cabs(mat_get(A, i, j));
            sum += size;
            squares += size * size;
            largest = fmaxl(largest, size);
        }
        largest_sum = fmaxl(largest_sum, sum);
    }
    const double expected = (double)(norm == MagmaMaxNorm         ? largest
                                     : norm == MagmaFrobeniusNorm ? sqrtl(squares)
                                                                  : largest_sum);
    return result == expected ? 0 : fabs(result - expected) / expected;
}

static void test_lange(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->m, t->n);
    const argument a = input(t, FULL, A), work = device_work(t, t->m + t->n);
    double norm = NAN;
    TIMED(t, 0, norm = magmablas_xlange(t->type, t->norm, t->m, t->n, a.data, a.ld, work.data, t->m + t->n, t->queue));
    CHECK(t, t->m + t->n, norm_error(t->norm, A, norm));
}

static void test_lanhe(trial *t)
{
    const mat A = test_matrix(t, GENERAL, t->n, t->n);
    const argument a = input(t, part_of(t->uplo), A), work = device_work(t, t->n);
    double norm = NAN;
    TIMED(t, 0, norm = magmablas_xlanhe(t->type, t->norm, t->uplo, t->n, a.data, a.ld, work.data, t->n, t->queue));
    CHECK(t, t->n, norm_error(t->norm, hermitian_from(t, A), norm));
}

static void convert(trial *t, mat_part part)
{
    static const mat_type other_precision[] = {TYPE_D, TYPE_S, TYPE_Z, TYPE_C};
    const mat A = test_matrix(t, GENERAL, t->m, t->n), expected = converted(other_precision[t->type], A);
    const argument a = input(t, part, A), b = output(t, part, expected.type, t->m, t->n);
    TIMED(t, 0,
          part == FULL ? magmablas_xlag2y(t->type, t->m, t->n, a.data, a.ld, b.data, b.ld, t->queue, &t->info)
                       : magmablas_xlat2y(t->type, t->uplo, t->n, a.data, a.ld, b.data, b.ld, t->queue, &t->info));
    expect_equal(t, part, expected, b.result);
}

static void test_lag2(trial *t) { convert(t, FULL); }
static void test_lat2(trial *t) { convert(t, part_of(t->uplo)); }

/* Version 1 distributes columns, and version 2 rows. Each direction is checked against the tester's own copies. */
static void test_bcyclic(trial *t)
{
    const bool by_rows = t->version == 2;
    const dim nb = magma_get_xgetrf_nb(t->type, t->m, t->n);
    const mat A = random_matrix(t->type, t->m, t->n), B = random_matrix(t->type, t->m, t->n);
    const argument cyclic = in_out(t, FULL, A), got = output(t, FULL, t->type, t->m, t->n), set = input(t, FULL, B);
    cyclic_matrix *d = distribute_argument(t, by_rows, nb, cyclic);
    magma_queue_t queues[MagmaMaxGPUs];
    for (int device = 0; device < MagmaMaxGPUs; device++)
        queues[device] = t->queue;
    (by_rows ? magma_xgetmatrix_1D_row_bcyclic : magma_xgetmatrix_1D_col_bcyclic)(
        t->type, t->ngpu, t->m, t->n, nb, (const void **)d->part, d->ld, got.data, got.ld, NULL);
    TIMED(t, 0,
          (by_rows ? magma_xsetmatrix_1D_row_bcyclic : magma_xsetmatrix_1D_col_bcyclic)(
              t->type, t->ngpu, t->m, t->n, nb, set.data, set.ld, d->part, d->ld, queues));
    CHECK(t, 1, max_or_nan(relative_difference(FULL, A, got.result), relative_difference(FULL, B, cyclic.result)));
}

const routine auxiliary_routines[] = {
    {BOTH("lacpy"), test_lacpy, HAS_M | HAS_PART | ON_GPU},
    {BOTH("laset"), test_laset, HAS_M | HAS_PART | ON_GPU},
    {BOTH("laset_band"), test_laset_band, HAS_M | HAS_K | HAS_UPLO | ON_GPU},
    {BOTH("lascl"), test_lascl, HAS_M | HAS_PART | ON_GPU, .versions = 2},
    {BOTH("geadd"), test_geadd, HAS_M | ON_GPU, .versions = 2},
    {BOTH("geam"), test_geam, HAS_M | HAS_TRANS | HAS_TRANS_B | ON_GPU, .versions = 3},
    {BOTH("transpose"), test_transpose, HAS_M | ON_GPU, .versions = 2},
    {BOTH("transpose_inplace"), test_transpose_inplace, ON_GPU, .versions = 2},
    {BOTH("symmetrize"), test_symmetrize, HAS_UPLO | ON_GPU},
    {BOTH("symmetrize_tiles"), test_symmetrize_tiles, HAS_UPLO | ON_GPU},
    {BOTH("laswp"), test_laswp, HAS_M | ON_GPU, .versions = 2},
    {BOTH("lange"), test_lange, HAS_M | HAS_NORM | HAS_FILE | ON_GPU},
    {"lansy", "lanhe", test_lanhe, HAS_UPLO | HAS_NORM | HAS_FILE | ON_GPU},
    {BOTH("bcyclic"), test_bcyclic, HAS_M | WITH_NGPU | IS_CYCLIC, .versions = 2},
    {BOTH("lag2"), test_lag2, HAS_M | ON_GPU},
    {BOTH("lat2"), test_lat2, HAS_UPLO | ON_GPU},
    {BOTH("lacpy_batched"), test_lacpy, HAS_M | HAS_PART | ON_GPU, .call_batched = call_lacpy_batched},
    {BOTH("lacpy_vbatched"), test_lacpy, HAS_M | HAS_PART | ON_GPU | VARIES, .call_batched = call_lacpy_vbatched},
    {BOTH("laset_batched"), test_laset, HAS_M | HAS_PART | ON_GPU, .call_batched = call_laset_batched},
    {BOTH("laset_vbatched"), test_laset, HAS_M | HAS_PART | ON_GPU | VARIES, .call_batched = call_laset_vbatched},
    {BOTH("geadd_batched"), test_geadd, HAS_M | ON_GPU, .call_batched = call_geadd_batched},
    {BOTH("transpose_batched"), test_transpose, HAS_M | ON_GPU, .versions = 2, .call_batched = call_transpose_batched},
    {0},
};
