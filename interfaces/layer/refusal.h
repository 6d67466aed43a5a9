/* Why a layer hands a call on to the program's own library. */
#ifndef GABBRO_INTERFACES_LAYER_REFUSAL_H
#define GABBRO_INTERFACES_LAYER_REFUSAL_H

/* Where the ranks of a grid differ, the last of theirs counts. */
typedef enum {
    ACCEPTED,
    NO_MEMORY,
    RANKS_DIFFER,
    HAS_FAILED,
    NO_GPU,
    NO_GABBRO,
    UNKNOWN_VERSION,
    UNKNOWN_MPI,
    WOULD_BIND,
    IS_CAPTURED,
    BEFORE_START,
    TOO_SMALL,
    NO_GAIN,
    SPECIAL_INPUT,
    UNALIGNED,
    WIDE_INTEGERS,
    IS_QUERY,
    BAD_ARGUMENTS,
    REFUSAL_COUNT
} refusal;

/* Completes "handed on, because". */
static inline const char *reason_for(refusal refused)
{
    static const char *const reasons[REFUSAL_COUNT] = {
        [NO_MEMORY] = "a device lacks the memory",
        [RANKS_DIFFER] = "the ranks differ in their arguments or settings",
        [HAS_FAILED] = "Gabbro failed before it wrote anything",
        [NO_GPU] = "no GPU can be used",
        [NO_GABBRO] = "Gabbro cannot be opened",
        [UNKNOWN_VERSION] = "the program's cuSOLVER or cuBLAS is not that of CUDA 13",
        [UNKNOWN_MPI] = "the program's MPI has the interface of neither Open MPI nor MPICH",
        [WOULD_BIND] = "GABBRO_BIND would change the program's device",
        [IS_CAPTURED] = "it waits for its stream, which is being captured in a graph",
        [BEFORE_START] = "the gain would not yet pay for starting CUDA",
        [TOO_SMALL] = "the problem is small",
        [NO_GAIN] = "NVIDIA's library is as fast at this size",
        [SPECIAL_INPUT] = "the program's library does better on this input",
        [UNALIGNED] = "the matrices are not aligned",
        [WIDE_INTEGERS] = "its integers are too wide, or of unknown width",
        [IS_QUERY] = "it is a workspace query",
        [BAD_ARGUMENTS] = "an argument is bad, or of a form that we do not take"};
    return reasons[refused];
}
#endif
