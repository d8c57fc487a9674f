breakwater_library(net PUBLIC os sim settings PRIVATE text fmt::fmt PkgConfig::sodium PkgConfig::zstd
    NATIVE_SOURCES backlog_guard.cpp enet_internals.cpp enet_transport.cpp fragment_guard.cpp packet_pool.cpp
    NATIVE_LIBRARIES PkgConfig::enet)

set(ground ${PROJECT_SOURCE_DIR}/shared/fingerprint)
set(measured ${CMAKE_CURRENT_BINARY_DIR}/rules_fingerprint.cpp)
add_custom_command(OUTPUT ${measured} COMMAND measure_rules ${ground} ${measured}
                   DEPENDS measure_rules ${ground}/proving_ground.map ${ground}/proving_moves.toml)
target_sources(net PRIVATE ${measured})
set_source_files_properties(${measured} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
