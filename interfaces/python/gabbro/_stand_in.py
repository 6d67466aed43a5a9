"""What the stand-ins for a framework's solvers share.

A small call takes only some tens of microseconds. So all that follows from its shape, type and options is a plan, which
the stand-ins cache.
"""

import math
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gabbro import _native
from gabbro._call import COMPLEX_TYPES, NO_ARRAY, REAL_TYPES, Sizes, eigh_options, run, sizes_of, without_gaps
from gabbro._kinds import Array, Kind, Shape

Results = list[Array]  # in the solver's order, with None for those that are not wanted

_SAME_TYPES = {name: name for name in _native.TYPES}
_DOUBLES = {"float32": "float64", "complex64": "complex128"}


class Output(NamedTuple):
    shape: Shape
    sizes: Sizes
    types: Mapping[str, str]  # for each type of the matrix
    by_rows: bool = True


class Plan(NamedTuple):
    routine: bytes  # as the report names it
    refused: int  # if this is not 0, the framework answers
    dtype: str = ""
    rival: int = _native.NO_RIVAL  # what the framework would run, if that keeps a graded matrix's small values
    solver: str = ""
    options: tuple[bytes, ...] = ()
    sizes: Sizes = (0, 0, 0)
    outputs: tuple[Output | None, ...] = ()


def is_solvable(shape: Shape, dtype: str) -> bool:
    return dtype in _native.TYPES and len(shape) >= 2 and 0 < min(shape) <= max(shape) <= _native.LARGEST_SIZE


def nvidia_wins_svd(shape: Shape, dtype: str, with_vectors: bool) -> bool:
    """As measured on an H200: on a single thin matrix, and on a few of the largest that its Jacobi kernel takes."""
    count, (shorter, longer) = math.prod(shape[:-2]), sorted(shape[-2:])
    is_thin = count == 1 and shorter <= 4 and longer > 320
    return is_thin or (dtype == "float32" and with_vectors and count < 100 and 26 < shorter <= longer <= 32)


def _values(shape: Shape, types: Mapping[str, str] = REAL_TYPES) -> Output:
    return Output(shape, sizes_of((*shape, 1)), types)


def _vectors(shape: Shape, by_rows: bool, types: Mapping[str, str] = _SAME_TYPES) -> Output:
    return Output(shape, sizes_of(shape), types, by_rows)


def eig_plan(routine: bytes, shape: Shape, dtype: str, with_vectors: bool, by_rows: bool) -> Plan:
    """The results are the values and the vectors."""
    if shape[-1] != shape[-2]:
        return Plan(routine, _native.BAD_ARGUMENTS)
    outputs = _values(shape[:-1], COMPLEX_TYPES), _vectors(shape, by_rows, COMPLEX_TYPES) if with_vectors else None
    return Plan(routine, 0, dtype, _native.NO_RIVAL, "eig", (), sizes_of(shape), outputs)


def eigh_plan(routine: bytes, shape: Shape, dtype: str, uplo: str, with_vectors: bool, rival: int) -> Plan:
    """The results are None, the values and the vectors, which are stored by columns."""
    if shape[-1] != shape[-2] or uplo not in ("L", "U"):
        return Plan(routine, _native.BAD_ARGUMENTS)
    outputs = None, _values(shape[:-1]), _vectors(shape, by_rows=False) if with_vectors else None
    return Plan(
        routine, 0, dtype, rival, "eigh", (eigh_options(uplo == "U", range(shape[-1])),), sizes_of(shape), outputs
    )


def svd_plan(
    routine: bytes, shape: Shape, dtype: str, full: bool, with_vectors: bool, rival: int, by_rows: tuple[bool, bool]
) -> Plan:
    """The results are S, U and V^H. `by_rows` is for the last two."""
    *batch, m, n = shape
    k = min(m, n)
    u, vh = _vectors((*batch, m, m if full else k), by_rows[0]), _vectors((*batch, n if full else k, n), by_rows[1])
    outputs = _values((*batch, k)), *((u, vh) if with_vectors else (None, None))
    return Plan(routine, 0, dtype, rival, "svd", (), sizes_of(shape), outputs)


def _solve(plan: Plan, kind: Kind, a: Array) -> tuple[_native.Outcome, Results]:
    a, is_by_rows = without_gaps(kind, a)
    dtype, fields, results = plan.dtype, [kind.address_of(a), *plan.sizes, is_by_rows], []
    for output in plan.outputs:
        x = None
        if output:
            shape, sizes, types, by_rows = output
            x = (kind.empty if by_rows else kind.empty_by_columns)(shape, types[dtype])
        fields += (kind.address_of(x), *sizes, by_rows) if output else NO_ARRAY
        results.append(x)
    return run(kind, dtype, plan.rival, fields, plan.solver, *plan.options), results


def _solve_in_double(plan: Plan, kind: Kind, a: Array) -> tuple[_native.Outcome, Results]:
    double = _DOUBLES[plan.dtype]
    outcome, results = _solve(plan._replace(dtype=double, rival=_native.NO_RIVAL), kind, kind.converted(a, double))
    return outcome, [
        output and kind.converted(x, output.types[plan.dtype]) for output, x in zip(plan.outputs, results, strict=True)
    ]


def offer(plan: Plan, kind_of: Callable[[Array], Kind], a: Array) -> Results | None:
    """Returns None if the framework is to answer."""
    if plan.refused:
        _native.count(plan.routine, plan.refused, 0)
        return None
    started, kind = time.monotonic_ns(), kind_of(a)
    try:
        outcome, results = _solve(plan, kind, a)
        if outcome.info == _native.NEEDS_DOUBLE:
            results.clear()
            outcome, results = _solve_in_double(plan, kind, a)
        refused = outcome.refused
    except kind.lack_of_memory:
        refused = _native.NO_MEMORY
    _native.count(plan.routine, refused, started)
    return None if refused else results
