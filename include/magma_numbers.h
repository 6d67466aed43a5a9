/* Arithmetic on the four element types. magma_types.h includes this. */
#ifndef MAGMA_NUMBERS_H
#define MAGMA_NUMBERS_H

/* These are functions, so that each argument is evaluated once. */
#define MAGMA_INLINE MAGMA_HOST_DEVICE static inline
#define MAGMA_DEFINE_ARITHMETIC(P, T, R, real_abs, real_hypot)                                                         \
    MAGMA_INLINE T P##_MAKE(R re, R im)                                                                                \
    {                                                                                                                  \
        const T z = {re, im};                                                                                          \
        return z;                                                                                                      \
    }                                                                                                                  \
    MAGMA_INLINE T P##_ADD(T a, T b) { return P##_MAKE(a.x + b.x, a.y + b.y); }                                        \
    MAGMA_INLINE T P##_SUB(T a, T b) { return P##_MAKE(a.x - b.x, a.y - b.y); }                                        \
    MAGMA_INLINE T P##_MUL(T a, T b) { return P##_MAKE(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }                \
    MAGMA_INLINE T P##_CONJ(T a) { return P##_MAKE(a.x, -a.y); }                                                       \
    MAGMA_INLINE T P##_NEGATE(T a) { return P##_MAKE(-a.x, -a.y); }                                                    \
    MAGMA_INLINE R P##_ABS(T a) { return real_hypot(a.x, a.y); }                                                       \
    MAGMA_INLINE R P##_ABS1(T a) { return real_abs(a.x) + real_abs(a.y); }                                             \
    MAGMA_INLINE bool P##_EQUAL(T a, T b) { return a.x == b.x && a.y == b.y; }
MAGMA_DEFINE_ARITHMETIC(MAGMA_C, magmaFloatComplex, float, fabsf, hypotf)
MAGMA_DEFINE_ARITHMETIC(MAGMA_Z, magmaDoubleComplex, double, fabs, hypot)

/* a conj(b) / |b|^2, in double precision, where no product of floats leaves the range. */
MAGMA_INLINE magmaFloatComplex MAGMA_C_DIV(magmaFloatComplex a, magmaFloatComplex b)
{
    const double re = b.x, im = b.y, square = re * re + im * im;
    return MAGMA_C_MAKE((float)((a.x * re + a.y * im) / square), (float)((a.y * re - a.x * im) / square));
}

/* The same formula, after exact scalings by powers of two. b goes to about 1, and a as high as the formula allows,
 * which keeps its smaller part. */
MAGMA_INLINE magmaDoubleComplex MAGMA_Z_DIV(magmaDoubleComplex a, magmaDoubleComplex b)
{
    int a_exponent = 0, b_exponent = 0;
    (void)frexp(fmax(fabs(a.x), fabs(a.y)), &a_exponent);
    (void)frexp(fmax(fabs(b.x), fabs(b.y)), &b_exponent);
    a_exponent -= 1020;
    a = MAGMA_Z_MAKE(ldexp(a.x, -a_exponent), ldexp(a.y, -a_exponent));
    b = MAGMA_Z_MAKE(ldexp(b.x, -b_exponent), ldexp(b.y, -b_exponent));
    const double square = b.x * b.x + b.y * b.y;
    return MAGMA_Z_MAKE(ldexp((a.x * b.x + a.y * b.y) / square, a_exponent - b_exponent),
                        ldexp((a.y * b.x - a.x * b.y) / square, a_exponent - b_exponent));
}
#undef MAGMA_DEFINE_ARITHMETIC
#undef MAGMA_INLINE

#ifdef __cplusplus
extern "C" {
#endif
/* Both parts of the complex ones are NaN, or infinite. */
extern const float MAGMA_S_NAN, MAGMA_S_INF;
extern const double MAGMA_D_NAN, MAGMA_D_INF;
extern const magmaFloatComplex MAGMA_C_NAN, MAGMA_C_INF;
extern const magmaDoubleComplex MAGMA_Z_NAN, MAGMA_Z_INF;
#ifdef __cplusplus
}
#endif

#define MAGMA_S_MAKE(re, im) (re)
#define MAGMA_S_REAL(a) (a)
#define MAGMA_S_IMAG(a) (0.0)
#define MAGMA_S_ADD(a, b) ((a) + (b))
#define MAGMA_S_SUB(a, b) ((a) - (b))
#define MAGMA_S_MUL(a, b) ((a) * (b))
#define MAGMA_S_DIV(a, b) ((a) / (b))
#define MAGMA_S_ABS(a) fabsf(a)
#define MAGMA_S_ABS1(a) fabsf(a)
#define MAGMA_S_CONJ(a) (a)
#define MAGMA_S_EQUAL(a, b) ((a) == (b))
#define MAGMA_S_NEGATE(a) (-(a))
#define MAGMA_S_ZERO (0.0)
#define MAGMA_S_ONE (1.0)
#define MAGMA_S_HALF (0.5)
#define MAGMA_S_NEG_ONE (-1.0)
#define MAGMA_S_NEG_HALF (-0.5)

#define MAGMA_D_MAKE(re, im) (re)
#define MAGMA_D_REAL(a) (a)
#define MAGMA_D_IMAG(a) (0.0)
#define MAGMA_D_ADD(a, b) ((a) + (b))
#define MAGMA_D_SUB(a, b) ((a) - (b))
#define MAGMA_D_MUL(a, b) ((a) * (b))
#define MAGMA_D_DIV(a, b) ((a) / (b))
#define MAGMA_D_ABS(a) fabs(a)
#define MAGMA_D_ABS1(a) fabs(a)
#define MAGMA_D_CONJ(a) (a)
#define MAGMA_D_EQUAL(a, b) ((a) == (b))
#define MAGMA_D_NEGATE(a) (-(a))
#define MAGMA_D_ZERO (0.0)
#define MAGMA_D_ONE (1.0)
#define MAGMA_D_HALF (0.5)
#define MAGMA_D_NEG_ONE (-1.0)
#define MAGMA_D_NEG_HALF (-0.5)

#define MAGMA_C_REAL(a) (a).x
#define MAGMA_C_IMAG(a) (a).y
#define MAGMA_C_ZERO MAGMA_C_MAKE(0.0, 0.0)
#define MAGMA_C_ONE MAGMA_C_MAKE(1.0, 0.0)
#define MAGMA_C_HALF MAGMA_C_MAKE(0.5, 0.0)
#define MAGMA_C_NEG_ONE MAGMA_C_MAKE(-1.0, 0.0)
#define MAGMA_C_NEG_HALF MAGMA_C_MAKE(-0.5, 0.0)

#define MAGMA_Z_REAL(a) (a).x
#define MAGMA_Z_IMAG(a) (a).y
#define MAGMA_Z_ZERO MAGMA_Z_MAKE(0.0, 0.0)
#define MAGMA_Z_ONE MAGMA_Z_MAKE(1.0, 0.0)
#define MAGMA_Z_HALF MAGMA_Z_MAKE(0.5, 0.0)
#define MAGMA_Z_NEG_ONE MAGMA_Z_MAKE(-1.0, 0.0)
#define MAGMA_Z_NEG_HALF MAGMA_Z_MAKE(-0.5, 0.0)
#endif
