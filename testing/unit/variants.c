#include "testing/unit/variants.h"

#include "testing/support/generators.h"

#include <string.h>

static bool next_choices(variant *v, unsigned varied)
{
    for (int c = CHOICE_COUNT - 1; c >= 0; c--) {
        const unsigned later = varied >> c & 1 ? offered(v, c) >> (v->choices[c] + 1) : 0;
        v->choices[c] = later ? v->choices[c] + 1 + __builtin_ctz(later) : 0;
        if (later)
            return true;
    }
    return false;
}

bool next_variant(variant *v, int flags, unsigned varied)
{
    free_matrices();
    if (v->tester && next_choices(v, varied))
        return true;
    bool has_match = v->tester;
    for (v->tester = v->tester ? v->tester + 1 : all_testers(); v->tester->routine; v->tester++) {
        const bool matches = (v->tester->routine->takes & flags) == flags;
        has_match |= matches;
        if (matches && !v->tester->is_left_out)
            break;
    }
    EXPECT(has_match);
    return v->tester->routine;
}

bool is_main_type(const variant *v) { return type_of(v) == (v->tester->routine->real_name ? TYPE_D : TYPE_Z); }

bool begin_block_size(int small)
{
    if (!small)
        EXPECT(gabbro_set("GABBRO_DEVICES", "3") == 0);
    EXPECT(gabbro_set("GABBRO_NB", small == 1 ? "24" : NULL) == 0);
    return small < 2;
}

static trial run_with(const variant *v, const trial_options *options, problem_size size, stress_case o)
{
    char choices[CHOICE_COUNT + 1] = "";
    for (int c = 0; c < CHOICE_COUNT; c++)
        choices[c] = (char)('0' + v->choices[c]);
    in_case("%s, choices %s, %lld x %lld, nb %d", v->tester->name, choices, (long long)size.m, (long long)size.n,
            (int)magma_get_dgetrf_nb(1, 1));

    magma_device_t device;
    magma_queue_t queue;
    magma_getdevice(&device);
    magma_queue_create(device, &queue);
    trial t = trial_of(v, options, queue, size);
    magma_int_t devices;
    magma_getdevices((magma_device_t[MagmaMaxGPUs]){0}, MagmaMaxGPUs, &devices);
    t.ngpu = t.ngpu ? (int)devices : 0;
    t.stress_case = o;
    seed_random(1);
    v->tester->routine->run(&t);
    magma_queue_destroy(queue);
    EXPECT(!t.wrote_outside && !t.harmed_others);
    return t;
}

trial run_stressed(const variant *v, problem_size size, stress_case o)
{
    static const trial_options checked = {.check = true, .nrhs = 2, .align = 1, .offset = 1, .batch = 5};
    return run_with(v, &checked, size, o);
}

static given_input given;

static void give_input(const trial *t, placement *p)
{
    if (t->placement_count == 0)
        p->original = given.A;
    if (t->placement_count == 1 && given.B.data)
        p->original = given.B;
}

trial run_on(const variant *v, given_input input)
{
    static trial_options unchecked;
    unchecked = (trial_options){.nrhs = 2, .align = 1, .offset = 1, .batch = 5};
    memcpy(v->choices[RANGE] == MagmaRangeV - MagmaRangeAll ? unchecked.values : unchecked.indices, input.limits,
           sizeof input.limits);
    given = input;
    if (has_flag(v, GIVES_EIGENPAIRS) && has_flag(v, HAS_ITYPE) && !input.B.data)
        given.B = generate_matrix("identity", 0, input.A.type, input.A.n, input.A.n);
    return run_with(v, &unchecked, (problem_size){input.A.m, input.A.n, input.A.n}, (stress_case){give_input});
}

static uint64_t digest_with(uint64_t digest, const void *data, dim bytes)
{
    for (dim i = 0; i < bytes; i++)
        digest = (digest ^ ((const unsigned char *)data)[i]) * 1099511628211U;
    return digest;
}

/* The error stands for a result that is no array. */
uint64_t digest_of(const trial *t)
{
    uint64_t digest = digest_with(1, &t->error, sizeof t->error);
    for (const placement *p = t->placements; p < t->placements + t->placement_count; p++)
        if (p->is_output)
            digest = digest_with(digest, p->storage.data, p->storage.ld * p->storage.n * type_size(p->storage.type));
    return digest_with(digest, t->companion.data, t->companion.m * type_size(t->companion.type));
}

trial run_beside_others(const variant *v, mat A)
{
    static trial_options options; /* which the trial points to */
    options = (trial_options){.check = true, .nrhs = 1, .align = 1, .batch = 2, .file = A};
    trial t = trial_of(v, &options, NULL, (problem_size){A.m, A.n, A.n});
    t.routine->run(&t);
    EXPECT(!t.wrote_outside && !t.harmed_others);
    return t;
}
