/* Tarjan's search for strongly connected components, in the graph with an edge from j to i wherever A(i, j) is not 0.
 * It takes the place of the permutation in LAPACK's gebal, which finds only blocks of order 1. */
#include "src/nonsymmetric/block_form.h"

#include "src/nonsymmetric/copies.h"

enum { NONE = -1 };

typedef struct {
    dim number;   /* in the order of discovery, from 1 */
    dim lowest;   /* the least number that it is known to reach, among the vertices on the stack */
    dim next_row; /* of its column */
    dim parent, below_on_stack;
    span block; /* empty until it leaves the stack */
} vertex;

typedef struct {
    mat pattern;
    vertex *vertices;
    uint64_t *undiscovered, *unplaced; /* a bit for each vertex */
    dim lowest_on_stack;               /* the number of the search's root */
    dim discovered, placed, top_of_stack;
} search;

static void clear_bit(uint64_t *bits, dim i) { bits[i / 64] &= ~((uint64_t)1 << i % 64); }

static void discover(search *g, dim j, dim parent)
{
    g->discovered++;
    g->vertices[j] = (vertex){g->discovered, g->discovered, 0, parent, g->top_of_stack};
    g->top_of_stack = j;
    clear_bit(g->undiscovered, j);
}

/* The vertices on the stack, down to j, are a component. All that they reach has been placed before them. */
static void place_component(search *g, dim j)
{
    const dim end = g->vertices[j].below_on_stack, first = g->placed;
    for (dim i = g->top_of_stack; i != end; i = g->vertices[i].below_on_stack) {
        clear_bit(g->unplaced, i);
        g->placed++;
    }
    for (; g->top_of_stack != end; g->top_of_stack = g->vertices[g->top_of_stack].below_on_stack)
        g->vertices[g->top_of_stack].block = span_of(first, g->placed);
}

/* Follows j's edges up to the first vertex that is new, and returns that. Once j is known to reach the root, only new
 * vertices matter, so a dense column is passed 64 rows at a time. */
static dim next_new_vertex(search *g, dim j)
{
    vertex *v = &g->vertices[j];
    const uint64_t *edges = mat_address(g->pattern, 0, j);
    while (v->next_row < g->pattern.n) {
        const dim word = v->next_row / 64;
        const uint64_t *wanted = v->lowest == g->lowest_on_stack ? g->undiscovered : g->unplaced;
        const uint64_t ahead = (edges[word] & wanted[word]) >> v->next_row % 64;
        if (ahead == 0) {
            v->next_row = 64 * (word + 1);
            continue;
        }
        v->next_row += __builtin_ctzll(ahead);
        const vertex *other = &g->vertices[v->next_row];
        if (other->number == 0)
            return v->next_row;
        v->lowest = dim_min(v->lowest, other->lowest);
        v->next_row++;
    }
    return NONE;
}

static void search_from(search *g, dim root)
{
    discover(g, root, NONE);
    g->lowest_on_stack = g->discovered;
    for (dim j = root; j != NONE;) {
        const dim child = next_new_vertex(g, j);
        if (child != NONE)
            discover(g, child, j);
        else if (g->vertices[j].lowest == g->vertices[j].number)
            place_component(g, j);
        j = child != NONE ? child : g->vertices[j].parent;
    }
}

static void *host_array(scope *s, dim count, size_t size)
{
    return scope_alloc(s, HOST, count * (dim)size, 1, TYPE_BYTE).data;
}

/* Returns the vertices, each with its block. */
static vertex *find_components(queue *q, mat A)
{
    scope *s = q->scope;
    const dim n = A.n, words = pattern_words(n), bytes = words * (dim)sizeof(uint64_t);
    search g = {scope_alloc(s, HOST, bytes, n, TYPE_BYTE), host_array(s, n, sizeof(vertex)),
                host_array(s, words, sizeof(uint64_t)), host_array(s, words, sizeof(uint64_t)), .top_of_stack = NONE};
    const mat pattern = scope_alloc(s, q->device, bytes, n, TYPE_BYTE);
    dev_find_pattern(q, A, pattern);
    dev_copy(q, pattern, g.pattern);
    queue_sync(q);
    if (!scope_ok(s))
        return NULL;
    for (dim j = 0; j < n; j++) {
        g.vertices[j] = (vertex){0};
        g.undiscovered[j / 64] = g.unplaced[j / 64] = UINT64_MAX;
    }
    for (dim j = 0; j < n; j++)
        if (g.vertices[j].number == 0)
            search_from(&g, j);
    return g.vertices;
}

block_form find_block_form(queue *q, mat A)
{
    scope *s = q->scope;
    span *blocks = host_array(s, A.n, sizeof(span));
    const mat offsets = scope_alloc(s, HOST, A.n, 2, TYPE_PIVOT);
    vertex *vertices = find_components(q, A);
    if (!scope_ok(s))
        return (block_form){A};
    for (dim i = 0; i < A.n; i++)
        vertices[i].next_row = i; /* from here on, the next free row of the block that starts at i */
    for (dim j = 0; j < A.n; j++) {
        const dim i = vertices[vertices[j].block.lo].next_row++;
        blocks[i] = vertices[j].block;
        *(pivot *)mat_address(offsets, i, 0) = (pivot)(j - i);
        *(pivot *)mat_address(offsets, j, 1) = (pivot)(i - j);
    }
    if (blocks[0].hi == A.n)
        return (block_form){A, blocks};
    const mat on_device = uploaded(q, offsets);
    return (block_form){A, blocks, cols_of(on_device, span_of(0, 1)), cols_of(on_device, span_of(1, 2))};
}

void undo_permutation(queue *q, block_form P, mat V)
{
    if (!is_reducible(P) || is_empty(V))
        return;
    const workspace_mark mark = scope_mark(q->scope);
    const mat copy = scope_alloc(q->scope, q->device, V.m, V.n, V.type);
    dev_assign(q, FULL, V, copy);
    dev_gather_rows(q, P.inverse_offsets, copy, V);
    scope_release(q->scope, mark);
}
