/* What we use of the program's MPI, which the layer does not link. There are two binary interfaces: in Open MPI's a
 * handle is a pointer, and in MPICH's, which Intel's, Cray's and MVAPICH share, it is an int. Either is passed as a
 * word. One that MPI returns by address must start as 0. */
#ifndef GABBRO_INTERFACES_SCALAPACK_MPI_FUNCTIONS_H
#define GABBRO_INTERFACES_SCALAPACK_MPI_FUNCTIONS_H
#include <stdbool.h>
#include <stdint.h>

typedef uintptr_t mpi_handle;
typedef int attribute_copier(mpi_handle comm, int key, void *state, void *value, void *copy, int *is_copied);
typedef int attribute_deleter(mpi_handle comm, int key, void *value, void *state);

/* Each has the name and the parameters of the standard's function. */
typedef struct {
    int (*Comm_rank)(mpi_handle comm, int *rank);
    int (*Comm_size)(mpi_handle comm, int *size);
    int (*Comm_split)(mpi_handle comm, int colour, int key, mpi_handle *part);
    int (*Comm_split_type)(mpi_handle comm, int type, int key, mpi_handle info, mpi_handle *part);
    int (*Comm_set_errhandler)(mpi_handle comm, mpi_handle handler);
    int (*Comm_free)(mpi_handle *comm);
    int (*Comm_create_keyval)(attribute_copier *copier, attribute_deleter *deleter, int *key, void *state);
    int (*Comm_get_attr)(mpi_handle comm, int key, void *value, int *is_found);
    int (*Comm_set_attr)(mpi_handle comm, int key, void *value);
    int (*Bcast)(void *data, int count, mpi_handle type, int root, mpi_handle comm);
    int (*Allgather)(const void *own, int count, mpi_handle type, void *all, int each, mpi_handle all_type,
                     mpi_handle comm);
    int (*Gatherv)(const void *own, int count, mpi_handle type, void *all, const int *counts, const int *offsets,
                   mpi_handle all_type, int root, mpi_handle comm);
    int (*Scatterv)(const void *all, const int *counts, const int *offsets, mpi_handle all_type, void *own, int count,
                    mpi_handle type, int root, mpi_handle comm);
    int (*Win_allocate_shared)(intptr_t bytes, int unit, mpi_handle info, mpi_handle comm, void *base,
                               mpi_handle *window);
    int (*Win_shared_query)(mpi_handle window, int rank, intptr_t *bytes, int *unit, void *base);
    int (*Win_fence)(int assertions, mpi_handle window);
    int (*Win_free)(mpi_handle *window);

    mpi_handle byte, info_null, errors_return;
    int comm_type_shared;
} mpi_functions;

/* Finds the MPI that ScaLAPACK's function uses, and the communicator of a BLACS context. It sends no message. Returns
 * NULL if that MPI has another interface. */
const mpi_functions *find_mpi(const void *function, int context, mpi_handle *comm);
#endif
