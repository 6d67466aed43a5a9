// A lower triangle of order M and N right-hand sides in shared memory. Solves substitute, since explicit inverses are
// not backward stable.
#ifndef GABBRO_SUBSTITUTION_CUH
#define GABBRO_SUBSTITUTION_CUH
#include "magmablas/level3/tile_loader.cuh"

// Calls visit(i, j, address) for each place of a ROWS x COLS tile, whether or not A reaches it.
// Neighbouring threads get neighbouring storage.
template <int ROWS, int COLS, int THREADS, class T, class Visit>
__device__ __forceinline__ void for_each_place(const View<T> &A, Visit visit)
{
    const bool downwards = A.row_step == 1 || A.row_step == -1;
    const int di = downwards ? 0 : THREADS / COLS, dj = downwards ? THREADS / ROWS : 0;
    int i = downwards ? threadIdx.x % ROWS : threadIdx.x / COLS,
        j = downwards ? threadIdx.x / ROWS : threadIdx.x % COLS;
    const dim step = di * A.row_step + dj * A.col_step;
    T *address = &A(i, j);
#pragma unroll 8
    for (int visited = 0; visited < ROWS * COLS; visited += THREADS, i += di, j += dj, address += step)
        visit(i, j, address);
}

template <class T, int M, int THREADS> struct Triangle {
    T packed[M * (M + 1) / 2];
    Divisor<T> diagonal[M];

    __device__ T &operator()(int i, int k) { return packed[k * M - k * (k + 1) / 2 + i]; }

    __device__ void start_loading(const View<T> &L, bool unit)
    {
        const int order = L.m;
        for_each_place<M, M, THREADS>(L, [&](int i, int k, const T *from) {
            if (i >= k)
                start_copy(&(*this)(i, k), from, i < order && !(unit && i == k));
        });
    }

    __device__ void invert_diagonal()
    {
        if (threadIdx.x < M)
            diagonal[threadIdx.x] = Divisor<T>::of((*this)(threadIdx.x, threadIdx.x));
    }
};

template <class T, int M, int N, int THREADS> struct RightHandSides {
    T rows[M][N + 1];

    template <class Wanted> __device__ void start_loading(const View<T> &B, Wanted wanted)
    {
        const int m = B.m, n = B.n;
        for_each_place<M, N, THREADS>(
            B, [&](int i, int j, const T *from) { start_copy(&rows[i][j], from, i < m && j < n && wanted(i, j)); });
    }

    __device__ void store(const View<T> &B) const
    {
        const int m = B.m, n = B.n;
        for_each_place<M, N, THREADS>(B, [&](int i, int j, T *to) {
            if (i < m && j < n)
                *to = rows[i][j];
        });
    }

    // Four lanes share a few columns, and hold their rows in turn. conj(L) x = b is solved as L conj(x) = conj(b).
    __device__ void solve(Triangle<T, M, THREADS> &L, int order, bool unit, bool conjugated)
    {
        constexpr int LANES = 4, HELD = M / LANES, GROUPS = THREADS / LANES, COLUMNS = N / GROUPS;
        const int lane = threadIdx.x % LANES, group = threadIdx.x / LANES;
        T x[HELD][COLUMNS];
#pragma unroll
        for (int at = 0; at < HELD * COLUMNS; at++)
            x[at % HELD][at / HELD] =
                conjugate_if(conjugated, rows[at % HELD * LANES + lane][at / HELD * GROUPS + group]);
#pragma unroll
        for (int k = 0; k < M; k++) {
            const int h = k / LANES, owner = k % LANES;
            if (k % 16 == 0 && k >= order)
                break;
#pragma unroll
            for (int c = 0; c < COLUMNS; c++) {
                const T solved = from_lane(unit ? x[h][c] : L.diagonal[k].divide(x[h][c]), owner, LANES);
                const T updated = multiply_add(-L(h * LANES + lane, k), solved, x[h][c]);
                x[h][c] = lane > owner ? updated : lane == owner ? solved : x[h][c];
#pragma unroll
                for (int later = h + 1; later < HELD; later++)
                    x[later][c] = multiply_add(-L(later * LANES + lane, k), solved, x[later][c]);
            }
        }
#pragma unroll
        for (int at = 0; at < HELD * COLUMNS; at++)
            rows[at % HELD * LANES + lane][at / HELD * GROUPS + group] =
                conjugate_if(conjugated, x[at % HELD][at / HELD]);
    }
};
#endif
