"""Replaces the kernels of the operators behind PyTorch's eig, eigvals, eigh, eigvalsh, svd and svdvals.

The kernels lie below autograd, vmap and torch.compile, which therefore work as before, and they see a whole batch.
"""

import functools
import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from gabbro._call import COMPLEX_TYPES, REAL_TYPES
from gabbro._kinds import Array, Shape, Torch, name_of
from gabbro._native import BAD_ARGUMENTS, GESVDJ, NO_RIVAL, SYEVJ, TOO_SMALL
from gabbro._stand_in import Plan, eig_plan, eigh_plan, is_solvable, nvidia_wins_svd, offer, svd_plan
from gabbro._untraced import untraced


def _uses_syevj(shape: Shape, dtype: str) -> bool:
    """Whether PyTorch would take NVIDIA's Jacobi method."""
    torch = sys.modules["torch"]
    is_old = torch.__version__ < "2.8" or torch.torch_version.TorchVersion(torch.version.cuda or "0") < "12.8"
    return (dtype == "float32" and 32 <= shape[-1] <= 512) or (is_old and len(shape) > 2 and shape[-1] <= 32)


@functools.lru_cache(1024)
def _eigh_plan(_on_gpu: bool, shape: Shape, dtype: object, uplo: str = "L", with_vectors: bool = True) -> Plan:
    routine, shape, name = b"torch.linalg.eigh" if with_vectors else b"torch.linalg.eigvalsh", (*shape,), name_of(dtype)
    if not is_solvable(shape, name):
        return Plan(routine, BAD_ARGUMENTS)
    return eigh_plan(routine, shape, name, uplo.upper(), with_vectors, SYEVJ if _uses_syevj(shape, name) else NO_RIVAL)


@functools.lru_cache(1024)
def _svd_plan(
    on_gpu: bool, shape: Shape, dtype: object, full: bool = False, with_vectors: bool = True, driver: str | None = None
) -> Plan:
    routine, shape, name = b"torch.linalg.svd" if with_vectors else b"torch.linalg.svdvals", (*shape,), name_of(dtype)
    if driver is not None or not is_solvable(shape, name):
        return Plan(routine, BAD_ARGUMENTS)
    if nvidia_wins_svd(shape, name, full and with_vectors, most_columns=4 if with_vectors else 1):
        return Plan(routine, TOO_SMALL)
    return svd_plan(routine, shape, name, full, with_vectors, GESVDJ, by_rows=(False, on_gpu))


@functools.lru_cache(1024)
def _eig_plan(with_vectors: bool, on_gpu: bool, shape: Shape, dtype: object) -> Plan:
    routine, shape, name = b"torch.linalg.eig" if with_vectors else b"torch.linalg.eigvals", (*shape,), name_of(dtype)
    if not is_solvable(shape, name):
        return Plan(routine, BAD_ARGUMENTS)
    return eig_plan(routine, shape, name, with_vectors, by_rows=on_gpu)


class _Output(NamedTuple):
    place: int  # in our results
    types: Mapping[str, str] = {}  # where its type is not the matrix's


class _Operator(NamedTuple):
    name: str
    out_form: str  # the overload that writes to given outputs
    plan_for: Callable[..., Plan]
    outputs: dict[str, _Output]


_OPERATORS = (
    _Operator(
        "_linalg_eigh",
        "_linalg_eigh.eigenvalues",
        _eigh_plan,
        {"eigenvalues": _Output(1, REAL_TYPES), "eigenvectors": _Output(2)},
    ),
    _Operator(
        "_linalg_svd", "_linalg_svd.U", _svd_plan, {"U": _Output(1), "S": _Output(0, REAL_TYPES), "Vh": _Output(2)}
    ),
    _Operator(
        "linalg_eig",
        "linalg_eig.out",
        functools.partial(_eig_plan, True),
        {"eigenvalues": _Output(0, COMPLEX_TYPES), "eigenvectors": _Output(1, COMPLEX_TYPES)},
    ),
    _Operator(
        "_linalg_eigvals", "linalg_eigvals.out", functools.partial(_eig_plan, False), {"out": _Output(0, COMPLEX_TYPES)}
    ),
)


