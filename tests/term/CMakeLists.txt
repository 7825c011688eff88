add_library(term_support STATIC random_terms.c term_support.c)
target_link_libraries(term_support PUBLIC assay_checker PkgConfig::CMOCKA)

foreach(topic IN ITEMS fold rewrite build float)
  assay_test(term_${topic}_test SOURCES ${topic}_test.c LIBRARIES term_support)
endforeach()
