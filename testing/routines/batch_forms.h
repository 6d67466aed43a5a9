/* The forms in which a call passes the argument with this number, given the trial `t` and the batch_call `b`. */
#ifndef TESTING_BATCH_FORMS_H
#define TESTING_BATCH_FORMS_H
#include "testing/tester/batch.h"

#define LIST(number) b->argument[number].list
#define ALIKE(number) LIST(number), b->argument[number].ld
#define STRIDED(number) b->argument[number].first, b->argument[number].ld, b->argument[number].stride
#define VARYING(number) LIST(number), b->argument[number].lds
#define ALL b->count, t->queue
#endif
