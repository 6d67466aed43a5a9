"""Gabbro's solvers with the signatures of numpy.linalg, for the arrays of NumPy, PyTorch, CuPy, JAX and the like.

Each function takes leading batch dimensions and any strides, and leaves its arguments as they are. It runs on their
device and in the order of their library's current stream, and returns arrays of their kind once they are complete.
"""

import math
import operator
from typing import Any, Generic, Literal, NamedTuple, TypeVar, overload

import numpy
from numpy.linalg import LinAlgError

from gabbro import _lists
from gabbro._arguments import broadcast, finish, is_list_of_matrices, matrix_shape, square_shape, start_call
from gabbro._call import COMPLEX_TYPES, REAL_TYPES, eigh_options
from gabbro._untraced import untraced

__all__ = [
    "EigResult",
    "EighResult",
    "LinAlgError",
    "QRResult",
    "SVDResult",
    "SchurResult",
    "cholesky",
    "eig",
    "eigh",
    "eigvals",
    "eigvalsh",
    "lstsq",
    "qr",
    "schur",
    "solve",
    "svd",
    "svdvals",
]

ArrayT = TypeVar("ArrayT")


class EighResult(NamedTuple, Generic[ArrayT]):
    eigenvalues: ArrayT
    eigenvectors: ArrayT


class EigResult(NamedTuple, Generic[ArrayT]):
    eigenvalues: ArrayT
    eigenvectors: ArrayT


class SchurResult(NamedTuple, Generic[ArrayT]):
    T: ArrayT
    Z: ArrayT


class SVDResult(NamedTuple, Generic[ArrayT]):
    U: ArrayT
    S: ArrayT
    Vh: ArrayT


class QRResult(NamedTuple, Generic[ArrayT]):
    Q: ArrayT
    R: ArrayT


def eigh(
    a: ArrayT,
    UPLO: str = "L",
    *,
    b: ArrayT | None = None,
    type: int = 1,
    subset_by_index: tuple[int, int] | None = None,
    subset_by_value: tuple[float, float] | None = None,
) -> EighResult[ArrayT]:
    """The ascending eigenvalues of Hermitian matrices, and their vectors as columns.

    Only the triangle `UPLO` is read. `a` may also be a list of matrices of any sizes, and the results are then lists.
    The keywords are those of scipy.linalg.eigh:

    - `b` is positive definite, and `type` is 1 for a x = w b x, 2 for a b x = w x, or 3 for b a x = w x.
    - `subset_by_index` has the first and the last index of the pairs that are wanted, counted from 0.
    - `subset_by_value` is (low, high), for the pairs with low < w <= high. It takes a single matrix.
    """
    return EighResult(*_eigh(a, UPLO, b, type, subset_by_index, subset_by_value, with_vectors=True))


def eigvalsh(
    a: ArrayT,
    UPLO: str = "L",
    *,
    b: ArrayT | None = None,
    type: int = 1,
    subset_by_index: tuple[int, int] | None = None,
    subset_by_value: tuple[float, float] | None = None,
) -> ArrayT:
    """The eigenvalues alone, as `eigh` describes them."""
    values: ArrayT = _eigh(a, UPLO, b, type, subset_by_index, subset_by_value, with_vectors=False)[0]
    return values


def _chosen_indices(n: int, by_index: tuple[int, int] | None) -> range:
    if by_index is None:
        return range(n)
    first, last = map(operator.index, by_index)
    if not 0 <= first <= last < n:
        raise ValueError(f"subset_by_index is ({first}, {last}), but it must have 0 <= first <= last < {n}")
    return range(first, last + 1)


def _chosen_values(is_batch: bool, by_value: tuple[float, float] | None) -> tuple[float, float]:
    if by_value is None:
        return 0, 0
    low, high = map(float, by_value)
    if not low < high:
        raise ValueError(f"subset_by_value is ({low}, {high}), but it must have low < high")
    if is_batch:
        raise ValueError("subset_by_value takes a single matrix, since members would differ in their numbers of pairs")
    return low, high


