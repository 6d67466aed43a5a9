#include "interfaces/cusolver/jacobi_options.h"

#include "interfaces/cusolver/constants.h"

#include <pthread.h>
#include <stdlib.h>

/* Options with no record are sorted, and were last used by NVIDIA's library. */
typedef struct record {
    const void *jacobi;
    bool is_unsorted, was_taken;
    double residual;
    struct record *next;
} record;

static record *records;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static record **link_to(const void *jacobi)
{
    record **link = &records;
    while (*link && (*link)->jacobi != jacobi)
        link = &(*link)->next;
    return link;
}

static record read_record(const void *jacobi)
{
    pthread_mutex_lock(&lock);
    const record *found = *link_to(jacobi);
    const record copy = found ? *found : (record){jacobi};
    pthread_mutex_unlock(&lock);
    return copy;
}

/* A record that says nothing is dropped. */
static void write_record(record changed)
{
    pthread_mutex_lock(&lock);
    record **link = link_to(changed.jacobi), *old = *link;
    changed.next = old ? old->next : NULL;
    record *fresh = changed.is_unsorted || changed.was_taken ? malloc(sizeof *fresh) : NULL;
    if (fresh)
        *fresh = changed;
    *link = fresh ? fresh : changed.next;
    pthread_mutex_unlock(&lock);
    free(old);
}

bool wants_unsorted_values(const void *jacobi) { return read_record(jacobi).is_unsorted; }

void note_taken_call(const void *jacobi, double residual)
{
    write_record((record){jacobi, wants_unsorted_values(jacobi), true, residual});
}

void note_handed_on_call(const void *jacobi) { write_record((record){jacobi, wants_unsorted_values(jacobi)}); }

int set_sorting(definition next, void *jacobi, int sorts)
{
    record changed = read_record(jacobi);
    changed.is_unsorted = !sorts;
    const int status = ((int (*)(void *, int))next.function)(jacobi, sorts);
    if (status == NV_SUCCESS)
        write_record(changed);
    return status;
}

int get_residual(definition next, void *handle, void *jacobi, double *residual)
{
    const record last = read_record(jacobi);
    if (!last.was_taken || !residual)
        return ((int (*)(void *, void *, double *))next.function)(handle, jacobi, residual);
    *residual = last.residual;
    return NV_SUCCESS;
}

int get_sweeps(definition next, void *handle, void *jacobi, int *sweeps)
{
    if (!read_record(jacobi).was_taken || !sweeps)
        return ((int (*)(void *, void *, int *))next.function)(handle, jacobi, sweeps);
    *sweeps = 0;
    return NV_SUCCESS;
}

int destroy_options(definition next, void *jacobi)
{
    write_record((record){jacobi});
    return ((int (*)(void *))next.function)(jacobi);
}
