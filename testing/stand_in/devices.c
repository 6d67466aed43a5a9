/* The cuda back end's choice of devices. */
#include "control/devices.h"
#include "control/binding.h"
#include "interfaces/lapack/library/lapack.h"
#include "testing/stand_in/runtime.h"
#include "testing/unit/unit.h"

#include <pthread.h>
#include <string.h>

static const char *const rank_variables[] = {"OMPI_COMM_WORLD_LOCAL_RANK",
                                             "MV2_COMM_WORLD_LOCAL_RANK",
                                             "MVP_COMM_WORLD_LOCAL_RANK",
                                             "MPI_LOCALRANKID",
                                             "PALS_LOCAL_RANKID",
                                             "FLUX_TASK_LOCAL_ID",
                                             "SLURM_LOCALID"};

static void start_as(const char *variable, const char *rank, const char *binding)
{
    for (size_t i = 0; i < sizeof rank_variables / sizeof *rank_variables; i++)
        unsetenv(rank_variables[i]);
    unsetenv("GABBRO_DEVICES");
    setenv("SLURM_LOCALID", "0", true);
    setenv(variable, rank, true);
    setenv("GABBRO_BIND", binding, true);
}

static int device_in_use(void)
{
    magma_device_t device;
    magma_getdevice(&device);
    EXPECT(device == current_card());
    return device;
}

TEST(starting_makes_no_context)
{
    start_as("SLURM_LOCALID", "3", "");
    EXPECT(magma_init() == 0 && device_count() == CARDS && device_in_use() == 0 && magma_finalize() == 0);
    EXPECT(stand_in.contexts == 0);
}

static void *allocate_in_a_thread(void *device)
{
    void *data;
    EXPECT(magma_malloc(&data, 8) == 0);
    *(int *)device = device_in_use();
    return NULL;
}

TEST(every_thread_of_a_rank_takes_its_device_and_no_other)
{
    start_as("OMPI_COMM_WORLD_LOCAL_RANK", "13", "rank");
    EXPECT(magma_init() == 0 && device_in_use() == 1 && strcmp(gabbro_device_name(), "card 1") == 0);
    pthread_t thread;
    int device = 0;
    EXPECT(pthread_create(&thread, NULL, allocate_in_a_thread, &device) == 0 && pthread_join(thread, NULL) == 0);
    EXPECT(device == 1 && stand_in.contexts == 1U << 1);
}

TEST(a_rank_passes_over_an_exclusive_device_of_its_list)
{
    start_as("MPI_LOCALRANKID", "1", "rank:0,2,4");
    EXPECT(magma_init() == 0 && device_in_use() == 4 && stand_in.contexts == 1U << 4);
}

TEST(one_call_binds_too)
{
    start_as("SLURM_LOCALID", "3", "");
    EXPECT(gabbro_bind_to_rank() == 0 && device_in_use() == 3 && stand_in.contexts == 1U << 3);
}

static int device_of_rank(void)
{
    int device = HOST;
    EXPECT(magma_init() == 0 && device_for_rank(&device).code == 0);
    return device;
}

TEST(each_launcher_s_rank_chooses_the_device)
{
    for (size_t i = 0; i < sizeof rank_variables / sizeof *rank_variables; i++) {
        start_as(rank_variables[i], "4", "");
        EXPECT(has_fellow_ranks() && device_of_rank() == 4 && stand_in.contexts == 1U << 4 && device_in_use() == 0);
    }
}

static void *factor_for_lapack(void *unused)
{
    int info = -1;
    const lapack_job job = {"dpotrf_",
                            "uplo n A lda info",
                            .operation = AS_POTRF,
                            .type = TYPE_D,
                            .uplo = 'L',
                            .n = 600,
                            .A = min_matrix(TYPE_D, 600).data,
                            .lda = 600,
                            .info = &info};
    EXPECT(gabbro_run_for_lapack(&job) && info == 0 && current_card() == 0);
    return unused;
}

