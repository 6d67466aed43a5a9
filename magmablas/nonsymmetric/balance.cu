// One pass of the balancing in LAPACK's gebal, which takes the indices in turn, each with the scales of all before it.
// Here they go 32 at a time. First a block owns a row or a column, and finds the norm of its part outside the diagonal
// tile, which those indices do not change for each other. Then a lane owns an index, and one warp makes their choices
// in order. The matrix is only read until the end of the pass.
#include "magmablas/common/elementwise.cuh"

extern "C" {
#include "ops/nonsymmetric/args.h"
}

namespace {
constexpr int THREADS = 256;
static_assert(BALANCED_TOGETHER == WARP);

struct Pass {
    double *exponents; // those of this pass, for the indices before `own`
    double *outside;   // the norms of own's columns, and then of its rows
    span own;
};

__device__ double warp_norm(double norm)
{
    for (int apart = WARP / 2; apart > 0; apart /= 2)
        norm = hypot(norm, from_partner(norm, apart));
    return norm;
}

template <class T> __global__ void __launch_bounds__(THREADS) outside_kernel(View<T> A, Pass p)
{
    __shared__ double of_warp[THREADS / WARP];
    const bool is_row = blockIdx.y;
    const View<T> lines = is_row ? A.transposed() : A;
    double norm = 0;
#pragma unroll 4
    for (dim k = threadIdx.x; k < A.n; k += THREADS) {
        const int exponent = k < p.own.lo ? int(p.exponents[k]) : 0;
        const double size = ldexp(double(magnitude(lines(k, p.own.lo + blockIdx.x))), is_row ? exponent : -exponent);
        norm = hypot(norm, p.own.lo <= k && k < p.own.hi ? 0 : size);
    }
    norm = warp_norm(norm);
    if (threadIdx.x % WARP == 0)
        of_warp[threadIdx.x / WARP] = norm;
    __syncthreads();
    norm = warp_norm(threadIdx.x < THREADS / WARP ? of_warp[threadIdx.x] : 0);
    if (threadIdx.x == 0)
        p.outside[blockIdx.y * WARP + blockIdx.x] = norm;
}

__device__ double joined_with(double outside, const double *line, int step)
{
    double largest = fmax(outside, DBL_MIN), squares = 0;
    for (int k = 0; k < WARP; k++)
        largest = fmax(largest, line[k * step]);
    const double unit = 1 / largest;
    for (int k = 0; k < WARP; k++)
        squares += squared(unit * line[k * step]);
    return largest * sqrt(squares + squared(unit * outside));
}

// The power of two that brings a column's norm and its row's together, if that lowers their sum by 5%.
__device__ int balancing_exponent(double column, double row)
{
    if (column == 0 || row == 0)
        return 0;
    int exponent = (ilogb(row) - ilogb(column)) / 2;
    const double c = ldexp(column, exponent), r = ldexp(row, -exponent);
    exponent += c < r / 2 ? 1 : c / 2 >= r ? -1 : 0;
    return ldexp(column, exponent) + ldexp(row, -exponent) < 0.95 * (column + row) ? exponent : 0;
}

template <class T> __global__ void __launch_bounds__(WARP) choice_kernel(View<T> A, Pass p, pivot *total_exponents)
{
    __shared__ double tile[WARP][WARP + 1]; // by columns
    const int lane = threadIdx.x, count = span_len(p.own);
#pragma unroll 8
    for (int j = 0; j < WARP; j++)
        tile[j][lane] = lane < count && j < count ? magnitude(A(p.own.lo + lane, p.own.lo + j)) : 0;
    const double of_column = lane < count ? p.outside[lane] : 0, of_row = lane < count ? p.outside[WARP + lane] : 0;
    int chosen = 0;
    for (int next = 0; next < count;) {
        __syncwarp();
        const int wanted =
            balancing_exponent(joined_with(of_column, tile[lane], 1), joined_with(of_row, &tile[0][lane], WARP + 1));
        const int first = __ffs(__ballot_sync(WHOLE_WARP, lane >= next && wanted != 0)) - 1;
        if (first < 0)
            break;
        const int exponent = from_lane(wanted, first);
        __syncwarp();
        if (lane == first) {
            chosen = exponent;
        } else {
            tile[first][lane] = ldexp(tile[first][lane], exponent);
            tile[lane][first] = ldexp(tile[lane][first], -exponent);
        }
        next = first + 1;
    }
    if (lane < count) {
        p.exponents[p.own.lo + lane] = chosen;
        total_exponents[p.own.lo + lane] += chosen;
    }
}

template <class T> status balance(stream *on, const balance_args &args)
{
    const View<T> A = view<T>(args.A);
    double *const exponents = (double *)args.workspace.data;
    for (dim first = 0; first < A.n; first += WARP) {
        const Pass p = {exponents, exponents + A.n, span_block(first, WARP, A.n)};
        status result = launch<outside_kernel<T>>(on, {span_len(p.own), THREADS, 0, 2}, A, p);
        if (result.code == 0)
            result = launch<choice_kernel<T>>(on, {1, WARP}, A, p, (pivot *)args.exponents.data);
        if (result.code)
            return result;
    }
    return for_each_element(on, FULL, A.m, A.n, [=] __device__(dim i, dim j) {
        if (const int shift = int(exponents[j] - exponents[i]); shift != 0)
            A(i, j) = number<T>(ldexp(real_part(A(i, j)), shift), ldexp(imag_part(A(i, j)), shift));
    });
}
} // namespace

status cuda_balance(stream *on, const balance_args *p) { return FOR_TYPE(p->A.type, balance, on, *p); }
