/* What a step that can fail returns, and how a failure reaches the user. */
#ifndef GABBRO_STATUS_H
#define GABBRO_STATUS_H
#include "magma_errors.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int code;          /* 0, -i for argument i, or a MAGMA_ERR_* */
    const char *cause; /* valid until this thread's next failure */
} status;

static inline status success(void)
{
    const status none = {0, NULL};
    return none;
}
status failure(int code, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The public routine that is running, and the place in the user's program that called it, where known. */
typedef struct {
    const char *routine;
    const char *function, *file;
    int line;
} origin;

/* Prints a failure as one line, and aborts if the user asked for that. Returns its code. */
int report(origin from, status result);

/* Prints one line on stderr. */
void notice(const char *format, ...) __attribute__((format(printf, 1, 2)));
#endif
