/* A wrapper of dlsym, for programs such as JAX that open cuSOLVER and look its functions up. It enters every process
 * that the layer does, perhaps before any constructor or sanitizer has started.
 *
 * RTLD_NEXT and RTLD_DEFAULT depend on who calls dlsym, which it reads from its return address. So for any name but
 * ours the wrapper jumps to the next dlsym, with the stack as it found it. C cannot promise that. */
#include "interfaces/cusolver/binding.h"
#include "interfaces/layer/loaded_objects.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stddef.h>

#if defined(__x86_64__) && defined(__LP64__)
#define FIRST_GLIBC "GLIBC_2.2.5"
#define WRAPPER                                                                                                        \
    "endbr64\n"                                                                                                        \
    "sub $24, %rsp; .cfi_adjust_cfa_offset 24\n"                                                                       \
    "mov %rdi, (%rsp); mov %rsi, 8(%rsp); mov 24(%rsp), %rdx\n"                                                        \
    "call decide_lookup\n"                                                                                             \
    "mov (%rsp), %rdi; mov 8(%rsp), %rsi\n"                                                                            \
    "add $24, %rsp; .cfi_adjust_cfa_offset -24\n"                                                                      \
    "test %rdx, %rdx; jz 1f\n"                                                                                         \
    "jmp *%rdx\n"                                                                                                      \
    "1: ret\n"
#elif defined(__aarch64__)
#define FIRST_GLIBC "GLIBC_2.17"
#define WRAPPER                                                                                                        \
    "hint 34\n" /* bti c */                                                                                            \
    "stp x29, x30, [sp, -32]!; .cfi_adjust_cfa_offset 32; .cfi_rel_offset x29, 0; .cfi_rel_offset x30, 8\n"            \
    "stp x0, x1, [sp, 16]; mov x2, x30\n"                                                                              \
    "bl decide_lookup\n"                                                                                               \
    "mov x16, x1; mov x17, x0; ldp x0, x1, [sp, 16]\n"                                                                 \
    "ldp x29, x30, [sp], 32; .cfi_adjust_cfa_offset -32; .cfi_restore x29; .cfi_restore x30\n"                         \
    "cbz x16, 1f\n"                                                                                                    \
    "br x16\n"                                                                                                         \
    "1: mov x0, x17; ret\n"
#endif

#ifdef WRAPPER
__asm__(".pushsection .text; .p2align 4; .globl dlsym; .type dlsym, %function\n"
        "dlsym: .cfi_startproc\n" WRAPPER ".cfi_endproc; .size dlsym, . - dlsym; .popsection");

typedef void *lookup(void *handle, const char *name);

/* It is returned in two registers. */
typedef struct {
    void *answer;
    lookup *jump_to; /* if not NULL, that gives the answer instead */
} decision;

/* Another preloaded library may wrap dlsym too. */
static lookup *next_dlsym(void)
{
    static lookup *_Atomic next;
    if (!next)
        next = ((lookup *)dlvsym(RTLD_NEXT, "dlsym", FIRST_GLIBC))(RTLD_NEXT, "dlsym");
    return next;
}

static bool is_in_layer(const void *code)
{
    extern const char layer_start[] __asm__("__ehdr_start"), layer_end[] __asm__("__etext"); /* from the linker */
    return is_within((address_range){(uintptr_t)layer_start, (uintptr_t)layer_end}, code);
}

static bool is_defined_elsewhere(const char *name)
{
    loaded_object object;
    for (int from = 0; find_object_from(from, &object); from = object.position + 1) {
        const void *function = definition_in(&object, name);
        if (function && !is_in_layer(function))
            return true;
    }
    return false;
}

/* The second entry stands for one function only. A second copy of NVIDIA's library keeps its own. */
static void *entry_for(layer_function *f, void *found)
{
    void *bound = NULL;
    if (!atomic_compare_exchange_strong(&f->looked_up, &bound, found) && bound != found)
        return found;
    f->variant = f->symbol.variant_of ? f->symbol.variant_of(found) : 0;
    dlerror();
    return f->second_entry;
}

__attribute__((used, visibility("hidden"))) decision decide_lookup(void *handle, const char *name, const void *caller)
{
    lookup *next = next_dlsym();
    const bool may_be_ours = name[0] == 'c' && name[1] == 'u' && handle != RTLD_NEXT && !is_in_layer(caller);
    layer_function *f = may_be_ours ? function_named(name) : NULL;
    void *found = f ? next(handle, name) : NULL;
    if (found && !is_in_layer(found) && handle != RTLD_DEFAULT)
        return (decision){entry_for(f, found)};
    if (found && !is_defined_elsewhere(name)) /* a program that asks whether it has the library must hear no */
        return (decision){next(RTLD_NEXT, name)};
    return (decision){.jump_to = next};
}
#endif
