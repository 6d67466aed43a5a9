#include "backends/check/memory.h"

#include "backends/check/regions.h"
#include "backends/host/host.h"
#include "control/host_memory.h"
#include "control/settings.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

typedef struct allocation {
    char *data;
    size_t bytes;
    int device;
    bool open;
    struct allocation *next;
} allocation;

/* Some OpenBLAS kernels load a little past the end of an operand, and drop what they loaded. */
enum { SLACK = 4096 };

static allocation *allocations;

static allocation *allocation_at(const void *data)
{
    allocation *a = allocations;
    while (a && (uintptr_t)data - (uintptr_t)a->data >= a->bytes)
        a = a->next;
    return a;
}

/* Mapping and protecting pages takes most of the time of a small test. Other memory comes from the heap. */
static bool has_protected_pages(int device)
{
    return device != HOST && setting(SETTING_CHECK_PAGES) == PAGES_PROTECTED;
}

static void set_open(allocation *a, bool open)
{
    if (a && a->open != open && has_protected_pages(a->device)) {
        mprotect(a->data, a->bytes, open ? PROT_READ | PROT_WRITE : PROT_NONE);
        a->open = open;
    }
}

static void *new_storage(int device, size_t bytes)
{
    void *data = NULL;
    if (!has_protected_pages(device))
        return host_allocate(device, bytes + SLACK, &data).code ? NULL : data;
    data = mmap(NULL, bytes + SLACK, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    return data == MAP_FAILED ? NULL : data;
}

status guarded_allocate(int device, size_t bytes, void **data)
{
    device_info info;
    host_describe(device, &info);
    allocation *a = bytes <= info.memory ? malloc(sizeof *a) : NULL;
    void *storage = a ? new_storage(device, bytes) : NULL;
    if (!storage) {
        free(a);
        return out_of_memory(device, bytes);
    }
    *a = (allocation){memset(storage, 0xFF, bytes), bytes, device, true, allocations};
    allocations = a;
    set_open(a, false);
    *data = storage;
    return success();
}

static allocation **link_to(const void *data)
{
    allocation **link = &allocations;
    while (*link && (*link)->data != data)
        link = &(*link)->next;
    return link;
}

status guarded_release(bool pinned, void *data)
{
    allocation **link = link_to(data);
    allocation *a = *link;
    if (!a || pinned != (a->device == HOST))
        return failure(MAGMA_ERR_INVALID_PTR, "%p is not the start of %s memory", data, pinned ? "pinned" : "device");
    *link = a->next;
    if (has_protected_pages(a->device))
        munmap(a->data, a->bytes + SLACK);
    else
        free(a->data);
    free(a);
    return success();
}

bool guarded_pin(void *data, size_t bytes)
{
    allocation *a = allocation_at(data) ? NULL : malloc(sizeof *a);
    if (a) {
        *a = (allocation){data, bytes, HOST, true, allocations};
        allocations = a;
    }
    return a;
}

void guarded_unpin(void *data)
{
    allocation **link = link_to(data), *a = *link;
    assert(a);
    *link = a->next;
    free(a);
}

dim guarded_allocation_count(void)
{
    dim count = 0;
    for (const allocation *a = allocations; a; a = a->next)
        count++;
    return count;
}

int guarded_owner(const void *data)
{
    const allocation *a = allocation_at(data);
    return a ? a->device : NO_OWNER;
}

status guarded_admit(int device, const task *t)
{
    for (int i = 0; i < MAX_OPERANDS; i++) {
        const mat A = t->operands[i].view;
        if (is_empty(A))
            continue;
        const allocation *a = allocation_at(A.data);
        if (!a && A.device != HOST)
            return failure(MAGMA_ERR_INVALID_PTR, "%p is neither device nor pinned memory", A.data);
        if (a && address_range(A).hi > (dim)(intptr_t)(a->data + a->bytes))
            return failure(MAGMA_ERR_INVALID_PTR, "the %lld x %lld matrix at %p runs past the end of its allocation",
                           (long long)A.m, (long long)A.n, A.data);
        if (a && a->device != HOST && a->device != device && !(t->op->crosses_devices && device != HOST))
            return failure(MAGMA_ERR_INVALID_PTR, "%p belongs to device %d", A.data, a->device);
    }
    return success();
}

void guarded_open(const task *t)
{
    for (allocation *a = allocations; a && t->op->follows_pointers; a = a->next)
        set_open(a, true);
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (!is_empty(t->operands[i].view))
            set_open(allocation_at(t->operands[i].view.data), true);
}

void guarded_close_all(void)
{
    for (allocation *a = allocations; a; a = a->next)
        set_open(a, false);
}
