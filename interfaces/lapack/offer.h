/* A call that has reached the LAPACK layer: it is offered to Gabbro if that pays, and else it is the caller's
 * library's. */
#ifndef GABBRO_INTERFACES_LAPACK_OFFER_H
#define GABBRO_INTERFACES_LAPACK_OFFER_H
#include "interfaces/lapack/routine.h"
#include "interfaces/layer/next_library.h"

/* These return the function to hand the call on to, or NULL if it is done. CBLAS's first argument is its layout. */
void *offer_fortran(layer_symbol *symbol, const void *caller, const lapack_routine *routine, void *const *arguments);
void *offer_cblas(layer_symbol *symbol, const void *caller, const lapack_routine *routine, void *const *arguments);

/* Whether Gabbro has taken a call of this process, and this thread is not in one now. */
bool is_between_taken_calls(void);
#endif
