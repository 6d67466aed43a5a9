/* ScaLAPACK's Hermitian eigensolvers and its SVD. Its own workspace query checks their layouts, as entry.h says.
 * Fortran passes the length of each string last. */
#include "core/element.h"
#include "interfaces/scalapack/entry.h"

typedef enum { DIVIDE_AND_CONQUER, OTHER_METHOD } scalapack_method;

static bool vectors_option(grid_job *job, const char *option) { return letter_argument(job, option, "NV"); }

/* B is for a pencil, and is left with its Cholesky factor. ScaLAPACK may destroy A, and we leave it as it is. */
static grid_job eigenproblem(scalapack_method method, mat_type type, const char *jobz, const char *uplo, dim n,
                             submatrix A, submatrix B, void *w, submatrix Z)
{
    grid_job job = job_for(GRID_EIGEN, type, A);
    const mat_part part = triangle_option(&job, uplo);
    set_operand(&job, OPERAND_A, INPUT, LOWER, as_lower_triangle(part, distributed_argument(&job, A, n, n)));
    if (B.descriptor)
        set_operand(&job, OPERAND_B, INPUT_OUTPUT, LOWER, as_lower_triangle(part, distributed_argument(&job, B, n, n)));
    if (vectors_option(&job, jobz))
        set_operand(&job, OPERAND_C, OUTPUT, FULL, distributed_argument(&job, Z, n, n));
    job.spectrum = (spectrum_options){.indices = {0, n}, .promises_small_values = method != DIVIDE_AND_CONQUER};
    job.vector = w;
    return job;
}

typedef struct {
    const char *range;
    const void *vl, *vu;
    const int *il, *iu;
} range_arguments;

static double bound_argument(grid_job *job, const void *bound)
{
    return creal(scalar_argument(job, load_element(real_type(job->type), bound)));
}

static grid_job in_range(grid_job job, range_arguments r)
{
    enum { ALL, BY_VALUE, BY_INDEX };
    spectrum_options *o = &job.spectrum;
    const int range = letter_argument(&job, r.range, "AVI");
    if (range == BY_VALUE) {
        o->by_value = true;
        o->above = bound_argument(&job, r.vl);
        o->up_to = bound_argument(&job, r.vu);
        refuse_unless(&job, o->above < o->up_to, BAD_ARGUMENTS);
    } else if (range == BY_INDEX) {
        must_be_alike(&job, *r.il);
        must_be_alike(&job, *r.iu);
        refuse_unless(&job, 1 <= *r.il && *r.il <= *r.iu && *r.iu <= job.A.n, BAD_ARGUMENTS);
        o->indices = span_of((dim)*r.il - 1, *r.iu);
    }
    return job;
}

static grid_job of_pencil(int type, grid_job job)
{
    must_be_alike(&job, type);
    refuse_unless(&job, 1 <= type && type <= 3, BAD_ARGUMENTS);
    job.spectrum.pencil = type;
    return job;
}

static grid_job reduction(mat_type type, const char *uplo, dim n, submatrix A, submatrix B)
{
    grid_job job = job_for(GRID_HEGST, type, A);
    const mat_part part = triangle_option(&job, uplo);
    set_operand(&job, OPERAND_A, INPUT_OUTPUT, LOWER, as_lower_triangle(part, square_blocked_argument(&job, A, n, n)));
    set_operand(&job, OPERAND_B, INPUT, LOWER, as_lower_triangle(part, square_blocked_argument(&job, B, n, n)));
    refuse_unless(&job, are_aligned(job.A.rows, job.B.rows) && are_aligned(job.A.cols, job.B.cols), UNALIGNED);
    return job;
}

