foreach(name reader pairs passes reports)
  assay_test(mlir_${name} SOURCES test_${name}.c LIBRARIES assay_test_support assay_checker)
endforeach()
assay_test(mlir_runner SOURCES test_runner.c generator.c LIBRARIES prover_support)
