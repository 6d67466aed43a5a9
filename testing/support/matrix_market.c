#include "testing/support/matrix_market.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum { COORDINATE, ARRAY } layout;
typedef enum { FIELD_REAL, FIELD_DOUBLE, FIELD_INTEGER, FIELD_COMPLEX, FIELD_PATTERN } field;
typedef enum { MIRROR_NONE, MIRROR_SAME, MIRROR_NEGATED, MIRROR_CONJUGATED } mirror;

enum { LONGEST_WORD = 400 }; /* %f prints the largest double in 316 characters */

typedef struct {
    const char *path;
    FILE *file;
    dim line;
    char word[LONGEST_WORD + 1];
    layout layout;
    field field;
    mirror mirror;
    dim entries, entries_read;
} reader;

static _Noreturn __attribute__((format(printf, 2, 3))) void refuse(const reader *r, const char *format, ...)
{
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    die("%s:%lld: %s", r->path, (long long)r->line, cause);
}

static int peek(const reader *r)
{
    /* NOLINTNEXTLINE(clang-analyzer-unix.Stream): every read follows a peek, which exits on an error */
    const int c = ungetc(getc(r->file), r->file);
    if (ferror(r->file))
        die("%s: %s", r->path, strerror(errno));
    if (c == '\0')
        refuse(r, "this is not plain text; unpack the file, or save it as ASCII or UTF-8");
    return c;
}

static bool ends_line(int c) { return c == '\n' || c == '\r' || c == EOF; }
static bool is_blank(int c) { return c == ' ' || c == '\t'; }

/* Whether the line has no more words. */
static bool at_line_end(const reader *r)
{
    while (is_blank(peek(r)))
        getc(r->file);
    return ends_line(peek(r)) || peek(r) == '%';
}

/* Passes over comments and blank lines. Returns false at the end of the file. */
static bool find_word(reader *r)
{
    while (at_line_end(r)) {
        while (!ends_line(peek(r)))
            getc(r->file);
        if (getc(r->file) == '\r' && peek(r) == '\n')
            getc(r->file);
        if (peek(r) == EOF)
            return false;
        r->line++;
    }
    return true;
}

static char *read_word(reader *r)
{
    int length = 0;
    while (!is_blank(peek(r)) && !ends_line(peek(r))) {
        if (length == LONGEST_WORD)
            refuse(r, "a word is longer than %d characters", LONGEST_WORD);
        r->word[length++] = (char)getc(r->file);
    }
    r->word[length] = '\0';
    return r->word;
}

static char *next_word(reader *r, const char *what)
{
    if (at_line_end(r))
        refuse(r, "the %s ends before the %s", peek(r) == EOF ? "file" : "line", what);
    return read_word(r);
}

static void expect_line_end(reader *r)
{
    if (!at_line_end(r))
        refuse(r, "unexpected \"%.40s\" at the end of the line", read_word(r));
}

static int read_choice(reader *r, const char *what, const char *const *choices)
{
    const char *word = next_word(r, what);
    for (int i = 0; choices[i]; i++)
        if (strcasecmp(word, choices[i]) == 0)
            return i;
    refuse(r, "unknown %s \"%.40s\"", what, word);
}

static dim read_integer(reader *r, const char *what, dim least, dim most)
{
    char *end;
    const long long value = strtoll(next_word(r, what), &end, 10);
    if (*end || value < least || value > most)
        refuse(r, "the %s is \"%.40s\"; it must be a whole number from %lld to %lld", what, r->word, (long long)least,
               (long long)most);
    return value;
}

static double read_real(reader *r, const char *what, mat_type type)
{
    char number[sizeof r->word], *end;
    memcpy(number, next_word(r, what), sizeof number);
    char *fortran_exponent = strpbrk(number, "dD");
    if (fortran_exponent)
        *fortran_exponent = 'e';
    const double value = strtod(number, &end);
    if (*end)
        refuse(r, "the %s \"%.40s\" is not a number", what, r->word);
    if (!(fabs(value) <= largest_finite(type)))
        refuse(r, "the %s \"%.40s\" is not finite in this precision", what, r->word);
    return value;
}

