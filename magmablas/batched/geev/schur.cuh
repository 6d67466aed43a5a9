// The Schur form of one member, as in LAPACK's gehd2 and lahqr: Householder's reduction, and then the QR iteration with
// two shifts at a time, in the complex types too. One warp chases a bulge through a window of H. Then each thread
// applies all of that window's reflectors to a row or column outside it, which it so reads and writes only once.
#ifndef GABBRO_MAGMABLAS_BATCHED_GEEV_SCHUR_CUH
#define GABBRO_MAGMABLAS_BATCHED_GEEV_SCHUR_CUH
#include "magmablas/batched/geev/member.cuh"

namespace geev {
// The scalars of LAPACK's larfg, for a column of any size: v = (1, scale unit x). Unlike a Reflector, it keeps a tail
// whose squares vanish beside the head, since that may carry a shift or a small eigenvalue.
template <class T> struct Householder {
    double beta, unit;
    T tau, scale;

    __device__ Householder(T head, T second, T third)
    {
        const int exponent = normal_exponent(abs1(head) + abs1(second) + abs1(third));
        unit = power_of_two(-exponent);
        const T alpha = unit * head;
        const double length = copysign(sqrt(squared(alpha) + squared(unit * second) + squared(unit * third)), //
                                       real_part(alpha));
        const T sum = alpha + number<T>(length);
        beta = -length * power_of_two(exponent);
        tau = number<T>(branchless_quotient(real_part(sum), length), branchless_quotient(imag_part(sum), length));
        if constexpr (IS_COMPLEX<T>)
            scale = inverse_of_normal(squared(sum)) * conjugate(sum);
        else
            scale = inverse_of_normal(sum);
    }
    __device__ T element_for(T x) const { return (unit * x) * scale; }
};

// x = x (I - tau v v^H) for a row. A column gets the adjoint from the left, which is the same for its conjugate.
template <class T> __device__ void reflect(T tau, Line<T> v, int length, bool is_column, Line<T> x)
{
    T sum = {};
#pragma unroll CHUNK
    for (int i = 0; i < length; i++)
        sum = multiply_add(x[i], conjugate_if(is_column, v[i]), sum);
    const T multiplier = -(conjugate_if(is_column, tau) * sum);
    assign(x, length, [&](int i) { return multiply_add(multiplier, conjugate_if(!is_column, v[i]), x[i]); });
}

// Sets Z too.
template <class T> __device__ void reduce_to_hessenberg(const Member<T> &m)
{
    const int n = m.n, z_rows = m.with_vectors ? n : 0;
    FOR_THREADS (i, 0, z_rows)
        for (int j = 0; j < n; j++)
            m.Z(i, j) = number<T>(i == j);
    for (int k = 1; k < n; k++) {
        const Line<T> v = m.H.column(k - 1).from(k);
        const int length = m.rows[k - 1].block_hi - k;
        const double tail = norm<WARP>(v.from(1), length - 1);
        if (tail == 0)
            continue;
        const Householder<T> h(v[0], number<T>(tail), T{});
        __syncthreads();
        FOR_THREADS (i, 0, length)
            v[i] = i == 0 ? number<T>(1) : h.element_for(v[i]);
        __syncthreads();
        const int h_rows = k + length;
        FOR_THREADS (i, 0, h_rows + z_rows)
            reflect(h.tau, v, length, false, (i < h_rows ? m.H.row(i) : m.Z.row(i - h_rows)).from(k));
        __syncthreads();
        FOR_THREADS (j, k, n)
            reflect(h.tau, v, length, true, m.H.column(j).from(k));
        __syncthreads();
        FOR_THREADS (i, 0, length)
            v[i] = number<T>(i == 0 ? h.beta : 0);
    }
    __syncthreads();
}

// The same as reflect, for three elements.
template <class T> __device__ void reflect(ShortReflector<T> r, bool is_column, T &x, T &y, T &z)
{
    const T second = conjugate_if(is_column, r.second), third = conjugate_if(is_column, r.third);
    const T multiplier = -(conjugate_if(is_column, r.tau) * multiply_add(z, third, multiply_add(y, second, x)));
    x = x + multiplier;
    y = multiply_add(multiplier, conjugate(second), y);
    z = multiply_add(multiplier, conjugate(third), z);
}

// The last reflector of a sweep has no third element.
template <class T> __device__ void reflect(ShortReflector<T> r, bool has_third, bool is_column, Line<T> x)
{
    T first = x[0], second = x[1], third = has_third ? x[2] : T{};
    reflect(r, is_column, first, second, third);
    x[0] = first;
    x[1] = second;
    if (has_third)
        x[2] = third;
}

// Applies reflector k to the elements from k on, for each k below `count`. The line has `length` elements.
template <class T>
__device__ void reflect_in_turn(const ShortReflector<T> *reflectors, int count, int length, bool is_column, Line<T> x)
{
    T first = x[0], second = x[1];
    for (int start = 0; start < count; start += CHUNK) {
        T chunk[CHUNK];
#pragma unroll
        for (int c = 0; c < CHUNK; c++)
            chunk[c] = start + c + 2 < length ? x[start + c + 2] : T{};
#pragma unroll
        for (int c = 0; c < CHUNK; c++)
            if (start + c < count) {
                reflect(reflectors[start + c], is_column, first, second, chunk[c]);
                x[start + c] = first;
                first = second;
                second = chunk[c];
            }
    }
    x[count] = first;
    if (count + 1 < length)
        x[count + 1] = second;
}

// The first column of a sweep's polynomial in H, times any factor.
template <class T> struct Bulge {
    T head, second, third;
};

// Takes the steps of a sweep over `active` that lie in a window W of that order, and keeps their reflectors. The ranges
// count from the window's corner. A lane owns a column, and then a row.
template <class T>
__device__ void chase(Square<T> W, int order, Range active, Range steps, Bulge<T> x, ShortReflector<T> *reflectors)
{
    const int lane = lane_number();
    for (int k = steps.lo; k < steps.hi; k++) {
        const bool has_third = k + 2 < active.hi;
        if (k > active.lo)
            x = {W(k, k - 1), W(k + 1, k - 1), has_third ? W(k + 2, k - 1) : T{}};
        const Householder<T> h(x.head, x.second, x.third);
        const bool is_needed = !is_zero(x.second) || !is_zero(x.third);
        const auto r =
            is_needed ? ShortReflector<T>{h.tau, h.element_for(x.second), h.element_for(x.third)} : ShortReflector<T>{};
        if (k <= lane && lane < order)
            reflect(r, has_third, true, W.column(lane).from(k));
        __syncwarp();
        if (lane < min(k + 4, active.hi))
            reflect(r, has_third, false, W.row(lane).from(k));
        if (k > active.lo && is_needed && lane < 2 + has_third)
            W(k + lane, k - 1) = number<T>(lane == 0 ? h.beta : 0);
        if (lane == 0)
            reflectors[k - steps.lo] = r;
        __syncwarp();
    }
}

template <class T> __device__ void copy_window(int order, Square<T> from, Square<T> to)
{
    FOR_LANES (i, 0, order)
        assign(to.row(i), order, [&](int j) { return from(i, j); });
    __syncwarp();
}

// Values alone need nothing outside the active block.
template <class T> __device__ void sweep(const Member<T> &m, Range active, Bulge<T> bulge)
{
    const Range kept = m.with_vectors ? Range{0, m.n} : active;
    for (int k = active.lo, end = 0; k < active.hi - 1; k = end) {
        const int corner = max(min(k - 1, kept.hi - GEEV_WINDOW), kept.lo), beyond = min(corner + GEEV_WINDOW, kept.hi);
        end = beyond < active.hi ? beyond - 3 : active.hi - 1;
        if (threadIdx.x < WARP) {
            const Square<T> in_h = {&m.H(corner, corner), m.H.ld};
            const Square<T> W = m.window ? Square<T>{m.window, int(geev_leading_dimension(GEEV_WINDOW))} : in_h;
            if (m.window)
                copy_window(beyond - corner, in_h, W);
            chase(W, beyond - corner, {active.lo - corner, active.hi - corner}, {k - corner, end - corner}, bulge,
                  m.reflectors);
            if (m.window)
                copy_window(beyond - corner, W, in_h);
        }
        __syncthreads();
        const int right = kept.hi - beyond, in_h = right + corner - kept.lo;
        FOR_THREADS (i, 0, in_h + (m.with_vectors ? m.n : 0)) {
            const Line<T> x = i < right  ? m.H.column(beyond + i)
                              : i < in_h ? m.H.row(kept.lo + i - right)
                                         : m.Z.row(i - in_h);
            reflect_in_turn(m.reflectors, end - k, min(end + 2, active.hi) - k, i < right, x.from(k));
        }
        __syncthreads();
    }
}

// For a number of moderate size.
__device__ inline Wide square_root(Wide x)
{
    const double larger = sqrt((sqrt(squared(x)) + fabs(x.re)) / 2), other = larger > 0 ? x.im / (2 * larger) : 0;
    return x.re >= 0 ? Wide{larger, other} : Wide{other, larger};
}

// The eigenvalues of [a b; c d].
struct TwoValues {
    Wide upper, lower; // near a and near d. In a pair of a real matrix, the upper one is above the axis
    Wide head;         // (head, c) is the upper one's vector
    bool is_pair;
};

template <class T> __device__ __noinline__ TwoValues values_at(Square<T> H, int k)
{
    const Wide a = widened(H(k, k)), d = widened(H(k + 1, k + 1)), p = 0.5 * (a - d);
    const int imbalance = (normal_exponent(abs1(H(k, k + 1))) - normal_exponent(abs1(H(k + 1, k)))) / 2;
    const Wide b = power_of_two(-imbalance) * widened(H(k, k + 1)), c = power_of_two(imbalance) * widened(H(k + 1, k));
    if (is_zero(b))
        return {a, d, a - d, false};
    const int exponent = normal_exponent(abs1(p) + abs1(b) + abs1(c));
    const double unit = power_of_two(-exponent);
    const Wide root = square_root((unit * p) * (unit * p) + (unit * b) * (unit * c));
    if (!IS_COMPLEX<T> && root.im != 0) {
        const Wide value = {d.re + p.re, power_of_two(exponent) * root.im};
        return {value, conjugate(value), {}, true};
    }
    const Wide head = p + copysign(power_of_two(exponent), real_part(conjugate(unit * p) * root)) * root;
    const Wide change = quotient(b, head) * c;
    return {a + change, d - change, head, false};
}

// (H - s I) (H - t I) e, for the first unit vector e of a block that starts at k.
template <class T> __device__ Bulge<T> bulge_for(Square<T> H, int k, Wide s, Wide t)
{
    const Wide a = widened(H(k, k)), d = widened(H(k + 1, k + 1));
    const double unit = power_of_two(-normal_exponent(abs1(a - t) + abs1(H(k + 1, k))));
    const T c = unit * H(k + 1, k);
    return {c * H(k, k + 1) + narrowed<T>((a - s) * (unit * (a - t))), c * narrowed<T>((a - s) + (d - t)),
            c * H(k + 2, k + 1)};
}

// The shifts are those of lahqr, and every tenth fruitless sweep takes exceptional ones, from each end in turn. A
// complex matrix takes both of the last two values, which halves the sweeps. But where they and the block's first
// column differ much in size, that would cost small eigenvalues some digits, and it takes only the last.
template <class T> __device__ Bulge<T> first_bulge(Square<T> H, Range active, TwoValues last, int fruitless)
{
    constexpr double MOST_GRADING = 32;
    constexpr int PERIOD = 10;
    const int lo = active.lo;
    Wide shift = last.lower;
    if (fruitless % PERIOD == PERIOD - 1) {
        const bool at_top = fruitless / PERIOD % 2 == 0;
        const int k = at_top ? lo : active.hi - 3, end = at_top ? k : k + 2;
        shift = widened(H(end, end)) + (abs1(H(k + 1, k)) + abs1(H(k + 2, k + 1))) * Wide{0.75, 0.66};
    }
    if constexpr (!IS_COMPLEX<T>) {
        return bulge_for(H, lo, conjugate(shift), shift);
    } else {
        const double first = abs1(H(lo, lo)) + abs1(H(lo + 1, lo)), upper = abs1(last.upper), lower = abs1(last.lower);
        const bool is_graded = fmax(first, fmax(upper, lower)) / MOST_GRADING > fmin(first, fmin(upper, lower));
        return is_graded || fruitless >= PERIOD / 2 ? Bulge<T>{H(lo, lo) - shift, H(lo + 1, lo), T{}}
                                                    : bulge_for(H, lo, last.upper, shift);
    }
}

// Whether H(k, k - 1) is negligible, by the test of Ahues and Tisseur that lahqr has, or is below `least`.
template <class T> __device__ bool splits_at(Square<T> H, int k, int hi, double least)
{
    const double below = abs1(H(k, k - 1)), own = abs1(H(k, k));
    double beside = abs1(H(k - 1, k - 1)) + own;
    if (beside == 0)
        beside = (k > 1 ? abs1(H(k - 1, k - 2)) : 0) + (k + 1 < hi ? abs1(H(k + 1, k)) : 0);
    if (below <= least || below > DBL_EPSILON * beside)
        return below <= least;
    const double above = abs1(H(k - 1, k)), gap = fmax(abs1(H(k - 1, k - 1) - H(k, k)), DBL_EPSILON * own);
    const double larger = fmax(below, above), other = fmax(own, gap);
    const double unit = power_of_two(-normal_exponent(larger + other));
    return fmin(below, above) * (unit * larger) <= fmax(least, DBL_EPSILON * (fmin(own, gap) * (unit * other)));
}

// The iteration can stall where the elements span most of the range, since its bulges underflow. So what counts as
// negligible starts near underflow, and grows with each fruitless sweep until it is a roundoff of the largest element.
// Each warp finds the same row.
template <class T> __device__ int top_of_active_block(const Member<T> &m, int hi, int fruitless)
{
    const double least = power_of_two(min(DBL_MIN_EXP + 32 * fruitless, m.top() - DBL_MANT_DIG));
    for (int last = hi - 1;; last -= WARP) {
        const int k = last - lane_number();
        if (const unsigned found = lanes_where(k <= 0 || splits_at(m.H, k, hi, least)))
            return last + 1 - __ffs(int(found));
    }
}

// Returns LAPACK's info: the number of leading rows whose values it has not found. A pair's block is left as it is, and
// not put in standard form.
template <class T> __device__ int iterate(const Member<T> &m)
{
    constexpr int MOST_FRUITLESS = 300;
    Range active = {0, m.n};
    for (int fruitless = 0; active.hi > 0 && fruitless < MOST_FRUITLESS;) {
        const int lo = top_of_active_block(m, active.hi, fruitless), order = active.hi - lo;
        fruitless = lo == active.lo ? fruitless : 0;
        active.lo = lo;
        const TwoValues last = order > 1 ? values_at(m.H, active.hi - 2) : TwoValues{};
        const bool is_split = order == 2 && !last.is_pair;
        const Bulge<T> bulge = order > 2  ? first_bulge(m.H, active, last, fruitless++)
                               : is_split ? Bulge<T>{narrowed<T>(last.head), m.H(lo + 1, lo), T{}}
                                          : Bulge<T>{};
        __syncthreads();
        if (threadIdx.x == 0 && lo > 0)
            m.H(lo, lo - 1) = {};
        __syncwarp();
        if (order > 2 || is_split)
            sweep(m, active, bulge);
        if (threadIdx.x == 0 && is_split) {
            m.H(lo, lo) = narrowed<T>(last.upper);
            m.H(lo + 1, lo) = {};
            m.H(lo + 1, lo + 1) = narrowed<T>(last.lower);
        }
        if (order <= 2) {
            active.hi = lo;
            fruitless = 0;
        }
    }
    __syncthreads();
    return active.hi;
}

// Turns H into T, and sets the values of that form. Returns the info.
template <class T> __device__ int find_schur_form(const Member<T> &m, Form form)
{
    reduce_to_hessenberg(m);
    const int info = iterate(m);
    FOR_THREADS (i, 0, m.n) {
        const bool is_lower = i > 0 && !is_zero(m.H(i, i - 1)), is_upper = i + 1 < m.n && !is_zero(m.H(i + 1, i));
        Wide value = widened(m.H(i, i));
        if (is_lower || is_upper)
            value = conjugate_if(is_lower, values_at(m.H, i - is_lower).upper);
        m.rows[i].value[form].scaled = i < info ? Wide{NAN, NAN} : value;
    }
    __syncthreads();
    return info;
}
} // namespace geev
#endif
