file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_command.cpp)
if(NOT commands)
    return()
endif()
breakwater_library(lab PUBLIC sim text $<TARGET_NAME_IF_EXISTS:settings> $<TARGET_NAME_IF_EXISTS:script>
                   $<TARGET_NAME_IF_EXISTS:os> PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
breakwater_program(breakwater-lab lab)
list(TRANSFORM commands REPLACE "(.*)_command.cpp" "HAS_\\1")
target_compile_definitions(breakwater-lab PRIVATE ${commands})
