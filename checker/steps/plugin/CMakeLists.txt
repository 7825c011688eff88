# The plugin that records steps is optional, and is built only where LLVM's headers are. For a fork,
# give its llvm-config as -DLLVM_CONFIG=PATH.
find_program(LLVM_CONFIG llvm-config-22)
if(NOT LLVM_CONFIG)
  return()
endif()
execute_process(COMMAND ${LLVM_CONFIG} --includedir --version OUTPUT_VARIABLE llvm_facts
                OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REGEX MATCH "^([^\n]*)\n([0-9]+)" llvm_facts "${llvm_facts}")
set(llvm_headers ${CMAKE_MATCH_1})
set(llvm_release ${CMAKE_MATCH_2})
if(NOT EXISTS ${llvm_headers}/llvm/Plugins/PassPlugin.h)
  return()
endif()
# A build tree of LLVM keeps its generated headers in a second folder.
execute_process(COMMAND ${LLVM_CONFIG} --cppflags OUTPUT_VARIABLE llvm_flags)
string(REGEX MATCHALL "-I[^ \n]+" llvm_headers "${llvm_flags}")
list(TRANSFORM llvm_headers REPLACE "^-I" "")

enable_language(CXX)
# It runs inside the compiler, so the project's flags, sanitizers above all, are not for it.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
set(CMAKE_CXX_FLAGS_RELEASE "-O1")
set(CMAKE_CXX_FLAGS_DEBUG "")

add_library(assay_steps MODULE Excerpt.cpp Recorder.cpp)
set_target_properties(assay_steps PROPERTIES PREFIX "" OUTPUT_NAME assay-steps-${llvm_release}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} CXX_STANDARD 17
                      CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${ASSAY_WERROR})
target_include_directories(assay_steps SYSTEM PRIVATE ${llvm_headers})
target_compile_options(assay_steps PRIVATE -Wall -Wextra -fno-rtti)
add_dependencies(assay assay_steps)
install(TARGETS assay_steps LIBRARY DESTINATION lib/assay)
