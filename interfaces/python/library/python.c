/* Turns the package's arrays into batches, and the solvers' results into an outcome. */
#include "interfaces/python/library/python.h"

#include "control/startup.h"
#include "control/stream.h"
#include "interfaces/call/arguments.h"
#include "interfaces/layer/refusal.h"
#include "src/arrays/arrays.h"

typedef struct {
    call call;
    const python_call *given;
    stream *borrowed;
    refusal refused; /* before any work */
} array_call;

static bool can_use_device(const python_call *given)
{
    const void *data = given->arrays[0].data;
    return has_started() && active_backend()->has_devices && given->device < device_count() &&
           (!data || active_backend()->can_address((int)given->device, data));
}

static void refuse(array_call *c, refusal reason)
{
    c->refused = reason;
    c->call.scope.error = MAGMA_ERR_NOT_SUPPORTED;
}

static void attach_to_stream(array_call *c)
{
    scope *s = &c->call.scope;
    const python_call *given = c->given;
    const int device = (int)given->device;
    stream *on = NULL;
    scope_keep(s, given->stream ? stream_create(device, STREAM_BORROWED, (borrowed_handles){given->stream}, &on)
                                : default_stream(device, &on));
    c->borrowed = given->stream ? on : NULL;
    if (scope_ok(s))
        scope_attach(s, on);
    if (s->capture) /* every call waits for its infos */
        refuse(c, IS_CAPTURED);
    else if (scope_ok(s))
        scope_become_guest(s, given->buffer, given->bytes);
}

/* Returns whether there is work to do. */
static bool open_call(array_call *c, const char *routine, const python_call *given)
{
    *c = (array_call){.given = given};
    call_open(&c->call, (origin){routine}, (mat_type)given->type, "m n count");
    const python_array *A = given->arrays;
    require_length(&c->call, 1, A->m, INT64_MAX); /* these three only put the sizes in the log */
    require_length(&c->call, 2, A->n, INT64_MAX);
    require_length(&c->call, 3, A->count, INT64_MAX);
    c->call.scope.is_guest = true; /* so that an exception alone tells of a NaN or a lack of memory */
    if (given->device != HOST && !can_use_device(given))
        refuse(c, NO_GPU);
    else if (given->device != HOST)
        attach_to_stream(c);
    return call_ok(&c->call);
}

static python_outcome close_call(array_call *c, member_failure failed)
{
    if (call_ok(&c->call) && !failed.info) /* the solver has waited, so its workspace needs no events */
        scope_release(&c->call.scope, (workspace_mark){0});
    else if (!c->refused) /* the package is about to free the outputs */
        queue_sync(caller_queue(&c->call));
    const int result = (int)call_close(&c->call, 0);
    if (c->borrowed)
        stream_destroy(c->borrowed);
    if (result == MAGMA_ERR_NAN)
        failed.info = result;
    else if (result)
        return (python_outcome){c->refused ? c->refused : is_lack_of_memory(result) ? NO_MEMORY : HAS_FAILED};
    return (python_outcome){failed.info ? SPECIAL_INPUT : ACCEPTED, failed.member, failed.info};
}

static batch batch_of_type(const array_call *c, int position, mat_type type)
{
    const python_array *a = &c->given->arrays[position];
    const bool is_transposed = a->is_by_rows && a->m > 1 && a->n > 1;
    const dim rows = is_transposed ? a->n : a->m, columns = is_transposed ? a->m : a->n;
    const mat storage = mat_view(a->data, rows, columns, dim_max(rows, 1), type, (int)c->given->device);
    return (batch){is_transposed ? transposed(storage) : storage, a->count, a->m * a->n};
}

static batch matrices(const array_call *c, int position) { return batch_of_type(c, position, c->call.type); }
static batch reals(const array_call *c, int position) { return batch_of_type(c, position, real_type(c->call.type)); }

/* The view in which the triangle is the lower one. */
static batch as_lower_members(bool is_upper, batch A) { return is_upper ? batch_adjoint(A) : A; }

python_outcome gabbro_python_eigh(const python_call *given, const python_eigh_options *options)
{
    array_call c;
    if (!open_call(&c, "gabbro.linalg.eigh", given))
        return close_call(&c, (member_failure){0});
    const batch vectors = matrices(&c, 3);
    array_eigenproblem problem = {(pencil_type)options->pencil_type,
                                  as_lower_members(options->is_upper, matrices(&c, 0)),
                                  as_lower_members(options->is_upper, matrices(&c, 1)),
                                  {vectors.count > 0, span_of(options->first, options->end),
                                   options->above < options->up_to, options->above, options->up_to},
                                  reals(&c, 2),
                                  vectors,
                                  (rival_method)given->rival};
    python_outcome outcome = close_call(&c, array_heevd(&c.call.scope, &problem));
    outcome.found = problem.found;
    return outcome;
}

