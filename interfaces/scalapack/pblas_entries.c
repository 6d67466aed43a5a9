/* Level 3 of the PBLAS. It is written in C, so its strings have no lengths. */
#include "core/element.h"
#include "interfaces/scalapack/entry.h"

/* op(A), which is m x n. */
static distributed factor_argument(grid_job *job, transposition op, submatrix A, dim m, dim n)
{
    return transformed(op, op == AS_STORED ? distributed_argument(job, A, m, n) : distributed_argument(job, A, n, m));
}

static mat_side side_option(grid_job *job, const char *side) { return letter_argument(job, side, "LR") ? RIGHT : LEFT; }

/* C is not read if beta is 0. */
static void add_sum(grid_job *job, scalar alpha, scalar beta, mat_part part, distributed C)
{
    job->alpha = scalar_argument(job, alpha);
    job->beta = scalar_argument(job, beta);
    set_operand(job, OPERAND_C, beta == 0 ? OUTPUT : INPUT_OUTPUT, part, C);
}

static grid_job product(mat_type type, const char *trans_a, const char *trans_b, dim m, dim n, dim k, const void *alpha,
                        submatrix A, submatrix B, const void *beta, submatrix C)
{
    grid_job job = job_for(GRID_PRODUCT, type, A);
    set_operand(&job, OPERAND_A, INPUT, FULL, factor_argument(&job, letter_argument(&job, trans_a, "NTC"), A, m, k));
    set_operand(&job, OPERAND_B, INPUT, FULL, factor_argument(&job, letter_argument(&job, trans_b, "NTC"), B, k, n));
    add_sum(&job, load_element(type, alpha), load_element(type, beta), FULL, distributed_argument(&job, C, m, n));
    job.suits_loops = are_aligned(job.A.rows, job.C.rows) && are_aligned(job.B.cols, job.C.cols);
    return job;
}

static grid_job symmetric_product(mat_symmetry symmetry, mat_type type, const char *side, const char *uplo, dim m,
                                  dim n, const void *alpha, submatrix A, submatrix B, const void *beta, submatrix C)
{
    grid_job job = job_for(GRID_HEMM, type, A);
    job.symmetry = symmetry;
    job.side = side_option(&job, side);
    const dim order = job.side == LEFT ? m : n;
    const transposition reflection = symmetry == HERMITIAN ? AS_ADJOINT : AS_TRANSPOSE;
    const transposition to_lower = triangle_option(&job, uplo) == LOWER ? AS_STORED : reflection;
    set_operand(&job, OPERAND_A, INPUT, LOWER, factor_argument(&job, to_lower, A, order, order));
    set_operand(&job, OPERAND_B, INPUT, FULL, distributed_argument(&job, B, m, n));
    add_sum(&job, load_element(type, alpha), load_element(type, beta), FULL, distributed_argument(&job, C, m, n));
    return job;
}

/* In a Hermitian update beta is real, and without B so is alpha. */
static grid_job rank_update(mat_symmetry symmetry, mat_type type, const char *uplo, const char *trans, dim n, dim k,
                            const void *alpha, submatrix A, submatrix B, const void *beta, submatrix C)
{
    grid_job job = job_for(GRID_RANK_UPDATE, type, A);
    job.symmetry = symmetry;
    job.uplo = triangle_option(&job, uplo);
    const transposition op = letter_argument(&job, trans, "NTC");
    refuse_unless(&job, !is_complex(type) || op != (symmetry == HERMITIAN ? AS_TRANSPOSE : AS_ADJOINT), BAD_ARGUMENTS);
    set_operand(&job, OPERAND_A, INPUT, FULL, factor_argument(&job, op, A, n, k));
    if (B.descriptor)
        set_operand(&job, OPERAND_B, INPUT, FULL, factor_argument(&job, op, B, n, k));
    const mat_type beta_type = symmetry == HERMITIAN ? real_type(type) : type;
    add_sum(&job, load_element(B.descriptor ? type : beta_type, alpha), load_element(beta_type, beta), job.uplo,
            distributed_argument(&job, C, n, n));
    return job;
}

static grid_job triangular(grid_operation operation, mat_type type, const char *side, const char *uplo,
                           const char *trans, const char *diag, dim m, dim n, const void *alpha, submatrix A,
                           submatrix B)
{
    grid_job job = job_for(operation, type, A);
    job.side = side_option(&job, side);
    job.diag = diagonal_option(&job, diag);
    job.alpha = scalar_argument(&job, load_element(type, alpha));
    const dim order = job.side == LEFT ? m : n;
    const distributed T = factor_argument(&job, letter_argument(&job, trans, "NTC"), A, order, order);
    job.uplo = part_flipped_like(triangle_option(&job, uplo), T.local);
    set_operand(&job, OPERAND_A, INPUT, triangle_part(job.uplo, job.diag), T);
    set_operand(&job, OPERAND_B, INPUT_OUTPUT, FULL, distributed_argument(&job, B, m, n));
    return job;
}

