// Finds the eigenpairs of a Hermitian matrix in host memory, and checks the lowest with MAGMA's operators.
#include <magma_operators.h>
#include <magma_v2.h>

#include <cstdio>
#include <vector>

int main()
{
    const magma_int_t n = 300;
    std::vector<magmaDoubleComplex> A(size_t(n) * n);
    for (magma_int_t j = 0; j < n; j++)
        for (magma_int_t i = 0; i < n; i++)
            A[i + j * n] = 1.0 / MAGMA_Z_MAKE(1, double(i - j));

    std::vector<magmaDoubleComplex> V = A;
    std::vector<double> values(n);
    magma_int_t info;
    magma_zheevd(MagmaVec, MagmaLower, n, V.data(), n, values.data(), nullptr, 1, nullptr, 1, nullptr, 1, &info);

    double error = 0;
    for (magma_int_t i = 0; i < n; i++) {
        magmaDoubleComplex residual = -values[0] * V[i];
        for (magma_int_t j = 0; j < n; j++)
            residual += conj(A[j + i * n]) * V[j];
        error = hypot(error, fabs(residual));
    }
    std::printf("info = %lld, error = %.1e\n", (long long)info, error);
    return info == 0 && error < 1e-12 ? 0 : 1;
}
