"""Compares PyTorch, JAX and CuPy alone, under the `gabbro-run` on PATH, and after gabbro.enable(). It needs a GPU."""

import importlib.util
import os
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from cases import cases_for
from frameworks import FRAMEWORKS
from worker import CASE_MARK

WORKER = Path(__file__).with_name("worker.py")
COMMANDS = {
    "alone": [sys.executable, WORKER],
    "launcher": ["gabbro-run", sys.executable, WORKER],
    "enable": [sys.executable, WORKER, "--enable"],
}
ENVIRONMENT = {"GABBRO_LOG": "1", "XLA_PYTHON_CLIENT_PREALLOCATE": "false", "OPENBLAS_NUM_THREADS": "1"}
ROUNDOFFS = 100  # an error up to this always passes, and a larger one only if the framework's own is half as large
PROCESSES = 8  # they share the card in time slices, which makes each wait for it slow
ENABLED = {"torch": "eig|svd", "cupy": "eigh|eigvalsh|svd"}  # the cases that gabbro.enable() reaches
MAY_RAISE = re.compile(r"^(nan|inf|singular|indefinite) |\(0, ")


def run_group(folder, way, framework, group):
    """Returns a function from a case's name to its observation, and its part of the log."""
    own = folder / f"{way} {framework} {group}"
    own.mkdir()
    with (own / "log").open("w") as log:
        subprocess.run([*COMMANDS[way], framework, group, own], env=os.environ | ENVIRONMENT, stderr=log, check=False)
    whole_log = (own / "log").read_text()
    logs = dict(part.split("\n", 1) for part in whole_log.split(CASE_MARK)[1:])

    def outcome_of(name):
        assert (own / name).exists(), f"the process ended with: {whole_log[-1000:]}"
        return pickle.loads((own / name).read_bytes()), logs[name]

    return outcome_of


@pytest.fixture(scope="session")
def runs(request, tmp_path_factory):
    """The processes that the chosen tests need. Those that fill the card run last, and one at a time."""
    folder = tmp_path_factory.mktemp("frameworks")
    chosen = [item.callspec.params for item in request.session.items if "runs" in item.fixturenames]
    keys = sorted({(way, p["framework"], p["case"].group) for p in chosen for way in ("alone", p["way"])})
    futures = {}
    for fills_card, workers in (False, PROCESSES), (True, 1):
        with ThreadPoolExecutor(workers) as pool:
            futures |= {k: pool.submit(run_group, folder, *k) for k in keys if (k[2] == "full card") == fills_card}
    return futures


def parameters():
    for framework in FRAMEWORKS:
        absent = pytest.mark.skipif(not importlib.util.find_spec(framework), reason=f"{framework} is not installed")
        for case in cases_for(framework):
            can_enable = (
                framework in ENABLED and re.search(ENABLED[framework], case.name) and importlib.util.find_spec("gabbro")
            )
            for way in ["launcher", "enable"] if can_enable else ["launcher"]:
                yield pytest.param(
                    way, framework, case, id=f"{way} {framework} {case.group}: {case.name}", marks=absent
                )


@pytest.mark.parametrize(("way", "framework", "case"), list(parameters()))
def test_gabbro_changes_nothing_but_rounding(runs, way, framework, case):
    alone, _ = runs["alone", framework, case.group].result()(case.name)
    seen, log = runs[way, framework, case.group].result()(case.name)

    assert not isinstance(alone.same, str) or MAY_RAISE.search(case.name), alone.same
    assert seen.same == alone.same, log
    assert alone.hides_nan or not seen.hides_nan, log
    for error, error_alone in zip(seen.errors, alone.errors, strict=True):
        assert error <= max(ROUNDOFFS, 2 * error_alone), log
    if alone.values is not None:
        tolerance = np.finfo(alone.values.dtype).eps ** 0.5 * np.max(abs(alone.values), initial=0)
        np.testing.assert_allclose(seen.values, alone.values, rtol=0, atol=tolerance, equal_nan=False)
    assert " info=" in log or not case.is_taken, log
