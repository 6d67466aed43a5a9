#include "testing/routines/batched.h"

#include "testing/routines/batch_forms.h"

#include <string.h>

#define DRIVER(name, ...) (t->info = name(t->type, __VA_ARGS__, ALL))

void call_getrf_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgetrf_batched, t->m, t->n, ALIKE(0), LIST(1), b->info);
}

void call_getrf_nopiv_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgetrf_nopiv_batched, t->m, t->n, ALIKE(0), b->info);
}

void call_getrs_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgetrs_batched, t->trans, t->n, t->nrhs, ALIKE(0), LIST(2), ALIKE(1));
}

void call_getrs_nopiv_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgetrs_nopiv_batched, t->trans, t->n, t->nrhs, ALIKE(0), ALIKE(1), b->info);
}

void call_gesv_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgesv_batched, t->n, t->nrhs, ALIKE(0), LIST(2), ALIKE(1), b->info);
}

void call_gesv_nopiv_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgesv_nopiv_batched, t->n, t->nrhs, ALIKE(0), ALIKE(1), b->info);
}

void call_gesv_rbt_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgesv_rbt_batched, t->n, t->nrhs, ALIKE(0), ALIKE(1), b->info);
}

void call_getri_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgetri_outofplace_batched, t->n, ALIKE(0), LIST(1), ALIKE(2), b->info);
}

void call_potrf_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xpotrf_batched, t->uplo, t->n, ALIKE(0), b->info);
}

void call_potrs_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xpotrs_batched, t->uplo, t->n, t->nrhs, ALIKE(0), ALIKE(1));
}

void call_posv_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xposv_batched, t->uplo, t->n, t->nrhs, ALIKE(0), ALIKE(1), b->info);
}

void call_geqrf_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgeqrf_batched, t->m, t->n, ALIKE(0), LIST(1), b->info);
}

void call_unmqr_batched(trial *t, const batch_call *b)
{
    int64_t bytes = -1;
    for (int round = 0; round < 2; round++) /* the first is a query */
        DRIVER(magma_xunmqr_batched, t->side, t->trans, t->m, t->n, t->k, ALIKE(0), LIST(2), ALIKE(1), NULL, &bytes,
               b->info);
}

void call_gels_batched(trial *t, const batch_call *b)
{
    DRIVER(magma_xgels_batched, t->trans, t->m, t->n, t->nrhs, ALIKE(0), ALIKE(1), NULL, 1, b->info);
}

void call_heevd_batched(trial *t, const batch_call *b)
{
    DRIVER(gabbro_xheevd_batched, t->jobz, t->uplo, t->n, ALIKE(0), LIST(3), b->info);
}

void call_hegvd_batched(trial *t, const batch_call *b)
{
    DRIVER(gabbro_xhegvd_batched, t->itype, t->jobz, t->uplo, t->n, ALIKE(0), ALIKE(1), LIST(3), b->info);
}

void call_gesdd_batched(trial *t, const batch_call *b)
{
    DRIVER(gabbro_xgesdd_batched, t->jobs[LEFT], t->m, t->n, ALIKE(0), LIST(1), ALIKE(2), ALIKE(3), b->info);
}

void call_geev_batched(trial *t, const batch_call *b)
{
    t->info = gabbro_xgeev_batched(t->type, t->jobs[LEFT], t->jobs[RIGHT], t->n, ALIKE(0), LIST(1), ALIKE(3), ALIKE(4),
                                   b->info, ALL, LIST(1), LIST(2));
}

/* The second form has its sizes on the host, and must not need them once it has returned. */
#define SIZES(name) (t->form == 1 ? b->name : b->host_##name)
#define EITHER(number) LIST(number), t->form == 1 ? b->argument[number].lds : b->argument[number].host_lds

static void destroy_host_sizes(const batch_call *b)
{
    const size_t bytes = b->count * sizeof(magma_int_t);
    memset(b->host_m, POISON, bytes);
    memset(b->host_n, POISON, bytes);
    for (int number = 0; number < MOST_MEMBER_ARGUMENTS && b->argument[number].host_lds; number++)
        memset(b->argument[number].host_lds, POISON, bytes);
}

