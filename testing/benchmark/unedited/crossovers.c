#include "crossovers.h"

#include <cblas.h>
#include <err.h>
#include <lapacke.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A is m x n, and B and C are m x k. Those that are square, and the products, have k = n. */
typedef struct {
    int m, n, k;
    void *A, *B, *C, *values;
    int *integers;
} problem;

#define LAPACK(name, ...) LAPACKE_##name(LAPACK_COL_MAJOR, __VA_ARGS__)
#define BLAS(name, ...) (cblas_##name(CblasColMajor, __VA_ARGS__), 0)
#define MATRIX(X) p.X, p.m
#define SQUARE p.n, MATRIX(A)
#define GENERAL p.m, p.n, MATRIX(A)
#define SYSTEM p.n, p.k, MATRIX(A)
#define PRODUCT CblasNoTrans, CblasNoTrans, p.m, p.k, p.n
#define TRIANGLE CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, p.n, p.k, 1, MATRIX(A), MATRIX(B)
#define TENTH 0, 0, 1, p.n / 10, 0, &(int){0}, p.values, MATRIX(C), p.integers

static const double complex_one[2] = {1, 0};

static int sgemm(problem p) { return BLAS(sgemm, PRODUCT, 1, MATRIX(A), p.B, p.n, 1, MATRIX(C)); }
static int dgemm(problem p) { return BLAS(dgemm, PRODUCT, 1, MATRIX(A), p.B, p.n, 1, MATRIX(C)); }
static int zgemm(problem p) { return BLAS(zgemm, PRODUCT, complex_one, MATRIX(A), p.B, p.n, complex_one, MATRIX(C)); }
static int dsymm(problem p)
{
    return BLAS(dsymm, CblasLeft, CblasLower, p.n, p.k, 1, MATRIX(A), MATRIX(B), 1, MATRIX(C));
}
static int dsyrk(problem p) { return BLAS(dsyrk, CblasLower, CblasTrans, p.n, p.m, 1, MATRIX(A), 0, p.C, p.n); }
static int zsyrk(problem p)
{
    return BLAS(zsyrk, CblasLower, CblasTrans, p.n, p.m, complex_one, MATRIX(A), complex_one, p.C, p.n);
}
static int dsyr2k(problem p)
{
    return BLAS(dsyr2k, CblasLower, CblasNoTrans, p.n, p.k, 1, MATRIX(A), MATRIX(B), 1, MATRIX(C));
}
static int dtrmm(problem p) { return BLAS(dtrmm, TRIANGLE); }
static int dtrsm(problem p) { return BLAS(dtrsm, TRIANGLE); }
static int dgetrf(problem p) { return LAPACK(dgetrf, GENERAL, p.integers); }
static int dgetrs(problem p) { return LAPACK(dgetrs, 'N', SYSTEM, p.integers, MATRIX(B)); }
static int dgetri(problem p) { return LAPACK(dgetri, SQUARE, p.integers); }
static int sgesv(problem p) { return LAPACK(sgesv, SYSTEM, p.integers, MATRIX(B)); }
static int dgesv(problem p) { return LAPACK(dgesv, SYSTEM, p.integers, MATRIX(B)); }
static int zgesv(problem p) { return LAPACK(zgesv, SYSTEM, p.integers, MATRIX(B)); }
static int dpotrf(problem p) { return LAPACK(dpotrf, 'L', SQUARE); }
static int dpotri(problem p) { return LAPACK(dpotri, 'L', SQUARE); }
static int dtrtri(problem p) { return LAPACK(dtrtri, 'L', 'N', SQUARE); }
static int dtrtrs(problem p) { return LAPACK(dtrtrs, 'L', 'N', 'N', SYSTEM, MATRIX(B)); }
static int dsysv(problem p) { return LAPACK(dsysv, 'L', SYSTEM, p.integers, MATRIX(B)); }
static int zsysv(problem p) { return LAPACK(zsysv, 'L', SYSTEM, p.integers, MATRIX(B)); }
static int dgeqrf(problem p) { return LAPACK(dgeqrf, GENERAL, p.values); }
static int dorgqr(problem p) { return LAPACK(dorgqr, p.m, p.n, p.n, MATRIX(A), p.values); }
static int dormqr(problem p) { return LAPACK(dormqr, 'L', 'T', p.m, p.k, p.n, MATRIX(A), p.values, MATRIX(B)); }
static int dgels(problem p) { return LAPACK(dgels, 'N', p.m, SYSTEM, MATRIX(B)); }
static int dgelsd(problem p) { return LAPACK(dgelsd, p.m, SYSTEM, MATRIX(B), p.values, -1, p.integers); }
static int ssyevd(problem p) { return LAPACK(ssyevd, 'V', 'L', SQUARE, p.values); }
static int dsyevd(problem p) { return LAPACK(dsyevd, 'V', 'L', SQUARE, p.values); }
static int zheevd(problem p) { return LAPACK(zheevd, 'V', 'L', SQUARE, p.values); }
static int dsyev_values(problem p) { return LAPACK(dsyev, 'N', 'L', SQUARE, p.values); }
static int dsyevr(problem p) { return LAPACK(dsyevr, 'V', 'A', 'L', SQUARE, TENTH); }
static int dsyevx_tenth(problem p) { return LAPACK(dsyevx, 'V', 'I', 'L', SQUARE, TENTH); }
static int dsygvd(problem p) { return LAPACK(dsygvd, 1, 'V', 'L', p.n, MATRIX(B), MATRIX(A), p.values); }
static int dgesdd(problem p) { return LAPACK(dgesdd, 'S', GENERAL, p.values, MATRIX(B), p.C, p.n); }
static int dgesdd_values(problem p) { return LAPACK(dgesdd, 'N', GENERAL, p.values, NULL, 1, NULL, 1); }
static int dgeev(problem p) { return LAPACK(dgeev, 'N', 'V', SQUARE, p.values, p.B, NULL, 1, MATRIX(C)); }
static int sgeev(problem p) { return LAPACK(sgeev, 'N', 'V', SQUARE, p.values, p.B, NULL, 1, MATRIX(C)); }
static int zgeev(problem p) { return LAPACK(zgeev, 'N', 'V', SQUARE, p.values, NULL, 1, MATRIX(C)); }
static int dgeev_values(problem p) { return LAPACK(dgeev, 'N', 'N', SQUARE, p.values, p.B, NULL, 1, NULL, 1); }
static int dgees(problem p) { return LAPACK(dgees, 'V', 'N', NULL, SQUARE, p.integers, p.values, p.B, MATRIX(C)); }

