// gemm, herk, her2k, syrk and syr2k, as calls of the one product in product.cuh.
#include "magmablas/level3/block_product.cuh"
#include "magmablas/level3/product.cuh"

extern "C" {
#include "magmablas/level3/launchers.h"
}

template <class T> static status gemm(stream *on, const gemm_args &p)
{
    return multiply<T>(on, {typed<T>(p.alpha), p.A, p.B, typed<T>(p.beta), p.C, p.pieces, FULL, false, p.scratch});
}

template <class T> static status rank_update(stream *on, const rank_update_args &p)
{
    const bool hermitian = p.symmetry == HERMITIAN;
    const auto add = [&](T alpha, mat X, mat Y, T beta) {
        return multiply<T>(on, {alpha, X, reflected(p.symmetry, Y), beta, p.C, p.pieces, p.uplo, hermitian, p.scratch});
    };
    const T alpha = typed<T>(p.alpha);
    const status result = add(alpha, p.A, p.B, typed<T>(p.beta));
    return result.code || !p.rank_2k ? result : add(conjugate_if(hermitian, alpha), p.B, p.A, number<T>(1));
}

template <class T> static status stair_update(stream *on, const stair_args &p)
{
    const auto plain = [&](mat X) { return p.C.conjugated ? conjugated(X) : X; };
    return multiply<T>(on, {number<T>(p.alpha),
                            plain(p.A),
                            plain(adjoint(p.B)),
                            number<T>(p.beta),
                            plain(p.C),
                            p.pieces,
                            LOWER,
                            true,
                            {},
                            p.rows});
}

status cuda_stair_update(stream *on, const stair_args *p) { return FOR_TYPE(p->C.type, stair_update, on, *p); }

status launch_gemm(stream *on, const gemm_args *p) { return FOR_TYPE(p->C.type, gemm, on, *p); }
status launch_rank_update(stream *on, const rank_update_args *p) { return FOR_TYPE(p->C.type, rank_update, on, *p); }
