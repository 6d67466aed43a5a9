// Compares magma_operators.h with std::complex, on numbers whose results are exact.
#include <magma_operators.h>

#include <complex>
#include <cstdio>

template <class T, class R> static bool agrees()
{
    using Standard = std::complex<R>;
    const T a = {3, -4}, b = {0, 2}, on_axis = {2, 0};
    const Standard x(3, -4), y(0, 2);
    const R r = 2;
    T changed = a;
    Standard likewise = x;
    bool holds = true;
    const auto expect = [&](T found, Standard wanted) { holds &= Standard(real(found), imag(found)) == wanted; };
#define COMPARE(op)                                                                                                    \
    expect(a op b, x op y);                                                                                            \
    expect(a op r, x op r);                                                                                            \
    expect(r op b, r op y);                                                                                            \
    expect(changed op## = b, likewise op## = y);                                                                       \
    expect(changed op## = r, likewise op## = r)
    COMPARE(+);
    COMPARE(*);
    COMPARE(-);
    COMPARE(/);
    expect(-conj(a), -std::conj(x));
    holds &= on_axis == r && r == on_axis && on_axis == conj(on_axis) && a != b && b != r && r != b && !(on_axis != r);
    return holds && fabs(a) == 5 && abs1(a) == 7 && abs1(-r) == r && real(r) == r && imag(r) == 0 && conj(r) == r;
}

int main()
{
    std::puts(agrees<magmaFloatComplex, float>() && agrees<magmaDoubleComplex, double>() ? "right" : "wrong");
}
