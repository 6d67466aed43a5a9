#include "interfaces/layer/private_library.h"

#include "core/status.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_bool has_failed;

/* The dynamic linker knows the layer's folder, even if its path was relative and the program has changed directory. */
static void find_layer_folder(char folder[PATH_MAX])
{
    Dl_info info;
    void *layer = NULL;
    if (dladdr1(&has_failed, &info, &layer, RTLD_DL_LINKMAP))
        dlinfo(layer, RTLD_DI_ORIGIN, folder);
}

static bool has_own_allocator(void)
{
    void *libc = dlopen(LIBC_SO, RTLD_LAZY | RTLD_NOLOAD);
    return !libc || dlsym(libc, "malloc") != dlsym(RTLD_DEFAULT, "malloc");
}

/* Deep binding keeps our BLAS calls away from the program's BLAS. But it would also pass over a replacement of malloc,
 * and then blocks that libc has allocated would be freed into the wrong heap. */
static void *open_library(void)
{
    char folder[PATH_MAX] = "", path[PATH_MAX + NAME_MAX];
    find_layer_folder(folder);
    snprintf(path, sizeof path, "%s/libgabbro.so.0", folder);
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL | (has_own_allocator() ? 0 : RTLD_DEEPBIND));
    if (!library && !atomic_exchange(&has_failed, true))
        notice("the program runs on its own libraries, because Gabbro cannot be opened: %s", dlerror());
    return library;
}

/* Threads may race to open it, which dlopen allows. A lock of ours could deadlock with that of the dynamic linker. */
void *private_function(const char *name)
{
    static void *_Atomic library;
    if (!library && !has_failed)
        library = open_library();
    return library ? dlsym(library, name) : NULL;
}
