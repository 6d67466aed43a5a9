// QR of a leaf, as in LAPACK's geqrt2. One launch tries Cholesky QR, which needs a single all-reduce, and goes on to
// Householder's method, which needs one for each column, if that would be less accurate.
#include "magmablas/panel/cholesky_leaf.cuh"
#include "magmablas/panel/householder_leaf.cuh"

namespace {
template <class Rows, class T = typename Rows::Element>
__global__ void __launch_bounds__(LEAF_THREADS, 1) geqrt_leaf_kernel(QrLeaf<T> leaf)
{
    if constexpr (Rows::RESIDENT && cluster::SUPPORTED)
        if (leaf.gram_buffers && cholesky_leaf::try_to_factor<Rows::SLOTS>(leaf))
            return;
    householder_leaf::factor<Rows>(leaf);
}

// One cluster needs no buffers in global memory for Householder's method. It is also the only kind of launch that gets
// the further blocks which speed up Cholesky QR.
template <class Rows, class T> status launch_leaf(stream *on, QrLeaf<T> leaf)
{
    constexpr auto KERNEL = geqrt_leaf_kernel<Rows>;
    const size_t bytes = leaf.gram_buffers ? sizeof(cholesky_leaf::Shared<InDouble<T>, Rows::SLOTS>) : 0;
    const dim blocks = leaf_blocks(card_of(on), leaf.A.m);
    const dim largest = dim_min(largest_cluster<KERNEL>(on, LEAF_THREADS), cluster::MAX_SIZE);
    if (blocks > largest)
        return launch<KERNEL>(on, {blocks, LEAF_THREADS, bytes, 1, LaunchKind::COOPERATIVE}, leaf);
    leaf.global_buffers = nullptr;
    const dim cluster = leaf.gram_buffers ? dim_max(blocks, dim_min(strip_blocks(leaf.A.m), largest)) : blocks;
    return launch<KERNEL>(on, {cluster, LEAF_THREADS, bytes, 1, cluster > 1 ? LaunchKind::CLUSTER : LaunchKind::PLAIN},
                          leaf);
}

template <class Rows> status factor_leaf(stream *on, const geqrt_leaf_args &p)
{
    using T = typename Rows::Element;
    assert(p.A.n <= Rows::SLOTS);
    const bool tries_cholesky = Rows::RESIDENT && p.tries_cholesky;
    char *const buffers = static_cast<char *>(p.exchange_buffers.data);
    char *const gram_buffers = tries_cholesky ? buffers + leaf_blocks(card_of(on), p.A.m) * EXCHANGE_BYTES : nullptr;
    const unsigned first_tag = (Limits<T>::MOST_RAISES + 2) * p.first_column + 1;
    const QrLeaf<T> leaf = {view<T>(p.A), view<T>(p.V), view<T>(p.T), view<T>(p.tau),
                            buffers,      gram_buffers, first_tag,    p.noise};
    return launch_leaf<Rows>(on, leaf);
}

template <class T> status geqrt_leaf(stream *on, const geqrt_leaf_args &p)
{
    return fits_in_registers(card_of(on), p.A.m) ? factor_leaf<ResidentRows<T>>(on, p)
                                                 : factor_leaf<StreamedRows<T>>(on, p);
}
} // namespace

status cuda_geqrt_leaf(stream *on, const geqrt_leaf_args *p) { return FOR_TYPE(p->A.type, geqrt_leaf, on, *p); }
