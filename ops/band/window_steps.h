/* Between band storage and a dense window. A warp takes a group of rows in one column, which is a piece. */
#ifndef GABBRO_OPS_BAND_WINDOW_STEPS_H
#define GABBRO_OPS_BAND_WINDOW_STEPS_H
#include "ops/band/args.h"
#include "ops/common/wide.h"

HOST_DEVICE static inline dim pieces_in(mat W) { return groups_in(W) * W.n; }
BY_WARP dim column_of_piece(mat W, dim piece) { return piece / groups_in(W); }

/* Of the rows that a piece has in W, those that are among some rows of the whole matrix. */
BY_WARP span rows_of_piece(const band_window_args *p, dim piece, span rows)
{
    return rows_of_group(piece % groups_in(p->W),
                         span_of(rows.lo - p->first_row, dim_min(rows.hi - p->first_row, p->W.m)));
}

BY_WARP void unpack_piece(const band_window_args *p, dim piece)
{
    const band_batch *A = &p->A;
    const dim j = column_of_piece(p->W, piece), column = p->first_col + j;
    const span stored = band_rows(A, column);
    const bool is_reached = p->steps > 0 && column < p->steps + A->kl + A->ku;
    FOR_OWN (i, rows_of_piece(p, piece, span_of(0, A->m))) {
        const dim row = p->first_row + i;
        const bool is_set = column - row <= A->ku || (is_reached && row < p->steps + A->kl);
        set_wide(p->W, i, j,
                 is_set && stored.lo <= row && row < stored.hi ? wide_at(p->dense, row, column) : wide_of(0, 0));
    }
}

/* The dense LU has made the later swaps in L too, so each element is fetched from where those have taken it. */
BY_WARP void pack_piece(const band_window_args *p, dim piece)
{
    const dim j = column_of_piece(p->W, piece), column = p->first_col + j;
    FOR_OWN (i, rows_of_piece(p, piece, band_rows(&p->A, column))) {
        dim source = i;
        for (dim step = j + 1; step < p->steps && i > j; step++) {
            const dim partner = *integer_at(p->own_pivots, step, 0) - 1;
            source = source == step ? partner : source == partner ? step : source;
        }
        set_wide(p->dense, p->first_row + i, column, wide_at(p->W, source, j));
        if (i == j && j < p->steps)
            *integer_at(p->pivots, j, 0) = (pivot)(p->first_row + *integer_at(p->own_pivots, j, 0));
    }
}
#endif
