// The launches of a one-stage reduction. A member gets a warp, a block, a cluster or a share of the whole card, by its
// size and by how many members there are. As the trailing matrix shrinks, a new launch moves it to fewer threads.
#ifndef GABBRO_MAGMABLAS_EIGEN_STAGES_CUH
#define GABBRO_MAGMABLAS_EIGEN_STAGES_CUH
#include "magmablas/eigen/one_stage.cuh"

// COPIES is 2 if the matrix's adjoint is kept too.
template <auto KERNEL, class T, int COPIES, int VECTORS> class Stages {
    // Where multiprocessors are idle, a member larger than the first size gains from a cluster, and one larger than the
    // second from more blocks than a cluster has. Blocks with less than the third only add to the exchange.
    static constexpr dim BLOCK_BYTES = 96 << 10, CLUSTER_BYTES = 1536 << 10, SHARE_BYTES = 24 << 10;
    // Where none are, a block's launch goes to the end once it is this small, since enough blocks then share one.
    static constexpr dim LAST_STAGE_BYTES = 32 << 10;
    // Larger clusters would then leave too many of a GPC's multiprocessors idle.
    static constexpr int CLUSTER_IN_A_FULL_CARD = 8;

    stream *on;
    const reduction_args &p;
    const batch &A = p.workspace.X[LEFT];
    const dim multiprocessors = card_of(on)->multiprocessors, shared_bytes = card_of(on)->shared_per_block_optin;
    const bool fills_card = A.count > multiprocessors;
    Stage<T> stage = {};

    // In a batch that varies, a narrow member may still have all its rows.
    int rows() const { return A.m && COPIES == 2 ? A.shape.m : A.shape.m - A.shape.n + stage.from_order; }
    dim matrix_bytes() const { return dim(COPIES) * rows() * stage.from_order * sizeof(T); }
    static int columns_each(int columns, dim blocks) { return ceil_div(padded(columns) / GROUP, blocks) * GROUP; }

    // Returns the shared memory that it takes with so many resident rows, at most, of each copy.
    dim lay_out(LaunchKind kind, dim blocks, int most_rows = INT32_MAX)
    {
        stage.kind = kind;
        stage.length = padded(rows());
        stage.partials = std::max(columns_each(rows(), blocks), GROUP * MOST_WORKER_WARPS);
        stage.resident_rows[0] = std::min(padded(rows()), most_rows);
        stage.resident_rows[1] = std::min(padded(stage.from_order), most_rows);
        stage.adjoint_start = columns_each(stage.from_order, blocks) * resident_ld<T>(stage.resident_rows[0]);
        const dim of_adjoint = COPIES == 1 ? 0 : columns_each(rows(), blocks) * resident_ld<T>(stage.resident_rows[1]);
        return SharedLayout<T, VECTORS>::bytes_before_resident(stage) + (stage.adjoint_start + of_adjoint) * sizeof(T);
    }

    // The fewest blocks that hold a member, or else `most` + 1.
    dim blocks_to_hold(LaunchKind kind, dim most)
    {
        dim blocks = ceil_div(matrix_bytes(), shared_bytes);
        while (blocks <= most && lay_out(kind, blocks) > shared_bytes)
            blocks++;
        return dim_min(blocks, most + 1);
    }

    Grid grid_of(LaunchKind kind, dim blocks)
    {
        dim bytes = lay_out(kind, blocks);
        if (bytes > shared_bytes) {
            int most_rows = padded(rows() * shared_bytes / bytes);
            while ((bytes = lay_out(kind, blocks, most_rows)) > shared_bytes && most_rows > 0)
                most_rows -= GROUP;
        }
        // More threads shorten a step, and fewer repeat less of its work.
        const dim bytes_a_thread = fills_card ? 256 : 64;
        int threads = WARP;
        while (threads < MOST_WORKER_WARPS * WARP &&
               (threads * bytes_a_thread * COPIES < matrix_bytes() / blocks || threads * 2 < rows()))
            threads *= 2;
        stage.workers = threads;
        threads += !fills_card || threads == MOST_WORKER_WARPS * WARP ? WARP : 0; // for the reflector
        return {blocks, threads, size_t(bytes), 1, kind};
    }

    // Members take turns, in rounds of equal size.
    status launch_in_rounds(dim most_blocks)
    {
        const dim least = dim_min(blocks_to_hold(LaunchKind::COOPERATIVE, most_blocks), most_blocks);
        const dim rounds = ceil_div(A.count, dim_min(multiprocessors / least, MOST_EXCHANGE_RINGS));
        const dim at_once = ceil_div(A.count, rounds);
        const dim useful = dim_max(least, dim_min(matrix_bytes() / SHARE_BYTES, most_blocks));
        Grid grid = grid_of(LaunchKind::COOPERATIVE, dim_min(multiprocessors / at_once, useful));
        status result = success();
        for (dim first = 0; first < A.count && result.code == 0; first += at_once) {
            grid.blocks_y = int(dim_min(at_once, A.count - first));
            const size_t bytes = 2 * sizeof(T) * EXCHANGE_RING * stage.length * grid.blocks_y;
            result = cuda_status(cudaMemsetAsync(stage.rings, 0xff, bytes, cuda_stream(on)));
            result = result.code ? result : launch<KERNEL>(on, grid, first, p, stage);
        }
        return result;
    }

    // A stage takes a quarter of the order, or a sixteenth while each new one can keep more rows on chip.
    status launch_stage()
    {
        const int order = stage.from_order;
        const bool spills = lay_out(LaunchKind::COOPERATIVE, multiprocessors) > shared_bytes;
        stage.to_order = order * (spills ? 15 : 12) / 16 & -GROUP;
        const dim most_blocks = dim_min(stage.to_order / GROUP, multiprocessors), idle = multiprocessors / A.count;
        const bool fits_a_block = blocks_to_hold(LaunchKind::PLAIN, 1) == 1;
        if (most_blocks < 2 || (fits_a_block && (idle < 3 || matrix_bytes() <= BLOCK_BYTES))) {
            const bool is_last = !fills_card || matrix_bytes() <= LAST_STAGE_BYTES || most_blocks < 2;
            stage.to_order = is_last ? 0 : stage.to_order;
            const Grid grid = grid_of(LaunchKind::PLAIN, 1);
            return launch_members<KERNEL>(on, A.count, grid, p, stage);
        }
        const bool is_crowded = idle < 2 * cluster::MAX_SIZE;
        const dim largest = dim_min(dim_min(largest_cluster<KERNEL>(on, MOST_THREADS, shared_bytes), most_blocks),
                                    is_crowded ? CLUSTER_IN_A_FULL_CARD : cluster::MAX_SIZE);
        const dim least = blocks_to_hold(LaunchKind::CLUSTER, largest);
        if (largest < 2 || least > largest || (!is_crowded && matrix_bytes() > CLUSTER_BYTES))
            return launch_in_rounds(most_blocks);
        const dim useful = dim_min(dim_min(matrix_bytes() / SHARE_BYTES, idle * 3 / 4), largest);
        const Grid grid = grid_of(LaunchKind::CLUSTER, dim_max(dim_max(least, useful), 2));
        return launch_members<KERNEL>(on, A.count, grid, p, stage);
    }

public:
    Stages(stream *on, const reduction_args &p) : on(on), p(p) {}

    status launch_all()
    {
        stage.rings = (RingSlot *)p.workspace.work.data;
        status result = success();
        for (stage.from_order = A.shape.n; stage.from_order > 0 && result.code == 0; stage.from_order = stage.to_order)
            result = launch_stage();
        return result;
    }
};
#endif
