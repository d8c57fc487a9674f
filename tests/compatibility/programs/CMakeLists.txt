# The first release's own schemas, compiled in a namespace of their own so that they link beside today's.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/first_release)
file(GLOB schemas ${PROJECT_SOURCE_DIR}/tests/compatibility/0.1.0/schemas/*.fbs)
foreach(schema IN LISTS schemas)
    cmake_path(GET schema STEM name)
    file(READ ${schema} text)
    string(REPLACE "namespace breakwater.wire" "namespace first_release" text "${text}")
    file(CONFIGURE OUTPUT ${generated}/${name}.fbs CONTENT "${text}" @ONLY)
    list(APPEND renamed ${generated}/${name}.fbs)
    list(APPEND headers ${generated}/${name}_generated.h)
endforeach()
add_custom_command(OUTPUT ${headers} DEPENDS ${renamed}
                   COMMAND flatbuffers::flatc --cpp --scoped-enums -o ${generated} ${renamed})
add_custom_target(first_release_headers DEPENDS ${headers})
add_dependencies(schema_headers first_release_headers)

breakwater_tests(old_program_tests virtual_match brains modes script)
target_include_directories(old_program_tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
