/* The settings that a layer asks the library for. These are exported for that, and are no part of the API. */
#ifndef GABBRO_INTERFACES_LAYER_LIBRARY_SETTINGS_H
#define GABBRO_INTERFACES_LAYER_LIBRARY_SETTINGS_H
#include <stdbool.h>

bool gabbro_has_block_size(void);
bool gabbro_has_log(void);
#endif
