foreach(topic IN ITEMS circuits soft_float lemmas preprocessing linear integers engines)
  assay_test(solver_${topic}_test SOURCES ${topic}_test.c LIBRARIES term_support)
endforeach()
assay_test(solver_queries_test SOURCES queries_test.c notation.c LIBRARIES term_support)
