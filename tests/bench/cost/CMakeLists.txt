# scripts/bench runs this. It starts the real programs, so it stands beside them.
breakwater_folder_sources(sources FALSE)
add_executable(server_cost main.cpp ${sources})
target_link_libraries(server_cost PRIVATE os fmt::fmt nlohmann_json::nlohmann_json PkgConfig::enet)
# It only waits and reads counters. The floor's work is all inside ENet.
target_compile_options(server_cost PRIVATE -O0)
breakwater_group_sources(server_cost)
