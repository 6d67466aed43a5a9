/* The cuda back end's choice of devices. */
#include "control/binding.h"
#include "control/runtime.h"
#include "testing/stand_in/runtime.h"
#include "testing/unit/unit.h"

#include <pthread.h>
#include <string.h>

static void start_as(const char *variable, const char *rank, const char *binding)
{
    unsetenv("OMPI_COMM_WORLD_LOCAL_RANK");
    unsetenv("MPI_LOCALRANKID");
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
    start_as("OMPI_COMM_WORLD_LOCAL_RANK", "6", "rank");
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

TEST(a_rank_of_a_grid_binds_itself)
{
    start_as("OMPI_COMM_WORLD_LOCAL_RANK", "4", "");
    EXPECT(device_of_rank() == 4 && stand_in.contexts == 1U << 4);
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
    start_as("SLURM_LOCALID", "0", "rank:0,7");
    EXPECT(magma_init() != 0 && reported("there is no device 7; the devices are 0 to 4"));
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
    setenv("GABBRO_DEVICES", "8", true);
    EXPECT(magma_init() == 0);
    stand_in.peer_requests[3][1] = 1; /* by the program */
    static const int pairs[][2] = {{1, 3}, {3, 1}, {6, 3}, {1, 6}, {1, WITH_NO_PEERS}};
    for (int i = 0; i < 5; i++)
        EXPECT(active_backend()->connect(pairs[i][0], pairs[i][1]).code == 0);
    EXPECT(stand_in.peer_requests[1][3] == 1 && stand_in.peer_requests[3][1] == 2 && stand_in.peer_requests[1][1] == 0);
    EXPECT(stand_in.peer_requests[1][WITH_NO_PEERS] == 0 && !(stand_in.contexts >> WITH_NO_PEERS) &&
           device_in_use() == 0);
    EXPECT(strstr(active_backend()->connect(0, EXCLUSIVE).cause, "on device 2"));
}