static int dgeevx(problem p)
{
    return LAPACK(dgeevx, 'B', 'N', 'V', 'N', SQUARE, p.values, p.B, NULL, 1, MATRIX(C), p.integers, p.integers + 1,
                  (double *)p.B + p.n, &(double){0}, NULL, NULL);
}

/* A random Hessenberg matrix has ill-conditioned values, so the result is its Schur form. */
static int dhseqr(problem p) { return LAPACK(dhseqr, 'S', 'I', p.n, 1, SQUARE, p.values, p.B, MATRIX(C)); }

static int dgeqp3(problem p)
{
    memset(p.integers, 0, p.n * sizeof *p.integers);
    return LAPACK(dgeqp3, GENERAL, p.integers, p.values);
}

typedef enum { IN_A, IN_B, IN_C, IN_VALUES } result_place;

typedef struct {
    const char *name; /* the routine's, and perhaps a suffix for the case */
    int (*call)(problem p);
    result_place result;
    int first, last;       /* of the size that grows */
    int n, k;              /* if n is not 0, m grows alone. If k is 0, it is n */
    bool is_near_identity; /* so that it is definite, or can stand for factors */
} series;

#define CALL(name) #name, name

static const series all_series[] = {
    {CALL(sgemm), IN_C, 512, 4096},
    {CALL(dgemm), IN_C, 512, 4096},
    {CALL(zgemm), IN_C, 256, 2048},
    {CALL(dgemm), IN_C, 4096, 32768, .n = 1024},
    {CALL(dsymm), IN_C, 512, 3072},
    {CALL(dsyrk), IN_C, 768, 4096},
    {CALL(dsyrk), IN_C, 4096, 32768, .n = 1024},
    {CALL(zsyrk), IN_C, 384, 2048},
    {CALL(dsyr2k), IN_C, 512, 3072},
    {CALL(dtrmm), IN_B, 768, 4096},
    {CALL(dtrsm), IN_B, 768, 4096, .is_near_identity = true},
    {CALL(dtrtrs), IN_B, 1024, 4096, .k = 512, .is_near_identity = true},
    {CALL(dgetrs), IN_B, 1024, 4096, .k = 256, .is_near_identity = true},
    {CALL(dgetri), IN_A, 512, 2048, .is_near_identity = true},
    {CALL(sgesv), IN_B, 768, 3072, .k = 1, .is_near_identity = true},
    {CALL(dgesv), IN_B, 512, 3072, .k = 1},
    {CALL(zgesv), IN_B, 256, 2048, .k = 1},
    {CALL(dgetrf), IN_A, 8192, 65536, .n = 512, .k = 1},
    {CALL(dpotrf), IN_A, 512, 3072, .k = 1, .is_near_identity = true},
    {CALL(dpotri), IN_A, 512, 2048, .k = 1, .is_near_identity = true},
    {CALL(dtrtri), IN_A, 512, 3072, .k = 1, .is_near_identity = true},
    {CALL(dsysv), IN_B, 1536, 6144, .k = 1},
    {CALL(zsysv), IN_B, 1024, 4096, .k = 1},
    {CALL(dgeqrf), IN_A, 256, 2048, .k = 1},
    {CALL(dgeqrf), IN_A, 4096, 1 << 20, .n = 32, .k = 1},
    {CALL(dgeqrf), IN_A, 1024, 1 << 20, .n = 128, .k = 1},
    {CALL(dorgqr), IN_A, 256, 2048, .k = 1, .is_near_identity = true},
    {CALL(dormqr), IN_B, 384, 2048, .is_near_identity = true},
    {CALL(dgeqp3), IN_A, 768, 3072, .k = 1},
    {CALL(dgeqp3), IN_A, 4096, 65536, .n = 128, .k = 1},
    {CALL(dgels), IN_B, 1024, 65536, .n = 128, .k = 1},
    {CALL(dgelsd), IN_B, 256, 2048, .k = 1},
    {CALL(dgelsd), IN_VALUES, 1024, 65536, .n = 128, .k = 1},
    {CALL(ssyevd), IN_VALUES, 128, 1024},
    {CALL(dsyevd), IN_VALUES, 96, 1024},
    {CALL(zheevd), IN_VALUES, 96, 1024},
    {CALL(dsyev_values), IN_VALUES, 192, 1024},
    {CALL(dsyevr), IN_VALUES, 96, 1024},
    {CALL(dsyevx_tenth), IN_VALUES, 192, 1024},
    {CALL(dsygvd), IN_VALUES, 96, 1024, .is_near_identity = true},
    {CALL(dgesdd), IN_VALUES, 96, 1024},
    {CALL(dgesdd), IN_VALUES, 1024, 65536, .n = 100},
    {CALL(dgesdd_values), IN_VALUES, 192, 1024},
    {CALL(sgeev), IN_VALUES, 128, 1024},
    {CALL(dgeev), IN_VALUES, 128, 1024},
    {CALL(zgeev), IN_VALUES, 128, 1024},
    {CALL(dgeev_values), IN_VALUES, 128, 1024},
    {CALL(dgeevx), IN_VALUES, 128, 1024},
    {CALL(dgees), IN_VALUES, 128, 1024},
    {CALL(dhseqr), IN_A, 128, 1024},
};

