// One block's share of a product: the loop that keeps an engine fed, and the choice of engine.
#ifndef GABBRO_BLOCK_PRODUCT_CUH
#define GABBRO_BLOCK_PRODUCT_CUH
#include "magmablas/level3/fma_engine.cuh"
#include "magmablas/level3/tensor_engine.cuh"

// Large tiles make the most of each load, and two blocks on an SM hide each other's start and end.
// Small tiles spread a small product over more SMs. Square ones are for Cholesky.
template <class T> struct PortableEngines {
    using Large = FmaEngine<T, 128, 64, 8, 4, 2>;
    using Small = FmaEngine<T, 64, 32, 4, 4, 3>;
    using Square = FmaEngine<T, 64, 64, 8, 4, 3>;
};
template <> struct PortableEngines<float> {
    using Large = FmaEngine<float, 128, 128, 8, 8, 2>;
    using Small = FmaEngine<float, 64, 32, 4, 4, 4>;
    using Square = FmaEngine<float, 64, 64, 8, 4, 4>;
};
template <> struct PortableEngines<Complex<double>> {
    using Large = FmaEngine<Complex<double>, 64, 64, 4, 4, 1>;
    using Small = FmaEngine<Complex<double>, 32, 32, 4, 2, 3>;
    using Square = Small;
};

template <class T> struct FastestEngines : PortableEngines<T> {
};
template <> struct FastestEngines<double> {
    using Large = TensorEngine<double, 128, 64, 64, 32, 2>;
    using Small = TensorEngine<double, 64, 32, 32, 16, 3>;
    using Square = TensorEngine<double, 64, 64, 32, 32, 2>;
};
template <> struct FastestEngines<Complex<double>> {
    using Large = TensorEngine<Complex<double>, 64, 64, 32, 32, 2>;
    using Small = TensorEngine<Complex<double>, 32, 32, 16, 16, 3>;
    using Square = Small;
};

// Whether the card, and the code that it loaded, can run the tensor engines.
bool has_tensor_engines(int device);

// Calls the instance of a function template, over a pair of engines, that suits the type and the device.
#define FOR_ENGINES(T, device, function, ...)                                                                          \
    (!IS_SINGLE<T> && has_tensor_engines(device) ? function<FastestEngines<T>>(__VA_ARGS__)                            \
                                                 : function<PortableEngines<T>>(__VA_ARGS__))

// An engine that the target cannot run compiles to an empty kernel.
#ifdef __CUDA_ARCH__
template <class Engine> constexpr bool RUNS_HERE = __CUDA_ARCH__ >= Engine::FROM_ARCH;
#else
template <class Engine> constexpr bool RUNS_HERE = false;
#endif

struct AllReady {
    __device__ void operator()(int) const {}
};

// A B, for an A of up to M rows and a B of up to N columns. A deep operand is contiguous along the inner dimension.
template <class Engine_, bool A_DEEP, bool B_DEEP> class BlockProduct {
public:
    using Engine = Engine_;
    using T = typename Engine::Element;

private:
    using LayoutA = typename Engine::template LayoutA<A_DEEP>;
    using LayoutB = typename Engine::template LayoutB<B_DEEP>;
    static constexpr int STAGES = Engine::STAGES, STAGE_SIZE = LayoutA::SIZE + LayoutB::SIZE;
    static constexpr int SLICES = Engine::DEPTH / Engine::SLICE_DEPTH;

    Engine engine;
    bool conjugated; // conj(a) b is summed as a conj(b), and conjugated at the end

public:
    static constexpr size_t SHARED_BYTES = STAGES * STAGE_SIZE * sizeof(T);

    // `await_depth(k)` returns once the stage that starts at k may be read.
    template <class Await = AllReady>
    __device__ __forceinline__ BlockProduct(const View<T> &A, const View<T> &B, Await await_depth = {})
        : conjugated(A.conjugated)
    {
        TileLoader<T, LayoutA, A_DEEP, Engine::THREADS> a(A);
        TileLoader<T, LayoutB, B_DEEP, Engine::THREADS> b(B.transposed());
        T *const stages = shared_memory<T>();
        int unfetched = A.n, filling = 0, reading = 0;
        const auto advance = [](int &stage) { stage = stage == (STAGES - 1) * STAGE_SIZE ? 0 : stage + STAGE_SIZE; };
        const auto finish_fetch = [&] {
            close_copy_group();
            unfetched -= Engine::DEPTH;
            advance(filling);
        };
        const auto fetch = [&](int s) {
            if (s == 0 && unfetched > 0) {
                await_depth(A.n - unfetched);
                a.load(stages + filling, unfetched);
                b.load(stages + filling + LayoutA::SIZE, unfetched);
            }
            if (s == 0)
                finish_fetch();
        };
        // With no branch in it, this can be woven in between the products.
        const auto fetch_whole = [&](int s) {
            if (s == 0) {
                await_depth(A.n - unfetched);
                a.load_whole(stages + filling);
            }
            if (s == (SLICES > 2)) {
                b.load_whole(stages + filling + LayoutA::SIZE);
                finish_fetch();
            }
        };

        typename Engine::Slice slices[2];
        const auto load_slice = [&](int s) {
            const T *stage = stages + reading;
            Engine::template load<LayoutA, LayoutB>(slices[s % 2], stage, stage + LayoutA::SIZE,
                                                    s * Engine::SLICE_DEPTH);
        };
        const auto multiply_stage = [&](auto fetch_beside_slice) {
#pragma unroll
            for (int s = 0; s < SLICES; s++) {
                if (s == SLICES - 1) { // the next stage's first slice loads under this stage's last products
                    await_copy_groups<STAGES - 2>();
                    advance(reading);
                }
                load_slice((s + 1) % SLICES);
                fetch_beside_slice(s);
                engine.add_product(slices[s % 2], A.conjugated != B.conjugated);
            }
        };

#pragma unroll 1
        for (int stage = 0; stage < STAGES - 1; stage++)
            fetch(0);
        await_copy_groups<STAGES - 2>();
        load_slice(0);
        if (a.regular && b.regular)
#pragma unroll 1
            while (unfetched >= Engine::DEPTH)
                multiply_stage(fetch_whole);
#pragma unroll 1
        while (unfetched > (1 - STAGES) * Engine::DEPTH)
            multiply_stage(fetch);
    }

    // The sum in row run_row(r) + element of column(c).
    __device__ T sum(int r, int element, int c) const { return conjugate_if(conjugated, engine.sum(r, element, c)); }

    // Calls visit(i, j, sum) for each of this thread's sums.
    template <class Visit> __device__ __forceinline__ void for_each_sum(Visit visit) const
    {
#pragma unroll
        for (int c = 0; c < Engine::COLUMNS; c++)
#pragma unroll
            for (int r = 0; r < Engine::RUNS; r++)
#pragma unroll
                for (int element = 0; element < Run<T>::LENGTH; element++)
                    visit(Engine::run_row(r) + element, Engine::column(c), sum(r, element, c));
    }
};

// Calls the instance of a function template, over a BlockProduct, that suits the storage of the views A and B.
#define FOR_STORAGE(Engine, A, B, function, ...)                                                                       \
    ((A).transposed ? ((B).transposed ? function<BlockProduct<Engine, true, false>>(__VA_ARGS__)                       \
                                      : function<BlockProduct<Engine, true, true>>(__VA_ARGS__))                       \
                    : ((B).transposed ? function<BlockProduct<Engine, false, false>>(__VA_ARGS__)                      \
                                      : function<BlockProduct<Engine, false, true>>(__VA_ARGS__)))
#endif
