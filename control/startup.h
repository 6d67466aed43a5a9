/* Starting the library, and counting the references to it. */
#ifndef GABBRO_CONTROL_STARTUP_H
#define GABBRO_CONTROL_STARTUP_H
#include "control/devices.h"
#include "control/profile.h"

/* Chooses the back end, once for the life of the process, and tells whether it can be used. */
status runtime_start(void);
bool has_started(void); /* after such a call: whether there is a back end to ask */

/* magma_init and magma_finalize. The last release empties the caches and stops nothing,
 * so it cannot harm another thread, nor a program that never called magma_init. */
status runtime_retain(void);
void runtime_release(void);
#endif
