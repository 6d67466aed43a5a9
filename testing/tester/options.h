/* The testers' command line. */
#ifndef TESTING_OPTIONS_H
#define TESTING_OPTIONS_H
#include "testing/support/sizes.h"
#include "testing/tester/trial.h"

enum { NOT_CHOSEN = -1 };

typedef struct {
    trial_options trial;
    size_list sizes;
    int chosen[CHOICE_COUNT];
    bool sweep; /* over every choice that was not made */
    bool draws; /* a random value of each, instead */
    bool csv, quiet, list;
    dim iterations, device, ngpu, seed;
    dim grid[2], block[2], source[2]; /* rows and columns, for the ScaLAPACK layer */
    double tolerance;                 /* in units of roundoff */
    const char *file;
    char **names; /* what follows the options; ends with NULL */
} options;

/* Exits after --help, or with a message if an option is bad. */
void parse_options(int argc, char **argv, options *o);
#endif
