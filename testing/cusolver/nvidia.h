/* The functions of NVIDIA's libraries that the tests call. These declarations clash with CUDA's headers. */
#ifndef TESTING_CUSOLVER_NVIDIA_H
#define TESTING_CUSOLVER_NVIDIA_H
#include "interfaces/cusolver/nvidia_types.h"
#include "interfaces/cusolver/routines.h"

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define ROUTINE_DECLARATION(library, name, routine, type, LIST, T, R) int name(void *handle LIST(AS_PARAMETER, T, R));
/* NOLINTEND(bugprone-macro-parentheses) */
EACH_ROUTINE(ROUTINE_DECLARATION)

typedef int creator(void **object);
creator cusolverDnCreate, cublasCreate_v2, cusolverDnCreateParams, cusolverDnCreateSyevjInfo,
    cusolverDnCreateGesvdjInfo;
typedef int destructor(void *object);
destructor cusolverDnDestroy, cublasDestroy_v2, cusolverDnDestroyParams, cusolverDnDestroySyevjInfo,
    cusolverDnDestroyGesvdjInfo;
int cusolverDnSetStream(void *handle, void *stream);
int cublasSetStream_v2(void *handle, void *stream);
#endif
