#include "testing/cusolver/calls.h"

#include "testing/cusolver/nvidia.h"
#include "testing/support/dense.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <string.h>

#pragma weak cusolverDnXsygvd /* which cuSOLVER 12.0 lacks */

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define FROM_JOB(type, name) , (type)job->name
#define CALLER_OF(library, name, routine, type, LIST, T, R)                                                            \
    static int call_##name(void *function, void *handle, const cusolver_job *job)                                      \
    {                                                                                                                  \
        return ((__typeof__(name) *)function)(handle LIST(FROM_JOB, T, R));                                            \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
EACH_ROUTINE(CALLER_OF)

#define ENTRY_OF(library, name, routine, type, ...) {#name, routine, type, name, call_##name},
const nvidia_entry nvidia_entries[] = {EACH_ROUTINE(ENTRY_OF){0}};

const nvidia_entry *entry_named(const char *name)
{
    const nvidia_entry *entry = nvidia_entries;
    while (strcmp(entry->name, name) != 0)
        entry++;
    return entry;
}

void *bound_function(binding how, const char *name, void *linked)
{
    if (how == BY_LINKING)
        return linked;
    __typeof__(dlsym) *unwrapped = dlsym(dlopen(LIBC_SO, RTLD_LAZY), "dlsym");
    void *library = dlopen("libcusolver.so.12", RTLD_LAZY);
    return (how == BY_DLSYM ? dlsym : unwrapped)(library, name);
}

static _Thread_local struct {
    void *solver, *blas, *options, *syevj, *gesvdj;
} own;

void open_handles(void *stream)
{
    if (cusolverDnCreate(&own.solver) || cublasCreate_v2(&own.blas) || cusolverDnCreateParams(&own.options) ||
        cusolverDnCreateSyevjInfo(&own.syevj) || cusolverDnCreateGesvdjInfo(&own.gesvdj) ||
        cusolverDnSetStream(own.solver, stream) || cublasSetStream_v2(own.blas, stream))
        die("NVIDIA's handles cannot be made");
}

void close_handles(void)
{
    if (cusolverDnDestroy(own.solver) || cublasDestroy_v2(own.blas) || cusolverDnDestroyParams(own.options) ||
        cusolverDnDestroySyevjInfo(own.syevj) || cusolverDnDestroyGesvdjInfo(own.gesvdj))
        die("NVIDIA's handles cannot be destroyed");
}

void *handle_for(nvidia_routine routine) { return routine >= BLAS_GETRF_BATCHED ? own.blas : own.solver; }
void *jacobi_for(nvidia_routine routine) { return routine < DN_GESVD ? own.syevj : own.gesvdj; }

int call_entry(const nvidia_entry *entry, binding how, cusolver_job *job)
{
    static _Thread_local char host_work[1 << 20];
    job->jacobi = jacobi_for(entry->routine);
    job->options = own.options;
    job->host_work = host_work;
    job->host_work_bytes = sizeof host_work;
    return entry->call(bound_function(how, entry->name, entry->linked), handle_for(entry->routine), job);
}
