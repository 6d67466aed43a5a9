/* For a layer that stands in front of another library, under that library's names. */
#ifndef GABBRO_INTERFACES_NEXT_LIBRARY_H
#define GABBRO_INTERFACES_NEXT_LIBRARY_H
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static inline void *next_definition(void *_Atomic *found, const char *name)
{
    void *function = atomic_load_explicit(found, memory_order_relaxed);
    if (!function)
        *found = function = dlsym(RTLD_NEXT, name);
    if (!function) {
        fprintf(stderr, "gabbro: no library after ours defines %s; link ours first, and that one shared\n", name);
        abort();
    }
    return function;
}

/* Calls the definition that ours hides. */
#define CALL_NEXT(symbol, ...)                                                                                         \
    do {                                                                                                               \
        static void *_Atomic next_;                                                                                    \
        ((__typeof__(symbol) *)next_definition(&next_, #symbol))(__VA_ARGS__);                                         \
    } while (0)
#endif
