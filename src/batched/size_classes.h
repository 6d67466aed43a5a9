/* Sorts the members of a batch into classes of similar size, on the host. A driver's time follows its largest member,
 * so a call for each class takes little more than the members' own sizes need. */
#ifndef GABBRO_SRC_BATCHED_SIZE_CLASSES_H
#define GABBRO_SRC_BATCHED_SIZE_CLASSES_H
#include "ops/ops.h"

typedef struct {
    span places;         /* of its members, in the sorted order */
    dim longer, shorter; /* the largest of its members' two sizes */
    bool is_wide;        /* all its members have m < n; or else none has */
    bool varies;         /* its members differ in size */
} size_class;

typedef struct {
    const size_class *each; /* the largest first, in the scope's workspace */
    dim count;
} size_classes;

/* Gives each member its place in the sorted order. Empty members come last, and are in no class. Members whose shorter
 * side is beyond `largest_varied` share a class only with others of the very same size. */
size_classes sort_by_size(scope *s, dim largest_varied, dim count, const pivot *m, const pivot *n, pivot *places);
#endif
