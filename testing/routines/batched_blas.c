/* The calls of the batched BLAS and copies. */
#include "testing/routines/batch_forms.h"
#include "testing/routines/batched.h"

#define GEMM(sizes, form)                                                                                              \
    t->type, t->trans, t->trans_b, (sizes)->m, (sizes)->n, (sizes)->k, usual_alpha(t), form(0), form(1),               \
        usual_beta(t), form(2)
#define GEMV(sizes, form)                                                                                              \
    t->type, t->trans, (sizes)->m, (sizes)->n, usual_alpha(t), form(0), form(1), usual_beta(t), form(2)
#define TRIANGLE t->type, t->side, t->uplo, t->trans, t->diag
#define TRSM(sizes, form) (sizes)->m, (sizes)->n, usual_alpha(t), form(0), form(1)
#define HEMV(sizes, form) t->type, t->uplo, (sizes)->n, usual_alpha(t), form(0), form(1), usual_beta(t), form(2)
#define HEMM(sizes, form)                                                                                              \
    t->type, t->side, t->uplo, (sizes)->m, (sizes)->n, usual_alpha(t), form(0), form(1), usual_beta(t), form(2)
#define UPDATE(sizes) t->type, t->uplo, t->trans, (sizes)->n, (sizes)->k
#define HERK(sizes, form) UPDATE(sizes), creal(usual_alpha(t)), form(0), creal(usual_beta(t)), form(1)
#define SYRK(sizes, form) UPDATE(sizes), usual_alpha(t), form(0), usual_beta(t), form(1)
#define HER2K(sizes, form) UPDATE(sizes), usual_alpha(t), form(0), form(1), creal(usual_beta(t)), form(2)
#define SYR2K(sizes, form) UPDATE(sizes), usual_alpha(t), form(0), form(1), usual_beta(t), form(2)

/* What the solves that would invert blocks take besides, and do not use. */
#define NO_INVERSES NULL, 0, NULL, NULL, NULL, NULL, 0

void call_gemm_batched(trial *t, const batch_call *b)
{
    if (t->form == 3)
        magmablas_xgemm_batched_strided(GEMM(t, STRIDED), ALL);
    else
        (t->form == 1 ? magmablas_xgemm_batched : magma_xgemm_batched)(GEMM(t, ALIKE), ALL);
}

void call_gemv_batched(trial *t, const batch_call *b)
{
    if (t->form == 1)
        magmablas_xgemv_batched(GEMV(t, ALIKE), ALL);
    else
        magmablas_xgemv_batched_strided(GEMV(t, STRIDED), ALL);
}

void call_hemv_batched(trial *t, const batch_call *b) { magmablas_xhemv_batched(HEMV(t, ALIKE), ALL); }
void call_hemm_batched(trial *t, const batch_call *b) { magmablas_xhemm_batched(HEMM(t, ALIKE), ALL); }
void call_syrk_batched(trial *t, const batch_call *b) { magmablas_xsyrk_batched(SYRK(t, ALIKE), ALL); }
void call_her2k_batched(trial *t, const batch_call *b) { magmablas_xher2k_batched(HER2K(t, ALIKE), ALL); }
void call_syr2k_batched(trial *t, const batch_call *b) { magmablas_xsyr2k_batched(SYR2K(t, ALIKE), ALL); }
void call_trmm_batched(trial *t, const batch_call *b) { magmablas_xtrmm_batched(TRIANGLE, TRSM(t, ALIKE), ALL); }

void call_trsv_batched(trial *t, const batch_call *b)
{
    magmablas_xtrsv_batched(t->type, t->uplo, t->trans, t->diag, t->n, ALIKE(0), ALIKE(1), ALL);
}

void call_herk_batched(trial *t, const batch_call *b)
{
    (t->form == 1 ? magmablas_xherk_batched : magma_xherk_batched)(HERK(t, ALIKE), ALL);
}

void call_trsm_batched(trial *t, const batch_call *b)
{
    if (t->form == 3)
        magmablas_xtrsm_inv_work_batched(TRIANGLE, 1, TRSM(t, ALIKE), NULL, 0, NO_INVERSES, ALL);
    else
        (t->form == 1 ? magmablas_xtrsm_batched : magmablas_xtrsm_inv_batched)(TRIANGLE, TRSM(t, ALIKE), ALL);
}

void call_trsm_outofplace_batched(trial *t, const batch_call *b)
{
    magmablas_xtrsm_inv_outofplace_batched(TRIANGLE, 1, TRSM(t, ALIKE), ALIKE(2), NO_INVERSES, ALL);
}

void call_lacpy_batched(trial *t, const batch_call *b)
{
    magmablas_xlacpy_batched(t->type, t->uplo, t->m, t->n, ALIKE(0), ALIKE(1), ALL);
}

void call_laset_batched(trial *t, const batch_call *b)
{
    magmablas_xlaset_batched(t->type, t->uplo, t->m, t->n, usual_alpha(t), usual_beta(t), ALIKE(0), ALL);
}

