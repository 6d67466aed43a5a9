/* Defines a routine under each name that libraries give it. A suffix of 64 means 64-bit integers, and pip's NumPy and
 * SciPy add a prefix. A plain name may have integers of either size. */
#ifndef GABBRO_INTERFACES_LAPACK_SPELLINGS_H
#define GABBRO_INTERFACES_LAPACK_SPELLINGS_H
#include "interfaces/lapack/integers.h"
#include "interfaces/lapack/offer.h"

#define LISTED(...) __VA_ARGS__

/* The last three are lists in parentheses. `addresses` has each argument's address, as Fortran would pass it. */
#define ENTRY(name, integer_size, offer, routine, parameters, addresses, arguments)                                    \
    void name parameters                                                                                               \
    {                                                                                                                  \
        static layer_symbol symbol = {#name, integer_size};                                                            \
        __typeof__(name) *next = offer(&symbol, CALLER, &(routine), (void *const[]){LISTED addresses});                \
        if (next)                                                                                                      \
            next(LISTED arguments);                                                                                    \
    }

#define FORTRAN_SPELLINGS(offer, routine, ...)                                                                         \
    ENTRY(routine##_, probed_integer_size, offer, routine, __VA_ARGS__)                                                \
    ENTRY(routine##_64_, wide_integer_size, offer, routine, __VA_ARGS__)                                               \
    ENTRY(scipy_##routine##_, narrow_integer_size, offer, routine, __VA_ARGS__)                                        \
    ENTRY(scipy_##routine##_64_, wide_integer_size, offer, routine, __VA_ARGS__)
#define FORTRAN_ENTRIES(...) FORTRAN_SPELLINGS(offer_fortran, __VA_ARGS__)

/* CBLAS's integers are declared 64 bits wide, so that they are handed on whole. One of 32 bits is in the low half of
 * the same register or stack slot. */
#define CBLAS_ENTRIES(routine, ...)                                                                                    \
    ENTRY(cblas_##routine, probed_integer_size, offer_cblas, routine, __VA_ARGS__)                                     \
    ENTRY(cblas_##routine##64_, wide_integer_size, offer_cblas, routine, __VA_ARGS__)                                  \
    ENTRY(cblas_##routine##_64, wide_integer_size, offer_cblas, routine, __VA_ARGS__)                                  \
    ENTRY(scipy_cblas_##routine, narrow_integer_size, offer_cblas, routine, __VA_ARGS__)                               \
    ENTRY(scipy_cblas_##routine##64_, wide_integer_size, offer_cblas, routine, __VA_ARGS__)
#endif
