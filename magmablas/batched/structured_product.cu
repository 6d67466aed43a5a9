// Batched hemm and trmm: products in which one factor is stored as a triangle. The loader completes that factor on its
// way to shared memory. In hemm a block owns a tile of C. In trmm it owns a strip of B across the triangle, and
// overwrites its tiles in an order in which none is needed again.
#include "magmablas/batched/square_tiles.cuh"

namespace {
enum class Completion { ADJOINT, ZEROS, UNIT_DIAGONAL };

enum class Stage { ANY, DOWN_COLUMNS, ALONG_ROWS }; // the latter two are regular

template <class T> struct Products {
    Completion rest;
    bool is_lower;
    T alpha, beta;
    batch S, B, C; // C = alpha S B + beta C, or alpha B S^T + beta C
};

// Loads some rows of a completed triangle, a stage at a time. On one side of the diagonal block the storage runs down
// the columns, and on the other along the rows.
template <class T, class Layout, int THREADS> class TriangleLoader {
    static constexpr int EXTENT = Layout::EXTENT, DEPTH = Layout::DEPTH;
    const T *const diagonal;
    const dim ld;
    const int first_row, height, order;
    const Completion rest;
    const bool is_lower, starts_down_columns;
    TileLoader<T, Layout, false, THREADS> down_columns;
    TileLoader<T, Layout, true, THREADS> along_rows;

    static __device__ View<T> beside_diagonal(const View<T> &S, bool is_lower, span rows, bool is_before)
    {
        return (is_before == is_lower ? S : S.transposed())
            .at(rows, is_before ? span_of(0, rows.lo) : span_of(rows.hi, S.n));
    }

    // The elements of a stage that lie in one triangle of the diagonal block, in the order of their storage. A
    // triangular factor also gets the others, as zeros.
    template <bool ALONG_ROWS, bool IS_HERMITIAN> __device__ void load_triangle(T *tile, int first) const
    {
        constexpr int LINE = ALONG_ROWS ? DEPTH : EXTENT, STEP = THREADS / LINE;
        const int along = threadIdx.x % LINE, first_line = threadIdx.x / LINE;
        const int row = along + (ALONG_ROWS ? first : 0), column = first_line + (ALONG_ROWS ? 0 : first); // in storage
        const int to_diagonal = row - column, to_edge = row < height ? height - column : 0;
        const T *from = diagonal + row + column * ld;
#pragma unroll
        for (int lines = 0; lines < EXTENT * DEPTH / LINE; lines += STEP, from += STEP * ld) {
            T *const to = tile + (ALONG_ROWS ? Layout::offset(first_line + lines, along)
                                             : Layout::offset(along, first_line + lines));
            if constexpr (IS_HERMITIAN) { // the two passes must not both take the diagonal
                if ((lines < to_diagonal + ALONG_ROWS) == starts_down_columns)
                    cp_async::copy(to, from, lines < to_edge);
            } else if (rest == Completion::UNIT_DIAGONAL && lines == to_diagonal) {
                *to = number<T>(1);
            } else {
                cp_async::copy(to, from,
                               lines < to_edge && (lines < to_diagonal + starts_down_columns) == starts_down_columns);
            }
        }
    }

    __device__ void load_diagonal(T *tile, int first) const
    {
        if (rest == Completion::ADJOINT) {
            load_triangle<false, true>(tile, first);
            load_triangle<true, true>(tile, first);
        } else if (starts_down_columns == is_lower) {
            load_triangle<false, false>(tile, first);
        } else {
            load_triangle<true, false>(tile, first);
        }
    }

public:
    __device__ TriangleLoader(const View<T> &S, bool is_lower, Completion rest, span rows)
        : diagonal(&S(rows.lo, rows.lo)), ld(S.row_step * S.col_step), first_row(int(rows.lo)),
          height(int(span_len(rows))), order(int(S.n)), rest(rest), is_lower(is_lower),
          starts_down_columns((S.row_step == 1) == is_lower),
          down_columns(beside_diagonal(S, is_lower, rows, starts_down_columns)),
          along_rows(beside_diagonal(S, is_lower, rows, !starts_down_columns))
    {
    }

    // The columns that are not all zeros.
    __device__ span depth() const
    {
        return rest == Completion::ADJOINT ? span_of(0, order)
               : is_lower                  ? span_of(0, first_row + height)
                                           : span_of(first_row, order);
    }

    __device__ bool is_down_columns(int column) const { return (column < first_row) == starts_down_columns; }

    // Where the stages from this column on cease to be whole, aligned, and on one side of the diagonal block.
    __device__ int end_of_regular(int column) const
    {
        if (!(is_down_columns(column) ? down_columns.regular : along_rows.regular))
            return column;
        return column < first_row ? first_row : column < first_row + EXTENT ? column : int(depth().hi) & -DEPTH;
    }

    // The stages must come in order.
    template <Stage KIND> __device__ void load(T *tile, int column)
    {
        constexpr bool IS_REGULAR = KIND != Stage::ANY;
        if (!IS_REGULAR && first_row <= column && column < first_row + EXTENT)
            load_diagonal(tile, column - first_row);
        else if (IS_REGULAR ? KIND == Stage::DOWN_COLUMNS : is_down_columns(column))
            down_columns.load(tile, order - column, IS_REGULAR);
        else
            along_rows.load(tile, order - column, IS_REGULAR);
    }

    // A copy cannot conjugate, so the whole block calls this when the stage has arrived.
    __device__ void conjugate_reflection(T *tile, int column) const
    {
        const int first = column - first_row;
        if (rest != Completion::ADJOINT || (is_lower ? first < 0 : first >= EXTENT))
            return;
#pragma unroll
        for (int at = 0; at < EXTENT * DEPTH; at += THREADS) {
            const int i = threadIdx.x % EXTENT, k = (at + threadIdx.x) / EXTENT, j = first + k;
            T &x = tile[Layout::offset(i, k)];
            x = i == j ? number<T>(real_part(x)) : conjugate_if((i < j) == is_lower, x);
        }
    }
};

// The main loop for one tile, as in BlockProduct. B is the other factor's part, as extent x depth.
template <class Mma, bool IS_LEFT> class StructuredProduct : public ProductSums<Mma, false, IS_LEFT> {
    using Sums = ProductSums<Mma, false, IS_LEFT>;
    using Sums::STAGE_SIZE;
    using Square = typename Sums::LayoutA;

public:
    using T = typename Sums::T;
    // A complex stage arrives a step early, and is conjugated while the one before it is multiplied.
    static constexpr int EARLY = IS_COMPLEX<T>, STAGES = Sums::STAGES + EARLY;
    static constexpr size_t SHARED_BYTES = STAGES * STAGE_SIZE * sizeof(T);

    __device__ __forceinline__ StructuredProduct(const Products<T> &p, const View<T> &S, span rows, const View<T> &B)
        : Sums(IS_LEFT && S.conjugated, !IS_LEFT && S.conjugated)
    {
        constexpr int AHEAD = (STAGES - 1) * Mma::DEPTH;
        constexpr int OF_TRIANGLE = IS_LEFT ? 0 : Square::SIZE, OF_OTHER = Square::SIZE - OF_TRIANGLE;
        TriangleLoader<T, Square, Mma::THREADS> triangle(S, p.is_lower, p.rest, rows);
        const int begin = int(triangle.depth().lo), end = int(triangle.depth().hi);
        TileLoader<T, typename Sums::LayoutB, IS_LEFT, Mma::THREADS> other(B.at(span_of(0, B.m), triangle.depth()));
        T *const stages = shared_memory<T>();
        const auto after = [](int stage) { return stage == (STAGES - 1) * STAGE_SIZE ? 0 : stage + STAGE_SIZE; };
        int stage = 0, fetched = begin;
        const auto step = [&](auto kind) {
            constexpr bool IS_REGULAR = decltype(kind)::value != Stage::ANY;
            const int used = fetched - AHEAD, arrived = used + EARLY * Mma::DEPTH;
            if (IS_REGULAR || arrived >= begin)
                await_copy_groups<Sums::STAGES - 2>();
            if (IS_REGULAR || fetched < end) {
                triangle.template load<decltype(kind)::value>(stages + stage + OF_TRIANGLE, fetched);
                other.load(stages + stage + OF_OTHER, end - fetched, IS_REGULAR);
            }
            cp_async::commit_group();
            fetched += Mma::DEPTH;
            stage = after(stage); // the oldest
            if (EARLY && (IS_REGULAR || (begin <= arrived && arrived < end)))
                triangle.conjugate_reflection(stages + after(stage) + OF_TRIANGLE, arrived);
            if (IS_REGULAR || used >= begin)
                this->add_stage(stages + stage);
        };
        // With no branch in their loops, regular stages overlap the copies with the products. In c the registers do not
        // suffice for that.
        const bool has_regular_loops = !std::is_same_v<T, Complex<float>> && other.regular;
#pragma unroll 1
        while (fetched < end + AHEAD) {
            const int stop = has_regular_loops && fetched >= begin + AHEAD ? triangle.end_of_regular(fetched) : fetched;
            if (fetched >= stop)
                step(std::integral_constant<Stage, Stage::ANY>());
            else if (triangle.is_down_columns(fetched))
#pragma unroll 1
                while (fetched < stop)
                    step(std::integral_constant<Stage, Stage::DOWN_COLUMNS>());
            else
#pragma unroll 1
                while (fetched < stop)
                    step(std::integral_constant<Stage, Stage::ALONG_ROWS>());
        }
    }
};

// So many blocks `abreast` share the tiles of a strip.
template <class Mma, bool IS_LEFT, class T = typename Mma::Element>
__global__ void __launch_bounds__(Mma::THREADS, Mma::BLOCKS_PER_SM) tile_kernel(dim first, Products<T> p, int abreast)
{
    if constexpr (RUNS_HERE<Mma>) {
        const dim index = first + blockIdx.y;
        const View<T> C = member<T>(p.C, index);
        const dim order = IS_LEFT ? C.m : C.n, width = IS_LEFT ? C.n : C.m;
        const span strip = span_block(dim(blockIdx.x / abreast) * Mma::M, Mma::M, width);
        const int tiles = strip.lo < width ? int(ceil_div(order, Mma::M)) : 0;
        const Output<T> out = {p.alpha, p.beta, C.data, C.col_step, FULL};
#pragma unroll 1
        for (int step = int(blockIdx.x % abreast); step < tiles; step += abreast) {
            const span all = {0, order},
                       own = span_block(dim(p.is_lower ? tiles - 1 - step : step) * Mma::M, Mma::M, order);
            const Tile tile = IS_LEFT ? Tile{own, strip} : Tile{strip, own};
            const View<T> B = member<T>(p.B, index);
            prefetch_tile<Mma>(out, tile);
            const StructuredProduct<Mma, IS_LEFT> product(p, member<T>(p.S, index).at(all, all), own,
                                                          (IS_LEFT ? B.transposed() : B).at(strip, all));
            update_square(product, out, tile);
            __syncthreads();
        }
    }
}

template <class Mma, bool IS_LEFT, class T> status launch_tiles(stream *on, const Products<T> &p)
{
    const mat C = IS_LEFT ? p.C.shape : transposed(p.C.shape);
    const int abreast = p.rest == Completion::ADJOINT ? int(ceil_div(C.m, Mma::M)) : 1;
    const Grid grid = {ceil_div(C.n, Mma::M) * abreast, Mma::THREADS, StructuredProduct<Mma, IS_LEFT>::SHARED_BYTES};
    return launch_members<tile_kernel<Mma, IS_LEFT>>(on, p.C.count, grid, p, abreast);
}

template <class Mma, class T> status in_tiles_of(stream *on, mat_side side, const Products<T> &p)
{
    return side == LEFT ? launch_tiles<Mma, true>(on, p) : launch_tiles<Mma, false>(on, p);
}

template <class Mmas, class T> status in_tiles(stream *on, mat_side side, const Products<T> &p)
{
    // The usual tile in z is so small that the loader would take more time than the tensor cores.
    if constexpr (std::is_same_v<Mmas, FastestMmas<Complex<double>>>)
        if (dim_min(p.C.shape.m, p.C.shape.n) > 3 * SMALL_SIDE)
            return in_tiles_of<typename Mmas::Large>(on, side, p);
    return prefers_small_tiles(p.C.shape) ? in_tiles_of<SmallSquare<Mmas>>(on, side, p)
                                          : in_tiles_of<typename Mmas::Square>(on, side, p);
}

// A block has whole members, so that a barrier lets them overwrite B.
template <class T> __global__ void __launch_bounds__(2 * TINY_ELEMENTS) element_kernel(Products<T> p, bool is_left)
{
    const unsigned m = p.C.shape.m, each = m * p.C.shape.n, in_block = blockDim.x / each, at = threadIdx.x % each;
    const dim index = dim(blockIdx.x) * in_block + threadIdx.x / each;
    const int i = int(is_left ? at % m : at / m), j = int(is_left ? at / m : at % m);
    const auto from_left = [&](const batch &X) {
        return is_left ? member<T>(X, index) : member<T>(X, index).transposed();
    };
    const View<T> C = index < p.C.count ? from_left(p.C) : View<T>{};
    const T old = C.holds(i, j) && !is_zero(p.beta) ? C(i, j) : T{};
    T sum = {};
    if (C.holds(i, j)) {
        const View<T> S = member<T>(p.S, index), B = from_left(p.B);
        const View<T> L = p.is_lower ? S : S.transposed();
        const bool is_whole = p.rest == Completion::ADJOINT;
        const int begin = is_whole || p.is_lower ? 0 : i, end = is_whole || !p.is_lower ? int(C.m) : i + 1;
        const T *a = &L(i, begin), *b = &B(begin, j); // `a` goes along a row of L, and then down a column
#pragma unroll 8
        for (int k = begin; k < end; a += k < i ? L.col_step : L.row_step, b += B.row_step, k++) {
            const T s = k != i ? conjugate_if(S.conjugated != ((k > i) == p.is_lower), *a)
                        : p.rest == Completion::UNIT_DIAGONAL ? number<T>(1)
                        : is_whole                            ? number<T>(real_part(*a))
                                                              : conjugate_if(S.conjugated, *a);
            sum = multiply_add(s, *b, sum);
        }
    }
    __syncthreads();
    if (C.holds(i, j))
        C(i, j) = multiply_add(p.alpha, sum, p.beta * old);
}

template <class T> status in_elements(stream *on, mat_side side, const Products<T> &p)
{
    const dim each = p.C.shape.m * p.C.shape.n, in_block = 2 * TINY_ELEMENTS / each;
    return launch<element_kernel<T>>(on, {ceil_div(p.C.count, in_block), int(in_block * each)}, p, side == LEFT);
}

template <class T> status multiply(stream *on, mat_side side, Products<T> p)
{
    if (side == RIGHT) {
        p.S = batch_transposed(p.S);
        p.is_lower = !p.is_lower;
    }
    return is_tiny(p.C.shape) ? in_elements(on, side, p) : FOR_SQUARES(T, on, in_tiles, on, side, p);
}

template <class T> status hemm(stream *on, const batch_hemm_args &p)
{
    return multiply<T>(on, p.side, {Completion::ADJOINT, true, typed<T>(p.alpha), typed<T>(p.beta), p.A, p.B, p.C});
}

template <class T> status trmm(stream *on, const batch_triangular_args &p)
{
    const Completion rest = p.diag == UNIT ? Completion::UNIT_DIAGONAL : Completion::ZEROS;
    return multiply<T>(on, p.side, {rest, p.uplo == LOWER, typed<T>(p.alpha), T{}, p.T, p.B, p.B});
}
} // namespace

status cuda_batch_hemm(stream *on, const batch_hemm_args *p) { return FOR_TYPE(p->C.shape.type, hemm, on, *p); }

status cuda_batch_trmm(stream *on, const batch_triangular_args *p) { return FOR_TYPE(p->B.shape.type, trmm, on, *p); }
