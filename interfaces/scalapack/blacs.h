/* What we use of BLACS, which has no header. Through it the layer works with whichever MPI ScaLAPACK has. */
#ifndef GABBRO_INTERFACES_SCALAPACK_BLACS_H
#define GABBRO_INTERFACES_SCALAPACK_BLACS_H
#include "src/grid/grid.h"

void Cblacs_gridinfo(int context, int *rows, int *cols, int *row, int *col);
void Cigebs2d(int context, const char *scope, const char *topology, int m, int n, const int *A, int lda);
void Cigebr2d(int context, const char *scope, const char *topology, int m, int n, int *A, int lda, int row, int col);
void Cigesd2d(int context, int m, int n, const int *A, int lda, int row, int col);
void Cigerv2d(int context, int m, int n, int *A, int lda, int row, int col);
void Csgsum2d(int context, const char *scope, const char *topology, int m, int n, float *A, int lda, int row, int col);
void Cdgsum2d(int context, const char *scope, const char *topology, int m, int n, double *A, int lda, int row, int col);
void Cigamx2d(int context, const char *scope, const char *topology, int m, int n, int *A, int lda, int *rows, int *cols,
              int ld_of_those, int row, int col);

/* What ScaLAPACK's function would call under a name, in the order of the dynamic linker. It may be NULL. */
void *symbol_used_by(const void *function, const char *name);

/* The layer does not link BLACS. This thread's messages go through the one that ScaLAPACK's function uses, if it has
 * all of the above. */
bool use_blacs_of(const void *function);

/* Its counts are negative if this process is not in the context. */
grid grid_of(int context);
#endif
