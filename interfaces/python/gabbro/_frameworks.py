"""Replaces each framework's solvers, at once if it has been imported, and otherwise as soon as it is."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

_awaited: set[str] = set()
_undo: "dict[str, Callable[[], None]]" = {}


def enable(*frameworks: str) -> None:
    for name in frameworks:
        if sys.modules.get(name):
            _replace_solvers(sys.modules[name])
        else:
            _awaited.add(name)
    if _awaited and _watcher not in sys.meta_path:
        sys.meta_path.insert(0, _watcher)


def disable() -> None:
    _awaited.clear()
    if _watcher in sys.meta_path:
        sys.meta_path.remove(_watcher)
    while _undo:
        _undo.popitem()[1]()


def _replace_solvers(framework: "ModuleType") -> None:
    """A framework that we cannot serve, such as a later version of one, keeps its own solvers."""
    import importlib
    import warnings

    name = framework.__name__
    if name == "jax":
        if "libgabbro_cusolver" not in os.environ.get("LD_PRELOAD", ""):
            advice = "JAX cannot be switched to Gabbro from within: start Python or Jupyter with gabbro-run"
            warnings.warn(advice, stacklevel=4)
    elif os.environ.get("GABBRO_BIND"):
        print(f"gabbro: {name} keeps its own solvers, because GABBRO_BIND would change its device", file=sys.stderr)
    elif name not in _undo:
        try:
            _undo[name] = importlib.import_module(f"gabbro._{name}").replace_solvers(framework)
        except Exception as error:
            print(f"gabbro: {name} keeps its own solvers, because of {error!r}", file=sys.stderr)


class _ImportWatcher:
    """A finder that leaves the search to the others, and has their loader tell us when a framework has been run."""

    def find_spec(
        self, name: str, path: "Sequence[str] | None", target: "ModuleType | None" = None
    ) -> "ModuleSpec | None":
        if name not in _awaited:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec and hasattr(spec.loader, "exec_module"):
            spec.loader = _WatchedLoader(spec)  # type: ignore[assignment]
        return spec


class _WatchedLoader:
    def __init__(self, spec: "ModuleSpec") -> None:
        self._spec, self._loader = spec, spec.loader

    def __getattr__(self, name: str) -> object:
        return getattr(self._loader, name)

    def exec_module(self, module: "ModuleType") -> None:
        assert self._loader
        module.__loader__ = self._spec.loader = self._loader
        self._loader.exec_module(module)
        if module.__name__ in _awaited:
            _awaited.remove(module.__name__)
            _replace_solvers(module)


_watcher = _ImportWatcher()
