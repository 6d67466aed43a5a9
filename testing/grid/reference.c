#include "testing/grid/reference.h"

#include "gabbro.h"
#include "testing/tester/trial.h"

#include <stdlib.h>
#include <string.h>

static grid solo;

void make_solo_grids(void)
{
    for (int other = 0, context; other < ranks; other++) {
        Cblacs_get(0, 0, &context);
        Cblacs_gridmap(&context, &other, 1, 1, 1);
        if (other == rank)
            solo = described(context);
    }
}

/* It is not Hermitian, so that the wrong triangle gives a wrong result. */
static scalar noise(dim i, dim j)
{
    return make_scalar(sin((double)((i + 1) * (2 * j + 1))), sin((double)(i * i - j * j))) / 32;
}
static scalar ramp(dim i, dim j) { return noise(i, j) + (i == j ? (double)i + 1 : 0); }
static scalar near_identity(dim i, dim j) { return noise(j, i) / 16 + (i == j); }
/* Its large elements are off the diagonal, so that rows move. */
static scalar crossed(dim i, dim j) { return ramp(i ^ 5, j) + (i == j ? 0.5 : 0); }

static bool has_pivots(scalapack_routine routine) { return routine == GETRI || routine == GETRS; }

problem prepared(request r, grid on)
{
    const problem p = problem_for(r, on);
    fill_operand(&p, 0, r.routine == GETRF || r.routine == GESV ? crossed : ramp);
    const int inputs = r.routine == HEGVX ? 2 : r.routine >= HEEV ? 1 : operand_count(&r) - (r.beta == 0);
    for (int i = 1; i < inputs; i++)
        fill_operand(&p, i, near_identity);
    for (dim i = 0; i < p.local[0].m && has_pivots(r.routine); i++) {
        const dim row = operand_index(&p, 0, DOWN, i), n = r.sizes[0][DOWN];
        p.pivots[i] = row < 0 ? 0 : (int)(r.offset + 1 + row + 7 * (row + 1) % (n - row));
    }
    return p;
}

/* With no memory on the device, the layer passes the call to ScaLAPACK. */
problem reference_for(request r)
{
    r.offset = r.skew = r.source[DOWN] = r.source[ACROSS] = 0;
    const problem p = prepared(r, solo);
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", "1") == 0);
    EXPECT(run(&p) == 0 && logged("path=scalapack"));
    EXPECT(gabbro_set("GABBRO_DEVICE_MEMORY", NULL) == 0);
    return p;
}

static bool has_same_operand(const problem *p, const problem *other, int operand)
{
    const mat A = p->local[operand];
    return memcmp(A.data, other->local[operand].data, A.ld * A.n * type_size(A.type)) == 0;
}

static bool is_poison_at(mat A, dim i, dim j)
{
    scalar poison;
    memset(&poison, POISON, sizeof poison);
    return memcmp(mat_address(A, i, j), &poison, type_size(A.type)) == 0;
}

bool is_as_prepared(const problem *p)
{
    const problem given = prepared(p->r, p->g);
    bool holds = memcmp(p->pivots, given.pivots, p->local[0].m * sizeof(int)) == 0;
    for (int i = 0; i < operand_count(&p->r); i++)
        holds &= has_same_operand(p, &given, i);
    return holds;
}

static bool is_within(double scale, const request *r, scalar value, scalar wanted)
{
    const double order = (double)dim_max(r->sizes[0][DOWN], r->sizes[0][ACROSS]);
    return cabs(value - wanted) <= 30 * unit_roundoff(r->type) * order * scale;
}

static double largest_finite_element(mat A)
{
    double largest = 0;
    FOR_EACH_ELEMENT (i, j, FULL, A)
        largest = fmax(largest, cabs(mat_get(A, i, j)));
    return largest;
}

static int values_in(const problem *p)
{
    const request *r = &p->r;
    if (HEEVR <= r->routine && r->routine <= HEGVX)
        return p->found->values;
    return r->routine < HEEV ? 0 : (int)dim_min(r->sizes[0][DOWN], r->sizes[0][ACROSS]);
}

/* Vectors are compared without their phases. Of eigenvectors, only the wanted columns may be written. */
static bool has_right_operand(const problem *p, const problem *reference, int operand)
{
    const request *r = &p->r;
    const bool are_vectors = r->routine >= HEEV && operand > (r->routine == HEGVX);
    const mat A = p->local[operand], whole = reference->local[operand];
    const mat padded = mat_view(A.data, A.ld, A.n, A.ld, A.type, HOST);
    const dim columns = are_vectors && r->routine != GESVD ? values_in(reference) : whole.n;
    const double scale = largest_finite_element(whole);
    bool holds = true;
    FOR_EACH_ELEMENT (i, j, FULL, padded) {
        const dim row = operand_index(p, operand, DOWN, i), column = operand_index(p, operand, ACROSS, j);
        const bool is_inside = i < A.m && row >= 0 && 0 <= column && column < columns;
        if (!is_inside || (is_poison_at(whole, row, column) && (are_vectors || r->beta == 0)))
            holds &= is_poison_at(padded, i, j);
        else if (are_vectors)
            holds &= is_within(scale, r, cabs(mat_get(A, i, j)), cabs(mat_get(whole, row, column)));
        else
            holds &= is_within(scale, r, mat_get(A, i, j), mat_get(whole, row, column));
    }
    return holds;
}

static bool has_right_vector(const problem *p, const problem *reference)
{
    const request *r = &p->r;
    const dim order = dim_min(r->sizes[0][DOWN], r->sizes[0][ACROSS]), count = values_in(reference);
    bool holds = values_in(p) == count;
    for (dim i = 0; i < p->values.m; i++)
        holds &= i < count ? is_within((double)order, r, mat_get(p->values, i, 0), mat_get(reference->values, i, 0))
                           : is_poison_at(p->values, i, 0);
    for (dim i = 0; i < p->local[0].m && (r->routine == GETRF || r->routine == GESV); i++) {
        const dim row = operand_index(p, 0, DOWN, i);
        holds &= row < 0 || row >= order || p->pivots[i] == reference->pivots[row] + r->offset;
    }
    for (dim j = 0; j < p->tau.m && r->routine == GEQRF; j++) {
        const dim column = operand_index(p, 0, ACROSS, j);
        holds &=
            column < 0 || column >= order || is_within(1, r, mat_get(p->tau, j, 0), mat_get(reference->tau, column, 0));
    }
    return holds;
}

static bool has_right_selection(const problem *p, const problem *reference)
{
    const request *r = &p->r;
    const selection *found = p->found, *wanted = reference->found;
    const dim real_size = type_size(real_type(r->type));
    bool holds =
        r->routine != HEGST && r->routine != HENGST ? true : load_element(real_type(r->type), &found->scale) == 1;
    if (r->routine < HEEVR || r->routine > HEGVX || r->jobs[0] != 'V')
        return holds;
    holds &= found->vectors == wanted->values;
    for (int i = 0; i < found->values && r->routine != HEEVR; i++)
        holds &= p->failed[i] == 0 && found->clusters[0] == 0 && memcmp(found->gaps, wanted->gaps, real_size) == 0;
    return holds;
}

/* ScaLAPACK destroys the matrix of an eigenproblem or an SVD. */
bool matches(const problem *p, const problem *reference)
{
    bool holds = has_right_vector(p, reference) && has_right_selection(p, reference);
    for (int i = p->r.routine >= HEEV; i < operand_count(&p->r); i++)
        holds &= has_right_operand(p, reference, i);
    return holds;
}
