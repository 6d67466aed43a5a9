/* Defines each function of routines.h, once for programs that link it and once for those that look it up. */
#include "interfaces/cusolver/binding.h"
#include "interfaces/cusolver/jacobi_options.h"
#include "interfaces/cusolver/nvidia_libraries.h"
#include "interfaces/cusolver/nvidia_types.h"
#include "interfaces/cusolver/offer.h"
#include "interfaces/cusolver/routines.h"

#include <string.h>

#define LISTED(...) __VA_ARGS__
#define AS_MEMBER(type, name) job.name = name;

/* NOLINTBEGIN(bugprone-macro-parentheses,readability-non-const-parameter): the signatures are NVIDIA's */

/* `body` takes the next definition, and then the arguments. */
#define ENTRIES(name, variant_of, body, parameters, arguments)                                                         \
    static int name##_looked_up parameters;                                                                            \
    static layer_function name##_record = {{#name, variant_of}, name##_looked_up};                                     \
    int name parameters { return body(next_definition(&name##_record.symbol, CALLER), LISTED arguments); }             \
    static int name##_looked_up parameters { return body(looked_up_definition(&name##_record), LISTED arguments); }

#define ROUTINE_ENTRIES(library, name, operation, type, LIST, T, R)                                                    \
    static int name##_body(definition next, void *handle LIST(AS_PARAMETER, T, R));                                    \
    ENTRIES(name, library##_variant, name##_body, (void *handle LIST(AS_PARAMETER, T, R)),                             \
            (handle LIST(AS_ARGUMENT, T, R)))                                                                          \
    static int name##_body(definition next, void *handle LIST(AS_PARAMETER, T, R))                                     \
    {                                                                                                                  \
        cusolver_job job = new_job(#name, operation, type);                                                            \
        LIST(AS_MEMBER, T, R)                                                                                          \
        if (offer(&name##_record.symbol, next, handle, &job))                                                          \
            return job.status;                                                                                         \
        return ((__typeof__(name) *)next.function)(handle LIST(AS_ARGUMENT, T, R));                                    \
    }

#define JACOBI_ENTRIES(name, action, parameters, arguments) ENTRIES(name, NULL, action, parameters, arguments)

EACH_ROUTINE(ROUTINE_ENTRIES)
EACH_JACOBI_FUNCTION(JACOBI_ENTRIES)
/* NOLINTEND(bugprone-macro-parentheses,readability-non-const-parameter) */

#define ROUTINE_RECORD(library, name, ...) &name##_record,
#define JACOBI_RECORD(name, ...) &name##_record,

layer_function *function_named(const char *name)
{
    static layer_function *const all[] = {EACH_ROUTINE(ROUTINE_RECORD) EACH_JACOBI_FUNCTION(JACOBI_RECORD) NULL};
    layer_function *const *f = all;
    while (*f && strcmp((*f)->symbol.name, name) != 0)
        f++;
    return *f;
}
