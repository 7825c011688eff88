# These compare the step plugin with LLVM's own dumps, and need a faulty pass.
if(NOT TARGET assay_steps OR NOT TARGET FaultyPasses)
  return()
endif()
foreach(name each_pass builds)
  assay_test(steps_${name} SOURCES test_${name}.c LIBRARIES assay_test_support)
  add_dependencies(steps_${name} FaultyPasses)
  target_compile_definitions(steps_${name} PRIVATE FAULTY_PASSES="$<TARGET_FILE:FaultyPasses>"
                                                   STEP_PLUGIN="$<TARGET_FILE:assay_steps>")
endforeach()
