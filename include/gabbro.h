/* This file is generated from interfaces/spec by `make generate`. Do not edit it. */
#ifndef GABBRO_H
#define GABBRO_H
#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Changes the setting that has this environment variable's name. NULL or an empty string restores its default. */
magma_int_t gabbro_set(const char *name, const char *value);

/* The back end in use: cuda, host or check. NULL if the library could not start. */
const char *gabbro_backend(void);

/* Gabbro's own version, as major.minor.patch. */
const char *gabbro_version(void);

/* The name of the current device. It is valid until this thread calls this routine again. */
const char *gabbro_device_name(void);

#ifdef __cplusplus
}
#endif
#endif
