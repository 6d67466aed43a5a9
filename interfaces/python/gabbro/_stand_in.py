"""What the stand-ins for a framework's solvers share.

A small call takes only some tens of microseconds. So all that follows from its shape, type and options is a plan, which
the stand-ins cache.
"""

import math
import time
from collections.abc import Callable, Mapping
from ctypes import c_uint64
from dataclasses import dataclass, replace

from gabbro import _native
from gabbro._call import (
    ARRAY,
    COMPLEX_TYPES,
    ITEM_SIZES,
    NO_ARRAY,
    REAL_TYPES,
    Sizes,
    eigh_options,
    run,
    sizes_of,
    without_gaps,
)
from gabbro._kinds import Array, Kind, Shape

Results = list[Array]  # in the solver's order, with None for those that are not wanted

_NOT_STARTED = c_uint64()
_SAME_TYPES = {name: name for name in _native.TYPES}
_DOUBLES = {"float32": "float64", "complex64": "complex128"}


@dataclass(frozen=True, slots=True)
class Output:
    shape: Shape
    sizes: Sizes
    types: Mapping[str, str]  # for each type of the matrix
    by_rows: bool = True


@dataclass(frozen=True, slots=True)
class Plan:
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


def nvidia_wins_svd(shape: Shape, dtype: str, all_vectors: bool, most_columns: int) -> bool:
    """As measured on an H200: on a few thin matrices that are too long for one thread block of ours."""
    count, (shorter, longer) = math.prod(shape[:-2]), sorted(shape[-2:])
    is_long = longer > (1500 if all_vectors else 6144) or shorter * longer * ITEM_SIZES[dtype] > 128 << 10
    return shorter <= most_columns and is_long and longer > 320 * count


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
    count, m, n = plan.sizes
    arrays, results = ARRAY.pack(kind.address_of(a), count, m, n, is_by_rows), []
    for output in plan.outputs:
        if output is None:
            x, array = None, NO_ARRAY
        else:
            x = (kind.empty if output.by_rows else kind.empty_by_columns)(output.shape, output.types[plan.dtype])
            count, m, n = output.sizes
            array = ARRAY.pack(kind.address_of(x), count, m, n, output.by_rows)
        arrays += array
        results.append(x)
    return run(kind, plan.dtype, plan.rival, arrays, plan.solver, *plan.options), results


def _solve_in_double(plan: Plan, kind: Kind, a: Array) -> tuple[_native.Outcome, Results]:
    double = _DOUBLES[plan.dtype]
    outcome, results = _solve(replace(plan, dtype=double, rival=_native.NO_RIVAL), kind, kind.converted(a, double))
    return outcome, [
        output and kind.converted(x, output.types[plan.dtype]) for output, x in zip(plan.outputs, results, strict=True)
    ]


def offer(plan: Plan, kind_of: Callable[[Array], Kind], a: Array) -> Results | None:
    """Returns None if the framework is to answer."""
    if plan.refused:
        _native.count(plan.routine, plan.refused, _NOT_STARTED)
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
    _native.count(plan.routine, refused, c_uint64(started))
    return None if refused else results
