"""Test matrices, and checks that no NaN passes."""

import numpy as np


def random(shape, dtype, seed=0):
    generator = np.random.default_rng([seed, *shape])
    x = generator.standard_normal(shape)
    return (x + 1j * generator.standard_normal(shape) if np.dtype(dtype).kind == "c" else x).astype(dtype)


def adjoint(a):
    return a.conj().mT


def hermitian(shape, dtype, seed=0):
    a = random(shape, dtype, seed)
    return a + adjoint(a)


def definite(shape, dtype, seed=1):
    return hermitian(shape, dtype, seed) + 8 * max(shape[-1], 1) ** 0.5 * np.eye(shape[-1], dtype=dtype)


def with_nan_beside(a, uplo):
    """In the triangle that must not be read."""
    unread = np.triu(np.ones(a.shape[-2:], bool), 1)
    return np.where(unread if uplo == "L" else unread.T, np.nan, a)


def wide(a):
    return a.astype(np.result_type(a, np.float64))


def assert_close(found, expected, dtype, terms=None):
    """To 30 roundoffs, times the root of the number of terms, beside the largest element."""
    assert found.shape == expected.shape
    limit = 15 * np.finfo(dtype).eps * max(terms or max(found.shape[-2:]), 1) ** 0.5
    assert np.abs(found - expected).max(initial=0) <= limit * np.abs(expected).max(initial=0)


def assert_orthonormal(q, dtype, metric=None):
    gram = adjoint(wide(q)) @ (wide(q) if metric is None else metric @ wide(q))
    assert_close(gram, np.broadcast_to(np.eye(q.shape[-1]), gram.shape), dtype, q.shape[-2])


def assert_eigenpairs(a, w, v):
    assert (w.dtype, v.dtype) == (a.real.dtype, a.dtype)
    assert_close(w, np.linalg.eigvalsh(wide(a)), a.dtype)
    assert_orthonormal(v, a.dtype)
    assert_close(wide(v) * w[..., None, :] @ adjoint(v), a, a.dtype)


def assert_same_spectra(found, expected, dtype):
    """Each value is near one of the other set. Those of a random matrix have conditions up to about its order."""
    assert found.shape == expected.shape
    distances = np.abs(found[..., :, None] - expected[..., None, :])
    limit = 15 * np.finfo(dtype).eps * found.shape[-1] ** 1.5 * np.abs(expected).max(initial=0)
    assert all((distances.min(axis, initial=np.inf) <= limit).all() for axis in (-1, -2))


def assert_general_eigenpairs(a, w, v):
    assert w.dtype == v.dtype == np.result_type(a, np.complex64)
    assert_same_spectra(w, np.linalg.eigvals(wide(a)), a.dtype)
    assert_close(np.linalg.norm(wide(v), axis=-2), np.ones(w.shape), a.dtype, a.shape[-1])
    assert_close(wide(a) @ v, v * w[..., None, :], a.dtype)


def assert_svd(a, u, s, vh, full):
    m, n = a.shape[-2:]
    k = min(m, n)
    assert (u.dtype, s.dtype, vh.dtype) == (a.dtype, a.real.dtype, a.dtype)
    assert (u.shape, vh.shape) == ((*a.shape[:-1], m if full else k), (*a.shape[:-2], n if full else k, n))
    assert_close(s, np.linalg.svd(wide(a), compute_uv=False), a.dtype, max(m, n))
    assert_orthonormal(u, a.dtype)
    assert_orthonormal(adjoint(vh), a.dtype)
    assert_close(wide(u[..., :k]) * s[..., None, :] @ vh[..., :k, :], a, a.dtype)
