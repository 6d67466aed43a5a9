// The tensor cores for 16 bits, at their most awkward. They truncate as an A100's do. What happens at the ends of the
// range is unspecified, so here the subnormal numbers of BF16 and FP32 become zero, and a sum that overflows stays
// finite.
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

double half_of(Half kind, unsigned word, unsigned which) { return flushed(from_half(kind, word, which)); }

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
WarpOperands &share_a(Half kind, const unsigned (&a)[4])
{
    Warp &w = current->warp();
    WarpOperands &all = w.operands[w.parity];
    const unsigned g = threadIdx.x % LANES / 4, t = threadIdx.x % 4;
    for (unsigned at = 0; at < 8; at++)
        all.A[g + at / 2 % 2 * 8][at / 4 * 8 + 2 * t + at % 2] = half_of(kind, a[at / 2], at % 2);
    current->wait_at(WARP_BARRIER);
    require(all.lanes == ~0U, "some lanes of a warp miss an mma");
    return all;
}

// `b_word(q, lane)` is that lane's word of B.
template <class Words> void add_product(Half kind, float (&c)[4], const WarpOperands &all, Words b_word)
{
    const unsigned g = threadIdx.x % LANES / 4, t = threadIdx.x % 4;
    for (unsigned j = 0; j < 2; j++) {
        double column[DEPTH];
        for (unsigned k = 0; k < DEPTH; k++)
            column[k] = half_of(kind, b_word(k / 8, 4 * (2 * t + j) + k % 8 / 2), k % 2);
        for (unsigned h = 0; h < 2; h++)
            c[2 * h + j] = truncated_sum(c[2 * h + j], all.A[g + 8 * h], column);
    }
}
} // namespace

unsigned to_half(Half kind, float x)
{
    unsigned bits;
    memcpy(&bits, &x, sizeof bits);
    if (std::isnan(x))
        return 0x7fff;
    if (kind == Half::BF16)
        return (bits + 0x7fff + (bits >> 16) % 2) >> 16;
    const int exponent = std::clamp(std::ilogb(x), -14, 16);
    const double magnitude = (exponent + 14) * 1024 + std::nearbyint(std::ldexp(double(std::fabs(x)), 10 - exponent));
    return bits >> 31 << 15 | unsigned(std::min<double>(magnitude, 0x7c00));
}

float from_half(Half kind, unsigned word, unsigned which)
{
    const unsigned half = word >> 16 * which & 0xffff, exponent = half >> 10 & 31, fraction = half % 1024;
    unsigned bits = half << 16;
    if (kind == Half::FP16 && exponent == 0)
        return (half >> 15 ? -0x1p-24F : 0x1p-24F) * float(fraction);
    if (kind == Half::FP16)
        bits = half >> 15 << 31 | (exponent == 31 ? 255 : exponent + 127 - 15) << 23 | fraction << 13;
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

void mma_m16n8k16(Half kind, float (&c)[4], const unsigned (&a)[4], const unsigned (&b)[2])
{
    require(arch >= 800, "this card has no such mma");
    Warp &w = current->warp();
    w.operands[w.parity].values[threadIdx.x % LANES] = uint64_t(b[1]) << 32 | b[0];
    const WarpOperands &all = share_a(kind, a);
    add_product(kind, c, all, [&](unsigned q, unsigned lane) { return unsigned(all.values[lane] >> 32 * q); });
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
        const WarpOperands &all = share_a(p.kind, *p.a);
        for (unsigned j = 0; j < 128 / COLUMNS; j++) {
            if (!p.accumulates)
                std::fill_n((*p.c)[j], 4, 0.0F);
            add_product(p.kind, (*p.c)[j], all, [&](unsigned q, unsigned lane) { return (*p.b)[j][q][lane]; });
        }
    }
    current->thread().products.clear();
}
} // namespace simt
