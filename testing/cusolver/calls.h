/* Calls any routine of the layer with a job's arguments, as a program that links it or looks it up would. */
#ifndef TESTING_CUSOLVER_CALLS_H
#define TESTING_CUSOLVER_CALLS_H
#include "interfaces/cusolver/library/cusolver.h"

enum { FROM_STAND_IN = 100 }; /* no status of NVIDIA's is as large */

typedef enum { BY_LINKING, BY_DLSYM, PAST_THE_LAYER } binding;

typedef struct {
    const char *name;
    nvidia_routine routine;
    mat_type type; /* TYPE_BYTE for a generic one */
    void *linked;
    int (*call)(void *function, void *handle, const cusolver_job *job);
} nvidia_entry;

extern const nvidia_entry nvidia_entries[]; /* up to one with no name */
const nvidia_entry *entry_named(const char *name);

void *bound_function(binding how, const char *name, void *linked);
#define BOUND(how, name) ((__typeof__(name) *)bound_function(how, #name, name))

/* These belong to the calling thread. */
void open_handles(void *stream);
void close_handles(void);
void *handle_for(nvidia_routine routine);
void *jacobi_for(nvidia_routine routine);

/* Gives the job its options and host workspace, and returns its status. */
int call_entry(const nvidia_entry *entry, binding how, cusolver_job *job);

int cusolverDnXgesvdjSetSortEig(void *jacobi, int sorts);
int cusolverDnXgesvdjGetResidual(void *handle, void *jacobi, double *residual);
int cusolverDnXgesvdjGetSweeps(void *handle, void *jacobi, int *sweeps);
#endif
