/* Band LU against the host LAPACK's, element by element, and on singular matrices and bad arguments. */
#include "core/band_storage.h"
#include "testing/unit/unit.h"

#include <lapacke.h>

static magma_int_t info;

typedef struct {
    dim m, n, kl, ku;
} band_shape;

/* On the check and simt back ends, the last three take dense panels in a single matrix. */
static const band_shape shapes[] = {{9, 9, 0, 0},   {40, 40, 0, 3}, {40, 40, 3, 0},   {70, 70, 1, 1},  {45, 70, 3, 5},
                                    {70, 45, 5, 2}, {5, 7, 9, 11},  {70, 70, 15, 14}, {37, 90, 20, 9}, {90, 37, 35, 0}};
#define FOR_EACH_SHAPE(s) for (const band_shape *(s) = shapes; (s) < shapes + sizeof shapes / sizeof *shapes; (s)++)

typedef struct {
    mat storage, pivots;
    dim info;
} band_factors;

static band_factors factored_by_lapack(const band_shape *s, mat given)
{
    band_factors F = {copy_of(given), zeros(TYPE_PIVOT, dim_min(s->m, s->n), 1)};
    lapack_int rows[100];
    F.info = BY_TYPE(given.type, LAPACKE_sgbtrf_work, LAPACKE_dgbtrf_work, LAPACKE_cgbtrf_work, LAPACKE_zgbtrf_work,
                     LAPACK_COL_MAJOR, s->m, s->n, s->kl, s->ku, MATRIX(F.storage), rows);
    for (dim i = 0; i < F.pivots.m; i++)
        ((pivot *)F.pivots.data)[i] = rows[i];
    return F;
}

static band_factors factored(const band_shape *s, mat given, bool in_a_batch)
{
    const mat A = uploaded(given), pivots = uploaded(zeros(TYPE_PIVOT, dim_min(s->m, s->n), 1)),
              infos = uploaded(zeros(TYPE_PIVOT, 1, 1));
    if (in_a_batch)
        EXPECT(magma_xgbtrf_batched_strided(A.type, s->m, s->n, s->kl, s->ku, MATRIX(A), 0, pivots.data, 0, infos.data,
                                            1, NULL) == 0);
    else
        magma_xgbtrf_native(A.type, s->m, s->n, s->kl, s->ku, MATRIX(A), pivots.data, &info);
    const band_factors F = {downloaded(A), downloaded(pivots),
                            in_a_batch ? *(const pivot *)downloaded(infos).data : info};
    EXPECT(!magma_free(A.data) && !magma_free(pivots.data) && !magma_free(infos.data));
    return F;
}

static void expect_lapack_s_factors(const band_shape *s, mat given)
{
    const band_factors theirs = factored_by_lapack(s, given);
    for (int in_a_batch = 0; in_a_batch < 2; in_a_batch++) {
        in_case("type %d, shape %d, in a batch %d", (int)given.type, (int)(s - shapes), in_a_batch);
        const band_factors ours = factored(s, given, in_a_batch);
        EXPECT(ours.info == theirs.info);
        for (dim i = 0; i < ours.pivots.m; i++)
            EXPECT(((const pivot *)ours.pivots.data)[i] == ((const pivot *)theirs.pivots.data)[i]);
        FOR_EACH_ELEMENT (row, j, FULL, given) {
            const dim i = row + j - s->kl - s->ku;
            const scalar expected = mat_get(0 <= i && i < s->m ? theirs.storage : given, row, j);
            EXPECT(cabs(mat_get(ours.storage, row, j) - expected) <= 1e-10);
        }
    }
}

static mat random_band(mat_type type, const band_shape *s)
{
    return random_matrix(type, band_storage_rows(s->kl, s->ku), s->n);
}

TEST(band_lu_has_lapack_s_form)
{
    FOR_EACH_SHAPE (s)
        for (mat_type type = TYPE_D; type <= TYPE_Z; type += TYPE_Z - TYPE_D) {
            const mat A = random_band(type, s);
            expect_lapack_s_factors(s, A);
            expect_lapack_s_factors(s, with_zero_column(with_zero_column(A, s->n / 3), s->n / 2));
        }
}

/* Each row is a run of ones, so elimination leaves only 0, 1 and -1, and is exact. */
TEST(band_lu_breaks_ties_as_lapack_does)
{
    FOR_EACH_SHAPE (s)
        FOR_EACH_TYPE (type)
            expect_lapack_s_factors(s, full_of(type, band_storage_rows(s->kl, s->ku), s->n, 1));
}

