"""Matrices, the calls that decompose them, and the errors of the results. An error is found from products with a
random vector, in double precision."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np


def adjoint(a):
    return a.conj().swapaxes(-1, -2)


def general(shape, dtype, seed=0):
    random = np.random.default_rng(seed)
    a = random.uniform(-1, 1, shape)
    return (a + 1j * random.uniform(-1, 1, shape) if np.dtype(dtype).kind == "c" else a).astype(dtype)


def hermitian(shape, dtype, seed=0):
    a = general(shape, dtype, seed)
    return a + adjoint(a)


def definite(shape, dtype, seed=0):
    return hermitian(shape, dtype, seed) + 4 * shape[-1] ** 0.5 * np.eye(shape[-1], dtype=dtype)


def mismatch(a, *factors):
    """How far the product of the factors is from `a`, in the worst member."""
    x = y = general((a.shape[-1], 1), "c16" if a.dtype.kind == "c" else "f8", seed=1)
    for factor in reversed(factors):
        y = factor @ y
    return relative_distance(a @ x, y)


def relative_distance(x, y):
    size = np.linalg.norm(x, axis=(-2, -1))
    return np.max(np.linalg.norm(x - y, axis=(-2, -1)) / np.where(size == 0, 1, size), initial=0)


def loss_of_orthogonality(q):
    return mismatch(np.eye(q.shape[-1], dtype=q.dtype), adjoint(q), q)


def eigh_errors(a, w, v):
    return [mismatch(a, v * w[..., None, :], adjoint(v)), loss_of_orthogonality(v)]


def eig_errors(a, w, v):
    return [relative_distance(a.astype("c16") @ v, v * w[..., None, :])]


def svd_errors(a, u, s, vh):
    k = s.shape[-1]
    residual = mismatch(a, u[..., :k] * s[..., None, :], vh[..., :k, :])
    return [residual, loss_of_orthogonality(u), loss_of_orthogonality(adjoint(vh))]


def eigenvalue_errors(a, w):
    return [relative_distance(np.linalg.eigvalsh(a.astype("c16"))[..., None], w[..., None])]


def singular_value_errors(a, s):
    return [relative_distance(np.linalg.svdvals(a.astype("c16"))[..., None], s[..., None])]


def solve_errors(a, x):
    residual = np.linalg.norm(a @ x.astype("c16" if a.dtype.kind == "c" else "f8") - a[..., :1] * a[..., 1:2], axis=-2)
    return [np.max(residual[..., 0] / np.linalg.norm(a, axis=(-2, -1)) / np.linalg.norm(x, axis=(-2, -1)), initial=0)]


@dataclass(frozen=True)
class Problem:
    matrix: Callable
    call: Callable  # takes a framework and its array
    errors: Callable  # takes the matrix and the results
    values: int | None = None  # the position of the result that is unique


def singular_values(framework, x):
    linalg = framework.linalg
    return linalg.svdvals(x) if hasattr(linalg, "svdvals") else linalg.svd(x, compute_uv=False)


PROBLEMS = {
    "eigh": Problem(hermitian, lambda f, x: f.linalg.eigh(x), eigh_errors, 0),
    "upper eigh": Problem(hermitian, lambda f, x: f.linalg.eigh(x, UPLO="U"), eigh_errors, 0),
    "eigvalsh": Problem(hermitian, lambda f, x: f.linalg.eigvalsh(x), eigenvalue_errors, 0),
    "eig": Problem(general, lambda f, x: f.linalg.eig(x), eig_errors),
    "svd": Problem(general, lambda f, x: f.linalg.svd(x, full_matrices=False), svd_errors, 1),
    "full svd": Problem(general, lambda f, x: f.linalg.svd(x, full_matrices=True), svd_errors, 1),
    "svdvals": Problem(general, singular_values, singular_value_errors, 0),
    "qr": Problem(general, lambda f, x: f.linalg.qr(x), lambda a, q, r: [mismatch(a, q, r), loss_of_orthogonality(q)]),
    "cholesky": Problem(definite, lambda f, x: f.linalg.cholesky(x), lambda a, c: [mismatch(a, c, adjoint(c))]),
    "solve": Problem(general, lambda f, x: f.linalg.solve(x, x[..., :1] * x[..., 1:2]), solve_errors),
}
