/* For libFuzzer: any bytes give a finite matrix or a refusal. */
#include "testing/support/matrix_market.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

static jmp_buf refused;

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are the linker's */
_Noreturn void __wrap_die(const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    longjmp(refused, 1);
}

/* A small machine, so that no input takes long. */
bool __wrap_fits_in_memory(mat_type type, dim m, dim n)
{
    return (double)m * (double)n * (double)type_size(type) < 1e6;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void read_as(mat_type type, const uint8_t *data, size_t size)
{
    FILE *file = fmemopen((void *)data, size, "rb");
    if (!file)
        abort();
    if (setjmp(refused) == 0) {
        const mat A = read_matrix_market_from(file, "input", type);
        for (dim k = 0; k < A.m * A.n; k++)
            if (!isfinite(creal(mat_get(A, k % A.m, k / A.m))) || !isfinite(cimag(mat_get(A, k % A.m, k / A.m))))
                abort();
    }
    fclose(file);
    free_matrices();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as(TYPE_S, data, size);
    read_as(TYPE_Z, data, size);
    return 0;
}
