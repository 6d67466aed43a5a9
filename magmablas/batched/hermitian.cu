// Batched hemv, and the copy that completes a Hermitian matrix. A thread owns an element of the result.
#include "magmablas/batched/members.cuh"

// Of the matrix whose lower triangle is A's.
template <class T> static __device__ T hermitian_element(const View<T> &A, dim i, dim j)
{
    const T x = conjugate_if(i < j, A.get(dim_max(i, j), dim_min(i, j)));
    return i == j ? number<T>(real_part(x)) : x;
}

template <class T> static status expand(stream *on, const batch_assign_args &p)
{
    const dim n = p.to.shape.n;
    return for_each_index(on, p.to.count, n * n, [=] __device__(dim index, dim at) {
        const View<T> whole = member<T>(p.to, index);
        if (whole.holds(at % n, at / n))
            whole(at % n, at / n) = hermitian_element(member<T>(p.from, index), at % n, at / n);
    });
}

template <class T> static status hemv(stream *on, const batch_product_args &p)
{
    const batch matrices = p.A, inputs = p.B, outputs = p.C;
    const T alpha = typed<T>(p.alpha), beta = typed<T>(p.beta);
    return for_each_index(on, outputs.count, outputs.shape.m, [=] __device__(dim index, dim i) {
        const View<T> A = member<T>(matrices, index);
        if (i >= A.m)
            return;
        const View<T> x = from_its_start(member<T>(inputs, index));
        T sum = {}, &y = from_its_start(member<T>(outputs, index))(i, 0);
#pragma unroll 8
        for (dim j = 0; j < (is_zero(alpha) ? 0 : A.n); j++)
            sum = multiply_add(hermitian_element(A, i, j), x(j, 0), sum);
        y = is_zero(beta) ? alpha * sum : multiply_add(alpha, sum, beta * y);
    });
}

status cuda_batch_expand_hermitian(stream *on, const batch_assign_args *p)
{
    return FOR_TYPE(p->to.shape.type, expand, on, *p);
}

status cuda_batch_hemv(stream *on, const batch_product_args *p) { return FOR_TYPE(p->C.shape.type, hemv, on, *p); }
