/* Binding a process to one device, by its rank among the processes of an MPI job on this machine. */
#ifndef GABBRO_CONTROL_BINDING_H
#define GABBRO_CONTROL_BINDING_H
#include "core/status.h"

bool has_fellow_ranks(void); /* with which it may have to share the devices */

/* Takes the device of this rank from GABBRO_BIND's list, or from all, and passes over any that cannot be used. */
status bind_to_rank(void);

/* The device for a rank of a program that may know nothing of us: one that it has chosen, or else that of its rank.
 * No thread's current device changes. */
status device_for_rank(int *device);

/* The same for the one rank that computes for a process grid, which is one of so many grids on this machine. They
 * divide the devices among them, so it may get several in a row. */
status devices_for_grid(int index, int grids, int *first, int *count);

/* Makes the bound device current, once for each thread. */
status follow_binding(void);
#endif
