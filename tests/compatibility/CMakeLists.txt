breakwater_tests(compatibility_tests admin playback replay scenario)
if(BREAKWATER_CLIENT)
    target_link_libraries(compatibility_tests PRIVATE client_app ui)
    target_compile_definitions(compatibility_tests PRIVATE BREAKWATER_CLIENT)
endif()

add_test(NAME SchemasOnlyGrow COMMAND ${PROJECT_SOURCE_DIR}/scripts/schemas)
set_tests_properties(SchemasOnlyGrow PROPERTIES TIMEOUT 60 LABELS compatibility_tests)
