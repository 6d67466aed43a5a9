/* The vectors of a merge in the basis of its children's, as in LAPACK's laed3 and lasd3. Each element has a formula of
 * its own, which includes the effect of deflation, so a merge is one product whatever it has deflated. */
#ifndef GABBRO_OPS_EIGEN_MERGE_VECTORS_H
#define GABBRO_OPS_EIGEN_MERGE_VECTORS_H
#include "ops/eigen/merge/deflation.h"
#include "ops/eigen/merge/secular.h"

/* A cluster's leader gets the vector of its root. Each other pair of a cluster gets the combination of itself and the
 * earlier ones that is orthogonal to z. An uncoupled pair keeps its vector, and so does a null pair on the left. */
typedef struct {
    bool is_left;
    int row, leader, zero_row;
    secular_root root;
    double z, own_element;
} merged_vector;

BY_WARP merged_vector vector_of(const merge_state *s, merge_team t, mat_side side, int row)
{
    const child_pair child = s->children[row];
    const int zero_row = zero_pole_row(s, t);
    const bool is_kept = child.leader == UNCOUPLED || (side == LEFT && child.leader == zero_row);
    const merged_vector v = {side == LEFT,
                             row,
                             child.leader,
                             zero_row,
                             s->roots[row],
                             is_kept ? 0 : child.z,
                             is_kept ? 1 : -child.squares_before};
    return v;
}

/* Not yet normalized. On the left, the pole 0 stands for the row z^T. */
BY_WARP double vector_element(const merge_state *s, const merged_vector *v, int j)
{
    if (v->leader != v->row)
        return j == v->row                                        ? v->own_element
               : j < v->row && s->children[j].leader == v->leader ? v->z * s->children[j].z
                                                                  : 0;
    const secular_term term = s->exact_terms[j];
    const double element = term.z * reciprocal(distance_to(s, term.pole, v->root));
    return !v->is_left ? element : j == v->zero_row ? -1 : term.pole * element;
}

BY_WARP double *vector_scale(const merge_state *s, mat_side side, int row) { return &s->scales[2 * row + side]; }

/* The vectors of the whole matrix are sorted, with eigenvalues ascending and singular values descending. */
BY_WARP int row_for_column(const merge_state *s, int column)
{
    return s->order[s->is_bidiagonal ? s->n - 1 - column : column];
}

/* Writes the parent's column that has the team's number, if it is one of those wanted. */
BY_WARP void write_vector(const merge_state *s, merge_team t, dim parents, const vector_request *wanted, dim member)
{
    const dim column = t.row - t.lo - wanted->first_column;
    if (column < 0 || column >= wanted->M.shape.n)
        return;
    const int row = parents == 1 ? row_for_column(s, t.row) : t.row;
    const merged_vector v = vector_of(s, t, wanted->side, row);
    const double scale = *vector_scale(s, wanted->side, row);
    const dim start = member * wanted->M.stride + column * wanted->M.shape.ld;
    FOR_MERGED_ROWS (j, t)
        if (wanted->M.shape.type == TYPE_S)
            ((float *)wanted->M.shape.data)[start + j] = (float)(scale * vector_element(s, &v, j));
        else
            ((double *)wanted->M.shape.data)[start + j] = scale * vector_element(s, &v, j);
}
#endif
