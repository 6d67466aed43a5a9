/* The testers' output: a table, or CSV. */
#ifndef TESTING_REPORT_H
#define TESTING_REPORT_H
#include "testing/tester/options.h"
#include "testing/tester/routine.h"

void print_start(const options *o);
void print_heading(const options *o, const char *name);

/* Returns whether the trial passed. */
bool print_row(const options *o, const char *name, const routine *r, const trial *t);
#endif
