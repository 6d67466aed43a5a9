#include "interfaces/api/call.h"

#include "control/runtime.h"

#include <stdio.h>
#include <string.h>

void call_open(call *c, origin from, mat_type type, const char *parameters)
{
    *c = (call){.type = type, .parameters = parameters, .path = "queue"};
    scope_open(&c->scope, from);
    c->span = trace_begin(from.routine, NULL, 0);
    c->started = setting(SETTING_LOG) ? wall_seconds() : 0;
}

bool call_ok(const call *c) { return scope_ok(&c->scope); }

parameter_name name_at(const call *c, int position)
{
    const char *text = c->parameters;
    while (--position > 0)
        text = strchr(text, ' ') + 1;
    return (parameter_name){text, (int)strcspn(text, " ")};
}

int position_of(const call *c, const char *name)
{
    for (int position = 1;; position++) {
        const parameter_name found = name_at(c, position);
        if (found.length == (int)strlen(name) && strncmp(found.text, name, found.length) == 0)
            return position;
        if (found.text[found.length] == '\0')
            return 0;
    }
}

static void log_call(const call *c, dim result)
{
    char sizes[MOST_SIZES * 40] = "";
    for (int i = 0, used = 0; i < c->size_count; i++) {
        const parameter_name name = name_at(c, c->sizes[i].position);
        used += snprintf(sizes + used, sizeof sizes - used, " %.*s=%lld", name.length, name.text,
                         (long long)c->sizes[i].value);
    }
    notice("%s%s backend=%s path=%s info=%lld time=%.0fus", c->scope.from.routine, sizes,
           runtime_start().code ? "none" : active_backend()->name, c->path, (long long)result,
           1e6 * (wall_seconds() - c->started));
}

bool call_retreats(call *c)
{
    if (call_ok(c) || !c->scope.may_retreat)
        return false;
    const char *lack = c->scope.lack;
    scope_close(&c->scope);
    scope_open(&c->scope, c->scope.from);
    c->scope.lack = lack;
    c->size_count = 0;
    c->way++;
    return true;
}

magma_int_t call_close(call *c, dim info)
{
    const int error = scope_close(&c->scope);
    const magma_int_t result = error ? error : (magma_int_t)info;
    if (c->info)
        *c->info = result;
    trace_end(c->span, NULL);
    trace_flush(false);
    if (c->started > 0)
        log_call(c, result);
    return result;
}
