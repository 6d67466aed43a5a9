/* Reflectors whose update of the trailing matrix is deferred, as in LAPACK's laqps and labrd. The true matrix is A -
 * L R^H, in the columns of L and R that are in use. To apply reflectors from the right, use the adjoint. */
#ifndef GABBRO_SRC_QR_DEFERRED_H
#define GABBRO_SRC_QR_DEFERRED_H
#include "src/qr/panel.h"

typedef struct {
    mat A, L, R;
} deferred;

/* L and R get `count` columns, one for each deferred reflector. */
deferred deferred_alloc(queue *q, mat A, dim count);
static inline deferred deferred_adjoint(deferred X) { return (deferred){adjoint(X.A), X.R, X.L}; }

/* For panels of up to m x b, and up to `count` deferred reflectors. */
typedef struct {
    qr_workspace qr;
    mat T, W, overlaps;
} deferred_workspace;
deferred_workspace deferred_workspace_alloc(queue *q, noise_policy noise, dim m, dim b, dim count, mat_type type);

/* Brings a block of A up to date with the first `used` columns of L and R. */
void apply_deferred(queue *q, deferred X, dim used, span rows, span cols);

/* Factors the true columns `cols` from the row `top` down. Returns the number of columns now in use. */
dim factor_deferred(queue *q, const deferred_workspace *workspace, deferred X, dim used, dim top, span cols, mat tau);

/* The same in two steps. The first leaves its reflectors in the first columns of V, which has A's rows, and may be the
 * workspace's W. The second adds them to L and R, for the columns of A from `first_column` on. */
reflector factor_true_panel(queue *q, const deferred_workspace *workspace, deferred X, dim used, dim top, span cols,
                            mat tau, mat V);
dim defer_reflector(queue *q, const deferred_workspace *workspace, deferred X, dim used, reflector H, dim first_column);
#endif
