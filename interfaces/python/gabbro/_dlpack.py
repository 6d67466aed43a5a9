"""Reads where an array is, from its DLPack capsule."""

import ctypes
from ctypes import POINTER, c_char_p, c_int32, c_int64, c_uint32, c_uint64, c_void_p, py_object
from typing import Any

# DLDeviceType
CPU, CUDA, CUDA_HOST, CUDA_MANAGED = 1, 2, 3, 13


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", c_void_p),
        ("device", c_int32 * 2),
        ("ndim", c_int32),
        ("dtype", c_uint32),
        ("shape", POINTER(c_int64)),
        ("strides", POINTER(c_int64)),
        ("byte_offset", c_uint64),
    )


class _VersionedTensor(ctypes.Structure):
    _fields_ = (
        ("version", c_uint32 * 2),
        ("manager", c_void_p),
        ("deleter", c_void_p),
        ("flags", c_uint64),
        ("tensor", _Tensor),
    )


_name_of = ctypes.PYFUNCTYPE(c_char_p, py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_pointer_of = ctypes.PYFUNCTYPE(c_void_p, py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))


def export(array: Any) -> object:
    """A capsule, which keeps the memory alive. On a GPU the data are ready for CUDA's default stream."""
    try:
        return array.__dlpack__(max_version=(1, 0), copy=False)
    except TypeError:  # the producer has a DLPack before 1.0
        return array.__dlpack__()


def locate(capsule: object) -> tuple[int, list[int] | None]:
    """The address, and the strides in elements. Those are None in C's order."""
    name = _name_of(capsule)
    address = _pointer_of(capsule, name)
    tensor = _Tensor.from_address(address) if name == b"dltensor" else _VersionedTensor.from_address(address).tensor
    return (tensor.data or 0) + tensor.byte_offset, tensor.strides[: tensor.ndim] if tensor.strides else None
