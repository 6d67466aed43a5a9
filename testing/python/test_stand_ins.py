"""The choices that gabbro.enable() makes for any framework, on each library's arrays."""

import numpy as np
import pytest
from gabbro import _kinds, _native, _stand_in
from matrices import assert_eigenpairs, assert_svd, definite, hermitian, random, wide, with_nan_beside


def offered(library, plan, a):
    if library.name in ("jax", "array_api_strict"):
        pytest.skip("its transposes are copies")
    results = _stand_in.offer(plan, _kinds.kind_of, library.put(a))
    return results and [library.get(x) for x in results if x is not None]


def svd(library, a, full=False):
    plan = _stand_in.svd_plan(b"svd", a.shape, a.dtype.name, full, True, _native.GESVDJ, (False, True))
    results = offered(library, plan, a)
    return results and (results[1], results[0], results[2])


def eigh(library, a, rival=_native.SYEVJ):
    plan = _stand_in.eigh_plan(b"eigh", a.shape, a.dtype.name, "U", True, rival)
    return offered(library, plan, with_nan_beside(a, "U"))


def scales(batch, n):
    """Through five decades in the last member, in no order."""
    factors = np.ones((*batch, n))
    factors.reshape(-1, n)[-1] = np.random.default_rng(0).permutation(np.logspace(0, -5, n))
    return factors


def assert_relatively_close(found, expected):
    assert np.max(np.abs(found / expected - 1)) < 100 * np.finfo(found.dtype).eps


@pytest.mark.parametrize("shape", [(4, 4), (3, 5, 2), (3, 2, 5), (70, 66), (9, 35, 34), (2, 60)], ids=str)
@pytest.mark.parametrize("full", [False, True])
def test_ordinary_matrices_are_taken(library, dtype, shape, full):
    a = random(shape, dtype)
    assert_svd(a, *svd(library, a, full), full)
    a = hermitian((*shape[:-1], shape[-2]), dtype) + 9 * np.eye(shape[-2], dtype=dtype)
    assert_eigenpairs(a, *eigh(library, a))


@pytest.mark.parametrize("shape", [(2, 1), (3, 4), (9, 32, 2), (9, 31, 32), (9, 12, 27)], ids=str)
def test_full_vectors_of_small_matrices(library, dtype, shape):
    for a in random(shape, dtype), np.ones(shape, dtype), np.eye(*shape[-2:], dtype=dtype) + np.zeros(shape, dtype):
        assert_svd(a, *svd(library, a, True), True)


@pytest.mark.parametrize("shape", [(5, 5), (5, 3), (330, 2), (9, 36, 34), (9, 34, 36), (70, 66)], ids=str)
@pytest.mark.parametrize("full", [False, True])
@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_small_singular_values_keep_their_digits(library, dtype, shape, full):
    factors = scales(shape[:-2], min(shape[-2:]))
    a = random(shape, dtype) + 20 * np.eye(*shape[-2:])
    a = (a * (factors[..., None, :] if shape[-2] >= shape[-1] else factors[..., None])).astype(dtype)
    u, s, vh = svd(library, a, full)
    assert_svd(a, u, s, vh, full)
    assert_relatively_close(s, np.linalg.svdvals(wide(a)))


def graded_hermitian(shape, dtype):
    roots = scales(shape[:-2], shape[-1]) ** 0.5
    return (definite(shape, dtype) * (roots[..., None] * roots[..., None, :])).astype(dtype)


@pytest.mark.parametrize("shape", [(9, 34, 34), (70, 70)], ids=str)
@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_small_eigenvalues_keep_their_digits(library, dtype, shape):
    a = graded_hermitian(shape, dtype)
    w, v = eigh(library, a)
    assert_eigenpairs(a, w, v)
    assert_relatively_close(w, np.linalg.eigvalsh(wide(a)))


def test_double_precision_leaves_graded_matrices_to_jacobi(library):
    a = graded_hermitian((70, 70), "float64")
    assert svd(library, a) is None and eigh(library, a) is None
    assert_eigenpairs(a, *eigh(library, a, _native.NO_RIVAL))


def test_a_grading_beyond_double_precision_is_handed_on(library):
    a = np.diag(np.logspace(0, -20, 70)).astype("float32")
    assert svd(library, a) is None and eigh(library, a) is None


@pytest.mark.parametrize("shape", [(3, 4, 4), (9, 34, 34), (70, 70)], ids=str)
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_what_is_not_finite_is_handed_on(library, dtype, shape, value, capfd):
    a = definite(shape, dtype)
    a.reshape(-1)[-1] = value
    assert svd(library, a) is None and eigh(library, a) is None and eigh(library, a, _native.NO_RIVAL) is None
    assert "gabbro.linalg" not in capfd.readouterr().err
