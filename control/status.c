#include "control/status.h"

#include "control/settings.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 512 };

status failure(int code, const char *format, ...)
{
    static _Thread_local char cause[LINE_SIZE];
    char text[LINE_SIZE]; /* an argument may be the cause of an earlier failure */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return (status){code, memcpy(cause, text, strlen(text) + 1)};
}

void notice(const char *format, ...)
{
    char text[2 * LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "gabbro: %s\n", text); /* one write, so that threads do not mix their lines */
}

int report(origin from, status result)
{
    if (result.code == 0)
        return 0;
    if (from.function && from.file)
        notice("%s, called by %s at %s:%d: %s", from.routine, from.function, from.file, from.line, result.cause);
    else
        notice("%s: %s", from.routine, result.cause);
    if (setting(SETTING_ON_ERROR) == ON_ERROR_ABORT)
        abort();
    return result.code;
}
