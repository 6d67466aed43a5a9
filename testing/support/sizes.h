/* Problem sizes and numbers on the command line. Bad ones end the program with a message. */
#ifndef TESTING_SIZES_H
#define TESTING_SIZES_H
#include "testing/support/dense.h"

enum { MOST_PROBLEM_SIZES = 10000 };

typedef struct {
    dim m, n, k;
} problem_size;

typedef struct {
    problem_size size[MOST_PROBLEM_SIZES];
    int count;
} size_list;

/* Appends m[,n[,k]], where each is a number or start:end:step, and a step such as x2 multiplies. */
void append_sizes(size_list *list, const char *text);

dim integer_option(const char *option, const char *text, dim least, dim most);
double real_option(const char *option, const char *text, double least);
#endif
