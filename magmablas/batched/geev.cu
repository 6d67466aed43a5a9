// Batched nonsymmetric eigenproblems, by the steps of LAPACK's geev, in one launch. A block owns a member from the
// check of its elements to its last vector, and then takes another, which bounds the workspace. Up to order 32 the
// block is one warp. The steps are in the folder geev. No result depends on the size of the block.
#include "magmablas/batched/geev/residuals.cuh"
#include "magmablas/batched/geev/schur.cuh"

namespace geev {
// In the layout that batch_geev_args describes.
template <class T> __device__ Member<T> place_member(const batch_geev_args &p)
{
    const int n = int(p.problems.A.shape.n), ld = int(geev_leading_dimension(n)), threads = p.threads;
    char *const workspace = (char *)p.workspace.data + blockIdx.x * p.workspace.ld;
    Wide *const columns = (Wide *)(workspace + n * GEEV_ROW_BYTES);
    const auto reflectors = shared_memory<ShortReflector<T>>();
    T *const on_chip = (T *)(reflectors + GEEV_WINDOW);
    T *const off_chip = (T *)(columns + (p.with_vectors ? 2 * n * threads : 0));
    const auto matrix = [&](int i) { return (i < p.matrices_on_chip ? on_chip : off_chip) + i * ld * n; };
    return {.n = n,
            .with_vectors = p.with_vectors,
            .rows = (Row *)workspace,
            .H = {matrix(0), ld},
            .Z = {matrix(1), ld},
            .B = {matrix(2), n},
            .x = {columns + threadIdx.x, threads},
            .y = {columns + n * threads + threadIdx.x, threads},
            .reflectors = reflectors,
            .window = p.matrices_on_chip > 0 ? nullptr : on_chip};
}

// The imaginary parts of a pair must not underflow, since only they say how to read the vectors.
template <class T> __device__ void store_values(const Member<T> &m, const geev_batch &p, dim number, Form form)
{
    const double least = m.is_single() ? FLT_TRUE_MIN : DBL_TRUE_MIN;
    FOR_THREADS (i, 0, m.n) {
        const Eigenvalue found = m.rows[i].value[form];
        const Wide value = value_times_power(found, 0);
        const bool underflows = found.scaled.im != 0 && fabs(value.im) < least;
        set_wide(member_in(p.values[0], number), i, 0, {value.re, value.im});
        if (!IS_COMPLEX<T>)
            set_wide(member_in(p.values[1], number), i, 0,
                     {underflows ? copysign(least, found.scaled.im) : value.im, 0});
    }
}

__device__ inline void fill_with_nan(const batch &X, dim number)
{
    if (X.count * X.shape.m > 0)
        FOR_THREADS (i, 0, X.shape.m)
            for (int j = 0; j < X.shape.n; j++)
                set_wide(member_in(X, number), i, j, {NAN, NAN});
}

// Returns the info. Only if a balanced value is so wrong that no vector suits it does the whole eigensystem come from
// the unscaled form.
template <class T> __device__ int solve_member(Member<T> &m, const geev_batch &p, dim number)
{
    const Graph graph = {{(unsigned *)m.H.data, m.n}};
    if (!read_graph(m.A, m.n, graph))
        return MAGMA_ERR_NAN;
    find_blocks(m.n, graph, m.rows);
    ResidualCheck check = {};
    for (Form form = BALANCED;; form = UNSCALED) {
        const bool is_scaled = load_form(m, form);
        const int info = find_schur_form(m, form);
        if (info == 0 && m.with_vectors)
            join_blocks(m, form);
        bool has_bad_vector = false;
        if (info == 0 && form == UNSCALED) {
            for_own_vectors(m, p.vectors, number, BALANCED, [&](auto v) { has_bad_vector |= !mend(v, check); });
            if (!__syncthreads_or(has_bad_vector))
                return 0;
        }
        store_values(m, p, number, form);
        if (info != 0 || !m.with_vectors)
            return info;
        estimate_value_noise(m, form);
        if (is_scaled)
            check = prepare_check(m);
        for_own_vectors(m, p.vectors, number, form, [&](auto v) {
            v.find(form);
            const double residual = m.rows[v.columns.lo].residual[v.side] = is_scaled ? residual_of_y(v, check) : 0;
            has_bad_vector |= !(residual <= check.tolerance);
        });
        if (!is_scaled || !__syncthreads_or(has_bad_vector))
            return 0;
    }
}

template <class T>
__global__ void __launch_bounds__(GEEV_MOST_THREADS, GEEV_THREADS_AT_ONCE / GEEV_MOST_THREADS)
    geev_kernel(const __grid_constant__ batch_geev_args args)
{
    const geev_batch &p = args.problems;
    Member<T> m = place_member<T>(args);
    for (dim number = blockIdx.x; number < p.A.count; number += gridDim.x) {
        m.A = member_in(p.A, number);
        const int info = solve_member(m, p, number);
        __syncthreads();
        for (int i = 0; i < 2 && info != 0; i++) {
            if (info == MAGMA_ERR_NAN)
                fill_with_nan(p.values[i], number);
            fill_with_nan(p.vectors[i], number);
        }
        if (threadIdx.x == 0)
            ((pivot *)p.info.data)[number] = info;
    }
}
} // namespace geev

status cuda_batch_geev(stream *on, const batch_geev_args *p)
{
    using namespace geev;
    const Grid grid = {p->workspace.n, p->threads, size_t(p->shared_bytes)};
    return is_complex(p->problems.A.shape.type) ? launch<geev_kernel<Wide>>(on, grid, *p)
                                                : launch<geev_kernel<double>>(on, grid, *p);
}
