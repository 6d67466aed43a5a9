/* The program's integers may have 64 bits, where a job's have 32. The CPU is taken to be little-endian. */
#ifndef GABBRO_INTERFACES_LAPACK_INTEGERS_H
#define GABBRO_INTERFACES_LAPACK_INTEGERS_H
#include "interfaces/lapack/routine.h"

/* The bytes of an integer in the library that has the function, or 0 if that cannot be told. */
int probed_integer_size(const void *function);
int narrow_integer_size(const void *function);
int wide_integer_size(const void *function);

typedef bool lapack_runner(const lapack_job *job);

/* Runs a job on 32-bit copies of its arrays of integers, and widens what has been written to them. */
bool run_on_narrow_copies(lapack_runner *run, const lapack_routine *routine, lapack_job *job);
#endif
