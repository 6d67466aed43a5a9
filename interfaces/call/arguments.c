#include "interfaces/call/arguments.h"

#include "control/devices.h"
#include "control/host_memory.h"
#include "control/startup.h"
#include "src/solvers/placement.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void refuse(call *c, int position, const char *value, const char *rule)
{
    if (declines(&c->scope))
        return;
    const parameter_name name = name_at(c, position);
    c->refused |= (uint64_t)1 << position;
    position += c->devices > 0;
    scope_keep(&c->scope, failure(-position, "argument %d, %.*s, is %s; it must %s", position, name.length, name.text,
                                  value, rule));
}

void require(call *c, int position, dim value, bool holds, const char *rule, ...)
{
    if (holds)
        return;
    char value_text[24], rule_text[160];
    snprintf(value_text, sizeof value_text, "%lld", (long long)value);
    va_list arguments;
    va_start(arguments, rule);
    vsnprintf(rule_text, sizeof rule_text, rule, arguments);
    va_end(arguments);
    refuse(c, position, value_text, rule_text);
}

void require_real(call *c, int position, double value, bool holds, const char *rule)
{
    if (holds)
        return;
    char value_text[24];
    snprintf(value_text, sizeof value_text, "%g", value);
    refuse(c, position, value_text, rule);
}

/* What is wrong with a pointer for use on a device or the HOST, or NULL. */
static const char *fault_of(const call *c, int device, const void *data)
{
    if (!data)
        return "NULL";
    const backend *b = active_backend();
    if (!has_started() || b->can_address(device != HOST && c->reaches_any_device ? ANY_DEVICE : device, data))
        return NULL;
    if (c->scope.capture && device != HOST && !host_can_read(data))
        return NULL; /* CUDA knows nothing of a graph's own memory until the graph runs */
    if (!b->has_devices)
        return has_lost_devices() ? "memory from before the fork" : "memory that the CPU cannot read, such as a GPU's";
    return device == HOST              ? "device memory"
           : b->is_device_memory(data) ? "memory of another device"
                                       : "ordinary host memory";
}

static const char *memory_rule(int device)
{
    if (active_backend() && !active_backend()->has_devices)
        return has_lost_devices() ? "point to memory of this process"
                                  : "point to host memory, since the library runs on the CPU";
    return device == HOST ? "point to host memory" : "point to memory of this device, or to pinned or managed memory";
}

static void inherit_sticky_error(call *c, int device, const void *data)
{
    if (device != HOST && !has_stale_input(c))
        c->scope.stale_input = sticky_error_for(device, data);
}

static bool require_array_on(call *c, int position, int device, const void *data)
{
    const char *fault = fault_of(c, device, data);
    if (fault)
        refuse(c, position, fault, data ? memory_rule(device) : "point to memory");
    else
        inherit_sticky_error(c, device, data);
    return !fault;
}

bool require_array(call *c, int position, const void *data, bool is_used)
{
    if (!is_used || c->is_query)
        return true;
    const int device = has_started() && name_at(c, position).on_device ? working_device(&c->scope) : HOST;
    return require_array_on(c, position, device, data);
}

int require_array_anywhere(call *c, int position, const void *data)
{
    /* A graph's own memory is on the device, although CUDA knows nothing of it yet. */
    const bool is_on_device = data && has_started() &&
                              (active_backend()->is_device_memory(data) || (c->scope.capture && !host_can_read(data)));
    const int device = is_on_device ? working_device(&c->scope) : HOST;
    require_array_on(c, position, device, data);
    return device;
}

void require_part(call *c, int position, int device, const void *data)
{
    const char *fault = fault_of(c, device, data);
    if (!fault) {
        inherit_sticky_error(c, device, data);
        return;
    }
    char value[80];
    snprintf(value, sizeof value, "%s at index %d", fault, device);
    refuse(c, position, value, data ? memory_rule(device) : "point to memory");
}

void require_between(call *c, int position, dim value, dim least, dim most)
{
    require(c, position, value, value >= least, "be at least %lld", (long long)least);
    require(c, position, value, value <= most, "be at most %lld", (long long)most);
}

static void require_logged(call *c, int position, dim value, dim most)
{
    require_between(c, position, value, 0, most);
    assert(c->size_count < MOST_SIZES);
    c->sizes[c->size_count].position = position;
    c->sizes[c->size_count++].value = value;
}

void require_length(call *c, int position, dim value, dim most)
{
    require_logged(c, position, value, most);
    c->has_output &= value != 0;
}

void require_depth(call *c, int position, dim value) { require_logged(c, position, value, largest_size); }
void require_size(call *c, int position, dim value) { require_length(c, position, value, largest_size); }

void require_leading_dimension(call *c, int position, dim ld, mat A, dim element_size)
{
    require_between(c, position, ld, A.m, largest_size); /* MAGMA's callers pass 0 with an empty matrix */
    require(c, position, ld, is_empty(A) || c->is_query || (double)ld * (double)A.n * (double)element_size < 0x1p62,
            "not make the array's size in bytes overflow");
}

bool refuses_only_matrix(const call *c, int position) { return (c->refused & ~((uint64_t)3 << position)) == 0; }

void report_info_in(call *c, int position, magma_int_t *info)
{
    c->info = require_array(c, position, info, true) ? info : NULL;
}

void queue_argument(call *c, stream *given)
{
    c->queue_devices[c->queue_count++] = scope_attach(&c->scope, given)->device;
}

