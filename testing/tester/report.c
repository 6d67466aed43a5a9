#include "testing/tester/report.h"

#include "gabbro.h"
#include "testing/support/csv.h"

typedef struct {
    char text[64];
} cell;

static cell number_cell(const options *o, bool shown, const char *format, double value)
{
    cell c;
    snprintf(c.text, sizeof c.text, shown ? format : o->csv ? "" : "-", value);
    return c;
}

static void describe(cell *c, bool offered, const char *choice, char value)
{
    const size_t used = strlen(c->text);
    if (offered)
        snprintf(c->text + used, sizeof c->text - used, "%s%s=%c", used ? " " : "", choice, value);
}

static cell variant_cell(const routine *r, const trial *t)
{
    cell c = {""};
    describe(&c, r->takes & HAS_SIDE, "side", lapacke_const(t->side));
    describe(&c, r->takes & (HAS_UPLO | HAS_PART), "uplo", lapacke_const(t->uplo));
    describe(&c, r->takes & (HAS_TRANS | HAS_ADJOINT | HAS_TRANSPOSE), "trans", lapacke_const(t->trans));
    describe(&c, r->takes & HAS_TRANS_B, "transB", lapacke_const(t->trans_b));
    describe(&c, r->takes & HAS_DIAG, "diag", lapacke_const(t->diag));
    describe(&c, r->takes & HAS_NORM, "norm", lapacke_const(t->norm));
    describe(&c, r->takes & HAS_REFLECTORS, "direct", lapacke_const(t->direct));
    describe(&c, r->takes & HAS_REFLECTORS, "storev", lapacke_const(t->storev));
    describe(&c, r->takes & HAS_JOB, "jobz", lapacke_const(t->jobz));
    describe(&c, r->takes & (HAS_SVD_JOB | HAS_TWO_JOBS), "left", lapacke_const(t->jobs[LEFT]));
    describe(&c, r->takes & HAS_TWO_JOBS, "right", lapacke_const(t->jobs[RIGHT]));
    describe(&c, r->takes & HAS_RANGE, "range", lapacke_const(t->range));
    describe(&c, r->takes & HAS_ITYPE, "itype", (char)('0' + t->itype));
    describe(&c, r->versions, "version", (char)('0' + t->form));
    return c;
}

void print_start(const options *o)
{
    if (o->csv)
        puts("routine,device,backend,matrix,m,n,k,nrhs,gflops,seconds,lapack_gflops,error,info,status,variant");
    else if (!o->quiet)
        magma_print_environment();
}

void print_heading(const options *o, const char *name)
{
    if (o->csv || o->quiet)
        return;
    printf("%%\n%% %s%s%s\n%%%7s %7s %7s %6s %10s %10s", name, o->file ? " on " : "", o->file ? o->file : "", "m", "n",
           "k", "nrhs", "Gflop/s", "seconds");
    printf("%s %10s  status\n", o->trial.lapack ? "     LAPACK" : "", "error");
    fflush(stdout);
}

bool print_row(const options *o, const char *name, const routine *r, const trial *t)
{
    const bool passed = has_passed(t, o->tolerance);
    const char *status = !passed ? "failed" : o->trial.check ? "ok" : "unchecked";
    const double gigaflops = 1e-9 * in_type(t->type, t->flops);
    const cell k = number_cell(o, r->takes & HAS_K, "%.0f", (double)t->k),
               nrhs = number_cell(o, r->takes & HAS_NRHS, "%.0f", (double)t->nrhs);
    const cell rate = number_cell(o, passed && gigaflops > 0, "%.2f", gigaflops / t->seconds),
               seconds = number_cell(o, passed, "%.6f", t->seconds);
    const cell lapack = number_cell(o, t->lapack_seconds > 0, "%.2f", gigaflops / t->lapack_seconds);
    const cell error = number_cell(o, t->checked, "%.2e", t->error), variant = variant_cell(r, t);

    if (o->csv) {
        printf("%s,", name);
        print_csv_text(gabbro_device_name(), ',');
        printf("%s,", gabbro_backend());
        print_csv_text(o->file ? o->file : o->trial.matrix ? o->trial.matrix : "", ',');
        printf("%lld,%lld,%s,%s,%s,%s,%s,%s,%lld,%s,", (long long)t->m, (long long)t->n, k.text, nrhs.text, rate.text,
               seconds.text, lapack.text, error.text, (long long)t->info, status);
        print_csv_text(variant.text, '\n');
    } else if (!passed || !o->quiet) {
        printf("%s %7lld %7lld %7s %6s %10s %10s", o->quiet ? name : "", (long long)t->m, (long long)t->n, k.text,
               nrhs.text, rate.text, seconds.text);
        if (o->trial.lapack)
            printf(" %10s", lapack.text);
        printf(" %10s %s  %s", error.text, o->sweep || o->draws ? variant.text : "", status);
        if (r->takes & REFINES)
            printf(", iter = %lld", (long long)t->iterations);
        if (t->info)
            printf(": info = %lld", (long long)t->info);
        printf(t->fault ? ": %s\n" : "\n", t->fault);
    }
    fflush(stdout);
    return passed;
}
