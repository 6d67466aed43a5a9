# cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=DIR, after make install prefix=DIR
cmake_minimum_required(VERSION 3.13)
project(GabbroExamples C CXX Fortran)
find_package(Gabbro 0.1 REQUIRED)
find_package(MAGMA 2.9 REQUIRED) # the same library

add_executable(from_c solve.c)
add_executable(from_cxx eigenvalues.cpp)
add_executable(from_fortran solve_magma2.f90)
target_link_libraries(from_c Gabbro::gabbro m)
target_link_libraries(from_cxx MAGMA::MAGMA)
target_link_libraries(from_fortran Gabbro::gabbro)
