/* Memory that some ranks of a grid share, as an MPI window. */
#ifndef GABBRO_INTERFACES_SCALAPACK_WINDOW_H
#define GABBRO_INTERFACES_SCALAPACK_WINDOW_H
#include "interfaces/scalapack/mpi_functions.h"
#include "src/grid/grid.h"

typedef struct {
    shared_buffers buffers; /* with no memory on a rank that has no window */
    const mpi_functions *mpi;
    mpi_handle handle;
} window;

/* Every rank of the grid calls this. Those that take part get `bytes`, from the start of a page, together with the
 * other ranks of `sharers`, which are on one machine. Returns false on all ranks if any has failed. */
bool open_window(window *w, const mpi_functions *mpi, const grid *g, bool takes_part, mpi_handle sharers, dim bytes);
void close_window(window *w);
#endif
