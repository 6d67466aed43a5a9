/* Searches among the ELF objects of this process: the program and its shared libraries. */
#ifndef GABBRO_INTERFACES_LAYER_LOADED_OBJECTS_H
#define GABBRO_INTERFACES_LAYER_LOADED_OBJECTS_H
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t low, high;
} address_range;

static inline bool is_within(address_range range, const void *address)
{
    return range.low <= (uintptr_t)address && (uintptr_t)address < range.high;
}

/* A copy, since another thread may unload the object. */
typedef struct {
    int position; /* in the order of loading, from the program's 0 */
    address_range range;
    char path[PATH_MAX], soname[NAME_MAX + 1];
} loaded_object;

/* Each of these is false, and leaves `found` as it was, if there is no such object. */
bool find_object_at(const void *address, loaded_object *found);
bool find_object_from(int position, loaded_object *found);
/* The first that lists `needed` as a dependency, if that was loaded ahead of it. */
bool find_dependent(const loaded_object *needed, loaded_object *found);
/* The first from a position on, whose reference to a name the dynamic linker has bound to an address in `target`. */
bool find_importer(int position, const char *name, address_range target, loaded_object *found);

/* What the object or its dependencies define under a name, or NULL. */
void *definition_in(const loaded_object *object, const char *name);

/* How many objects have been unloaded so far. */
uint64_t count_unloads(void);
#endif
