breakwater_library(render RECURSE PUBLIC prediction PRIVATE glm::glm
    NATIVE_SOURCES capture.cpp NATIVE_LIBRARIES PkgConfig::epoxy PkgConfig::stb)

# The shaders are compiled into the program, so it finds them wherever it is installed.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set(table ${CMAKE_CURRENT_BINARY_DIR}/shader_table.inc)
add_custom_command(
    OUTPUT ${table}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${shaders}" -DOUTPUT=${table} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_shaders.cmake
    DEPENDS ${shaders} embed_shaders.cmake
    VERBATIM)
add_custom_target(shader_table DEPENDS ${table})
add_dependencies(render shader_table)
target_include_directories(render PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
