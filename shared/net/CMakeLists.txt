breakwater_library(net PUBLIC settings PRIVATE fmt::fmt PkgConfig::sodium PkgConfig::zstd
    NATIVE_SOURCES enet_internals.cpp enet_transport.cpp fragment_guard.cpp
    NATIVE_LIBRARIES PkgConfig::enet)

# The rules' fingerprint is measured by playing them. Every machine plays them alike, so a cross build may use the
# program of a native build. Left unset, it runs its own through CMAKE_CROSSCOMPILING_EMULATOR.
set(BREAKWATER_MEASURE_RULES measure_rules CACHE STRING "The path of measure_rules in a native build of these sources")
set(ground ${PROJECT_SOURCE_DIR}/shared/fingerprint)
set(measured ${CMAKE_CURRENT_BINARY_DIR}/rules_fingerprint.cpp)
add_custom_command(OUTPUT ${measured} COMMAND ${BREAKWATER_MEASURE_RULES} ${ground} ${measured}
                   DEPENDS ${BREAKWATER_MEASURE_RULES} ${ground}/proving_ground.map ${ground}/proving_moves.toml)
target_sources(net PRIVATE ${measured})
set_source_files_properties(${measured} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
