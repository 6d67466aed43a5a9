/* The pivoting steps on the host. */
#include "ops/pivoting/bunch_kaufman.h"
#include "ops/pivoting/factors.h"
#include "ops/pivoting/longest_column.h"

void host_advance_longest(const column_args *p)
{
    choose_longest(p, 0);
    for (dim group = 0; group < groups_in(p->X.A); group++)
        swap_with_chosen(p, group);
}

void host_downdate_norms(const column_args *p)
{
    for (dim later = 0; later < p->X.A.n - p->k - 1; later++)
        downdate_norm(p, later);
}

void host_hetrf_panel(const hetrf_args *p) { factor_panel(p, &(panel_warps){0, 1}); }

void host_divide_by_blocks(const block_division_args *p)
{
    for (dim i = 0; i < p->B.m; i++)
        divide_row(p, i);
}

void host_scale_blocks(const block_scaling_args *p)
{
    for (dim j = 0; j < p->A.n; j++)
        scale_block_column(p, j);
}

void host_convert_factors(const conversion_args *p)
{
    for (dim group = 0; group < groups_in(p->A); group++)
        convert_columns(p, group);
}

void host_count_inertia(const inertia_args *p) { count_inertia(p, 0); }
