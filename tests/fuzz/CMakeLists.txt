file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(fuzz_targets STATIC ${sources})
target_link_libraries(fuzz_targets PUBLIC test_support net PRIVATE admin http server_web playback query scenario PkgConfig::enet)
breakwater_group_sources(fuzz_targets)
if(BREAKWATER_CLIENT)
    target_link_libraries(fuzz_targets PRIVATE client_app)
    target_compile_definitions(fuzz_targets PRIVATE BREAKWATER_CLIENT)
endif()

breakwater_tests(fuzz_tests fuzz_targets)

# Compiled in every build, so that it cannot rot, and linked only by scripts/fuzz.
add_library(fuzz_entry OBJECT main.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(BREAKWATER_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # Only the product's branches should guide the search.
    target_compile_options(fuzz_targets PRIVATE -fno-sanitize=fuzzer-no-link)
else()
    target_compile_options(fuzz_targets PRIVATE -O0)
endif()
