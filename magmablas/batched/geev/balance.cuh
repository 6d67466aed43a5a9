// The steps of LAPACK's gebal, for one member: a permutation P, here to block triangular form, and a diagonal D of
// powers of two. A thread owns a row.
#ifndef GABBRO_MAGMABLAS_BATCHED_GEEV_BALANCE_CUH
#define GABBRO_MAGMABLAS_BATCHED_GEEV_BALANCE_CUH
#include "magmablas/batched/geev/member.cuh"

namespace geev {
// The graph with an edge from i to j wherever A(i, j) is not 0, as bits.
struct Graph {
    Square<unsigned> words;

    __device__ bool leads(int i, int j) const { return words(i, j / 32) >> j % 32 & 1; }
};

// Returns whether A is finite.
__device__ inline bool read_graph(mat A, int n, Graph g)
{
    bool is_finite = true;
    FOR_THREADS (i, 0, n)
        for (int first = 0; first < n; first += 32) {
            unsigned word = 0;
            for (int j = first; j < min(first + 32, n); j++) {
                const wide a = wide_at(A, i, j);
                word |= unsigned(i == j || a.re != 0 || a.im != 0) << j % 32;
                is_finite &= isfinite(a.re) && isfinite(a.im);
            }
            g.words(i, first / 32) = word;
        }
    return !__syncthreads_or(!is_finite);
}

// Warshall's algorithm adds an edge for each path. The rows of a block then lead to each other, and to more rows than
// those of any block that must come later. So they are sorted by that number, and then by their block's first row.
__device__ inline void find_blocks(int n, Graph g, Row *rows)
{
    for (int k = 0; k < n; k++) {
        FOR_THREADS (i, 0, n)
            for (int word = 0, words = i != k && g.leads(i, k) ? (n + 31) / 32 : 0; word < words; word++)
                g.words(i, word) |= g.words(k, word);
        __syncthreads();
    }
    const auto key = [&](int i) -> int & { return rows[i].largest; };
    FOR_THREADS (i, 0, n) {
        int unreached = 0, first = i;
        for (int k = 0; k < n; k++) {
            unreached += !g.leads(i, k);
            first = g.leads(i, k) && g.leads(k, i) ? min(first, k) : first;
        }
        key(i) = unreached * n + first;
    }
    __syncthreads();
    FOR_THREADS (i, 0, n) {
        int lo = 0, hi = 0, place = 0;
        for (int k = 0; k < n; k++) {
            lo += key(k) < key(i);
            hi += key(k) <= key(i);
            place += key(k) < key(i) + (k < i);
        }
        rows[place].source = i;
        rows[place].block_lo = lo;
        rows[place].block_hi = hi;
    }
    __syncthreads();
}

template <class T> __device__ T permuted_element(const Member<T> &m, int i, int j)
{
    const wide a = wide_at(m.A, m.rows[i].source, m.rows[j].source);
    return number<T>(a.re, a.im);
}

// Sets the exponents that bring the largest elements of inv(D) P^T A P D, and of each diagonal block, to the top.
template <class T> __device__ void choose_exponents(Member<T> &m, Form form)
{
    FOR_THREADS (i, 0, m.n) {
        Row &row = m.rows[i];
        int largest = NO_EXPONENT, in_block = NO_EXPONENT;
        for (int j = row.block_lo; j < m.n; j++) {
            largest = max(largest, exponent_of(permuted_element(m, i, j)) + m.rows[j].scale - row.scale);
            in_block = j < row.block_hi ? largest : in_block;
        }
        row.largest = largest;
        row.largest_in_block = in_block;
    }
    __syncthreads();
    FOR_THREADS (i, 0, m.n) {
        int in_block = NO_EXPONENT;
        for (int k = m.rows[i].block_lo; k < m.rows[i].block_hi; k++)
            in_block = max(in_block, m.rows[k].largest_in_block);
        m.rows[i].value[form].exponent = m.top() - in_block;
    }
    int largest = NO_EXPONENT;
    for (int i = 0; i < m.n; i++)
        largest = max(largest, m.rows[i].largest);
    m.exponent = m.top() - largest;
    __syncthreads();
}

// M(i, j) = (P^T A P)(i, j) 2^exponent(i, j)
template <class T, class Exponent> __device__ void load(const Member<T> &m, Square<T> M, Exponent exponent)
{
    FOR_THREADS (i, 0, m.n)
        for (int j = 0; j < m.n; j++)
            M(i, j) = times_power(permuted_element(m, i, j), exponent(i, j));
    __syncthreads();
}

// Each diagonal block gets a scale of its own, so that its values are as accurate as if it were the whole.
template <class T> __device__ void load_blocks(const Member<T> &m, Form form, Square<T> M)
{
    load(m, M, [&](int i, int j) {
        const Row &row = m.rows[i];
        return m.rows[j].scale - row.scale + (j < row.block_hi ? row.value[form].exponent : m.exponent);
    });
}

// The change of a row's scale that brings its norm and its column's together, within their block. It is 0 unless their
// sum shrinks by 5%.
template <class T> __device__ int balancing_step(const Member<T> &m, int i)
{
    const int lo = m.rows[i].block_lo, length = m.rows[i].block_hi - lo;
    const double r = norm<1>(m.H.row(i).from(lo), length), c = norm<1>(m.H.column(i).from(lo), length);
    if (r == 0 || c == 0)
        return 0;
    const int ratio = normal_exponent(r) - normal_exponent(c), step = (ratio + (times_power(c, ratio) <= r)) >> 1;
    return c * power_of_two(step) + r * power_of_two(-step) < 0.95 * (c + r) ? step : 0;
}

// Finds D, and spoils H unless that is I. LAPACK takes the rows in turn. Here all that go up are taken at once, and
// then all that go down: steps of one sign shrink the norm of H together at least as much as they would apart. Returns
// whether any row is scaled.
template <class T> __device__ bool balance(const Member<T> &m)
{
    for (int round = 0, sign = 1;; round++, sign = -sign) {
        bool is_unbalanced = false;
        FOR_THREADS (i, 0, m.n) {
            const int step = balancing_step(m, i);
            is_unbalanced |= step != 0;
            m.rows[i].scale += m.rows[i].step = step * sign > 0 ? step : 0;
        }
        if (!__syncthreads_or(is_unbalanced))
            return round > 0;
        FOR_THREADS (i, 0, m.n) {
            const int lo = m.rows[i].block_lo, step = m.rows[i].step;
            const Line<T> x = m.H.row(i).from(lo);
            assign(x, m.rows[i].block_hi - lo, [&](int j) { return power_of_two(m.rows[lo + j].step - step) * x[j]; });
        }
        __syncthreads();
    }
}

// Sets D and H for that form. Returns whether D differs from I.
template <class T> __device__ bool load_form(Member<T> &m, Form form)
{
    FOR_THREADS (i, 0, m.n)
        m.rows[i].scale = 0;
    __syncthreads();
    for (bool is_scaled = false;; is_scaled = true) {
        choose_exponents(m, form);
        load_blocks(m, form, m.H);
        if (is_scaled || form == UNSCALED || !balance(m))
            return is_scaled;
    }
}
} // namespace geev
#endif