static grid_job svd(mat_type type, const char *jobu, const char *jobvt, dim m, dim n, submatrix A, void *s, submatrix U,
                    submatrix Vt)
{
    grid_job job = job_for(GRID_SVD, type, A);
    set_operand(&job, OPERAND_A, INPUT, FULL, distributed_argument(&job, A, m, n));
    if (vectors_option(&job, jobu))
        set_operand(&job, OPERAND_B, OUTPUT, FULL, distributed_argument(&job, U, m, dim_min(m, n)));
    if (vectors_option(&job, jobvt))
        set_operand(&job, OPERAND_C, OUTPUT, FULL,
                    distributed_adjoint(distributed_argument(&job, Vt, dim_min(m, n), n)));
    job.spectrum.promises_small_values = true;
    job.vector = s;
    return job;
}

#define PROBLEM(method, type, B) eigenproblem(method, type, jobz, uplo, *n, SUBMATRIX(A), B, w, SUBMATRIX(Z))
#define SUBSET(type, B) in_range(PROBLEM(OTHER_METHOD, type, B), (range_arguments){range, vl, vu, il, iu})
#define BOUNDS const void *vl, const void *vu, const int *il, const int *iu
#define FOUND .values_found = m, .vectors_found = nz
#define CLUSTERS .ifail = ifail, .iclustr = iclustr, .gap = gap

/* The three workspaces, of which the real routines lack the second. */
#define SPACES(IF_COMPLEX) SPACE(work), IF_COMPLEX(SPACE(rwork), ) SPACE(iwork)
#define ALL_GIVEN(IF_COMPLEX) GIVEN(work), IF_COMPLEX(GIVEN(rwork), ) GIVEN(iwork)
#define ALL_PASSED(IF_COMPLEX) PASSED(work), IF_COMPLEX(PASSED(rwork), ) PASSED(iwork)

#define HEEV(name, type, IF_COMPLEX)                                                                                   \
    void name(const char *jobz, const char *uplo, const int *n, PARAMETERS(A), void *w, PARAMETERS(Z), SPACE(work),    \
              IF_COMPLEX(SPACE(rwork), ) int *info, size_t first, size_t second)                                       \
        ENTRY(name, PROBLEM(OTHER_METHOD, type, NO_MATRIX), (info, GIVEN(work), IF_COMPLEX(GIVEN(rwork))), jobz, uplo, \
              n, ARGUMENTS(A), w, ARGUMENTS(Z), PASSED(work), IF_COMPLEX(PASSED(rwork), ) info, first, second)
#define HEEVD(name, type, IF_COMPLEX)                                                                                  \
    void name(const char *jobz, const char *uplo, const int *n, PARAMETERS(A), void *w, PARAMETERS(Z),                 \
              SPACES(IF_COMPLEX), int *info, size_t first, size_t second)                                              \
        ENTRY(name, PROBLEM(DIVIDE_AND_CONQUER, type, NO_MATRIX), (info, ALL_GIVEN(IF_COMPLEX)), jobz, uplo, n,        \
              ARGUMENTS(A), w, ARGUMENTS(Z), ALL_PASSED(IF_COMPLEX), info, first, second)
#define HEEVR(name, type, IF_COMPLEX)                                                                                  \
    void name(const char *jobz, const char *range, const char *uplo, const int *n, PARAMETERS(A), BOUNDS, int *m,      \
              int *nz, void *w, PARAMETERS(Z), SPACES(IF_COMPLEX), int *info, size_t first, size_t second,             \
              size_t third)                                                                                            \
        ENTRY(name, SUBSET(type, NO_MATRIX), (info, ALL_GIVEN(IF_COMPLEX), FOUND), jobz, range, uplo, n, ARGUMENTS(A), \
              vl, vu, il, iu, m, nz, w, ARGUMENTS(Z), ALL_PASSED(IF_COMPLEX), info, first, second, third)

/* The lists of heevx and hegvx, from the bounds on. */
#define EXPERT_PARAMETERS(IF_COMPLEX)                                                                                  \
    BOUNDS, const void *abstol, int *m, int *nz, void *w, const void *orfac, PARAMETERS(Z), SPACES(IF_COMPLEX),        \
        int *ifail, int *iclustr, void *gap, int *info, size_t first, size_t second, size_t third
