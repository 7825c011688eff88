# Built as the example plugin is.
enable_language(CXX)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
set(CMAKE_CXX_FLAGS_RELEASE "")
set(CMAKE_CXX_FLAGS_DEBUG "")

add_library(FaultyPasses MODULE FaultyPasses.cpp)
set_target_properties(FaultyPasses PROPERTIES PREFIX "" CXX_STANDARD 17 CXX_EXTENSIONS OFF
                                              COMPILE_WARNING_AS_ERROR ${ASSAY_WERROR})
get_target_property(llvm_headers SelectToAnd INCLUDE_DIRECTORIES)
target_include_directories(FaultyPasses SYSTEM PRIVATE ${llvm_headers})
target_compile_options(FaultyPasses PRIVATE -Wall -Wextra -fno-rtti)
