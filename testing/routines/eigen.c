/* All eigenpairs with a small residual and orthonormal vectors prove their values right. Any other result is compared
 * with values that are proved so. */
#include "testing/routines/batched.h"

#include <lapacke.h>

/* Versions. The first two are MAGMA's. */
enum { EVD = 1, EVDX, TWO_STAGE, EVX, EVR, ON_QUEUE };

typedef struct {
    mat A, B; /* both in full; B is empty in a standard problem */
    mat L;    /* B's factor, as the lower triangle of the view */
} pencil;

typedef struct {
    magma_range_t kind;
    double vl, vu;
    dim il, iu;
} range;

static double value_at(mat w, dim i) { return creal(mat_get(w, i, 0)); }

static void check_order(trial *t, mat w)
{
    for (dim i = 1; i < w.m && t->options->check && t->info == 0; i++)
        expect(t, value_at(w, i - 1) <= value_at(w, i), "the eigenvalues do not ascend");
}

static void check_pairs(trial *t, const pencil *p, mat w, mat Z)
{
    const factor A = whole(p->A), B = whole(p->B);
    const vector x = random_vector(Z.n), y = measured(times(whole(Z), x));
    const vector lambda_y = times(whole(Z), scaled_by(w, x));
    const int type = is_empty(p->B) ? 0 : t->itype;
    CHECK(t, t->n,
          type == 0   ? mismatch(times(A, y), lambda_y)
          : type == 1 ? mismatch(times(A, y), times(B, lambda_y))
          : type == 2 ? mismatch(times(A, times(B, y)), lambda_y)
                      : mismatch(times(B, times(A, y)), lambda_y));
    const vector weighted = type == 0  ? y
                            : type < 3 ? times(B, y)
                                       : solved(UPPER, adjoint(p->L), solved(LOWER, p->L, y));
    CHECK(t, t->n, mismatch(x, times(whole(adjoint(Z)), weighted)));
    check_order(t, w);
}

static mat proved_values(trial *t, pencil p)
{
    const mat Z = copy_of(p.A), w = zeros(real_type(t->type), t->n, 1);
    const dim ld = dim_max(t->n, 1);
    p.L = copy_of(p.B);
    if (is_empty(p.B))
        magma_xheevd(t->type, MagmaVec, MagmaLower, t->n, Z.data, ld, w.data, NULL, 1, NULL, 1, NULL, 1, &t->info);
    else
        magma_xhegvd(t->type, t->itype, MagmaVec, MagmaLower, t->n, Z.data, ld, p.L.data, ld, w.data, NULL, 1, NULL, 1,
                     NULL, 1, &t->info);
    check_pairs(t, &p, w, Z);
    return w;
}

static double in_precision(const trial *t, double x) { return is_single(t->type) ? (float)x : x; }

/* Unless the options say otherwise, about the middle third. */
static range range_of(const trial *t, mat spectrum)
{
    const trial_options *o = t->options;
    range r = {t->version == EVD || t->version == ON_QUEUE ? MagmaRangeAll : t->range, o->values[0], o->values[1],
               t->n / 3 + 1, t->n - t->n / 3};
    if (o->indices[0] > 0) {
        r.iu = dim_min((dim)o->indices[1], t->n);
        r.il = dim_min((dim)o->indices[0], dim_max(r.iu, 1));
    } else if (o->fraction > 0) {
        r.il = 1;
        r.iu = dim_min(dim_max((dim)(o->fraction * (double)t->n), 1), t->n);
    }
    if (r.kind == MagmaRangeV && r.vl == r.vu && t->n > 0) {
        const double low = value_at(spectrum, r.il - 1), high = value_at(spectrum, r.iu - 1);
        r.vl = low - fabs(low) / 64 - smallest_normal(t->type);
        r.vu = high + fabs(high) / 64;
    }
    r.vl = in_precision(t, r.vl);
    r.vu = in_precision(t, r.vu);
    return r;
}

static dim count_up_to(mat w, double limit)
{
    dim count = 0;
    while (count < w.m && value_at(w, count) <= limit)
        count++;
    return count;
}

/* How far w is from the run of the spectrum that starts at `first`. The values on either side of that run, and those
 * in it, count by how far they are on the wrong side of the range's limits. */
static double distance_from(mat spectrum, dim first, range r, mat w)
{
    double distance = 0;
    for (dim i = 0; i < w.m; i++)
        distance = max_or_nan(distance, fabs(value_at(w, i) - value_at(spectrum, first + i)));
    if (r.kind == MagmaRangeV && first > 0)
        distance = max_or_nan(distance, value_at(spectrum, first - 1) - r.vl);
    if (r.kind == MagmaRangeV && first + w.m < spectrum.m)
        distance = max_or_nan(distance, r.vu - value_at(spectrum, first + w.m));
    return distance == 0 ? 0 : distance / column_vector(spectrum).bound;
}

