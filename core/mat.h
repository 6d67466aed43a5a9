/* Views: small windows on column-major storage, with a run-time element type. */
#ifndef GABBRO_CORE_MAT_H
#define GABBRO_CORE_MAT_H
#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __CUDACC__
#define HOST_DEVICE __host__ __device__
#else
#define HOST_DEVICE
#endif

typedef int64_t dim;
typedef double _Complex scalar; /* holds any of the four types exactly */

/* A row number from 1, as wide as the caller's, so that pivots are copied and never converted. */
#ifdef MAGMA_ILP64
typedef long long pivot;
#else
typedef int pivot;
#endif

typedef enum { TYPE_S, TYPE_D, TYPE_C, TYPE_Z, TYPE_PIVOT, TYPE_BYTE } mat_type;
typedef enum { FULL, LOWER, UPPER, STRICTLY_LOWER, STRICTLY_UPPER } mat_part; /* of the view, not of its storage */
typedef enum { LEFT, RIGHT } mat_side;
typedef enum { NON_UNIT, UNIT } mat_diag;
typedef enum { SYMMETRIC, HERMITIAN } mat_symmetry;
enum { HOST = -1, MAX_DEVICES = 8 }; /* logical devices are 0, 1, ... */

HOST_DEVICE static inline dim dim_min(dim a, dim b) { return a < b ? a : b; }
HOST_DEVICE static inline dim dim_max(dim a, dim b) { return a > b ? a : b; }
HOST_DEVICE static inline dim ceil_div(dim a, dim b) { return (a + b - 1) / b; }
HOST_DEVICE static inline dim round_up(dim a, dim b) { return ceil_div(a, b) * b; }

static inline bool is_complex(mat_type type) { return type == TYPE_C || type == TYPE_Z; }
static inline bool is_single(mat_type type) { return type == TYPE_S || type == TYPE_C; }
static inline mat_type real_type(mat_type type) { return is_single(type) ? TYPE_S : TYPE_D; }
static inline mat_type complex_type(mat_type type) { return is_single(type) ? TYPE_C : TYPE_Z; }
static inline dim type_size(mat_type type)
{
    static const dim sizes[] = {4, 8, 8, 16, sizeof(pivot), 1};
    return sizes[type];
}

/* The indices lo <= i < hi. */
typedef struct {
    dim lo, hi;
} span;

HOST_DEVICE static inline dim span_len(span s) { return s.hi - s.lo; }
HOST_DEVICE static inline span span_of(dim lo, dim hi)
{
    const span s = {lo, hi};
    return s;
}
/* The same indices, counted from `origin`. */
HOST_DEVICE static inline span span_less(span s, dim origin) { return span_of(s.lo - origin, s.hi - origin); }
/* The nb indices from lo on, or as many as there are below n. */
HOST_DEVICE static inline span span_block(dim lo, dim nb, dim n) { return span_of(lo, nb < n - lo ? lo + nb : n); }

/* The rows of column j, in a matrix of m rows, that belong to the part. */
HOST_DEVICE static inline span part_rows(mat_part part, dim j, dim m)
{
    const dim lo = part == LOWER ? j : part == STRICTLY_LOWER ? j + 1 : 0;
    const dim hi = part == UPPER ? j + 1 : part == STRICTLY_UPPER ? j : m;
    return span_of(dim_min(lo, m), dim_min(hi, m));
}

HOST_DEVICE static inline bool in_part(mat_part part, dim i, dim j)
{
    if (part == FULL)
        return true;
    if (i == j)
        return part == LOWER || part == UPPER;
    return (i > j) == (part == LOWER || part == STRICTLY_LOWER);
}

/* The same elements, as the transposed view sees them. */
static inline mat_part mirrored(mat_part part)
{
    static const mat_part mirror[] = {FULL, UPPER, LOWER, STRICTLY_UPPER, STRICTLY_LOWER};
    return mirror[part];
}

