"""The package's C half, through ctypes. interfaces/python/library/python.h describes it."""

import ctypes
import functools
from collections.abc import Callable
from ctypes import c_char_p, c_double, c_int, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path

HOST = -1
LARGEST_SIZE = 2**31 - 1  # which BLAS and LAPACK take
NEEDS_DOUBLE = -1  # an info
NO_RIVAL, SYEVJ, GESVDJ, GESVD = range(4)
TYPES = {"float32": 0, "float64": 1, "complex64": 2, "complex128": 3}

# Its functions are short, so they keep the interpreter's lock. The solvers release it.
_layer = ctypes.PyDLL(str(Path(__file__).parent / "lib" / "libgabbro_python.so.0"))
_layer.gabbro_python_function.restype = c_void_p
_layer.gabbro_python_report.argtypes = c_char_p, c_size_t
_layer.gabbro_python_count.restype = None

# It has no argtypes, which would more than double its time.
count: Callable[[bytes, int, c_uint64], None] = _layer.gabbro_python_count

_refusals = (c_int * 6).in_dll(_layer, "gabbro_python_refusals")
NO_MEMORY, NO_GPU, NO_GABBRO, BAD_ARGUMENTS, IS_CAPTURED, TOO_SMALL = _refusals


class Outcome(ctypes.Structure):
    _fields_ = [(name, c_int64) for name in ("refused", "member", "info", "found")]
    refused: int
    member: int
    info: int
    found: int


# What each solver takes after the call.
_PARAMETERS = {
    "eigh": (c_char_p,),
    "svd": (),
    "eig": (),
    "schur": (),
    "cholesky": (c_int,),
    "solve": (),
    "qr": (),
    "lstsq": (c_double, c_void_p, c_void_p),
    "eigh_list": (c_int, c_int64, c_char_p),
    "svd_list": (c_int, c_int64, c_char_p, c_char_p),
}


@functools.cache
def solver(name: str) -> Callable[..., Outcome]:
    """The first use opens libgabbro."""
    address = _layer.gabbro_python_function(f"gabbro_python_{name}".encode())
    if not address:
        return lambda *_: Outcome(NO_GABBRO)
    function: Callable[..., Outcome] = ctypes.CFUNCTYPE(Outcome, c_char_p, *_PARAMETERS[name])(address)
    return function


def last_error() -> str:
    line = ctypes.create_string_buffer(1024)
    ctypes.CFUNCTYPE(None, c_char_p, c_int64)(_layer.gabbro_python_function(b"gabbro_last_error"))(line, len(line))
    return line.value.decode(errors="replace")


def report() -> str:
    text = ctypes.create_string_buffer(1 << 20)
    _layer.gabbro_python_report(text, len(text))
    return text.value.decode()
