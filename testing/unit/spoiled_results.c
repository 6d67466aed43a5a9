/* Every tester must notice a loss of 13 bits, which is what TF32 or half precision costs a single-precision result. */
#include "testing/unit/variants.h"

#include <fnmatch.h>

enum { LOST_BITS = 13 };

static int target; /* the number of the argument to spoil */
static bool has_spoiled;
static double (*to_integer)(double);

static double shortened(mat_type type, double x)
{
    const int bits = (is_single(type) ? FLT_MANT_DIG : DBL_MANT_DIG) - LOST_BITS;
    int exponent;
    const double fraction = frexp(x, &exponent);
    return ldexp(to_integer(ldexp(fraction, bits)), exponent - bits);
}

static void shorten(mat_part part, mat A)
{
    if (A.type > TYPE_Z)
        return;
    FOR_EACH_ELEMENT (i, j, part, A) {
        const scalar given = mat_get(A, i, j),
                     value = make_scalar(shortened(A.type, creal(given)), shortened(A.type, cimag(given)));
        if (cabs(value - given) > 0) {
            mat_set(A, i, j, value);
            has_spoiled = true;
        }
    }
}

static void spoil_input(const trial *t, placement *p)
{
    if (t->placement_count == target && p->original.data && p->original.type <= TYPE_Z) {
        p->original = copy_of(p->original);
        shorten(p->given, p->original);
    }
}

static void spoil_output(trial *t)
{
    const placement *p = &t->placements[target];
    if (target < t->placement_count && p->is_output && !p->is_work && p->is_member == is_batched(t))
        shorten(p->written, at(p->storage, span_of(p->offset, p->offset + p->original.m), span_of(0, p->original.n)));
}

static bool is_named(const variant *v, const char *pattern)
{
    return fnmatch(pattern, v->tester->name + sizeof "testing_" - 1, FNM_EXTMATCH) == 0;
}

/* Whether the routine leaves nothing of use in that argument. */
static bool is_destroyed(const variant *v, int number)
{
    if (is_named(v, "?gglse"))
        return number < 4;
    if (is_named(v, "?rotg"))
        return number == 1;
    const bool finds_only_values =
        has_flag(v, GIVES_EIGENPAIRS) && (v->choices[JOB] == 0 || is_named(v, "?he[eg]v[xr]*"));
    return number == 0 && (finds_only_values || is_named(v, "?@(gesdd|gesvd|geev)*"));
}

/* The first input is chopped, as tensor cores do it, and then each output is rounded in turn. */
static void expect_failures(const variant *v, problem_size size)
{
    const trial right = run_stressed(v, size, (stress_case){0});
    EXPECT(is_right(&right));
    int failures = 0;
    for (int step = -1; step < right.placement_count; step++) {
        const bool is_input = step < 0;
        target = is_input ? 0 : step;
        if (!is_input && (!right.placements[target].is_output || is_destroyed(v, target)))
            continue;
        to_integer = is_input ? trunc : rint;
        has_spoiled = false;
        free_matrices();
        const trial t =
            run_stressed(v, size, is_input ? (stress_case){spoil_input} : (stress_case){.before_checks = spoil_output});
        in_case("%s, %s %d, error %g", v->tester->name, is_input ? "input" : "output", target, t.error);
        EXPECT(is_right(&t) != has_spoiled);
        failures += has_spoiled;
    }
    EXPECT(failures > 0);
}

/* These give an index, or numbers that are short already. Their testers compare exactly. */
static bool is_exact(const variant *v) { return is_named(v, "@(?amax|?amin|?laset?(_*batched)|[dz]la[gt]2|*inertia)"); }

TEST_ON("host", every_tester_fails_a_spoiled_result)
{
    FOR_EACH_VARIANT (v, 0, 1 << JOB)
        if (!is_exact(&v))
            expect_failures(&v, (problem_size){45, 30, 20});
}

TEST_ON("host", the_testers_fail_large_spoiled_results)
{
    FOR_EACH_VARIANT (v, 0, 0)
        if (is_named(&v, "s@(gemm|trsm|posv|gesv_gpu|geqrf)"))
            expect_failures(&v, (problem_size){1088, 1088, 1088});
}

TEST_ON("host", a_large_product_of_rounded_inputs_fails)
{
    to_integer = rint;
    FOR_EACH_VARIANT (v, 0, 0)
        if (is_named(&v, "[sd]gemm")) {
            const trial t = run_stressed(&v, (problem_size){1088, 1088, 1088}, (stress_case){spoil_input});
            EXPECT(t.info == 0 && !t.fault && t.error > 10 * USUAL_TOLERANCE * unit_roundoff(t.type));
        }
}
