"""Replaces eigh, eigvalsh and svd in cupy.linalg, and in the modules through which CuPy's other functions call them.

The shapes that are left to CuPy are those at which it is faster on an H200.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any

from gabbro._kinds import Array, CuPy, Shape, name_of
from gabbro._native import BAD_ARGUMENTS, GESVD, GESVDJ, NO_RIVAL, SYEVJ, TOO_SMALL
from gabbro._stand_in import Plan, eigh_plan, is_solvable, nvidia_wins_svd, offer, svd_plan


def _is_small_batch(shape: Shape) -> bool:
    """CuPy gives such a batch to a single kernel of Jacobi's method."""
    return len(shape) > 2 and max(shape[-2:]) <= 32


def _eigh_plan(with_vectors: bool, shape: Shape, dtype: object, /, UPLO: str = "L") -> Plan:
    routine = b"cupy.linalg.eigh" if with_vectors else b"cupy.linalg.eigvalsh"
    if not is_solvable(shape, name_of(dtype)):
        return Plan(routine, BAD_ARGUMENTS)
    if _is_small_batch(shape):
        return Plan(routine, TOO_SMALL)
    return eigh_plan(routine, shape, name_of(dtype), UPLO, with_vectors, SYEVJ if len(shape) > 2 else NO_RIVAL)


def _cupy_wins_svd(shape: Shape, dtype: str, full: bool, with_vectors: bool) -> bool:
    """A single matrix goes to gesvd, which is quick on the values of one with few columns."""
    shorter, longer = sorted(shape[-2:])
    if with_vectors or len(shape) > 2:
        return nvidia_wins_svd(shape, dtype, full and with_vectors, most_columns=5)
    return shorter <= 32 and (shorter > 12 or shorter * longer > 3000)


def _svd_rival(shape: Shape, with_vectors: bool) -> int:
    """A thin matrix's values have none, but naming one gives them to our Jacobi kernel, which is fastest there."""
    if _is_small_batch(shape) or (min(shape[-2:]) <= 12 and len(shape) == 2 and not with_vectors):
        return GESVDJ
    return GESVD if with_vectors else NO_RIVAL


def _svd_plan(shape: Shape, dtype: object, /, full_matrices: bool = True, compute_uv: bool = True) -> Plan:
    """The results are stored in the order that CuPy's are."""
    routine, name = b"cupy.linalg.svd", name_of(dtype)
    if not is_solvable(shape, name):
        return Plan(routine, BAD_ARGUMENTS)
    if _cupy_wins_svd(shape, name, full_matrices, compute_uv):
        return Plan(routine, TOO_SMALL)
    is_wide = shape[-2] <= shape[-1]
    by_rows = (False, True) if _is_small_batch(shape) else (is_wide, is_wide)
    return svd_plan(routine, shape, name, full_matrices, compute_uv, _svd_rival(shape, compute_uv), by_rows)


# For each function: its plan, and its return value from the solver's results.
_STAND_INS: dict[str, tuple[Callable[..., Plan], Callable[..., Any]]] = {
    "eigh": (functools.partial(_eigh_plan, True), lambda _, w, v: (w, v)),
    "eigvalsh": (functools.partial(_eigh_plan, False), lambda _, w, __: w),
    "svd": (_svd_plan, lambda s, u, vh: s if u is None else (u, s, vh)),
}


def _in_front_of(cupy: Any, theirs: Callable[..., Any], name: str, is_on: list[bool]) -> Any:
    plan_for, returned = functools.lru_cache(1024)(_STAND_INS[name][0]), _STAND_INS[name][1]

    @functools.wraps(theirs)
    def function(a: Array, *options: Any, **keywords: Any) -> Any:
        try:
            plan = plan_for(a.shape, a.dtype, *options, **keywords) if is_on and type(a) is cupy.ndarray else None
        except TypeError:  # CuPy says what is wrong with the arguments
            plan = None
        results = plan and offer(plan, CuPy, a)
        return returned(*results) if results else theirs(a, *options, **keywords)

    return function


def replace_solvers(cupy: Any) -> Callable[[], None]:
    """Returns the function that undoes it, also for a module that has imported one of our functions by name."""
    is_on = [] if cupy.cuda.runtime.is_hip else [True]
    originals = {name: getattr(cupy.linalg, name) for name in _STAND_INS}

    def put(name: str, function: Any) -> None:
        for module in cupy.linalg, sys.modules[originals[name].__module__]:
            setattr(module, name, function)

    def undo() -> None:
        is_on.clear()
        for name, theirs in originals.items():
            put(name, theirs)

    for name, theirs in originals.items():
        put(name, _in_front_of(cupy, theirs, name, is_on))
    return undo
