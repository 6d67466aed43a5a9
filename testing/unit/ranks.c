/* Processes that share a device, as the ranks of an MPI program do. */
#include "testing/unit/unit.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RANKS = 4 };

/* Leaves less than two matrices of this order for all ranks. Only a GPU's memory is shared; elsewhere a cap does it. */
static void fill_the_device(int rank, dim n)
{
    const size_t left = 3 * n * n * sizeof(double) / 2;
    char share[24];
    void *ballast;
    snprintf(share, sizeof share, "%zu", left / RANKS);
    if (!on_backend("cuda"))
        EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", share) == 0);
    else if (rank == 0)
        EXPECT(magma_malloc(&ballast, magma_mem_size(NULL) - left) == 0);
}

static void expect_factors_of_ones(magma_int_t n)
{
    const mat LU = min_matrix(TYPE_D, n), L = copy_of(LU);
    magma_int_t info;
    EXPECT(magma_dgetrf(n, n, LU.data, n, zeros(TYPE_PIVOT, n, 1).data, &info) == 0);
    EXPECT(magma_dpotrf(MagmaLower, n, L.data, n, &info) == 0);
    FOR_EACH_ELEMENT (i, j, FULL, LU)
        EXPECT(mat_get(LU, i, j) == 1 && (i < j || mat_get(L, i, j) == 1));
    free_matrices();
}

static _Noreturn void run_rank(int rank, pthread_barrier_t *all_ranks)
{
    in_case("rank %d", rank);
    EXPECT(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0); /* or a rank that fails leaves the others waiting */
    const magma_int_t n = on_backend("cuda") ? 4000 : 200;
    EXPECT(magma_free(uploaded(min_matrix(TYPE_D, 1)).data) == 0); /* which makes the context */
    pthread_barrier_wait(all_ranks);
    fill_the_device(rank, n);
    pthread_barrier_wait(all_ranks);
    for (int round = 0; round < 3; round++)
        expect_factors_of_ones(n);
    pthread_barrier_wait(all_ranks);
    _exit(0);
}

TEST(alone_four_ranks_factor_host_matrices_on_a_nearly_full_device)
{
    pthread_barrierattr_t between_processes;
    pthread_barrier_t *all_ranks =
        mmap(NULL, sizeof *all_ranks, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    EXPECT(all_ranks != MAP_FAILED && pthread_barrierattr_init(&between_processes) == 0 &&
           pthread_barrierattr_setpshared(&between_processes, PTHREAD_PROCESS_SHARED) == 0 &&
           pthread_barrier_init(all_ranks, &between_processes, RANKS) == 0);
    for (int rank = 0; rank < RANKS; rank++)
        if (fork() == 0)
            run_rank(rank, all_ranks);
    for (int rank = 0, status; rank < RANKS; rank++)
        EXPECT(wait(&status) > 0 && status == 0);
    take_errors(); /* a rank may say that it ran on the CPU */
}
