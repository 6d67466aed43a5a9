"""Truncates the bond of a block-sparse tensor, as DMRG and TEBD do with a conserved charge.

Across the bond, the tensor is a block-diagonal matrix with a block for each charge. One call decomposes all blocks,
whatever their sizes, and the largest singular values of them all are kept. It uses CuPy if that is installed.
"""

import importlib
import importlib.util
import math
import time
from typing import Any

import gabbro.linalg

xp = importlib.import_module("cupy" if importlib.util.find_spec("cupy") else "numpy")
Blocks = dict[int, Any]  # by charge


def random_state(largest: int) -> Blocks:
    """The sectors shrink away from the charge 0, and their singular values decay, as in a ground state."""
    xp.random.seed(0)
    state = {}
    for charge in range(-12, 13):
        weight = math.exp(-(charge**2) / 40)
        m, n = math.ceil(largest * weight), math.ceil(largest * math.exp(-((charge - 1) ** 2) / 40))
        left, right = xp.random.standard_normal((m, m)), xp.random.standard_normal((m, n))
        state[charge] = left * (weight * xp.exp(-20 * xp.arange(m) / largest)) @ right
    return state


def truncate(state: Blocks, bond: int) -> tuple[Blocks, Blocks, float]:
    """The two factors, with `bond` columns and rows in all, and the squared norm of what is dropped."""
    U, S, Vh = gabbro.linalg.svd(list(state.values()), full_matrices=False)
    spectrum = xp.sort(xp.concatenate(S))[::-1]
    left, right = {}, {}
    for charge, u, s, vh in zip(state, U, S, Vh, strict=True):
        kept = int((s >= spectrum[bond - 1]).sum())
        left[charge], right[charge] = u[:, :kept], s[:kept, None] * vh[:kept]
    return left, right, float((spectrum[bond:] ** 2).sum())


if __name__ == "__main__":
    state = random_state(largest=128)
    truncate(state, bond=400)  # the first call starts the library
    started = time.perf_counter()
    left, right, dropped = truncate(state, bond=400)
    seconds = time.perf_counter() - started

    norm = sum(float((block**2).sum()) for block in state.values())
    error = sum(float(((state[charge] - left[charge] @ right[charge]) ** 2).sum()) for charge in state)
    print(f"{len(state)} blocks on {xp.__name__}, truncated in {1e3 * seconds:.1f} ms")
    print("columns kept for each charge:", *(u.shape[1] for u in left.values()))
    print(f"discarded weight {dropped / norm:.6e}; measured error {error / norm:.6e}")
    if not math.isclose(error, dropped, rel_tol=1e-8):
        raise SystemExit("the error is not the discarded weight")
