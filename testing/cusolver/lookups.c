/* A program with no Gabbro in it, which prints what dlsym and the functions that it finds do. Each argument is a step.
 * Built as a library, it is a module that asks by itself, or with WRAPS_DLSYM another wrapper of dlsym. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef WRAPS_DLSYM
void *dlsym(void *handle, const char *name) { return strcmp(name, "own_name") == 0 ? (void *)name : handle; }
#else
int own_name(void) { return 1; }

static void print_lookup(void *handle, const char *name)
{
    const void *found = dlsym(handle, name);
    const char *error = dlerror();
    Dl_info place = {""};
    dladdr(found, &place);
    printf("%s%s ", found == name ? "wrapped" : found ? basename(place.dli_fname) : "none", error ? ",error" : "");
}

void ask(void)
{
    print_lookup(RTLD_NEXT, "own_name");
    print_lookup(RTLD_DEFAULT, "name_in_module");
    print_lookup(RTLD_NEXT, "dlclose");
}

#ifdef IS_MODULE
int name_in_module;
#else
/* Prints whether the stand-in has got the call, and whether Gabbro is open. */
static void factor(void *library, int n)
{
    int (*potrf)(void *, int, int, void *, int, void *, int, int *) = dlsym(library, "cusolverDnDpotrf");
    void *stream = NULL;
    int info = 0;
    const int status = potrf(&stream, 0, n, &info, n, NULL, 0, &info);
    printf("%s,%s ", status >= 100 ? "stand-in" : "other",
           dlopen("libgabbro.so.0", RTLD_LAZY | RTLD_NOLOAD) ? "open" : "closed");
}

int main(int count, char **steps)
{
    void *library = RTLD_DEFAULT;
    for (int i = 1; i < count; i++) {
        if (strstr(steps[i], ".so"))
            library = dlopen(steps[i], RTLD_NOW);
        else if (strcmp(steps[i], "ask") == 0)
            ((void (*)(void))dlsym(library, "ask"))();
        else if (strtol(steps[i], NULL, 10) > 0)
            factor(library, (int)strtol(steps[i], NULL, 10));
        else
            print_lookup(library, steps[i]);
    }
    puts("done");
}
#endif
#endif
