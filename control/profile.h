/* A tuning profile holds every block size and crossover. They choose between methods that are all correct, so they
 * affect only speed and rounding. A size that is part of a kernel's shape stays with that kernel. */
#ifndef GABBRO_CONTROL_PROFILE_H
#define GABBRO_CONTROL_PROFILE_H
#include "control/crossovers.h"
#include "core/device_info.h"
#include "core/product_size.h"

/* As a limit it is none, and as a crossover it is never reached. */
#define UNLIMITED INT64_MAX

enum { PRECISIONS = TYPE_Z + 1, MOST_SIZE_STEPS = 3 };

/* A size that depends on the order of a problem. Each step holds from its order up to the next step. */
typedef struct {
    dim from_order, size;
} size_steps[MOST_SIZE_STEPS];

dim size_at(const size_steps steps, dim order);

typedef enum {
    /* The CPU's share grows as nb^2 a column, and wider blocks make faster updates. Also for LU with no pivoting. */
    NB_HYBRID_POTRF,
    /* The CPU factors the whole height of a panel, and sets the pace: its share grows as n nb a column. */
    NB_HYBRID_GETRF,
    /* With Cholesky QR the CPU gets only nb x nb blocks, but an ill-conditioned panel still comes whole. */
    NB_HYBRID_GEQRF,
    /* One launch finishes a small matrix soonest, but its tiles multiply more slowly than herk's. */
    NB_NATIVE_POTRF,
    /* Wider panels make faster updates, and more work on the critical path. */
    NB_NATIVE_GETRF,
    NB_NATIVE_GEQRF,
    /* Those three, where products are split or emulated. Such products need more depth, and leave the rest behind. */
    NB_DEEP_POTRF,
    NB_DEEP_COMPLEX_POTRF,
    NB_DEEP_GETRF,
    NB_DEEP_GEQRF,
    /* Applying Q, or forming it. Wider blocks make faster products, but T costs nb / n of the work. */
    NB_REFLECTORS,
    /* The same after a one-stage reduction, on a device, where the T factors are formed beside other work. */
    NB_EIGENVECTORS,
    /* trtri, lauum and getri. Wider blocks make faster products and fewer launches, but a diagonal block is treated
     * as full. */
    NB_INVERSE,
    /* The columns that the reduction to a band takes between two updates. More make a faster her2k, but each panel
     * corrects for all before it. */
    NB_BAND,
    /* A diagonal block is treated as full, which wastes flops; a narrow one makes a slow solve below it. */
    NB_HEGST,
    /* The reflectors whose update a one-stage reduction defers. Each corrects for all before it, and products gain
     * little from more depth. */
    NB_ONE_STAGE,
    /* The same for hetrf, whose panel takes at most 63. A multiple of 4 keeps the trailing matrix aligned. */
    NB_INDEFINITE,
    /* A single band matrix, by its diagonals below the main one. Wider panels take fewer launches and copies, but
     * their windows hold more zeros. */
    NB_BAND_LU,
    /* Out of core. Wider blocks make faster products and transfers, but narrower slabs and a less even load. */
    NB_SLAB,
    /* On a process grid. Wider strips make faster products and fewer messages, but one rank factors each panel. */
    NB_GRID,
    /* What magma_get_x..._nb returns. It fixes the layout of the caller's arrays, so no profile has a say in it. */
    NB_PUBLISHED,
} block_size_id;

