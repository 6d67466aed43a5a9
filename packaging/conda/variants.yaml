# conda-forge's own pins take the place of these in a feedstock.
cuda_compiler: [cuda-nvcc]
cuda_compiler_version: ["13.0", "None"]
c_stdlib: [sysroot]
c_stdlib_version: ["2.28"]
c_compiler_version: ["14"]
cxx_compiler_version: ["14"]
fortran_compiler_version: ["14"]
