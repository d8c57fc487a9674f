breakwater_tests(scenario_tests lab report nlohmann_json::nlohmann_json)

file(GLOB scenarios CONFIGURE_DEPENDS *.toml)
foreach(scenario IN LISTS scenarios)
    cmake_path(GET scenario STEM name)
    add_test(NAME Scenario.${name} COMMAND breakwater-lab run ${scenario})
    set_tests_properties(Scenario.${name} PROPERTIES LABELS scenario_tests TIMEOUT 300)
endforeach()

add_test(NAME Scenario.sync_test COMMAND breakwater-lab run ${CMAKE_CURRENT_SOURCE_DIR}/rough_water.toml --sync-test)
set_tests_properties(Scenario.sync_test PROPERTIES LABELS scenario_tests TIMEOUT 300)