TEST(band_lu_divides_by_a_subnormal_pivot)
{
    FOR_EACH_TYPE (type) {
        const double tiny = smallest_normal(type) / 256;
        const band_factors F =
            factored(&(band_shape){2, 1, 1, 0}, matrix_of(type, 3, 1, (double[]){0, tiny, 2 * tiny}), true);
        EXPECT(F.info == 0 && mat_get(F.storage, 1, 0) == 2 * tiny && mat_get(F.storage, 2, 0) == 0.5);
    }
}

TEST(band_lu_solves_nothing_after_a_bad_pivot)
{
    enum { BAD = 4 };
    const double spoilers[] = {0, NAN, INFINITY};
    FOR_EACH_SHAPE (s)
        for (int kind = 0; kind < 6 && s->m == s->n; kind++) {
            in_case("shape %d, kind %d", (int)(s - shapes), kind);
            const mat given = with_zero_column(random_band(TYPE_D, s), BAD);
            mat_set(given, s->kl + s->ku, BAD, spoilers[kind / 2]);
            const mat A = uploaded(given), b = uploaded(full_of(TYPE_D, s->n, 1, 1)),
                      integers = uploaded(zeros(TYPE_PIVOT, s->n + 1, 1));
            pivot *const infos = integers.data, *const pivots = infos + 1;
            if (kind % 2)
                EXPECT(magma_dgbsv_batched_strided(s->n, s->kl, s->ku, 1, MATRIX(A), 0, pivots, 0, MATRIX(b), 0, infos,
                                                   1, NULL) == 0);
            else
                magma_dgbsv_native(s->n, s->kl, s->ku, 1, MATRIX(A), pivots, MATRIX(b), &info);
            const dim position = kind % 2 ? *(const pivot *)downloaded(integers).data : info;
            EXPECT(position == BAD + 1 && is_full_of(b, 1));
            EXPECT(!magma_free(A.data) && !magma_free(b.data) && !magma_free(integers.data));
        }
}

/* Two members of order 3, with one diagonal on each side. The numbers are in the order of their positions. */
TEST(band_arguments_are_checked)
{
    const mat A = uploaded(zeros(TYPE_D, 12, 2)), b = uploaded(zeros(TYPE_D, 3, 2)),
              pivots = uploaded(zeros(TYPE_PIVOT, 3, 2)), infos = uploaded(zeros(TYPE_PIVOT, 2, 1));
    const magma_int_t good[] = {0, 3, 1, 1, 1, 1, 4, 12, 1, 3, 1, 3, 3, 1, 1, 1, 2};
    const magma_int_t bad[] = {0, -1, -1, -1, -1, 0, 3, 11, 0, 2, 0, 2, 2, 0, 1, 0, -1};
    for (int wrong = 0; wrong <= 16; wrong++) {
#define NUMBER(position) ((position) == wrong ? bad : good)[position]
#define ADDRESS(position, data) (NUMBER(position) ? (data) : NULL)
        magma_int_t lwork = 0;
        in_case("argument %d", wrong);
        const dim result = magma_dgbsv_batched_strided_work(
            NUMBER(1), NUMBER(2), NUMBER(3), NUMBER(4), ADDRESS(5, A.data), NUMBER(6), NUMBER(7),
            ADDRESS(8, pivots.data), NUMBER(9), ADDRESS(10, b.data), NUMBER(11), NUMBER(12), ADDRESS(13, infos.data),
            NULL, ADDRESS(15, &lwork), NUMBER(16), NULL);
        EXPECT(good[wrong] == bad[wrong] ? result == 0 : result == -wrong && reported("argument"));
    }
    EXPECT(magma_dgbtrf_native(3, 3, INT32_MAX, INT32_MAX, A.data, INT32_MAX, pivots.data, &info) == -6 &&
           reported("lddab"));
    EXPECT(magma_dgbsv_native(3, 1, 1, 1, A.data, 4, pivots.data, b.data, 2, &info) == -9 && reported("lddb"));
    EXPECT(magma_dgbtrs_batched((magma_trans_t)7, 3, 1, 1, 1, NULL, 4, NULL, NULL, 3, NULL, 0, NULL) == -1 &&
           reported("transA"));
    magma_int_t lwork = -1;
    magma_dgbsv_native_work(3, 1, 1, 1, NULL, 4, NULL, NULL, 3, &info, NULL, &lwork, NULL);
    EXPECT(info == 0 && lwork == 0);
    magma_queue_sync(NULL);
    EXPECT(!magma_free(A.data) && !magma_free(b.data) && !magma_free(pivots.data) && !magma_free(infos.data));
}
