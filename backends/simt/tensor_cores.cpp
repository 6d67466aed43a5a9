// The BF16 tensor cores, at their most awkward. They truncate as an A100's do. What happens at the ends of the range is
// unspecified, so here subnormal numbers become zero, and a sum that overflows stays finite.
#include "backends/simt/block.h"
#include "backends/simt/instructions.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstring>

namespace simt {
namespace {
constexpr unsigned DEPTH = 16, COLUMNS = 8;

double flushed(double x) { return std::fabs(x) < FLT_MIN ? 0 : x; }

double half_of(unsigned word, unsigned half)
{
    const unsigned bits = word >> 16 * half << 16;
    float x;
    memcpy(&x, &bits, sizeof x);
    return flushed(x);
}

// The terms are cut to one bit below the last place of the largest, and then their exact sum is cut to FP32.
float truncated_sum(float c, const double *a, const double *b)
{
    double terms[DEPTH + 1] = {flushed(c)}, largest = std::fabs(terms[0]), plain = c;
    for (unsigned k = 0; k < DEPTH; k++) {
        plain += terms[k + 1] = a[k] * b[k];
        largest = std::max(largest, std::fabs(terms[k + 1]));
    }
    if (!std::isfinite(plain) || largest == 0)
        return float(plain);
    const double scale = std::ldexp(1.0, FLT_MANT_DIG - std::ilogb(largest));
    int64_t units = 0;
    for (const double term : terms)
        units += int64_t(term * scale);
    const double sum = std::clamp<double>(flushed(double(units) / scale), -FLT_MAX, FLT_MAX);
    return std::fabs(float(sum)) > std::fabs(sum) ? std::nextafter(float(sum), 0.0F) : float(sum);
}

// Returns once all lanes have brought their parts of A.
WarpOperands &share_a(const unsigned (&a)[4])
{
    Warp &w = current->warp();
    WarpOperands &all = w.operands[w.parity];
    const unsigned g = threadIdx.x % LANES / 4, t = threadIdx.x % 4;
    for (unsigned at = 0; at < 8; at++)
        all.A[g + at / 2 % 2 * 8][at / 4 * 8 + 2 * t + at % 2] = half_of(a[at / 2], at % 2);
    current->wait_at(WARP_BARRIER);
    require(all.lanes == ~0U, "some lanes of a warp miss an mma");
    return all;
}

// `b_word(q, lane)` is that lane's word of B.
template <class Words> void add_product(float (&c)[4], const WarpOperands &all, Words b_word)
{
    const unsigned g = threadIdx.x % LANES / 4, t = threadIdx.x % 4;
    for (unsigned j = 0; j < 2; j++) {
        double column[DEPTH];
        for (unsigned k = 0; k < DEPTH; k++)
            column[k] = half_of(b_word(k / 8, 4 * (2 * t + j) + k % 8 / 2), k % 2);
        for (unsigned h = 0; h < 2; h++)
            c[2 * h + j] = truncated_sum(c[2 * h + j], all.A[g + 8 * h], column);
    }
}
} // namespace

void mma_m16n8k16_bf16(float (&c)[4], const unsigned (&a)[4], const unsigned (&b)[2])
{
    require(arch >= 800, "this card has no mma in BF16");
    Warp &w = current->warp();
    w.operands[w.parity].values[threadIdx.x % LANES] = uint64_t(b[1]) << 32 | b[0];
    const WarpOperands &all = share_a(a);
    add_product(c, all, [&](unsigned q, unsigned lane) { return unsigned(all.values[lane] >> 32 * q); });
}

void wgmma_start(const WarpgroupProduct &product)
{
    require(arch == 900, "this card has no wgmma");
    require(current->shared.holds(product.b, sizeof *product.b) && uintptr_t(product.b) % 128 == 0,
            "a wgmma's B is misaligned, or outside shared memory");
    current->thread().products.push_back(product);
}

// The operands are read only now, so an early change to any of them shows.
void wgmma_wait()
{
    for (const WarpgroupProduct &p : current->thread().products) {
        const WarpOperands &all = share_a(*p.a);
        for (unsigned j = 0; j < 128 / COLUMNS; j++) {
            if (!p.accumulates)
                std::fill_n((*p.c)[j], 4, 0.0F);
            add_product((*p.c)[j], all, [&](unsigned q, unsigned lane) { return (*p.b)[j][q][lane]; });
        }
    }
    current->thread().products.clear();
}
} // namespace simt
