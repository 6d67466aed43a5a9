"""gabbro.linalg when the library may take little of the device's memory."""

import ctypes
import os
from pathlib import Path

import gabbro
import numpy as np
import pytest
from gabbro import linalg
from matrices import assert_close, definite

pytestmark = pytest.mark.skipif(os.environ.get("GABBRO_BACKEND") == "host", reason="it needs a device")

CALLS = {
    "eigh": lambda a: linalg.eigh(a).eigenvectors,
    "pencil": lambda a: linalg.eigvalsh(a, b=a[:1, :, :]),
    "svd": lambda a: linalg.svd(a).U,
    "list": lambda a: linalg.svdvals([a[0, :, :], a[1, :3, :4]])[0],
    "qr": lambda a: linalg.qr(a).Q,
    "cholesky": linalg.cholesky,
    "solve": lambda a: linalg.solve(a, a),
    "lstsq": lambda a: linalg.lstsq(a, a)[0],
}


@pytest.fixture
def limit_memory():
    libgabbro = ctypes.CDLL(str(Path(gabbro.__file__).parent / "lib" / "libgabbro.so.0"))

    def limit(size):
        assert libgabbro.gabbro_set(b"GABBRO_DEVICE_MEMORY", size and str(size).encode()) == 0

    yield limit
    limit(None)


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("shape", [(20, 9, 9), (2, 45, 45)], ids=str)
def test_each_limit_gives_the_result(library, limit_memory, call, shape, capfd):
    """A host array falls back to the CPU, and a device array gets workspace from its own library."""
    a = library.put(definite(shape, "float64"))
    expected = library.get(CALLS[call](a))
    for size in np.geomspace(100, 500_000, 12):
        limit_memory(int(size))
        assert_close(abs(library.get(CALLS[call](a))), abs(expected), "float64", terms=1e6)
    assert all("running on the CPU" in line for line in capfd.readouterr().err.splitlines())


def test_memory_that_nobody_has(limit_memory, monkeypatch):
    if os.environ.get("GABBRO_BACKEND") != "check":
        pytest.skip("it needs the simulated device")
    import simulated

    def empty_or_full(shape, dtype, device, empty=simulated.empty):
        if dtype is np.uint8:
            raise MemoryError
        return empty(shape, dtype)

    a = simulated.asarray(definite((30, 30), "float64"))
    monkeypatch.setattr(simulated, "empty", empty_or_full)
    limit_memory(100)
    with pytest.raises(MemoryError, match="workspace of svd"):
        linalg.svd(a)
