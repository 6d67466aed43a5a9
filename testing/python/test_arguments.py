"""What gabbro.linalg makes of other types and of bad input."""

import concurrent.futures

import numpy as np
import pytest
from gabbro import linalg
from matrices import assert_close, assert_eigenpairs, definite, hermitian, random

sizes = pytest.mark.parametrize("n", [4, 70])


def test_results_have_numpys_names():
    a = definite((3, 3), "float64")
    for name in "eigh", "svd", "qr":
        assert getattr(linalg, name)(a)._fields == getattr(np.linalg, name)(a)._fields
    assert linalg.LinAlgError is np.linalg.LinAlgError


@pytest.mark.parametrize("first", ["bool", "int8", "int64", "float32", "complex64"])
@pytest.mark.parametrize("second", ["float32", "float64", "complex64"])
def test_types_are_promoted_as_in_numpy(library, first, second):
    a, b = np.array([[1, 1], [0, 1]], first), np.array([3, 1], second)
    x = library.get(linalg.solve(library.put(a), library.put(b)))
    assert x.dtype == np.linalg.solve(a, b).dtype and x.tolist() == [2, 1]


def test_lists_of_numbers(library):
    assert linalg.eigvalsh([[2, 0], [0, 1]]).tolist() == [1, 2]
    assert library.get(linalg.solve(library.put(2 * np.eye(2)), [2, 4])).tolist() == [1, 2]


def test_numpys_unusual_memory():
    a = definite((4, 4), "complex128")
    record = np.zeros((4, 4), [("value", "c16"), ("other", "f8")])
    record["value"] = a
    misaligned = np.frombuffer(b"\0" + a.tobytes(), a.dtype, offset=1).reshape(4, 4)
    for given in a.astype(">c16"), record["value"], misaligned, np.broadcast_to(a, (3, 4, 4))[1:]:
        assert_close(linalg.cholesky(given), np.linalg.cholesky(np.broadcast_to(a, given.shape)), a.dtype)


def test_an_array_that_has_only_dlpack():
    class Bare:
        def __init__(self, memory):
            self.__dlpack__, self.__dlpack_device__ = np.diag([2.0, 1.0]).__dlpack__, lambda: (memory, 0)

    assert linalg.eigvalsh(Bare(1)).tolist() == [1, 2]
    with pytest.raises(TypeError, match="from_dlpack"):
        linalg.eigvalsh(Bare(2))


SQUARE, OBLONG, VECTOR = np.eye(3), np.ones((3, 2)), np.ones(3)
REFUSALS = {
    "array type float16": (TypeError, lambda: linalg.svd(SQUARE.astype("float16"))),
    "array type object": (TypeError, lambda: linalg.qr(None)),
    "1-dimensional": (linalg.LinAlgError, lambda: linalg.qr(VECTOR)),
    "must be square": (linalg.LinAlgError, lambda: linalg.cholesky(OBLONG)),
    "they are 3 and 2": (linalg.LinAlgError, lambda: linalg.eigh([SQUARE, OBLONG])),
    "given as b=": (ValueError, lambda: linalg.eigh(SQUARE, SQUARE)),
    "type is 4": (ValueError, lambda: linalg.eigh(SQUARE, b=SQUARE, type=4)),
    "b has the order 2": (ValueError, lambda: linalg.eigh(SQUARE, b=np.eye(2))),
    "last < 3": (ValueError, lambda: linalg.eigh(SQUARE, subset_by_index=(1, 3))),
    "low < high": (ValueError, lambda: linalg.eigh(SQUARE, subset_by_value=(0, np.nan))),
    "not by both": (ValueError, lambda: linalg.eigh(SQUARE, subset_by_index=(0, 1), subset_by_value=(0, 1))),
    "a single matrix": (ValueError, lambda: linalg.eigh(SQUARE[None], subset_by_value=(0, 1))),
    "neither b nor": (ValueError, lambda: linalg.eigh([SQUARE], subset_by_index=(0, 1))),
    "Unrecognized mode": (ValueError, lambda: linalg.qr(SQUARE, "economic")),
    "b has the shape": (ValueError, lambda: linalg.solve(SQUARE, OBLONG.T)),
    "broadcast": (ValueError, lambda: linalg.solve(np.ones((2, 3, 3)), np.ones((4, 3, 1)))),
    "Incompatible dimensions": (linalg.LinAlgError, lambda: linalg.lstsq(OBLONG.T, VECTOR)),
    "more than 2147483647": (ValueError, lambda: linalg.svd(np.broadcast_to(1.0, (2**31, 1)))),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_bad_arguments(message):
    error, attempt = REFUSALS[message]
    with pytest.raises(error, match=message):
        attempt()


def test_libraries_are_not_mixed(library):
    if library.name == "numpy":
        pytest.skip("it needs a second library")
    with pytest.raises(TypeError, match="of one library"):
        linalg.solve(library.put(SQUARE), VECTOR)


def with_bad_member(n, dtype, value):
    a = definite((2, 3, n, n), dtype)
    a[1, 1, :, 2] = a[1, 1, 2, :] = value
    return a


@sizes
def test_a_failure_names_its_member(library, dtype, n, capfd):
    good, singular = library.put(definite((n, n), dtype)), library.put(with_bad_member(n, dtype, 0))
    with pytest.raises(linalg.LinAlgError, match=r"^Singular matrix, in member \[1, 1\]"):
        linalg.solve(singular, good)
    with pytest.raises(linalg.LinAlgError, match=r"^Singular matrix$"):
        linalg.solve(singular[1, 1, :, :], singular)
    with pytest.raises(linalg.LinAlgError, match=r"^Matrix is not positive definite, in member \[1, 1\]"):
        linalg.cholesky(singular)
    with pytest.raises(linalg.LinAlgError, match=r"^Matrix b is not positive definite, in member \[1, 1\]"):
        linalg.eigh(good, b=singular)
    assert "gabbro.linalg" not in capfd.readouterr().err


@sizes
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_matrix_that_is_not_finite(library, dtype, n, value, capfd):
    a, b = library.put(with_bad_member(n, dtype, value)), library.put(random((n,), dtype))
    for attempt in linalg.eigh, linalg.eigvalsh, linalg.svd, linalg.svdvals, lambda a: linalg.lstsq(a, b):
        with pytest.raises(linalg.LinAlgError, match=r"NaN or an infinity, in member \[1, 1\]"):
            attempt(a)
    for attempt in linalg.eigh, linalg.svd:
        with pytest.raises(linalg.LinAlgError, match=r"NaN or an infinity, in member \[1\]"):
            attempt([a[0, 0, :, :], a[1, 1, :, :]])
    for result in linalg.solve(a, b), linalg.qr(a).R:  # as in NumPy
        assert np.isfinite(library.get(result)).reshape(6, -1).all(axis=1).tolist() == [True] * 4 + [False, True]
    assert "gabbro.linalg" not in capfd.readouterr().err


def test_threads(library):
    def solve(n):
        a = hermitian((2, n, n), "float64")
        assert_eigenpairs(a, *map(library.get, linalg.eigh(library.put(a))))

    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        list(pool.map(solve, range(3, 40, 3)))
