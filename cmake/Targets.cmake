# A folder with code is a target. Its sources are the folder's .cpp files, so a new file needs no build change.

# Static libraries may link each other in a circle unless this forbids it.
set_property(GLOBAL PROPERTY GLOBAL_DEPENDS_NO_CYCLES ON)

# Lets a target, and those that link it, include the headers of `folder` by their paths from the project's root.
# The root itself is on no include path of the product. Each target has a folder of symbolic links in its place, so
# including a header without linking its library fails to compile.
function(breakwater_offer_headers target folder)
    set(links ${PROJECT_BINARY_DIR}/include/${target})
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH parent)
    file(MAKE_DIRECTORY ${links}/${parent})
    file(CREATE_LINK ${folder} ${links}/${path} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${links})
endfunction()

# Sets `result` to the current folder's sources, leaving out main.cpp.
function(breakwater_folder_sources result recurse)
    if(recurse)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    else()
        file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    endif()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Compiles a target's sources as one unit for each folder. A *_simd.cpp includes itself, so it stands alone.
function(breakwater_group_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${BREAKWATER_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources EXCLUDE REGEX "_simd\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# breakwater_library(NAME [RECURSE] [PUBLIC libraries...] [PRIVATE libraries...]
#                    [NATIVE_SOURCES files...] [NATIVE_LIBRARIES libraries...])
# A library is PUBLIC if the folder's headers include it. The browser's build leaves out what is named NATIVE.
function(breakwater_library name)
    cmake_parse_arguments(ARG "RECURSE" "" "PUBLIC;PRIVATE;NATIVE_SOURCES;NATIVE_LIBRARIES" ${ARGN})
    breakwater_folder_sources(sources ${ARG_RECURSE})
    if(EMSCRIPTEN)
        list(TRANSFORM ARG_NATIVE_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
        list(REMOVE_ITEM sources ${ARG_NATIVE_SOURCES})
    else()
        list(APPEND ARG_PRIVATE ${ARG_NATIVE_LIBRARIES})
    endif()
    add_library(${name} STATIC ${sources})
    breakwater_offer_headers(${name} ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    breakwater_group_sources(${name})
endfunction()

# breakwater_program(NAME libraries...) builds the folder's main.cpp.
function(breakwater_program name)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN} CLI11::CLI11)
    # A main.cpp only parses options, and optimising CLI11 costs more build time than any other file.
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(programs ${name})
endfunction()
add_custom_target(programs)

# breakwater_tests(NAME libraries...) builds the folder's GoogleTest files, and labels their tests NAME.
function(breakwater_tests name)
    breakwater_folder_sources(sources FALSE)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE ${ARGN} test_support GTest::gmock GTest::gtest_main rapidcheck)
    # The code under test is optimised. Optimising assertions would only slow the build.
    target_compile_options(${name} PRIVATE -O0)
    breakwater_group_sources(${name})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name} TIMEOUT 300
                         ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# breakwater_benchmarks(NAME libraries...) builds the folder's Google Benchmark files.
function(breakwater_benchmarks name)
    breakwater_folder_sources(sources FALSE)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE ${ARGN} test_support benchmark::benchmark_main)
    breakwater_group_sources(${name})
endfunction()

# Adds each folder below the current one that has a CMakeLists.txt, apart from those named.
function(breakwater_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder IN_LIST ARGN)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()
