add_library(ir_test_support STATIC support.c)
target_link_libraries(ir_test_support PUBLIC assay_ir PkgConfig::CMOCKA)

foreach(topic alive2 cfg compare layout reader round_trip syntax_errors verify)
  assay_test(test_ir_${topic} SOURCES test_${topic}.c LIBRARIES ir_test_support)
endforeach()
