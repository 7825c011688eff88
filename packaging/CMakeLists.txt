include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS assay)
foreach(alias IN LISTS ASSAY_ALIASES)
  install(FILES ${PROJECT_BINARY_DIR}/${alias} TYPE BIN)
endforeach()

install(TARGETS libassay EXPORT assay)
install(FILES ${PROJECT_SOURCE_DIR}/checker/library/assay.h TYPE INCLUDE)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/assay)
install(EXPORT assay NAMESPACE assay:: FILE assay-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(assay-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/assay-config-version.cmake DESTINATION ${package_folder})

add_executable(print_manuals manuals.c)
target_link_libraries(print_manuals PRIVATE assay_checker)

function(assay_manual kind name destination)
  add_custom_command(OUTPUT ${name} COMMAND print_manuals ${kind} > ${name} DEPENDS print_manuals)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()
assay_manual(man assay.1 ${CMAKE_INSTALL_MANDIR}/man1)
assay_manual(bash assay.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
assay_manual(zsh _assay ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
assay_manual(fish assay.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
add_custom_target(manuals ALL DEPENDS assay.1 assay.bash _assay assay.fish)
install(FILES assay-tv.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
        USE_SOURCE_PERMISSIONS)

# CaDiCaL and SPIRV-Tools are linked in, so their notices must go with ours.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ cadical-notice.txt notice)
if(ASSAY_SPIRV)
  file(READ spirv-tools-notice.txt spirv_notice)
  string(APPEND notice "\n${spirv_notice}")
endif()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${licence}\n${notice}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)

# All that `cmake --install` needs, without the tests.
add_custom_target(installable DEPENDS assay libassay manuals)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The assay authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "translation validator for LLVM, MLIR and SPIR-V")
set(CPACK_PACKAGE_DESCRIPTION "assay runs a real pass and proves that the output refines the input under
undef and poison, or shows a counterexample. This package has the program,
and libassay with its header and CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# `check` on text needs no opt, and `run` is often given the user's own.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "llvm-22 | llvm-19 | llvm-16 | llvm")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "mlir-22-tools, spirv-tools, glslang-tools")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
