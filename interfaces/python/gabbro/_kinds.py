"""What differs between array libraries: how to find an array's memory and stream, and how to make another like it."""

import functools
import math
import sys
from collections.abc import Sequence
from typing import Any

import numpy

from gabbro import _dlpack
from gabbro._native import HOST

Array = Any
Shape = tuple[int, ...]
Strides = Sequence[float] | None  # in elements, or None in C's order


@functools.cache
def name_of(dtype: object) -> str:
    """Such as "float32"."""
    return str(getattr(dtype, "name", dtype)).rpartition(".")[2]


@functools.lru_cache(1024)
def _dense_strides(shape: Shape, by_rows: bool) -> Shape:
    strides = tuple(math.prod(max(size, 1) for size in shape[axis + 1 :]) for axis in range(len(shape)))
    return strides if by_rows else (*strides[:-2], 1, shape[-2])


class Kind:
    """A library of the array API standard, and the device of one of its arrays. It lasts for one call."""

    xp: Any
    device = HOST
    stream = 0
    lack_of_memory: type[Exception] = MemoryError

    def __init__(self, like: Array) -> None:
        try:
            memory, number = like.__dlpack_device__()
        except Exception as error:
            raise TypeError("the array has no memory to share by DLPack, as under jit or on several devices") from error
        if memory not in (_dlpack.CPU, _dlpack.CUDA_HOST, _dlpack.CUDA, _dlpack.CUDA_MANAGED):
            raise TypeError(f"the array is on {like.device}, but Gabbro runs only on CPUs and NVIDIA GPUs")
        self.xp, self.like = like.__array_namespace__(), like
        self.device = number if memory in (_dlpack.CUDA, _dlpack.CUDA_MANAGED) else HOST
        self.capsules: list[object] = []

    def accepted(self, x: Array) -> Array:
        """An argument of this kind, as an array that the other methods take."""
        return x

    def widest_real(self) -> str:
        """JAX has no float64 unless that is switched on."""
        info = getattr(self.xp, "__array_namespace_info__", None)
        return "float32" if info and info().default_dtypes()["real floating"] == self.xp.float32 else "float64"

    def converted(self, x: Array, dtype: str) -> Array:
        return x if name_of(x.dtype) == dtype else self.xp.astype(x, getattr(self.xp, dtype))

    def in_c_order(self, x: Array) -> Array:
        return self.xp.reshape(self.xp.reshape(x, (-1,), copy=True), x.shape)

    def joined(self, arrays: list[Array]) -> Array:
        return self.xp.concat([self.xp.reshape(x, (-1,)) for x in arrays])

    def empty(self, shape: Shape, dtype: str) -> Array:
        """JAX's arrays are immutable, but nothing has seen this one before it is filled."""
        return self.xp.empty(shape, dtype=getattr(self.xp, dtype), device=self.like.device)

    def empty_by_columns(self, shape: Shape, dtype: str) -> Array:
        return self.transposed(self.empty((*shape[:-2], shape[-1], shape[-2]), dtype))

    def transposed(self, x: Array) -> Array:
        return x.mT

    def from_host(self, x: Array) -> Array:
        return self.xp.asarray(x, device=self.like.device)

    def address_of(self, x: Array) -> int:
        self.capsules.append(_dlpack.export(x))
        return _dlpack.locate(self.capsules[-1])[0]

    def strides_of(self, x: Array) -> Strides:
        capsule = _dlpack.export(x)
        return _dlpack.locate(capsule)[1]


class NumPy(Kind):
    """Also for nested lists, and for host arrays of a library that cannot be asked to make others."""

    xp = numpy

    def __init__(self, like: Array) -> None:
        if hasattr(like, "__dlpack_device__") and like.__dlpack_device__()[0] not in (_dlpack.CPU, _dlpack.CUDA_HOST):
            raise TypeError(
                f"a {type(like).__name__} has no array API with which to make the results on its device; "
                "pass cupy.from_dlpack(a) or torch.from_dlpack(a)"
            )

    def accepted(self, x: Array) -> Array:
        is_foreign = hasattr(x, "__dlpack__") and not isinstance(x, numpy.ndarray)
        return numpy.from_dlpack(x) if is_foreign else numpy.asarray(x)

    def widest_real(self) -> str:
        return "float64"

    def converted(self, x: Array, dtype: str) -> Array:
        x = x.astype(dtype, copy=False)
        return x if x.flags.aligned else x.copy()

    def in_c_order(self, x: Array) -> Array:
        return x.copy(order="C")

    def joined(self, arrays: list[Array]) -> Array:
        return self.xp.concatenate([x.ravel() for x in arrays])

    def empty(self, shape: Shape, dtype: str) -> Array:
        return numpy.empty(shape, dtype)

    def transposed(self, x: Array) -> Array:
        return x.swapaxes(-1, -2)

    def from_host(self, x: Array) -> Array:
        return x

    def address_of(self, x: Array) -> int:
        return int(x.ctypes.data)

    def strides_of(self, x: Array) -> Strides:
        """A stride that is no multiple of an element stays a fraction, and so matches no order."""
        return None if x.flags.c_contiguous else [stride / x.itemsize for stride in x.strides]


