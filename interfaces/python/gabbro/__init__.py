"""Dense linear algebra on NVIDIA GPUs, for PyTorch, CuPy, JAX and NumPy.

`enable` speeds up a framework's own functions, and `gabbro.linalg` has Gabbro's.
"""

# Every Python under gabbro-run imports this as it starts, so it imports nothing that takes time.
import sys

from gabbro import _frameworks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import TextIO

    from gabbro import linalg

__all__ = ["disable", "enable", "linalg", "report"]


def enable() -> None:
    """Runs the eigenproblems and SVDs of PyTorch and CuPy on Gabbro, whole batches at once.

    A framework may be imported before this or after it. JAX needs gabbro-run, and gets a warning that says so.
    """
    _frameworks.enable("torch", "cupy", "jax")


def disable() -> None:
    """Gives the frameworks their own solvers back. The layers that gabbro-run has preloaded stay."""
    _frameworks.disable()


def report(file: "TextIO | None" = None) -> None:
    """Prints the calls that Gabbro has taken, and those that it has handed on, as `gabbro-run --report` does."""
    from gabbro import _native

    print(_native.report() or "gabbro: no call has been counted\n", end="", file=file)


def __getattr__(name: str) -> "ModuleType":
    if name != "linalg":
        raise AttributeError(f"module 'gabbro' has no attribute {name!r}")
    __import__("gabbro.linalg")
    return sys.modules["gabbro.linalg"]
