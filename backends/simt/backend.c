/* The simt back end: the host back end, but with the real kernels, which an emulator runs on the CPU. This file alone
 * is part of libgabbro. The kernels and the emulator are in a library of their own, which it opens. */
#include "backends/host/host.h"
#include "backends/simt/library.h"
#include "control/host_memory.h"
#include "control/settings.h"

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY "libgabbro_simt.so"

static void *library;
static device_info *card;
static pthread_mutex_t emulator_lock = PTHREAD_MUTEX_INITIALIZER;

/* The first place is right both for build/lib/libgabbro.so, and for a program in build/bin that contains this code. */
static void *open_library(void)
{
    char path[PATH_MAX];
    Dl_info self;
    const char *slash = dladdr(&library, &self) ? strrchr(self.dli_fname, '/') : NULL;
    if (slash)
        snprintf(path, sizeof path, "%.*s/../lib/" LIBRARY, (int)(slash - self.dli_fname), self.dli_fname);
    return dlopen(slash && access(path, F_OK) == 0 ? path : LIBRARY, RTLD_NOW);
}

static status start(int *physical_devices)
{
    library = open_library();
    __typeof__(simt_choose_card) *choose_card = library ? dlsym(library, "simt_choose_card") : NULL;
    if (!choose_card)
        return failure(MAGMA_ERR_NOT_SUPPORTED, "GABBRO_BACKEND=simt needs a library that `make simt` builds: %s",
                       dlerror());
    device_info host;
    host_describe(0, &host);
    card = choose_card((int)setting(SETTING_SIMT_CARD));
    card->memory = host.memory;
    return host_start(physical_devices);
}

static status describe(int device, device_info *info)
{
    (void)device;
    *info = *card;
    return success();
}

static int kernel_arch(stream *on)
{
    (void)on;
    return card->arch;
}

static status allocate_as_nan(int device, size_t bytes, void **data)
{
    const status result = host_allocate_listed(device, bytes, data);
    if (result.code == 0)
        memset(*data, 0xFF, bytes);
    return result;
}

/* Copies and the operations that only cuBLAS has run as on the host. */
static bool has_kernel(const operation *op) { return op->launcher && !op->crosses_devices && !op->needs_cublas; }

static status enqueue(stream *s, const task *t)
{
    if (!has_kernel(t->op))
        return host_backend.enqueue(s, t);
    status (*launcher)(stream *, const void *) = dlsym(library, t->op->launcher);
    if (!launcher)
        return failure(MAGMA_ERR_NOT_FOUND, LIBRARY " has no %s; run `make simt`", t->op->launcher);
    pthread_mutex_lock(&emulator_lock);
    status result = launcher(s, t->args);
    if (result.code)
        result = failure(result.code, "in %s on the %s, %s", t->op->launcher, card->name, result.cause);
    pthread_mutex_unlock(&emulator_lock);
    return result;
}

device_info *simt_card(void) { return card; }

const listed_kernel *simt_kernels(void)
{
    __typeof__(simt_list_kernels) *list = dlsym(library, "simt_list_kernels");
    return list ? list() : NULL;
}

const backend *simt_backend(void)
{
    static backend simt;
    simt = host_backend;
    simt.name = "simt";
    simt.has_devices = true;
    simt.runs_kernels = true;
    simt.reuses_memory = false;
    simt.start = start;
    simt.describe = describe;
    simt.kernel_arch = kernel_arch;
    simt.allocate = allocate_as_nan;
    simt.enqueue = enqueue;
    return &simt;
}