/* What is stored of a triangular matrix: a unit diagonal is not. */
static inline mat_part triangle_part(mat_part uplo, mat_diag diag)
{
    return diag == NON_UNIT ? uplo : uplo == LOWER ? STRICTLY_LOWER : STRICTLY_UPPER;
}

/* An m x n window. Owns nothing; passed by value. */
typedef struct {
    void *data;
    dim m, n, ld;
    mat_type type;
    int device;
    bool transposed; /* the storage is n x m */
    bool conjugated; /* never set in a real type */
} mat;

static inline mat mat_view(const void *data, dim m, dim n, dim ld, mat_type type, int device)
{
    const mat A = {(void *)data, m, n, ld, type, device, false, false};
    return A;
}

static inline bool is_empty(mat A) { return A.m == 0 || A.n == 0; }
static inline bool same_shape(mat A, mat B) { return A.m == B.m && A.n == B.n; }

/* Elements from one row of the view to the next, and from one column to the next. */
static inline dim row_step(mat A) { return A.transposed ? A.ld : 1; }
static inline dim col_step(mat A) { return A.transposed ? 1 : A.ld; }

static inline void *mat_address(mat A, dim i, dim j)
{
    return (char *)A.data + (i * row_step(A) + j * col_step(A)) * type_size(A.type);
}

static inline mat at(mat A, span rows, span cols)
{
    assert(0 <= rows.lo && rows.lo <= rows.hi && rows.hi <= A.m);
    assert(0 <= cols.lo && cols.lo <= cols.hi && cols.hi <= A.n);
    if (A.data) /* a failed allocation has a shape and no data */
        A.data = mat_address(A, rows.lo, cols.lo);
    A.m = span_len(rows);
    A.n = span_len(cols);
    return A;
}

static inline mat rows_of(mat A, span rows) { return at(A, rows, span_of(0, A.n)); }
static inline mat cols_of(mat A, span cols) { return at(A, span_of(0, A.m), cols); }
static inline mat top_left(mat A, dim m, dim n) { return at(A, span_of(0, m), span_of(0, n)); }

static inline mat transposed(mat A)
{
    const dim m = A.m;
    A.m = A.n;
    A.n = m;
    A.transposed = !A.transposed;
    return A;
}

static inline mat conjugated(mat A)
{
    A.conjugated = is_complex(A.type) && !A.conjugated;
    return A;
}

static inline mat adjoint(mat A) { return conjugated(transposed(A)); }
static inline mat reflected(mat_symmetry symmetry, mat A) { return symmetry == HERMITIAN ? adjoint(A) : transposed(A); }

/* A, transposed and conjugated wherever `pattern` is. */
static inline mat flipped_like(mat A, mat pattern)
{
    A = pattern.conjugated ? conjugated(A) : A;
    return pattern.transposed ? transposed(A) : A;
}
static inline mat_part part_flipped_like(mat_part part, mat pattern)
{
    return pattern.transposed ? mirrored(part) : part;
}

/* The storage behind a view, as it lies in memory. */
static inline mat stored(mat A) { return flipped_like(A, A); }

/* The diagonal, as one row. */
static inline mat diagonal(mat A)
{
    mat D = mat_view(A.data, 1, dim_min(A.m, A.n), A.ld + 1, A.type, A.device);
    D.conjugated = A.conjugated;
    return D;
}

/* The real parts of a row, and the imaginary parts of a complex one as they are stored. */
static inline mat real_parts(mat row)
{
    return mat_view(row.data, 1, row.n, (is_complex(row.type) ? 2 : 1) * col_step(row), real_type(row.type),
                    row.device);
}
static inline mat imaginary_parts(mat row)
{
    mat parts = real_parts(row);
    if (row.data)
        parts.data = (char *)row.data + type_size(parts.type);
    return parts;
}

/* Whether each stored column starts on 16 bytes, as TMA and the kernels' widest loads need. */
static inline bool has_aligned_columns(mat A)
{
    return (uintptr_t)A.data % 16 == 0 && A.ld * type_size(A.type) % 16 == 0;
}
#endif
