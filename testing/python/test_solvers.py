"""The results of gabbro.linalg, at sizes that are solved together, one by one, and not at all."""

import os

import numpy as np
import pytest
from gabbro import linalg
from matrices import (
    adjoint,
    assert_close,
    assert_eigenpairs,
    assert_general_eigenpairs,
    assert_orthonormal,
    assert_same_spectra,
    assert_svd,
    definite,
    hermitian,
    random,
    wide,
    with_nan_beside,
)

LARGE = [(700, 700), (2, 400, 400), (300, 40, 40)] if os.environ.get("GABBRO_BACKEND") == "cuda" else []
SQUARE = [(1, 1), (5, 5), (70, 70), (2, 3, 4, 4), (5, 19, 19), (2, 66, 66), (0, 0), (0, 3, 3), (2, 0, 0), *LARGE]
OBLONG = [(70, 9), (9, 70), (4, 13, 7), (4, 7, 13), (2, 3, 66), (6, 1), (2, 1, 6), (3, 0), (2, 0, 3)]
squares, all_shapes = (pytest.mark.parametrize("shape", shapes, ids=str) for shapes in (SQUARE, SQUARE + OBLONG))
triangles = pytest.mark.parametrize("uplo", "LU")


def call(library, function, *arrays, **options):
    """Through the library's arrays, which must stay as they are."""
    given = [library.put(x) for x in arrays]
    results = function(*given, **options)
    for x, copy in zip(arrays, given, strict=True):
        assert library.get(copy).tobytes() == x.tobytes()

    def fetch(x):
        assert isinstance(x, int) or (type(x) is type(given[0]) and x.device == given[0].device)
        return x if isinstance(x, int) else library.get(x)

    return tuple(map(fetch, results)) if isinstance(results, tuple) else fetch(results)


@squares
@triangles
def test_eigh(library, dtype, shape, uplo):
    a = hermitian(shape, dtype)
    w, v = call(library, linalg.eigh, with_nan_beside(a, uplo), UPLO=uplo)
    assert_eigenpairs(a, w, v)
    assert_close(call(library, linalg.eigvalsh, with_nan_beside(a, uplo), UPLO=uplo), w, dtype)


@squares
def test_eig(library, dtype, shape):
    a = random(shape, dtype)
    w, v = call(library, linalg.eig, a)
    assert_general_eigenpairs(a, w, v)
    assert_same_spectra(call(library, linalg.eigvals, a), w, dtype)


@pytest.mark.parametrize("shape", [shape for shape in SQUARE if shape[0] != 300], ids=str)
@pytest.mark.parametrize("output", ["real", "complex"])
def test_schur(library, dtype, shape, output):
    a = random(shape, dtype)
    t, z = call(library, linalg.schur, a, output=output)
    assert t.dtype == z.dtype == (dtype if output == "real" else np.result_type(a, np.complex64))
    assert_orthonormal(z, dtype)
    assert_close(wide(z) @ t @ adjoint(z), a, dtype)
    below = np.diagonal(t, -1, -2, -1) != 0
    assert not np.tril(t, -2).any()
    assert not (below if t.dtype.kind == "c" else below[..., 1:] & below[..., :-1]).any()


@pytest.mark.parametrize("function", [linalg.eig, linalg.eigvals, linalg.schur])
@pytest.mark.parametrize("n", [4, 140])
def test_a_nonsymmetric_member_that_is_not_finite(library, function, n):
    a = np.stack(2 * [np.eye(n)])
    a[1, 0, 3] = np.inf
    with pytest.raises(linalg.LinAlgError, match=r"infinity, in member \[1\]"):
        function(library.put(a))


@pytest.mark.parametrize("shape", [(6, 6), (70, 70), (3, 12, 12), (2, 66, 66)], ids=str)
def test_eigh_by_index(library, dtype, shape):
    a = hermitian(shape, dtype)
    w, v = call(library, linalg.eigh, a, subset_by_index=(1, 4))
    assert_close(w, np.linalg.eigvalsh(wide(a))[..., 1:5], dtype, shape[-1])
    assert_orthonormal(v, dtype)
    assert_close(wide(a) @ v, v * w[..., None, :], dtype)
    assert_close(call(library, linalg.eigvalsh, a, subset_by_index=(1, 4)), w, dtype, shape[-1])


