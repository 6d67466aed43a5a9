#include "interfaces/call/svd_arguments.h"

void require_svd_job(call *c, int position, magma_vec_t job)
{
    require(c, position, job,
            job == MagmaNoVec || job == MagmaAllVec || job == MagmaSomeVec || job == MagmaOverwriteVec,
            "be MagmaNoVec, MagmaAllVec, MagmaSomeVec or MagmaOverwriteVec");
}

/* Where the left vectors of A go. For the right ones, A is an adjoint view. */
static mat vectors_argument(call *c, int position, magma_vec_t job, mat A, void *data, dim ld)
{
    const dim count = job == MagmaNoVec ? 0 : job == MagmaAllVec ? A.m : dim_min(A.m, A.n);
    const bool has_array = job == MagmaAllVec || job == MagmaSomeVec;
    const mat X = operand_argument(c, position, A.device, A.transposed ? MagmaConjTrans : MagmaNoTrans, data,
                                   has_array ? A.m : 0, has_array ? count : 0, ld, true);
    return has_array || !call_ok(c) ? X : top_left(A, A.m, count);
}

/* The arguments after the jobs. `position` is that of m. */
static svd_views matrix_arguments(call *c, int position, int device, magma_vec_t jobu, magma_vec_t jobvt, dim m, dim n,
                                  void *a, dim lda, void *s, void *u, dim ldu, void *vt, dim ldvt)
{
    require_size(c, position, m);
    require_size(c, position + 1, n);
    const mat A = matrix_argument(c, position + 2, device, a, m, n, lda);
    const mat values = real_row_argument(c, position + 4, device, s, dim_min(m, n));
    const mat U = vectors_argument(c, position + 5, jobu, A, u, ldu);
    return (svd_views){A, values, U, vectors_argument(c, position + 7, jobvt, adjoint(A), vt, ldvt)};
}

svd_views gesvd_arguments(call *c, int device, magma_vec_t jobu, magma_vec_t jobvt, dim m, dim n, void *a, dim lda,
                          void *s, void *u, dim ldu, void *vt, dim ldvt)
{
    require_svd_job(c, 1, jobu);
    require_svd_job(c, 2, jobvt);
    require(c, 2, jobvt, jobu != MagmaOverwriteVec || jobvt != MagmaOverwriteVec, "not overwrite A, since jobu does");
    return matrix_arguments(c, 3, device, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt);
}

/* With MagmaOverwriteVec, the vectors of the longer side go to A, and all those of the other side to their array. */
svd_views gesdd_arguments(call *c, int device, magma_vec_t jobz, dim m, dim n, void *a, dim lda, void *s, void *u,
                          dim ldu, void *vt, dim ldvt)
{
    const magma_vec_t other = jobz == MagmaOverwriteVec ? MagmaAllVec : jobz;
    require_svd_job(c, 1, jobz);
    return matrix_arguments(c, 2, device, m >= n ? jobz : other, m >= n ? other : jobz, m, n, a, lda, s, u, ldu, vt,
                            ldvt);
}
