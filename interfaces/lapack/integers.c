#include "interfaces/lapack/integers.h"

#include "interfaces/layer/next_library.h"

#include <limits.h>
#include <stdlib.h>

int narrow_integer_size(const void *function)
{
    (void)function;
    return sizeof(int32_t);
}

int wide_integer_size(const void *function)
{
    (void)function;
    return sizeof(int64_t);
}

/* With 32-bit integers, ilaver leaves the high half of each part of the version as it was. And the length below is 1
 * in 32 bits, but negative in 64, for which dasum returns 0. */
int probed_integer_size(const void *function)
{
    const int64_t length = 1 - (INT64_C(1) << 32), increment = 1;
    const double one = 1;
    void (*ilaver)(int64_t *, int64_t *, int64_t *) = definition_beside(function, "ilaver_");
    double (*dasum)(const int64_t *, const double *, const int64_t *) = definition_beside(function, "dasum_");
    double (*cblas_dasum)(int64_t, const double *, int64_t) = definition_beside(function, "cblas_dasum");
    bool is_narrow;
    if (ilaver) {
        int64_t major = -1, minor, patch;
        ilaver(&major, &minor, &patch);
        is_narrow = major < 0;
    } else if (dasum) {
        is_narrow = dasum(&length, &one, &increment) == 1;
    } else if (cblas_dasum) {
        is_narrow = cblas_dasum(length, &one, increment) == 1;
    } else {
        return 0;
    }
    return is_narrow ? sizeof(int32_t) : sizeof(int64_t);
}

enum { UNWRITTEN = INT_MIN };

static bool is_integer_array(lapack_parameter p) { return p.kind == INTEGERS_READ || p.kind == INTEGERS_WRITTEN; }

/* A pivot beyond 32 bits becomes one that the library refuses. */
static void narrow(const int64_t *given, dim read, int *copy, dim length)
{
    for (dim i = 0; i < length; i++)
        copy[i] = i >= read ? UNWRITTEN : given[i] == (int)given[i] ? (int)given[i] : INT_MAX;
}

/* Only what has changed, since the caller's array may be shorter than the copy, or read-only. */
static void widen(const int *copy, dim length, int64_t *given)
{
    for (dim i = 0; i < length; i++)
        if (copy[i] != UNWRITTEN && given[i] != copy[i])
            given[i] = copy[i];
}

bool run_on_narrow_copies(lapack_runner *run, const lapack_routine *routine, lapack_job *job)
{
    const dim n = dim_max(job->n, 0), length = 2 * n + 2; /* heevr's isuppz is the longest */
    int64_t *given[MOST_PARAMETERS];
    int count = 0;
    for (const lapack_parameter *p = routine->parameters; p->kind; p++)
        count += is_integer_array(*p);
    if (count == 0)
        return run(job);
    int *copies = malloc(count * length * sizeof *copies);
    if (!copies) {
        *job->refused = NO_MEMORY;
        return false;
    }

    count = 0;
    for (const lapack_parameter *p = routine->parameters; p->kind; p++) {
        if (!is_integer_array(*p))
            continue;
        void **member = member_of(job, *p);
        int *copy = copies + count * length;
        narrow(*member, *member && p->kind == INTEGERS_READ ? n : 0, copy, length);
        given[count++] = *member;
        *member = *member ? copy : NULL;
    }
    const bool is_taken = run(job);
    for (int i = 0; i < count && is_taken; i++)
        if (given[i])
            widen(copies + i * length, length, given[i]);
    free(copies);
    return is_taken;
}
