#include "interfaces/scalapack/mpi_functions.h"

#include "interfaces/scalapack/blacs.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "an int handle must be the first half of its word");

static _Thread_local struct {
    const void *found_for;
    bool is_whole, has_int_handles;
    mpi_functions mpi;
    void (*blacs_get)(int context, int what, int *value);
    mpi_handle (*blacs_to_system)(int handle);
} found;

static void *needed(const char *name)
{
    void *symbol = symbol_used_by(found.found_for, name);
    found.is_whole &= symbol != NULL;
    return symbol;
}

/* MPICH's interface fixes these numbers, and has MPIR_Dup_fn behind the macro MPI_DUP_FN. */
static void find_constants(mpi_functions *mpi)
{
    found.has_int_handles = symbol_used_by(found.found_for, "MPIR_Dup_fn");
    mpi->byte = found.has_int_handles ? 0x4c00010d : (mpi_handle)needed("ompi_mpi_byte");
    mpi->info_null = found.has_int_handles ? 0x1c000000 : (mpi_handle)needed("ompi_mpi_info_null");
    mpi->errors_return = found.has_int_handles ? 0x54000001 : (mpi_handle)needed("ompi_mpi_errors_return");
    mpi->comm_type_shared = found.has_int_handles ? 1 : 0;
}

#define FIND(name) (found.mpi.name = needed("MPI_" #name))

static void find_functions(const void *function)
{
    found.found_for = function;
    found.is_whole = true;
    found.blacs_get = needed("Cblacs_get");
    found.blacs_to_system = needed("Cblacs2sys_handle");
    FIND(Comm_rank);
    FIND(Comm_size);
    FIND(Comm_split);
    FIND(Comm_split_type);
    FIND(Comm_set_errhandler);
    FIND(Comm_free);
    FIND(Comm_create_keyval);
    FIND(Comm_get_attr);
    FIND(Comm_set_attr);
    FIND(Bcast);
    FIND(Allgather);
    FIND(Gatherv);
    FIND(Scatterv);
    FIND(Win_allocate_shared);
    FIND(Win_shared_query);
    FIND(Win_fence);
    FIND(Win_free);
    find_constants(&found.mpi);
}

const mpi_functions *find_mpi(const void *function, int context, mpi_handle *comm)
{
    enum { SYSTEM_CONTEXT_OF_GRID = 10 };
    if (found.found_for != function)
        find_functions(function);
    if (!found.is_whole)
        return NULL;
    int handle = 0;
    found.blacs_get(context, SYSTEM_CONTEXT_OF_GRID, &handle);
    const mpi_handle word = found.blacs_to_system(handle);
    *comm = found.has_int_handles ? (uint32_t)word : word;
    return &found.mpi;
}
