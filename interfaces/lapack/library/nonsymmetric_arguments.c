#include "interfaces/lapack/library/nonsymmetric_arguments.h"

#include "interfaces/call/arguments.h"
#include "interfaces/lapack/worth.h"
#include "src/solvers/nonsymmetric.h"

/* Returns the letter's capital, which must be among those given. */
static char letter_argument(call *c, int position, char given, const char *capitals)
{
    const char *found = capitals;
    while (*found && !is_letter(given, *found))
        found++;
    require(c, position, given, *found, "be one of the letters %s", capitals);
    return *found;
}

static bool has_outputs(const call *c) { return call_ok(c) || c->scope.stage == HAS_WRITTEN; }

/* Returns the position after the values, which take two arguments in the real types. */
static int values_arguments(call *c, int position, const lapack_job *j, mat *values, mat *imaginary_parts)
{
    const bool is_real = !is_complex(j->type);
    *values = tau_argument(c, position, HOST, is_real ? j->wr : j->w, j->n);
    *imaginary_parts = tau_argument(c, position + 1, HOST, j->wi, is_real ? j->n : 0);
    return position + 1 + is_real;
}

/* Those that geev and geevx share. Returns the position after ldvr. */
static int eigenproblem_arguments(call *c, int at_jobvl, int at_n, const lapack_job *j, expert_eigenproblem *p)
{
    const bool with_left = letter_argument(c, at_jobvl, j->jobvl, "NV") == 'V';
    const bool with_right = letter_argument(c, at_jobvl + 1, j->jobvr, "NV") == 'V';
    require_size(c, at_n, j->n);
    p->A = matrix_argument(c, at_n + 1, HOST, j->A, j->n, j->n, j->lda);
    const int at_vl = values_arguments(c, at_n + 3, j, &p->values, &p->imaginary_parts);
    p->VL = matrix_argument(c, at_vl, HOST, j->VL, with_left ? j->n : 0, j->n, j->ldvl);
    p->VR = matrix_argument(c, at_vl + 2, HOST, j->VR, with_right ? j->n : 0, j->n, j->ldvr);
    return at_vl + 4;
}

dim run_geev(call *c, const lapack_job *j)
{
    expert_eigenproblem p;
    eigenproblem_arguments(c, 1, 3, j, &p);
    return solve_geev(&c->scope, p.A, p.values, p.imaginary_parts, p.VL, p.VR);
}

dim run_geevx(call *c, const lapack_job *j)
{
    const char balanc = letter_argument(c, 1, j->balanc, "NPSB");
    expert_eigenproblem p = {balanc == 'P' || balanc == 'B', balanc == 'S' || balanc == 'B'};
    const int at_scale = eigenproblem_arguments(c, 2, 5, j, &p) + 2;
    const char sense = letter_argument(c, 4, j->sense, is_empty(p.VL) || is_empty(p.VR) ? "NV" : "NEVB");
    p.scale = real_row_argument(c, at_scale, HOST, j->scale, j->n);
    p.norm = real_row_argument(c, at_scale + 1, HOST, j->abnrm, 1);
    p.of_values = real_row_argument(c, at_scale + 2, HOST, j->rconde, sense == 'E' || sense == 'B' ? j->n : 0);
    p.of_vectors = real_row_argument(c, at_scale + 3, HOST, j->rcondv, sense == 'V' || sense == 'B' ? j->n : 0);
    solve_geevx(&c->scope, &p);
    if (has_outputs(c)) {
        *j->first = (int)p.active.lo + 1;
        *j->last = (int)p.active.hi;
    }
    return 0;
}

dim run_gees(call *c, const lapack_job *j)
{
    const bool with_vectors = letter_argument(c, 1, j->jobvs, "NV") == 'V', is_expert = j->operation == AS_GEESX;
    letter_argument(c, 2, j->sort, "N");
    if (is_expert)
        letter_argument(c, 4, j->sense, "N");
    require_size(c, 4 + is_expert, j->n);
    const mat A = matrix_argument(c, 5 + is_expert, HOST, j->A, j->n, j->n, j->lda);
    mat values, imaginary_parts;
    const int at_vs = values_arguments(c, 8 + is_expert, j, &values, &imaginary_parts);
    const mat Z = matrix_argument(c, at_vs, HOST, j->VS, with_vectors ? j->n : 0, j->n, j->ldvs);
    const dim info = solve_gees(&c->scope, A, values, imaginary_parts, Z);
    if (has_outputs(c))
        *j->sdim = 0;
    return info;
}

dim run_hseqr(call *c, const lapack_job *j)
{
    const char job = letter_argument(c, 1, j->job, "ES"), compz = letter_argument(c, 2, j->compz, "NIV");
    require_size(c, 3, j->n);
    require_between(c, 4, j->ilo, 1, j->n);
    require_between(c, 5, j->ihi, j->ilo, j->n);
    hessenberg_eigenproblem p = {{(dim)j->ilo - 1, j->ihi}, job == 'S', compz == 'V'};
    p.H = matrix_argument(c, 6, HOST, j->H, j->n, j->n, j->ldh);
    const int at_z = values_arguments(c, 8, j, &p.values, &p.imaginary_parts);
    p.Z = matrix_argument(c, at_z, HOST, j->Z, compz == 'N' ? 0 : j->n, j->n, j->ldz);
    if (call_ok(c))
        solve_hseqr(&c->scope, &p);
    return 0;
}
