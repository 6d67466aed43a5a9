"""The checks and conversions that the functions of gabbro.linalg share, and their errors."""

import math
from collections.abc import Sequence
from typing import Any

import numpy
from numpy.linalg import LinAlgError

from gabbro import _native
from gabbro._call import Call
from gabbro._kinds import Array, Kind, Shape, kind_of, name_of
from gabbro._native import LARGEST_SIZE


def is_list_of_matrices(a: Any) -> bool:
    """Nested lists of numbers are one array, as in NumPy."""
    return isinstance(a, list | tuple) and all(getattr(member, "ndim", 0) == 2 for member in a)


def _common_type(kind: Kind, arrays: Sequence[Array]) -> str:
    """As in numpy.linalg, where integers count as double precision."""
    names = {name_of(x.dtype) for x in arrays}
    for name in names - _native.TYPES.keys():
        if not name.startswith(("bool", "int", "uint")):
            raise TypeError(f"array type {name} is unsupported in linalg")
        names.add(kind.widest_real())
    is_double = not names.isdisjoint(("float64", "complex128"))
    if names.isdisjoint(("complex64", "complex128")):
        return "float64" if is_double else "float32"
    return "complex128" if is_double else "complex64"


def _accepted(kind: Kind, x: Any) -> Array:
    if isinstance(x, list | tuple):
        return kind.from_host(numpy.asarray(x))
    other = kind_of(x)
    if other.xp is not kind.xp:
        raise TypeError(f"the arrays must be of one library, not of {kind.xp.__name__} and {other.xp.__name__}")
    if other.device != kind.device:
        raise ValueError("the arrays must be on one device")
    return kind.accepted(x)


def start_call(first: Any, *others: Any) -> tuple[Call, list[Array]]:
    """A call for the library and device of the first array, and all the arrays in their common type."""
    kind = kind_of(first)
    arrays = [kind.accepted(first), *(_accepted(kind, x) for x in others)]
    dtype = _common_type(kind, arrays)
    for x in arrays:
        if max(math.prod(x.shape[:-2]) * math.prod(x.shape[-1:]), *x.shape[-2:], 0) > LARGEST_SIZE:
            raise ValueError(f"an array of shape {tuple(x.shape)} has more than {LARGEST_SIZE} rows or columns in all")
    return Call(kind, dtype), [kind.converted(x, dtype) for x in arrays]


def matrix_shape(a: Array) -> tuple[Shape, int, int]:
    """The shape of the batch, and that of a member."""
    if a.ndim < 2:
        raise LinAlgError(f"{a.ndim}-dimensional array given. Array must be at least two-dimensional")
    return tuple(a.shape[:-2]), a.shape[-2], a.shape[-1]


def square_shape(a: Array) -> tuple[Shape, int]:
    batch, m, n = matrix_shape(a)
    if m != n:
        raise LinAlgError(f"Last 2 dimensions of the array must be square, but they are {m} and {n}")
    return batch, n


def broadcast(kind: Kind, x: Array, batch: Shape) -> Array:
    return x if x.shape[:-2] == batch else kind.xp.broadcast_to(x, (*batch, *x.shape[-2:]))


def finish(call: Call, batch: Shape, failure: str, solver: str, *options: object) -> int:
    """Runs the call, and returns how many eigenpairs it has found. `failure` says what a positive info means."""
    outcome = call.run(solver, *options)
    if outcome.info:
        index = ", ".join(map(str, numpy.unravel_index(outcome.member, batch)))
        cause = failure if outcome.info > 0 else "Matrix has a NaN or an infinity"
        raise LinAlgError(f"{cause}, in member [{index}]" if batch else cause)
    match outcome.refused:
        case 0:
            return outcome.found
        case _native.NO_MEMORY:
            raise MemoryError(f"there is too little memory for the workspace of {solver}")
        case _native.NO_GPU:
            raise RuntimeError("the array is on a GPU that Gabbro cannot use, perhaps since it was built without CUDA")
        case _native.NO_GABBRO:
            raise OSError("libgabbro cannot be opened; a line on stderr has said why")
        case _native.IS_CAPTURED:
            raise RuntimeError("gabbro.linalg waits for its results, so it cannot be captured in a CUDA graph")
        case _:
            raise RuntimeError(_native.last_error())
