/* How a program reaches one of the layer's functions: by linking, or through a pointer from dlsym. */
#ifndef GABBRO_INTERFACES_CUSOLVER_BINDING_H
#define GABBRO_INTERFACES_CUSOLVER_BINDING_H
#include "interfaces/layer/next_library.h"

/* A call through a pointer may come from anywhere, so its caller cannot tell us where to hand it on. dlsym therefore
 * returns a second entry, and notes here what it stands for. */
typedef struct {
    layer_symbol symbol;
    void *second_entry;
    void *_Atomic looked_up; /* NVIDIA's function */
    _Atomic int variant;
} layer_function;

static inline definition looked_up_definition(const layer_function *f)
{
    return (definition){f->looked_up, f->variant};
}

/* NULL unless the layer has a function of that name. */
layer_function *function_named(const char *name);
#endif
