# Checks a tree of lit tests under CTest, in shards that `ctest -j` runs side by side:
#
#   cmake -S examples/ctest -B build-ctest -DTREE=llvm/test/Transforms && ctest --test-dir build-ctest -j8
cmake_minimum_required(VERSION 3.20)
project(validate LANGUAGES NONE)
enable_testing()

find_program(ASSAY assay REQUIRED)
find_program(OPT NAMES opt-22 opt REQUIRED)
set(TREE ${CMAKE_CURRENT_SOURCE_DIR}/../lit CACHE PATH "The tests to check")
set(SHARDS 4 CACHE STRING "Into how many tests to split the tree")

foreach(shard RANGE 1 ${SHARDS})
  add_test(NAME refinement-${shard}
           COMMAND ${ASSAY} run --run-lines --opt ${OPT} --shard ${shard}/${SHARDS} --jobs 1
                   --cache ${CMAKE_CURRENT_BINARY_DIR}/assay-cache --allow bounded ${TREE})
endforeach()
