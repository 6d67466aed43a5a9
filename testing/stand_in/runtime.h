/* A stand-in for the CUDA runtime, with five cards. The program's own definitions take the place of the real ones.
 * Its memory is the host's, copies happen at once, and kernels do nothing. */
#ifndef TESTING_STAND_IN_H
#define TESTING_STAND_IN_H
#include <cuda_runtime_api.h>
#include <stdbool.h>

enum { CARDS = 5, EXCLUSIVE = 2, FULL_CARD = 3, WITH_NO_PEERS = 4 };

extern struct stand_in {
    int major, driver_version; /* of every card */
    bool addresses_pageable;
    cudaError_t every_call_gives; /* as after a fault, or during exit */
    cudaError_t launches_give;

    unsigned contexts; /* a bit for each card */
    int peer_requests[CARDS][CARDS];
    int calls, launches;
    int objects; /* allocations, streams and events that are alive */
} stand_in;

int current_card(void);
#endif
