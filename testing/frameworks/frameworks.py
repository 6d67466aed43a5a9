"""PyTorch, JAX and CuPy behind one face. Each has NumPy's `linalg`, so only the rest needs a method here."""

import contextlib
import importlib

import numpy as np


class Torch:
    def __init__(self):
        self.module = importlib.import_module("torch")
        self.linalg = self.module.linalg

    def upload(self, a):
        return self.module.from_numpy(a).cuda()

    def download(self, x):
        return x.detach().resolve_conj().cpu().numpy()

    def strides(self, x):
        return x.stride()

    def wait(self, _results):
        self.module.cuda.synchronize()

    def cholesky_without_waiting(self, x):
        return self.linalg.cholesky_ex(x)[0]

    def gradient(self, function, x):
        x.requires_grad_()
        return self.module.autograd.grad(function(x), x)[0]

    @contextlib.contextmanager
    def side_stream(self):
        self.module.cuda.synchronize()
        with self.module.cuda.stream(self.module.cuda.Stream()):
            yield

    def graph_of(self, function, x):
        """Returns the results of a captured call, and a function that runs it again."""
        with self.side_stream():
            function(x)
        graph = self.module.cuda.CUDAGraph()
        with self.module.cuda.graph(graph):
            results = function(x)
        return results, graph.replay

    def hold_memory(self, free_bytes):
        """Leaves the card so many bytes. The framework keeps the rest in its cache."""
        self.module.cuda.empty_cache()
        self.module.empty(self.module.cuda.mem_get_info()[0] - free_bytes, dtype=self.module.uint8, device="cuda")


class Jax:
    def __init__(self):
        self.jax = importlib.import_module("jax")
        self.jax.config.update("jax_enable_x64", True)
        self.jax.config.update("jax_default_matmul_precision", "highest")
        self.module = self.jax.numpy
        self.linalg = self.module.linalg

    def upload(self, a):
        return self.jax.device_put(a, self.jax.devices("gpu")[0])

    def download(self, x):
        return np.asarray(x)

    def strides(self, _x):
        return None

    def wait(self, results):
        self.jax.block_until_ready(results)

    def gradient(self, function, x):
        return self.jax.jit(self.jax.grad(function))(x)


class CuPy:
    def __init__(self):
        self.module = importlib.import_module("cupy")
        self.linalg = self.module.linalg

    def upload(self, a):
        return self.module.asarray(a)

    def download(self, x):
        return x.get()

    def strides(self, x):
        """Only their order, since CuPy's results may be windows on its workspace."""
        return np.argsort(x.strides).tolist()

    def wait(self, _results):
        self.module.cuda.Device().synchronize()

    @contextlib.contextmanager
    def side_stream(self):
        self.wait(None)
        with self.module.cuda.Stream(non_blocking=True):
            yield

    def hold_memory(self, free_bytes):
        self.module.get_default_memory_pool().free_all_blocks()
        self.module.empty(self.module.cuda.Device().mem_info[0] - free_bytes, dtype="u1")


def enable_if_asked(arguments):
    """Calls gabbro.enable() if a script's arguments have --enable, and returns the others."""
    if "--enable" in arguments:
        importlib.import_module("gabbro").enable()
    return [argument for argument in arguments if argument != "--enable"]


FRAMEWORKS = {"torch": Torch, "jax": Jax, "cupy": CuPy}