TEST(a_layer_changes_no_thread_s_device_and_makes_only_the_context_that_it_uses)
{
    pthread_t worker;
    setenv("GABBRO_NB", "256", 1);
    start_as("OMPI_COMM_WORLD_LOCAL_RANK", "1", "");
    EXPECT(pthread_create(&worker, NULL, factor_for_lapack, NULL) == 0 && pthread_join(worker, NULL) == 0);
    factor_for_lapack(NULL);
    empty_the_caches();
    EXPECT(device_in_use() == 0 && stand_in.launches > 0 && stand_in.contexts == 1U << 1);
}

TEST(the_current_device_may_have_any_number)
{
    double *x;
    magma_int_t info;
    magma_queue_t queue;
    start_as("SLURM_LOCALID", "0", "");
    EXPECT(!cudaSetDevice(11) && device_in_use() == 11 && magma_dmalloc(&x, 1) == 0);
    magma_queue_create(11, &queue);
    magmablas_dlaset(MagmaFull, 1, 1, 1, 1, x, 1, queue);
    EXPECT(gabbro_queue_status(queue) == 0 && magma_dlauum_gpu(MagmaLower, 1, x, 1, &info) == 0);
    EXPECT(stand_in.launches > 1 && stand_in.contexts == 1U << 11);
    EXPECT(setenv("MAGMA_NUM_GPUS", "99", true) == 0 && magma_num_gpus() == MagmaMaxGPUs);
}

TEST(a_list_may_name_any_device)
{
    start_as("SLURM_LOCALID", "1", "rank:9,10");
    EXPECT(magma_init() == 0 && device_in_use() == 10 && stand_in.contexts == 1U << 10);
}

TEST(kernels_are_sized_for_the_multiprocessors_that_mps_grants)
{
    stand_in.granted_multiprocessors = 10;
    EXPECT(!cudaSetDevice(0) && magma_getdevice_multiprocessor_count() == 10);
}

TEST(a_rank_of_a_grid_leaves_the_programs_device_current)
{
    start_as("OMPI_COMM_WORLD_LOCAL_RANK", "4", "");
    EXPECT(cudaSetDevice(0) == cudaSuccess && device_of_rank() == 4 && current_card() == 0);
    EXPECT(cudaSetDevice(1) == cudaSuccess && device_of_rank() == 1 && current_card() == 1);
}

TEST(a_binding_that_cannot_be_made_names_the_device)
{
    start_as("SLURM_LOCALID", "0", "rank:2");
    EXPECT(magma_init() != 0 && reported("on device 2, CUDA error 46") && stand_in.contexts == 0);
}

TEST(a_binding_to_a_missing_device_is_refused)
{
    start_as("SLURM_LOCALID", "0", "rank:0,17");
    EXPECT(magma_init() != 0 && reported("there is no device 17; the devices are 0 to 11"));
}

TEST(a_busy_or_full_device_is_named)
{
    void *data;
    start_as("SLURM_LOCALID", "0", "");
    magma_setdevice(EXCLUSIVE);
    EXPECT(reported("on device 2, CUDA error 46") && device_in_use() == 0);
    magma_setdevice(FULL_CARD);
    EXPECT(magma_malloc(&data, 8) == MAGMA_ERR_DEVICE_ALLOC && reported("on device 3"));
}

TEST(peers_are_enabled_once_and_only_where_they_exist)
{
    start_as("SLURM_LOCALID", "0", "");
    EXPECT(magma_init() == 0);
    stand_in.peer_requests[5][1] = 1; /* by the program */
    static const int pairs[][2] = {{1, 5}, {5, 1}, {1, 1}, {1, WITH_NO_PEERS}};
    for (int i = 0; i < 4; i++)
        EXPECT(active_backend()->connect(pairs[i][0], pairs[i][1]).code == 0);
    EXPECT(stand_in.peer_requests[1][5] == 1 && stand_in.peer_requests[5][1] == 2 && stand_in.peer_requests[1][1] == 0);
    EXPECT(stand_in.peer_requests[1][WITH_NO_PEERS] == 0 && stand_in.contexts == (1U << 1 | 1U << 5) &&
           device_in_use() == 0);
    EXPECT(strstr(active_backend()->connect(0, EXCLUSIVE).cause, "on device 2"));
}
