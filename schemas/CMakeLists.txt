# Every schema gives schemas/NAME_generated.h, by flatc. A *_state.fbs also gives schemas/NAME.h, of plain structs.
set(generated ${PROJECT_BINARY_DIR}/generated)
file(GLOB schemas CONFIGURE_DEPENDS *.fbs)
foreach(schema IN LISTS schemas)
    cmake_path(GET schema STEM name)
    set(header ${generated}/schemas/${name}_generated.h)
    add_custom_command(OUTPUT ${header} DEPENDS ${schemas}
                       COMMAND flatbuffers::flatc --cpp --scoped-enums -o ${generated}/schemas ${schema})
    list(APPEND headers ${header})
    if(name MATCHES "_state$")
        set(header ${generated}/schemas/${name}.h)
        set(script ${PROJECT_SOURCE_DIR}/cmake/PlainStructs.cmake)
        add_custom_command(OUTPUT ${header} DEPENDS ${schema} ${script}
                           COMMAND ${CMAKE_COMMAND} -DSCHEMA=${schema} -DHEADER=${header} -P ${script})
        list(APPEND headers ${header})
    endif()
endforeach()
add_custom_target(schema_headers DEPENDS ${headers})

add_library(schemas INTERFACE)
add_dependencies(schemas schema_headers)
target_include_directories(schemas SYSTEM INTERFACE ${generated})