#define EXPERT_ARGUMENTS(IF_COMPLEX)                                                                                   \
    vl, vu, il, iu, abstol, m, nz, w, orfac, ARGUMENTS(Z), ALL_PASSED(IF_COMPLEX), ifail, iclustr, gap, info, first,   \
        second, third
#define HEEVX(name, type, IF_COMPLEX)                                                                                  \
    void name(const char *jobz, const char *range, const char *uplo, const int *n, PARAMETERS(A),                      \
              EXPERT_PARAMETERS(IF_COMPLEX))                                                                           \
        ENTRY(name, SUBSET(type, NO_MATRIX), (info, ALL_GIVEN(IF_COMPLEX), FOUND, CLUSTERS), jobz, range, uplo, n,     \
              ARGUMENTS(A), EXPERT_ARGUMENTS(IF_COMPLEX))
#define HEGVX(name, type, IF_COMPLEX)                                                                                  \
    void name(const int *ibtype, const char *jobz, const char *range, const char *uplo, const int *n, PARAMETERS(A),   \
              PARAMETERS(B), EXPERT_PARAMETERS(IF_COMPLEX))                                                            \
        ENTRY(name, of_pencil(*ibtype, SUBSET(type, SUBMATRIX(B))), (info, ALL_GIVEN(IF_COMPLEX), FOUND, CLUSTERS),    \
              ibtype, jobz, range, uplo, n, ARGUMENTS(A), ARGUMENTS(B), EXPERT_ARGUMENTS(IF_COMPLEX))

#define REDUCTION(type) of_pencil(*ibtype, reduction(type, uplo, *n, SUBMATRIX(A), SUBMATRIX(B)))
#define HEGST(name, type, IF_COMPLEX)                                                                                  \
    void name(const int *ibtype, const char *uplo, const int *n, PARAMETERS(A), PARAMETERS(B), void *scale, int *info, \
              size_t length) ENTRY(name, REDUCTION(type), (info, .scale = scale), ibtype, uplo, n, ARGUMENTS(A),       \
                                   ARGUMENTS(B), scale, info, length)
#define HENGST(name, type, IF_COMPLEX)                                                                                 \
    void name(const int *ibtype, const char *uplo, const int *n, PARAMETERS(A), PARAMETERS(B), void *scale,            \
              SPACE(work), int *info, size_t length)                                                                   \
        ENTRY(name, REDUCTION(type), (info, GIVEN(work), .scale = scale), ibtype, uplo, n, ARGUMENTS(A), ARGUMENTS(B), \
              scale, PASSED(work), info, length)

#define GESVD(name, type, IF_COMPLEX)                                                                                  \
    void name(const char *jobu, const char *jobvt, const int *m, const int *n, PARAMETERS(A), void *s, PARAMETERS(U),  \
              PARAMETERS(V), SPACE(work), IF_COMPLEX(void *rwork, ) int *info, size_t first, size_t second)            \
        ENTRY(name, svd(type, jobu, jobvt, *m, *n, SUBMATRIX(A), s, SUBMATRIX(U), SUBMATRIX(V)),                       \
              (info, GIVEN(work), IF_COMPLEX(.rwork = rwork)), jobu, jobvt, m, n, ARGUMENTS(A), s, ARGUMENTS(U),       \
              ARGUMENTS(V), PASSED(work), IF_COMPLEX(c.out.rwork, ) info, first, second)

#define HERMITIAN_ENTRIES(ROUTINE, name) REAL_ENTRIES(ROUTINE, sy##name) COMPLEX_ENTRIES(ROUTINE, he##name)
HERMITIAN_ENTRIES(HEEV, ev)
HERMITIAN_ENTRIES(HEEVD, evd)
HERMITIAN_ENTRIES(HEEVR, evr)
HERMITIAN_ENTRIES(HEEVX, evx)
HERMITIAN_ENTRIES(HEGVX, gvx)
HERMITIAN_ENTRIES(HEGST, gst)
HERMITIAN_ENTRIES(HENGST, ngst)
ENTRIES(GESVD, gesvd)
