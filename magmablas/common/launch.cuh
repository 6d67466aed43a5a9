// Typed views of matrices, and the launch of a kernel.
#ifndef GABBRO_MAGMABLAS_COMMON_LAUNCH_CUH
#define GABBRO_MAGMABLAS_COMMON_LAUNCH_CUH
#include "magmablas/arch/shared.cuh"
#include "magmablas/common/warp.cuh"

#include <algorithm>
#include <cstring>

extern "C" {
#include "backends/cuda/launcher.h"
#include "ops/auxiliary/auxiliary.h"
}

// Calls the instance of a function template that suits the type.
#define FOR_TYPE(type, function, ...)                                                                                  \
    ((type) == TYPE_S   ? function<float>(__VA_ARGS__)                                                                 \
     : (type) == TYPE_D ? function<double>(__VA_ARGS__)                                                                \
     : (type) == TYPE_C ? function<Complex<float>>(__VA_ARGS__)                                                        \
                        : function<Complex<double>>(__VA_ARGS__))

template <class T> T typed(const scalar &value)
{
    double parts[2];
    memcpy(parts, &value, sizeof parts);
    return number<T>(Real<T>(parts[0]), Real<T>(parts[1]));
}

template <class T> struct View {
    T *data;
    dim m, n, row_step, col_step;
    bool conjugated;

    INLINE T &operator()(dim i, dim j) const { return data[i * row_step + j * col_step]; } // as it is stored
    INLINE T get(dim i, dim j) const { return conjugate_if(conjugated, (*this)(i, j)); }
    INLINE bool holds(dim i, dim j) const { return i < m && j < n; }
    INLINE View transposed() const { return {data, n, m, col_step, row_step, conjugated}; }
    INLINE View upside_down() const { return {&(*this)(m - 1, 0), m, n, -row_step, col_step, conjugated}; }
    INLINE View in_reverse() const { return upside_down().transposed().upside_down().transposed(); }
    INLINE View at(span rows, span cols) const
    {
        return {&(*this)(rows.lo, cols.lo), span_len(rows), span_len(cols), row_step, col_step, conjugated};
    }
};

template <class T> View<T> view(mat A) { return {(T *)A.data, A.m, A.n, row_step(A), col_step(A), A.conjugated}; }

// Whether runs that start at multiples of their length are aligned.
template <class T> INLINE bool allows_runs(const T *data, dim ld)
{
    return (uintptr_t)data % sizeof(Run<T>) == 0 && ld % Run<T>::LENGTH == 0;
}

// A place in a tile of ROWS x COLS, numbered so that neighbouring threads touch neighbouring storage.
struct Place {
    int i, j;
};
template <int ROWS, int COLS, class T> __device__ Place along_storage(const View<T> &A, int index)
{
    return A.row_step == 1 ? Place{index % ROWS, index / ROWS} : Place{index / COLS, index % COLS};
}

// Blocks that wait for each other must all run at once. Those of a cluster can also reach each other's shared memory.
enum class LaunchKind { PLAIN, COOPERATIVE, CLUSTER };

struct Grid {
    dim blocks;
    int threads;
    size_t shared_bytes = 0;
    int blocks_y = 1; // blockIdx.y
    LaunchKind kind = LaunchKind::PLAIN;
};

struct KernelListing : listed_kernel {
    KernelListing(const void *kernel, const char *name) noexcept : listed_kernel{kernel, name, all_kernels}
    {
        all_kernels = this;
    }
};

// Naming `entry` puts a kernel in the list of those that a context loads before its first launch.
template <auto KERNEL> struct Listed {
    static const char *name() noexcept { return __PRETTY_FUNCTION__; }
    static inline KernelListing entry{(const void *)KERNEL, name()};
};

// 1 where the card, or the code that it loaded, has no clusters.
template <auto KERNEL> int largest_cluster(const stream *on, int threads, size_t shared_bytes = 0)
{
    static thread_local struct {
        const void *in;
        int size;
    } asked = {nullptr, -1};
    if (asked.size < 0 || asked.in != context_of(on)) {
        const cudaLaunchConfig_t config = {dim3(1), dim3(threads), shared_bytes, cuda_stream(on)};
        asked.in = context_of(on);
        if (loaded_arch(on) < 900 ||
            cuda_status(cudaOccupancyMaxPotentialClusterSize(&asked.size, KERNEL, &config)).code)
            asked.size = 1;
    }
    return std::clamp(asked.size, 1, card_of(on)->multiprocessors);
}

// Unlike <<<...>>>, this returns its own error, and never one that the program left unread.
template <auto KERNEL, class... Arguments> status launch(stream *on, Grid grid, Arguments... arguments)
{
    cudaLaunchAttribute together = {cudaLaunchAttributeCooperative};
    together.val.cooperative = true;
    if (grid.kind == LaunchKind::CLUSTER) {
        together.id = cudaLaunchAttributeClusterDimension;
        together.val.clusterDim = {unsigned(grid.blocks), 1, 1};
    }
    const cudaLaunchConfig_t config = {dim3(unsigned(grid.blocks), grid.blocks_y),
                                       dim3(grid.threads),
                                       grid.shared_bytes,
                                       cuda_stream(on),
                                       &together,
                                       grid.kind != LaunchKind::PLAIN};
    __atomic_store_n(&Listed<KERNEL>::entry.was_launched, true, __ATOMIC_RELAXED);
    return cuda_status(cudaLaunchKernelEx(&config, KERNEL, arguments...));
}
#endif