void call_heevd_vbatched(trial *t, const batch_call *b)
{
    DRIVER(gabbro_xheevd_vbatched, t->jobz, t->uplo, SIZES(n), EITHER(0), LIST(3), b->info);
    destroy_host_sizes(b);
}

void call_gesdd_vbatched(trial *t, const batch_call *b)
{
    DRIVER(gabbro_xgesdd_vbatched, t->jobs[LEFT], SIZES(m), SIZES(n), EITHER(0), LIST(1), EITHER(2), EITHER(3),
           b->info);
    destroy_host_sizes(b);
}

void call_gesvj_batched(trial *t, const batch_call *b)
{
#define JOBS t->jobs[LEFT], t->jobs[RIGHT], t->m, t->n
#define LISTS JOBS, ALIKE(0), LIST(1), ALIKE(2), ALIKE(3), b->info
#define STRIDES JOBS, STRIDED(0), b->argument[1].first, b->argument[1].stride, STRIDED(2), STRIDED(3), b->info
    int64_t bytes = 0;
    t->took_strides = t->form == 4 || t->form == 5;
    if (t->form == 1)
        DRIVER(magma_xgesvj_batched, LISTS);
    else if (t->form == 2)
        DRIVER(magma_xgesvj_expert_batched, LISTS, NULL, &bytes);
    else if (t->form == 3)
        DRIVER(magma_xgesvj_qr_expert_batched, LISTS, NULL, &bytes);
    else if (t->form == 4)
        DRIVER(magma_xgesvj_batched_strided, STRIDES);
    else if (t->form == 5)
        DRIVER(magma_xgesvj_expert_batched_strided, STRIDES, NULL, &bytes);
    else
        DRIVER(magma_xgesvj_blocked_expert_batched, LISTS, 16, 100, 1, 30, 30, 1, NULL, &bytes);
}

#define LARGEST t->m, t->n, dim_min(t->m, t->n), 0

void call_getrf_vbatched(trial *t, const batch_call *b)
{
    magma_int_t bytes = -1;
    if (t->form == 1)
        DRIVER(magma_xgetrf_vbatched, b->m, b->n, VARYING(0), LIST(1), b->info);
    if (t->form == 2)
        DRIVER(magma_xgetrf_vbatched_max_nocheck, b->m, b->n, NULL, LARGEST, 32, 8, VARYING(0), LIST(1), NULL, b->info);
    for (int round = 0; round < 2 && t->form == 3; round++) /* the first is a query */
        DRIVER(magma_xgetrf_vbatched_max_nocheck_work, b->m, b->n, LARGEST, VARYING(0), LIST(1), b->info, NULL, &bytes);
}

void call_getrf_nopiv_vbatched(trial *t, const batch_call *b)
{
    magma_int_t bytes = -1;
    if (t->form == 1)
        DRIVER(magma_xgetrf_nopiv_vbatched, b->m, b->n, VARYING(0), b->info);
    if (t->form == 2)
        DRIVER(magma_xgetrf_nopiv_vbatched_max_nocheck, b->m, b->n, NULL, LARGEST, 32, 8, VARYING(0), NULL, 0, b->info);
    for (int round = 0; round < 2 && t->form == 3; round++)
        DRIVER(magma_xgetrf_nopiv_vbatched_max_nocheck_work, b->m, b->n, LARGEST, VARYING(0), NULL, 0, b->info, NULL,
               &bytes);
    if (t->form == 4)
        DRIVER(magma_xgetrf_nopiv_expert_vbatched, b->m, b->n, VARYING(0), NULL, 0, b->info);
}

void call_potrf_vbatched(trial *t, const batch_call *b)
{
    if (t->form == 1)
        DRIVER(magma_xpotrf_vbatched, t->uplo, b->n, VARYING(0), b->info);
    else
        t->info =
            magma_xpotrf_vbatched_max_nocheck(t->type, t->uplo, b->n, VARYING(0), b->info, b->count, t->n, t->queue);
}
