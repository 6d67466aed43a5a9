/* The layer's `copy`, in the two precisions that NumPy's linear algebra works in. row_loop.h says why it has one. */
#include "interfaces/lapack/row_loop.h"
#include "interfaces/lapack/spellings.h"
#include "interfaces/layer/private_library.h"
#include "interfaces/layer/report.h"
#include "interfaces/layer/settings.h"

enum { N, X, INCX, Y, INCY };

static dim integer_at(const void *address, int size)
{
    return size == sizeof(int64_t) ? *(const int64_t *)address : *(const int *)address;
}

/* A vector's elements are the columns of a matrix of one row. */
static mat vector_at(void *data, dim n, dim increment, mat_type type)
{
    return mat_view(data, 1, n, increment, type, HOST);
}

static bool ends_before(mat x, mat y)
{
    return (uintptr_t)mat_address(x, 0, x.n - 1) + type_size(x.type) <= (uintptr_t)y.data;
}

static bool is_part_of_transposition(mat x, mat y)
{
    return x.n > 1 && dim_min(x.ld, y.ld) == 1 && x.ld != y.ld && (ends_before(x, y) || ends_before(y, x));
}

static bool copy_on_threads(layer_symbol *symbol, mat x, mat y)
{
    static _Thread_local row_loop loop;
    static __typeof__(gabbro_copy_for_lapack) *_Atomic copy;
    const uint64_t started = report_clock();
    if (!is_device_forced() && !is_worth_threads(&loop, (uintptr_t)(x.ld > 1 ? x : y).data, type_size(x.type), started))
        return false;
    if (!copy)
        copy = private_function("gabbro_copy_for_lapack");
    if (!copy || !copy(x, y))
        return false;
    report_call(symbol, ACCEPTED, started);
    return true;
}

/* The report has no count of the copies that are handed on, since LAPACK makes a great many. */
static void *offer_copy(layer_symbol *symbol, const void *caller, const mat_type *type, void *const *arguments)
{
    const definition next = next_definition(symbol, caller);
    if (!next.variant || !is_between_taken_calls())
        return next.function;
    const dim n = integer_at(arguments[N], next.variant);
    if (n < SHORTEST_SHARED_ROW && !is_device_forced())
        return next.function;
    const mat x = vector_at(arguments[X], n, integer_at(arguments[INCX], next.variant), *type);
    const mat y = vector_at(arguments[Y], n, integer_at(arguments[INCY], next.variant), *type);
    return is_part_of_transposition(x, y) && copy_on_threads(symbol, x, y) ? NULL : next.function;
}

#define COPY_ENTRIES(routine, type)                                                                                    \
    static const mat_type routine = type;                                                                              \
    FORTRAN_SPELLINGS(offer_copy, routine, (void *n, void *x, void *incx, void *y, void *incy), (n, x, incx, y, incy), \
                      (n, x, incx, y, incy))

COPY_ENTRIES(dcopy, TYPE_D)
COPY_ENTRIES(zcopy, TYPE_Z)
