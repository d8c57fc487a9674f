add_library(fuzz_targets STATIC targets/files.cpp targets/network.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support net PRIVATE admin playback query scenario)
target_compile_options(fuzz_targets PRIVATE -O0)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ${BREAKWATER_UNITY})

breakwater_tests(fuzz_tests fuzz_targets)

# Compiled in every build, so that it cannot rot, and linked only by scripts/fuzz.
add_library(fuzz_entry OBJECT main.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(BREAKWATER_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
