"""The functions that stand in front of CuPy's, on a mock of CuPy whose arrays are in host memory."""

import contextlib
import sys
from types import ModuleType, SimpleNamespace

import numpy as np
import pytest
from gabbro import _cupy, _native, linalg
from matrices import assert_close, assert_eigenpairs, assert_svd, definite, hermitian, random


class Device(contextlib.nullcontext):
    id = _native.HOST


class Array(np.ndarray):
    device = Device()
    data = property(lambda self: SimpleNamespace(ptr=self.ctypes.data))


@pytest.fixture
def cupy(monkeypatch):
    mock = ModuleType("cupy")
    exec("def theirs(*arguments, **keywords): return 'theirs'", vars(mock))
    mock.ndarray, mock.empty, mock.asarray = Array, Array, lambda x: np.array(x).view(Array)
    mock.cuda = SimpleNamespace(
        runtime=SimpleNamespace(is_hip=False), get_current_stream=lambda _: SimpleNamespace(ptr=0)
    )
    mock.linalg = SimpleNamespace(eigh=mock.theirs, eigvalsh=mock.theirs, svd=mock.theirs)
    monkeypatch.setitem(sys.modules, "cupy", mock)
    mock.undo = _cupy.replace_solvers(mock)
    return mock


@pytest.mark.parametrize("shape", [(5, 5), (2, 40, 40)], ids=str)
def test_eigh(cupy, dtype, shape):
    a = hermitian(shape, dtype)
    w, v = cupy.linalg.eigh(cupy.asarray(np.triu(a)), UPLO="U")
    assert_eigenpairs(a, w, v)
    assert_close(cupy.linalg.eigvalsh(a=cupy.asarray(a)), w, dtype)


@pytest.mark.parametrize("shape", [(5, 3), (40, 50), (3, 5, 4), (2, 40, 9)], ids=str)
def test_svd(cupy, dtype, shape):
    a = random(shape, dtype)
    assert_svd(a, *cupy.linalg.svd(cupy.asarray(a)), True)
    u, s, vh = cupy.linalg.svd(cupy.asarray(a), False)
    assert_svd(a, u, s, vh, False)
    assert_close(cupy.linalg.svd(cupy.asarray(a), compute_uv=False), s, dtype, max(shape))


def test_what_cupy_answers(cupy):
    eigh, x = cupy.linalg.eigh, cupy.asarray(definite((3, 3), "float32"))
    for arguments in [(np.asarray(x),), (x * np.nan,), (x[None],), (x[:2],), (x.astype(int),), (x, "l"), (x, [])]:
        assert eigh(*arguments) == "theirs"
    assert eigh(x, unknown=1) == eigh(x, "L", UPLO="L") == "theirs"
    cupy.undo()
    assert eigh(x) == "theirs"


def test_linalg_returns_cupys_arrays(cupy):
    x = linalg.solve(cupy.asarray(2 * np.eye(4, dtype=int))[::2, ::2], [2, 4])
    assert type(x) is Array and x.tolist() == [1, 2]