static void read_banner(reader *r)
{
    while (at_line_end(r) && peek(r) != '%' && peek(r) != EOF)
        r->line += getc(r->file) == '\n';
    const char *word = read_word(r), *byte_order_mark = "\xEF\xBB\xBF";
    word += strncmp(word, byte_order_mark, 3) == 0 ? 3 : 0;
    if (strcasecmp(word + strspn(word, "%"), "MatrixMarket") != 0)
        refuse(r, "the file does not start with %%%%MatrixMarket");
    read_choice(r, "object", (const char *[]){"matrix", NULL});
    r->layout = read_choice(r, "format", (const char *[]){"coordinate", "array", NULL});
    r->field = read_choice(r, "field", (const char *[]){"real", "double", "integer", "complex", "pattern", NULL});
    r->mirror =
        read_choice(r, "symmetry", (const char *[]){"general", "symmetric", "skew-symmetric", "hermitian", NULL});
    expect_line_end(r);
    if (r->layout == ARRAY && r->field == FIELD_PATTERN)
        refuse(r, "an array cannot be a pattern");
}

static mat read_size(reader *r, mat_type type)
{
    if (!find_word(r))
        refuse(r, "the file ends before the size of the matrix");
    const dim m = read_integer(r, "number of rows", 0, INT32_MAX),
              n = read_integer(r, "number of columns", 0, INT32_MAX);
    r->entries = r->layout == COORDINATE       ? read_integer(r, "number of entries", 0, INT64_MAX - 1)
                 : r->mirror == MIRROR_NONE    ? m * n
                 : r->mirror == MIRROR_NEGATED ? n * (n - 1) / 2
                                               : n * (n + 1) / 2;
    expect_line_end(r);
    if (r->mirror != MIRROR_NONE && m != n)
        refuse(r, "a matrix with a symmetry must be square, not %lld x %lld", (long long)m, (long long)n);
    if (!fits_in_memory(type, 3 * m, n)) /* a tester keeps the original, the argument and the result */
        refuse(r, "three dense copies of a %lld x %lld matrix do not fit in memory", (long long)m, (long long)n);
    return zeros(type, m, n);
}

static void find_entry(reader *r)
{
    if (!find_word(r))
        refuse(r, "the file ends after %lld of its %lld entries", (long long)r->entries_read, (long long)r->entries);
    r->entries_read++;
}

static void read_value(reader *r, mat A, dim i, dim j)
{
    const double re = r->field == FIELD_PATTERN ? 1 : read_real(r, "value", A.type);
    const scalar value = make_scalar(re, r->field == FIELD_COMPLEX ? read_real(r, "imaginary part", A.type) : 0);
    const scalar image = r->mirror == MIRROR_NEGATED ? -value : r->mirror == MIRROR_CONJUGATED ? conj(value) : value;
    if (i == j && image != value)
        refuse(r, "this diagonal entry contradicts the symmetry");
    const scalar sum = mat_get(A, i, j) + value;
    if (fmax(fabs(creal(sum)), fabs(cimag(sum))) > largest_finite(A.type))
        refuse(r, "the sum of the entries at this place is not finite in this precision");
    mat_set(A, i, j, sum);
    if (i != j && r->mirror != MIRROR_NONE)
        mat_set(A, j, i, mat_get(A, j, i) + image);
}

static void read_coordinates(reader *r, mat A)
{
    /* Either triangle may be the stored one. A file that held both would be read as twice the matrix. */
    const mat seen = zeros(TYPE_BYTE, r->mirror == MIRROR_NONE ? 0 : A.m, A.n);
    while (r->entries_read < r->entries) {
        find_entry(r);
        const dim i = read_integer(r, "row", 1, A.m) - 1, j = read_integer(r, "column", 1, A.n) - 1;
        if (!is_empty(seen) && i != j) {
            if (*(bool *)mat_address(seen, j, i))
                refuse(r, "the symmetry already gives this entry, from (%lld, %lld)", (long long)j + 1,
                       (long long)i + 1);
            *(bool *)mat_address(seen, i, j) = true;
        }
        read_value(r, A, i, j);
        expect_line_end(r);
    }
}

mat read_matrix_market_from(FILE *file, const char *name, mat_type type)
{
    reader r = {name, file, 1};
    read_banner(&r);
    if (r.field == FIELD_COMPLEX && !is_complex(type))
        refuse(&r, "the matrix is complex; use a c or z tester");
    const mat A = read_size(&r, type);
    if (r.layout == COORDINATE)
        read_coordinates(&r, A);
    else
        FOR_EACH_ELEMENT (i, j,
                          r.mirror == MIRROR_NONE      ? FULL
                          : r.mirror == MIRROR_NEGATED ? STRICTLY_LOWER
                                                       : LOWER,
                          A) {
            find_entry(&r);
            read_value(&r, A, i, j);
        }
    if (find_word(&r))
        refuse(&r, "there are more than the %lld entries that the header gives", (long long)r.entries);
    return A;
}

mat read_matrix_market(const char *path, mat_type type)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        die("%s: %s", path, strerror(errno));
    const mat A = read_matrix_market_from(file, path, type);
    fclose(file);
    return A;
}
