#include "interfaces/magma/drivers/nonsymmetric.h"

#include "interfaces/magma/drivers/queries.h"
#include "src/solvers/nonsymmetric.h"

/* The block size from which MAGMA works out its lengths. */
static double gehrd_nb(mat_type type, dim n)
{
    return n < (is_single(type) ? 1024 : 2048) ? 32 : type == TYPE_S ? 96 : 64;
}

typedef struct {
    mat A, values, imaginary_parts, VL, VR;
} geev_views;

/* The position of the argument after the values. */
static int after_values(const call *c, int values_position) { return values_position + (is_complex(c->type) ? 1 : 2); }

static geev_views geev_arguments(call *c, int device, magma_vec_t jobvl, magma_vec_t jobvr, dim n, const void *a,
                                 dim lda, void *w, void *wi, void *vl, dim ldvl, void *vr, dim ldvr)
{
    const bool with_left = job_argument(c, 1, jobvl), with_right = job_argument(c, 2, jobvr);
    require_size(c, 3, n);
    geev_views v = {matrix_argument(c, 4, device, a, n, n, lda)};
    v.values = tau_argument(c, 6, device, w, n);
    v.imaginary_parts = tau_argument(c, 7, device, wi, is_complex(c->type) ? 0 : n);
    v.VL = matrix_argument(c, after_values(c, 6), device, vl, with_left ? n : 0, n, ldvl);
    v.VR = matrix_argument(c, after_values(c, 6) + 2, device, vr, with_right ? n : 0, n, ldvr);
    return v;
}

dim api_geev(call *c, dim devices, magma_vec_t jobvl, magma_vec_t jobvr, dim n, void *a, dim lda, void *w, void *wi,
             void *vl, dim ldvl, void *vr, dim ldvr, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const geev_views v = geev_arguments(c, HOST, jobvl, jobvr, n, a, lda, w, wi, vl, ldvl, vr, ldvr);
    const double columns = (is_complex(c->type) ? 1 : 2) + (double)(2 + devices) * gehrd_nb(c->type, n);
    if (!queried_workspace(c, after_values(c, 6) + 4, work, lwork, 1, columns * (double)n))
        return 0;
    return solve_geev(&c->scope, v.A, v.values, v.imaginary_parts, v.VL, v.VR);
}

dim api_geev_gpu(call *c, magma_vec_t jobvl, magma_vec_t jobvr, dim n, const void *a, dim lda, void *w, void *wi,
                 void *vl, dim ldvl, void *vr, dim ldvr)
{
    const geev_views v = geev_arguments(c, device_of(c, ON_DEVICE), jobvl, jobvr, n, a, lda, w, wi, vl, ldvl, vr, ldvr);
    return solve_geev(&c->scope, v.A, v.values, v.imaginary_parts, v.VL, v.VR);
}

dim api_gees_gpu(call *c, magma_vec_t jobvs, dim n, void *a, dim lda, void *w, void *wi, void *vs, dim ldvs)
{
    const int device = device_of(c, ON_DEVICE);
    const bool with_vectors = job_argument(c, 1, jobvs);
    require_size(c, 2, n);
    const mat A = matrix_argument(c, 3, device, a, n, n, lda), values = tau_argument(c, 5, device, w, n);
    const mat imaginary_parts = tau_argument(c, 6, device, wi, is_complex(c->type) ? 0 : n);
    const mat Z = matrix_argument(c, after_values(c, 5), device, vs, with_vectors ? n : 0, n, ldvs);
    return solve_gees(&c->scope, A, values, imaginary_parts, Z);
}

typedef struct {
    span active;
    mat A, tau;
} hessenberg_arguments;

static hessenberg_arguments check_hessenberg(call *c, dim n, dim ilo, dim ihi, void *a, dim lda, const void *tau)
{
    require_size(c, 1, n);
    require_between(c, 2, ilo, 1, dim_max(n, 1));
    require_between(c, 3, ihi, dim_min(ilo, n), n);
    const mat A = matrix_argument(c, 4, HOST, a, n, n, lda);
    return (hessenberg_arguments){{ilo - 1, ihi}, A, tau_argument(c, 6, HOST, tau, dim_max(n - 1, 0))};
}

dim api_gehrd(call *c, dim n, dim ilo, dim ihi, void *a, dim lda, void *tau, void *work, dim lwork)
{
    c->is_query = lwork == -1;
    const hessenberg_arguments h = check_hessenberg(c, n, ilo, ihi, a, lda, tau);
    if (!queried_workspace(c, 7, work, lwork, 1, gehrd_nb(c->type, n) * (double)n))
        return 0;
    return solve_gehrd(&c->scope, h.active, h.A, h.tau);
}

dim api_unghr(call *c, dim n, dim ilo, dim ihi, void *a, dim lda, const void *tau)
{
    const hessenberg_arguments h = check_hessenberg(c, n, ilo, ihi, a, lda, tau);
    return solve_unghr(&c->scope, h.active, h.A, h.tau);
}
