foreach(name tv inputs install)
  assay_test(shipping_${name} SOURCES test_${name}.c LIBRARIES assay_test_support)
endforeach()
add_dependencies(shipping_install installable check_folds)
target_compile_definitions(shipping_install PRIVATE ASSAY_BUILD_DIR="${PROJECT_BINARY_DIR}"
                           CHECK_FOLDS="$<TARGET_FILE:check_folds>")

assay_test(shipping_library SOURCES test_library.c LIBRARIES assay::assay assay_test_support)
