"""What is particular to PyTorch's operators under gabbro.enable(). With no GPU, the CPU's kernels are replaced."""

import contextlib
import functools
import io
import re
import warnings

import gabbro
import pytest
from gabbro import _torch, linalg
from matrices import (
    assert_close,
    assert_eigenpairs,
    assert_general_eigenpairs,
    assert_same_spectra,
    assert_svd,
    definite,
    hermitian,
    random,
)

torch = pytest.importorskip("torch")
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


@contextlib.contextmanager
def enabled():
    undo = (gabbro.enable() or gabbro.disable) if DEVICE == "cuda" else _torch.replace_solvers(torch, "CPU")
    try:
        yield
    finally:
        undo()


def taken():
    gabbro.report(text := io.StringIO())
    return sum(map(int, re.findall(r"torch\.linalg\.\w+ +(\d+)", text.getvalue())))


def both(function, calls=1):
    """Its results with Gabbro, which must take so many calls, and then without."""
    before = taken()
    with enabled():
        ours = function()
    theirs = function()
    assert taken() == before + calls
    return ours, theirs


def tensor(x):
    return torch.tensor(x, device=DEVICE)


def values(*tensors):
    return [x.detach().resolve_conj().cpu().numpy() for x in tensors]


def layouts(tensors):
    return [(x.shape, x.stride(), x.dtype, x.device, x._is_view()) for x in tensors]


@pytest.mark.parametrize("shape", [(1, 1), (5, 5), (70, 70), (2, 3, 40, 40), (3, 1, 1)], ids=str)
def test_eigh(dtype, shape):
    a = hermitian(shape, dtype)
    ours, theirs = both(lambda: (*torch.linalg.eigh(tensor(a).triu(), "U"), torch.linalg.eigvalsh(tensor(a))), 2)
    assert layouts(ours) == layouts(theirs)
    assert_eigenpairs(a, *values(*ours[:2]))
    assert_close(*values(ours[2], ours[0]), dtype)


@pytest.mark.parametrize("shape", [(5, 5), (70, 9), (9, 70), (2, 3, 40, 33), (3, 7), (5, 1, 4), (400, 2)], ids=str)
@pytest.mark.parametrize("full", [False, True])
def test_svd(dtype, shape, full):
    a = random(shape, dtype)
    ours, theirs = both(lambda: (*torch.linalg.svd(tensor(a).conj(), full), torch.linalg.svdvals(tensor(a))), 2)
    assert layouts(ours) == layouts(theirs)
    assert_svd(a.conj(), *values(*ours[:3]), full)
    assert_close(*values(ours[3], ours[1]), dtype, max(shape))


@pytest.mark.parametrize("shape", [(150, 150), (2, 8, 40, 40), (30, 1, 1)], ids=str)
def test_eig(dtype, shape):
    a = random(shape, dtype)

    def call():
        w, v = torch.linalg.eig(tensor(a).conj())
        given = torch.linalg.eig(tensor(a).mT, out=(w.new_empty(0), v.new_empty(0)))
        return w, v, *given, torch.linalg.eigvals(tensor(a)), torch.linalg.eigvals(tensor(a), out=w.new_empty(0))

    ours, theirs = both(call, 4)
    assert layouts(ours) == layouts(theirs)
    assert_general_eigenpairs(a.conj(), *values(*ours[:2]))
    assert_general_eigenpairs(a.mT, *values(*ours[2:4]))
    for found in ours[4:]:
        assert_same_spectra(*values(found, theirs[4]), dtype)


def test_the_gradient_of_eig():
    def gradient():
        x = tensor(random((20, 9, 9), "float64")).requires_grad_()
        w, v = torch.linalg.eig(x)
        exponential = (v * w.exp()[..., None, :]) @ torch.linalg.inv(v)
        return torch.autograd.grad(exponential.real.sum() + torch.linalg.eigvals(x).abs().sum(), x)[0]

    torch.testing.assert_close(*both(gradient, 2))


@pytest.mark.parametrize("presized", [False, True])
def test_given_outputs(dtype, presized):
    a = hermitian((2, 6, 6), dtype)

    def call():
        matrix, row = (tensor(x) if presized else tensor(x).new_empty(0) for x in (a, a[:, 0].real))
        eigh, svd = (row.clone(), matrix.clone()), (matrix.clone(), row.clone(), matrix.clone())
        assert torch.linalg.eigh(tensor(a), out=eigh)[1] is eigh[1]
        torch.linalg.svd(tensor(a), out=svd)
        return *eigh, *svd, torch.linalg.eigvalsh(tensor(a), out=row)

    ours, theirs = both(call, 3)
    assert layouts(ours) == layouts(theirs)
    assert_eigenpairs(a, *values(*ours[:2]))
    assert_svd(a, *values(*ours[2:5]), True)
    assert_close(*values(ours[5], ours[0]), dtype)


def matrix_function(x):
    """It depends on no choice of signs."""
    w, v = torch.linalg.eigh(x @ x.mH)
    u, s, vh = torch.linalg.svd(x, full_matrices=False)
    return ((v * w.sqrt()[..., None, :]) @ v.mH + u @ vh + s.sum(-1)[..., None, None]).abs()