typedef struct {
    const char *name;
    size_steps block_sizes[NB_PUBLISHED];

    /* Below these orders a matrix in host memory stays there, since transfers and launches would cost more than the
     * whole job does on the CPU. */
    struct {
        dim factorization, eigenproblem, complex_schur_form;
    } smallest_offloaded;

    struct {
        dim buffer_bytes; /* larger pieces wake the copying threads less often, but the first and last overlap nothing
                           */
        dim direct_bytes; /* up to here, CUDA's own copy of pageable memory is quicker than waking those threads */
    } transfer;

    /* An eigenproblem that a process grid has gathered takes a device for each so many rows. More devices shorten the
     * back-transformation, but each needs a copy of the reflectors. It is unmeasured. */
    dim gathered_rows_per_device;

    /* Products of misaligned matrices are slower, and an aligned copy costs two passes. */
    struct {
        dim from_depth;          /* the order of a problem, or the width of a solve */
        dim from_cholesky_order; /* below this, Cholesky waits for its diagonal tiles, and not for its products */
    } aligned_copy;

    bool panels_on_device; /* unless GABBRO_PANEL says otherwise */
    dim widest_leaf;       /* of an LU or QR panel, where the kernel would take more columns */
    /* On several devices. More make faster updates and fewer exchanges, but one device factors the panel. */
    dim blocks_in_a_cholesky_panel;
    /* By its rows, the widest part of a Cholesky panel that one launch factors, where products are split or emulated.
     * Narrower parts leave more to those products, but take more launches. */
    size_steps deep_cholesky_leaf;
    /* The most real numbers in a Cholesky panel whose time goes to its diagonal tiles, and not to its products. */
    dim small_cholesky_panel;
    /* By the rows of an LU panel. The leaves of one launch update each other on few SMs, which pays where a new launch
     * would wait for SMs. So many launches go one after the other, before recursion pays. */
    size_steps lu_leaves_in_a_launch, lu_launches_in_a_row;

    /* A row swap moves single elements, unless the matrix is stored by rows. */
    struct {
        dim by_rows_from_order; /* from which a square matrix gains more than its two transpositions cost */
        dim gather_from_order;  /* below this, the swaps of L fit in the idle time of each step */
    } lu_swaps;

    /* LU defers the update of its last columns to the time in which the last panels would leave the device idle. */
    struct {
        dim from_order;
        double spare_flops; /* what fits in that time, or half of it if products are split */
        dim one_column_in;  /* at most */
        dim multiple;       /* of their first column, which keeps them aligned in storage by rows */
    } deferred_update;

    /* By the elements that a step of band LU updates. From here on, dense panels that use the whole device are faster
     * than one thread block. */
    dim blocked_band_from_area;

    /* Cholesky QR waits for the device twice, so Householder's method wins on a small panel. */
    struct {
        dim aspect_ratio;        /* the fewest rows for each column */
        dim hybrid_from_rows;    /* against a panel on the CPU */
        dim native_from_columns; /* against leaves on the device, if they are too tall for its registers */
    } cholesky_qr;

    /* The fewest rows of a leaf that first tries Cholesky QR inside its kernel. A shorter one is seldom so well
     * conditioned that the attempt succeeds. */
    dim cholesky_leaf_from_rows;

    /* The largest matrix to which one launch applies a leaf's reflectors. Three products use the caches better. */
    struct {
        dim most_rows, most_columns;
    } larfb_leaf;

    /* By its rows, the widest part of a QR panel whose leaves go one after the other. Narrower parts save passes over
     * the later columns, but each needs a T of its own. */
    size_steps qr_inner_block;

    /* Swaps move single elements. A gather into workspace moves whole columns, but must first trace the permutation. */
    struct {
        dim from_side; /* the fewest rows, and the fewest right-hand sides */
        dim columns;   /* in the workspace */
    } permutation;

    /* larfb copies all of V, which saves two launches, if V is small or C is wide. Otherwise it copies only the rows of
     * V's triangle, which saves a pass over V. */
    struct {
        dim most_v_elements, c_from_columns;
    } larfb_whole_copy;

    /* QR looks for columns of equal elements, whose sums round badly. That waits about 20 microseconds for the device,
     * so it is done where the problem takes a millisecond or more. */
    struct {
        /* A factorization needs the rows, and is wide, or has the elements of a narrow or of a thin matrix. */
        dim rows, wide_columns, narrow_columns, narrow_elements, thin_elements;
        double ungqr_volume;   /* forming Q needs this m n k, or reflectors with thin_elements */
        dim stored_reflectors; /* with fewer, the search would take over 3% of the time to store their T factors */
    } like_terms_search;

    /* The largest orders that are reduced to tridiagonal form in one stage, with vectors and without, and to bidiagonal
     * form. That passes over the matrix for each column, so it wins only while much of the matrix stays in shared
     * memory or L2. Values alone stop early, since two stages keep more digits of a large graded matrix's small
     * values. */
    dim one_stage_order[PRECISIONS], one_stage_values_order[PRECISIONS], one_stage_svd_order[PRECISIONS];
    /* Beyond this order, much of the matrix would leave the chip for each column, and panels that only read it are
     * faster. */
    dim on_chip_order[PRECISIONS];
    /* Up to this many rows, the reflectors of a single problem are applied one at a time in a single launch. Beyond,
     * products are faster.
     */
    dim unblocked_rows;
    dim divide_and_conquer_leaf; /* where the kernel would take more rows */
    dim widest_band;             /* of a two-stage reduction, where the kernel would take a wider one */
    /* A trailing matrix of lower order is updated after every panel of a band, since the next panel hides that. */
    dim band_defers_from_order;
    bool two_stage_svd; /* bulge chasing has no fast form for the CPU */
    /* Whether the FP64 tensor cores also apply a chase's reflectors in single precision. They take half the flops that
     * diamonds do, but not every card runs them as fast as its FP32 cores. */
    bool widens_chase_vectors;

    /* The QR iteration of the nonsymmetric eigenproblem. */
    struct {
        /* The order of a deflation window, over the cube root of the active block's. The CPU's time for the window
         * grows as its cube, and should match the device's for a sweep. */
        double window_factor[PRECISIONS];
        /* A sweep this long starts before the deflation, with the shifts of the one before, which are slightly worse.
         */
        dim overlap_from_rows;
        /* Wider windows on the diagonal need fewer launches. Longer chains take more time for a step, but fewer flops.
         */
        dim sweep_window[PRECISIONS], chain_bulges[PRECISIONS];
        /* After so many sweeps that deflate nothing, LAPACK takes the active block. */
        dim most_stalls;
    } qr_iteration;

    struct {
        dim widest_leaf;   /* of LU and QR, where the kernel would take more columns */
        dim longest_solve; /* as level3.largest_triangle */
        /* Beyond this and the orders that stay on chip, eigenproblems and SVDs are solved one by one. */
        dim joint_order;
        /* Up to this order, a thread block solves a nonsymmetric eigenproblem about as soon as the single solver does.
         * Beyond, it falls behind as the square of the order, and wins only with that many members at once. */
        dim lone_geev_order;
        dim side_per_member; /* a few members with a longer side than this times their count are factored one by one */
        dim jacobi_side;     /* up to here, the one launch of a Jacobi SVD is about as fast as divide and conquer */
        /* Within these three, that launch is faster at any length, and a batched SVD beats the single one. */
        dim thin_members, thin_side, thin_bytes;
        dim thin_vectors; /* with more than these on one side, the single SVD is faster after all */
        /* Up to so many members leave most of the device idle, so Jacobi's method gives each up to so many threads. */
        dim few_jacobi_members, jacobi_threads;
        dim qr_from_rows;    /* of an SVD whose members are tall. With fewer, QR's launches cost more than it saves */
        dim workspace_bytes; /* enough for a group of members to fill the device many times */
    } batch;

    struct {
        /* A product with a small C and a longer inner dimension fills the device only with split-K. */
        dim split_k_beyond_depth;
        /* Below this in any dimension, rounding the factors to FP16 takes longer than the tensor cores save. */
        dim fp16_from;
        /* From this order on, a diagonal block fills the device by itself, and gemm's larger tiles are faster. */
        dim separate_products_from_order;
        /* For one launch of trsm or trmm. A larger one saves launches, but runs more of its flops on small tiles. */
        dim largest_triangle;
        /* With few right-hand sides, a solve fills the device only if its thread blocks divide the rows among them. */
        dim column_solve_from_order, column_solve_most_columns;
    } level3;

    /* Split products in single precision. Their tiles are large, and each takes three launches. */
    struct {
        product_size least; /* in real numbers */
        dim most_bytes;     /* of their pieces. With fewer, a deep product passes over C several times */
    } split;
    product_size least_emulated; /* with GABBRO_MATH=emulated */

    /* Where cuBLAS multiplies faster than our kernels. For a smaller C the launch counts, and ours is quicker. */
    struct {
        dim from_side, from_elements;
        dim from_depth[PRECISIONS]; /* if our FP64 tensor core kernels run on the card; otherwise at any depth */
    } cublas;

    const winning_region *wins_over_nvidia; /* the calls that the cuSOLVER layer takes */
} profile;

extern const profile sm_90_profile, test_profile;
profile card_profile(const device_info *card); /* sm_90's, or else one that is derived from it */
profile host_profile(void);
profile simt_profile(const device_info *card);

/* That of the running back end. Only start-up sets it. */
const profile *active_profile(void);
void set_profile(profile chosen);
#endif
