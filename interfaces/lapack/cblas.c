#include "interfaces/lapack/cblas.h"

/* CBLAS numbers each kind of option from one of these on. */
enum { FIRST_TRANS = 111, FIRST_UPLO = 121, FIRST_DIAG = 131, FIRST_SIDE = 141 };

static char letter_among(const char *letters, int count, int first, int option)
{
    return (char)(first <= option && option - first < count ? letters[option - first] : '?');
}

char letter_for_option(lapack_parameter parameter, int option)
{
    switch (parameter.member) {
    case offsetof(lapack_job, uplo): return letter_among("UL", 2, FIRST_UPLO, option);
    case offsetof(lapack_job, diag): return letter_among("NU", 2, FIRST_DIAG, option);
    case offsetof(lapack_job, side): return letter_among("LR", 2, FIRST_SIDE, option);
    default: return letter_among("NTC", 3, FIRST_TRANS, option);
    }
}

static char opposite(char letter, char one, char other)
{
    return (char)(letter == one ? other : letter == other ? one : '?');
}

#define SWAP(a, b)                                                                                                     \
    do {                                                                                                               \
        __typeof__(a) was = (a);                                                                                       \
        (a) = (b);                                                                                                     \
        (b) = was;                                                                                                     \
    } while (0)

void transpose_job(lapack_job *job, typed_scalar *spare)
{
    if (job->operation == AS_GEMM) { /* C^T = op(B)^T op(A)^T */
        SWAP(job->m, job->n);
        SWAP(job->transa, job->transb);
        SWAP(job->A, job->B);
        SWAP(job->lda, job->ldb);
        return;
    }
    job->uplo = opposite(job->uplo, 'U', 'L');
    if (job->side) { /* a product or a solve with a triangle, which changes sides */
        job->side = opposite(job->side, 'L', 'R');
        SWAP(job->m, job->n);
        return;
    }
    if (job->is_symmetric) {
        job->trans = opposite(job->trans, 'N', 'T');
        return;
    }
    /* A Hermitian C has its conjugate as its transpose, which conjugates her2k's alpha. */
    job->trans = opposite((char)(job->trans == 'T' && !is_complex(job->type) ? 'C' : job->trans), 'N', 'C');
    if (job->operation != AS_HERK && job->alpha)
        job->alpha = as_type(job->type, conj(load_element(job->type, job->alpha)), spare);
}
