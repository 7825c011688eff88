foreach(topic IN ITEMS circuits soft_float lemmas solver)
  assay_test(solver_${topic}_test SOURCES ${topic}_test.c LIBRARIES term_support)
endforeach()
