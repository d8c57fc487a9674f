set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME InstalledPrefix COMMAND ${here}/installed_prefix.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
add_test(NAME ManPages COMMAND ${here}/man_pages.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
add_test(NAME ContainerFiles COMMAND ${here}/container_files.sh ${PROJECT_SOURCE_DIR})
# These tests take turns, as installing writes the man pages in the build folder.
set_tests_properties(InstalledPrefix ManPages ContainerFiles PROPERTIES TIMEOUT 120 LABELS packaging_tests
                     RESOURCE_LOCK install)
