/* Every routine at both ends of the floating-point range. */
#include "testing/unit/variants.h"

#include <fnmatch.h>

static const problem_size usual = {41, 37, 29}, wide = {23, 37, 19};

/* Inputs are rounded to this many bits after the point, so that they can be subnormal with no loss. */
enum { KEPT_BITS = 10 };

static int exponent;         /* of the power of two that multiplies the inputs */
static double largest_input; /* before that */
static int first_scaled;     /* the inputs before this one stay as they are */

static bool is_floating(mat A) { return A.type <= TYPE_Z; }
static double part_size(scalar x) { return fmax(fabs(creal(x)), fabs(cimag(x))); }
static double rounded_and_scaled(double x) { return ldexp(rint(ldexp(x, KEPT_BITS)), exponent - KEPT_BITS); }

static void scale_input(const trial *t, placement *p)
{
    if (!p->original.data || !is_floating(p->original) || t->placement_count < first_scaled ||
        (first_scaled > 0 && !p->is_output))
        return;
    const mat A = p->original = copy_of(p->original);
    FOR_EACH_ELEMENT (i, j, p->given, A) {
        const scalar x = mat_get(A, i, j);
        largest_input = fmax(largest_input, part_size(x) + ldexp(1, -KEPT_BITS));
        mat_set(A, i, j, make_scalar(rounded_and_scaled(creal(x)), rounded_and_scaled(cimag(x))));
    }
}

static trial run_scaled(const variant *v, problem_size size, int by)
{
    exponent = by;
    return run_stressed(v, size, (stress_case){scale_input});
}

static int highest_exponent(mat_type type) { return ilogb(largest_finite(type)); }
static int lowest_exponent(mat_type type) { return ilogb(smallest_normal(type) * 2 * unit_roundoff(type)); }

static bool is_named(const variant *v, const char *pattern)
{
    return fnmatch(pattern, v->tester->name + sizeof "testing_", FNM_EXTMATCH) == 0;
}

/* Like LAPACK's, these routines do not scale. They are tested some bits inside the range of normal numbers. */
static int margin_of(const variant *v)
{
    enum { BITS = 16 };
    return is_named(v, "@(getr[fis]*|*po*|tr*|getf2*|gb*|lauum*|??trs_*|*aasen|??gst*|ge@(sv|qrf|ls)*_batched)") ? BITS
                                                                                                                 : 0;
}

/* Where the first argument holds factors, only the right-hand sides are scaled. */
static bool takes_factors(const variant *v) { return is_named(v, "@(getr[is]*|??trs_*|geqrs@(_*|3*)|@(or|un)[gm]*)"); }

static bool destroys_matrix(const variant *v)
{
    return has_flag(v, REFINES | HAS_SVD_JOB | HAS_TWO_JOBS) || is_named(v, "he[eg]v[xr]*");
}

/* One output of three runs: on the usual inputs, on those times 2^PROBE, and on those times 2^exponent. */
typedef struct {
    mat_part part;
    mat usual, probed, extreme;
} output_runs;

/* An element is homogeneous in the inputs, of a degree from -1 to 1 in steps of a half. */
enum { PROBE = 16, DEGREES = 5, UNKNOWN = DEGREES };

static int degree_index(const output_runs *o, dim i, dim j)
{
    const double growth = log2(cabs(mat_get(o->probed, i, j)) / cabs(mat_get(o->usual, i, j)));
    const double index = rint(2 * growth / PROBE) + 2;
    return 0 <= index && index < DEGREES ? (int)index : UNKNOWN;
}

/* The part of a result that overflows must be an infinity of the right sign. */
static bool is_scaled(mat_type type, double found, double usual_value, int shift, double tolerance)
{
    if (isinf(found))
        return ldexp(copysign(1, found) * usual_value + tolerance, shift) >= largest_finite(type);
    return fabs(ldexp(found, -shift) - usual_value) <= tolerance + ldexp(2, lowest_exponent(type) - shift);
}

static void expect_scaled(const variant *v, int number, output_runs o)
{
    const mat_type type = type_of(v);
    double largest[DEGREES + 1] = {0};
    if (!is_floating(o.usual))
        return;
    FOR_EACH_ELEMENT (i, j, o.part, o.usual)
        largest[degree_index(&o, i, j)] = fmax(largest[degree_index(&o, i, j)], cabs(mat_get(o.usual, i, j)));
    FOR_EACH_ELEMENT (i, j, o.part, o.usual) {
        const scalar x = mat_get(o.usual, i, j), y = mat_get(o.extreme, i, j);
        const int index = degree_index(&o, i, j), shift = (index - 2) * exponent / 2;
        const double tolerance = 0x1p12 * unit_roundoff(type) * largest[index]; /* for another path, at cond 100 */
        const bool holds = index == UNKNOWN ? x != 0 || !isnan(cabs(y))
                                            : is_scaled(type, creal(y), creal(x), shift, tolerance) &&
                                                  is_scaled(type, cimag(y), cimag(x), shift, tolerance);
        if (!holds)
            in_case("%s, version %d, inputs times 2^%d: output %d has %g at (%d, %d), for %g times 2^%d",
                    v->tester->name, v->choices[VERSION] + 1, exponent, number, creal(y), (int)i, (int)j, creal(x),
                    shift);
        EXPECT(holds);
    }
}

