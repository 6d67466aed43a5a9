// The kind of matrix multiply-accumulate (MMA) and the shape of its tile, for each type and card.
#ifndef GABBRO_MAGMABLAS_LEVEL3_MMA_SHAPES_CUH
#define GABBRO_MAGMABLAS_LEVEL3_MMA_SHAPES_CUH
#include "magmablas/level3/cuda_core_mma.cuh"
#include "magmablas/level3/tensor_core_mma.cuh"

extern "C" {
#include "magmablas/level3/launchers.h"
}

// Large tiles make the most of each load, and two blocks on an SM hide each other's start and end.
// Small tiles spread a small product over more SMs. Square ones are for Cholesky, and for operands that TMA cannot
// load.
template <class T> struct PortableMmas {
    using Large = CudaCoreMma<T, 128, 64, 8, 4, 2>;
    using Small = CudaCoreMma<T, 64, 32, 4, 4, 3>;
    using Square = CudaCoreMma<T, 64, 64, 8, 4, 3>;
};
template <> struct PortableMmas<float> {
    // Twice the depth halves the barriers. In other types, a large tile would then exceed sm_75's 64 KiB.
    using Large = CudaCoreMma<float, 128, 128, 8, 8, 2, 16>;
    using Small = CudaCoreMma<float, 64, 32, 4, 4, 4>;
    using Square = CudaCoreMma<float, 64, 64, 8, 4, 4>;
};
template <> struct PortableMmas<Complex<float>> {
    using Large = CudaCoreMma<Complex<float>, 128, 64, 8, 8, 2>;
    using Small = CudaCoreMma<Complex<float>, 64, 32, 4, 4, 3>;
    using Square = CudaCoreMma<Complex<float>, 64, 64, 8, 4, 3>;
};
template <> struct PortableMmas<Complex<double>> {
    using Large = CudaCoreMma<Complex<double>, 64, 64, 4, 4, 1>;
    using Small = CudaCoreMma<Complex<double>, 32, 32, 4, 2, 3>;
    using Square = Small;
};

template <class T> struct FastestMmas : PortableMmas<T> {
};
template <> struct FastestMmas<double> {
    using Large = TensorCoreMma<double, 128, 64, 64, 32, 2>;
    using Small = TensorCoreMma<double, 64, 32, 32, 16, 3>;
    using Square = TensorCoreMma<double, 64, 64, 32, 32, 2>;
};
template <> struct FastestMmas<Complex<double>> {
    using Large = TensorCoreMma<Complex<double>, 64, 64, 32, 32, 2>;
    using Small = TensorCoreMma<Complex<double>, 32, 32, 16, 16, 3>;
    using Square = Small;
};

// Calls the instance of a function template, over a set of MMA shapes, that suits the type and the card.
#define FOR_MMAS(T, on, function, ...)                                                                                 \
    (!IS_SINGLE<T> && has_fp64_tensor_cores(on) ? function<FastestMmas<T>>(__VA_ARGS__)                                \
                                                : function<PortableMmas<T>>(__VA_ARGS__))

// An MMA, or a main loop, that the target cannot run compiles to an empty kernel.
#ifdef __CUDA_ARCH__
template <class Mma> constexpr bool RUNS_HERE = __CUDA_ARCH__ >= Mma::FROM_ARCH;
#else
template <class Mma> constexpr bool RUNS_HERE = false;
#endif
#endif
