/* An entry offers its call to the library, and hands it on unchanged if that refuses. */
#ifndef GABBRO_LAPACK_ENTRY_H
#define GABBRO_LAPACK_ENTRY_H
#include "control/element.h"
#include "interfaces/api/lapack.h"
#include "interfaces/next_library.h"

typedef const char *letter;
typedef const int *integer;
typedef size_t length; /* of a letter's string, which Fortran passes after all other arguments */

#define MATRIX(X) void *X, integer ld##X
#define ALL_OF(...) __VA_ARGS__

/* `job` is in brackets, and is a lapack_job after its name. */
#define OFFERED(symbol, job, ...)                                                                                      \
    {                                                                                                                  \
        if (!gabbro_run_for_lapack(&(lapack_job){#symbol, ALL_OF job}))                                                \
            CALL_NEXT(symbol, __VA_ARGS__);                                                                            \
    }

#define WORKSPACE(...) .workspace = ((const lapack_workspace[WORK_ARRAYS]){__VA_ARGS__})
#endif