static void check_values(trial *t, mat spectrum, range r, mat w)
{
    double distance = INFINITY;
    if (r.kind == MagmaRangeV) { /* a value at a limit may fall either way, so the run may start anywhere */
        expect(t, count_up_to(w, r.vl) == 0 && count_up_to(w, r.vu) == w.m, "a value is out of range");
        for (dim first = 0; first + w.m <= t->n; first++)
            distance = fmin(distance, distance_from(spectrum, first, r, w));
    } else if (w.m == (r.kind == MagmaRangeI ? r.iu - r.il + 1 : t->n)) {
        distance = distance_from(spectrum, r.kind == MagmaRangeI ? r.il - 1 : 0, r, w);
    }
    CHECK(t, t->n, distance);
    check_order(t, w);
}

typedef struct {
    argument a, b, z, w;
    range r;
    magma_int_t count, *support;
} solver_arguments;

/* No work arrays, with lengths of 1. */
#define NO_WORK NULL, 1, NULL, 1, NULL, 1, &t->info
#define LIMITS(r) (r).vl, (r).vu, (r).il, (r).iu

static void call_standard(trial *t, solver_arguments *s)
{
#define HEAD t->jobz, s->r.kind, t->uplo, t->n, s->a.data, s->a.ld, LIMITS(s->r)
#define SEPARATE_Z 0, &s->count, s->w.data, s->z.data, s->z.ld
    const mat_type type = t->type;
    if (t->version == ON_QUEUE)
        t->info = gabbro_xheevd_gpu(type, t->jobz, t->uplo, t->n, s->a.data, s->a.ld, s->w.data, t->queue);
    else if (t->ngpu && t->version == EVD)
        magma_xheevd_m(type, t->ngpu, t->jobz, t->uplo, t->n, s->a.data, s->a.ld, s->w.data, NO_WORK);
    else if (t->ngpu)
        (t->version == EVDX ? magma_xheevdx_m : magma_xheevdx_2stage_m)(type, t->ngpu, HEAD, &s->count, s->w.data,
                                                                        NO_WORK);
    else if (t->version == EVD && t->on_gpu)
        magma_xheevd_gpu(type, t->jobz, t->uplo, t->n, s->a.data, s->a.ld, s->w.data, NULL, 1, NO_WORK);
    else if (t->version == EVD)
        magma_xheevd(type, t->jobz, t->uplo, t->n, s->a.data, s->a.ld, s->w.data, NO_WORK);
    else if (t->version == EVX && t->on_gpu)
        magma_xheevx_gpu(type, HEAD, SEPARATE_Z, NULL, 1, NULL, 1, NULL, 1, NULL, NULL, s->support, &t->info);
    else if (t->version == EVX)
        magma_xheevx(type, HEAD, SEPARATE_Z, NULL, 1, NULL, NULL, s->support, &t->info);
    else if (t->version == EVR && t->on_gpu)
        magma_xheevr_gpu(type, HEAD, SEPARATE_Z, s->support, NULL, 1, NULL, 1, NO_WORK);
    else if (t->version == EVR)
        magma_xheevr(type, HEAD, SEPARATE_Z, s->support, NO_WORK);
    else if (t->on_gpu)
        magma_xheevdx_gpu(type, HEAD, &s->count, s->w.data, NULL, 1, NO_WORK);
    else
        (t->version == EVDX ? magma_xheevdx : magma_xheevdx_2stage)(type, HEAD, &s->count, s->w.data, NO_WORK);
}

static void call_generalized(trial *t, solver_arguments *s)
{
#define PENCIL t->uplo, t->n, s->a.data, s->a.ld, s->b.data, s->b.ld
    if (t->version == ON_QUEUE)
        t->info = gabbro_xhegvd_gpu(t->type, t->itype, t->jobz, PENCIL, s->w.data, t->queue);
    else if (t->ngpu && t->version == EVD)
        magma_xhegvd_m(t->type, t->ngpu, t->itype, t->jobz, PENCIL, s->w.data, NO_WORK);
    else if (t->ngpu)
        (t->version == EVDX ? magma_xhegvdx_m : magma_xhegvdx_2stage_m)(
            t->type, t->ngpu, t->itype, t->jobz, s->r.kind, PENCIL, LIMITS(s->r), &s->count, s->w.data, NO_WORK);
    else if (t->version == EVD)
        magma_xhegvd(t->type, t->itype, t->jobz, PENCIL, s->w.data, NO_WORK);
    else if (t->version == EVX)
        magma_xhegvx(t->type, t->itype, t->jobz, s->r.kind, PENCIL, LIMITS(s->r), SEPARATE_Z, NULL, 1, NULL, NULL,
                     s->support, &t->info);
    else if (t->version == EVR)
        magma_xhegvr(t->type, t->itype, t->jobz, s->r.kind, PENCIL, LIMITS(s->r), SEPARATE_Z, s->support, NO_WORK);
    else
        (t->version == EVDX ? magma_xhegvdx : magma_xhegvdx_2stage)(t->type, t->itype, t->jobz, s->r.kind, PENCIL,
                                                                    LIMITS(s->r), &s->count, s->w.data, NO_WORK);
}

