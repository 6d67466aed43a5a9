"""Times everyday calls of NumPy and SciPy, to be run with gabbro-run and without. Prints CSV."""

import sys
import time

import numpy as np
import scipy.linalg

N = int(sys.argv[1]) if len(sys.argv) > 1 else 4096
CALLS = 3


def time_calls(name, call, error_of):
    """The error is in roundoffs of the result's scale. The first call may be handed on, or may start CUDA."""
    for number in range(1, CALLS + 1):
        start = time.perf_counter()
        result = call()
        seconds = time.perf_counter() - start
        error = error_of(*result) / np.finfo(float).eps
        print(f"{name},{number},{seconds:.4f},{error:.1f}", flush=True)
        assert error < 30 * N**0.5


def relative(found, wanted):
    return np.linalg.norm(found - wanted) / np.linalg.norm(wanted)


rng = np.random.default_rng(1)
square, tall = rng.standard_normal((N, N)), rng.standard_normal((N * 20000 // 4096, N * 2000 // 4096))
symmetric, x, solution = square + square.T, rng.standard_normal(N), rng.standard_normal(tall.shape[1])
b = tall @ solution

print("routine,call,seconds,error")
time_calls("eigh", lambda: scipy.linalg.eigh(symmetric), lambda w, v: relative(symmetric @ (v @ x), v @ (w * x)))
time_calls("svd", lambda: np.linalg.svd(square), lambda u, s, vh: relative(u @ (s * (vh @ x)), square @ x))
time_calls("lstsq", lambda: np.linalg.lstsq(tall, b), lambda found, *_: relative(found, solution))
time_calls("scipy_lstsq", lambda: scipy.linalg.lstsq(tall, b), lambda found, *_: relative(found, solution))
