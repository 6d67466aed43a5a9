#include "interfaces/scalapack/tiles.h"

#include <string.h>

typedef enum { INTO_TILE, OUT_OF_TILE } copy_direction;

/* The rows of a column of the operand that are in both the part and the tile, counted from the tile's first. */
static span rows_in(tile t, mat_part part, dim column)
{
    const span rows = part_rows(part, column, t.rows.hi);
    return span_of(dim_max(rows.lo - t.rows.lo, 0), dim_max(rows.hi - t.rows.lo, 0));
}

static void copy_share(copy_direction way, mat_part part, distributed share, tile t)
{
    for (dim j = 0; j < share.local.n; j++) {
        const dim column = row_in_whole(share.cols.indices, j);
        const span rows = local_indices(share.rows, rows_in(t, part, t.cols.lo + column));
        for (span run = {rows.lo, rows.lo}; run.hi < rows.hi;) {
            run = run_from(share.rows.indices, run.hi, rows.hi);
            void *local = mat_address(share.local, run.lo, j);
            void *whole = mat_address(t.buffer, row_in_whole(share.rows.indices, run.lo), column);
            memcpy(way == INTO_TILE ? whole : local, way == INTO_TILE ? local : whole,
                   span_len(run) * type_size(t.buffer.type));
        }
    }
}

/* A rank's share as its message, at so many bytes into the packed ones. A near rank's is empty. */
static distributed message_of(const exchange *x, int rank, distributed share, int offset)
{
    const member *m = &x->members[rank];
    share.rows = axis_at_coordinate(share.rows, m->own[DOWN]);
    share.cols = axis_at_coordinate(share.cols, m->own[ACROSS]);
    const dim rows = local_length(share.rows, share.m), cols = m->is_near ? 0 : local_length(share.cols, share.n);
    share.local = mat_view(x->packed + offset, rows, cols, rows, share.local.type, HOST);
    return share;
}

static int bytes_of(distributed X) { return (int)(X.local.m * X.local.n * type_size(X.local.type)); }

static void lay_out_messages(exchange *x, distributed share)
{
    for (int rank = 0, offset = 0; rank < x->size; offset += x->counts[rank++]) {
        x->offsets[rank] = offset;
        x->counts[rank] = bytes_of(message_of(x, rank, share, offset));
    }
}

static void copy_messages(copy_direction way, const exchange *x, distributed share, tile t)
{
    for (int rank = 0; rank < x->size; rank++)
        copy_share(way, FULL, message_of(x, rank, share, x->offsets[rank]), t);
}

/* The root's own message is empty, and MPI wants it apart from the others. */
static void *own_message(exchange *x) { return is_root(x) ? (void *)x->members : x->packed; }

static void gather_far_shares(exchange *x, distributed share, tile t)
{
    const distributed own = message_of(x, x->rank, share, 0);
    copy_share(OUT_OF_TILE, FULL, own, t);
    lay_out_messages(x, share);
    x->mpi.Gatherv(own_message(x), bytes_of(own), x->mpi.byte, is_root(x) ? x->packed : NULL, x->counts, x->offsets,
                   x->mpi.byte, x->root, x->comm);
    if (is_root(x))
        copy_messages(INTO_TILE, x, share, t);
}

static void scatter_far_shares(exchange *x, distributed share, tile t)
{
    const distributed own = message_of(x, x->rank, share, 0);
    lay_out_messages(x, share);
    if (is_root(x))
        copy_messages(OUT_OF_TILE, x, share, t);
    x->mpi.Scatterv(is_root(x) ? x->packed : NULL, x->counts, x->offsets, x->mpi.byte, own_message(x), bytes_of(own),
                    x->mpi.byte, x->root, x->comm);
    copy_share(INTO_TILE, FULL, own, t);
}

/* One fence a tile is enough: whoever passes it knows that one buffer is full, and that the other is free. */
static void end_step(const tile_stream *stream)
{
    if (stream->root)
        stream->root->wait();
    fence_tiles(stream->x);
}

/* The ranks fill this tile while the previous one is uploaded. */
static void gather_tile(tile_stream *stream, tile_share next)
{
    copy_share(INTO_TILE, next.part, next.share, next.t);
    if (stream->x->has_far_ranks)
        gather_far_shares(stream->x, next.share, next.t);
    end_step(stream);
    if (stream->root)
        stream->root->upload(next.t);
}

static void empty_downloaded_tile(tile_stream *stream)
{
    const tile_share last = stream->downloaded;
    if (is_empty(last.t.buffer))
        return;
    if (stream->x->has_far_ranks)
        scatter_far_shares(stream->x, last.share, last.t);
    copy_share(OUT_OF_TILE, last.part, last.share, last.t);
    stream->downloaded = (tile_share){0};
}

/* The ranks empty the previous tile while this one is downloaded. */
static void scatter_tile(tile_stream *stream, tile_share next)
{
    if (stream->root)
        stream->root->download(next.t);
    empty_downloaded_tile(stream);
    end_step(stream);
    stream->downloaded = next;
}

/* Tiles are nearly square, so that every rank has a share in each. */
static dim tile_height(dim capacity, dim m, dim n)
{
    dim side = 1;
    while (4 * side * side <= capacity)
        side *= 2;
    return dim_min(m, dim_max(side, capacity / n));
}

typedef void tile_mover(tile_stream *stream, tile_share next);

static void move_tiles(tile_mover *move, tile_stream *stream, int operand, mat_part view_part, distributed view)
{
    if (view.m == 0 || view.n == 0)
        return;
    const distributed X = view.local.transposed ? distributed_transposed(view) : view;
    const mat_part part = part_flipped_like(view_part, view.local);
    const dim capacity = stream->tile_bytes / type_size(X.local.type);
    const dim height = tile_height(capacity, X.m, X.n), width = capacity / height;
    for (span cols = span_block(0, width, X.n); cols.lo < X.n; cols = span_block(cols.hi, width, X.n)) {
        const dim first = part_rows(part, cols.lo, X.m).lo, end = part_rows(part, cols.hi - 1, X.m).hi;
        for (span rows = span_block(first, height, end); rows.lo < end; rows = span_block(rows.hi, height, end)) {
            stream->parity = !stream->parity;
            const char *memory = stream->x->tiles + (stream->parity ? stream->tile_bytes : 0);
            const mat buffer = mat_view(memory, span_len(rows), span_len(cols), span_len(rows), X.local.type, HOST);
            move(stream, (tile_share){part, distributed_at(X, rows, cols), {operand, rows, cols, buffer}});
        }
    }
}

void gather_operand(tile_stream *stream, int operand, mat_part part, distributed X)
{
    move_tiles(gather_tile, stream, operand, part, X);
}

void scatter_operand(tile_stream *stream, int operand, mat_part part, distributed X)
{
    move_tiles(scatter_tile, stream, operand, part, X);
    empty_downloaded_tile(stream);
}