#define GEMM(name, type, IF_COMPLEX)                                                                                   \
    void name(const char *trans_a, const char *trans_b, const int *m, const int *n, const int *k, const void *alpha,   \
              PARAMETERS(A), PARAMETERS(B), const void *beta, PARAMETERS(C))                                           \
        ENTRY(name,                                                                                                    \
              product(type, trans_a, trans_b, *m, *n, *k, alpha, SUBMATRIX(A), SUBMATRIX(B), beta, SUBMATRIX(C)),      \
              (NULL), trans_a, trans_b, m, n, k, alpha, ARGUMENTS(A), ARGUMENTS(B), beta, ARGUMENTS(C))

#define SYMMETRIC_PRODUCT(symmetry, name, type)                                                                        \
    void name(const char *side, const char *uplo, const int *m, const int *n, const void *alpha, PARAMETERS(A),        \
              PARAMETERS(B), const void *beta, PARAMETERS(C))                                                          \
        ENTRY(name,                                                                                                    \
              symmetric_product(symmetry, type, side, uplo, *m, *n, alpha, SUBMATRIX(A), SUBMATRIX(B), beta,           \
                                SUBMATRIX(C)),                                                                         \
              (NULL), side, uplo, m, n, alpha, ARGUMENTS(A), ARGUMENTS(B), beta, ARGUMENTS(C))
#define RANK_K(symmetry, name, type)                                                                                   \
    void name(const char *uplo, const char *trans, const int *n, const int *k, const void *alpha, PARAMETERS(A),       \
              const void *beta, PARAMETERS(C))                                                                         \
        ENTRY(name,                                                                                                    \
              rank_update(symmetry, type, uplo, trans, *n, *k, alpha, SUBMATRIX(A), NO_MATRIX, beta, SUBMATRIX(C)),    \
              (NULL), uplo, trans, n, k, alpha, ARGUMENTS(A), beta, ARGUMENTS(C))
#define RANK_2K(symmetry, name, type)                                                                                  \
    void name(const char *uplo, const char *trans, const int *n, const int *k, const void *alpha, PARAMETERS(A),       \
              PARAMETERS(B), const void *beta, PARAMETERS(C))                                                          \
        ENTRY(name,                                                                                                    \
              rank_update(symmetry, type, uplo, trans, *n, *k, alpha, SUBMATRIX(A), SUBMATRIX(B), beta, SUBMATRIX(C)), \
              (NULL), uplo, trans, n, k, alpha, ARGUMENTS(A), ARGUMENTS(B), beta, ARGUMENTS(C))
#define SYMM(name, type, IF_COMPLEX) SYMMETRIC_PRODUCT(SYMMETRIC, name, type)
#define HEMM(name, type, IF_COMPLEX) SYMMETRIC_PRODUCT(HERMITIAN, name, type)
#define SYRK(name, type, IF_COMPLEX) RANK_K(SYMMETRIC, name, type)
#define HERK(name, type, IF_COMPLEX) RANK_K(HERMITIAN, name, type)
#define SYR2K(name, type, IF_COMPLEX) RANK_2K(SYMMETRIC, name, type)
#define HER2K(name, type, IF_COMPLEX) RANK_2K(HERMITIAN, name, type)

#define TRIANGULAR(operation, name, type)                                                                              \
    void name(const char *side, const char *uplo, const char *trans, const char *diag, const int *m, const int *n,     \
              const void *alpha, PARAMETERS(A), PARAMETERS(B))                                                         \
        ENTRY(name, triangular(operation, type, side, uplo, trans, diag, *m, *n, alpha, SUBMATRIX(A), SUBMATRIX(B)),   \
              (NULL), side, uplo, trans, diag, m, n, alpha, ARGUMENTS(A), ARGUMENTS(B))
#define TRMM(name, type, IF_COMPLEX) TRIANGULAR(GRID_TRMM, name, type)
#define TRSM(name, type, IF_COMPLEX) TRIANGULAR(GRID_TRSM, name, type)

ENTRIES(GEMM, gemm)
ENTRIES(SYMM, symm)
ENTRIES(SYRK, syrk)
ENTRIES(SYR2K, syr2k)
COMPLEX_ENTRIES(HEMM, hemm)
COMPLEX_ENTRIES(HERK, herk)
COMPLEX_ENTRIES(HER2K, her2k)
ENTRIES(TRMM, trmm)
ENTRIES(TRSM, trsm)
