breakwater_tests(server_app_tests admin prediction replay query nlohmann_json::nlohmann_json PkgConfig::httplib)
add_dependencies(server_app_tests breakwater-server breakwater-bots breakwater-lab)

if(BREAKWATER_CLIENT)
    add_test(NAME LanParty COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lan_party.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    set_tests_properties(LanParty PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120 LABELS server_app_tests)
endif()
