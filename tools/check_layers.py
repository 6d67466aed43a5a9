"""Checks the rules of docs/design.md on what may include what. Prints each include that breaks one."""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

# Folders of one height do not include each other.
HEIGHTS = {"core": 0, "control": 1, "backends": 2, "ops": 2, "magmablas": 3, "src": 3, "interfaces": 4}
FRONT_ENDS = [f"interfaces/{name}/" for name in ("magma", "lapack", "scalapack", "cusolver", "python", "launcher")]
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)

Includes = dict[str, list[str]]


def read_includes(root: Path) -> Includes:
    paths = (path for layer in HEIGHTS for path in (root / layer).rglob("*.[ch]*"))
    return {str(path.relative_to(root)): INCLUDE.findall(path.read_text()) for path in paths}


def layer_of(path: str) -> str:
    return path.split("/")[0]


def front_end_of(path: str) -> str:
    return next((folder for folder in FRONT_ENDS if path.startswith(folder)), "")


def reached_from(path: str, includes: Includes) -> set[str]:
    reached: set[str] = set()
    waiting = [path]
    while waiting:
        new = set(includes.get(waiting.pop(), [])) - reached
        reached |= new
        waiting += new
    return reached


def broken_rule(path: str, header: str) -> str:
    own, other = layer_of(path), layer_of(header)
    if other in HEIGHTS and other != own and HEIGHTS[other] >= HEIGHTS[own]:
        return "includes point down only"
    if own == "src" and re.search(r"^backends/|/args\.h$|^control/backend\.h$|^cu(da|blas)", header):
        return "an algorithm sees no back end, no CUDA and no arguments of an operation"
    if front_end_of(header) and front_end_of(header) != front_end_of(path) and "/generated/" not in path:
        return "a front end is included by nothing else"
    return ""


def faults(includes: Includes) -> Iterator[str]:
    modules: dict[str, set[str]] = defaultdict(set)
    for path, headers in sorted(includes.items()):
        for header in headers:
            if rule := broken_rule(path, header):
                yield f"{path} includes {header}, but {rule}"
            if layer_of(path) == "control" and Path(header).stem != Path(path).stem:
                modules[Path(path).stem].add(Path(header).stem)
        if path.endswith(".cu") and any(layer_of(header) == "control" for header in reached_from(path, includes)):
            yield f"{path} reaches control/, but a kernel must not depend on the run time"
    try:
        graphlib.TopologicalSorter(modules).prepare()
    except graphlib.CycleError as cycle:
        yield f"control/ has a cycle: {' -> '.join(cycle.args[1])}"


if __name__ == "__main__":
    found = list(faults(read_includes(Path(__file__).parent.parent)))
    print("\n".join(found) or "The layers are in order.")
    sys.exit(bool(found))
