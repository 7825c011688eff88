add_executable(check_folds library/check_folds.c)
target_link_libraries(check_folds PRIVATE assay::assay)

# The example plugin is for LLVM 22, and is built only where its headers are.
find_program(LLVM_CONFIG llvm-config-22)
if(NOT LLVM_CONFIG)
  return()
endif()
execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE llvm_headers
                OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT EXISTS ${llvm_headers}/llvm/Plugins/PassPlugin.h)
  return()
endif()

enable_language(CXX)
# It runs inside opt, so the project's flags, sanitizers above all, are not for it.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
set(CMAKE_CXX_FLAGS_RELEASE "")
set(CMAKE_CXX_FLAGS_DEBUG "")

add_library(SelectToAnd MODULE plugin/SelectToAnd.cpp)
set_target_properties(SelectToAnd PROPERTIES PREFIX "" CXX_STANDARD 17 CXX_EXTENSIONS OFF
                                             COMPILE_WARNING_AS_ERROR ${ASSAY_WERROR})
target_include_directories(SelectToAnd SYSTEM PRIVATE ${llvm_headers})
target_compile_options(SelectToAnd PRIVATE -Wall -Wextra -fno-rtti)