static bool proves_itself(const trial *t) { return t->jobz == MagmaVec && t->range == MagmaRangeAll; }

static mat spectrum_for(trial *t, pencil p)
{
    const bool needed = !proves_itself(t) && (t->options->check || t->range == MagmaRangeV);
    return needed ? proved_values(t, p) : (mat){0};
}

static void check_support(trial *t, const magma_int_t *support, dim count)
{
    for (dim j = 0; j < count; j++)
        expect(t, t->version == EVX ? support[j] == 0 : support[2 * j] == 1 && support[2 * j + 1] == t->n,
               "ifail or isuppz is wrong");
}

static double flops_of(pencil p, dim vectors)
{
    return heevd_flops(p.A.n, vectors) + (is_empty(p.B) ? 0 : hegvd_extra_flops(p.A.n, vectors));
}

static void solve(trial *t, pencil p, void (*call)(trial *, solver_arguments *))
{
    const dim n = t->n;
    const mat_part part = part_of(t->uplo);
    const bool with_vectors = t->jobz == MagmaVec, has_z = with_vectors && (t->version == EVX || t->version == EVR);
    const mat spectrum = spectrum_for(t, p), w = zeros(real_type(t->type), n, 1);
    solver_arguments s = {overwritten(t, part, with_vectors && !has_z ? FULL : part, p.A),
                          in_out(t, part, p.B),
                          output(t, FULL, t->type, has_z ? n : 0, n),
                          {w.data, 1, w},
                          range_of(t, spectrum),
                          (magma_int_t)n,
                          random_matrix(TYPE_Z, n, 1).data};
    if (t->version == ON_QUEUE)
        s.w = output(t, FULL, w.type, n, 1);
    const mat Z = has_z ? s.z.result : s.a.result;
    TIMED(t, flops_of(p, with_vectors ? n : 0), call(t, &s));
    const dim count = t->info == 0 ? s.count : 0;
    t->result = top_left(Z, n, with_vectors ? count : 0);
    t->companion = top_left(s.w.result, count, 1);
    if (!is_batched(t))
        t->flops = flops_of(p, with_vectors ? count : 0);
    else if (!with_vectors)
        expect(t, is_unchanged(&t->placements[0]), "A has changed");
    if (!t->options->check)
        return;

    p.L = t->uplo == MagmaLower ? s.b.result : adjoint(s.b.result);
    const factor L = triangle(LOWER, NON_UNIT, p.L);
    const vector x = random_vector(p.B.n);
    CHECK(t, n, mismatch(times(whole(p.B), x), times(L, times(adjoint_of(L), x))));
    if (with_vectors)
        check_pairs(t, &p, t->companion, t->result);
    if (!proves_itself(t))
        check_values(t, spectrum, s.r, t->companion);
    if (has_z)
        check_support(t, s.support, count);
}

static void test_heevd(trial *t)
{
    const mat A = test_matrix(t, SELF_ADJOINT, t->n, t->n);
    solve(t, (pencil){A, zeros(t->type, 0, 0)}, call_standard);
    IN_LAPACK_AS(t, syevd, heevd, lapacke_const(t->jobz), lapacke_const(t->uplo), A.n, A.data, A.ld,
                 zeros(TYPE_D, A.n, 1).data);
}

static void test_hegvd(trial *t)
{
    const mat A = test_matrix(t, SELF_ADJOINT, t->n, t->n), B = suitable_random(t->type, POSITIVE_DEFINITE, t->n, t->n);
    solve(t, (pencil){A, B}, call_generalized);
    IN_LAPACK_AS(t, sygvd, hegvd, t->itype, lapacke_const(t->jobz), lapacke_const(t->uplo), A.n, A.data, A.ld, B.data,
                 B.ld, zeros(TYPE_D, A.n, 1).data);
}

