/* What the unit tests of the ScaLAPACK layer share. Every rank runs every test, on the check back end. */
#ifndef TESTING_GRID_UNIT_H
#define TESTING_GRID_UNIT_H
#include "testing/grid/problem.h"

enum { TEST_DEVICES = 3 };

extern grid g;
extern int rank, ranks;

#define EXPECT(condition) expect_that(condition, __FILE__, __LINE__, #condition)
void expect_that(bool holds, const char *file, int line, const char *condition);

/* Returns the info, or in PBLAS this rank's last error. */
int run(const problem *p);
bool logged(const char *text); /* by this rank, in that call */

/* These are collective over g. */
int largest_of(int value);
bool is_same_everywhere(int value);

/* A new grid of g's shape has machines of so many ranks, unless that is 0, and may get no windows. */
extern int machine_size, machines_made;
extern bool denies_window;
grid new_grid(const char *order);

void run_for_each(const char *name, void (*test)(scalapack_routine), scalapack_routine first, scalapack_routine last);
#define RUN_FOR_EACH(test, first, last) run_for_each(#test, test, first, last)

void test_gathering(void);
void test_distributed_loops(void);
#endif
