#include "testing/support/sizes.h"

#include <stdlib.h>

typedef struct {
    dim value, end, step;
    bool multiplies;
} range;

static _Noreturn void refuse(const char *text)
{
    die("bad size \"%s\": give m[,n[,k]], each a number from 0 to %d or start:end:step", text, INT32_MAX);
}

static dim read_number(const char *text, const char **next, dim least)
{
    char *end;
    const long long number = strtoll(*next, &end, 10);
    if (end == *next || number < least || number > INT32_MAX)
        refuse(text);
    *next = end;
    return number;
}

static range read_range(const char *text, const char **next)
{
    range r = {read_number(text, next, 0)};
    r.end = r.value;
    if (**next != ':')
        return r;
    ++*next;
    r.end = read_number(text, next, 0);
    if (*(*next)++ != ':')
        refuse(text);
    r.multiplies = **next == 'x';
    *next += r.multiplies;
    r.step = read_number(text, next, r.multiplies ? 2 : -INT32_MAX);
    if ((r.end - r.value) * r.step < 0 || (r.multiplies && r.value == 0))
        refuse(text);
    return r;
}

void append_sizes(size_list *list, const char *text)
{
    const char *next = text;
    range ranges[3] = {read_range(text, &next)};
    for (int i = 1; i < 3; i++)
        ranges[i] = *next == ',' ? (next++, read_range(text, &next)) : ranges[i - 1];
    if (*next)
        refuse(text);

    for (bool going = true; going;) {
        if (list->count == MOST_PROBLEM_SIZES)
            die("there are more than %d sizes", MOST_PROBLEM_SIZES);
        list->size[list->count++] = (problem_size){ranges[0].value, ranges[1].value, ranges[2].value};
        going = ranges[0].step || ranges[1].step || ranges[2].step;
        for (range *r = ranges; r < ranges + 3; r++) {
            r->value = r->multiplies ? r->value * r->step : r->value + r->step;
            going &= r->step > 0 ? r->value <= r->end : r->step == 0 || r->value >= r->end;
        }
    }
}

dim integer_option(const char *option, const char *text, dim least, dim most)
{
    char *end;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < least || number > most)
        die("%s is \"%s\"; it must be a whole number from %lld to %lld", option, text, (long long)least,
            (long long)most);
    return number;
}

double real_option(const char *option, const char *text, double least)
{
    char *end;
    const double number = strtod(text, &end);
    if (end == text || *end || !isfinite(number) || number < least)
        die("%s is \"%s\"; it must be a number of at least %g", option, text, least);
    return number;
}
