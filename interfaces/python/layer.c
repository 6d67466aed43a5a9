/* libgabbro_python.so, which the Python package opens with ctypes. Like the other layers it links only libc, opens
 * libgabbro at the first call that needs it, and counts its calls for the report. */
#include "interfaces/layer/private_library.h"
#include "interfaces/layer/report.h"

/* The refusals that the package tells apart. */
const int gabbro_python_refusals[] = {NO_MEMORY, NO_GPU, NO_GABBRO, BAD_ARGUMENTS, IS_CAPTURED, TOO_SMALL};

void *gabbro_python_function(const char *name) { return private_function(name); }

/* `started` is in nanoseconds of CLOCK_MONOTONIC. Python's lock is held. */
void gabbro_python_count(const char *routine, int refused, uint64_t started)
{
    count_privately();
    report_call(&(layer_symbol){routine}, (refusal)refused, started);
}

/* Writes the launcher's table as text, and returns how many rows it has. */
int gabbro_python_report(char *text, size_t size)
{
    FILE *to = report_counts() ? fmemopen(text, size, "w") : NULL;
    if (!to)
        return 0;
    const int rows = print_report(to, report_counts());
    fclose(to);
    return rows;
}
