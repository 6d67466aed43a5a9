/* Arithmetic on the four element types. magma_types.h includes this. */
#ifndef MAGMA_NUMBERS_H
#define MAGMA_NUMBERS_H

#define MAGMA_DEFINE_COMPLEX_ARITHMETIC(T, R, make, add, multiply, divide)                                             \
    MAGMA_HOST_DEVICE static inline T make(R re, R im)                                                                 \
    {                                                                                                                  \
        const T z = {re, im};                                                                                          \
        return z;                                                                                                      \
    }                                                                                                                  \
    MAGMA_HOST_DEVICE static inline T add(T a, T b) { return make(a.x + b.x, a.y + b.y); }                             \
    MAGMA_HOST_DEVICE static inline T multiply(T a, T b)                                                               \
    {                                                                                                                  \
        return make(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                                     \
    }                                                                                                                  \
    MAGMA_HOST_DEVICE static inline T divide(T a, T b)                                                                 \
    {                                                                                                                  \
        const R size = (R)hypot(b.x, b.y);                                                                             \
        return multiply(make(a.x / size, a.y / size), make(b.x / size, -b.y / size));                                  \
    }
MAGMA_DEFINE_COMPLEX_ARITHMETIC(magmaFloatComplex, float, MAGMA_C_MAKE, MAGMA_C_ADD, MAGMA_C_MUL, MAGMA_C_DIV)
MAGMA_DEFINE_COMPLEX_ARITHMETIC(magmaDoubleComplex, double, MAGMA_Z_MAKE, MAGMA_Z_ADD, MAGMA_Z_MUL, MAGMA_Z_DIV)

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
#define MAGMA_C_SUB(a, b) MAGMA_C_ADD(a, MAGMA_C_NEGATE(b))
#define MAGMA_C_ABS(a) hypotf((a).x, (a).y)
#define MAGMA_C_ABS1(a) (fabsf((a).x) + fabsf((a).y))
#define MAGMA_C_CONJ(a) MAGMA_C_MAKE((a).x, -(a).y)
#define MAGMA_C_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define MAGMA_C_NEGATE(a) MAGMA_C_MAKE(-(a).x, -(a).y)
#define MAGMA_C_ZERO MAGMA_C_MAKE(0.0, 0.0)
#define MAGMA_C_ONE MAGMA_C_MAKE(1.0, 0.0)
#define MAGMA_C_HALF MAGMA_C_MAKE(0.5, 0.0)
#define MAGMA_C_NEG_ONE MAGMA_C_MAKE(-1.0, 0.0)
#define MAGMA_C_NEG_HALF MAGMA_C_MAKE(-0.5, 0.0)

#define MAGMA_Z_REAL(a) (a).x
#define MAGMA_Z_IMAG(a) (a).y
#define MAGMA_Z_SUB(a, b) MAGMA_Z_ADD(a, MAGMA_Z_NEGATE(b))
#define MAGMA_Z_ABS(a) hypot((a).x, (a).y)
#define MAGMA_Z_ABS1(a) (fabs((a).x) + fabs((a).y))
#define MAGMA_Z_CONJ(a) MAGMA_Z_MAKE((a).x, -(a).y)
#define MAGMA_Z_EQUAL(a, b) ((a).x == (b).x && (a).y == (b).y)
#define MAGMA_Z_NEGATE(a) MAGMA_Z_MAKE(-(a).x, -(a).y)
#define MAGMA_Z_ZERO MAGMA_Z_MAKE(0.0, 0.0)
#define MAGMA_Z_ONE MAGMA_Z_MAKE(1.0, 0.0)
#define MAGMA_Z_HALF MAGMA_Z_MAKE(0.5, 0.0)
#define MAGMA_Z_NEG_ONE MAGMA_Z_MAKE(-1.0, 0.0)
#define MAGMA_Z_NEG_HALF MAGMA_Z_MAKE(-0.5, 0.0)
#endif
