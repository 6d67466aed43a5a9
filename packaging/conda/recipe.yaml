# A recipe in conda-forge's form. It builds this checkout:
#     rattler-build build --recipe packaging/conda --channel conda-forge
# variants.yaml chooses the version of CUDA, or None for the CPU alone.
context:
  with_cuda: ${{ cuda_compiler_version != "None" }}

package:
  name: gabbro
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  skip: not linux
  script: build.sh
  variant:
    down_prioritize_variant: ${{ 0 if with_cuda else 1 }}

requirements:
  build:
    - make
    - ${{ stdlib("c") }}
    - ${{ compiler("c") }}
    - ${{ compiler("fortran") }}
    - if: with_cuda
      then:
        - ${{ compiler("cxx") }}
        - ${{ compiler("cuda") }}
  host:
    - openblas
    - if: with_cuda
      then:
        - cuda-version ${{ cuda_compiler_version }}.*
        - cuda-cudart-dev
        - cuda-nvtx-dev
        - libcublas-dev
        - libcusparse-dev
  run:
    - libopenblas
  run_constraints: # both have libmagma.so
    - libmagma <0a0
    - magma <0a0
  run_exports:
    - ${{ pin_subpackage("gabbro", upper_bound="x.x") }}

tests:
  - script:
      - gabbro-info
      - gabbro-run true
  - package_contents:
      include: [gabbro.h, magma_v2.h]
      lib: [gabbro, gabbro_lapack, magma]

about:
  summary: Dense linear algebra on NVIDIA GPUs, with MAGMA's API
  license: BSD-3-Clause
  license_file: LICENSE
