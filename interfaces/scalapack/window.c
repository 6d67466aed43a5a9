#include "interfaces/scalapack/window.h"

#include <sys/statvfs.h>
#include <unistd.h>

/* An MPI that runs out of shared memory may fail on one rank alone, and leave the others waiting. A window takes its
 * pages only as they are touched, so this leaves room for all that the grid may have. */
static bool lacks_shared_memory(const grid *g, dim bytes)
{
    const dim enough = 2 * bytes + (dim)(g->count[DOWN] + g->count[ACROSS]) * 2 * LARGEST_CHUNK_BYTES;
    struct statvfs about;
    return statvfs("/dev/shm", &about) == 0 && about.f_blocks > 0 && about.f_bavail * about.f_frsize < (size_t)enough;
}

static void fence(const shared_buffers *buffers)
{
    const window *w = (const window *)buffers;
    w->mpi->Win_fence(0, w->handle);
}

/* The first rank allocates it all. Returns NULL after a failure. */
static char *allocate(window *w, mpi_handle sharers, dim bytes)
{
    const dim page = sysconf(_SC_PAGESIZE);
    char *memory = NULL;
    int rank = 0;
    w->mpi->Comm_rank(sharers, &rank);
    w->mpi->Comm_set_errhandler(sharers, w->mpi->errors_return);
    if (w->mpi->Win_allocate_shared(rank == 0 ? bytes + page : 0, 1, w->mpi->info_null, sharers, &memory, &w->handle) ||
        w->mpi->Win_shared_query(w->handle, 0, &(intptr_t){0}, &(int){0}, &memory))
        return NULL;
    return memory + -(uintptr_t)memory % page;
}

bool open_window(window *w, const mpi_functions *mpi, const grid *g, bool takes_part, mpi_handle sharers, dim bytes)
{
    *w = (window){{.fence = fence}, mpi};
    if (largest_on_grid(g, takes_part && lacks_shared_memory(g, bytes)))
        return false;
    char *memory = takes_part ? allocate(w, sharers, bytes) : NULL;
    if (largest_on_grid(g, takes_part && !memory))
        return false;
    w->buffers.memory = memory;
    return true;
}

void close_window(window *w)
{
    if (w->buffers.memory)
        w->mpi->Win_free(&w->handle);
}