python_outcome gabbro_python_svd(const python_call *given)
{
    array_call c;
    member_failure failed = {0};
    if (open_call(&c, "gabbro.linalg.svd", given))
        failed = array_gesdd(&c.call.scope, (rival_method)given->rival, matrices(&c, 0), reals(&c, 1), matrices(&c, 2),
                             batch_adjoint(matrices(&c, 3)));
    return close_call(&c, failed);
}

python_outcome gabbro_python_eig(const python_call *given)
{
    array_call c;
    member_failure failed = {0};
    const mat_type type = complex_type((mat_type)given->type);
    if (open_call(&c, "gabbro.linalg.eig", given))
        failed = array_geev(&c.call.scope, matrices(&c, 0), batch_of_type(&c, 1, type), batch_of_type(&c, 2, type));
    return close_call(&c, failed);
}

python_outcome gabbro_python_schur(const python_call *given)
{
    array_call c;
    member_failure failed = {0};
    if (open_call(&c, "gabbro.linalg.schur", given))
        failed = array_gees(&c.call.scope, matrices(&c, 0), matrices(&c, 1), matrices(&c, 2));
    return close_call(&c, failed);
}

python_outcome gabbro_python_cholesky(const python_call *given, int is_upper)
{
    array_call c;
    member_failure failed = {0};
    if (open_call(&c, "gabbro.linalg.cholesky", given))
        failed = array_potrf(&c.call.scope, as_lower_members(is_upper, matrices(&c, 0)),
                             as_lower_members(is_upper, matrices(&c, 1)));
    return close_call(&c, failed);
}

python_outcome gabbro_python_solve(const python_call *given)
{
    array_call c;
    member_failure failed = {0};
    if (open_call(&c, "gabbro.linalg.solve", given))
        failed = array_gesv(&c.call.scope, matrices(&c, 0), matrices(&c, 1), matrices(&c, 2));
    return close_call(&c, failed);
}

python_outcome gabbro_python_qr(const python_call *given)
{
    array_call c;
    if (open_call(&c, "gabbro.linalg.qr", given))
        array_geqrf(&c.call.scope, matrices(&c, 0), matrices(&c, 1), matrices(&c, 2), matrices(&c, 3));
    return close_call(&c, (member_failure){0});
}

python_outcome gabbro_python_lstsq(const python_call *given, double rcond, int64_t *ranks, double *residuals)
{
    array_call c;
    member_failure failed = {0};
    if (open_call(&c, "gabbro.linalg.lstsq", given))
        failed = array_gelsd(&c.call.scope, &(array_least_squares){rcond, matrices(&c, 0), matrices(&c, 1),
                                                                   matrices(&c, 2), reals(&c, 3), ranks, residuals});
    return close_call(&c, failed);
}

/* Read by columns, the conjugate of a member's storage is its adjoint, in which the other triangle is given. */
python_outcome gabbro_python_eigh_list(const python_call *given, int is_upper, int64_t count, const int64_t *n)
{
    array_call c;
    member_failure failed = {0};
    if (open_call(&c, "gabbro.linalg.eigh", given))
        failed = list_heevd(&c.call.scope, (member_sizes){count, n, n}, is_upper ? LOWER : UPPER,
                            batch_adjoint(batch_transposed(matrices(&c, 0))), reals(&c, 1), matrices(&c, 2));
    return close_call(&c, failed);
}

/* Read by columns, each member is its transpose, and A^T = (V^H)^T diag(values) U^T. */
python_outcome gabbro_python_svd_list(const python_call *given, int is_full, int64_t count, const int64_t *m,
                                      const int64_t *n)
{
    array_call c;
    member_failure failed = {0};
    const svd_job job = given->arrays[2].count == 0 ? NO_VECTORS : is_full ? ALL_VECTORS : SOME_VECTORS;
    if (open_call(&c, "gabbro.linalg.svd", given))
        failed = list_gesdd(&c.call.scope, (member_sizes){count, n, m}, job,
                            (svd_batches){matrices(&c, 0), reals(&c, 1), matrices(&c, 3), matrices(&c, 2)});
    return close_call(&c, failed);
}