@untraced
def _eigh(
    a: Any,
    uplo: str,
    b: Any,
    pencil_type: int,
    by_index: tuple[int, int] | None,
    by_value: tuple[float, float] | None,
    *,
    with_vectors: bool,
) -> tuple[Any, Any]:
    if not isinstance(uplo, str) or uplo.upper() not in ("L", "U"):
        raise ValueError("UPLO argument must be 'L' or 'U'; a second matrix is given as b=")
    if pencil_type not in (1, 2, 3):
        raise ValueError(f"type is {pencil_type!r}, but it must be 1, 2 or 3")
    if by_index is not None and by_value is not None:
        raise ValueError("a subset is chosen by index or by value, and not by both")
    upper = uplo.upper() == "U"
    if is_list_of_matrices(a):
        if not (b is None and by_index is None and by_value is None):
            raise ValueError("a list of matrices takes neither b nor a subset")
        return _lists.eigh(a, upper, with_vectors)

    call, pencil = start_call(a) if b is None else start_call(a, b)
    batches, orders = zip(*map(square_shape, pencil), strict=True)
    batch, n = numpy.broadcast_shapes(*batches), orders[0]
    if orders[-1] != n:
        raise ValueError(f"a has the order {n}, but b has the order {orders[-1]}")
    indices = _chosen_indices(n, by_index)
    options = eigh_options(upper, indices, pencil_type, _chosen_values(bool(batch), by_value))
    for x in pencil:
        call.reads(broadcast(call.kind, x, batch))
    if b is None:
        call.omits()
    w = call.vectors((*batch, len(indices)), REAL_TYPES[call.dtype])
    v = call.matrices((*batch, n, len(indices))) if with_vectors else call.omits()
    failure = "Eigenvalues did not converge" if b is None else "Matrix b is not positive definite"
    found = finish(call, batch, failure, "eigh", options)
    return (w, v) if by_value is None else (w[:found], v[:, :found] if with_vectors else None)


def eig(a: ArrayT) -> EigResult[ArrayT]:
    """The eigenvalues of square matrices, in no order, and their right vectors as columns of length 1.

    Both are complex, even where all imaginary parts are 0.
    """
    return EigResult(*_eig(a, with_vectors=True))


def eigvals(a: ArrayT) -> ArrayT:
    """The eigenvalues alone, as `eig` describes them."""
    values: ArrayT = _eig(a, with_vectors=False)[0]
    return values


@untraced
def _eig(a: Any, *, with_vectors: bool) -> tuple[Any, Any]:
    call, (a,) = start_call(a)
    batch, n = square_shape(a)
    call.reads(a)
    w = call.vectors((*batch, n), COMPLEX_TYPES[call.dtype])
    v = call.matrices((*batch, n, n), COMPLEX_TYPES[call.dtype]) if with_vectors else call.omits()
    finish(call, batch, "Eigenvalues did not converge", "eig")
    return w, v


@untraced
def schur(a: ArrayT, output: str = "real") -> SchurResult[ArrayT]:
    """a = Z T Z^H, where Z is unitary and T is upper triangular, as in scipy.linalg.schur.

    The T of a real matrix has a block of order 2 for each conjugate pair of eigenvalues, unless `output` is "complex".
    """
    if output not in ("real", "complex", "r", "c"):
        raise ValueError(f"output is {output!r}, but it must be 'real' or 'complex'")
    call, (matrices,) = start_call(a)
    batch, n = square_shape(matrices)
    if output.startswith("c"):
        call, (matrices,) = start_call(call.kind.converted(matrices, COMPLEX_TYPES[call.dtype]))
    call.reads(matrices)
    t, z = call.matrices((*batch, n, n)), call.matrices((*batch, n, n))
    finish(call, batch, "Schur form did not converge", "schur")
    return SchurResult(t, z)


@overload
def svd(
    a: ArrayT, full_matrices: bool = True, compute_uv: Literal[True] = True, hermitian: bool = False
) -> SVDResult[ArrayT]: ...
@overload
def svd(a: ArrayT, full_matrices: bool, compute_uv: Literal[False], hermitian: bool = False) -> ArrayT: ...
@overload
def svd(a: ArrayT, full_matrices: bool = True, *, compute_uv: Literal[False], hermitian: bool = False) -> ArrayT: ...
@untraced
def svd(a: Any, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False) -> Any:
    """a = U diag(S) Vh, with descending S. Without `compute_uv`, it returns S alone.

    `a` may also be a list of matrices of any sizes, and the results are then lists. Both triangles are read, whatever
    `hermitian` is.
    """
    if is_list_of_matrices(a):
        result = SVDResult(*_lists.svd(a, bool(full_matrices), compute_uv))
        return result if compute_uv else result.S
    call, (a,) = start_call(a)
    batch, m, n = matrix_shape(a)
    k = min(m, n)
    call.reads(a)
    s = call.vectors((*batch, k), REAL_TYPES[call.dtype])
    u = call.matrices((*batch, m, m if full_matrices else k)) if compute_uv else call.omits()
    vh = call.matrices((*batch, n if full_matrices else k, n)) if compute_uv else call.omits()
    finish(call, batch, "SVD did not converge", "svd")
    return SVDResult(u, s, vh) if compute_uv else s


def svdvals(x: ArrayT, /) -> ArrayT:
    """The singular values alone, as `svd` describes them."""
    return svd(x, compute_uv=False)


