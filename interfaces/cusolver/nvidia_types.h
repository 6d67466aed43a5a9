/* NVIDIA's types, as far as a calling convention can tell them apart, so that the layer builds without CUDA. */
#ifndef GABBRO_INTERFACES_CUSOLVER_NVIDIA_TYPES_H
#define GABBRO_INTERFACES_CUSOLVER_NVIDIA_TYPES_H
#include <stddef.h>
#include <stdint.h>

typedef void *cusolverDnHandle_t, *cublasHandle_t, *cusolverDnParams_t, *syevjInfo_t, *gesvdjInfo_t;
typedef void float_complex, double_complex; /* which are passed only by address */
typedef int cusolverEigMode_t, cusolverEigRange_t, cusolverEigType_t, cublasFillMode_t, cudaDataType;
#endif
