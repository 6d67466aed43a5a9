"""Trains a small network with Shampoo, whose preconditioners are inverse fourth roots, found by batched eigh.

It is plain PyTorch, apart from the call of gabbro.enable(). Under gabbro-run it would not need that either.
"""

import time

import gabbro
import torch

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WIDTH, BLOCK, STEPS = (1024, 256, 10) if DEVICE == "cuda" else (64, 16, 10)


def as_blocks(matrix: torch.Tensor) -> torch.Tensor:
    """A view, with an axis for the rows of blocks and one for their columns."""
    return matrix.unfold(0, BLOCK, BLOCK).unfold(1, BLOCK, BLOCK)


def inverse_fourth_root(statistics: torch.Tensor) -> torch.Tensor:
    values, vectors = torch.linalg.eigh(statistics)
    damped = values.clamp(min=0) + 1e-4 * values[..., -1:]
    root: torch.Tensor = vectors * damped[..., None, :] ** -0.25 @ vectors.mT
    return root


def shampoo_step(weights: list[torch.Tensor], statistics: torch.Tensor, rate: float) -> None:
    """Each block G of a gradient moves its weights by L^(-1/4) G R^(-1/4), for the sums L of G G^T and R of G^T G."""
    G = torch.stack([as_blocks(W.grad) for W in weights if W.grad is not None])
    statistics += torch.stack([G @ G.mT, G.mT @ G])
    left, right = inverse_fourth_root(statistics)  # all blocks of all layers, in one call
    for W, step in zip(weights, left @ G @ right, strict=True):
        as_blocks(W.detach()).sub_(rate * step)
        W.grad = None


def train() -> tuple[float, float, float]:
    """The first loss, the last, and the seconds for a step after the first."""
    torch.manual_seed(0)
    weights = [(torch.randn(WIDTH, WIDTH, device=DEVICE) / WIDTH**0.5).requires_grad_() for _ in range(2)]
    inputs = torch.randn(4 * WIDTH, WIDTH, device=DEVICE)
    statistics = torch.zeros(2, len(weights), *as_blocks(weights[0]).shape, device=DEVICE)
    losses, times = [], []
    for _ in range(STEPS):
        loss = (torch.tanh(inputs @ weights[0]) @ weights[1] - inputs.flip(1)).square().mean()
        loss.backward()
        shampoo_step(weights, statistics, rate=0.1)
        losses.append(loss.item())
        times.append(time.perf_counter())
    return losses[0], losses[-1], (times[-1] - times[0]) / (STEPS - 1)


def show(title: str) -> None:
    first, last, seconds = train()
    print(f"{title:14} the loss falls from {first:.4f} to {last:.4f}, at {1e3 * seconds:.1f} ms a step")


if __name__ == "__main__":
    show("PyTorch alone:")
    gabbro.enable()
    show("With Gabbro:")
    gabbro.report()
