/* Counts a layer's calls, if the launcher has asked for a report. */
#ifndef GABBRO_INTERFACES_LAYER_REPORT_H
#define GABBRO_INTERFACES_LAYER_REPORT_H
#include "interfaces/layer/next_library.h"
#include "interfaces/layer/report_table.h"

/* The launcher's table, or else the private one, or NULL. */
const report_table *report_counts(void);
/* Where the launcher has made no table, this layer's calls are counted in one of its own from now on. */
void count_privately(void);

uint64_t report_clock(void);

/* `started` is from report_clock, and is read only for a call that was taken. */
void report_call(layer_symbol *symbol, refusal refused, uint64_t started);
/* Adds a call of ScaLAPACK that has ended, wherever it ran, to the share of their time that the report gives. */
void report_scalapack_time(refusal refused, uint64_t started);
#endif
