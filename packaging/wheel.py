"""Hatchling's hook for the wheel. It runs make, and adds the libraries, the programs and a private OpenBLAS.

Options such as NVCC, GPU_TARGET and BUILD come from the environment, or from make.inc, as they do for make.
"""

import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ADVICE = "On Debian or Ubuntu: sudo apt install make gcc patchelf libopenblas-dev liblapacke-dev"
PROBE = """
#include <cblas.h>
#include <lapacke.h>
int main(void) { return openblas_get_num_threads() + LAPACKE_dpotrf_work(LAPACK_COL_MAJOR, 'L', 0, 0, 1); }
"""

# The wheel carries no library that every Linux has, and none of NVIDIA's.
NOT_CARRIED = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|mvec|gcc_s|stdc\+\+|cudart|cublas.*))\.so")

# By CUDA's major version: NVIDIA's wheels, and the folders of their libraries.
NVIDIA_WHEELS = {
    "12": {"nvidia-cublas-cu12": "cublas", "nvidia-cuda-runtime-cu12": "cuda_runtime"},
    "13": {"nvidia-cublas": "cu13", "nvidia-cuda-runtime": "cu13"},
}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


class Make:
    def __init__(self, root: str) -> None:
        for program in "make", "strip", "patchelf":
            if not shutil.which(program):
                raise SystemExit(f"Gabbro's build needs {program}. {ADVICE}")
        self.command = ["make", "--no-print-directory", "-C", root, f"BUILD={os.environ.get('BUILD', 'build/wheel')}"]

    def variable(self, name: str) -> str:
        return output_of(*self.command, f"print-{name}")

    def check_requirements(self) -> None:
        compiler = shlex.split(self.variable("CC"))
        if not shutil.which(compiler[0]):
            raise SystemExit(f"Gabbro needs a C compiler, but there is no {compiler[0]}. {ADVICE}")
        options = [word for name in ("CPPFLAGS", "LDFLAGS", "LAPACK_LIBS") for word in shlex.split(self.variable(name))]
        with tempfile.TemporaryDirectory() as folder:
            probe = subprocess.run([*compiler, "-xc", "-", *options, "-o", f"{folder}/probe"], input=PROBE, text=True)
        if probe.returncode:
            raise SystemExit(
                f"Gabbro needs OpenBLAS and LAPACKE, with their headers. {ADVICE}\n"
                "If they are in another place, name it in CPPFLAGS and LAPACK_LIBS."
            )

    def build(self) -> None:
        jobs = [] if "-j" in os.environ.get("MAKEFLAGS", "") else [f"-j{len(os.sched_getaffinity(0))}"]
        if subprocess.run([*self.command, *jobs, "python"]).returncode:
            raise SystemExit("Gabbro's build has failed; make's messages are above.")


def carried_dependencies(library: Path) -> dict[str, Path]:
    """By soname. They are OpenBLAS, and the Fortran run time that it needs."""
    found = dict(re.findall(r"^\s*(\S+) => (.+?)(?: \(0x.*)?$", output_of("ldd", library), re.MULTILINE))
    needed = {name: found[name] for name in found if not NOT_CARRIED.match(name)}
    if missing := [name for name, path in needed.items() if path == "not found"]:
        raise SystemExit(f"The dynamic linker cannot find {missing[0]}; add -Wl,-rpath,FOLDER to LAPACK_LIBS.")
    return {name: Path(path) for name, path in needed.items()}


def private_name(soname: str) -> str:
    """A process has one library of each soname, so ours must not take the place of NumPy's, nor that of ours."""
    return soname.replace("lib", "libgabbro-", 1)


def relink(library: Path, carried: dict[str, Path], folders: list[str]) -> None:
    """An RPATH, unlike a RUNPATH, comes before LD_LIBRARY_PATH. So we load the same cuBLAS as the frameworks do."""
    for name in carried:
        output_of("patchelf", "--replace-needed", name, private_name(name), library)
    if library.parent.name == "lib":
        output_of("patchelf", "--set-soname", library.name, library)
    output_of("patchelf", "--force-rpath", "--set-rpath", ":".join(["$ORIGIN/../lib", *folders]), library)


def licences_of(file: Path) -> dict[str, Path]:
    """From the Debian package that has the file, with the common licences to which that refers."""
    query = ["dpkg-query", "--search", str(file.resolve())]
    owner = subprocess.run(query, capture_output=True, text=True).stdout if shutil.which(query[0]) else ""
    package = owner.partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    if not notice.is_file():
        print(f"The licence of {file} is unknown. Add it before you pass this wheel on.")
        return {}
    common = map(Path, re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(errors="replace")))
    return {package: notice} | {path.name: path for path in common if path.is_file()}


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise SystemExit("Gabbro has no editable installation. Run `make python`, and set PYTHONPATH=build/python.")
        make = Make(self.root)
        make.check_requirements()
        make.build()
        self.scratch = tempfile.TemporaryDirectory()
        package = Path(self.scratch.name)
        build_data["dependencies"] += self.lay_out(make, package)
        build_data["force_include"] |= {str(folder): f"gabbro/{folder.name}" for folder in package.iterdir()}
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_")

    def lay_out(self, make: Make, package: Path) -> list[str]:
        """Fills the package's folders, and returns the other wheels that it needs."""
        lib, licences = package / "lib", package / "licenses"
        for folder in lib, licences, package / "bin":
            folder.mkdir()
        for name in make.variable("WHEEL_FILES").split():
            built = Path(self.root, name)
            output_of("strip", "--strip-unneeded", built, "-o", package / built.parent.name / built.name)

        libgabbro = lib / "libgabbro.so.0"
        carried = carried_dependencies(libgabbro)
        for name, path in carried.items():
            relink(Path(shutil.copyfile(path, lib / private_name(name))), carried, [])
        lapacke = Path(output_of(*shlex.split(make.variable("CC")), "-print-file-name=liblapacke.a"))
        for path in [*carried.values(), *filter(Path.is_absolute, [lapacke])]:
            for name, licence in licences_of(path).items():
                shutil.copyfile(licence, licences / name)

        cuda = re.search(r"libcudart\.so\.(\d+)", output_of("patchelf", "--print-needed", libgabbro))
        wheels = NVIDIA_WHEELS.get(cuda[1], {}) if cuda else {}
        folders = [f"$ORIGIN/../../nvidia/{folder}/lib" for folder in dict.fromkeys(wheels.values())]
        folders += [f"{make.variable('CUDA_HOME')}/lib64"] if cuda else []
        relink(libgabbro, carried, folders)
        relink(package / "bin" / "gabbro-info", carried, folders)
        return [f"{name}=={cuda[1]}.*" for name in wheels] if cuda else []

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
