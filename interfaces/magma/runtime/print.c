/* What the library prints when it is asked to. */
#include "control/devices.h"
#include "control/profile.h"
#include "interfaces/magma/runtime/utilities.h"
#include "src/solvers/staging.h"

#include <cblas.h>
#include <stdio.h>

/* MAGMA's four decimals, unless they would hide a small number or spell out a large one. */
static void print_part(const char *before, double x)
{
    printf(x == 0 || (1e-3 <= fabs(x) && fabs(x) < 1e6) ? "%s%8.4f" : "%s%8.4e", before, x);
}

static void print_element(mat A, dim i, dim j)
{
    if (A.type == TYPE_PIVOT) {
        printf(" %7lld", (long long)*(const pivot *)mat_address(A, i, j));
    } else if (mat_get(A, i, j) == 0) {
        printf("%-*s", is_complex(A.type) ? 19 : 9, "   0.");
    } else {
        print_part(" ", creal(mat_get(A, i, j)));
        if (is_complex(A.type)) {
            print_part("+", cimag(mat_get(A, i, j)));
            putchar('i');
        }
    }
}

void api_print(call *c, residence where, dim m, dim n, const void *a, dim lda)
{
    queue *q = where == ON_DEVICE ? caller_queue(c) : scope_queue(&c->scope, HOST, LOW_PRIORITY);
    c->scope.runs_on_stale_input = false;
    c->type = c->type == TYPE_BYTE ? TYPE_PIVOT : c->type;
    require_size(c, 1, m);
    require_size(c, 2, n);
    const mat given = matrix_argument(c, 3, q->device, a, m, n, lda);
    if (!call_ok(c) || !scope_may_wait(&c->scope))
        return;
    const mat A = storage_for(scope_queue(&c->scope, HOST, LOW_PRIORITY), given);
    dev_copy(q, given, A);
    queue_sync(q);
    if (!call_ok(c))
        return;
    puts("[");
    for (dim i = 0; i < m; i++) {
        for (dim j = 0; j < n; j++)
            print_element(A, i, j);
        putchar('\n');
    }
    puts("];");
}

void magma_print_environment(void)
{
    const char *backend_name = gabbro_backend();
    printf("%% Gabbro %s, MAGMA API %d.%d.%d, %zu-bit magma_int_t, %s back end\n", gabbro_version(),
           MAGMA_VERSION_MAJOR, MAGMA_VERSION_MINOR, MAGMA_VERSION_MICRO, 8 * sizeof(magma_int_t),
           backend_name ? backend_name : "no");
    printf("%% %s, %d threads\n", openblas_get_config(), openblas_get_num_threads());
    device_info info;
    for (int device = 0; backend_name && device < device_count(); device++)
        if (active_backend()->describe(device, &info).code == 0) {
            printf("%% device %d: %s, %zu MiB", device, info.name, info.memory >> 20);
            printf(info.arch ? ", sm_%d\n" : "\n", info.arch / 10);
        }
    if (backend_name)
        printf("%% tuning profile: %s\n", active_profile()->name);
}
