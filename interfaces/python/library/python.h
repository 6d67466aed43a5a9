/* What the Python package calls, through ctypes. These are exported for that, and are no part of the API. The package
 * has checked all shapes, and gabbro/_native.py mirrors these structs. */
#ifndef GABBRO_INTERFACES_PYTHON_LIBRARY_PYTHON_H
#define GABBRO_INTERFACES_PYTHON_LIBRARY_PYTHON_H
#include <stdint.h>

/* Matrices of m x n that follow each other with no gaps. An output that is not wanted has a count of 0. */
typedef struct {
    void *data;
    int64_t count, m, n, is_by_rows;
} python_array;

typedef struct {
    int64_t type;   /* a mat_type */
    int64_t device; /* or HOST */
    void *stream;   /* CUDA's */
    void *buffer;   /* device memory for workspace, or NULL */
    int64_t bytes;  /* of the buffer */
    int64_t rival;  /* a rival_method: what the framework would run, for which the call stands in */
    python_array arrays[];
} python_call;

typedef struct {
    int64_t refused;      /* 0 if the outputs are complete, and otherwise a refusal */
    int64_t member, info; /* as in member_failure */
    int64_t found;        /* how many eigenpairs */
} python_outcome;

/* Each comment lists the call's arrays. Vectors, such as values, are columns. */

/* A, B, values, vectors. The pairs are those from `first` to before `end`, or else, if above < up_to, those whose
 * values are in that range. */
typedef struct {
    int64_t is_upper, pencil_type, first, end;
    double above, up_to;
} python_eigh_options;
python_outcome gabbro_python_eigh(const python_call *given, const python_eigh_options *options);
/* A, values, U, V^H */
python_outcome gabbro_python_svd(const python_call *given);
/* A, values, vectors. The last two are complex. */
python_outcome gabbro_python_eig(const python_call *given);
/* A, T, Z */
python_outcome gabbro_python_schur(const python_call *given);
/* A, the factor */
python_outcome gabbro_python_cholesky(const python_call *given, int is_upper);
/* A, B, X */
python_outcome gabbro_python_solve(const python_call *given);
/* A, Q, R, tau */
python_outcome gabbro_python_qr(const python_call *given);
/* A, B, X, values. The last two arguments are as in array_least_squares. */
python_outcome gabbro_python_lstsq(const python_call *given, double rcond, int64_t *ranks, double *residuals);

/* In these, each array is one column that holds all members. Those are stored by rows, except for the eigenvectors. */

/* A, values, vectors */
python_outcome gabbro_python_eigh_list(const python_call *given, int is_upper, int64_t count, const int64_t *n);
/* A, values, U, V^H */
python_outcome gabbro_python_svd_list(const python_call *given, int is_full, int64_t count, const int64_t *m,
                                      const int64_t *n);
#endif
