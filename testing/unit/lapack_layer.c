/* What LAPACK's own test programs cannot ask of the layer: failures, and lengths beyond an integer. */
#include "control/check/check.h"
#include "gabbro.h"
#include "interfaces/api/lapack.h"
#include "testing/unit/unit.h"

#include <limits.h>

#ifndef MAGMA_ILP64
enum { N = 21 };

typedef struct {
    mat A, B, C;
    bool is_taken;
    int info;
} outcome;

static outcome run_failing(lapack_operation operation, dim step)
{
    outcome o = {min_matrix(TYPE_D, N), second_difference(TYPE_D, N, 0), min_matrix(TYPE_D, N)};
    const bool is_product = operation == AS_GEMM;
    check_fail_step(step);
    o.is_taken = gabbro_run_for_lapack(&(lapack_job){"routine",
                                                     operation,
                                                     TYPE_D,
                                                     N,
                                                     {is_product ? 'N' : 'V', is_product ? 'N' : 'L'},
                                                     N,
                                                     N,
                                                     operation == AS_HEGVD ? 1 : N,
                                                     {o.A.data, N},
                                                     {o.B.data, N},
                                                     {o.C.data, N},
                                                     1,
                                                     1,
                                                     {zeros(TYPE_D, N, 1).data},
                                                     .info = is_product ? NULL : &o.info});
    check_fail_step(0);
    take_errors();
    return o;
}

static double difference(outcome a, outcome b)
{
    return max_or_nan(relative_difference(FULL, a.A, b.A),
                      max_or_nan(relative_difference(FULL, a.B, b.B), relative_difference(FULL, a.C, b.C)));
}

TEST_ON("check", a_failure_leaves_the_call_to_the_host_library_or_shows)
{
    static const lapack_operation operations[] = {AS_GEMM, AS_GESV, AS_HEGVD};
    const outcome given = {min_matrix(TYPE_D, N), second_difference(TYPE_D, N, 0), min_matrix(TYPE_D, N)};
    for (int i = 0; i < 3; i++) {
        check_take_counts();
        const outcome right = run_failing(operations[i], 0);
        EXPECT(right.is_taken && right.info == 0 && difference(given, right) > 0);
        int left = 0, lost = 0;
        for (dim step = 1, steps = check_take_counts().fallible_steps; step <= steps; step++) {
            in_case("operation %d, step %lld", i, (long long)step);
            const outcome o = run_failing(operations[i], step);
            const bool shows = o.info <= MAGMA_ERR || isnan(creal(mat_get(o.C, N - 1, N - 1)));
            EXPECT(o.is_taken ? shows || difference(right, o) <= 30 * N * unit_roundoff(TYPE_D)
                              : difference(given, o) == 0);
            left += !o.is_taken;
            lost += shows;
        }
        EXPECT(left > 0 && lost > 0);
    }
}

static bool takes_heevd(mat A, float *work, int length, dim least)
{
    int info = 1;
    const lapack_workspace arrays[WORK_ARRAYS] = {{work, length, least}};
    return gabbro_run_for_lapack(&(lapack_job){"routine",
                                               AS_HEEVD,
                                               TYPE_S,
                                               N,
                                               {'V', 'L'},
                                               0,
                                               N,
                                               0,
                                               {A.data, N},
                                               .vectors = {zeros(TYPE_S, N, 1).data},
                                               arrays,
                                               &info}) &&
           info == 0;
}

TEST_ON("check", a_length_that_the_host_library_cannot_express_is_no_obstacle)
{
    const mat A = min_matrix(TYPE_S, N);
    const dim at_2895 = 16779421, beyond = (dim)INT_MAX + 1;
    float work = 0;
    EXPECT(!takes_heevd(A, &work, -1, at_2895) && !takes_heevd(A, &work, 16779000, at_2895) && work == 0);
    EXPECT(takes_heevd(A, &work, (int)(float)at_2895, at_2895) && (dim)(float)at_2895 < at_2895);
    EXPECT(takes_heevd(A, &work, -1, beyond) && work == 1 && takes_heevd(A, &work, 1, beyond));
}
#endif
