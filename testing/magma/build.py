"""Compiles and links MAGMA's programs with the flags of the installation's magma.pc."""

import os
import re
import shlex
import subprocess
from pathlib import Path

# Most of a tester's text is in these. None is ours or MAGMA's.
PRECOMPILED = ["cmath", "complex", "string", "vector", "cublas_v2.h", "cuda.h", "cuda_fp16.h", "cusparse_v2.h"]


class BuildError(Exception):
    pass


def diagnosis(output: str) -> str:
    names = re.findall(r"'(\w+)' (?:was not declared|does not name)|undefined reference to `(\w+)'", output)
    if names:
        return "lacks " + ", ".join(dict.fromkeys("".join(name) for name in names))
    return next((line for line in output.splitlines() if "error" in line.lower()), output).strip()


def run_tool(command: list[str], folder: Path) -> None:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    if result.returncode:
        raise BuildError(diagnosis(result.stderr))


class Builder:
    def __init__(self, prefix: Path, folder: Path, keeps_objects: bool) -> None:
        self.folder = folder
        description = next(prefix.glob("**/pkgconfig/magma.pc"))
        self.flags, self.libraries = (
            shlex.split(subprocess.check_output(["pkg-config", option, str(description)], text=True))
            for option in ("--cflags", "--libs")
        )
        self.libraries.append(f"-Wl,-rpath,{description.parents[1]}")
        self.flags += shlex.split(os.environ.get("CPPFLAGS", ""))
        self.libraries += shlex.split(os.environ.get("LDFLAGS", ""))
        headers = (prefix / "include").iterdir()
        self.headers_changed = 0 if keeps_objects else max(path.stat().st_mtime for path in headers)
        folder.mkdir(parents=True, exist_ok=True)

    def compiler(self, source: Path) -> list[str]:
        if source.suffix in (".f", ".f90", ".F90"):
            return [os.environ.get("FC", "gfortran"), "-Dmagma_devptr_t=integer(kind=8)", *self.flags]
        if source.suffix == ".c":
            return [os.environ.get("CC", "cc"), *self.flags]
        return [os.environ.get("CXX", "g++"), "-std=c++14", *self.flags]

    def precompile(self) -> None:
        header = self.folder / "precompiled.hpp"
        if not (self.folder / "precompiled.hpp.gch").exists():
            header.write_text("".join(f"#include <{name}>\n" for name in PRECOMPILED))
            run_tool([*self.compiler(header), header.name], self.folder)

    def compile(self, source: Path) -> str:
        target = self.folder / f"{source.stem}.o"
        if not target.exists() or target.stat().st_mtime < max(source.stat().st_mtime, self.headers_changed):
            first = ["-include", "precompiled.hpp"] * (source.suffix == ".cpp")
            run_tool([*self.compiler(source), *first, "-w", "-c", str(source), "-o", target.name], self.folder)
        return target.name

    def archive(self, objects: list[str]) -> None:
        (self.folder / "libtest.a").unlink(missing_ok=True)
        run_tool(["ar", "rcs", "libtest.a", *objects], self.folder)

    def link(self, source: Path) -> Path:
        inputs = [self.compile(source), "libtest.a", "-Wl,--as-needed", *self.libraries, "-lgfortran"]
        run_tool([self.compiler(source)[0], *inputs, "-o", source.stem], self.folder)
        return self.folder / source.stem
