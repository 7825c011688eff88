assay_test(hunt_mutants SOURCES test_mutants.c LIBRARIES assay_checker assay_test_support)
foreach(name campaign findings found)
  assay_test(hunt_${name} SOURCES test_${name}.c LIBRARIES assay_test_support)
endforeach()
