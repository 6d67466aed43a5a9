"""Gabbro's package for Spack 1.0 and later. `spack dev-build gabbro@0.1.0` builds it from a checkout."""

from pathlib import Path

from spack.package import Prefix, Spec, conflicts, depends_on, license, variant, version, which
from spack_repo.builtin.build_systems.cuda import CudaPackage
from spack_repo.builtin.build_systems.makefile import MakefilePackage


class Gabbro(MakefilePackage, CudaPackage):
    """Dense linear algebra on NVIDIA GPUs, with MAGMA's API and layers for LAPACK, ScaLAPACK and cuSOLVER programs."""

    url = f"file://{Path.cwd()}/gabbro-0.1.0.tar.gz"  # as `make dist` names it
    manual_download = True
    license("BSD-3-Clause")
    version("0.1.0")

    variant("cuda", default=True, description="Run on NVIDIA GPUs, and not on the CPU alone")
    variant("fortran", default=True, description="Install the Fortran modules")
    variant("ilp64", default=False, description="Make magma_int_t 64 bits wide")

    depends_on("c", type="build")
    depends_on("cxx", type="build", when="+cuda")
    depends_on("fortran", type="build", when="+fortran")
    depends_on("binutils", type="build")
    depends_on("openblas~ilp64 threads=pthreads")
    depends_on("cuda@12.5:", when="+cuda")
    for arch in CudaPackage.cuda_arch_values:
        if not arch.isdigit() or int(arch) < 75:
            conflicts(f"cuda_arch={arch}", msg="Gabbro takes plain compute capabilities from 75 on")

    def edit(self, spec: Spec, prefix: Prefix) -> None:
        options = {
            "prefix": prefix,
            "CPPFLAGS": spec["openblas"].headers.cpp_flags,
            "LAPACK_LIBS": spec["openblas"].libs.ld_flags,
            "SCALAPACK_LIBS": "",
            "NVCC": "",
        }
        if spec.satisfies("+cuda"):
            archs = [f"sm_{arch}" for arch in spec.variants["cuda_arch"].value if arch != "none"]
            options |= {"NVCC": spec["cuda"].prefix.bin.nvcc, "GPU_TARGET": " ".join(archs) or "all"}
        if spec.satisfies("~fortran"):
            options["FC"] = ""
        if spec.satisfies("+ilp64"):
            options["ILP64"] = "1"
        Path("make.inc").write_text("".join(f"{name} = {value}\n" for name, value in options.items()))

    def check(self) -> None:
        """The whole of `make check` takes long, and needs other packages."""
        which("build/bin/gabbro-info", required=True)()

    def test_installation(self) -> None:
        """Runs the self-test."""
        which(self.prefix.bin.join("gabbro-info"), required=True)()
