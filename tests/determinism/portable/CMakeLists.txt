# determinism_check as a project of its own, for scripts/determinism. It takes its libraries as headers alone, so a
# cross compiler needs no packages of its own architecture. GENERATED is the main build's folder of generated headers.
cmake_minimum_required(VERSION 3.25)
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    return()
endif()
project(BreakwaterDeterminism LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
string(REGEX REPLACE "/$" "" root ${root})
option(BREAKWATER_UNITY "" ON)
include(${root}/cmake/Compiler.cmake)
include(${root}/cmake/Targets.cmake)

include_directories(${root})
include_directories(SYSTEM ${GENERATED})
add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL BREAKWATER_SOURCE_DIR="${root}" BREAKWATER_PROGRAM_DIR="")
# The linker drops what is never called, so the rest of the project need not be built.
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-Wl,--gc-sections)

file(GLOB_RECURSE rules CONFIGURE_DEPENDS ${root}/shared/math/*.cpp ${root}/shared/world/*.cpp ${root}/shared/sim/*.cpp)
file(GLOB check CONFIGURE_DEPENDS ${root}/tests/determinism/*.cpp ${root}/shared/fingerprint/*.cpp)
list(REMOVE_ITEM check ${root}/shared/fingerprint/main.cpp)
add_executable(determinism_check ${rules} ${check})
target_compile_options(determinism_check PRIVATE ${OPTIMISE})
breakwater_group_sources(determinism_check)

set(reading shared/os/descriptor.cpp shared/os/files.cpp shared/settings/move_file.cpp shared/settings/toml_file.cpp
    shared/settings/toml_parsing.cpp shared/text/text.cpp tests/support/paths.cpp)
list(TRANSFORM reading PREPEND ${root}/)
add_library(reading OBJECT ${reading})
set_target_properties(reading PROPERTIES UNITY_BUILD ON)
target_compile_options(reading PRIVATE -O0)
target_link_libraries(determinism_check PRIVATE reading)

if(CMAKE_CROSSCOMPILING)
    # Choosing a target at run time is all that Highway needs its library for.
    target_compile_definitions(determinism_check PRIVATE HWY_COMPILE_ONLY_STATIC)
    target_link_options(determinism_check PRIVATE -static)
    string(APPEND CMAKE_CXX_FLAGS " -Wno-psabi") # Hides notes on how GCC before 10 passed pairs.
else()
    find_package(hwy REQUIRED)
    target_link_libraries(determinism_check PRIVATE hwy::hwy)
endif()
