breakwater_library(tour PUBLIC fingerprint test_support)

add_executable(determinism_check main.cpp)
set_target_properties(determinism_check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(determinism_check PRIVATE tour hwy::hwy command_line_runtime)
add_test(NAME Determinism.EveryMechanicGivesThePinnedHashes COMMAND determinism_check)