void devices_argument(call *c, dim ngpu)
{
    require(c, 1, ngpu, 1 <= ngpu && ngpu <= device_count(), "be from 1 to the number of devices, which is %d",
            device_count());
    require_between(c, 1, ngpu, 1, MAX_DEVICES);
    c->scope.placement.devices = c->devices = call_ok(c) ? (int)ngpu : 1;
    c->parameters = strchr(c->parameters, ' ') + 1;
}

int device_of(const call *c, residence where)
{
    return where == ON_DEVICE && call_ok(c) ? working_device(&c->scope) : HOST;
}

mat_part triangle_argument(call *c, int position, magma_uplo_t uplo)
{
    require(c, position, uplo, uplo == MagmaLower || uplo == MagmaUpper, "be MagmaLower or MagmaUpper");
    return uplo == MagmaUpper ? UPPER : LOWER;
}

mat_part part_argument(call *c, int position, magma_uplo_t uplo)
{
    require(c, position, uplo, MagmaUpper <= uplo && uplo <= MagmaFull, "be MagmaLower, MagmaUpper or MagmaFull");
    return uplo == MagmaUpper ? UPPER : uplo == MagmaLower ? LOWER : FULL;
}

mat_side side_argument(call *c, int position, magma_side_t side)
{
    require(c, position, side, side == MagmaLeft || side == MagmaRight, "be MagmaLeft or MagmaRight");
    return side == MagmaRight ? RIGHT : LEFT;
}

mat_diag diag_argument(call *c, int position, magma_diag_t diag)
{
    require(c, position, diag, diag == MagmaUnit || diag == MagmaNonUnit, "be MagmaUnit or MagmaNonUnit");
    return diag == MagmaUnit ? UNIT : NON_UNIT;
}

bool job_argument(call *c, int position, magma_vec_t job)
{
    require(c, position, job, job == MagmaVec || job == MagmaNoVec, "be MagmaVec or MagmaNoVec");
    return job == MagmaVec;
}

void require_trans(call *c, int position, magma_trans_t trans)
{
    require(c, position, trans, MagmaNoTrans <= trans && trans <= MagmaConjTrans,
            "be MagmaNoTrans, MagmaTrans or MagmaConjTrans");
}

void require_reflection(call *c, int position, magma_trans_t trans, mat_symmetry symmetry)
{
    const bool hermitian = symmetry == HERMITIAN;
    if (is_complex(c->type))
        require(c, position, trans, trans == MagmaNoTrans || trans == (hermitian ? MagmaConjTrans : MagmaTrans),
                "be MagmaNoTrans or %s", hermitian ? "MagmaConjTrans" : "MagmaTrans");
    else
        require_trans(c, position, trans);
}

mat operand_argument(call *c, int position, int device, magma_trans_t trans, const void *data, dim m, dim n, dim ld,
                     bool is_used)
{
    const bool plain = trans == MagmaNoTrans;
    const mat A = mat_view(data, plain ? m : n, plain ? n : m, dim_max(ld, 1), c->type, device);
    require_array(c, position, data, is_used && !is_empty(A));
    require_leading_dimension(c, position + 1, ld, A, type_size(A.type));
    return plain ? A : trans == MagmaTrans ? transposed(A) : adjoint(A);
}

mat matrix_argument(call *c, int position, int device, const void *data, dim m, dim n, dim ld)
{
    return operand_argument(c, position, device, MagmaNoTrans, data, m, n, ld, true);
}

mat pivots_argument(call *c, int position, const magma_int_t *ipiv, dim n, bool given)
{
    require_array(c, position, ipiv, n > 0);
    for (dim i = 0; i < n && given && call_ok(c); i++)
        if (ipiv[i] < 1 || ipiv[i] > n) {
            char value[80], rule[80];
            snprintf(value, sizeof value, "%lld at index %lld", (long long)ipiv[i], (long long)i);
            snprintf(rule, sizeof rule, "hold rows from 1 to %lld", (long long)n);
            refuse(c, position, value, rule);
        }
    return mat_view(ipiv, n, 1, dim_max(n, 1), TYPE_PIVOT, HOST);
}

mat tau_argument(call *c, int position, int device, const void *tau, dim k)
{
    require_array(c, position, tau, k > 0);
    return mat_view(tau, 1, k, 1, c->type, device);
}

mat real_row_argument(call *c, int position, int device, const void *row, dim k)
{
    const mat values = mat_view(row, 1, dim_max(k, 0), 1, real_type(c->type), device);
    if (require_array(c, position, row, k > 0) && device == HOST && is_empty(c->host_values))
        c->host_values = values;
    return values;
}

double length_rounded_up(mat_type type, dim length)
{
    const float nearest = (float)length;
    return !is_single(type) ? (double)length : (dim)nearest < length ? nextafterf(nearest, INFINITY) : nearest;
}

void require_workspace(call *c, int position, mat_type type, void *work, dim lwork, dim least)
{
    least = dim_max(least, 1);
    if (lwork == -1 && !work)
        refuse(c, position, "NULL", "point to memory for the answer to the query");
    else if (work && fault_of(c, HOST, work))
        refuse(c, position, fault_of(c, HOST, work), memory_rule(HOST));
    require(c, position + 1, lwork, c->is_query || lwork >= least, "be at least %lld, or -1 for a query",
            (long long)least);
    if (call_ok(c) && work && type == TYPE_PIVOT)
        *(pivot *)work = (pivot)least;
    else if (call_ok(c) && work)
        store_element(type, work, length_rounded_up(type, least));
}

bool workspace_argument(call *c, int position, void *work, dim lwork, dim least)
{
    require_workspace(c, position, c->type, work, lwork, least);
    return call_ok(c) && !c->is_query;
}
