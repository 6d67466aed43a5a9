#!/bin/bash
# conda's compilers set CC, FC and their flags. Its OpenBLAS has LAPACKE inside.
set -euo pipefail
nvcc=
[[ ${cuda_compiler_version:-None} == None ]] || nvcc=$BUILD_PREFIX/bin/nvcc
make -j"$CPU_COUNT" install prefix="$PREFIX" NVCC="$nvcc" CUDA_HOME="$PREFIX" GPU_TARGET=all LAPACK_LIBS=-lopenblas SCALAPACK_LIBS=
