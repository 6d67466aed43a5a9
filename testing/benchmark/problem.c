#include "testing/benchmark/problem.h"

#include "testing/benchmark/fill.h"
#include "testing/support/flops.h"
#include "testing/support/hard_spectra.h"

enum { MEMBERS_FOR_A_LARGE_ONE = 500 };

bool has_tight_columns;

static dim leading_dimension(dim m, dim n) { return n > 1 && !has_tight_columns ? round_up(m, 32) : m; }

mat device_matrix(mat_type type, dim m, dim n)
{
    mat A = mat_view(NULL, m, n, leading_dimension(m, n), type, 0);
    if (magma_malloc(&A.data, A.ld * n * type_size(type)))
        die("a %lld x %lld matrix does not fit on the device", (long long)m, (long long)n);
    return A;
}

void move_matrix(mat from, mat to)
{
    if (from.device == HOST)
        magma_xsetmatrix_1D_col_bcyclic(to.type, 1, to.m, to.n, to.n, from.data, from.ld, &to.data, to.ld, NULL);
    else
        magma_xgetmatrix_1D_col_bcyclic(to.type, 1, to.m, to.n, to.n, (const void **)&from.data, from.ld, to.data,
                                        to.ld, NULL);
}

static mat host_copy_of(mat A)
{
    const mat copy = zeros(A.type, A.m, A.n);
    move_matrix(A, copy);
    return copy;
}

static uint64_t seed;

static mat random_on_device(mat_type type, magma_trans_t trans, dim m, dim n, double shift)
{
    const mat A = trans == MagmaNoTrans ? device_matrix(type, m, n) : device_matrix(type, n, m);
    fill_on_device(A, ++seed, shift);
    return A;
}

static void make_hermitian(mat A) { magmablas_xsymmetrize(A.type, MagmaLower, A.n, A.data, A.ld, NULL); }

static mat member_in(mat all, member_place place)
{
    void *first = all.data ? (char *)all.data + place.first_element * type_size(all.type) : NULL;
    return mat_view(first, place.m, place.n, place.ld, all.type, all.device);
}

problem member_problem(const problem *p, dim i)
{
    if (!p->places)
        return *p;
    const member_place place = p->places[i];
    const span own = {place.first_value, place.first_value + dim_min(place.m, place.n)};
    problem member = *p;
    member.m = place.m;
    member.n = place.n;
    member.k = p->k > 0 ? span_len(own) : 0;
    member.count = 1;
    member.places = NULL;
    member.A = member_in(p->A, place);
    member.B = member_in(p->B, place);
    member.original = member_in(p->original, place);
    member.result = member_in(p->result, place);
    member.w = rows_of(p->w, p->benchmark->operation == GEEV ? span_of(2 * own.lo, 2 * own.hi) : own);
    member.pivots = rows_of(p->pivots, own);
    member.tau = rows_of(p->tau, own);
    return member;
}

/* From an eighth of the largest side to all of it. */
static dim random_side(dim largest) { return (dim)ceil((double)largest * (9 + 7 * random_real()) / 16); }

/* Members that are alike lie side by side, as in one wide matrix. One more place marks the end. */
static const member_place *place_members(const problem *p)
{
    member_place *places = zeros(TYPE_BYTE, (p->count + 1) * (dim)sizeof *places, 1).data;
    seed_random(1);
    for (dim i = 0; i < p->count; i++) {
        member_place *own = &places[i];
        const bool is_small = p->benchmark->varies && i % MEMBERS_FOR_A_LARGE_ONE != 0;
        own->n = is_small ? random_side(p->m) : p->n;
        own->m = !p->benchmark->varies                          ? p->m
                 : is_small && p->benchmark->operation == GESDD ? random_side(p->m)
                                                                : own->n;
        own->ld = p->benchmark->varies ? own->m : leading_dimension(p->m, p->n * p->count);
        own[1].first_element = own->first_element + round_up(own->ld * own->n, p->benchmark->varies ? 32 : 1);
        own[1].first_value = own->first_value + own->n;
    }
    return places;
}

/* Storage for all the members. */
static mat members_matrix(const problem *p)
{
    return p->places && p->benchmark->varies ? device_matrix(p->type, p->places[p->count].first_element, 1)
                                             : device_matrix(p->type, p->m, p->n * p->count);
}

static mat random_members(const problem *p, double shift, bool is_hermitian)
{
    const mat members = members_matrix(p);
    for (dim i = 0; i < p->count; i++) {
        const mat member = p->places ? member_in(members, p->places[i]) : members;
        fill_on_device(member, ++seed, shift);
        if (is_hermitian)
            make_hermitian(member);
    }
    return members;
}

/* Members of one size are copies of one matrix, since the host takes long to make it. */
void impose_kind(const problem *p, member_kind kind)
{
    mat A = {0};
    seed_random(1);
    for (dim i = 0; i < p->count; i++) {
        const mat member = member_problem(p, i).original;
        if (!same_shape(A, member))
            A = member_of_kind(kind, p->benchmark->operation != GESDD, p->type, member.m, member.n);
        copy_matrix(A, member);
    }
}

