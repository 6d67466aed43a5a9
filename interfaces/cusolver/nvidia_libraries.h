/* The copies of cuSOLVER and cuBLAS in this process. A definition's variant says which one it is in. */
#ifndef GABBRO_INTERFACES_CUSOLVER_NVIDIA_LIBRARIES_H
#define GABBRO_INTERFACES_CUSOLVER_NVIDIA_LIBRARIES_H
#include <stdbool.h>

enum { UNKNOWN_LIBRARY = 0 }; /* the variant of any version but CUDA 13's */

int cusolverDn_variant(const void *function);
int cublas_variant(const void *function);

int minor_version_of(int variant);
/* Finds the stream of one of that library's handles. False if the library refuses the handle. */
bool find_stream(int variant, void *handle, void **stream);
#endif