static mat image_of(const placement *p)
{
    return at(p->storage, span_of(p->offset, p->offset + p->original.m), span_of(0, p->original.n));
}

/* Scaling by a power of two changes no rounding, so a result can differ only where something left the range. */
static void expect_same_results(const variant *v, problem_size size)
{
    const mat_type type = type_of(v);
    const int margin = margin_of(v);
    largest_input = 1;
    first_scaled = takes_factors(v);
    const trial plain = run_scaled(v, size, 0), probed = run_scaled(v, size, PROBE);
    const int top = highest_exponent(type) - ilogb(largest_input) - margin;
    const int bottom = margin ? ilogb(smallest_normal(type)) + margin : lowest_exponent(type) + KEPT_BITS;
    for (int end = 0; end < 2; end++) {
        const trial t = run_scaled(v, size, (end ? top : bottom) / 2 * 2); /* even, for square roots */
        EXPECT(plain.info == 0 && t.info == 0);
        expect_scaled(v, -1, (output_runs){FULL, plain.companion, probed.companion, t.companion});
        for (int i = destroys_matrix(v); i < t.placement_count; i++) {
            const placement *p = &t.placements[i];
            if (p->is_output && !p->is_work && !p->is_packed)
                expect_scaled(v, i,
                              (output_runs){p->written, image_of(&plain.placements[i]), image_of(&probed.placements[i]),
                                            image_of(p)});
        }
    }
}

static void expect_drivers_to_scale(const char *names)
{
    FOR_EACH_VARIANT (v, HAS_FILE, TRIANGLES | 1 << TRANS_A) {
        v.choices[JOB] = has_flag(&v, HAS_JOB);
        if (!is_named(&v, names))
            continue;
        expect_same_results(&v, usual);
        if (has_flag(&v, HAS_M))
            expect_same_results(&v, wide);
    }
}

TEST(results_scale_with_the_inputs_at_both_ends_of_the_range)
{
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0 && gabbro_set("GABBRO_NB", "16") == 0);
    expect_drivers_to_scale("*");
}

TEST_ON("host", results_scale_with_the_inputs_on_the_cpu) { expect_drivers_to_scale("*"); }

TEST(results_scale_with_the_inputs_in_slabs)
{
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0 && gabbro_set("MAGMA_NUM_GPUS", "2") == 0);
    EXPECT(gabbro_set("GABBRO_NB", "6") == 0 && gabbro_set("GABBRO_DEVICE_MEMORY", "64K") == 0);
    expect_drivers_to_scale("@(gels|gesv|geqrf|geqrf_m)");
}

static void check_pivots(trial *t)
{
    const mat pivots = t->companion;
    for (dim i = 0; i < pivots.m && pivots.type == TYPE_PIVOT && t->info >= 0; i++)
        EXPECT(llabs(((const pivot *)pivots.data)[i]) <= dim_max(t->m, t->n) && ((const pivot *)pivots.data)[i] != 0);
}

static int pattern;

/* Finite numbers that make infinities and NaNs on the way. */
static void fill_with_extremes(const trial *t, placement *p)
{
    (void)t;
    if (!p->original.data || !is_floating(p->original))
        return;
    const mat A = p->original = copy_of(p->original);
    const double huge = largest_finite(A.type), tiny = ldexp(1, lowest_exponent(A.type));
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const scalar x = mat_get(A, i, j);
        const double size = pattern == 0 ? huge : pattern == 1 ? tiny : (double[]){huge, tiny, 1, 0}[(i * j + i) % 4];
        mat_set(A, i, j, make_scalar(copysign(size, creal(x)), copysign(size, cimag(x))));
    }
}

/* The trial watches all memory around the arguments, and the check back end that of the workspace. */
TEST(no_finite_input_is_rejected_or_gives_a_wild_index)
{
    EXPECT(gabbro_set("GABBRO_DEVICES", "2") == 0 && gabbro_set("GABBRO_NB", "16") == 0);
    FOR_EACH_VARIANT (v, 0, VERSIONS)
        for (pattern = 0; pattern < 3; pattern++) {
            v.choices[JOB] = has_flag(&v, HAS_JOB);
            trial t = run_stressed(&v, usual, (stress_case){fill_with_extremes});
            if (!is_named(&v, "*nopiv*"))
                check_pivots(&t);
            /* The standard form of a generalized problem may overflow. */
            EXPECT(t.info >= 0 || (has_flag(&v, HAS_ITYPE) && refused_as(&t, "holds")));
        }
}
