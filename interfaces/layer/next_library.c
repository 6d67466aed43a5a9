#include "interfaces/layer/next_library.h"

#include "core/status.h"
#include "interfaces/layer/loaded_objects.h"
#include "interfaces/layer/private_library.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct cache_entry {
    definition found;
    address_range callers;
    uint64_t unloads; /* it is stale once another object has been unloaded */
    const struct cache_entry *next;
} cache_entry;

static _Atomic uint64_t unloads;

/* After an object has gone, another may get its addresses. Asking the dynamic linker at each call would take a lock. */
int dlclose(void *handle) // NOLINT(readability-inconsistent-declaration-parameter-name)
{
    static int (*_Atomic next)(void *);
    if (!next)
        next = (int (*)(void *))dlsym(RTLD_NEXT, "dlclose");
    const int result = next(handle);
    unloads = count_unloads();
    return result;
}

static int position_of(const void *function)
{
    loaded_object object;
    return find_object_at(function, &object) ? object.position : INT_MAX;
}

/* An object sees the dependencies of the one whose opening has loaded it. */
static loaded_object root_of(loaded_object object)
{
    for (loaded_object dependent; find_dependent(&object, &dependent);)
        object = dependent;
    return object;
}

static void *unless_in(address_range layer, void *function) { return is_within(layer, function) ? NULL : function; }

/* The global scope comes first, but not with a library that has joined it since the object was bound. */
static void *definition_seen_by(const loaded_object *object, const char *name, address_range layer)
{
    const loaded_object root = root_of(*object);
    void *global = dlsym(RTLD_NEXT, name), *local = unless_in(layer, definition_in(&root, name));
    if (!global || !local)
        return global ? global : local;
    return position_of(global) > object->position && position_of(global) > position_of(local) ? local : global;
}

/* The first importer's definition. Sets `differ` if another importer has another. */
static void *definition_of_importers(const char *name, address_range layer, bool *differ)
{
    void *first = NULL;
    loaded_object importer;
    for (int from = 0; find_importer(from, name, layer, &importer); from = importer.position + 1) {
        void *function = definition_seen_by(&importer, name, layer);
        first = first ? first : function;
        *differ |= function && function != first;
    }
    return first;
}

/* A linker with --as-needed drops the program's library if the layer has all that the program calls. */
static void *any_definition(const char *name, address_range layer)
{
    void *function = dlsym(RTLD_NEXT, name);
    loaded_object object;
    for (int from = 0; !function && find_object_from(from, &object); from = object.position + 1)
        function = unless_in(layer, definition_in(&object, name));
    return function ? function : private_function(name);
}

/* After a tail call the return address is in some other object, so that counts only if it imports the name itself. */
static void *search(const char *name, const loaded_object *caller)
{
    loaded_object layer = {0}, importer;
    find_object_at(&unloads, &layer);
    void *seen = caller ? definition_seen_by(caller, name, layer.range) : NULL;
    if (seen && find_importer(caller->position, name, layer.range, &importer) && importer.position == caller->position)
        return seen;

    bool differ = false;
    void *imported = definition_of_importers(name, layer.range, &differ);
    if (imported && !(differ && seen))
        return imported;
    return seen ? seen : any_definition(name, layer.range);
}

/* Readers take no lock, so nothing is ever freed. */
static void remember(layer_symbol *symbol, definition found, address_range callers)
{
    cache_entry *entry = malloc(sizeof *entry);
    if (!entry)
        return;
    *entry = (cache_entry){found, callers, unloads};
    const cache_entry *first = symbol->cache;
    do
        entry->next = first && first->unloads == entry->unloads ? first : NULL;
    while (!atomic_compare_exchange_weak(&symbol->cache, &first, entry));
}

__attribute__((noinline)) static definition first_call(layer_symbol *symbol, const void *caller)
{
    const int earlier_errno = errno;
    loaded_object object;
    const bool is_in_object = find_object_at(caller, &object); /* code from a JIT compiler is not */
    definition found = {search(symbol->name, is_in_object ? &object : NULL)};
    if (!found.function) {
        notice("the program calls %s, but has no shared library that defines it", symbol->name);
        abort();
    }
    found.variant = symbol->variant_of ? symbol->variant_of(found.function) : 0;
    remember(symbol, found, is_in_object ? object.range : (address_range){(uintptr_t)caller, (uintptr_t)caller + 1});
    dlerror();
    errno = earlier_errno;
    return found;
}

definition next_definition(layer_symbol *symbol, const void *caller)
{
    for (const cache_entry *entry = symbol->cache; entry && entry->unloads == unloads; entry = entry->next)
        if (is_within(entry->callers, caller))
            return entry->found;
    return first_call(symbol, caller);
}

void *definition_beside(const void *function, const char *name)
{
    loaded_object object;
    return find_object_at(function, &object) ? definition_in(&object, name) : NULL;
}