def _as_returned(results: list[Array]) -> Any:
    return results if len(results) > 1 else results[0]


def _can_hold(out: Array, result: Array) -> bool:
    """PyTorch has warnings and errors for all others."""
    is_alike = out.dtype == result.dtype and out.device == result.device
    has_own_elements = 0 not in out.stride() or out.numel() <= 1
    return bool(is_alike and has_own_elements and (out.shape == result.shape or out.numel() == 0))


def _write(out: Array, result: Array) -> Array:
    if out.shape != result.shape:
        out.resize_(result.shape).as_strided_(result.shape, result.stride())
    return out.copy_(result)


def _replace(torch: Any, library: Any, key: str, operator: _Operator) -> None:
    name, out_name, plan_for, outputs = operator
    default_form, out_form = attrgetter(f"{name}.default", out_name)(torch.ops.aten)
    on_gpu, places = key == "CUDA", [output.place for output in outputs.values()]
    preferred_library, magma = torch._C._get_linalg_preferred_backend, torch._C._LinalgBackend.Magma.value

    def ours(a: Array, options: Sequence[Any], keywords: dict[str, Any]) -> list[Array] | None:
        """Vectors that are not wanted are an empty tensor."""
        plan = plan_for(on_gpu, a.shape, a.dtype, *options, **keywords)
        if not plan.refused and int(preferred_library()) == magma:
            plan = Plan(plan.routine, BAD_ARGUMENTS)
        results = offer(plan, Torch, a)
        return results and [a.new_empty(0) if results[place] is None else results[place] for place in places]

    def returning(a: Array, *options: Any, **keywords: Any) -> Any:
        results = ours(a, options, keywords)
        return _as_returned(results) if results else their_returning(a, *options, **keywords)

    def writing(a: Array, *options: Any, **keywords: Any) -> Any:
        given = [keywords[name] for name in outputs]
        results = ours(a, options, {name: x for name, x in keywords.items() if name not in outputs})
        if results and all(map(_can_hold, given, results)):
            return _as_returned(list(map(_write, given, results)))
        return their_writing(a, *options, **keywords)

    def through_out_form(a: Array, *options: Any, **keywords: Any) -> Any:
        given = name_of(a.dtype)
        empty = {name: a.new_empty(0, dtype=getattr(torch, x.types.get(given, given))) for name, x in outputs.items()}
        return out_form(a, *options, **keywords, **empty)

    # Before PyTorch 2.9 a kernel that has been replaced is out of reach, so there the form with outputs stays theirs.
    their_returning: Callable[..., Any] = through_out_form
    their_writing: Callable[..., Any]
    if hasattr(torch.library, "get_kernel"):
        keys = torch._C.DispatchKeySet(getattr(torch._C.DispatchKey, key))
        kernels = (torch.library.get_kernel(overload, key) for overload in (default_form, out_form))
        their_returning, their_writing = (functools.partial(kernel.call_boxed, keys) for kernel in kernels)
        library.impl(out_form, untraced(writing), key)
    library.impl(name, untraced(returning), key)


def replace_solvers(torch: Any, key: str = "CUDA") -> Callable[[], None]:
    """Returns the function that undoes it. Tests with no GPU give the dispatch key "CPU"."""
    library = torch.library.Library("aten", "IMPL")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "(?s).*Overriding a previously registered kernel")
        for operator in _OPERATORS if key != "CUDA" or torch.version.cuda else ():
            if hasattr(torch.ops.aten, operator.name):  # _linalg_eigvals came with PyTorch 2.3
                _replace(torch, library, key, operator)
    undo: Callable[[], None] = library._destroy
    return undo
