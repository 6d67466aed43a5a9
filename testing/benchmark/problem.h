/* What the benchmark times: one problem, and the implementations that solve it in turn. */
#ifndef BENCHMARK_PROBLEM_H
#define BENCHMARK_PROBLEM_H
#include "testing/generated/typeless.h"
#include "testing/support/cyclic.h"
#include "testing/support/dense.h"
#include "testing/support/hard_members.h"

#include <cusolverDn.h>

typedef enum {
    GEMM,
    HEMM,
    HERK,
    HER2K,
    TRMM,
    TRSM,
    POTRF,
    GETRF,
    GEQRF,
    GESV,
    POSV,
    SYTRS,
    GBSV,
    GETRI,
    POTRI,
    HEEVD,
    HEGVD,
    GESDD,
    SYTRF,
    GEQP3,
    GEEV,
    HETRD,
    GEBRD
} operation;
/* NVIDIA_SECOND is another of NVIDIA's routines for the same problem, which is at times the faster. OWN_GENERAL is our
 * own routine for general matrices: the dense solver on a band matrix, or gemm in place of other BLAS. */
typedef enum { GABBRO, NVIDIA, NVIDIA_SECOND, LAPACK, MAGMA, OWN_GENERAL, IMPLEMENTATIONS } implementation;
typedef enum { IN_DOUBLE, IN_SINGLE, IN_HALF } factor_precision;

typedef struct {
    const char *name; /* without its precision */
    operation operation;
    factor_precision factors; /* of a solver */
    const char *symbol;       /* of a factorization, in MAGMA's API */
    double vectors;           /* the part of the vectors that is wanted, from the lowest */
    bool on_host;             /* the matrix starts and ends in pageable memory */
    bool is_block_cyclic;     /* over MAGMA_NUM_GPUS devices */
    bool is_batch;            /* whose count is the third size */
    bool varies;              /* its members' sides are at most m, except for a few members of order n */
    bool by_jacobi;           /* a batched SVD */
    bool on_vectors;          /* batched BLAS of level 2 */
    magma_uplo_t uplo;
    magma_trans_t trans_a, trans_b;
} benchmark;

static inline bool is_solver(const benchmark *b)
{
    return b->operation == GESV || b->operation == POSV || b->operation == SYTRS;
}
static inline bool is_batched_blas(const benchmark *b) { return b->is_batch && b->operation <= TRSM; }
static inline bool is_inverse(const benchmark *b) { return b->operation == GETRI || b->operation == POTRI; }
static inline bool is_decomposition(const benchmark *b) { return b->operation >= GESDD; }
static inline bool is_reduction(const benchmark *b) { return b->operation >= HETRD; }
static inline bool is_spectral(const benchmark *b)
{
    return b->operation == HEEVD || b->operation == HEGVD || b->operation == GESDD;
}

typedef struct {
    double condition;
    bool is_geometric; /* or else the values are evenly spaced */
} spectrum;

/* Where a member of a batch lies in each of the problem's matrices, and in its columns of values, pivots and tau. */
typedef struct {
    dim m, n, ld, first_element, first_value;
} member_place;

typedef struct {
    const benchmark *benchmark;
    mat_type type;
    dim m, n, k; /* in an eigenproblem, k counts the vectors */
    dim count;
    const member_place *places; /* of each member, or NULL in a single problem */
    double flops;
    mat A, B; /* the factors of a product; the triangle of a solve; a pencil's B, and its original; U and V^T */
    mat original, result; /* of what is overwritten */
    mat host_A, host_B;   /* of an on_host product */
    mat host_result;      /* of an on_host benchmark, or for a check by LAPACK */
    mat w;                /* the values, on the device. geev's imaginary parts follow the real ones */
    mat pivots, tau;      /* on the host */
} problem;

static inline bool wants_some_vectors(const problem *p) { return p->k > 0 && p->k < p->n; }

/* Whether later matrices have their height as their leading dimension, and not the next multiple of 32. */
extern bool has_tight_columns;

