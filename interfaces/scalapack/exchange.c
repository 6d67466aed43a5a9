#include "interfaces/scalapack/exchange.h"

#include "control/launch.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { WINDOW_BYTES = 2 * LARGEST_TILE_BYTES };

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

/* Each grid takes another of its ranks, since a program may have given those different devices. */
static void choose_root(exchange *x)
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
}

/* Without a window, all ranks but the root are far. */
static void share_tiles(exchange *x, const grid *g, mpi_handle machine)
{
    const bool is_shared = open_window(&x->for_tiles, &x->mpi, g, x->members[x->rank].is_near, machine, WINDOW_BYTES);
    x->tiles = x->for_tiles.buffers.memory ? x->for_tiles.buffers.memory : x->tiles;
    for (int rank = 0; rank < x->size; rank++) {
        x->members[rank].is_near &= is_shared || rank == x->root;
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
    choose_root(x);
    share_tiles(x, g, machine);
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
    close_window(&x->for_tiles);
    close_window(&x->for_lines[DOWN]);
    close_window(&x->for_lines[ACROSS]);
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

void fence_tiles(const exchange *x)
{
    if (x->for_tiles.buffers.memory)
        x->for_tiles.buffers.fence(&x->for_tiles.buffers);
}

static void open_line_window(exchange *x, const grid *g, direction along)
{
    const mpi_functions *mpi = &x->mpi;
    mpi_handle line = 0, machine = 0;
    int near = 0;
    mpi->Comm_split(x->comm, g->own[!along], g->own[along], &line);
    mpi->Comm_split_type(line, mpi->comm_type_shared, 0, mpi->info_null, &machine);
    mpi->Comm_size(machine, &near);
    const bool is_shared = near > 1 && near == g->count[along];
    open_window(&x->for_lines[along], mpi, g, is_shared, machine, 2 * (dim)LARGEST_CHUNK_BYTES);
    mpi->Comm_free(&machine);
    mpi->Comm_free(&line);
}

void share_lines(exchange *x, grid *g)
{
    for (direction along = DOWN; along <= ACROSS; along++) {
        window *w = &x->for_lines[along];
        if (!w->mpi)
            open_line_window(x, g, along);
        g->shared[along] = w->buffers.memory ? &w->buffers : NULL;
    }
}
