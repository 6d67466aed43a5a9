/* Which calls the LAPACK layer finds worth a device, and that the solvers then use one. */
#include "interfaces/lapack/worth.h"
#include "control/profile.h"
#include "src/solvers/placement.h"
#include "testing/unit/unit.h"

static lapack_job job_of(lapack_operation operation, int m, int n, int k)
{
    return (lapack_job){
        .operation = operation, .type = TYPE_D, .jobz = 'S', .m = m, .n = n, .k = k, .nrhs = k, .ilo = 1, .ihi = n};
}

static bool pays_once_started(lapack_job job) { return seconds_saved(&job) > 0; }

static bool pays_for_the_start(lapack_job job)
{
    _Atomic double forgone = 0;
    return is_worth_a_device(&job, &forgone);
}

TEST(a_call_is_judged_by_its_work_and_its_bytes)
{
    EXPECT(pays_for_the_start(job_of(AS_GEQRF, 1000000, 128, 0)));
    EXPECT(pays_for_the_start(job_of(AS_GESDD, 1000000, 128, 0)));
    EXPECT(pays_once_started(job_of(AS_GEMM, 2048, 2048, 2048)));
    EXPECT(!pays_for_the_start(job_of(AS_GEMM, 2048, 2048, 2048)));
    EXPECT(!pays_once_started(job_of(AS_GEMM, 100000, 100000, 8)));
    EXPECT(!pays_once_started(job_of(AS_GETRS, 0, 30000, 1)));
    EXPECT(!pays_once_started(job_of(AS_GEMM, -9000, -9000, 9000)));
    for (lapack_operation operation = AS_GEMM; operation <= AS_HSEQR; operation++) {
        in_case("operation %d", (int)operation);
        EXPECT(!pays_once_started(job_of(operation, 100, 100, 100)));
        EXPECT(pays_for_the_start(job_of(operation, 20000, 20000, 20000)));
    }
}

TEST(forgone_savings_add_up_to_the_start_of_cuda)
{
    const lapack_job job = job_of(AS_GETRF, 3000, 3000, 0), small = job_of(AS_GETRF, 200, 200, 0);
    lapack_job query = job_of(AS_GEQRF, 3000, 3000, 0);
    query.lwork = -1;
    _Atomic double forgone = 0;
    EXPECT(!is_worth_a_device(&query, &forgone) && !is_worth_a_device(&small, &forgone) && forgone == 0);

    int handed_on = 0;
    while (handed_on < 1000 && !is_worth_a_device(&job, &forgone))
        handed_on++;
    EXPECT(handed_on > 0 && handed_on == (int)(start_seconds / seconds_saved(&job)));
    EXPECT(is_worth_a_device(&job, &forgone) && !is_worth_a_device(&small, &forgone));
}

/* Whether each kind of solver would work on a device, for a thin host matrix. */
static int kinds_on_device(bool is_worth_it)
{
    const mat A = mat_view(NULL, 1000000, 64, 1000000, TYPE_D, HOST);
    scope s;
    scope_open(&s, (origin){"test"});
    s.placement.is_worth_a_device = is_worth_it;
    int count = (factorization_queue(&s, A, A.n)->device != HOST) + (eigenproblem_queue(&s, A, A.n)->device != HOST);
    s.placement.route = IN_SLABS;
    count += out_of_core_group(&s, A, A.n).count > 0;
    EXPECT(scope_close(&s) == 0);
    return count;
}

TEST_ON("check", a_thin_matrix_that_is_worth_a_device_gets_one)
{
    EXPECT(magma_init() == 0);
    set_profile(sm_90_profile);
    EXPECT(kinds_on_device(false) == 0 && kinds_on_device(true) == 3);
}

TEST_ON("host", no_matrix_is_worth_a_device_that_is_not_there) { EXPECT(kinds_on_device(true) == 0); }
