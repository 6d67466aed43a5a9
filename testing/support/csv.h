/* Text in CSV. */
#ifndef TESTING_CSV_H
#define TESTING_CSV_H
#include <stdio.h>
#include <string.h>

/* One quoted field and the separator after it. Text that a spreadsheet would run as a formula gets an apostrophe. */
static inline void print_csv_text(const char *text, char separator)
{
    fputs(*text && strchr("=+-@\t\r", *text) ? "\"'" : "\"", stdout);
    for (; *text; text++)
        printf(*text == '"' ? "\"%c" : "%c", *text);
    printf("\"%c", separator);
}
#endif
