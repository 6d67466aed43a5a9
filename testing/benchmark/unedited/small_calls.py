"""Times small calls of PyTorch or CuPy in microseconds, alone and after gabbro.enable().

A host's speed drifts by more than these differ. So they take turns in one process, and each time is a lower quartile.
"""

import sys
import time
from functools import partial
from pathlib import Path

import gabbro

sys.path.append(str(Path(__file__).parents[2] / "frameworks"))
from frameworks import FRAMEWORKS
from problems import PROBLEMS

ROUNDS, CALLS_IN_A_ROUND = 5, 4
SQUARE = [(n, n) for n in (2, 16, 20, 32, 64)] + [(8, 8, 8), (8, 32, 32)]
THIN = [(400, 2), (6000, 2), (64000, 2)]
SHAPES = {
    "eigh": SQUARE,
    "svd": SQUARE + THIN,
    "full svd": [(3, 2), (32, 4), (32, 30), (50, 9, 8), (400, 2), (6000, 2)],
    "svdvals": [(16, 16), (250, 12), *THIN],
}


def microseconds_of_calls(framework, call):
    """The first is left out."""
    times = []
    for _ in range(1 + CALLS_IN_A_ROUND):
        start = time.perf_counter()
        framework.wait(call())
        times.append(1e6 * (time.perf_counter() - start))
    return times[1:]


def compare(framework, call):
    alone, enabled = [], []
    for _ in range(ROUNDS):
        alone += microseconds_of_calls(framework, call)
        gabbro.enable()
        enabled += microseconds_of_calls(framework, call)
        gabbro.disable()
    return [sorted(times)[len(times) // 4] for times in (alone, enabled)]


def main(framework_name):
    framework = FRAMEWORKS[framework_name]()
    for name, shapes in SHAPES.items():
        for dtype in "float32", "float64":
            for shape in shapes:
                x = framework.upload(PROBLEMS[name].matrix(shape, dtype))
                alone, enabled = compare(framework, partial(PROBLEMS[name].call, framework, x))
                title = f"{framework_name:6}{name:9}{dtype:8}{'x'.join(map(str, shape)):9}"
                print(f"{title}{alone:8.1f}{enabled:8.1f}{enabled - alone:+9.1f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
