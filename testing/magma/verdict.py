"""Runs one of MAGMA's programs, and judges its output. Many exit with 0 after a failed check, or check nothing."""

import re
import subprocess
from pathlib import Path

SECONDS = 120
COMPLAINT = re.compile(r"\bfail(ed|s)?\b|returned error|\bError:|^gabbro: ")
PASSED_CHECK = re.compile(r"\bok\b|tests passed|is CORRECT")
NOT_IN_MAGMA = "not available for real precisions"


def run(program: Path, arguments: str, folder: Path) -> tuple[int, str]:
    command = [str(program), *arguments.split()]
    try:
        result = subprocess.run(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", timeout=SECONDS
        )
    except subprocess.TimeoutExpired:
        return 1, f"failed to end in {SECONDS} s"
    return result.returncode, result.stdout


def fault_in(status: int, output: str, must_check: bool) -> str:
    """Empty if the run ended well, and shows a check that passed and none that did not."""
    lines = [" ".join(line.split()) for line in output.splitlines() if not line.startswith("%")]
    complaints = [line for line in lines if COMPLAINT.search(line)]
    if complaints:
        return f"prints '{complaints[0]}'"
    if status:
        return f"ends with status {status}"
    return "shows no check" if must_check and not any(map(PASSED_CHECK.search, lines)) else ""


def fault_of_runs(program: Path, runs: list[str], folder: Path) -> str:
    """That of the first run which has one. An example checks nothing, so it need only end well."""
    fault = f"{program.name} has no run in this precision"
    for arguments in runs:
        status, output = run(program, arguments, folder)
        if NOT_IN_MAGMA not in output:
            fault = fault_in(status, output, must_check=program.name.startswith("testing"))
            if fault:
                return f"{program.name} {arguments}: {fault}"
    return fault