void call_geadd_batched(trial *t, const batch_call *b)
{
    magmablas_xgeadd_batched(t->type, t->m, t->n, usual_alpha(t), ALIKE(0), ALIKE(1), ALL);
}

void call_transpose_batched(trial *t, const batch_call *b)
{
    (t->form == 2 && is_complex(t->type) ? magmablas_xtranspose_conj_batched
                                         : magmablas_xtranspose_batched)(t->type, t->m, t->n, ALIKE(0), ALIKE(1), ALL);
}

void call_lacpy_vbatched(trial *t, const batch_call *b)
{
    magmablas_xlacpy_vbatched(t->type, t->uplo, t->m, t->n, b->m, b->n, VARYING(0), VARYING(1), ALL);
}

void call_laset_vbatched(trial *t, const batch_call *b)
{
    magmablas_xlaset_vbatched(t->type, t->uplo, t->m, t->n, b->m, b->n, usual_alpha(t), usual_beta(t), VARYING(0), ALL);
}

/* The forms are the plain one, _nocheck, _max and _max_nocheck. */
#define CHECKED_OR_NOT(name) (t->form % 2 ? magmablas_x##name : magmablas_x##name##_nocheck)
/* For a routine that takes the largest sizes after the count. */
#define IN_FOUR_FORMS(name, arguments, ...)                                                                            \
    (t->form <= 2 ? CHECKED_OR_NOT(name)(arguments, ALL)                                                               \
                  : CHECKED_OR_NOT(name##_max)(arguments, b->count, __VA_ARGS__, t->queue))

void call_gemm_vbatched(trial *t, const batch_call *b)
{
    if (t->form <= 2)
        CHECKED_OR_NOT(gemm_vbatched)(GEMM(b, VARYING), ALL);
    else
        CHECKED_OR_NOT(gemm_vbatched_max)(GEMM(b, VARYING), t->m, t->n, t->k, ALL);
}

void call_gemv_vbatched(trial *t, const batch_call *b) { IN_FOUR_FORMS(gemv_vbatched, GEMV(b, VARYING), t->m, t->n); }

void call_trsm_vbatched(trial *t, const batch_call *b)
{
    if (t->form <= 2)
        CHECKED_OR_NOT(trsm_vbatched)(TRIANGLE, TRSM(b, VARYING), ALL);
    else
        CHECKED_OR_NOT(trsm_vbatched_max)(TRIANGLE, t->m, t->n, TRSM(b, VARYING), ALL);
}

void call_hemm_vbatched(trial *t, const batch_call *b) { IN_FOUR_FORMS(hemm_vbatched, HEMM(b, VARYING), t->m, t->n); }

void call_herk_vbatched(trial *t, const batch_call *b) { IN_FOUR_FORMS(herk_vbatched, HERK(b, VARYING), t->n, t->k); }

void call_syrk_vbatched(trial *t, const batch_call *b) { IN_FOUR_FORMS(syrk_vbatched, SYRK(b, VARYING), t->n, t->k); }

void call_her2k_vbatched(trial *t, const batch_call *b)
{
    IN_FOUR_FORMS(her2k_vbatched, HER2K(b, VARYING), t->n, t->k);
}

void call_syr2k_vbatched(trial *t, const batch_call *b)
{
    IN_FOUR_FORMS(syr2k_vbatched, SYR2K(b, VARYING), t->n, t->k);
}

void call_hemv_vbatched(trial *t, const batch_call *b)
{
    if (t->form <= 2)
        CHECKED_OR_NOT(hemv_vbatched)(HEMV(b, VARYING), ALL);
    else if (t->form == 3)
        magmablas_xhemv_vbatched_max(HEMV(b, VARYING), b->count, t->n, t->queue);
    else
        magmablas_xhemv_vbatched_max_nocheck(HEMV(b, VARYING), t->n, ALL);
}

void call_trmm_vbatched(trial *t, const batch_call *b)
{
    if (t->form <= 2)
        CHECKED_OR_NOT(trmm_vbatched)(TRIANGLE, TRSM(b, VARYING), ALL);
    else
        CHECKED_OR_NOT(trmm_vbatched_max)(TRIANGLE, t->m, t->n, TRSM(b, VARYING), ALL);
}

#define SOLVE(sizes, form) TRIANGLE, TRSM(sizes, form)

void call_trsm_inv_vbatched(trial *t, const batch_call *b)
{
    if (t->form == 5)
        magmablas_xtrsm_inv_work_vbatched(TRIANGLE, 1, TRSM(b, VARYING), NULL, NULL, NO_INVERSES, b->count, t->m, t->n,
                                          t->queue);
    else
        IN_FOUR_FORMS(trsm_inv_vbatched, SOLVE(b, VARYING), t->m, t->n);
}

void call_trsm_outofplace_vbatched(trial *t, const batch_call *b)
{
    magmablas_xtrsm_inv_outofplace_vbatched(TRIANGLE, 1, TRSM(b, VARYING), VARYING(2), NO_INVERSES, b->count, t->m,
                                            t->n, t->queue);
}
