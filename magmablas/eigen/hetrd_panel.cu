// A panel of the reduction to tridiagonal form with its update deferred, as in LAPACK's latrd, in one launch. The true
// matrix is A - V W^H - W V^H, so a step only reads A, and only its lower triangle. That suits a matrix which is too
// large to stay on chip.
//
// A step has two phases, with a barrier of the whole grid after each. In the first a block owns a tile, of which it
// keeps as much as fits in shared memory, and multiplies it and its adjoint by the column x. The blocks on the diagonal
// have half a tile, and so also multiply by V^H and W^H. In the second a block owns 32 rows at a time, adds up their
// partial sums, and finds their elements of v, of w and of the next column. The formulas are those of one_stage.cuh.
#include "magmablas/common/grid_barrier.cuh"
#include "magmablas/common/householder.cuh"
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/eigen/args.h"
#include "ops/eigen/panel_layout.h"
}

namespace {
constexpr int THREADS = PANEL_WARPS * WARP, BATCH = PANEL_COLUMN_BATCH;

template <class T> struct Panel {
    View<T> A;
    View<T> VW;              // with each column of V followed by W's
    View<T> x;               // a column for each parity of the step
    View<T> products;        // A x, with a column for each range
    View<T> overlaps;        // VW^H x, likewise
    View<T> scalars;         // each tile's part of x^H A x, and each range's of the squares of x's tail
    int *arrivals, *largest; // the barrier's count, and the biased exponent of each column's largest element
    View<double> diagonals;
    T *tau;
    panel_layout layout;
    int resident_columns;
};

constexpr int EXPONENT_BIAS = 2000;

template <class T> struct alignas(16) Shared {
    T overlaps[2 * HETRD_PANEL], head_row[2 * HETRD_PANEL];
    T products[PANEL_WARPS][WARP], elements[PANEL_WARPS][WARP];
    Real<T> of_warp[2][PANEL_WARPS];
};

template <class T> class Tile {
    static constexpr int RUN = Run<T>::LENGTH, CHUNK = WARP * RUN;
    const Panel<T> &p;
    const int side = p.layout.side, sums_ld = side + 2 * HETRD_PANEL;
    int down = 0, across = blockIdx.x, rows, columns;
    T *x_rows, *x_columns, *row_sums, *column_sums, *resident;

    __device__ const T *corner() const { return &p.A(down * side, across * side); }

    // A lane's run of a batch of columns. Those beyond the edges are zeros.
    static __device__ __forceinline__ void load(const T *first, dim ld, int count, Run<T> (&a)[BATCH])
    {
#pragma unroll
        for (int c = 0; c < BATCH; c++)
            a[c] = c < count ? *(const Run<T> *)&first[c * ld] : Run<T>{};
    }

    static __device__ __forceinline__ void multiply_adjoint(const Run<T> (&a)[BATCH], Run<T> x, T *products)
    {
        T sums[BATCH] = {};
#pragma unroll
        for (int at = 0; at < BATCH * RUN; at++)
            sums[at % BATCH] =
                multiply_add(conjugate(a[at % BATCH].element[at / BATCH]), x.element[at / BATCH], sums[at % BATCH]);
        const T sum = sum_slots<BATCH>(sums);
        if (threadIdx.x % WARP < BATCH)
            products[threadIdx.x % WARP] = sum;
    }

    // Both products count the diagonal, so it is halved.
    static __device__ __forceinline__ void keep_lower_triangle(int i, int j, Run<T> (&a)[BATCH])
    {
#pragma unroll
        for (int at = 0; at < BATCH * RUN; at++) {
            T &element = a[at / RUN].element[at % RUN];
            const int below = i + at % RUN - (j + at / RUN);
            element = below > 0 ? element : number<T>(below == 0 ? real_part(element) / 2 : 0);
        }
    }

    __device__ __forceinline__ void multiply_part(int chunk, int slice, int deferred)
    {
        const int i = chunk * CHUNK + threadIdx.x % WARP * RUN, stride = p.layout.slices * BATCH;
        const Run<T> x = i < side ? *(const Run<T> *)&x_rows[i] : Run<T>{};
        Run<T> sums = {}, a[BATCH];
#pragma unroll 1
        for (int done = slice * BATCH; done < side; done += stride) {
            const int j = deferred % 4 ? side - BATCH - done : done; // the last step's last columns are still in L2
            const int count = i >= rows || (down == across && i + RUN <= j) ? 0 : columns - j;
            if (j < p.resident_columns)
                load(resident + i + j * side, side, count, a);
            else
                load(corner() + i + j * p.A.col_step, p.A.col_step, count, a);
            if (down == across && j + BATCH > chunk * CHUNK)
                keep_lower_triangle(i, j, a);
#pragma unroll
            for (int at = 0; at < BATCH * RUN; at++)
                sums.element[at % RUN] =
                    multiply_add(a[at / RUN].element[at % RUN], x_columns[j + at / RUN], sums.element[at % RUN]);
            multiply_adjoint(a, x, &column_sums[chunk * sums_ld + j]);
        }
        if (i < side)
            *(Run<T> *)&row_sums[slice * side + i] = sums;
#pragma unroll 1
        for (int j = slice * BATCH; j < deferred && down == across; j += stride) {
            load(&p.VW(down * side + i, j), p.VW.col_step, i < rows ? deferred - j : 0, a);
            multiply_adjoint(a, x, &column_sums[chunk * sums_ld + side + j]);
        }
    }

    static __device__ T total(const T *partial_sums, int count, int ld)
    {
        T sum = {};
        for (int part = 0; part < count; part++)
            sum = sum + partial_sums[part * ld];
        return sum;
    }

public:
    __device__ Tile(const Panel<T> &p, T *storage) : p(p)
    {
        while (across > down)
            across -= ++down;
        rows = exists() ? min(int(p.VW.m) - down * side, side) : 0;
        columns = exists() ? min(int(p.VW.m) - across * side, side) : 0;
        x_rows = storage;
        x_columns = x_rows + side;
        row_sums = x_columns + side;
        column_sums = row_sums + p.layout.slices * side;
        resident = storage + panel_sum_elements(p.layout);
        for (int j = threadIdx.x / WARP; j < min(p.resident_columns, columns); j += PANEL_WARPS)
#pragma unroll 4
            for (int i = threadIdx.x % WARP * RUN; i < rows; i += CHUNK)
                *(Run<T> *)&resident[i + j * side] = *(const Run<T> *)&corner()[i + j * p.A.col_step];
    }

    __device__ bool exists() const { return down < p.layout.ranges; }

    // The first phase, for x times a factor.
    __device__ void multiply(Shared<T> &shared, int head, Real<T> factor)
    {
        const int deferred = 2 * (head - 1);
        for (int i = threadIdx.x; i < side; i += THREADS) {
            x_rows[i] = i < rows ? factor * p.x(down * side + i, head % 2) : T{};
            x_columns[i] = i < columns ? factor * p.x(across * side + i, head % 2) : T{};
        }
        __syncthreads();
        for (int part = threadIdx.x / WARP; part < p.layout.chunks * p.layout.slices; part += PANEL_WARPS)
            multiply_part(part % p.layout.chunks, part / p.layout.chunks, deferred);
        __syncthreads();

        Real<T> form = 0, squares = 0;
        for (int i = threadIdx.x; i < side; i += THREADS) {
            const T of_row = total(row_sums + i, p.layout.slices, side),
                    of_column = total(column_sums + i, p.layout.chunks, sums_ld);
            form += 2 * real_part(conjugate(x_columns[i]) * of_column);
            squares += down * side + i > head ? squared(x_rows[i]) : 0;
            if (i < rows)
                p.products(down * side + i, across) = down == across ? of_row + of_column : of_row;
            if (i < columns && down != across)
                p.products(across * side + i, down) = of_column;
        }
        if (const int j = THREADS - 1 - threadIdx.x; j < deferred && down == across)
            p.overlaps(j, down) = total(column_sums + side + j, p.layout.chunks, sums_ld);
        form = block_sum(form, shared.of_warp[0]);
        if (down == across)
            squares = block_sum(squares, shared.of_warp[1]);
        if (threadIdx.x == 0) {
            p.scalars(blockIdx.x, 0) = number<T>(form);
            p.scalars(blockIdx.x, 1) = number<T>(down == across ? squares : 0);
        }
    }
};

// What all rows need in the second phase. Every block works it out, in its first warp.
template <class T> struct StepScalars {
    Real<T> form = 0, squares = 0, diagonal;
    T alpha, product;
    Real<T> beta, inverse_beta, shift;
    T tau, scale, w_head;

    // The loads, which need no barrier of the block.
    __device__ __forceinline__ void fetch(const Panel<T> &p, int head, Real<T> factor)
    {
        const int ranges = p.layout.ranges;
#pragma unroll
        for (int first = 0; first < MOST_PANEL_RANGES * (MOST_PANEL_RANGES + 1) / 2; first += WARP)
            if (const int tile = first + threadIdx.x; tile < ranges * (ranges + 1) / 2) {
                form += real_part(p.scalars(tile, 0));
                squares += real_part(p.scalars(tile, 1));
            }
        product = threadIdx.x < ranges ? p.products(head, threadIdx.x) : T{};
        diagonal = threadIdx.x == 0 ? real_part(p.A(head, head)) : 0;
        alpha = factor * p.x(head, head % 2);
    }

    __device__ __forceinline__ void complete(const Shared<T> &shared, int deferred)
    {
        for (int j = threadIdx.x; j < deferred; j += WARP) {
            form -= real_part(conjugate(shared.overlaps[j]) * shared.overlaps[j ^ 1]);
            product = multiply_add(-shared.head_row[j], shared.overlaps[j ^ 1], product);
            diagonal -= real_part(shared.head_row[j] * conjugate(shared.head_row[j ^ 1]));
        }
        form = warp_sum(form);
        product = warp_sum(product);
        diagonal = warp_sum(diagonal);
        const Reflector<T> H = Reflector<T>::unless_negligible(alpha, warp_sum(squares));
        beta = H.beta;
        tau = H.tau;
        scale = H.scale;
        inverse_beta = is_zero(tau) ? 0 : 1 / beta;
        shift = is_zero(tau) ? 0 : (diagonal + inverse_beta * (inverse_beta * form - 2 * real_part(product))) / 2;
        w_head = w_of(number<T>(1), number<T>(diagonal), product);
    }

    __device__ T w_of(T v, T element, T A_x) const
    {
        return is_zero(tau) ? T{} : element - inverse_beta * A_x - shift * v;
    }
};

// For a whole warp.
template <class T> __device__ void set_next_column(const Panel<T> &p, int head, int i, T x)
{
    if (i < p.x.m)
        p.x(i, head % 2) = x;
    const Real<T> size = fmax(fabs(real_part(x)), fabs(imag_part(x)));
    int exponent = size > 0 ? ilogb(size) + EXPONENT_BIAS : 0;
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        exponent = max(exponent, from_partner(exponent, apart));
    if (threadIdx.x == 0)
        atomicMax(&p.largest[head], exponent);
}

// The second phase, for the rows from `first` on. A lane owns a row, and a warp some of the terms of its sums.
template <class T>
__device__ __forceinline__ void finish_rows(const Panel<T> &p, Shared<T> &shared, int head, Real<T> factor, int first)
{
    constexpr int TERMS = 2 * HETRD_PANEL / PANEL_WARPS;
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP, i = first + lane, deferred = 2 * (head - 1);
    const bool is_live = head < i && i < p.A.m;
    T own_row[TERMS];
#pragma unroll
    for (int t = 0; t < TERMS; t++)
        own_row[t] = is_live && warp + t * PANEL_WARPS < deferred ? p.VW(i, warp + t * PANEL_WARPS) : T{};
    T product = is_live && warp < p.layout.ranges ? p.products(i, warp) : T{};
    T element = is_live && warp == 0 ? p.A(i, head) : T{};
    const T x = is_live && warp == 0 ? factor * p.x(i, head % 2) : T{};
    StepScalars<T> step;
    if (warp == 0)
        step.fetch(p, head, factor);
    if (const int j = THREADS - 1 - threadIdx.x; j < 2 * HETRD_PANEL) {
        T sum = {};
#pragma unroll
        for (int range = 0; range < MOST_PANEL_RANGES; range++)
            sum = sum + (j < deferred && range < p.layout.ranges ? p.overlaps(j, range) : T{});
        shared.overlaps[j] = sum;
        shared.head_row[j] = j < deferred ? p.VW(head, j) : T{};
    }
    __syncthreads();
#pragma unroll
    for (int t = 0; t < TERMS; t++) {
        const int partner = (warp + t * PANEL_WARPS) ^ 1;
        product = multiply_add(-own_row[t], shared.overlaps[partner], product);
        element = multiply_add(-own_row[t], conjugate(shared.head_row[partner]), element);
    }
    shared.products[warp][lane] = product;
    shared.elements[warp][lane] = element;
    if (warp == 0)
        step.complete(shared, deferred);
    __syncthreads();
    if (warp != 0)
        return;

#pragma unroll
    for (int other = 1; other < PANEL_WARPS; other++) {
        product = product + shared.products[other][lane];
        element = element + shared.elements[other][lane];
    }
    const T v = i == head ? number<T>(1) : step.scale * x;
    const T w = i == head ? step.w_head : step.w_of(v, element, product);
    if (i < p.VW.m) {
        p.VW(i, deferred) = v;
        p.VW(i, deferred + 1) = w;
        p.A(i, head - 1) = v;
    }
    set_next_column(p, head + 1, i, is_live ? multiply_add(-v, conjugate(step.w_head), element - w) : T{});
    if (i == head) {
        p.diagonals(head, 0) = step.diagonal - 2 * real_part(step.w_head);
        p.diagonals(head - 1, 1) = step.beta / factor;
        p.tau[head - 1] = step.tau;
    }
}

// Each column is scaled to a largest element near 1, which keeps x^H A x in range.
template <class T> __global__ void __launch_bounds__(THREADS, 1) panel_kernel(const __grid_constant__ Panel<T> p)
{
    Shared<T> &shared = *shared_memory<Shared<T>>();
    Tile<T> tile(p, (T *)(&shared + 1));
    const int first_row = blockIdx.x * WARP, stride = gridDim.x * WARP, largest_shift = IS_SINGLE<T> ? 100 : 900;
    for (int i = first_row + threadIdx.x; threadIdx.x < WARP && i - int(threadIdx.x) < p.x.m; i += stride)
        set_next_column(p, 1, i, 0 < i && i < p.A.m ? p.A(i, 0) : T{});
    if (blockIdx.x == 0 && threadIdx.x == 0)
        p.diagonals(0, 0) = real_part(p.A(0, 0));

    GridBarrier grid = {p.arrivals};
    for (int head = 1; 2 * head <= p.VW.n; head++) {
        grid.sync();
        const Real<T> factor = scalbn(Real<T>(1), min(EXPONENT_BIAS - p.largest[head], largest_shift));
        if (tile.exists())
            tile.multiply(shared, head, factor);
        grid.sync();
        for (int first = first_row; first < p.VW.m; first += stride) {
            if (first > first_row)
                __syncthreads();
            finish_rows(p, shared, head, factor, first);
        }
    }
}

template <class T> status reduce_panel(stream *on, const hetrd_panel_args &args)
{
    const device_info *card = card_of(on);
    const panel_workspace &w = args.workspace;
    const dim rows = round_up(args.A.m, REDUCTION_GRANULE);
    Panel<T> p = {view<T>(args.A),
                  view<T>(top_left(w.VW, rows, 2 * args.tau.n)),
                  view<T>(at(w.sums, span_of(0, rows), span_of(MOST_PANEL_RANGES, MOST_PANEL_RANGES + 2))),
                  view<T>(w.sums),
                  view<T>(w.small_sums),
                  view<T>(cols_of(w.small_sums, span_of(MOST_PANEL_RANGES, MOST_PANEL_RANGES + 2))),
                  (int *)w.counters.data,
                  (int *)w.counters.data + 1,
                  view<double>(args.diagonals),
                  (T *)args.tau.data,
                  panel_layout_for(rows, args.A.type, card->multiprocessors)};
    const dim fixed = sizeof(Shared<T>) + panel_sum_elements(p.layout) * sizeof(T), column = p.layout.side * sizeof(T);
    p.resident_columns = int(dim_min((dim(card->shared_per_block_optin) - fixed) / column & -BATCH, p.layout.side));
    const Grid grid = {card->multiprocessors, THREADS, size_t(fixed + p.resident_columns * column), 1,
                       LaunchKind::COOPERATIVE};
    return launch<panel_kernel<T>>(on, grid, p);
}
} // namespace

status cuda_hetrd_panel(stream *on, const hetrd_panel_args *p) { return FOR_TYPE(p->A.type, reduce_panel, on, *p); }