/* A series ends after a call that takes longer, which keeps a run on 8 threads to about a minute. */
static const double longest_seconds = 0.5;
/* A call that is quicker is made three times, and the least time counts. */
static const double repeated_seconds = 0.1;

static bool is_single(const series *s) { return s->name[0] == 's'; }
static size_t reals_in(const series *s, int m, int n) { return (size_t)m * n * (s->name[0] == 'z' ? 2 : 1); }

static void set_real(const series *s, void *array, size_t i, double value)
{
    if (is_single(s))
        ((float *)array)[i] = (float)value;
    else
        ((double *)array)[i] = value;
}

/* Uniform in (-scale, scale), by Knuth's linear congruential generator. */
static void *random_matrix(const series *s, int m, int n, double scale, uint64_t state)
{
    const size_t count = reals_in(s, m, n);
    void *array = malloc(count * sizeof(double));
    if (!array)
        err(2, "malloc");
    for (size_t i = 0; i < count; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        set_real(s, array, i, scale * ((double)(state >> 11) * 0x1p-52 - 1));
    }
    return array;
}

static problem new_problem(const series *s, int size)
{
    const int m = size, n = s->n ? s->n : size, k = s->k ? s->k : n;
    const problem p = {m,
                       n,
                       k,
                       random_matrix(s, m, n, s->is_near_identity ? 1.0 / n : 1, 1),
                       random_matrix(s, m, k, 1, 2),
                       random_matrix(s, m, k, 1, 3),
                       random_matrix(s, n, 1, 1, 4),
                       calloc(2 * (size_t)n, sizeof(int))};
    if (!p.integers)
        err(2, "calloc");
    for (int i = 0; i < n; i++) {
        p.integers[i] = i + 1;
        if (s->is_near_identity)
            set_real(s, p.A, reals_in(s, m + 1, i), 1);
    }
    return p;
}

