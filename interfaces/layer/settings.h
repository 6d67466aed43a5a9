/* The settings that a layer needs before the library is open. They come from the environment, or from the library if
 * the program links that itself, and so can change them. */
#ifndef GABBRO_INTERFACES_LAYER_SETTINGS_H
#define GABBRO_INTERFACES_LAYER_SETTINGS_H
#include <stdbool.h>

/* Whether problems of every size go to the device, as with GABBRO_NB and on the simulated devices. */
bool is_device_forced(void);
bool is_logging(void);
#endif
