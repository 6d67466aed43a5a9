// Batched gemv and hemv. A team of lanes owns some elements of one member's y, and always reads down A's columns. For a
// row of the storage, a lane sums its own. For a column, all share the sum, 8 columns at a time. hemv takes a part of
// each, so it reads the triangle twice, and the second time from the cache.
#include "magmablas/batched/members.cuh"

namespace {
constexpr int THREADS = 128, COLUMNS_AT_ONCE = 8;

struct Teams {
    int lanes, outputs; // 8 or 32 each
    dim per_member;
};

template <class T> struct Products {
    bool is_lower, is_adjoint; // of hemv's storage, and of gemv's A
    T alpha, beta;
    batch A, x, y;
};

// A vector with a negative increment starts at its far end.
template <class T> __device__ View<T> from_its_start(View<T> x)
{
    x.data -= x.row_step < 0 ? (x.m - 1) * x.row_step : 0;
    return x;
}

// S(i, cols) x(cols), of the terms that `keeps` takes, with `factor` applied to S's elements.
template <class T, class Keeps, class Factor>
__device__ T row_times(const View<T> &S, int i, span cols, const View<T> &x, Keeps keeps, Factor factor)
{
    constexpr int AT_ONCE = sizeof(T) == sizeof(float) ? 16 : 8;
    const T *a = &S(i, cols.lo), *b = &x(cols.lo, 0);
    T sum = {};
    for (int first = int(cols.lo), end = int(cols.hi); first < end; first += AT_ONCE) {
        T terms[AT_ONCE][2];
#pragma unroll
        for (int k = 0; k < AT_ONCE; k++, a += S.col_step, b += x.row_step) {
            const bool counts = first + k < end && keeps(first + k);
            terms[k][0] = counts ? *a : T{};
            terms[k][1] = counts ? *b : T{};
        }
#pragma unroll
        for (int k = 0; k < AT_ONCE; k++)
            sum = multiply_add(factor(first + k, terms[k][0]), terms[k][1], sum);
    }
    return sum;
}

// Lane s, modulo 8, gets column first + s times x, within a part of S.
template <class T>
__device__ T columns_times(const View<T> &S, mat_part part, bool conjugates, int first, const View<T> &x, int lanes)
{
    const int lane = threadIdx.x % lanes, count = min(int(S.n) - first, COLUMNS_AT_ONCE);
    const int top = part == STRICTLY_LOWER ? first & -lanes : 0;
    const int bottom = count <= 0 ? 0 : part == STRICTLY_UPPER ? first + count : int(S.m);
    T sums[COLUMNS_AT_ONCE] = {};
#pragma unroll(sizeof(T) == sizeof(float) ? 2 : 1)
    for (int i = top + lane; i < bottom; i += lanes) {
        const int lo = part == STRICTLY_UPPER ? i + 1 - first : 0,
                  hi = part == STRICTLY_LOWER ? min(count, i - first) : count;
        const T *a = &S(i, first), b = conjugate_if(conjugates, x(i, 0));
        T terms[COLUMNS_AT_ONCE];
#pragma unroll
        for (int s = 0; s < COLUMNS_AT_ONCE; s++, a += S.col_step)
            terms[s] = lo <= s && s < hi ? *a : T{};
#pragma unroll
        for (int s = 0; s < COLUMNS_AT_ONCE; s++)
            sums[s] = multiply_add(terms[s], b, sums[s]);
    }
    return conjugate_if(conjugates, sum_slots<COLUMNS_AT_ONCE>(sums, lanes));
}

enum class Form { BY_ROWS, BY_COLUMNS, HERMITIAN };

// The sums need whole warps, so a spare team goes along with an empty matrix.
template <class T, Form FORM>
__global__ void __launch_bounds__(THREADS, sizeof(T) < 16             ? 8
                                           : FORM == Form::BY_COLUMNS ? 4
                                                                      : 6) kernel(Products<T> p, Teams teams)
{
    const dim team = dim(blockIdx.x) * (THREADS / teams.lanes) + threadIdx.x / teams.lanes;
    const dim number = team / teams.per_member, index = dim_min(number, p.y.count - 1);
    const int lane = threadIdx.x % teams.lanes, first = int(team - number * teams.per_member) * teams.outputs,
              i = first + lane;
    View<T> S = member<T>(p.A, index);
    const View<T> x = from_its_start(member<T>(p.x, index));
    const bool is_output =
        number == index && lane < teams.outputs && S.m > 0 && S.n > 0 && i < (FORM == Form::BY_ROWS ? S.m : S.n);
    S.n = number == index && !is_zero(p.alpha) ? S.n : 0;
    S.row_step = 1;
    T *const y = is_output ? &from_its_start(member<T>(p.y, index))(i, 0) : nullptr;
    const T old = is_output && !is_zero(p.beta) ? *y : T{};

    T sum = {};
    if (FORM == Form::BY_ROWS && is_output)
        sum = row_times(
            S, i, span_of(0, S.n), x, [](int) { return true; }, [](int, T a) { return a; });
    const bool is_lower = p.is_lower;
    if (FORM == Form::HERMITIAN && is_output)
        sum = row_times(
            S, i, is_lower ? span_of(0, dim_min(i + 1, S.n)) : span_of(first, S.n), x,
            [&](int k) { return is_lower || k >= i; },
            [&](int k, T a) { return k == i ? ::number<T>(real_part(a)) : a; });
    if constexpr (FORM != Form::BY_ROWS) {
        const mat_part part = FORM == Form::BY_COLUMNS ? FULL : is_lower ? STRICTLY_LOWER : STRICTLY_UPPER;
        for (int done = 0; done < teams.outputs; done += COLUMNS_AT_ONCE) {
            const T of_column =
                columns_times(S, part, FORM == Form::HERMITIAN || p.is_adjoint, first + done, x, teams.lanes);
            sum = (lane & -COLUMNS_AT_ONCE) == done ? sum + of_column : sum;
        }
    }
    if (is_output)
        *y = multiply_add(p.alpha, sum, p.beta * old);
}

// Short columns get narrow teams. A transposed gemv with few members gets more teams, to fill the card.
template <class T, Form FORM> status launch_teams(stream *on, const batch_product_args &p)
{
    constexpr int WARPS_TO_FILL = 32; // a multiprocessor
    const batch S = batch_stored(p.A);
    const dim length = p.C.shape.m;
    const int lanes = S.shape.m <= (FORM == Form::BY_COLUMNS ? WARP / 2 : 2 * WARP) ? COLUMNS_AT_ONCE : WARP;
    const bool is_few =
        FORM == Form::BY_COLUMNS && p.C.count * ceil_div(length, WARP) < WARPS_TO_FILL * card_of(on)->multiprocessors;
    const int outputs = is_few ? COLUMNS_AT_ONCE : lanes;
    const Teams teams = {lanes, outputs, ceil_div(length, outputs)};
    const Products<T> all = {
        !p.A.shape.transposed, p.A.shape.conjugated, typed<T>(p.alpha), typed<T>(p.beta), S, p.B, p.C};
    return launch<kernel<T, FORM>>(on, {ceil_div(p.C.count * teams.per_member * lanes, THREADS), THREADS}, all, teams);
}

template <class T> status gemv(stream *on, const batch_product_args &p)
{
    return p.A.shape.transposed ? launch_teams<T, Form::BY_COLUMNS>(on, p) : launch_teams<T, Form::BY_ROWS>(on, p);
}

template <class T> status hemv(stream *on, const batch_product_args &p)
{
    return launch_teams<T, Form::HERMITIAN>(on, p);
}
} // namespace

status cuda_batch_gemv(stream *on, const batch_product_args *p) { return FOR_TYPE(p->C.shape.type, gemv, on, *p); }

status cuda_batch_hemv(stream *on, const batch_product_args *p) { return FOR_TYPE(p->C.shape.type, hemv, on, *p); }
