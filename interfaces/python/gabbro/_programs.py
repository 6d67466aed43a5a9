"""The commands gabbro-run and gabbro-info, which become the programs that the package carries."""

import os
import signal
import sys
from pathlib import Path


def _become(name: str) -> None:
    # Python's start ignores two signals, and may set LC_CTYPE. The program must inherit neither change.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    entries = (entry.partition(b"=") for entry in Path("/proc/self/environ").read_bytes().split(b"\0"))
    environment = {name: value for name, _, value in entries if name}
    os.execve(Path(__file__).parent / "bin" / name, [name, *sys.argv[1:]], environment)


def run() -> None:
    _become("gabbro-run")


def info() -> None:
    _become("gabbro-info")
