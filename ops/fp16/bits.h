/* Numbers in half precision, as their bits. The kernels and their references share these conversions. */
#ifndef GABBRO_OPS_FP16_BITS_H
#define GABBRO_OPS_FP16_BITS_H
#include "core/mat.h"

#include <math.h>
#include <string.h>

enum { LARGEST_FP16 = 65504, FP16_SIGN = 0x8000, FP16_INFINITY = 0x7C00, FP16_NAN = 0x7E00 };

/* Rounds to the nearest, and ties to even. */
HOST_DEVICE static inline uint16_t fp16_from(double x)
{
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    const uint64_t one = 1, fraction = bits & ((one << 52) - 1), sign = bits >> 48 & FP16_SIGN;
    const int exponent = (int)(bits >> 52 & 0x7FF) - 1023;
    if (exponent > 15)
        return (uint16_t)(sign | (exponent == 1024 && fraction ? FP16_NAN : FP16_INFINITY));
    if (exponent < -25)
        return (uint16_t)sign;

    /* The leading 1 and a carry from the rounding both add to the exponent's field. */
    const int kept_exponent = exponent < -14 ? -14 : exponent, dropped = 42 + kept_exponent - exponent;
    const uint64_t significand = one << 52 | fraction;
    const uint64_t rounded = (significand + (one << (dropped - 1)) - 1 + (significand >> dropped & 1)) >> dropped;
    return (uint16_t)(sign | (((uint64_t)(kept_exponent + 14) << 10) + rounded));
}

HOST_DEVICE static inline float fp16_value(uint16_t bits)
{
    const int field = bits >> 10 & 31, fraction = bits & 1023;
    const float size = field == 31  ? (fraction ? NAN : INFINITY)
                       : field == 0 ? (float)fraction * 0x1p-24F
                                    : (float)(1024 + fraction) * (float)(1 << field) * 0x1p-25F;
    return bits & FP16_SIGN ? -size : size;
}
#endif
