#include "interfaces/scalapack/blacs.h"

#include "core/element.h"
#include "interfaces/layer/next_library.h"

#include <dlfcn.h>

#define EACH_FUNCTION(DO)                                                                                              \
    DO(Cblacs_gridinfo) DO(Cigebs2d) DO(Cigebr2d) DO(Cigesd2d) DO(Cigerv2d) DO(Csgsum2d) DO(Cdgsum2d) DO(Cigamx2d)
#define DECLARE(name) __typeof__(name) *(name);
#define LOOK_UP(name)                                                                                                  \
    blacs.name = symbol_used_by(function, #name);                                                                      \
    blacs.is_whole &= blacs.name != NULL;

static _Thread_local struct {
    const void *found_for;
    bool is_whole;
    EACH_FUNCTION(DECLARE)
} blacs;

void *symbol_used_by(const void *function, const char *name)
{
    void *global = dlsym(RTLD_DEFAULT, name);
    return global ? global : definition_beside(function, name);
}

bool use_blacs_of(const void *function)
{
    if (blacs.found_for != function) {
        blacs.found_for = function;
        blacs.is_whole = true;
        EACH_FUNCTION(LOOK_UP)
    }
    return blacs.is_whole;
}

enum { EVERYWHERE = -1, NOT_WANTED = -1 };

static const char *const scopes[] = {[DOWN] = "Column", [ACROSS] = "Row"};
static const char by_mpi[] = " "; /* the topology that leaves the route to MPI */

/* The arguments for a message, as ints. */
#define WORDS(message) words_in(message), (int)(message).n, (message).data, words_in(message)
static int words_in(mat message) { return (int)(message.m * type_size(message.type) / (dim)sizeof(int)); }

/* Those for the row and the column of a rank. */
#define PLACE(g, along, rank) (along) == DOWN ? (rank) : (g)->own[DOWN], (along) == ACROSS ? (rank) : (g)->own[ACROSS]

static void broadcast(const grid *g, direction along, int root, mat message)
{
    if (g->own[along] == root)
        blacs.Cigebs2d(g->context, scopes[along], by_mpi, WORDS(message));
    else
        blacs.Cigebr2d(g->context, scopes[along], by_mpi, WORDS(message), PLACE(g, along, root));
}

/* BLACS copies what it sends, but not what it broadcasts. */
static void pass(const grid *g, direction along, int from, int to, mat message)
{
    if (g->count[along] == 2)
        broadcast(g, along, from, message);
    else if (g->own[along] == from)
        blacs.Cigesd2d(g->context, WORDS(message), PLACE(g, along, to));
    else
        blacs.Cigerv2d(g->context, WORDS(message), PLACE(g, along, from));
}

static void all_reduce(const grid *g, direction along, mat message)
{
    const int reals = (int)message.m * (is_complex(message.type) ? 2 : 1);
    BY_PRECISION(message.type, blacs.Csgsum2d, blacs.Cdgsum2d, g->context, scopes[along], by_mpi, reals, (int)message.n,
                 message.data, reals, EVERYWHERE, 0);
}

static void find_largest(const grid *g, int *values, int count)
{
    blacs.Cigamx2d(g->context, "All", by_mpi, count, 1, values, count, NULL, NULL, NOT_WANTED, EVERYWHERE, 0);
}

grid grid_of(int context)
{
    grid g = {context, .broadcast = broadcast, pass, all_reduce, find_largest};
    blacs.Cblacs_gridinfo(context, &g.count[DOWN], &g.count[ACROSS], &g.own[DOWN], &g.own[ACROSS]);
    return g;
}
