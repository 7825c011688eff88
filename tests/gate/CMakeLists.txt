foreach(name baseline shards formats schema)
  assay_test(gate_${name} SOURCES test_${name}.c LIBRARIES assay_checker assay_test_support)
endforeach()
