# The harness that the lab and the netcode's tests share.
add_library(virtual_match STATIC EXCLUDE_FROM_ALL match/virtual_match.cpp)
target_link_libraries(virtual_match PUBLIC link sim $<TARGET_NAME_IF_EXISTS:server_core> $<TARGET_NAME_IF_EXISTS:prediction>)

file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_command.cpp)
if(NOT commands)
    return()
endif()
breakwater_library(lab PUBLIC sim text $<TARGET_NAME_IF_EXISTS:settings> $<TARGET_NAME_IF_EXISTS:script>
                   $<TARGET_NAME_IF_EXISTS:os> PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
breakwater_program(breakwater-lab lab)
list(TRANSFORM commands REPLACE "(.*)_command.cpp" "HAS_\\1")
target_compile_definitions(breakwater-lab PRIVATE ${commands})
