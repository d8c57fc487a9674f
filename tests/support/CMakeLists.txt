breakwater_library(test_support PUBLIC text)
# Only this file knows where the checkout is, so that the compiler's cache serves every other from any checkout.
set_source_files_properties(paths.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
    "BREAKWATER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BREAKWATER_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
