/* What the benchmark times: one problem, and the contenders that solve it in turn. */
#ifndef BENCHMARK_PROBLEM_H
#define BENCHMARK_PROBLEM_H
#include "testing/generated/typeless.h"
#include "testing/support/dealt.h"
#include "testing/support/dense.h"

#include <cusolverDn.h>

typedef enum { GEMM, HERK, TRSM, POTRF, GETRF, GEQRF, GESV, POSV, HEEVD, HEGVD } operation;
typedef enum { IN_DOUBLE, IN_SINGLE, IN_HALF } factor_precision;

typedef struct {
    const char *name; /* without its precision */
    operation operation;
    const char *symbol; /* of a factorization, in MAGMA's API */
    bool on_host;       /* the matrix starts and ends in pageable memory */
    bool is_dealt;      /* to MAGMA_NUM_GPUS devices */
    bool is_batch;      /* whose count is the third size */
    magma_uplo_t uplo;
    magma_trans_t trans_a, trans_b;
    double vectors; /* the part of the eigenvectors that is wanted, from the lowest. cuSOLVER finds none or all */
    factor_precision factors; /* of a solver */
} benchmark;

static inline bool is_solver(const benchmark *b) { return b->operation == GESV || b->operation == POSV; }

typedef struct {
    double condition;
    bool is_geometric; /* or else the values are evenly spaced */
} spectrum;

typedef struct {
    const benchmark *benchmark;
    mat_type type;
    dim m, n, k; /* in an eigenproblem, k counts the vectors */
    dim count;
    double flops;
    mat A, B;             /* the factors of a product; the triangle of a solve; a pencil's B, and its original */
    mat original, result; /* of what is overwritten */
    mat host_A, host_B;   /* of an on_host product */
    mat host_result;      /* of an on_host benchmark */
    mat w;                /* eigenvalues, on the device */
    mat pivots, tau;      /* on the host */
} problem;

problem create_problem(const benchmark *b, mat_type type, dim m, dim n, dim k);
/* Gives a solver's matrix random singular vectors, and values from 1 down to 1 / condition. */
void impose_spectrum(const problem *p, spectrum s);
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
double run_dealt(const problem *p);
double run_host_gemm(bool ours, const problem *p);
double run_eigensolver(const problem *p);
double run_cusolver(const problem *p);
double run_batch(bool ours, const problem *p);
double run_solver(bool ours, const problem *p, magma_int_t *iterations);

double idle_time(void); /* once the device has finished */
cusolverDnHandle_t solver(void);
cudaDataType data_type(mat_type type);

/* x = Q x, by cuSOLVER. */
void apply_q(mat QR, mat tau, mat x);
#endif