void impose_hard_spectrum(const problem *p, const char *name)
{
    const mat A = zeros(p->type, p->n, p->n);
    seed_random(1);
    fill_hard_spectrum(name, A);
    for (dim i = 0; i < p->count; i++)
        copy_matrix(A, member_problem(p, i).original);
}

static double flops_of(const problem *p)
{
    const dim m = p->m, n = p->n, k = p->k;
    const double flops[] = {
        [GEMM] = gemm_flops(m, n, k),       [HERK] = gemm_flops(n, n, k) / 2,
        [TRSM] = gemm_flops(m, m, n) / 2,   [POTRF] = potrf_flops(n),
        [GETRF] = getrf_flops(m, n),        [GEQRF] = geqrf_flops(m, n),
        [GESV] = getrf_flops(m, n),         [POSV] = potrf_flops(n),
        [GETRI] = 3 * getrf_flops(n, n),    [POTRI] = 3 * potrf_flops(n),
        [HEEVD] = heevd_flops(n, k),        [HEGVD] = heevd_flops(n, k) + hegvd_extra_flops(n, k),
        [GESDD] = gesdd_flops(m, n, 2 * k), [SYTRF] = potrf_flops(n),
        [GEQP3] = geqrf_flops(n, n),        [GEEV] = geev_flops(n, true),
        [HETRD] = heevd_flops(n, 0),        [GEBRD] = gesdd_flops(n, n, 0),
        [SYTRS] = gemm_flops(n, n, 1),
    };
    return in_type(p->type, flops[p->benchmark->operation]);
}

static void create_operands(problem *p)
{
    const benchmark *b = p->benchmark;
    const operation o = b->operation;
    const dim m = p->m, n = p->n, k = p->k;
    const double shift = 2 * sqrt((double)m) + 3; /* beyond the other eigenvalues */
    const bool is_definite = o == POTRF || o == POSV || o == POTRI;
    const bool is_hermitian =
        is_definite || o == HERK || o == HEEVD || o == HEGVD || o == SYTRF || o == SYTRS || o == HETRD;
    p->original = random_members(p, is_definite ? shift : o == GESV ? sqrt((double)m) : 0, is_hermitian);
    if (o <= TRSM)
        p->A = random_on_device(p->type, b->trans_a, m, o == TRSM ? m : k, o == TRSM ? shift : 0);
    if (o == GEMM)
        p->B = random_on_device(p->type, b->trans_b, k, n, 0);
    if (o == GEMM && b->on_host) {
        p->host_A = host_copy_of(p->A);
        p->host_B = host_copy_of(p->B);
    }
    if (is_solver(b)) {
        p->A = random_on_device(p->type, MagmaNoTrans, n, 1, 0);
        p->B = device_matrix(p->type, n, 1);
    }
    if (is_inverse(b))
        p->B = members_matrix(p);
    if (o == HEGVD || o == GESDD || o == GEEV || o == GEBRD) {
        p->A = members_matrix(p);
        p->B = o == HEGVD ? random_members(p, shift, true) : members_matrix(p);
    }
}

problem create_problem(const benchmark *b, mat_type type, dim m, dim n, dim k)
{
    const operation o = b->operation;
    const dim count = b->is_batch ? k : 1;
    if (o == GBSV)
        return band_problem(b, type, m, n, count);
    if (is_batched_blas(b))
        return batched_blas_problem(b, type, m, n, count);
    n = o == GEMM || o == TRSM || o == GEQRF || b->varies || (o == GESDD && b->is_batch) ? n : m;
    k = o == GEMM || o == HERK ? k : (dim)ceil(b->vectors * (double)n);
    if (o == GEQRF && m < n)
        die("%s needs m >= n", b->name);
    if ((is_solver(b) || (is_decomposition(b) && o != GESDD && o != GEEV && o != SYTRF)) && type != TYPE_D)
        die("%s is only for d", b->name);
    problem p = {b, type, m, n, k, count};
    p.places = b->is_batch ? place_members(&p) : NULL;
    create_operands(&p);
    const dim values = p.places ? p.places[count].first_value : n;
    p.w = device_matrix(o == GEEV ? type : real_type(type), (o >= GEEV ? 2 : 1) * values, 1);
    p.result = members_matrix(&p);
    p.host_result = zeros(type, b->on_host || o == SYTRF ? m : 0, n);
    p.pivots = zeros(TYPE_PIVOT, values, 1);
    p.tau = zeros(type, (is_reduction(b) ? 2 : 1) * values, 1);
    for (dim i = 0; i < count; i++) {
        const problem member = member_problem(&p, i);
        p.flops += flops_of(&member);
    }
    return p;
}

void destroy_problem(problem *p)
{
    magma_free(p->A.data);
    magma_free(p->B.data);
    magma_free(p->original.data);
    magma_free(p->result.data);
    magma_free(p->w.data);
    free_matrices();
}

void restore_input(const problem *p)
{
    if (p->benchmark->on_host)
        move_matrix(p->original, p->host_result);
    else
        copy_matrix(p->original, p->result);
    if (p->benchmark->operation == HEGVD)
        copy_matrix(p->B, p->A);
}
