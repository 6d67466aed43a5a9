"""One call of the C half: its arrays, in the order that python.h lists them, and then the solver."""

import math
import struct
from collections.abc import Sequence

from gabbro import _native
from gabbro._kinds import Array, Kind, Shape

REAL_TYPES = {"float32": "float32", "float64": "float64", "complex64": "float32", "complex128": "float64"}
COMPLEX_TYPES = {"float32": "complex64", "float64": "complex128", "complex64": "complex64", "complex128": "complex128"}
ITEM_SIZES = {"float32": 4, "float64": 8, "complex64": 8, "complex128": 16}

Sizes = tuple[int, int, int]  # count, m and n

_CALL, ARRAY = struct.Struct("6q"), struct.Struct("5q")  # a python_call before its arrays, and a python_array
NO_ARRAY = bytes(ARRAY.size)  # one that the call does without


def sizes_of(shape: Shape) -> Sizes:
    return math.prod(shape[:-2]), shape[-2], shape[-1]


def integers(values: Sequence[int]) -> bytes:
    """As an array of int64_t."""
    return struct.pack(f"{len(values)}q", *values)


def eigh_options(upper: bool, indices: range, pencil_type: int = 1, values: tuple[float, float] = (0, 0)) -> bytes:
    return struct.pack("4q2d", upper, pencil_type, indices.start, indices.stop, *values)


def _has_no_gaps(shape: Sequence[int], strides: Sequence[float], axes: Sequence[int]) -> bool:
    """The axes go from the fastest to the slowest."""
    expected = 1
    for axis in axes:
        if shape[axis] != 1 and strides[axis] != expected:
            return False
        expected *= shape[axis]
    return True


def without_gaps(kind: Kind, x: Array) -> tuple[Array, bool]:
    """The matrices, or a copy of them, and whether they are stored by rows rather than by columns."""
    strides = kind.strides_of(x)
    if strides is None or _has_no_gaps(x.shape, strides, range(x.ndim - 1, -1, -1)):
        return x, True
    if _has_no_gaps(x.shape, strides, (x.ndim - 2, x.ndim - 1, *range(x.ndim - 3, -1, -1))):
        return x, False
    return kind.in_c_order(x), True


def _ample_workspace(dtype: str, arrays: bytes) -> int:
    """Bytes for a copy of each array, and for a solver of one member or of a group of them."""
    members: list[tuple[int, int]] = [
        (count, m * n * ITEM_SIZES[dtype]) for _, count, m, n, _ in ARRAY.iter_unpack(arrays)
    ]
    whole = sum(count * size for count, size in members)
    return whole + 8 * max(size for _, size in members) + min(16 * whole + (16 << 20), 320 << 20)


def run(kind: Kind, dtype: str, rival: int, arrays: bytes, solver: str, *options: object) -> _native.Outcome:
    """If the card lacks the memory, the caller's library may hold it unused, and is asked for a part."""
    function, code = _native.solver(solver), _native.TYPES[dtype]
    outcome = function(_CALL.pack(code, kind.device, kind.stream, 0, 0, rival) + arrays, *options)
    if outcome.refused != _native.NO_MEMORY or kind.device == _native.HOST:
        return outcome
    size = _ample_workspace(dtype, arrays)
    try:
        buffer = kind.empty((size,), "uint8")
        workspace = kind.address_of(buffer), size
    except kind.lack_of_memory:  # but it has emptied its cache in the attempt
        workspace = 0, 0
    return function(_CALL.pack(code, kind.device, kind.stream, *workspace, rival) + arrays, *options)


class Call:
    def __init__(self, kind: Kind, dtype: str) -> None:
        self.kind, self.dtype = kind, dtype
        self._arrays: list[Array] = []  # which must outlive the call
        self._packed = b""

    def _add(self, x: Array, shape: Shape, *, by_rows: bool = True) -> Array:
        self._arrays.append(x)
        self._packed += ARRAY.pack(self.kind.address_of(x), *sizes_of(shape), by_rows)
        return x

    def reads(self, x: Array) -> None:
        """Matrices of the call's type."""
        x, by_rows = without_gaps(self.kind, x)
        self._add(x, x.shape, by_rows=by_rows)

    def matrices(self, shape: Shape, dtype: str = "") -> Array:
        """A new output, of the call's type unless another is given."""
        return self._add(self.kind.empty(shape, dtype or self.dtype), shape)

    def vectors(self, shape: Shape, dtype: str = "") -> Array:
        """Likewise, with one axis after those of the batch."""
        return self._add(self.kind.empty(shape, dtype or self.dtype), (*shape, 1))

    def omits(self) -> Array:
        """An array that the call does without, for which the result is None."""
        self._packed += NO_ARRAY
        return None

    def run(self, solver: str, *options: object) -> _native.Outcome:
        return run(self.kind, self.dtype, _native.NO_RIVAL, self._packed, solver, *options)
