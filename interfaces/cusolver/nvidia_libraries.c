#include "interfaces/cusolver/nvidia_libraries.h"

#include "interfaces/cusolver/constants.h"
#include "interfaces/layer/next_library.h"

#include <stdatomic.h>
#include <stddef.h>

/* We know how these behave and how fast they are. Another would also bring a CUDA runtime that is not Gabbro's. */
enum { CUSOLVER_MAJOR = 12, CUBLAS_MAJOR = 13, MOST_VARIANTS = 32 };

typedef int stream_getter(void *handle, void **stream);
static stream_getter *_Atomic stream_getters[MOST_VARIANTS];
static _Atomic int minor_versions[MOST_VARIANTS];

static int variant_of(const void *function, const char *property_getter, int known_major, const char *getter_name)
{
    int (*get_property)(int, int *) = definition_beside(function, property_getter);
    stream_getter *getter = definition_beside(function, getter_name);
    int major = 0, minor = 0;
    if (!get_property || !getter || get_property(NV_MAJOR_VERSION, &major) != NV_SUCCESS || major != known_major ||
        get_property(NV_MINOR_VERSION, &minor) != NV_SUCCESS)
        return UNKNOWN_LIBRARY;
    for (int variant = UNKNOWN_LIBRARY + 1; variant < MOST_VARIANTS; variant++) {
        stream_getter *listed = NULL;
        if (atomic_compare_exchange_strong(&stream_getters[variant], &listed, getter) || listed == getter) {
            minor_versions[variant] = minor;
            return variant;
        }
    }
    return UNKNOWN_LIBRARY;
}

int cusolverDn_variant(const void *function)
{
    return variant_of(function, "cusolverGetProperty", CUSOLVER_MAJOR, "cusolverDnGetStream");
}

int cublas_variant(const void *function)
{
    return variant_of(function, "cublasGetProperty", CUBLAS_MAJOR, "cublasGetStream_v2");
}

int minor_version_of(int variant) { return minor_versions[variant]; }

bool find_stream(int variant, void *handle, void **stream)
{
    return handle && stream_getters[variant](handle, stream) == NV_SUCCESS;
}
