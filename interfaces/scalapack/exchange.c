#include "interfaces/scalapack/exchange.h"

#include "control/launch.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/statvfs.h>

enum { WINDOW_BYTES = 2 * LARGEST_TILE_BYTES };

static int largest_on_grid(const grid *g, int value)
{
    g->find_largest(g, &value, 1);
    return value;
}

/* The private buffers take no memory unless they are used. */
static exchange *allocate_exchange(int size)
{
    const size_t members_end = sizeof(exchange) + size * sizeof(member);
    const size_t counts_end = round_up((dim)(members_end + 2 * sizeof(int) * size), sizeof(scalar));
    exchange *x = calloc(1, counts_end + WINDOW_BYTES + LARGEST_TILE_BYTES);
    if (!x)
        return NULL;
    x->size = size;
    x->counts = (int *)((char *)x + members_end);
    x->offsets = x->counts + size;
    x->tiles = (char *)x + counts_end;
    x->packed = x->tiles + WINDOW_BYTES;
    return x;
}

/* The grids on a machine are taken to be alike: each is a run of local ranks, or of every so many. */
static grid_place place_of(span local_ranks, int near)
{
    const dim stride = near > 1 ? dim_max((span_len(local_ranks) - 1) / (near - 1), 1) : 1;
    const dim index = local_ranks.lo / (stride * near) * stride + local_ranks.lo % stride;
    const dim grids = (dim)launched_as().ranks / near;
    return (grid_place){(int)index, grids > 0 ? (int)grids : INT_MAX};
}

/* Each grid takes another of its ranks, since a program may have given those different devices. Returns the root's
 * position among the near ranks. */
static int choose_root(exchange *x)
{
    int near = 0;
    span local_ranks = {INT_MAX, 0};
    for (const member *m = x->members; m < x->members + x->size; m++)
        if (m->is_near) {
            near++;
            local_ranks = span_of(dim_min(local_ranks.lo, m->local_rank), dim_max(local_ranks.hi, m->local_rank + 1));
        }
    assert(near > 0);
    x->place = place_of(local_ranks, near);
    const int position = x->place.index % near;
    for (int passed = 0; passed < position || !x->members[x->root].is_near; x->root++)
        passed += x->members[x->root].is_near;
    return position;
}

/* An MPI that runs out of shared memory may fail on one rank alone, and leave the others waiting. */
static bool lacks_shared_memory(void)
{
    struct statvfs about;
    return statvfs("/dev/shm", &about) == 0 && about.f_blocks > 0 &&
           about.f_bavail * about.f_frsize < 2 * (size_t)WINDOW_BYTES;
}

/* Without a window, all ranks but the root are far. */
static void open_window(exchange *x, const grid *g, mpi_handle machine, int root_on_machine)
{
    const bool is_near = x->members[x->rank].is_near;
    bool has_failed = largest_on_grid(g, is_root(x) && lacks_shared_memory());
    char *shared = NULL;
    if (is_near && !has_failed) {
        x->mpi.Comm_set_errhandler(machine, x->mpi.errors_return);
        has_failed = x->mpi.Win_allocate_shared(is_root(x) ? WINDOW_BYTES : 0, 1, x->mpi.info_null, machine, &shared,
                                                &x->window) ||
                     x->mpi.Win_shared_query(x->window, root_on_machine, &(intptr_t){0}, &(int){0}, &shared);
    }
    has_failed = largest_on_grid(g, has_failed);
    x->has_window = is_near && !has_failed;
    x->tiles = x->has_window ? shared : x->tiles;
    for (int rank = 0; rank < x->size; rank++) {
        x->members[rank].is_near &= !has_failed || rank == x->root;
        x->has_far_ranks |= !x->members[rank].is_near;
    }
}

/* The root is on the machine of the grid's first rank. */
static void connect_ranks(exchange *x, const grid *g)
{
    const mpi_functions *mpi = &x->mpi;
    mpi_handle machine = 0;
    mpi->Comm_rank(x->comm, &x->rank);
    mpi->Comm_split_type(x->comm, mpi->comm_type_shared, x->rank, mpi->info_null, &machine);
    int first_on_machine = x->rank;
    mpi->Bcast(&first_on_machine, sizeof first_on_machine, mpi->byte, 0, machine);
    const member self = {
        {g->own[DOWN], g->own[ACROSS]}, (int)(launched_as().local_rank % INT_MAX), first_on_machine == 0};
    mpi->Allgather(&self, sizeof self, mpi->byte, x->members, sizeof self, mpi->byte, x->comm);
    open_window(x, g, machine, choose_root(x));
    mpi->Comm_free(&machine);
}

static int copy_nothing(mpi_handle comm, int key, void *state, void *value, void *copy, int *is_copied)
{
    (void)comm, (void)key, (void)state, (void)value, (void)copy;
    *is_copied = false;
    return 0;
}

/* MPI calls this on every rank, when BLACS frees the grid. */
static int close_exchange(mpi_handle comm, int key, void *value, void *state)
{
    (void)comm, (void)key, (void)state;
    exchange *x = value;
    if (x->has_window)
        x->mpi.Win_free(&x->window);
    free(x);
    return 0;
}

/* Of threads that race, the first one's counts. */
static int attribute_key(const mpi_functions *mpi)
{
    enum { NO_KEY = -1 };
    static atomic_int key = NO_KEY;
    int made = NO_KEY;
    if (key == NO_KEY && mpi->Comm_create_keyval(copy_nothing, close_exchange, &made, NULL) == 0)
        atomic_compare_exchange_strong(&key, &(int){NO_KEY}, made);
    return key;
}

refusal find_exchange(const grid *g, const void *function, exchange **found)
{
    mpi_handle comm = 0;
    const mpi_functions *mpi = find_mpi(function, g->context, &comm);
    int size = 0, is_found = false;
    if (mpi) {
        mpi->Comm_size(comm, &size);
        mpi->Comm_get_attr(comm, attribute_key(mpi), found, &is_found);
    }
    if (is_found)
        return ACCEPTED;

    const bool is_usable = mpi && size == g->count[DOWN] * g->count[ACROSS];
    exchange *x = is_usable ? allocate_exchange(size) : NULL;
    const refusal refused = (refusal)largest_on_grid(g, !is_usable ? UNKNOWN_MPI : !x ? HAS_FAILED : ACCEPTED);
    if (refused || !x) {
        free(x);
        return refused;
    }
    x->mpi = *mpi;
    x->comm = comm;
    connect_ranks(x, g);
    mpi->Comm_set_attr(comm, attribute_key(mpi), x);
    *found = x;
    return ACCEPTED;
}

void broadcast_from_root(const exchange *x, void *data, dim bytes)
{
    x->mpi.Bcast(data, (int)bytes, x->mpi.byte, x->root, x->comm);
}

void fence(const exchange *x)
{
    if (x->has_window)
        x->mpi.Win_fence(0, x->window);
}
