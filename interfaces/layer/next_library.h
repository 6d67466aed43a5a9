/* A layer stands in front of other libraries, under their names. This finds the definition that a caller would have
 * reached without it. That depends on the caller, since Python and R load each module with libraries of its own. */
#ifndef GABBRO_INTERFACES_LAYER_NEXT_LIBRARY_H
#define GABBRO_INTERFACES_LAYER_NEXT_LIBRARY_H

typedef struct {
    void *function;
    int variant; /* of its library, such as the size of its integers */
} definition;

/* Each exported function has a static one. */
typedef struct {
    const char *name;
    int (*variant_of)(const void *function); /* asked once for each definition; may be NULL */
    const struct cache_entry *_Atomic cache;
    struct report_row *_Atomic row;
} layer_symbol;

/* In an exported function, an address in the code that has called it. */
#define CALLER __builtin_return_address(0)

/* If no library has one, this ends the process, as the dynamic linker would. */
definition next_definition(layer_symbol *symbol, const void *caller);

/* What the library of a function, or one of its dependencies, defines under another name. It may be NULL. */
void *definition_beside(const void *function, const char *name);
#endif
