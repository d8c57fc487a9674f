breakwater_library(fingerprint PUBLIC settings)

# shared/net runs this. It is no part of the product, so it stays out of bin/.
add_executable(measure_rules main.cpp)
set_target_properties(measure_rules PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(measure_rules PRIVATE fingerprint command_line_runtime)
