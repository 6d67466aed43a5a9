/* Tests the kernels in one process, since processes share a GPU in time slices, and each takes a second to start CUDA.
 * It fails if a result is wrong, or if a kernel of the library was never launched. With an argument, it runs only
 * the cases whose titles match that shell pattern. */
#include "control/profile.h"
#include "gabbro.h"
#include "testing/gpu_suite/card.h"
#include "testing/gpu_suite/cases.h"
#include "testing/gpu_suite/direct_calls.h"
#include "testing/tester/run.h"

#include <fnmatch.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 64, LONGEST_LINE = 512 };

static test_run suite;
static const char *wanted_titles;

static bool is_wanted(const char *title) { return !wanted_titles || fnmatch(wanted_titles, title, 0) == 0; }

static void set(const char *name, const char *value)
{
    if (gabbro_set(name, value))
        exit(2);
}

static void restore_settings(void)
{
    static const char *const names[] = {"GABBRO_PANEL", "GABBRO_BLAS",          "GABBRO_MATH",
                                        "GABBRO_NB",    "GABBRO_DEVICE_MEMORY", "MAGMA_NUM_GPUS"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        set(names[i], NULL);
}

/* The options point into the text, which lasts until the next call. */
static void apply_arguments(const char *arguments)
{
    static char text[LONGEST_LINE], *words[MOST_WORDS];
    int count = 0;
    snprintf(text, sizeof text, "gpu_suite --quiet --batch 5 %s", arguments);
    restore_settings();
    for (char *unread = text, *word; (word = strsep(&unread, " "));) {
        char *value = word;
        strsep(&value, "=");
        assert(count + 1 < MOST_WORDS);
        if (value)
            set(word, value);
        else
            words[count++] = word;
    }
    words[count] = NULL;
    parse_options(count, words, &suite.options);
}

static void run_matching_testers(const char *pattern)
{
    char whole_name[LONGEST_LINE];
    regex_t compiled;
    snprintf(whole_name, sizeof whole_name, "^testing_(%s)$", pattern);
    if (regcomp(&compiled, whole_name, REG_EXTENDED | REG_NOSUB))
        die("%s is no regular expression", pattern);
    for (const tester *x = all_testers(); x->routine; x++)
        if (regexec(&compiled, x->name, 0, NULL, 0) == 0)
            run_tester(&suite, x);
    regfree(&compiled);
}

static void run_case(const test_case *c)
{
    const int passed_before = suite.passed, failed_before = suite.failed;
    const double start = magma_wtime();
    apply_arguments(c->arguments);
    run_matching_testers(c->testers);
    const int rows = suite.passed + suite.failed - passed_before - failed_before;
    suite.failed += rows == 0;
    const bool failed = suite.failed > failed_before;
    printf("%-7s %-60s %6d tests %6.1f s\n", failed ? "FAILED" : "ok", c->title, rows, magma_wtime() - start);
    if (failed)
        printf("        Its testers were %s, with %s\n", c->testers, c->arguments);
}

static void run_cases(const test_case *cases)
{
    for (; cases->title; cases++)
        if (is_wanted(cases->title))
            run_case(cases);
}

static void record(const char *title, bool is_right)
{
    if (!is_wanted(title))
        return;
    printf("%-7s %s\n", is_right ? "ok" : "FAILED", title);
    ++*(is_right ? &suite.passed : &suite.failed);
}

static void print_card(const device_info *card)
{
    printf("%s, with %d multiprocessors and %d KiB of shared memory for a block:\n", card->name, card->multiprocessors,
           (int)(card->shared_per_block_optin >> 10));
}

/* Few multiprocessors hold little of a matrix, so a reduction starts in panels as early as in the emulator. */
static void lower_on_chip_orders(void)
{
    profile lowered = *active_profile();
    for (mat_type type = TYPE_S; type <= TYPE_Z; type++)
        lowered.on_chip_order[type] = simt_profile(card_properties()).on_chip_order[type];
    set_profile(lowered);
}

/* These reach with small matrices what only large ones would. A small buffer makes deep products take several passes.
 */
static void run_split_cases(void)
{
    const profile usual = *active_profile();
    profile splitting = usual;
    splitting.split.least = (product_size){.depth = 16};
    splitting.split.most_bytes = 1 << 20;
    splitting.larfb_leaf.most_rows = splitting.small_cholesky_panel = 0;
    splitting.deep_cholesky_leaf[0].size = 32;
    set_profile(splitting);
    run_cases(split_product_cases);
    set_profile(usual);
}

static void run_all_cases(void)
{
    device_info *card = card_properties();
    if (is_emulated()) {
        set_profile(sm_90_profile); /* so that the cases launch no kernel that they would not launch on a GPU */
    } else {
        print_card(card);
        run_cases(whole_card_cases);
    }

    card->multiprocessors = (int)dim_min(card->multiprocessors, FEW_MULTIPROCESSORS);
    lower_on_chip_orders();
    print_card(card);
    run_cases(product_cases);
    run_split_cases();
    run_cases(other_kernel_cases);
    apply_arguments("--nb 8"); /* which sends even the smallest problem to the device */
    record("a list of pointers", sets_pointers(suite.queue));
    record("half precision", rounds_to_half_precision(suite.queue));
    record("the sizes of rows and columns", measures_lines(suite.queue));
    record("the completion of a basis", completes_a_basis(suite.queue));
    record("a failure in cuSOLVER's terms", restates_a_failure(suite.queue));
    record("conjugate pairs as complex numbers", unpacks_pairs(suite.queue));
    record("an indefinite system near underflow", solves_tiny_indefinite_system());

    card->shared_per_block_optin = SMALL_SHARED_BYTES;
    print_card(card);
    run_cases(product_cases);
    run_cases(small_shared_memory_cases);

    card->multiprocessors = 1;
    print_card(card);
    run_cases(one_multiprocessor_cases);
}

int main(int count, char **arguments)
{
    wanted_titles = count > 1 ? arguments[1] : NULL;
    const double start = magma_wtime();
    setvbuf(stdout, NULL, _IOLBF, 0);
    setenv("GABBRO_BACKEND", "cuda", false);
    set("GABBRO_DEVICES", "3");
    restore_settings();
    if (magma_init() == 0)
        magma_queue_create(0, &suite.queue);
    if (!suite.queue)
        return 2;

    run_all_cases();
    if (!wanted_titles) {
        const int missed = report_missed_kernels();
        suite.passed += missed == 0;
        suite.failed += missed;
    }
    magma_queue_destroy(suite.queue);
    magma_finalize();
    printf("It took %.0f s\n%d passed, %d failed\n", magma_wtime() - start, suite.passed, suite.failed);
    return suite.failed > 0 || suite.passed == 0;
}
