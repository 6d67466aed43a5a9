#include "interfaces/launcher/summary.h"

#include "core/status.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The blocks are allocated at once, since a write to a mapping on a full disk would kill the program. */
static bool make_table(summary *s, const char *folder)
{
    snprintf(s->path, sizeof s->path, "%s/gabbro-report-XXXXXX", folder);
    const int file = mkstemp(s->path);
    if (file < 0)
        return false;
    errno = posix_fallocate(file, 0, sizeof *s->table);
    s->table = errno ? MAP_FAILED : mmap(NULL, sizeof *s->table, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    if (s->table == MAP_FAILED)
        unlink(s->path);
    return s->table != MAP_FAILED;
}

bool open_summary(summary *s)
{
    const char *folder = getenv("TMPDIR");
    if (!(folder && *folder == '/' && make_table(s, folder)) && !make_table(s, "/tmp")) {
        notice("there will be no report, because %s cannot be made: %s", s->path, strerror(errno));
        return false;
    }
    memcpy(s->table->signature, REPORT_SIGNATURE, sizeof REPORT_SIGNATURE);
    setenv(REPORT_VARIABLE, s->path, 1);
    return true;
}

/* The longest time first, and then by name. */
static int compare_rows(const void *first, const void *second)
{
    const report_row *a = first, *b = second;
    if (a->nanoseconds != b->nanoseconds)
        return a->nanoseconds > b->nanoseconds ? -1 : 1;
    return strncmp(a->name, b->name, sizeof a->name);
}

/* Each further reason gets a line of its own. */
static void print_row(const report_row *row)
{
    const int width = fprintf(stderr, "gabbro: %-24.47s %8llu %9.3f", row->name,
                              (unsigned long long)row->calls[ACCEPTED], 1e-9 * (double)row->nanoseconds);
    int reasons = 0;
    for (refusal refused = ACCEPTED + 1; refused < REFUSAL_COUNT; refused++) {
        const unsigned long long calls = row->calls[refused];
        if (calls && reasons++)
            fprintf(stderr, "%-*s", width, "gabbro:");
        if (calls)
            fprintf(stderr, " %10llu  %s\n", calls, reason_for(refused));
    }
    if (!reasons)
        fprintf(stderr, " %10d\n", 0);
}

/* It sorts a copy, since a child of the program may still be counting. */
static void print_table(const report_table *table)
{
    static report_row rows[REPORT_ROWS];
    size_t count = 0;
    for (; count < REPORT_ROWS && table->rows[count].key; count++)
        memcpy(&rows[count], &table->rows[count], sizeof *rows);
    if (count == 0) {
        notice("no call arrived. The program called none of the layers' routines, or it links them statically, finds "
               "them by dlsym, or has other names for them");
        return;
    }
    qsort(rows, count, sizeof *rows, compare_rows);
    notice("%-24s %8s %9s %10s  %s", "routine", "taken", "seconds", "handed on", "because");
    for (size_t i = 0; i < count; i++)
        print_row(&rows[i]);
}

/* With a buffer the table is one write, so the ranks of an MPI job do not mix theirs. */
void close_summary(summary *s)
{
    static char buffer[1 << 16];
    unlink(s->path);
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
    print_table(s->table);
    fflush(stderr);
}
