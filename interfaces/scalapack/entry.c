#include "interfaces/scalapack/entry.h"

#include "core/element.h"
#include "interfaces/layer/settings.h"
#include "interfaces/scalapack/blacs.h"

#include <string.h>

/* ScaLAPACK's inner calls arrive at the entries too. They belong to a call that all ranks have refused already. */
static _Thread_local bool is_in_entry;

/* iceil(a, b) is a / b, rounded up. With 32-bit integers it sees only the low half of this a, which is 0. */
int has_narrow_integers(const void *function)
{
    int (*iceil)(const int64_t *, const int64_t *) = definition_beside(function, "iceil_");
    return iceil && iceil(&(int64_t){INT64_C(1) << 32}, &(int64_t){1 << 30}) == 0;
}

void open_entry(entry_call *c, layer_symbol *symbol, const void *caller, entry_outputs outputs)
{
    const definition next = next_definition(symbol, caller);
    *c = (entry_call){symbol, next.function, is_in_entry, .given = outputs, .out = outputs, .plan = {WIDE_INTEGERS}};
    c->is_offered = !c->is_inner && next.variant && use_blacs_of(next.function);
    c->started = c->is_inner ? 0 : report_clock();
    is_in_entry = true;
}

enum { QUERY_LENGTH = -1 };

static void check_length(grid_job *job, const int *length)
{
    if (length)
        refuse_unless(job, *length > 0, *length == QUERY_LENGTH ? IS_QUERY : BAD_ARGUMENTS);
}

bool offer(entry_call *c, grid_job job)
{
    c->job = job;
    c->job.routine = c->symbol->name;
    if (job.g.count[DOWN] <= 0) { /* this process is not in the grid */
        c->plan.refusal = BAD_ARGUMENTS;
        return false;
    }
    check_length(&c->job, c->given.lwork);
    check_length(&c->job, c->given.lrwork);
    check_length(&c->job, c->given.liwork);
    c->plan = vote_on(&c->job);
    if (c->plan.refusal || !c->given.lwork)
        return false;

    c->query.length = QUERY_LENGTH;
    c->out.work = c->query.work;
    c->out.rwork = c->query.rwork;
    c->out.iwork = c->query.iwork;
    c->out.lwork = c->out.lrwork = c->out.liwork = &c->query.length;
    return true;
}

static void leave_lengths(const entry_call *c)
{
    if (c->given.work)
        memcpy(c->given.work, c->query.work, type_size(c->job.type));
    if (c->given.rwork)
        memcpy(c->given.rwork, c->query.rwork, type_size(real_type(c->job.type)));
    if (c->given.iwork)
        *c->given.iwork = *c->query.iwork;
}

/* No vector fails to converge, and no cluster is left without its orthogonal vectors. */
static void report_selection(const entry_outputs *out, const grid_job *job, int found)
{
    *out->values_found = found;
    if (job->C.n == 0)
        return;
    *out->vectors_found = found;
    if (!out->ifail)
        return;
    const dim ranks = (dim)job->g.count[DOWN] * job->g.count[ACROSS];
    const mat gaps = mat_view(out->gap, ranks, 1, ranks, real_type(job->type), HOST);
    memset(out->ifail, 0, found * sizeof *out->ifail);
    memset(out->iclustr, 0, 2 * ranks * sizeof *out->iclustr);
    FOR_EACH_ELEMENT (i, j, FULL, gaps)
        mat_set(gaps, i, j, -1);
}

static void spoil(mat_part part, distributed X)
{
    FOR_EACH_ELEMENT (i, j, FULL, X.local)
        if (in_part(part, row_in_whole(X.rows.indices, i), row_in_whole(X.cols.indices, j)))
            mat_set(X.local, i, j, make_scalar(NAN, NAN));
}

/* The drivers that have IFAIL return a set of bits. */
enum { NOT_CONVERGED = 1, VALUES_FAILED = 8, NOT_DEFINITE = 16 };

static int scalapack_info(const entry_outputs *out, const grid_job *job, int info)
{
    if (info == MAGMA_ERR_NAN && job->operation >= GRID_EIGEN) {
        memset(job->vector, 0xFF, order_of(job) * type_size(real_type(job->type))); /* which is NaN */
        return out->ifail ? VALUES_FAILED : NOT_CONVERGED;
    }
    if (info <= 0 || !out->ifail)
        return info;
    if (info <= job->A.n)
        return VALUES_FAILED;
    *out->ifail = (int)(info - job->A.n);
    return NOT_DEFINITE;
}

/* PBLAS returns no error, so its result becomes NaN. */
static void leave_outputs(const entry_call *c, grid_answer answer)
{
    const entry_outputs *out = &c->given;
    leave_lengths(c);
    if (out->values_found)
        report_selection(out, &c->job, answer.found);
    if (out->scale)
        store_element(real_type(c->job.type), out->scale, 1);
    if (out->info)
        *out->info = scalapack_info(out, &c->job, answer.info);
    for (int i = 0; i < GRID_OPERANDS && !out->info && answer.info; i++)
        if (c->job.uses[i].intent & OUTPUT)
            spoil(c->job.uses[i].part, c->job.operands[i]);
}

static void log_refusal(const grid_job *job, refusal refused)
{
    if (is_logging() && refused != IS_QUERY && job->g.count[DOWN] > 0)
        notice("%s m=%lld n=%lld path=scalapack, because %s", job->routine, (long long)job->A.m,
               (long long)columns_of(job), reason_for(refused));
}

bool take(entry_call *c)
{
    if (c->is_inner)
        return false;
    c->out = c->given;
    const bool query_has_failed = c->query.length == QUERY_LENGTH && *c->given.info != 0;
    if (query_has_failed) {
        c->plan.refusal = BAD_ARGUMENTS; /* which ScaLAPACK has reported already */
    } else if (!c->plan.refusal) {
        const grid_answer answer = carry_out(c->plan, &c->job, c->scalapack);
        c->plan.refusal = answer.refusal;
        if (!answer.refusal)
            leave_outputs(c, answer);
    }
    report_call(c->symbol, c->plan.refusal, c->started);
    if (c->plan.refusal)
        log_refusal(&c->job, c->plan.refusal);
    return query_has_failed || !c->plan.refusal;
}

void close_entry(const entry_call *c)
{
    is_in_entry = c->is_inner;
    if (!c->is_inner)
        report_scalapack_time(c->plan.refusal, c->started);
}
