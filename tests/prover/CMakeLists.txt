add_library(prover_support STATIC pairs.c trial.c)
target_link_libraries(prover_support PUBLIC assay_checker PkgConfig::CMOCKA)

assay_test(prover_cases SOURCES cases_test.c LIBRARIES prover_support)

file(GLOB value_sources CONFIGURE_DEPENDS programs/*.c sets/*.c)
assay_test(prover_values SOURCES values_test.c ${value_sources} LIBRARIES prover_support)

assay_test(prover_lli SOURCES lli_test.c chains/chain.c chains/steps.c LIBRARIES prover_support)

file(GLOB memory_sources CONFIGURE_DEPENDS bytes/*.c)
assay_test(prover_memory SOURCES memory_test.c ${memory_sources} LIBRARIES prover_support)

file(GLOB loop_sources CONFIGURE_DEPENDS laps/*.c)
assay_test(prover_loops SOURCES loops_test.c ${loop_sources} LIBRARIES prover_support)

assay_test(prover_recurrences SOURCES recurrences_test.c LIBRARIES prover_support)

assay_test(prover_shortcuts SOURCES shortcuts_test.c LIBRARIES prover_support)

assay_test(prover_x86 SOURCES x86_test.c LIBRARIES prover_support)
