# scripts/bench runs this. It starts the real programs, so it stands beside them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(server_cost ${sources})
target_include_directories(server_cost PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(server_cost PRIVATE os plot fmt::fmt nlohmann_json::nlohmann_json PkgConfig::enet PkgConfig::sodium)
# Unoptimised, as it only waits and reads counters. The bare ENet case works inside ENet and libsodium.
target_compile_options(server_cost PRIVATE -O0)
breakwater_group_sources(server_cost)