@overload
def qr(a: ArrayT, mode: Literal["reduced", "complete"] = "reduced") -> QRResult[ArrayT]: ...
@overload
def qr(a: ArrayT, mode: Literal["r"]) -> ArrayT: ...
@overload
def qr(a: ArrayT, mode: Literal["raw"]) -> tuple[ArrayT, ArrayT]: ...
@untraced
def qr(a: Any, mode: str = "reduced") -> Any:
    """a = Q R, where Q has min(m, n) columns, or m if the mode is "complete".

    The mode "r" returns R alone. "raw" returns the transpose of LAPACK's factored form, and its reflectors' scalars.
    """
    if mode not in ("reduced", "complete", "r", "raw"):
        raise ValueError(f"Unrecognized mode {mode!r}")
    call, (a,) = start_call(a)
    batch, m, n = matrix_shape(a)
    k = m if mode in ("complete", "raw") else min(m, n)
    call.reads(a)
    q = call.matrices((*batch, m, k)) if mode in ("reduced", "complete") else call.omits()
    r = call.matrices((*batch, k, n))
    tau = call.vectors((*batch, min(m, n))) if mode == "raw" else call.omits()
    finish(call, batch, "QR failed", "qr")
    return r if mode == "r" else (call.kind.transposed(r), tau) if mode == "raw" else QRResult(q, r)


@untraced
def cholesky(a: ArrayT, /, *, upper: bool = False) -> ArrayT:
    """The L of a = L L^H, from a's lower triangle, or with `upper` the U of a = U^H U, from its upper one."""
    call, (matrices,) = start_call(a)
    batch, n = square_shape(matrices)
    call.reads(matrices)
    factor: ArrayT = call.matrices((*batch, n, n))
    finish(call, batch, "Matrix is not positive definite", "cholesky", bool(upper))
    return factor


@untraced
def solve(a: ArrayT, b: ArrayT) -> ArrayT:
    """The x of a x = b. A `b` with one dimension is a vector, and any other holds matrices. Batches broadcast."""
    call, (matrices, sides) = start_call(a, b)
    a_batch, n = square_shape(matrices)
    columns = sides[:, None] if sides.ndim == 1 else sides
    if columns.ndim < 2 or columns.shape[-2] != n:
        raise ValueError(f"a has the order {n}, but b has the shape {tuple(sides.shape)}")
    batch = numpy.broadcast_shapes(a_batch, tuple(columns.shape[:-2]))
    is_shared = math.prod(a_batch) == 1  # then it is factored once
    call.reads(matrices if is_shared else broadcast(call.kind, matrices, batch))
    call.reads(broadcast(call.kind, columns, batch))
    x: ArrayT = call.vectors((*batch, n)) if sides.ndim == 1 else call.matrices((*batch, n, columns.shape[-1]))
    finish(call, a_batch if is_shared else batch, "Singular matrix", "solve")
    return x


@untraced
def lstsq(a: ArrayT, b: ArrayT, rcond: float | None = None) -> tuple[ArrayT, ArrayT, Any, ArrayT]:
    """The x of least norm that minimizes |a x - b|, the squares of those minima, a's rank, and its singular values.

    Singular values up to `rcond` times the largest count as 0. The default is max(m, n) times the type's epsilon. The
    squares are empty unless m > n and every member has full rank. The rank is an int, or an array for a batch. `b` is
    as in `solve`.
    """
    call, (matrices, sides) = start_call(a, b)
    a_batch, m, n = matrix_shape(matrices)
    columns = sides[:, None] if sides.ndim == 1 else sides
    if columns.ndim < 2 or columns.shape[-2] != m:
        raise LinAlgError(f"Incompatible dimensions: a has {m} rows, but b has the shape {tuple(sides.shape)}")
    batch, k = numpy.broadcast_shapes(a_batch, tuple(columns.shape[:-2])), columns.shape[-1]
    call.reads(broadcast(call.kind, matrices, batch))
    call.reads(broadcast(call.kind, columns, batch))
    x = call.vectors((*batch, n)) if sides.ndim == 1 else call.matrices((*batch, n, k))
    s = call.vectors((*batch, min(m, n)), REAL_TYPES[call.dtype])
    ranks, norms = numpy.zeros(batch, numpy.int64), numpy.zeros((*batch, k))
    tolerance = float(numpy.finfo(call.dtype).eps * max(m, n) if rcond is None else rcond)
    wanted_norms = norms.ctypes.data if m > n else None
    finish(call, batch, "SVD did not converge", "lstsq", tolerance, ranks.ctypes.data, wanted_norms)
    squares = norms**2 if m > n and (ranks == n).all() else numpy.empty(0)
    rank = call.kind.from_host(ranks.astype(numpy.int32)) if batch else int(ranks)
    return x, call.kind.from_host(squares.astype(REAL_TYPES[call.dtype])), rank, s
