// The schedule of a multishift QR sweep. The bulges are three rows apart, in chains that follow each other at the
// distance of a window. In a round every chain moves through a window on the diagonal, and products then apply each
// window's U to the rest of its rows and columns.
#ifndef GABBRO_MAGMABLAS_NONSYMMETRIC_ROUNDS_CUH
#define GABBRO_MAGMABLAS_NONSYMMETRIC_ROUNDS_CUH
#include "magmablas/common/launch.cuh"

extern "C" {
#include "ops/nonsymmetric/args.h"
}

struct Round {
    span active, steps;
    int chain_bulges, spacing;
    span chains; // those that have a window

    // The first of the three rows that a chain's leading bulge reflects in the round's first step.
    INLINE dim front(dim chain) const { return active.lo + steps.lo - chain * spacing; }

    // It has the column before the last bulge, and the row after the first.
    INLINE span window(dim chain) const
    {
        return span_of(dim_max(front(chain) - 3 * chain_bulges + 2, active.lo),
                       dim_min(front(chain) + span_len(steps) + 3, active.hi));
    }

    template <class T> INLINE View<T> U_of(dim chain, const View<T> &workspace) const
    {
        const dim size = span_len(window(chain));
        return workspace.at(span_of(0, size), span_of(chain * spacing, chain * spacing + size));
    }
};

// H = U^H H U outside the windows, and Z = Z U.
status launch_window_products(stream *on, const sweep_args &p, const Round &round);
#endif
