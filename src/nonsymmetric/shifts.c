#include "src/nonsymmetric/shifts.h"

#include "src/nonsymmetric/values.h"

static void add_bulge(shift_set *shifts, scalar first, scalar second)
{
    if (shifts->bulges < MOST_BULGES)
        shifts->of[shifts->bulges++] = (shift_pair){{creal(first), creal(second)}, {cimag(first), cimag(second)}};
}

shift_set shifts_from(mat values)
{
    shift_set shifts = {0};
    dim unpaired = -1;
    FOR_EACH_VECTOR (own, values) {
        if (span_len(own) == 2) {
            add_bulge(&shifts, value_at(values, own.lo), value_at(values, own.lo + 1));
        } else if (unpaired < 0) {
            unpaired = own.lo;
        } else {
            add_bulge(&shifts, value_at(values, unpaired), value_at(values, own.lo));
            unpaired = -1;
        }
    }
    return shifts;
}

/* The factors are those of LAPACK's laqr0. */
shift_set exceptional_shifts(mat H)
{
    shift_set shifts = {0};
    for (dim i = H.n - 1; i >= 2; i -= 2) {
        const double size = abs1(mat_get(H, i, i - 1)) + abs1(mat_get(H, i - 1, i - 2));
        const scalar centre = mat_get(H, i, i) + 0.75 * size, apart = make_scalar(0, sqrt(0.4375) * size);
        add_bulge(&shifts, centre + apart, centre - apart);
    }
    return shifts;
}

bool are_all_zero(const shift_set *shifts)
{
    for (const shift_pair *pair = shifts->of; pair < shifts->of + shifts->bulges; pair++)
        if (pair->re[0] != 0 || pair->re[1] != 0 || pair->im[0] != 0 || pair->im[1] != 0)
            return false;
    return true;
}
