if(NOT ASSAY_SPIRV)
  return()
endif()

add_library(spirv_support STATIC support.c)
target_link_libraries(spirv_support PUBLIC prover_support)
target_compile_definitions(spirv_support PRIVATE ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(name cases modules mutants passes)
  assay_test(spirv_${name} SOURCES ${name}_test.c LIBRARIES spirv_support)
endforeach()
