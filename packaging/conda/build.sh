#!/bin/bash
# conda's compilers set CC, FC and their flags. Its OpenBLAS has LAPACKE inside.
set -euo pipefail
cuda=(NVCC=)
if [[ ${cuda_compiler_version:-None} != None ]]; then
    toolkit=("$PREFIX"/targets/*-linux)
    cuda=(NVCC="$BUILD_PREFIX/bin/nvcc" CUDA_HOME="${toolkit[0]}" GPU_TARGET=all)
fi
make -j"$CPU_COUNT" install prefix="$PREFIX" "${cuda[@]}" LAPACK_LIBS=-lopenblas SCALAPACK_LIBS=
