/* A layer links only libc. It opens libgabbro, with its BLAS and CUDA, when it first needs it, and keeps their symbols
 * out of the program's sight. */
#ifndef GABBRO_INTERFACES_LAYER_PRIVATE_LIBRARY_H
#define GABBRO_INTERFACES_LAYER_PRIVATE_LIBRARY_H

/* A function of libgabbro or of its dependencies. If that cannot be opened, this is NULL, and says so once. */
void *private_function(const char *name);
#endif
