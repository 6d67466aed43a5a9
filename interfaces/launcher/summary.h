/* The launcher's side of --report: it makes the table that the layers fill in, and prints it. */
#ifndef GABBRO_INTERFACES_LAUNCHER_SUMMARY_H
#define GABBRO_INTERFACES_LAUNCHER_SUMMARY_H
#include "interfaces/layer/report_table.h"

#include <limits.h>
#include <stdbool.h>

typedef struct {
    char path[PATH_MAX];
    report_table *table;
} summary;

/* Makes the file, and names it in the environment. If that fails, it prints a line. */
bool open_summary(summary *s);

/* Prints the table on stderr, and removes the file. */
void close_summary(summary *s);
#endif
