#include "interfaces/call/call.h"

#include "control/startup.h"

#include <stdio.h>
#include <string.h>

void call_open(call *c, origin from, mat_type type, const char *parameters)
{
    *c = (call){.type = type, .parameters = parameters};
    settings_hold(&c->settings);
    scope_open(&c->scope, from);
    c->scope.placement.path = "queue";
    c->span = trace_begin(from.routine, NULL, 0);
    c->started = setting(SETTING_LOG) ? wall_seconds() : 0;
}

void call_open_void(call *c, origin from, mat_type type, const char *parameters, bool has_output)
{
    call_open(c, from, type, parameters);
    c->scope.runs_on_stale_input = true;
    c->has_output = has_output;
}

bool call_ok(const call *c) { return scope_ok(&c->scope); }

void fill_with_nan(mat_part part, mat A)
{
    for (dim j = 0; j < A.n && A.m > 0; j++) {
        const span rows = part_rows(part, j, A.m);
        memset(mat_address(A, rows.lo, j), 0xFF, span_len(rows) * type_size(A.type));
    }
}

parameter_name name_at(const call *c, int position)
{
    const char *text = c->parameters;
    while (--position > 0)
        text = strchr(text, ' ') + 1;
    const bool on_device = *text == '@';
    return (parameter_name){text + on_device, (int)strcspn(text + on_device, " "), on_device};
}

static void log_call(const call *c, dim result)
{
    char sizes[MOST_SIZES * 40] = "";
    for (int i = 0, used = 0; i < c->size_count; i++) {
        const parameter_name name = name_at(c, c->sizes[i].position);
        used += snprintf(sizes + used, sizeof sizes - used, " %.*s=%lld", name.length, name.text,
                         (long long)c->sizes[i].value);
    }
    const char *fallback = c->scope.fallback, *backend_name = has_started() ? active_backend()->name : "none";
    if (c->handed_on_because)
        notice("%s%s backend=%s path=%s, because %s", c->scope.from.routine, sizes, backend_name,
               c->scope.placement.path, c->handed_on_because);
    else
        notice("%s%s backend=%s path=%s%s%s info=%lld time=%.0fus", c->scope.from.routine, sizes, backend_name,
               c->scope.placement.path, fallback ? " fallback=" : "", fallback ? fallback : "", (long long)result,
               1e6 * (wall_seconds() - c->started));
}

magma_int_t call_close(call *c, dim info)
{
    const int error = scope_close(&c->scope);
    const magma_int_t result = error ? error : (magma_int_t)info;
    if (error == MAGMA_ERR_SEQUENCE_FLUSHED)
        fill_with_nan(FULL, c->host_values);
    if (c->info)
        *c->info = result;
    trace_end(c->span, NULL);
    trace_flush(false);
    if (c->started > 0)
        log_call(c, result);
    settings_hold(NULL);
    return result;
}

/* What it makes of another device's stale data is stale too. */
void call_close_void(call *c)
{
    const int error = (int)call_close(c, 0);
    sticky_error left = error ? (sticky_error){error, .routine = c->scope.from.routine} : c->scope.stale_input;
    const bool is_new = error || (left.code && left.device != c->queue_devices[0]);
    for (int i = 0; i < c->queue_count && is_new && c->has_output; i++) {
        left.device = c->queue_devices[i];
        stick_error(left);
    }
}

scalar call_close_number(call *c, scalar result)
{
    return call_close(c, 0) == MAGMA_ERR_SEQUENCE_FLUSHED ? make_scalar(NAN, NAN) : result;
}