@pytest.mark.parametrize("n", [6, 70])
def test_eigh_by_value(library, dtype, n):
    a = hermitian((n, n), dtype)
    spectrum = np.linalg.eigvalsh(wide(a))
    w, v = call(library, linalg.eigh, a, subset_by_value=(-np.inf, spectrum[2:4].mean()))
    assert_close(w, spectrum[:3], dtype, n)
    assert_close(wide(a) @ v, v * w, dtype)
    assert_close(call(library, linalg.eigvalsh, a, subset_by_value=(spectrum[2:4].mean(), 1e9)), spectrum[3:], dtype)
    w, v = call(library, linalg.eigh, a, subset_by_value=(1e8, 1e9))
    assert (w.shape, v.shape) == ((0,), (n, 0))


@pytest.mark.parametrize(("shape", "b_shape"), [((70, 70), (70, 70)), ((4, 7, 7), (4, 7, 7)), ((3, 5, 5), (5, 5))])
@pytest.mark.parametrize(("kind", "uplo"), [(1, "L"), (1, "U"), (2, "U"), (3, "L")])
def test_generalized_eigh(library, dtype, shape, b_shape, kind, uplo):
    a, b = hermitian(shape, dtype), definite(b_shape, dtype)
    halves = with_nan_beside(a, uplo), with_nan_beside(b, uplo)
    w, v = call(library, lambda a, b: linalg.eigh(a, uplo, b=b, type=kind), *halves)
    a, b, scaled = wide(a), wide(b), v * w[..., None, :]
    assert_close(*{1: (a @ v, b @ scaled), 2: (a @ b @ v, scaled), 3: (b @ a @ v, scaled)}[kind], dtype)
    assert_orthonormal(v, dtype, np.linalg.inv(b) if kind == 3 else b)
    lowest = call(library, lambda a, b: linalg.eigvalsh(a, uplo, b=b, type=kind, subset_by_index=(0, 1)), *halves)
    assert_close(lowest, w[..., :2], dtype, shape[-1])


@all_shapes
@pytest.mark.parametrize("full", [False, True])
def test_svd(library, dtype, shape, full):
    a = random(shape, dtype)
    u, s, vh = call(library, linalg.svd, a, full_matrices=full)
    assert_svd(a, u, s, vh, full)
    assert_close(call(library, linalg.svdvals, a), s, dtype, max(shape))


@triangles
def test_eigh_of_a_list(library, dtype, uplo):
    members = [hermitian((n, n), dtype) for n in (3, 45, 0, 17, 1, 4, 17)]
    given = [library.put(with_nan_beside(a, uplo)) for a in members]
    for a, w, v, alone in zip(members, *linalg.eigh(given, uplo), linalg.eigvalsh(given, uplo), strict=True):
        assert_eigenpairs(a, library.get(w), library.get(v))
        assert_close(library.get(alone), library.get(w), dtype)


@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("shapes", [[(3, 8), (45, 43), (0, 4), (17, 2), (1, 1), (5, 0), (3, 8)], [(2, 0)], []], ids=len)
def test_svd_of_a_list(library, dtype, shapes, full):
    members = [random(shape, dtype) for shape in shapes]
    given = [library.put(a) for a in members]
    for a, *results, alone in zip(members, *linalg.svd(given, full), linalg.svdvals(given), strict=True):
        assert_svd(a, *map(library.get, results), full)
        assert_close(library.get(alone), library.get(results[1]), dtype)


@all_shapes
def test_qr(library, dtype, shape):
    a = random(shape, dtype)
    for mode in "reduced", "complete":
        q, r = call(library, linalg.qr, a, mode=mode)
        assert (q.shape, r.shape) == tuple(x.shape for x in np.linalg.qr(a, mode))
        assert_orthonormal(q, dtype)
        assert_close(wide(q) @ r, a, dtype)
        assert not np.tril(r, -1).any()
    assert_close(call(library, linalg.qr, a, mode="r"), r[..., : min(shape[-2:]), :], dtype)


@pytest.mark.parametrize("shape", [(70, 9), (4, 13, 7), (4, 7, 13)], ids=str)
def test_raw_qr(library, dtype, shape):
    a = random(shape, dtype)
    for found, expected in zip(call(library, linalg.qr, a, mode="raw"), np.linalg.qr(wide(a), "raw"), strict=True):
        assert_close(found, expected, dtype, max(shape))


@squares
@triangles
def test_cholesky(library, dtype, shape, uplo):
    a = definite(shape, dtype)
    factor = call(library, linalg.cholesky, with_nan_beside(a, uplo), upper=uplo == "U")
    lower = adjoint(factor) if uplo == "U" else factor
    assert factor.dtype == dtype and not np.triu(lower, 1).any()
    assert_close(lower, np.linalg.cholesky(wide(a)), dtype)


