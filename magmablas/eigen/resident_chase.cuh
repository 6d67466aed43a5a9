// Bulge chasing with the whole band in registers. A thread block owns one step of every sweep: its block B on the left,
// and its diagonal block D. From one sweep to the next both move down the diagonal by one row and column. So a block
// passes its reflector to the block below it, and its first row to the block above, and no other element leaves it.
// A sweep then takes the time of those two messages, and of the two reflectors between them.
//
// The threads form a square, over which B and D are cyclic. An element stays in its register, and the new last row and
// column take those of the first. Vectors are in shared memory, and a single warp makes each reflector.
#ifndef GABBRO_MAGMABLAS_EIGEN_RESIDENT_CHASE_CUH
#define GABBRO_MAGMABLAS_EIGEN_RESIDENT_CHASE_CUH
#include "magmablas/common/householder.cuh"
#include "magmablas/common/launch.cuh"
#include "magmablas/common/tagged_slot.cuh"
#include "magmablas/eigen/band_width.cuh"

// Calls visit(r, c) for each of a thread's registers of a block.
template <int ROWS, int COLS, class Visit> __device__ __forceinline__ void for_each_in_tile(Visit visit)
{
#pragma unroll
    for (int c = 0; c < COLS; c++)
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            visit(r, c);
}