static double norm_of_result(const series *s, problem p)
{
    const void *const arrays[] = {p.A, p.B, p.C, p.values};
    const int eigenvalues = s->call == dsyevx_tenth ? p.n / 10 : p.n;
    const int parts = s->call == zgeev ? 2 : 1;
    const int count =
        s->result == IN_VALUES ? parts * eigenvalues : (int)reals_in(s, p.m, s->result == IN_A ? p.n : p.k);
    return is_single(s) ? cblas_snrm2(count, arrays[s->result], 1) : cblas_dnrm2(count, arrays[s->result], 1);
}

static double time_once(const series *s, int size, double *norm)
{
    const problem p = new_problem(s, size);
    const double start = now();
    const int info = s->call(p);
    const double seconds = now() - start;
    if (info != 0)
        errx(1, "%s failed at %d x %d: info = %d", s->name, p.m, p.n, info);
    *norm = norm_of_result(s, p);
    void *const arrays[] = {p.A, p.B, p.C, p.values, p.integers};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    return seconds;
}

double start_the_layer(void)
{
    LAPACKE_set_nancheck(0);
    return time_once(&(series){CALL(dsyevd), IN_VALUES}, 3584, &(double){0});
}

/* A square problem goes through the powers of two and the sizes halfway between, and a tall one grows fourfold. */
static int next_size(const series *s, int size)
{
    if (s->n)
        return size < s->last && 4 * size > s->last ? s->last : 4 * size;
    return size % 3 == 0 ? size / 3 * 4 : size / 2 * 3;
}

void time_crossovers(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that the layer's log lines stay with their rows */
    puts("routine,m,n,k,ms,norm");
    printf("dsyevd_first,3584,3584,3584,%.3f,1\n", 1e3 * start_the_layer());
    for (const series *s = all_series; s < all_series + sizeof all_series / sizeof *all_series; s++) {
        double seconds = 0, norm = 0;
        for (int size = s->first; size <= s->last && (seconds < longest_seconds || s->n); size = next_size(s, size)) {
            seconds = time_once(s, size, &norm);
            for (int run = 1; run < 3 && seconds < repeated_seconds && size <= 1 << 16; run++) {
                const double again = time_once(s, size, &norm);
                seconds = again < seconds ? again : seconds;
            }
            const int n = s->n ? s->n : size;
            printf("%s,%d,%d,%d,%.3f,%.9g\n", s->name, size, n, s->k ? s->k : n, 1e3 * seconds, norm);
        }
    }
}
