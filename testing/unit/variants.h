/* Unit tests that run the testers' table, so that a routine joins them by having a tester. */
#ifndef TESTING_VARIANTS_H
#define TESTING_VARIANTS_H
#include "testing/tester/catalog.h"
#include "testing/unit/unit.h"

/* The choices that a test varies. The others keep their defaults. */
enum { VERSIONS = 1 << VERSION, TRIANGLES = VERSIONS | 1 << UPLO, JOBS = TRIANGLES | 1 << JOB };

/* Visits the routines that have all these flags, in every type. Each iteration frees the matrices of the last. */
#define FOR_EACH_VARIANT(v, flags, varied) for (variant v = {0}; next_variant(&(v), flags, varied);)
bool next_variant(variant *v, int flags, unsigned varied);

static inline bool has_flag(const variant *v, int flag) { return v->tester->routine->takes & flag; }
static inline mat_type type_of(const variant *v) { return v->tester->type; }
/* True of one type for each routine. */
bool is_main_type(const variant *v);

/* The same, at the default block size and a small one, with three devices for the routines that take several. */
#define ON_EVERY_PATH(v, flags, varied)                                                                                \
    for (int small_ = 0; begin_block_size(small_); small_++)                                                           \
        FOR_EACH_VARIANT (v, flags, varied)
bool begin_block_size(int small);

/* The routine's usual trial, on the same numbers every time. */
trial run_stressed(const variant *v, problem_size size, stress_case o);

/* Unchecked, with A as the first argument. A generalized problem gets B, or else the identity. An eigensolver with a
 * range takes it from `limits`, if they are given. */
typedef struct {
    mat A, B;
    double limits[2];
} given_input;
trial run_on(const variant *v, given_input input);
/* A batch whose first member is A, which the tester checks as usual. The others are random. */
trial run_beside_others(const variant *v, mat A);

/* An eigenvalue or a singular value that the trial found. */
static inline double value_at(const trial *t, dim k) { return creal(mat_get(t->companion, k, 0)); }

static inline bool is_right(const trial *t) { return has_passed(t, USUAL_TOLERANCE); }

/* A member of a batch says so in its info alone. */
static inline bool refused_as(const trial *t, const char *cause)
{
    return t->info == MAGMA_ERR_NAN && (is_batched(t) || reported(cause));
}

/* Of every bit that the routine wrote. */
uint64_t digest_of(const trial *t);
#endif
