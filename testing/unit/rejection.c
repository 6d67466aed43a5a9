/* What a caller that never reads `info` finds after a driver has rejected a NaN. */
#include "testing/unit/variants.h"

#include <fnmatch.h>
#include <string.h>

static scalar spoiler;

static void spoil_one_element(const trial *t, placement *p)
{
    if (t->placement_count > 0 || !p->original.data)
        return;
    p->original = copy_of(p->original);
    mat_set(p->original, 6, 4, spoiler);
}

static bool is_all_nan(mat_part part, mat A)
{
    FOR_EACH_ELEMENT (i, j, part, A)
        if (!isnan(creal(mat_get(A, i, j))))
            return false;
    return true;
}

static bool is_permutation(mat pivots)
{
    for (dim value = 1; value <= pivots.m; value++) {
        dim count = 0;
        for (dim i = 0; i < pivots.m; i++)
            count += ((const pivot *)pivots.data)[i] == value;
        if (count != 1)
            return false;
    }
    return true;
}

/* An input that the routine uses as workspace need not change. */
static bool may_stay(const variant *v, const trial *t, const placement *p)
{
    const bool has_vectors_apart =
        has_flag(v, HAS_SVD_JOB | HAS_TWO_JOBS) || fnmatch("*he[eg]v[xr]*", v->tester->name, 0) == 0;
    const bool is_b = has_flag(v, HAS_ITYPE) && p == t->placements + 1;
    return (p == t->placements ? has_vectors_apart : is_b) && is_unchanged(p);
}

/* The tester's outputs start as NaN, which would hide one that is never written. */
static void spoil_and_fill_outputs(const trial *t, placement *p)
{
    spoil_one_element(t, p);
    if (!p->original.data && !p->is_work && p->original.type <= TYPE_Z && p->written == FULL)
        p->original = zeros(p->original.type, p->original.m, p->original.n);
}

static void expect_no_result(const variant *v, const trial *t)
{
    if (t->companion.type == TYPE_PIVOT)
        EXPECT(is_permutation(t->companion) || strstr(v->tester->name, "nopiv"));
    else
        EXPECT(is_all_nan(FULL, t->companion));
    for (const placement *p = t->placements; p < t->placements + t->placement_count; p++) {
        const mat image = at(p->storage, span_of(p->offset, p->offset + p->original.m), span_of(0, p->original.n));
        if (p->is_output && !p->is_work && !p->is_packed && image.type <= TYPE_Z)
            EXPECT(is_all_nan(p->written, image) || may_stay(v, t, p));
    }
}

TEST(a_rejected_matrix_leaves_no_output_that_could_pass)
{
    int rejections = 0;
    ON_EVERY_PATH(v, HAS_FILE, VERSIONS)
    for (int is_nan = 0; is_nan < 2; is_nan++) {
        spoiler = is_nan ? NAN : INFINITY;
        v.choices[JOB] = has_flag(&v, HAS_JOB);
        const trial t = run_stressed(&v, (problem_size){13, 11, 9}, (stress_case){spoil_and_fill_outputs});
        if (t.info >= 0)
            continue;
        EXPECT(refused_as(&t, "holds"));
        expect_no_result(&v, &t);
        rejections++;
    }
    EXPECT(rejections > 0 || wanted_family());
}

TEST(pivoted_qr_of_a_nan_gives_nan_and_a_permutation)
{
    FOR_EACH_TYPE (type) {
        const mat A = uploaded(matrix_of(type, 3, 2, (double[]){1, 2, 3, 4, 5, NAN})),
                  tau = uploaded(zeros(type, 2, 1));
        magma_int_t jpvt[2] = {0}, info = 0;
        magma_xgeqp3_gpu(type, 3, 2, MATRIX(A), jpvt, tau.data, NULL, 1, NULL, &info);
        EXPECT(info == MAGMA_ERR_NAN && reported("holds a NaN") && jpvt[0] == 1 && jpvt[1] == 2);
        EXPECT(is_all_nan(FULL, downloaded(A)) && is_all_nan(FULL, downloaded(tau)));
        EXPECT(magma_free(A.data) == 0 && magma_free(tau.data) == 0);
    }
}
