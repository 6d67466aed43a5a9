#include "interfaces/launcher/preload.h"

#include "core/status.h"

#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As seen from the folder of gabbro-run. The build defines it as it links the program. */
extern const char library_folder[];

static const char *const layers[] = {"libgabbro_cusolver.so.0", "libgabbro_scalapack.so.0", "libgabbro_lapack.so.0"};
static const char separators[] = ": "; /* of LD_PRELOAD, which has no way to quote them */

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* Puts an item in a variable's list, after the first `ahead` characters. */
static void insert(const char *name, size_t ahead, const char *item)
{
    const char *list = variable(name), *rest = list + ahead + strspn(list + ahead, separators);
    char *joined;
    if (asprintf(&joined, "%.*s%s%s%s%s", (int)ahead, list, ahead ? ":" : "", item, *rest ? ":" : "", rest) < 0)
        return;
    setenv(name, joined, 1);
    free(joined);
}

/* The layers go ahead of the user's libraries, of which one may be a BLAS. Only a sanitizer insists on being first. */
static void preload(const char *layer)
{
    const char *list = variable("LD_PRELOAD");
    const size_t blanks = strspn(list, separators), first = blanks + strcspn(list + blanks, separators);
    const bool has_sanitizer = memmem(list, first, "san.so", 6) || memmem(list, first, "clang_rt.", 9);
    insert("LD_PRELOAD", has_sanitizer ? first : 0, layer);
}

static bool find_library_folder(char folder[PATH_MAX])
{
    char self[PATH_MAX], relative[2 * PATH_MAX];
    if (!realpath("/proc/self/exe", self))
        return false;
    snprintf(relative, sizeof relative, "%s/%s", dirname(self), library_folder);
    return realpath(relative, folder);
}

void preload_layers(void)
{
    char folder[PATH_MAX] = "";
    const bool has_folder = find_library_folder(folder), has_space = strchr(folder, ' ');
    if (strpbrk(folder, has_space ? ":;" : ":")) {
        notice("the program runs alone, because the dynamic linker cannot be given the folder %s", folder);
        return;
    }
    int found = 0;
    for (size_t i = 0; i < sizeof layers / sizeof *layers && has_folder; i++) {
        char path[PATH_MAX + NAME_MAX];
        snprintf(path, sizeof path, "%s/%s", folder, layers[i]);
        if (access(path, R_OK) == 0) {
            preload(has_space ? layers[i] : path);
            found++;
        }
    }
    if (!found)
        notice("the program runs alone, because there is no layer in %s, as seen from gabbro-run", library_folder);
    else if (has_space)
        insert("LD_LIBRARY_PATH", strlen(variable("LD_LIBRARY_PATH")), folder);
}
