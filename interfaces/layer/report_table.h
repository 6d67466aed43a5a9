/* The counts behind `gabbro-run --report`. They are in a file that the launcher makes and every layer maps, so they
 * take in the program's children, and outlive a process that crashes. */
#ifndef GABBRO_INTERFACES_LAYER_REPORT_TABLE_H
#define GABBRO_INTERFACES_LAYER_REPORT_TABLE_H
#include "interfaces/layer/refusal.h"

#include <stdint.h>
#include <stdio.h>

#define REPORT_VARIABLE "GABBRO_REPORT_FILE"
#define REPORT_SIGNATURE "Gabbro's report"

enum { REPORT_ROWS = 2048 };

typedef struct report_row {
    _Atomic uint64_t key; /* a hash of the name, or 0 in a free row */
    char name[48];
    _Atomic uint64_t calls[REFUSAL_COUNT];
    _Atomic uint64_t nanoseconds; /* of the calls that were taken */
} report_row;

typedef struct {
    char signature[sizeof REPORT_SIGNATURE];
    report_row rows[REPORT_ROWS];
    struct {
        _Atomic uint64_t taken, handed_on;
    } scalapack_nanoseconds;
} report_table;

/* Prints the rows, and returns how many there are. It prints nothing if there are none. */
int print_report(FILE *to, const report_table *table);
#endif