problem create_problem(const benchmark *b, mat_type type, dim m, dim n, dim k);
/* Gives a solver's matrix random singular vectors, and values from 1 down to 1 / condition. */
void impose_spectrum(const problem *p, spectrum s);
/* Makes all the members of an eigenproblem or an SVD matrices of that kind. */
void impose_kind(const problem *p, member_kind kind);
/* Likewise for geev, with one of hard_spectra.h. */
void impose_hard_spectrum(const problem *p, const char *name);
problem member_problem(const problem *p, dim i);
void destroy_problem(problem *p);
void restore_input(const problem *p);

/* The backward error, as the testers define it. */
double error_of(const problem *p);

mat device_matrix(mat_type type, dim m, dim n);
/* Between the host and the device, and faster than copy_matrix. */
void move_matrix(mat from, mat to);

/* Each returns the seconds that it took, or NaN if it failed. `library` is a handle from dlopen. */
double run_magma_api(void *library, const problem *p);
double run_level3(bool ours, const problem *p);
double run_block_cyclic(const problem *p);
double run_host_gemm(bool ours, const problem *p);
double run_eigensolver(const problem *p);
double run_cusolver(const problem *p);
double run_second_eigensolver(const problem *p);
double run_factor_and_solve(const problem *p); /* by cuSOLVER, in double precision */
double run_inverse(implementation c, const problem *p);
double run_batch(bool ours, const problem *p);
double run_spectral_batch(bool ours, const problem *p);
double run_cusolver_on_members(const problem *p, int *infos); /* of an eigenproblem. The infos are on the device */
double run_gesvdj(const problem *p, mat all_v, int *infos);
/* The Jacobi routines return V, and not its adjoint. A member's V lies in `all_v` as its matrix does in the result. */
mat v_of(const problem *p, const problem *member, mat all_v);
double run_solver(bool ours, const problem *p, magma_int_t *iterations);
double run_decomposition(implementation c, const problem *p);
double run_geev(implementation c, const problem *p);
double run_reduction(bool ours, const problem *p);
double run_sytrs(const problem *p); /* with factors that are not timed */

problem band_problem(const benchmark *b, mat_type type, dim order, dim diagonals, dim count);
double run_band(bool as_band, const problem *p);
double band_error(const problem *p);

problem batched_blas_problem(const benchmark *b, mat_type type, dim m, dim n, dim count);
double run_batched_blas(implementation c, const problem *p);
double batched_blas_error(implementation c, const problem *p);

/* The library and routine that NVIDIA or NVIDIA_SECOND stands for, or NULL if there is none. */
const char *nvidia_routine(implementation c, const problem *p);
/* Whether cuSOLVER takes a batch of eigenproblems or SVDs in one call, and not a member at a time. */
bool has_batched_peer(const problem *p);

double idle_time(void); /* once the device has finished */
cusolverDnHandle_t solver(void);
cublasHandle_t blas_handle(void);
cudaDataType data_type(mat_type type);
void *pinned_workspace(size_t bytes); /* for cudaFreeHost */
void require_success(cusolverStatus_t status);

typedef struct {
    size_t device_bytes, host_bytes;
    int length;                    /* in elements, for the older interface */
    void *host;                    /* pinned */
    mat device, side_result, info; /* side_result has the pivots or tau */
} solver_work;

/* The last arguments of cuSOLVER's queries and routines, for a solver_work *w. */
#define SIZES &w->device_bytes, &w->host_bytes
#define WORK w->device.data, w->device_bytes, w->host, w->host_bytes, w->info.data

solver_work solver_workspace(const problem *p, cusolverStatus_t query(const problem *, solver_work *));
int release_workspace(const solver_work *w); /* returns info */

/* cuSOLVER's LU or Cholesky factorization of the result, and its solves with those factors. */
solver_work factorization_workspace(const problem *p);
void factor_by_cusolver(const problem *p, const solver_work *w);
void solve_by_cusolver(const problem *p, const solver_work *w, mat X);

/* x = Q x, by cuSOLVER. */
void apply_q(mat QR, mat tau, mat x);
#endif
