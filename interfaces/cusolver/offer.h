/* Offers a call of cuSOLVER or cuBLAS to Gabbro. */
#ifndef GABBRO_INTERFACES_CUSOLVER_OFFER_H
#define GABBRO_INTERFACES_CUSOLVER_OFFER_H
#include "interfaces/cusolver/library/cusolver.h"
#include "interfaces/layer/next_library.h"

/* If this is false, the entry hands the call on. Otherwise it returns the job's status. */
bool offer(layer_symbol *symbol, definition next, void *handle, cusolver_job *job);
#endif