TRANSFORMS = {
    "grad": lambda f: torch.func.grad(lambda x: f(x).sum()),
    "backward": lambda f: lambda x: torch.autograd.grad(f(x.requires_grad_()).sum(), x)[0],
    "jvp": lambda f: lambda x: torch.func.jvp(f, (x,), (x.flip(-1),))[1],
    "vmap": torch.vmap,
    "inference": torch.inference_mode(),
    "compile": lambda f: torch.compile(f, backend="inductor" if DEVICE == "cuda" else "aot_eager", fullgraph=True),
    "eager beneath compile": lambda f: torch.compile(torch.compiler.disable(f, recursive=False), backend="eager"),
}


@pytest.mark.parametrize("transform", TRANSFORMS)
def test_transforms(transform):
    a = random((3, 40, 40), "float64") + definite((40, 40), "float64")
    ours, theirs = both(lambda: TRANSFORMS[transform](matrix_function)(tensor(a)), 2)
    torch.testing.assert_close(ours, theirs)


def outcome(attempt):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            result = repr([(x, x.stride()) for x in attempt()])
        except Exception as error:
            result = type(error), str(error)
    return result, [str(warning.message) for warning in caught if "During SVD" not in str(warning.message)]


def ones(*shape, **options):
    return torch.ones(shape, device=DEVICE, **options)


HANDED_ON = {
    "NaN in eigh": lambda: torch.linalg.eigh(ones(2, 40, 40) * torch.nan),
    "NaN in eig": lambda: torch.linalg.eig(ones(20, 4, 4) * torch.nan),
    "oblong in eigvals": lambda: [torch.linalg.eigvals(ones(3, 4))],
    "NaN in svd": lambda: torch.linalg.svd(ones(4, 4) * torch.nan),
    "infinity in svdvals": lambda: [torch.linalg.svdvals(ones(2, 4, 4) * torch.inf)],
    "thin": lambda: torch.linalg.svd(tensor(random((7000, 2), "complex64")), False),
    "thin, with all vectors": lambda: torch.linalg.svd(tensor(random((1600, 2), "float32"))),
    "empty batch": lambda: torch.linalg.eigh(ones(0, 3, 3)),
    "empty matrix": lambda: torch.linalg.svd(ones(3, 0)),
    "vector": lambda: torch.linalg.svd(ones(3)),
    "oblong": lambda: torch.linalg.eigh(ones(3, 4)),
    "triangle": lambda: torch.linalg.eigh(ones(3, 3), "X"),
    "integers": lambda: torch.linalg.svd(ones(3, 3, dtype=torch.int32)),
    "half precision": lambda: torch.linalg.eigh(ones(3, 3, dtype=torch.float16)),
    "driver": lambda: torch.linalg.svd(tensor(random((4, 3), "complex64")), driver="gesvd"),
}
BAD_OUTPUTS = {
    "type": lambda: torch.linalg.eigh(ones(3, 3), out=(ones(3, dtype=torch.int32), ones(3, 3))),
    "size": lambda: torch.linalg.eigh(ones(3, 3), out=(ones(2), ones(3, 3))),
    "overlap": lambda: torch.linalg.eigh(ones(3, 3), out=(ones(3), ones(3).expand(3, 3))),
}


@pytest.mark.parametrize("case", HANDED_ON | BAD_OUTPUTS)
def test_what_pytorch_answers(case):
    ours, theirs = both(lambda: outcome((HANDED_ON | BAD_OUTPUTS)[case]), case in BAD_OUTPUTS)
    assert ours == theirs


def test_a_pytorch_that_cannot_save_its_kernels(monkeypatch):
    monkeypatch.delattr(torch.library, "get_kernel")
    handed_on = [(HANDED_ON[name], 0) for name in ("NaN in eigh", "NaN in eig", "oblong in eigvals")]
    for case, calls in *handed_on, (lambda: [torch.linalg.svdvals(ones(1, 1))], 1):
        ours, theirs = both(functools.partial(outcome, case), calls)
        assert ours == theirs


def test_linalg_in_a_compiled_function():
    def function(x):
        return linalg.solve(2 * x, x) + linalg.eigh(x).eigenvalues + linalg.svdvals(x) + linalg.cholesky(x)

    for n in 3, 4:
        x = tensor(definite((n, n), "float32"))
        torch.testing.assert_close(torch.compile(function, backend="eager")(x), function(x))


def test_what_linalg_refuses():
    a = ones(3, 3, requires_grad=True)
    with pytest.raises(TypeError, match="no gradients"):
        linalg.eigh(a)
    with torch.autograd.forward_ad.dual_level(), pytest.raises(TypeError, match="no gradients"):
        linalg.eigh(torch.autograd.forward_ad.make_dual(ones(3, 3), ones(3, 3)))
    with pytest.raises(TypeError, match="dense"):
        linalg.eigh(ones(3, 3).to_sparse())
    with pytest.raises(TypeError, match="on meta"):
        linalg.eigh(ones(3, 3).to("meta"))
    with torch.no_grad():
        assert linalg.eigvalsh(a)[-1].item() == pytest.approx(3)


def test_linalg_on_a_conjugated_view():
    a = hermitian((4, 4), "complex128")
    assert_eigenpairs(a.conj(), *values(*linalg.eigh(tensor(a).conj())))