class CuPy(NumPy):
    """It makes arrays on its current device, which need not be the argument's."""

    def __init__(self, like: Array) -> None:
        self.xp = sys.modules["cupy"]
        self.device = like.device.id
        self.place = like.device
        self.stream = self.xp.cuda.get_current_stream(self.device).ptr

    def accepted(self, x: Array) -> Array:
        return x

    def converted(self, x: Array, dtype: str) -> Array:
        with self.place:
            return x.astype(dtype, copy=False)

    def in_c_order(self, x: Array) -> Array:
        with self.place:
            return super().in_c_order(x)

    def joined(self, arrays: list[Array]) -> Array:
        with self.place:
            return super().joined(arrays)

    def empty(self, shape: Shape, dtype: str) -> Array:
        with self.place:
            return self.xp.empty(shape, dtype)

    def from_host(self, x: Array) -> Array:
        with self.place:
            return self.xp.asarray(x)

    def address_of(self, x: Array) -> int:
        return int(x.data.ptr)


class Torch(Kind):
    def __init__(self, like: Array) -> None:
        self.xp = sys.modules["torch"]
        self.place = like.device
        self.lack_of_memory = self.xp.cuda.OutOfMemoryError
        if like.is_cuda:
            self.device = self.place.index
            self.stream = self.xp._C._cuda_getCurrentRawStream(self.device)
        elif not like.is_cpu:
            raise TypeError(f"the tensor is on {self.place}, but Gabbro runs only on CPUs and NVIDIA GPUs")

    def accepted(self, x: Array) -> Array:
        has_tangent = self.xp.autograd.forward_ad.unpack_dual(x).tangent is not None
        if has_tangent or (x.requires_grad and self.xp.is_grad_enabled()):
            raise TypeError("gabbro.linalg has no gradients: use torch.linalg after gabbro.enable(), or detach()")
        if x.layout != self.xp.strided or (x.numel() and not x.data_ptr()):
            raise TypeError("gabbro.linalg takes only dense tensors that have memory of their own")
        return x.resolve_conj().resolve_neg()

    def widest_real(self) -> str:
        return "float64"

    def converted(self, x: Array, dtype: str) -> Array:
        return x.to(getattr(self.xp, dtype))

    def in_c_order(self, x: Array) -> Array:
        return x.contiguous()

    def empty(self, shape: Shape, dtype: str) -> Array:
        strides = _dense_strides(shape, True)
        return self.xp.empty_strided(shape, strides, dtype=getattr(self.xp, dtype), device=self.place)

    def empty_by_columns(self, shape: Shape, dtype: str) -> Array:
        """It is no view of another tensor, as the result of an operator must not be."""
        strides = _dense_strides(shape, False)
        return self.xp.empty_strided(shape, strides, dtype=getattr(self.xp, dtype), device=self.place)

    def from_host(self, x: Array) -> Array:
        return self.xp.as_tensor(x, device=self.place)

    def address_of(self, x: Array) -> int:
        return int(x.data_ptr())

    def strides_of(self, x: Array) -> Strides:
        return None if x.is_contiguous() else x.stride()


def kind_of(x: Array) -> Kind:
    for library, array_class, kind in ("torch", "Tensor", Torch), ("cupy", "ndarray", CuPy):
        if isinstance(x, getattr(sys.modules.get(library), array_class, ())):
            return kind(x)
    is_standard = hasattr(x, "__array_namespace__") and not isinstance(x, numpy.ndarray | numpy.generic)
    return Kind(x) if is_standard else NumPy(x)
