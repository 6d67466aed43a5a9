#include "interfaces/scalapack/descriptors.h"

#include "interfaces/scalapack/blacs.h"

#include <ctype.h>
#include <string.h>

/* The pairs are by direction. */
typedef struct {
    int kind, context, size[2], first_block[2], block[2], source[2], ld;
} descriptor;

/* The usual kind lacks the size of the first block. Only PBLAS takes the longer one. */
enum { BLOCK_CYCLIC = 1, WITH_FIRST_BLOCK };
enum { KIND, CONTEXT, FIRST_BLOCK = 4 };

/* An operand that is not set is empty. */
grid_job job_for(grid_operation operation, mat_type type, submatrix A)
{
    grid_job job = {.operation = operation,
                    grid_of(A.descriptor[CONTEXT]),
                    type,
                    .fingerprint = operation,
                    .suits_loops = operation <= GRID_PRODUCT};
    for (int i = 0; i < GRID_OPERANDS; i++)
        job.operands[i] =
            (distributed){0, 0, {DOWN, {{1, 1}}}, {ACROSS, {{1, 1}}}, mat_view(NULL, 0, 0, 1, type, HOST)};
    return job;
}

void set_operand(grid_job *job, int operand, intent use, mat_part part, distributed X)
{
    job->operands[operand] = X;
    job->uses[operand] = (operand_use){use, part};
}

void refuse_unless(grid_job *job, bool holds, refusal otherwise)
{
    if (!holds && otherwise > job->refusal)
        job->refusal = otherwise;
}

void must_be_alike(grid_job *job, dim value) { job->fingerprint = (job->fingerprint ^ (unsigned)value) * 16777619U; }

scalar scalar_argument(grid_job *job, scalar value)
{
    uint16_t pieces[sizeof value / sizeof(uint16_t)];
    memcpy(pieces, &value, sizeof value);
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++)
        must_be_alike(job, pieces[i]);
    return value;
}

int letter_argument(grid_job *job, const char *given, const char *letters)
{
    const char *found = *given ? strchr(letters, toupper((unsigned char)*given)) : NULL;
    const int position = found ? (int)(found - letters) : 0;
    refuse_unless(job, found, BAD_ARGUMENTS);
    must_be_alike(job, position);
    return position;
}

mat_part triangle_option(grid_job *job, const char *uplo) { return letter_argument(job, uplo, "LU") ? UPPER : LOWER; }
mat_diag diagonal_option(grid_job *job, const char *diag) { return letter_argument(job, diag, "NU") ? UNIT : NON_UNIT; }

static descriptor read_descriptor(grid_job *job, const int *entries)
{
    descriptor d;
    const bool is_long = entries[KIND] == WITH_FIRST_BLOCK && is_pblas(job);
    const size_t head = offsetof(descriptor, block);
    memcpy(&d, entries, head);
    memcpy((char *)&d + head, entries + FIRST_BLOCK + (is_long ? 2 : 0), sizeof d - head);
    refuse_unless(job, (is_long || d.kind == BLOCK_CYCLIC) && d.context == job->g.context, BAD_ARGUMENTS);
    return d;
}

/* The source's place is as if so many blocks came ahead of the matrix, and a short first block is the end of one. */
static axis axis_of(grid_job *job, const descriptor *d, direction along, dim first, dim length)
{
    const dim nb = d->block[along], first_nb = d->first_block[along], source = d->source[along], size = d->size[along];
    const dim shared[] = {nb, first_nb, source, size, first, length};
    for (size_t i = 0; i < sizeof shared / sizeof *shared; i++)
        must_be_alike(job, shared[i]);
    const int count = job->g.count[along];
    refuse_unless(job, 0 < first_nb && first_nb <= nb && 0 <= source && source < count, BAD_ARGUMENTS);
    refuse_unless(job, first > 0 && length >= 0 && first - 1 + length <= size, BAD_ARGUMENTS);
    if (job->refusal == BAD_ARGUMENTS)
        return (axis){along, {{1, 1}}};
    return (axis){along, local_rows_of((block_cyclic){nb, count}, job->g.own[along], source * nb + nb - first_nb)};
}

distributed distributed_argument(grid_job *job, submatrix A, dim m, dim n)
{
    const descriptor d = read_descriptor(job, A.descriptor);
    distributed whole = {d.size[DOWN], d.size[ACROSS], axis_of(job, &d, DOWN, *A.row, m),
                         axis_of(job, &d, ACROSS, *A.col, n)};
    if (job->refusal == BAD_ARGUMENTS)
        return (distributed){m, n, whole.rows, whole.cols};
    whole.local =
        mat_view(A.data, local_length(whole.rows, whole.m), local_length(whole.cols, whole.n), d.ld, job->type, HOST);
    refuse_unless(job, d.ld >= (is_empty(whole.local) ? 1 : whole.local.m), BAD_ARGUMENTS);
    return distributed_at(whole, span_of(*A.row - 1, *A.row - 1 + m), span_of(*A.col - 1, *A.col - 1 + n));
}

distributed square_blocked_argument(grid_job *job, submatrix A, dim m, dim n)
{
    const distributed X = distributed_argument(job, A, m, n);
    refuse_unless(job, are_aligned(X.rows, X.cols) && place_in_block(X.rows, 0) == 0, UNALIGNED);
    return X;
}

distributed transformed(transposition op, distributed X)
{
    return op == AS_STORED ? X : op == AS_TRANSPOSE ? distributed_transposed(X) : distributed_adjoint(X);
}

distributed as_lower_triangle(mat_part uplo, distributed X) { return uplo == LOWER ? X : distributed_adjoint(X); }

dim held_ahead(axis a, const int *first) { return local_length(axis_from(a, 1 - *first), *first - 1); }
