foreach(name advice examples widths)
  assay_test(prove_${name} SOURCES test_${name}.c LIBRARIES assay_test_support)
endforeach()
