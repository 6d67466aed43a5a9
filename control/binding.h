/* Binding a process to one device, by its rank among the processes of an MPI job on this machine. */
#ifndef GABBRO_BINDING_H
#define GABBRO_BINDING_H
#include "control/status.h"

/* Takes the device of this rank from GABBRO_BIND's list, or from all, and passes over any that cannot be used. */
status bind_to_rank(void);

/* Makes the bound device current, once for each thread. */
status follow_binding(void);
#endif