/* Takes the real parts of the test matrix's three middle diagonals. */
static void test_stedx(trial *t)
{
    const dim n = t->n;
    const mat T = test_matrix(t, SELF_ADJOINT, n, n), d = zeros(real_type(t->type), n, 1), e = copy_of(d);
    FOR_EACH_ELEMENT (i, j, FULL, T) {
        mat_set(T, i, j, i <= j + 1 && j <= i + 1 ? creal(mat_get(T, i, j)) : 0);
        if (i == j || i == j + 1)
            mat_set(i == j ? d : e, j, 0, mat_get(T, i, j));
    }
    const pencil p = {T, zeros(t->type, 0, 0)};
    const mat spectrum = proved_values(t, p);
    const range r = range_of(t, spectrum);
    const argument z = output(t, FULL, t->type, n, n);
    TIMED(t, 4 * potrf_flops(n),
          magma_xstedx(t->type, r.kind, n, LIMITS(r), d.data, e.data, z.data, z.ld, NULL, 1, NULL, 1, NULL, &t->info));
    const span chosen = r.kind == MagmaRangeV   ? span_of(count_up_to(d, r.vl), count_up_to(d, r.vu))
                        : r.kind == MagmaRangeI ? span_of(r.il - 1, r.iu)
                                                : span_of(0, n);
    check_values(t, spectrum, (range){MagmaRangeAll}, d);
    check_pairs(t, &p, rows_of(d, chosen), cols_of(z.result, chosen));
}

enum { ALL = HAS_UPLO | HAS_JOB | HAS_FILE | GIVES_EIGENPAIRS, SOME = ALL | HAS_RANGE };

const routine eigen_routines[] = {
    {"syevd", "heevd", test_heevd, SOME, .versions = EVDX},
    {"syevd_gpu", "heevd_gpu", test_heevd, SOME | ON_GPU, .versions = EVDX},
    {"syevd_queue", "heevd_queue", test_heevd, ALL | ON_GPU, .fixed_version = ON_QUEUE},
    {"syevdx", "heevdx", test_heevd, SOME, .fixed_version = EVDX},
    {"syevdx_gpu", "heevdx_gpu", test_heevd, SOME | ON_GPU, .fixed_version = EVDX},
    {"syevdx_2stage", "heevdx_2stage", test_heevd, SOME, .fixed_version = TWO_STAGE},
    {NULL, "heevx", test_heevd, SOME, .fixed_version = EVX},
    {NULL, "heevx_gpu", test_heevd, SOME | ON_GPU, .fixed_version = EVX},
    {NULL, "heevr", test_heevd, SOME, .fixed_version = EVR},
    {NULL, "heevr_gpu", test_heevd, SOME | ON_GPU, .fixed_version = EVR},
    {"sygvd", "hegvd", test_hegvd, ALL | HAS_ITYPE, .fixed_version = EVD},
    {"sygvd_gpu", "hegvd_gpu", test_hegvd, ALL | HAS_ITYPE | ON_GPU, .fixed_version = ON_QUEUE},
    {"sygvdx", "hegvdx", test_hegvd, SOME | HAS_ITYPE, .fixed_version = EVDX},
    {"sygvdx_2stage", "hegvdx_2stage", test_hegvd, SOME | HAS_ITYPE, .fixed_version = TWO_STAGE},
    {NULL, "hegvx", test_hegvd, SOME | HAS_ITYPE, .fixed_version = EVX},
    {NULL, "hegvr", test_hegvd, SOME | HAS_ITYPE, .fixed_version = EVR},
    {"syevd_m", "heevd_m", test_heevd, ALL | WITH_NGPU, .fixed_version = EVD},
    {"syevdx_m", "heevdx_m", test_heevd, SOME | WITH_NGPU, .fixed_version = EVDX},
    {"syevdx_2stage_m", "heevdx_2stage_m", test_heevd, SOME | WITH_NGPU, .fixed_version = TWO_STAGE},
    {"sygvd_m", "hegvd_m", test_hegvd, ALL | HAS_ITYPE | WITH_NGPU, .fixed_version = EVD},
    {"sygvdx_m", "hegvdx_m", test_hegvd, SOME | HAS_ITYPE | WITH_NGPU, .fixed_version = EVDX},
    {"sygvdx_2stage_m", "hegvdx_2stage_m", test_hegvd, SOME | HAS_ITYPE | WITH_NGPU, .fixed_version = TWO_STAGE},
    {BOTH("stedx"), test_stedx, HAS_RANGE | HAS_FILE, .fixed_version = EVDX},
    {"syevd_batched", "heevd_batched", test_heevd, ALL | ON_GPU, .fixed_version = ON_QUEUE,
     .call_batched = call_heevd_batched},
    {"syevd_vbatched", "heevd_vbatched", test_heevd, ALL | ON_GPU | VARIES, .versions = 2, .fixed_version = ON_QUEUE,
     .call_batched = call_heevd_vbatched},
    {"sygvd_batched", "hegvd_batched", test_hegvd, ALL | HAS_ITYPE | ON_GPU, .fixed_version = ON_QUEUE,
     .call_batched = call_hegvd_batched},
    {0},
};