namespace resident {
constexpr int SIDE = 16, THREADS = SIDE * SIDE, WARPS = THREADS / WARP;

// What a block receives, tagged with the sweep that it is for. A block's reflector and beta are sent only in answer to
// each other, but a row may arrive before the last one is read.
template <class T> struct Inbox {
    TaggedSlot<T> reflector[BAND_WIDTH<T>];    // from above, with tau in place of its leading 1
    TaggedSlot<T> last_of_B;                   // from below: its beta, which is all of B's last row
    TaggedSlot<T> last_of_D[2][BAND_WIDTH<T>]; // from below: D's last row
};

template <class T> struct Chase {
    View<T> A, reflectors; // the band as a square
    Inbox<T> *inboxes;
    int first_sweep;
};

// A reflector, with its leading 1 written out.
template <class T> struct SharedReflector {
    T v[BAND_WIDTH<T>], tau;

    __device__ T as_kept(int i) const { return i == 0 ? tau : v[i]; }
};

template <class T> struct Shared {
    using Vector = T[BAND_WIDTH<T>];
    SharedReflector<T> received, left, right; // the last only in a triangular band
    T last_of_B;
    Vector first_of_B, last_of_D; // B's first column, and D's last row
    Vector top_of_B, top_of_D;    // their first rows
    Vector B_v, D_v;              // their products with a reflector
    Vector column_sums[2][WARPS]; // v^H B and v^H D, by warp
    Vector B_factor, D_factor;    // the vectors that v multiplies in their updates
};

template <class T, bool IS_TRIANGULAR> class Step {
    static constexpr int WIDTH = BAND_WIDTH<T>, OWN = WIDTH / SIDE, LAST = OWN - 1, PER_LANE = WIDTH / WARP;
    using Block = T[OWN][OWN];
    using Part = T[OWN];
    using InWarp = T[PER_LANE];

    const Chase<T> &chase;
    Shared<T> &shared;
    const int thread = threadIdx.x, warp = thread / WARP, lane = thread % WARP;
    const int own_row = thread / SIDE, own_column = thread % SIDE; // in the square of threads
    int sweep = chase.first_sweep;
    int front = 0; // the row and column of threads that have the first of B and D, in their first registers
    Block B, D;

    // Where the register i of a row or column of threads is in B and D.
    __device__ int place(int own, int i) const { return i == 0 ? (own - front) & (WIDTH - 1) : own - front + i * SIDE; }
    __device__ int row(int r) const { return place(own_row, r); }
    __device__ int column(int c) const { return place(own_column, c); }
    __device__ bool is_last(int own, int i) const { return (i == 0 || i == LAST) && place(own, i) == WIDTH - 1; }
    __device__ int top() const { return sweep + 1 + int(blockIdx.x) * WIDTH; }
    __device__ int height() const { return int(chase.A.n) - top(); } // down to the end of the matrix
    __device__ unsigned tag() const { return sweep + 1; }
    __device__ Inbox<T> &inbox(int below = 0) const { return chase.inboxes[int(blockIdx.x) + below]; }

    template <class Visit> static __device__ __forceinline__ void for_each(Visit visit)
    {
        for_each_in_tile<OWN, OWN>(visit);
    }

    __device__ __forceinline__ void gather(const T *vector, int own, Part &part) const
    {
#pragma unroll
        for (int i = 0; i < OWN; i++)
            part[i] = vector[place(own, i)];
    }

    // Of two lanes so far apart, the first gets the sum of their x, and the second that of their y.
    static __device__ __forceinline__ T trade(T x, T y, int apart)
    {
        const bool is_second = threadIdx.x & apart;
        const T kept = is_second ? T(y) : T(x), given = is_second ? T(x) : T(y);
        return kept + from_partner(given, apart);
    }

    // Lane r of each row of threads, modulo OWN, gets the element of X v for its row r.
    static __device__ __forceinline__ T row_sums(const Block &X, const Part &v)
    {
        Part sums = {};
        for_each([&](int r, int c) { sums[r] = multiply_add(X[r][c], v[c], sums[r]); });
#pragma unroll
        for (int half = OWN / 2; half > 0; half /= 2)
#pragma unroll
            for (int r = 0; r < half; r++)
                sums[r] = trade(sums[r], sums[r + half], half);
        T sum = sums[0];
#pragma unroll
        for (int apart = OWN; apart < SIDE; apart *= 2)
            sum = sum + from_partner(sum, apart);
        return sum;
    }

    __device__ __forceinline__ void store_row_sums(const Block &X, const T *v, T *product) const
    {
        Part across;
        gather(v, own_column, across);
        const T sum = row_sums(X, across);
        if (own_column < OWN)
            product[row(own_column)] = sum;
    }

    // This warp's part of v^H X, and X's first row.
    __device__ __forceinline__ void store_column_sums(const Block &X, const Part &v, T *sums_of_warp, T *top_row) const
    {
        Part sums = {};
        for_each([&](int r, int c) { sums[c] = multiply_add(conjugate(v[r]), X[r][c], sums[c]); });
#pragma unroll
        for (int c = 0; c < OWN; c += 2)
            sums_of_warp[column(c + lane / SIDE)] = trade(sums[c], sums[c + 1], SIDE);
#pragma unroll
        for (int c = 0; c < OWN && own_row == front; c++)
            top_row[column(c)] = X[0][c];
    }

    // The element j of conj(tau) v^H X.
    __device__ T left_factor(int which, int j) const
    {
        const auto of = [&](int summer) { return shared.column_sums[which][summer][j]; };
        return conjugate(shared.left.tau) * (((of(0) + of(1)) + (of(2) + of(3))) + ((of(4) + of(5)) + (of(6) + of(7))));
    }

    // X -= x y^T
    static __device__ __forceinline__ void subtract_outer_product(Block &X, const Part &x, const Part &y)
    {
        for_each([&](int r, int c) { X[r][c] = multiply_add(-x[r], y[c], X[r][c]); });
    }

    // X = X H, from the thread's rows of X v.
    __device__ __forceinline__ void reflect_from_right(Block &X, const SharedReflector<T> &H, Part &X_v) const
    {
        Part across;
#pragma unroll
        for (int i = 0; i < OWN; i++) {
            X_v[i] = H.tau * X_v[i];
            across[i] = conjugate(H.v[column(i)]);
        }
        subtract_outer_product(X, X_v, across);
    }

    // The element j of the first row of B and D, which is finished. D's first element follows those of B.
    __device__ void pass_up(int j, T x) const
    {
        if (blockIdx.x > 0)
            (j == 0 ? inbox(-1).last_of_B : inbox(-1).last_of_D[(sweep + 1) % 2][j - 1]).store(x, tag() + 1);
        else if (j == 0 || j == WIDTH)
            chase.A(top(), j == 0 ? sweep : top()) = x;
    }

    // The last reflector of a step also goes to the block below.
    __device__ __forceinline__ void publish(const Reflector<T> &H, InWarp &x, bool passes_down,
                                            SharedReflector<T> &made) const
    {
#pragma unroll
        for (int i = 0; i < PER_LANE; i++)
            x[i] = lane + i == 0 ? T(H.tau) : H.scale * x[i];
        if (passes_down && height() > WIDTH) {
#pragma unroll
            for (int i = 0; i < PER_LANE; i++)
                inbox(1).reflector[lane + i * WARP].store(x[i], tag());
        }
#pragma unroll
        for (int i = 0; i < PER_LANE; i++)
            made.v[lane + i * WARP] = lane + i == 0 ? number<T>(1) : x[i];
        if (lane == 0)
            made.tau = H.tau;
    }

    // One warp makes the reflector that clears x. Its beta goes up as the element j, as soon as it is known.
    __device__ __forceinline__ void choose_reflector(InWarp &x, int j, bool passes_down, SharedReflector<T> &made) const
    {
        const auto scale_tail = [&](Real<T> factor) {
            Real<T> squares = 0;
#pragma unroll
            for (int i = 0; i < PER_LANE; i++) {
                x[i] = factor * x[i];
                squares += lane + i > 0 ? squared(x[i]) : 0;
            }
            return warp_sum(squares);
        };
        const T alpha = from_lane(x[0], 0);
        const Real<T> tail_squares = scale_tail(1);
        if (tail_squares >= SMALLEST_SQUARES<T>) {
            const Real<T> beta = -copysign(sqrt(tail_squares + squared(alpha)), real_part(alpha));
            if (lane == 0)
                pass_up(j, number<T>(beta));
            publish(Reflector<T>(alpha, tail_squares), x, passes_down, made);
        } else {
            const auto H = Reflector<T>::with_rescaling(alpha, tail_squares, scale_tail);
            if (lane == 0)
                pass_up(j, number<T>(H.beta));
            publish(H, x, passes_down, made);
        }
    }

    // The element j of the last row, counted from B's last column.
    __device__ T from_below(const TaggedSlot<T> &slot, int j) const
    {
        return height() < WIDTH             ? T{}
               : sweep == chase.first_sweep ? chase.A(top() + WIDTH - 1, top() - 1 + j)
                                            : slot.await(tag());
    }

    // What this thread waits for at the start of a sweep. A first look overlaps the end of the sweep before.
    struct Message {
        T x;
        bool has_arrived;
    };
    __device__ __forceinline__ Message look_ahead() const
    {
        Message message;
        message.has_arrived =
            (thread < WIDTH ? inbox().reflector[thread] : inbox().last_of_B).read(message.x, tag() + 1);
        return message;
    }

    // The first block's B has only its last column, and gets a reflector that swaps this with the first, exactly.
    __device__ __forceinline__ void receive_reflector(Message message)
    {
        if (thread <= WIDTH && !message.has_arrived)
            message.x = thread == WIDTH  ? from_below(inbox().last_of_B, 0)
                        : blockIdx.x > 0 ? inbox().reflector[thread].await(tag())
                                         : number<T>((thread == 0) - (thread == WIDTH - 1));
        if (thread < WIDTH)
            shared.received.v[thread] = thread == 0 ? number<T>(1) : message.x;
        if (thread == 0)
            shared.received.tau = message.x;
        if (thread == WIDTH)
            shared.last_of_B = message.x;
        __syncthreads();
        for_each([&](int r, int c) {
            if (r == c && is_last(own_row, r) && is_last(own_column, c))
                B[r][c] = shared.last_of_B;
        });
    }

    // B = B H, and the reflector that clears its first column. Meanwhile D's last row arrives.
    __device__ __forceinline__ void fill_and_choose()
    {
        store_row_sums(B, shared.received.v, shared.B_v);
#pragma unroll
        for (int r = 0; r < OWN && own_column == front; r++)
            shared.first_of_B[row(r)] = B[r][0];
        __syncthreads();

        if (warp == 0) {
            InWarp x;
#pragma unroll
            for (int i = 0; i < PER_LANE; i++)
                x[i] = shared.first_of_B[lane + i * WARP] - shared.received.tau * shared.B_v[lane + i * WARP];
            choose_reflector(x, 0, !IS_TRIANGULAR, shared.left);
        }
        Part B_v;
        gather(shared.B_v, own_row, B_v);
        reflect_from_right(B, shared.received, B_v);
        if (const int j = thread - WARP; 0 <= j && j < WIDTH)
            shared.last_of_D[j] = from_below(inbox().last_of_D[sweep % 2][j], j + 1);
        __syncthreads();

        for_each([&](int r, int c) {
            if (is_last(own_column, c))
                D[r][c] = IS_TRIANGULAR ? T{} : conjugate(shared.last_of_D[row(r)]);
            if (is_last(own_row, r))
                D[r][c] = shared.last_of_D[column(c)];
        });
    }

    // One warp finds w in H^H D H = D - w v^H - v w^H, and the first element of that.
    __device__ __forceinline__ void find_two_sided_factor() const
    {
        InWarp v, w;
        Real<T> v_D_v = 0;
#pragma unroll
        for (int i = 0; i < PER_LANE; i++) {
            v[i] = shared.left.v[lane + i * WARP];
            w[i] = shared.D_v[lane + i * WARP];
            v_D_v += real_part(conjugate(v[i]) * w[i]);
        }
        v_D_v = warp_sum(v_D_v);
#pragma unroll
        for (int i = 0; i < PER_LANE; i++)
            shared.D_factor[lane + i * WARP] = w[i] = two_sided_w(shared.left.tau, v_D_v, v[i], w[i]);
        if (lane == 0)
            pass_up(WIDTH, number<T>(real_part(reflected_twice(shared.top_of_D[0], v[0], w[0], v[0], w[0]))));
    }

    // One warp finds the first row of H^H D, and the reflector that clears it.
    __device__ __forceinline__ void choose_right_reflector() const
    {
        InWarp x;
#pragma unroll
        for (int i = 0; i < PER_LANE; i++) {
            const int j = lane + i * WARP;
            const T factor = shared.D_factor[j] = left_factor(1, j);
            x[i] = conjugate(shared.top_of_D[j] - factor);
        }
        choose_reflector(x, WIDTH, true, shared.right);
    }

    // The last warps write a reflector out.
    __device__ __forceinline__ void keep(const SharedReflector<T> &H, const View<T> &reflectors) const
    {
        if (const int i = thread - (THREADS - WIDTH); 0 <= i && i < height() && reflectors.n > 0)
            reflectors(kept_row(sweep, top()) + i, kept_column(sweep, reflectors.n)) = H.as_kept(i);
    }

    // The vectors that v multiplies in the updates of B and D, and the first row of both.
    __device__ __forceinline__ void find_factors(const Part &v) const
    {
        store_column_sums(B, v, shared.column_sums[0][warp], shared.top_of_B);
        if constexpr (IS_TRIANGULAR) {
            store_column_sums(D, v, shared.column_sums[1][warp], shared.top_of_D);
        } else {
            store_row_sums(D, shared.left.v, shared.D_v);
            if (own_row == front && own_column == front)
                shared.top_of_D[0] = D[0][0];
        }
        __syncthreads();

        if (warp == 0) {
            IS_TRIANGULAR ? choose_right_reflector() : find_two_sided_factor();
        } else if (const int j = thread - WARP; j < WIDTH) {
            const T factor = shared.B_factor[j] = left_factor(0, j);
            if (j > 0)
                pass_up(j, shared.top_of_B[j] - factor);
        } else {
            keep(shared.left, chase.reflectors);
        }
        __syncthreads();
    }

    // D = H^H D H. Both triangles are kept, and round alike, which a graded matrix's small values need.
    __device__ __forceinline__ void reflect_both_sides(const Part &v)
    {
        Part w, v_across, w_across;
        gather(shared.D_factor, own_row, w);
        gather(shared.left.v, own_column, v_across);
        gather(shared.D_factor, own_column, w_across);
        for_each([&](int r, int c) {
            const T lower = reflected_twice(D[r][c], v[r], w[r], v_across[c], w_across[c]);
            const T upper = conjugate(reflected_twice(conjugate(D[r][c]), v_across[c], w_across[c], v[r], w[r]));
            if (r == c && own_row == own_column)
                D[r][c] = number<T>(real_part(lower));
            else
                D[r][c] = r > c || (r == c && own_row > own_column) ? lower : upper;
        });
    }

    // D = H^H D G, in a triangular band.
    __device__ __forceinline__ void reflect_each_side(const Part &v)
    {
        Part factor;
        gather(shared.D_factor, own_column, factor);
        subtract_outer_product(D, v, factor);
        gather(shared.right.v, own_column, factor);
        const T sum = row_sums(D, factor);
#pragma unroll
        for (int r = 0; r < OWN; r++)
            factor[r] = from_lane(sum, r, SIDE);
        reflect_from_right(D, shared.right, factor);
        keep(shared.right, chase.reflectors.transposed());
    }

    // Once the front has passed all the threads, their first registers become their last.
    static __device__ __forceinline__ void rotate(Block &X)
    {
        Block rotated;
        for_each([&](int r, int c) { rotated[r][c] = X[(r + 1) % OWN][(c + 1) % OWN]; });
        for_each([&](int r, int c) { X[r][c] = rotated[r][c]; });
    }

    // D's first column becomes B's last, and a row of zeros takes the registers of B's first row.
    __device__ __forceinline__ void move_down()
    {
#pragma unroll
        for (int r = 0; r < OWN && own_column == front; r++)
            B[r][0] = D[r][0];
#pragma unroll
        for (int c = 0; c < OWN && own_row == front; c++)
            B[0][c] = T{};
        sweep++;
        front++;
    }

public:
    __device__ __forceinline__ Step(const Chase<T> &chase, Shared<T> &shared) : chase(chase), shared(shared)
    {
        const View<T> &A = chase.A;
        for_each([&](int r, int c) {
            const int i = top() + row(r), j = top() + column(c);
            B[r][c] = i < A.n && j - WIDTH >= sweep ? A(i, j - WIDTH) : T{};
            D[r][c] = max(i, j) >= A.n ? T{} : IS_TRIANGULAR || i >= j ? A(i, j) : conjugate(A(j, i));
            if (!IS_TRIANGULAR && i == j)
                D[r][c] = number<T>(real_part(D[r][c]));
        });
    }

    __device__ __forceinline__ void take_all_sweeps()
    {
        Message message = {};
        for (;; rotate(B), rotate(D))
#pragma unroll 1
            for (front = 0; front < SIDE; move_down()) {
                if (height() <= 0)
                    return;
                receive_reflector(message);
                fill_and_choose();
                Part v, factor;
                gather(shared.left.v, own_row, v);
                find_factors(v);
                IS_TRIANGULAR ? reflect_each_side(v) : reflect_both_sides(v);
                message = look_ahead();
                gather(shared.B_factor, own_column, factor);
                subtract_outer_product(B, v, factor); // B = H^H B
            }
    }
};

template <class T, bool IS_TRIANGULAR>
__global__ void __launch_bounds__(THREADS, 2) chase_kernel(const __grid_constant__ Chase<T> chase)
{
    static_assert(sizeof(Inbox<T>) <= CHASE_SLOTS_PER_ROW * BAND_WIDTH<T> * sizeof(TaggedSlot<T>));
    __shared__ Shared<T> shared;
    Step<T, IS_TRIANGULAR>(chase, shared).take_all_sweeps();
}
} // namespace resident
#endif
