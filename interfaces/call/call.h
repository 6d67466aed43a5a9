/* One call of a public routine: its scope, its log line and its result. The typed entries open and close it. */
#ifndef GABBRO_INTERFACES_CALL_CALL_H
#define GABBRO_INTERFACES_CALL_CALL_H
#include "gabbro.h"
#include "magma_v2.h"

#include "control/trace.h"
#include "core/element.h"
#include "ops/ops.h"

#define SCALAR_OF(z) make_scalar((z).x, (z).y)

enum { MOST_SIZES = 4 };

typedef struct {
    scope scope;
    mat_type type;
    const char *parameters; /* their names, with a space between, and an @ before those in device memory */
    settings_copy settings;
    magma_int_t *info;              /* may be NULL */
    bool is_query;                  /* for a workspace length, so that no array is needed */
    bool reaches_any_device;        /* as a copy does */
    int devices;                    /* its ngpu, or 0 */
    int queue_devices[MAX_DEVICES]; /* of the queues that it was given */
    int queue_count;
    bool has_output;  /* of a routine that returns nothing; a size of 0 clears it */
    mat host_values;  /* a result that the caller might use without any of those on the device */
    uint64_t refused; /* a bit for the position of each bad argument */

    const char *handed_on_because; /* a layer's call is then another library's, whose info we never see */

    trace_span *span;
    double started;
    struct {
        int position;
        dim value;
    } sizes[MOST_SIZES];
    int size_count;
} call;

void call_open(call *c, origin from, mat_type type, const char *parameters);
/* For a routine that returns nothing. `has_output` is false if all the arrays that it would write are NULL. */
void call_open_void(call *c, origin from, mat_type type, const char *parameters, bool has_output);
bool call_ok(const call *c);

static inline queue *caller_queue(call *c) { return &c->scope.caller; }

/* Whether its device data may depend on an earlier call that failed. A download then delivers NaN. */
static inline bool has_stale_input(const call *c) { return c->scope.stale_input.code != 0; }
/* Sets every byte in a part of a host matrix to 0xFF, which is a NaN in every type, and -1 in integers. */
void fill_with_nan(mat_part part, mat A);

/* Closes the scope. Returns its error, or else `info`, and puts the same in the routine's `info` argument. */
magma_int_t call_close(call *c, dim info);
/* For a routine that cannot return an error: if it leaves stale output, the error sticks to its queues' devices. */
void call_close_void(call *c);
/* For one that returns a number: NaN, if its input is stale. */
scalar call_close_number(call *c, scalar result);

typedef struct {
    const char *text; /* not terminated */
    int length;
    bool on_device;
} parameter_name;

/* Positions count from 1. */
parameter_name name_at(const call *c, int position);
#endif
