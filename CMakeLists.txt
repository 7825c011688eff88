cmake_minimum_required(VERSION 3.25)
project(assay VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions guard soundness, so release builds keep them.
set(CMAKE_C_FLAGS_RELEASE "-O2")

option(ASSAY_WERROR "Treat warnings as errors" OFF)
option(ASSAY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ASSAY_FUZZ "Build tests/fuzz with clang's libFuzzer" OFF)

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla)
add_compile_definitions(_GNU_SOURCE)
if(ASSAY_WERROR)
  add_compile_options(-Werror)
endif()
if(ASSAY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()
if(ASSAY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link -Wno-missing-field-initializers)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)
find_library(CADICAL cadical REQUIRED)

find_library(SPIRV_TOOLS SPIRV-Tools)
find_path(SPIRV_HEADERS spirv/unified1/spirv.h)
include(CMakeDependentOption)
cmake_dependent_option(ASSAY_SPIRV "Read SPIR-V, through SPIRV-Tools" ON
                       "SPIRV_TOOLS;SPIRV_HEADERS" OFF)

# One library for each layer; each links only to the layer below it.
function(assay_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  if(ASSAY_SPIRV)
    list(FILTER sources EXCLUDE REGEX "/spirv/absent\\.c$")
  else()
    set(spirv_sources ${sources})
    list(FILTER spirv_sources INCLUDE REGEX "/spirv/(absent|form)\\.c$")
    list(FILTER sources EXCLUDE REGEX "/${name}/spirv/[^/]*$")
    list(APPEND sources ${spirv_sources})
  endif()
  add_library(assay_${name} STATIC ${sources})
  # For libassay. Nothing in a layer is exported, so the code is as fast as a program's.
  set_target_properties(assay_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                 C_VISIBILITY_PRESET hidden)
  target_include_directories(assay_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(assay_${name} PUBLIC ${ARGN})
endfunction()

assay_layer(ir PkgConfig::GLIB PkgConfig::MPFR PkgConfig::GMP PkgConfig::XXHASH m)
if(ASSAY_SPIRV)
  target_include_directories(assay_ir SYSTEM PUBLIC ${SPIRV_HEADERS})
  target_link_libraries(assay_ir PUBLIC ${SPIRV_TOOLS} stdc++ m)
endif()
assay_layer(semantics assay_ir)
# The shipped definitions of intrinsics are part of the program, as a list of bytes.
set(definitions ${PROJECT_SOURCE_DIR}/semantics/definitions/x86.ll)
file(READ ${definitions} definition_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," definition_bytes "${definition_bytes}")
file(CONFIGURE OUTPUT embedded/x86.ll.inc CONTENT "${definition_bytes}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${definitions})
target_include_directories(assay_semantics PRIVATE ${PROJECT_BINARY_DIR}/embedded)
# CaDiCaL is a static library in C++.
assay_layer(checker assay_semantics PkgConfig::JANSSON PkgConfig::Z3 ${CADICAL} stdc++ m)

add_executable(assay checker/main.c)
target_link_libraries(assay PRIVATE assay_checker)
set_source_files_properties(checker/version.c PROPERTIES
                            COMPILE_DEFINITIONS ASSAY_VERSION="${PROJECT_VERSION}")

# Under these names the program takes other arguments.
set(ASSAY_ALIASES assay-tv)
foreach(alias IN LISTS ASSAY_ALIASES)
  file(CREATE_LINK assay ${PROJECT_BINARY_DIR}/${alias} SYMBOLIC)
endforeach()

add_library(libassay SHARED checker/library/assay.c)
add_library(assay::assay ALIAS libassay)
set(symbols ${PROJECT_SOURCE_DIR}/checker/library/symbols.map)
set_target_properties(libassay PROPERTIES OUTPUT_NAME assay EXPORT_NAME assay SOVERSION 0
                                          VERSION ${PROJECT_VERSION} LINK_DEPENDS ${symbols})
target_link_libraries(libassay PRIVATE assay_checker)
target_link_options(libassay PRIVATE LINKER:--version-script=${symbols})
target_include_directories(libassay INTERFACE $<INSTALL_INTERFACE:include>
                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/checker/library>)

add_subdirectory(packaging)
add_subdirectory(checker/steps/plugin)
add_subdirectory(examples)
add_subdirectory(bench)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