def well_conditioned(shape, dtype):
    """It needs pivoting."""
    return (random(shape, dtype) + 4 * shape[-1] ** 0.5 * np.eye(shape[-1], dtype=dtype))[..., ::-1, :].copy()


@squares
def test_solve(library, dtype, shape):
    a = well_conditioned(shape, dtype)
    for b_shape in shape[-1:], (shape[-1], 3), (*shape[:-1], 2), (2, 1, 1, shape[-1], 1), (*shape[:-1], 0):
        b = random(b_shape, dtype, 1)
        assert_close(call(library, linalg.solve, a, b), np.linalg.solve(wide(a), b), dtype, shape[-1])


@pytest.mark.parametrize("shape", [(70, 9), (9, 70), (5, 5), (3, 0), (0, 3)], ids=str)
@pytest.mark.parametrize("columns", [(), (3,)])
def test_lstsq(library, dtype, shape, columns):
    a = well_conditioned(shape, dtype) if shape[0] == shape[1] else random(shape, dtype)
    b = random((shape[0], *columns), dtype, 1)
    x, squares, rank, s = call(library, linalg.lstsq, a, b)
    expected = np.linalg.lstsq(a, b)
    assert rank == expected[2]
    for found, wanted in zip((x, squares, s), (*expected[:2], expected[3]), strict=True):
        assert found.dtype == wanted.dtype
        assert_close(found, wanted, dtype, max(shape))


@pytest.mark.parametrize("shape", [(4, 17, 3), (4, 3, 17), (2, 70, 9)], ids=str)
@pytest.mark.parametrize("lacks_rank", [False, True])
def test_lstsq_of_a_batch(library, dtype, shape, lacks_rank):
    a, b = random(shape, dtype), random((*shape[:-1], 2), dtype, 1)
    if lacks_rank:
        a[0], a[1] = 0, a[1, :, :1] @ a[1, :1, :]
    x, squares, ranks, s = call(library, linalg.lstsq, a, b, rcond=1e-4)
    assert squares.shape == ((0,) if lacks_rank or shape[1] < shape[2] else (shape[0], 2))
    for i in range(shape[0]):
        expected = np.linalg.lstsq(a[i], b[i], 1e-4)
        assert ranks[i] == expected[2]
        assert_close(x[i], expected[0], dtype, max(shape))
        assert_close(s[i], expected[3], dtype, max(shape))
        if squares.size:
            assert_close(squares[i], expected[1], dtype, max(shape))


LAYOUTS = {
    "by columns": lambda x: x[:, :, ::2, ::2].mT,
    "with gaps": lambda x: x[:, :, :6, :6],
    "every other": lambda x: x[::2, :, ::2, 1::2],
    "transposed": lambda x: x.mT,
    "one transposed": lambda x: x[1, 2, :, :].mT,
    "one sliced": lambda x: x[1, 2, 3:, :9],
    "backwards": lambda x: x[::-1, :, ::-1, ::-1],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["float64", "complex64"])
def test_any_strides(library, dtype, layout):
    if layout == "backwards" and library.name.startswith("torch"):
        pytest.skip("PyTorch has no negative strides")
    whole = random((3, 3, 12, 12), dtype)
    a, given = LAYOUTS[layout](whole), LAYOUTS[layout](library.put(whole))
    assert_svd(a, *map(library.get, linalg.svd(given)), True)
    assert_close(library.get(linalg.eigvalsh(given)), np.linalg.eigvalsh(wide(a)), dtype)
    q, r = map(library.get, linalg.qr(given))
    assert_close(q @ r, a, dtype)
    x = library.get(linalg.solve(given, given.mT))
    assert_close(wide(a) @ x, a.mT, dtype, (a.shape[-1] * np.abs(x).max()) ** 2)


@pytest.mark.parametrize("shape", [(3, 5, 5), (70, 70)], ids=str)
@pytest.mark.parametrize("end", [-1, 1])
def test_ends_of_the_range(library, dtype, shape, end):
    scale = np.finfo(dtype).dtype.type(2.0 ** (end * (np.finfo(dtype).maxexp - 16)))
    a, b = well_conditioned(shape, dtype), random((*shape[:-1], 2), dtype, 1)
    q, r = call(library, linalg.qr, a * scale)
    assert_close(q @ (r / scale), a, dtype)
    assert_close(call(library, linalg.svdvals, a * scale) / scale, np.linalg.svdvals(a), dtype)
    for solve in linalg.solve, lambda a, b: linalg.lstsq(a, b)[0]:
        assert_close(call(library, solve, a * scale, b * scale), np.linalg.solve(a, b), dtype)
