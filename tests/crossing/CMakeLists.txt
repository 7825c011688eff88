assay_test(crossing_cases SOURCES test_cases.c LIBRARIES assay_test_support)
