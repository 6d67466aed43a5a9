/* What ScaLAPACK's own symbols have in common. Each offers its call to the grid, and passes it on if that refuses. */
#ifndef GABBRO_INTERFACES_SCALAPACK_ENTRY_H
#define GABBRO_INTERFACES_SCALAPACK_ENTRY_H
#include "interfaces/layer/report.h"
#include "interfaces/scalapack/descriptors.h"
#include "interfaces/scalapack/offer.h"

/* Those of these that a routine has. */
typedef struct {
    int *info;
    void *work, *rwork;
    int *iwork;
    const int *lwork, *lrwork, *liwork;
    int *values_found, *vectors_found, *ifail, *iclustr;
    void *gap, *scale;
} entry_outputs;

/* We need no workspace. But a call that has some is first put to ScaLAPACK as a query, which checks its arguments, and
 * gives the lengths that the caller expects to find afterwards. The query may use a few elements of each array. */
typedef struct {
    scalar work[4], rwork[4];
    int iwork[4], length;
} workspace_query;

typedef struct {
    layer_symbol *symbol;
    void *scalapack;
    bool is_inner, is_offered;
    uint64_t started;
    entry_outputs given, out; /* the second are those to pass to ScaLAPACK */
    workspace_query query;
    grid_job job;
    grid_plan plan;
} entry_call;

int has_narrow_integers(const void *function);

void open_entry(entry_call *c, layer_symbol *symbol, const void *caller, entry_outputs outputs);
/* The ranks vote. Returns whether ScaLAPACK is to be asked the query. */
bool offer(entry_call *c, grid_job job);
/* Returns whether the call has been answered. Otherwise it is ScaLAPACK's. */
bool take(entry_call *c);
void close_entry(const entry_call *c);

/* The body of an entry. `outputs` is a list of fields in parentheses, and the arguments for ScaLAPACK come last. */
#define ENTRY(name, job, outputs, ...)                                                                                 \
    {                                                                                                                  \
        static layer_symbol symbol = {#name, has_narrow_integers};                                                     \
        entry_call c;                                                                                                  \
        open_entry(&c, &symbol, CALLER, (entry_outputs){LIST outputs});                                                \
        if (c.is_offered && offer(&c, job))                                                                            \
            ((__typeof__(name) *)c.scalapack)(__VA_ARGS__);                                                            \
        if (!take(&c))                                                                                                 \
            ((__typeof__(name) *)c.scalapack)(__VA_ARGS__);                                                            \
        close_entry(&c);                                                                                               \
    }
#define LIST(...) __VA_ARGS__

#define PARAMETERS(X) void *data##X, const int *i##X, const int *j##X, const int *desc##X
#define ARGUMENTS(X) data##X, i##X, j##X, desc##X
#define SUBMATRIX(X) ((submatrix){ARGUMENTS(X)})
#define NO_MATRIX ((submatrix){0})

/* For a workspace and its length: the parameters, the outputs, and the arguments for ScaLAPACK. */
#define SPACE(name) void *(name), const int *l##name
#define GIVEN(name) .name = (name), .l##name = l##name
#define PASSED(name) c.out.name, c.out.l##name

/* These define the entries of all precisions. Where the lists differ, IF_COMPLEX keeps or drops what it is given. */
#define DROP(...)
#define REAL_ENTRIES(ROUTINE, name) ROUTINE(ps##name##_, TYPE_S, DROP) ROUTINE(pd##name##_, TYPE_D, DROP)
#define COMPLEX_ENTRIES(ROUTINE, name) ROUTINE(pc##name##_, TYPE_C, LIST) ROUTINE(pz##name##_, TYPE_Z, LIST)
#define ENTRIES(ROUTINE, name) REAL_ENTRIES(ROUTINE, name) COMPLEX_ENTRIES(ROUTINE, name)
#endif
