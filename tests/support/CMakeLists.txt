breakwater_library(test_support PUBLIC text)
# Tests share each other's fixtures, so they may include any header.
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
# Only this file knows where the checkout is, so that the compiler's cache serves every other from any checkout.
set_source_files_properties(paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "BREAKWATER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BREAKWATER_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
