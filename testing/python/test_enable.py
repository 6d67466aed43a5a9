"""When gabbro.enable() and the launcher replace a framework's solvers. Each test is a process, with mock frameworks."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import gabbro
import pytest

PACKAGE = Path(gabbro.__file__).parent
MOCK_CUPY = """
from types import SimpleNamespace as Names
def eigh(a): return "theirs"
eigvalsh = svd = eigh
linalg = Names(eigh=eigh, eigvalsh=eigh, svd=eigh)
cuda, ndarray, original = Names(runtime=Names(is_hip=False)), None, eigh
"""


@pytest.fixture
def run(tmp_path):
    for name, source in {"cupy": MOCK_CUPY, "jax": "", "torch": ""}.items():
        (tmp_path / f"{name}.py").write_text(source)

    def run(program, *launcher):
        environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
        command = [*launcher, sys.executable, "-c", textwrap.dedent(program)]
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=60)
        assert result.returncode == 0, result.stderr
        return result.stdout + result.stderr

    return run


@pytest.mark.parametrize("start", ["import cupy; gabbro.enable()", "gabbro.enable(); import cupy"])
def test_enable_and_disable(run, start):
    program = f"""
        import gabbro, importlib.util, sys
        finders = list(sys.meta_path)
        {start}
        gabbro.enable()
        assert importlib.util.find_spec("torch").loader.get_source("torch") == "" and "torch" not in sys.modules
        assert cupy.linalg.svd is cupy.svd is not cupy.original and cupy.linalg.svd("no array") == "theirs"
        assert type(cupy.__loader__) is type(cupy.__spec__.loader) is type(gabbro.__loader__)
        gabbro.disable()
        assert cupy.linalg.svd is cupy.svd is cupy.original and sys.meta_path == finders
        import torch, jax
        gabbro.report()
    """
    assert run(program) == "gabbro: no call has been counted\n"


def test_a_missing_framework_stays_missing(run):
    program = """
        import gabbro, sys
        gabbro.enable()
        sys.path.clear()
        try:
            import torch
        except ModuleNotFoundError as error:
            print(error)
    """
    assert run(program) == "No module named 'torch'\n"


def test_an_unknown_framework_keeps_its_solvers(run):
    assert "gabbro: torch keeps its own solvers" in run("import gabbro; gabbro.enable(); import torch")


def test_a_setting_that_would_change_the_device(run):
    program = "import cupy, gabbro; gabbro.enable(); assert cupy.svd is cupy.original"
    assert "because GABBRO_BIND" in run(program, "env", "GABBRO_BIND=rank")


def test_jax_is_told_of_the_launcher(run):
    assert "<string>:1: UserWarning: JAX" in run("import jax, gabbro; gabbro.enable()")


def test_the_report_is_the_launchers(run):
    program = """
        import gabbro, numpy
        numpy.linalg.solve(numpy.eye(2), numpy.ones(2))
        from gabbro import _stand_in
        _stand_in.offer(_stand_in.Plan(b"torch.linalg.svd", refused=1), None, None)
        gabbro.report()
    """
    assert run(program).splitlines()[1].split()[:5] == ["gabbro:", "torch.linalg.svd", "0", "0.000", "1"]
    lines = run(program, PACKAGE / "bin" / "gabbro-run", "--report").splitlines()
    assert "torch.linalg.svd" in lines[-1] and lines[: len(lines) // 2] == lines[len(lines) // 2 :]
