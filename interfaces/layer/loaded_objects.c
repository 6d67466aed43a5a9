#include "interfaces/layer/loaded_objects.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <string.h>

typedef struct dl_phdr_info image;

typedef struct search {
    bool (*matches)(const image *object, const struct search *s);
    int first, position;
    const void *address;
    const char *name;
    address_range target;
    const loaded_object *needed;
    loaded_object *found;
} search;

static const void *in_memory(const image *object, uintptr_t offset)
{
    return (const void *)(object->dlpi_addr + offset); // NOLINT(performance-no-int-to-ptr): ELF has them as integers
}

static address_range range_of(const image *object)
{
    address_range range = {UINTPTR_MAX, 0};
    for (const Elf64_Phdr *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
        const uintptr_t low = object->dlpi_addr + segment->p_vaddr, high = low + segment->p_memsz;
        if (segment->p_type == PT_LOAD)
            range = (address_range){low < range.low ? low : range.low, high > range.high ? high : range.high};
    }
    return range;
}

static const Elf64_Dyn *dynamic_section(const image *object)
{
    static const Elf64_Dyn empty = {DT_NULL};
    for (int i = 0; i < object->dlpi_phnum; i++)
        if (object->dlpi_phdr[i].p_type == PT_DYNAMIC)
            return in_memory(object, object->dlpi_phdr[i].p_vaddr);
    return &empty;
}

static uintptr_t dynamic_value(const image *object, int tag)
{
    for (const Elf64_Dyn *entry = dynamic_section(object); entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag)
            return entry->d_un.d_val;
    return 0;
}

/* The dynamic linker turns these offsets into addresses, unless the section is read-only. */
static const void *dynamic_table(const image *object, int tag)
{
    const uintptr_t value = dynamic_value(object, tag);
    return in_memory(object, value < object->dlpi_addr ? value : value - object->dlpi_addr);
}

static const char *string_at(const image *object, uintptr_t offset)
{
    return offset ? (const char *)dynamic_table(object, DT_STRTAB) + offset : "";
}

static int visit(image *object, size_t size, void *data)
{
    (void)size;
    search *s = data;
    const int position = s->position++;
    if (position < s->first || (s->matches && !s->matches(object, s)))
        return 0;
    s->found->position = position;
    s->found->range = range_of(object);
    snprintf(s->found->path, sizeof s->found->path, "%s", object->dlpi_name);
    snprintf(s->found->soname, sizeof s->found->soname, "%s", string_at(object, dynamic_value(object, DT_SONAME)));
    return 1;
}

static bool find(search s) { return dl_iterate_phdr(visit, &s); }

static bool holds_address(const image *object, const search *s) { return is_within(range_of(object), s->address); }

static bool depends_on_needed(const image *object, const search *s)
{
    if (s->position > s->needed->position)
        return false;
    for (const Elf64_Dyn *entry = dynamic_section(object); entry->d_tag != DT_NULL; entry++) {
        const char *name = entry->d_tag == DT_NEEDED ? string_at(object, entry->d_un.d_val) : NULL;
        if (name && (strcmp(name, s->needed->soname) == 0 || strcmp(basename(name), basename(s->needed->path)) == 0))
            return true;
    }
    return false;
}

static bool has_bound_relocation(const image *object, int table_tag, int size_tag, const search *s)
{
    const Elf64_Rela *relocations = dynamic_table(object, table_tag);
    const Elf64_Sym *symbols = dynamic_table(object, DT_SYMTAB);
    const char *names = dynamic_table(object, DT_STRTAB);
    for (size_t i = 0, count = dynamic_value(object, size_tag) / sizeof *relocations; i < count; i++) {
        const size_t symbol = ELF64_R_SYM(relocations[i].r_info);
        if (symbol && strcmp(names + symbols[symbol].st_name, s->name) == 0 &&
            is_within(s->target, *(void *const *)in_memory(object, relocations[i].r_offset)))
            return true;
    }
    return false;
}

static bool imports_name(const image *object, const search *s)
{
    return has_bound_relocation(object, DT_JMPREL, DT_PLTRELSZ, s) ||
           has_bound_relocation(object, DT_RELA, DT_RELASZ, s);
}

bool find_object_at(const void *address, loaded_object *found)
{
    return find((search){holds_address, .address = address, .found = found});
}

bool find_object_from(int position, loaded_object *found) { return find((search){.first = position, .found = found}); }

bool find_dependent(const loaded_object *needed, loaded_object *found)
{
    return find((search){depends_on_needed, .needed = needed, .found = found});
}

bool find_importer(int position, const char *name, address_range target, loaded_object *found)
{
    return find((search){imports_name, position, .name = name, .target = target, .found = found});
}

void *definition_in(const loaded_object *object, const char *name)
{
    void *handle = dlopen(*object->path ? object->path : NULL, RTLD_LAZY | RTLD_NOLOAD);
    if (!handle)
        return NULL;
    void *function = dlsym(handle, name);
    dlclose(handle);
    return function;
}

static int read_unloads(image *object, size_t size, void *count)
{
    (void)size;
    *(uint64_t *)count = object->dlpi_subs;
    return 1;
}

uint64_t count_unloads(void)
{
    uint64_t count = 0;
    dl_iterate_phdr(read_unloads, &count);
    return count;
}
