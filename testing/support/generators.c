#include "testing/support/generators.h"

#include "testing/support/hard_spectra.h"

#include <lapacke.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

void make_dominant(mat A)
{
    double *sums = zeros(TYPE_D, dim_max(A.m, A.n), 1).data;
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        sums[i] += cabs(mat_get(A, i, j));
        sums[j] += cabs(mat_get(A, i, j));
    }
    for (dim i = 0; i < dim_min(A.m, A.n); i++)
        mat_set(A, i, i, sums[i] > 0 ? sums[i] : 1);
}

static double random_unit(void) { return (random_real() + 1) / 2; }
static double random_normal(void) { return sqrt(-2 * log(random_unit())) * cos(M_PI * random_real()); }

static bool fill_random(const char *name, mat A)
{
    double (*draw)(void) = strcmp(name, "rand") == 0    ? random_unit
                           : strcmp(name, "rands") == 0 ? random_real
                           : strcmp(name, "randn") == 0 ? random_normal
                                                        : NULL;
    if (!draw)
        return false;
    FOR_EACH_ELEMENT (i, j, FULL, A) {
        const double re = draw();
        mat_set(A, i, j, make_scalar(re, is_complex(A.type) ? draw() : 0));
    }
    return true;
}

static bool fill_pattern(const char *name, mat A)
{
    static const struct {
        const char *name;
        double diagonal, superdiagonal, rest;
    } patterns[] = {{"zero", 0, 0, 0}, {"ones", 1, 1, 1}, {"identity", 1, 0, 0}, {"jordan", 1, 1, 0}};
    for (size_t p = 0; p < COUNT(patterns); p++)
        if (strcmp(name, patterns[p].name) == 0) {
            FOR_EACH_ELEMENT (i, j, FULL, A)
                mat_set(A, i, j,
                        i == j       ? patterns[p].diagonal
                        : i + 1 == j ? patterns[p].superdiagonal
                                     : patterns[p].rest);
            return true;
        }
    return false;
}

/* Names such as svd_geo: a kind of matrix, and the distribution of its spectrum. */
static bool fill_with_spectrum(const char *name, double cond, mat A)
{
    static const struct {
        const char *name;
        char symmetry;
        bool dense;
    } kinds[] = {{"diag_", 'N', false}, {"svd_", 'N', true},  {"poev_", 'P', true},
                 {"spd_", 'P', true},   {"heev_", 'H', true}, {"syev_", 'H', true}};
    static const struct {
        const char *name;
        int mode;
        char distribution;
    } spectra[] = {{"cluster0", 1, 'U'}, {"cluster1", 2, 'U'},   {"geo", 3, 'U'},        {"arith", 4, 'U'},
                   {"logrand", 5, 'U'},  {"rcluster0", -1, 'U'}, {"rcluster1", -2, 'U'}, {"rgeo", -3, 'U'},
                   {"rarith", -4, 'U'},  {"rand", 6, 'U'},       {"rands", 6, 'S'},      {"randn", 6, 'N'}};
    for (size_t k = 0; k < COUNT(kinds); k++)
        for (size_t s = 0; s < COUNT(spectra); s++) {
            const size_t length = strlen(kinds[k].name);
            if (strncmp(name, kinds[k].name, length) != 0 || strcmp(name + length, spectra[s].name) != 0)
                continue;
            if (kinds[k].symmetry != 'N' && A.m != A.n)
                die("--matrix %s needs a square size", name);
            lapack_int seed[] = {1, 2, 3, 2 * (lapack_int)(2047 * random_unit()) + 1};
            void *spectrum = zeros(real_type(A.type), dim_max(A.m, A.n), 1).data;
            if (!is_empty(A) &&
                BY_TYPE(A.type, LAPACKE_slatms, LAPACKE_dlatms, LAPACKE_clatms, LAPACKE_zlatms, LAPACK_COL_MAJOR, A.m,
                        A.n, spectra[s].distribution, seed, kinds[k].symmetry, spectrum, spectra[s].mode, cond, 1,
                        kinds[k].dense ? A.m - 1 : 0, kinds[k].dense ? A.n - 1 : 0, 'N', A.data, A.ld))
                die("LAPACK cannot generate the matrix %s", name);
            return true;
        }
    return false;
}

static bool take_suffix(char *name, const char *suffix)
{
    const size_t length = strlen(name), suffix_length = strlen(suffix);
    const bool found = length > suffix_length && strcmp(name + length - suffix_length, suffix) == 0;
    if (found)
        name[length - suffix_length] = '\0';
    return found;
}

mat generate_matrix(const char *name, double cond, mat_type type, dim m, dim n)
{
    char stem[64];
    snprintf(stem, sizeof stem, "%s", name);
    const bool dominant = take_suffix(stem, "_dominant");
    const double scale = take_suffix(stem, "_small")   ? sqrt(smallest_normal(type))
                         : take_suffix(stem, "_large") ? sqrt(largest_finite(type))
                                                       : 1;
    const mat A = zeros(type, m, n);
    if (!fill_random(stem, A) && !fill_pattern(stem, A) && !fill_hard_spectrum(stem, A) &&
        !fill_with_spectrum(stem, cond ? cond : 1 / sqrt(unit_roundoff(type)), A))
        die("unknown matrix \"%s\"; see --help", name);
    if (dominant)
        make_dominant(A);
    if (scale != 1)
        FOR_EACH_ELEMENT (i, j, FULL, A)
            mat_set(A, i, j, scale * mat_get(A, i, j));
    return A;
}
