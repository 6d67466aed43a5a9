/* C++'s operators for MAGMA's complex types, and the functions that generic code calls on all four types. */
#ifndef MAGMA_OPERATORS_H
#define MAGMA_OPERATORS_H
#include "magma_types.h"

#ifdef __cplusplus
#define MAGMA_INLINE MAGMA_HOST_DEVICE static inline

#define MAGMA_DEFINE_OPERATOR(op, T, R, make, of_complex, by_real)                                                     \
    MAGMA_INLINE T operator op(T a, T b) { return of_complex(a, b); }                                                  \
    MAGMA_INLINE T operator op(T a, R b) { return make(a.x op b, by_real); }                                           \
    MAGMA_INLINE T &operator op##=(T &a, T b) { return a = a op b; }                                                   \
    MAGMA_INLINE T &operator op##=(T &a, R b) { return a = a op b; }

#define MAGMA_DEFINE_OPERATORS(T, R, P)                                                                                \
    MAGMA_DEFINE_OPERATOR(+, T, R, P##_MAKE, P##_ADD, a.y)                                                             \
    MAGMA_DEFINE_OPERATOR(-, T, R, P##_MAKE, P##_SUB, a.y)                                                             \
    MAGMA_DEFINE_OPERATOR(*, T, R, P##_MAKE, P##_MUL, (a.y * b))                                                       \
    MAGMA_DEFINE_OPERATOR(/, T, R, P##_MAKE, P##_DIV, (a.y / b))                                                       \
    MAGMA_INLINE T operator-(T a) { return P##_NEGATE(a); }                                                            \
    MAGMA_INLINE T operator+(R a, T b) { return b + a; }                                                               \
    MAGMA_INLINE T operator-(R a, T b) { return -b + a; }                                                              \
    MAGMA_INLINE T operator*(R a, T b) { return b * a; }                                                               \
    MAGMA_INLINE T operator/(R a, T b) { return P##_MAKE(a, 0) / b; }                                                  \
    MAGMA_INLINE bool operator==(T a, T b) { return P##_EQUAL(a, b); }                                                 \
    MAGMA_INLINE bool operator==(T a, R b) { return a == P##_MAKE(b, 0); }                                             \
    MAGMA_INLINE bool operator==(R a, T b) { return b == a; }                                                          \
    MAGMA_INLINE bool operator!=(T a, T b) { return !(a == b); }                                                       \
    MAGMA_INLINE bool operator!=(T a, R b) { return !(a == b); }                                                       \
    MAGMA_INLINE bool operator!=(R a, T b) { return !(a == b); }                                                       \
    MAGMA_INLINE R real(T a) { return a.x; }                                                                           \
    MAGMA_INLINE R imag(T a) { return a.y; }                                                                           \
    MAGMA_INLINE T conj(T a) { return P##_CONJ(a); }                                                                   \
    MAGMA_INLINE R fabs(T a) { return P##_ABS(a); }                                                                    \
    MAGMA_INLINE R abs1(T a) { return P##_ABS1(a); }                                                                   \
    MAGMA_INLINE R real(R a) { return a; }                                                                             \
    MAGMA_INLINE R imag(R) { return 0; }                                                                               \
    MAGMA_INLINE R conj(R a) { return a; }                                                                             \
    MAGMA_INLINE R abs1(R a) { return fabs(a); }

extern "C++" {
MAGMA_DEFINE_OPERATORS(magmaFloatComplex, float, MAGMA_C)
MAGMA_DEFINE_OPERATORS(magmaDoubleComplex, double, MAGMA_Z)
}
#undef MAGMA_DEFINE_OPERATORS
#undef MAGMA_DEFINE_OPERATOR
#undef MAGMA_INLINE
#endif
#endif
