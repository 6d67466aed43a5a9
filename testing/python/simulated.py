"""A small library of the array API standard, whose arrays are on the device of the check or simt back end.

With GABBRO_CHECK_PAGES=open the host can touch that memory, so each array wraps one of NumPy's.
"""

import ctypes
import sys
import weakref
from pathlib import Path

import gabbro
import numpy as np

float32, float64, complex64, complex128, uint8 = np.float32, np.float64, np.complex64, np.complex128, np.uint8
libgabbro = ctypes.CDLL(str(Path(gabbro.__file__).parent / "lib" / "libgabbro.so.0"))


class Array:
    device = "the simulated device"

    def __init__(self, values):
        self.values, self.dtype, self.shape, self.ndim = values, values.dtype, values.shape, values.ndim

    def __array_namespace__(self):
        return sys.modules[__name__]

    def __dlpack_device__(self):
        return 2, 0

    def __dlpack__(self, **options):
        return self.values.__dlpack__(**options)

    def __getitem__(self, index):
        return Array(self.values[index])

    @property
    def mT(self):
        return Array(self.values.mT)

    T = mT


def empty(shape, dtype, device=None):
    address, size = ctypes.c_void_p(), int(np.prod(shape)) * np.dtype(dtype).itemsize
    assert libgabbro.magma_malloc(ctypes.byref(address), ctypes.c_size_t(max(size, 1))) == 0
    memory = (ctypes.c_char * size).from_address(address.value)
    weakref.finalize(memory, libgabbro.magma_free_internal, address, None, None, 0)
    return Array(np.frombuffer(memory, dtype).reshape(shape))


def asarray(x, device=None):
    copy = empty(x.shape, x.dtype)
    copy.values[...] = x
    return copy


def astype(x, dtype):
    return asarray(x.values.astype(dtype))


def reshape(x, shape, copy=None):
    return asarray(x.values.reshape(shape))


def broadcast_to(x, shape):
    return Array(np.broadcast_to(x.values, shape))


def concat(arrays):
    return asarray(np.concatenate([x.values for x in arrays]))
