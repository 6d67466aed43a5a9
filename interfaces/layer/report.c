#include "interfaces/layer/report.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static report_table *table;

/* A rank on another machine inherits the variable and not the file. Only a file of the launcher's is written to. */
__attribute__((constructor)) static void map_table(void)
{
    const char *path = secure_getenv(REPORT_VARIABLE);
    const int file = path ? open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW) : -1;
    if (file < 0)
        return;
    struct stat about;
    char signature[sizeof REPORT_SIGNATURE] = "";
    if (fstat(file, &about) == 0 && about.st_size == sizeof *table && read(file, signature, sizeof signature) > 0 &&
        memcmp(signature, REPORT_SIGNATURE, sizeof signature) == 0) {
        void *mapped = mmap(NULL, sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        table = mapped == MAP_FAILED ? NULL : mapped;
    }
    close(file);
}

const report_table *report_counts(void) { return table; }

void count_privately(void) { table = table ? table : calloc(1, sizeof *table); }

/* FNV-1a, and never 0. */
static uint64_t key_of(const char *name)
{
    uint64_t hash = 14695981039346656037U;
    for (; *name; name++)
        hash = (hash ^ (unsigned char)*name) * 1099511628211U;
    return hash ? hash : 1;
}

static report_row *row_for(const char *name)
{
    const uint64_t key = key_of(name);
    for (report_row *row = table->rows; row < table->rows + REPORT_ROWS; row++) {
        uint64_t found = row->key;
        if (!found && atomic_compare_exchange_strong(&row->key, &found, key))
            snprintf(row->name, sizeof row->name, "%s", name);
        if (found == 0 || found == key)
            return row;
    }
    return NULL;
}

uint64_t report_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void report_call(layer_symbol *symbol, refusal refused, uint64_t started)
{
    if (table && !symbol->row)
        symbol->row = row_for(symbol->name);
    report_row *row = symbol->row;
    if (!row)
        return;
    row->calls[refused]++;
    if (refused == ACCEPTED)
        row->nanoseconds += report_clock() - started;
}

void report_scalapack_time(refusal refused, uint64_t started)
{
    if (table && refused)
        table->scalapack_nanoseconds.handed_on += report_clock() - started;
    else if (table)
        table->scalapack_nanoseconds.taken += report_clock() - started;
}
