# Builds against an installed assay:  cmake -S . -B build && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(check_folds LANGUAGES C)

find_package(assay 0.1 REQUIRED)
add_executable(check_folds check_folds.c)
target_link_libraries(check_folds PRIVATE assay::assay)
