"""Times unedited calls of PyTorch, JAX or CuPy, in ms. Run it alone, and under gabbro-run or with --enable."""

import statistics
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "frameworks"))
from frameworks import FRAMEWORKS, enable_if_asked
from problems import PROBLEMS

LARGE = [
    ("svd", "float64", (2048, 2048)),
    ("svd", "float32", (512, 512)),
    ("eigh", "float32", (1024, 1024)),
    ("eigh", "float32", (64, 512, 512)),
    ("svd", "float64", (256, 64, 64)),
    ("eig", "float64", (1024, 1024)),
    ("eig", "float64", (200, 32, 32)),
    ("qr", "float32", (4096, 4096)),
    ("solve", "float64", (8192, 8192)),
    ("cholesky", "float64", (8192, 8192)),
]
SMALL = [(name, "float32", (n, n)) for name in ("eigh", "svd", "qr", "solve", "cholesky") for n in (2, 16, 64)]


def seconds_for(framework, call, x):
    """The median of the calls that fit in a tenth of a second, and of two at least, after one to warm up."""
    framework.wait(call(framework, x))
    times = []
    while len(times) < 2 or sum(times) < 0.1:
        start = time.perf_counter()
        framework.wait(call(framework, x))
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(framework_name):
    framework = FRAMEWORKS[framework_name]()
    for name, dtype, shape in LARGE + SMALL:
        problem = PROBLEMS[name]
        seconds = seconds_for(framework, problem.call, framework.upload(problem.matrix(shape, dtype)))
        print(f"{framework_name:6}{name:9}{dtype:8}{'x'.join(map(str, shape)):11}{1e3 * seconds:10.4f}", flush=True)


if __name__ == "__main__":
    main(*enable_if_asked(sys.argv[1:]))
