/* Runs the unit tests of the ScaLAPACK layer. Takes the shape of the grid, and `gather` or `distribute`. */
#include "testing/grid/unit.h"

#include "gabbro.h"
#include "interfaces/scalapack/mpi_functions.h"
#include "testing/support/sizes.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

grid g;
int rank, ranks;

static int passed;
static char log_lines[1 << 14];
static const char *current_test;
static request last_request;

void expect_that(bool holds, const char *file, int line, const char *condition)
{
    passed += holds;
    if (holds)
        return;
    const request *r = &last_request;
    printf("FAILED %s on rank %d, %s:%d: expected %s\n", current_test, rank, file, line, condition);
    printf("after %s on %d x %d with side %c, uplo %c, trans %.2s, diag %c, jobs %.2s, range %c and pencil %d\n%s",
           symbol_of(r->routine, r->type), r->sizes[0][DOWN], r->sizes[0][ACROSS], r->side, r->uplo, r->trans, r->diag,
           r->jobs, r->range, r->pencil, log_lines);
    exit(1);
}

int run(const problem *p)
{
    char line[1];
    last_request = p->r;
    const int info = call_scalapack(p), error = (int)gabbro_last_error(line, sizeof line);
    log_lines[dim_max(pread(STDERR_FILENO, log_lines, sizeof log_lines - 1, 0), 0)] = '\0';
    EXPECT(ftruncate(STDERR_FILENO, 0) == 0 && lseek(STDERR_FILENO, 0, SEEK_SET) == 0);
    return is_in_pblas(p->r.routine) ? error : info;
}

bool logged(const char *text) { return strstr(log_lines, text); }

int largest_of(int value)
{
    Cigamx2d(g.context, "All", " ", 1, 1, &value, 1, NULL, NULL, -1, -1, 0);
    return value;
}

bool is_same_everywhere(int value) { return largest_of(value + 1000) + largest_of(1000 - value) == 2000; }

/* These stand in front of MPI's, to make machines of so many ranks, and to deny the window. */
int machine_size, machines_made;
bool denies_window;

int MPI_Comm_split_type(mpi_handle comm, int type, int key, mpi_handle info, mpi_handle *part)
{
    int (*split)(mpi_handle, int, int, mpi_handle *) = dlsym(RTLD_NEXT, "MPI_Comm_split");
    __typeof__(MPI_Comm_split_type) *next = dlsym(RTLD_NEXT, __func__);
    machines_made++;
    return machine_size ? split(comm, rank / machine_size, key, part) : next(comm, type, key, info, part);
}

int MPI_Win_allocate_shared(intptr_t bytes, int unit, mpi_handle info, mpi_handle comm, void *base, mpi_handle *window)
{
    __typeof__(MPI_Win_allocate_shared) *next = dlsym(RTLD_NEXT, __func__);
    return denies_window ? 1 : next(bytes, unit, info, comm, base, window);
}

grid new_grid(const char *order)
{
    int context;
    Cblacs_get(0, 0, &context);
    Cblacs_gridinit(&context, order, g.count[DOWN], g.count[ACROSS]);
    return described(context);
}

void run_for_each(const char *name, void (*test)(scalapack_routine), scalapack_routine first, scalapack_routine last)
{
    current_test = name;
    for (scalapack_routine routine = first; routine <= last; routine++, free_matrices())
        test(routine);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        die("give the numbers of rows and columns of the grid, and gather or distribute");
    g = start_grid((int)integer_option("rows", argv[1], 1, 8), (int)integer_option("columns", argv[2], 1, 8));
    Cblacs_pinfo(&rank, &ranks);
    dup2(memfd_create("stderr", 0), STDERR_FILENO);
    setenv("GABBRO_BACKEND", "check", true);
    setenv("GABBRO_DEVICES", (char[]){'0' + TEST_DEVICES, 0}, true);
    setenv("GABBRO_LOG", "1", true);

    if (strcmp(argv[3], "gather") == 0)
        test_gathering();
    else
        test_distributed_loops();
    Cblacs_exit(0);
    if (rank == 0)
        printf("%d passed, 0 failed\n", passed);
    return 0;
}
