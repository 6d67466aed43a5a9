/* A plain ScaLAPACK program, which solves A x = b on a grid of two rows. Only its link line knows of Gabbro:
 *
 *     cc solve_scalapack.c -lgabbro_scalapack -lscalapack-openmpi -lm
 *     GABBRO_LOG=1 mpirun -np 4 ./a.out 8000
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void Cblacs_pinfo(int *rank, int *ranks);
void Cblacs_get(int context, int what, int *value);
void Cblacs_gridinit(int *context, const char *order, int rows, int cols);
void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
void Cblacs_exit(int keeps_mpi);
int numroc_(const int *n, const int *nb, const int *rank, const int *source, const int *ranks);
void pdgesv_(const int *n, const int *nrhs, double *A, const int *ia, const int *ja, const int *desc_a, int *pivots,
             double *B, const int *ib, const int *jb, const int *desc_b, int *info);

static const int nb = 256, zero = 0, one = 1;

static int global(int local, int rank, int ranks) { return (local / nb * ranks + rank) * nb + local % nb; }
static double element(int n, int i, int j) { return 1 / (n - i - j - 0.5); }

int main(int argc, char **argv)
{
    const int n = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 600;
    int rank, ranks, context, rows, cols, row, col, info;
    Cblacs_pinfo(&rank, &ranks);
    Cblacs_get(0, 0, &context);
    rows = ranks % 2 ? 1 : 2;
    Cblacs_gridinit(&context, "Row", rows, ranks / rows);
    Cblacs_gridinfo(context, &rows, &cols, &row, &col);

    const int own_rows = numroc_(&n, &nb, &row, &zero, &rows), own_cols = numroc_(&n, &nb, &col, &zero, &cols);
    const int ld = own_rows + 1;
    const int desc_a[] = {1, context, n, n, nb, nb, 0, 0, ld}, desc_b[] = {1, context, n, 1, nb, nb, 0, 0, ld};
    double *A = calloc((size_t)ld * (own_cols + 1), sizeof *A);
    int *pivots = calloc(ld + nb, sizeof *pivots);
    if (!A || !pivots)
        abort();

    /* b is the sum of A's columns, so x is all ones. */
    double *b = A + (size_t)ld * own_cols;
    for (int i = 0; i < own_rows; i++) {
        for (int j = 0; j < own_cols; j++)
            A[i + (size_t)j * ld] = element(n, global(i, row, rows), global(j, col, cols));
        for (int j = 0; j < n; j++)
            b[i] += element(n, global(i, row, rows), j);
    }
    pdgesv_(&n, &one, A, &one, &one, desc_a, pivots, b, &one, &one, desc_b, &info);

    double error = 0;
    for (int i = 0; i < own_rows && col == 0; i++)
        error = hypot(error, b[i] - 1);
    if (col == 0)
        printf("rank %d: info = %d, error = %.1e\n", rank, info, error);
    free(A);
    free(pivots);
    Cblacs_exit(0);
    return info == 0 && error < 1e-9 ? 0 : 1;
}
