#include "interfaces/layer/settings.h"

#include "interfaces/layer/library/settings.h"

#include <stdlib.h>
#include <strings.h>

#pragma weak gabbro_has_block_size
#pragma weak gabbro_has_log

static bool variable_is(const char *name, const char *word)
{
    const char *value = getenv(name);
    return value && strcasecmp(value, word) == 0;
}

static bool environment_forces_device(void)
{
    const char *block_size = getenv("GABBRO_NB");
    return (block_size && !gabbro_has_block_size && strtol(block_size, NULL, 10) > 0) ||
           variable_is("GABBRO_BACKEND", "check") || variable_is("GABBRO_BACKEND", "simt");
}

bool is_device_forced(void)
{
    enum { UNREAD = -1 };
    static _Atomic int by_environment = UNREAD;
    if (by_environment == UNREAD)
        by_environment = environment_forces_device();
    return by_environment || (gabbro_has_block_size && gabbro_has_block_size());
}

bool is_logging(void) { return gabbro_has_log ? gabbro_has_log() : variable_is("GABBRO_LOG", "1"); }
