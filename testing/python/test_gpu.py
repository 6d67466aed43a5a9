"""Streams, graphs and memory that is shared with PyTorch and CuPy, which only a GPU has."""

import io
import re

import gabbro
import numpy as np
import pytest
from gabbro import linalg
from matrices import assert_close, assert_eigenpairs, assert_svd, definite, hermitian, random

torch, cupy = pytest.importorskip("torch"), pytest.importorskip("cupy")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="it needs a GPU")

SIDE_STREAMS = {
    "torch": (lambda a: torch.tensor(a, device="cuda"), lambda: torch.cuda.stream(torch.cuda.Stream())),
    "cupy": (cupy.asarray, lambda: cupy.cuda.Stream(non_blocking=True)),
}


@pytest.fixture
def enabled():
    gabbro.enable()
    yield
    gabbro.disable()


def taken(routine):
    gabbro.report(text := io.StringIO())
    return sum(map(int, re.findall(rf"{routine} +(\d+)", text.getvalue())))


@pytest.mark.parametrize("name", SIDE_STREAMS)
@pytest.mark.parametrize("shape", [(600, 600), (20, 30, 30)], ids=str)
def test_linalg_follows_the_current_stream(name, shape):
    """The matrix is right only after slow work on that stream."""
    put, side_stream = SIDE_STREAMS[name]
    a = hermitian(shape, "float64")
    given, x, slow = put(a), put(0 * a), put(np.zeros((4096, 4096)))
    torch.cuda.synchronize()
    with side_stream():
        linalg.eigh(given)
        for _ in range(10):
            slow = slow @ slow
        x += given
        results = linalg.eigh(x)
    assert_eigenpairs(a, *(cupy.asarray(x).get() for x in results))


def test_linalg_refuses_a_capture_and_leaves_it_valid():
    x, graph = torch.eye(3, device="cuda"), torch.cuda.CUDAGraph()
    linalg.cholesky(x)
    with torch.cuda.graph(graph):
        x += 1
        with pytest.raises(RuntimeError, match="cannot be captured"):
            linalg.cholesky(x)
    graph.replay()
    assert x[0, 0].item() == 2


def test_cupys_other_functions_and_types(enabled):
    a = random((3, 50, 40), "float64")
    before = taken("cupy.linalg.svd")
    assert_close(cupy.linalg.pinv(cupy.asarray(a)).get(), np.linalg.pinv(a), a.dtype, 1e4)
    assert cupy.linalg.matrix_rank(cupy.asarray(a[0])) == 40
    assert_svd(a, *(x.get() for x in cupy.linalg.svd(a=cupy.asarray(a), full_matrices=False)), False)
    assert taken("cupy.linalg.svd") == before + 3
    assert cupy.linalg.eigvalsh(cupy.eye(2, dtype=int)).tolist() == [1, 1]
    with pytest.raises(TypeError, match="multiple values"):
        cupy.linalg.eigh(cupy.eye(2), "L", UPLO="L")


def test_alone_with_a_card_that_pytorch_has_filled(enabled):
    a = definite((1500, 1500), "float64")
    x = torch.tensor(a, device="cuda")
    torch.linalg.eigh(x[:9, :9])
    torch.cuda.empty_cache()
    free = torch.cuda.mem_get_info()[0]
    torch.linalg.svd(torch.randn(4500, 4500, dtype=torch.float64, device="cuda"))
    torch.cuda.empty_cache()
    held = [torch.empty(free - (300 << 20), dtype=torch.uint8, device="cuda")]  # our pool must give way to this
    held += [torch.empty(torch.cuda.mem_get_info()[0] - (16 << 20), dtype=torch.uint8, device="cuda")]
    held.clear()  # PyTorch keeps both in its cache

    before = taken("torch.linalg.eigh")
    results = torch.linalg.eigh(x)
    torch.cuda.empty_cache()
    assert taken("torch.linalg.eigh") == before + 1
    assert_eigenpairs(a, *(x.cpu().numpy() for x in results))
