/* The values of NVIDIA's constants, under names that do not clash with CUDA's headers. A test compares the two. */
#ifndef GABBRO_INTERFACES_CUSOLVER_CONSTANTS_H
#define GABBRO_INTERFACES_CUSOLVER_CONSTANTS_H

enum { NV_SUCCESS = 0, NV_CUSOLVER_EXECUTION_FAILED = 6, NV_CUBLAS_EXECUTION_FAILED = 13 };
enum { NV_R_32F = 0, NV_R_64F = 1, NV_C_32F = 4, NV_C_64F = 5 };
enum { NV_LOWER = 0, NV_UPPER = 1 };
enum { NV_NO_VECTORS = 0, NV_VECTORS = 1 };
enum { NV_RANGE_ALL = 1001, NV_RANGE_OF_INDICES = 1002, NV_RANGE_OF_VALUES = 1003 };
enum { NV_MAJOR_VERSION = 0, NV_MINOR_VERSION = 1 };
#endif
