"""The array libraries on which the tests run: NumPy, a simulated device, and those that TEST_LIBRARIES names."""

import importlib
import os
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pytest

IS_SIMULATED = os.environ.get("GABBRO_BACKEND") in ("check", "simt")
LIBRARIES = os.environ.get("TEST_LIBRARIES", "numpy simulated" if IS_SIMULATED else "numpy").split()


class Library(NamedTuple):
    name: str
    put: Callable  # from NumPy
    get: Callable  # to NumPy


def open_library(name):
    """Such as "cupy", "jax" or "torch:cuda"."""
    title, _, device = name.partition(":")
    module = importlib.import_module(title)
    if title == "torch":
        return Library(name, lambda x: module.tensor(x, device=device), lambda x: x.cpu().numpy())
    if title == "jax":
        module.config.update("jax_enable_x64", True)
        return Library(name, module.numpy.array, np.array)
    if title == "simulated":
        return Library(name, module.asarray, lambda x: x.values.copy())
    return Library(name, lambda x: module.asarray(x, copy=True), module.asnumpy if title == "cupy" else np.from_dlpack)


@pytest.fixture(params=LIBRARIES)
def library(request):
    return open_library(request.param)


@pytest.fixture(params=["float32", "float64", "complex64", "complex128"])
def dtype(request):
    return np.dtype(request.param)
