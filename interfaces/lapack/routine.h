/* A routine's parameters as a table, from which the layer fills in a job. */
#ifndef GABBRO_INTERFACES_LAPACK_ROUTINE_H
#define GABBRO_INTERFACES_LAPACK_ROUTINE_H
#include "interfaces/lapack/library/lapack.h"

typedef enum {
    NO_PARAMETER,
    LETTER,
    SIZE, /* m, n, k or nrhs */
    INTEGER,
    WORK_LENGTH,
    ELEMENTS,      /* the address of real or complex numbers */
    INTEGERS_READ, /* that of n integers, which may also be written */
    INTEGERS_WRITTEN
} parameter_kind;

typedef struct {
    uint16_t kind, member; /* the second is an offset in lapack_job */
} lapack_parameter;

#define PARAMETER(kind, name)                                                                                          \
    {                                                                                                                  \
        kind, offsetof(lapack_job, name)                                                                               \
    }

enum { MOST_PARAMETERS = 28 };

typedef struct {
    const char *names;
    lapack_operation operation;
    mat_type type;
    lapack_parameter parameters[MOST_PARAMETERS];
    bool is_symmetric;
} lapack_routine;

static inline void *member_of(lapack_job *job, lapack_parameter parameter) { return (char *)job + parameter.member; }
#endif
