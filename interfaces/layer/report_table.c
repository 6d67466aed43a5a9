#include "interfaces/layer/report_table.h"

#include <stdlib.h>
#include <string.h>

/* The longest time first, and then by name. */
static int compare_rows(const void *first, const void *second)
{
    const report_row *a = first, *b = second;
    if (a->nanoseconds != b->nanoseconds)
        return a->nanoseconds > b->nanoseconds ? -1 : 1;
    return strncmp(a->name, b->name, sizeof a->name);
}

/* Each further reason gets a line of its own. */
static void print_row(FILE *to, const report_row *row)
{
    const int width = fprintf(to, "gabbro: %-24.47s %8llu %9.3f", row->name, (unsigned long long)row->calls[ACCEPTED],
                              1e-9 * (double)row->nanoseconds);
    int reasons = 0;
    for (refusal refused = ACCEPTED + 1; refused < REFUSAL_COUNT; refused++) {
        const unsigned long long calls = row->calls[refused];
        if (calls && reasons++)
            fprintf(to, "%-*s", width, "gabbro:");
        if (calls)
            fprintf(to, " %10llu  %s\n", calls, reason_for(refused));
    }
    if (!reasons)
        fprintf(to, " %10d\n", 0);
}

static void print_scalapack_share(FILE *to, const report_table *table)
{
    const double taken = 1e-9 * (double)table->scalapack_nanoseconds.taken;
    const double all = taken + 1e-9 * (double)table->scalapack_nanoseconds.handed_on;
    if (all > 0)
        fprintf(to, "gabbro: the calls of ScaLAPACK above took %.3f s, %.1f%% of it in those taken\n", all,
                100 * taken / all);
}

/* It sorts a copy, since other threads and processes may still be counting. */
int print_report(FILE *to, const report_table *table)
{
    int count = 0;
    while (count < REPORT_ROWS && table->rows[count].key)
        count++;
    report_row *rows = count ? malloc(count * sizeof *rows) : NULL;
    if (!rows)
        return count;
    memcpy(rows, table->rows, count * sizeof *rows);
    qsort(rows, count, sizeof *rows, compare_rows);
    fprintf(to, "gabbro: %-24s %8s %9s %10s  %s\n", "routine", "taken", "seconds", "handed on", "because");
    for (int i = 0; i < count; i++)
        print_row(to, &rows[i]);
    print_scalapack_share(to, table);
    free(rows);
    return count;
}
