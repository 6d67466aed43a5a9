/* A stand-in for cuSOLVER and cuBLAS. It solves nothing, and returns a hash of its name and arguments. */
#include "testing/cusolver/calls.h"
#include "testing/cusolver/nvidia.h"

#include <stdlib.h>

static int hashed(int hash, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash * 31 + ((const unsigned char *)bytes)[i]) % 1000003;
    return hash;
}

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression,readability-non-const-parameter) */
#define AS_HASH(type, name) hash = hashed(hash, &name, sizeof name);
#define DEFINITION(library, name, routine, type, LIST, T, R)                                                           \
    int name(void *handle LIST(AS_PARAMETER, T, R))                                                                    \
    {                                                                                                                  \
        int hash = hashed(0, #name, sizeof #name);                                                                     \
        AS_HASH(void *, handle) LIST(AS_HASH, T, R) return FROM_STAND_IN + hash;                                       \
    }
EACH_ROUTINE(DEFINITION)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression,readability-non-const-parameter) */

static int create(void **object) { return !(*object = calloc(1, sizeof(void *))); }
static int destroy(void *object) { return free(object), 0; }
static int set_stream(void *handle, void *stream) { return *(void **)handle = stream, 0; }
static int get_stream(void *handle, void **stream) { return *stream = *(void **)handle, 0; }
static int set_sorting(void *jacobi, int sorts) { return (void)sorts, !jacobi; }
static int get_residual(void *handle, void *jacobi, double *residual)
{
    return *residual = FROM_STAND_IN, !handle || !jacobi;
}
static int get_sweeps(void *handle, void *jacobi, int *sweeps) { return *sweeps = FROM_STAND_IN, !handle || !jacobi; }

/* STAND_IN_AGE takes it back by so many major versions. */
static int version(int property, int newest, int *value)
{
    const char *age = getenv("STAND_IN_AGE");
    *value = property == NV_MINOR_VERSION ? 4 : newest - (age ? (int)strtol(age, NULL, 10) : 0);
    return NV_SUCCESS;
}
int cusolverGetProperty(int property, int *value) { return version(property, 12, value); }
int cublasGetProperty(int property, int *value) { return version(property, 13, value); }

#define ALIAS(function) __attribute__((alias(#function))) __typeof__(function)
ALIAS(create)
cusolverDnCreate, cublasCreate_v2, cusolverDnCreateParams, cusolverDnCreateSyevjInfo, cusolverDnCreateGesvdjInfo;
ALIAS(destroy)
cusolverDnDestroy, cublasDestroy_v2, cusolverDnDestroyParams, cusolverDnDestroySyevjInfo, cusolverDnDestroyGesvdjInfo;
ALIAS(set_stream) cusolverDnSetStream, cublasSetStream_v2;
ALIAS(get_stream) cusolverDnGetStream, cublasGetStream_v2;
ALIAS(set_sorting) cusolverDnXsyevjSetSortEig, cusolverDnXgesvdjSetSortEig;
ALIAS(get_residual) cusolverDnXsyevjGetResidual, cusolverDnXgesvdjGetResidual;
ALIAS(get_sweeps) cusolverDnXsyevjGetSweeps, cusolverDnXgesvdjGetSweeps;
