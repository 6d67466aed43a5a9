/* How the library was built, and whether this compilation can see CUDA's headers. */
#ifndef MAGMA_CONFIG_H
#define MAGMA_CONFIG_H

/* `make install` defines MAGMA_ILP64 here in an ILP64 build. */

#if !defined(MAGMA_HAVE_CUDA) && defined(__has_include)
#if __has_include(<cublas_v2.h>) && __has_include(<cusparse_v2.h>)
#define MAGMA_HAVE_CUDA
#endif
#endif
#endif
