add_test(NAME InstalledPrefix COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_prefix.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(InstalledPrefix PROPERTIES TIMEOUT 120 LABELS packaging_tests)
