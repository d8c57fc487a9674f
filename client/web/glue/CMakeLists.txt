# breakwater.wasm, and breakwater.js that loads it. page/breakwater.d.ts describes what they offer.
breakwater_folder_sources(sources FALSE)
add_executable(breakwater ${sources})
breakwater_group_sources(breakwater)
target_link_libraries(breakwater PRIVATE web_shell render embind)
target_link_options(breakwater PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
                    -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=GL)

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH web)
file(GLOB page_files CONFIGURE_DEPENDS ${web}/page/*)
set(page ${PROJECT_BINARY_DIR}/web)
add_custom_command(
    OUTPUT ${page}/build.json
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DPROGRAM=$<TARGET_FILE_DIR:breakwater>/breakwater
            -DPAGE=${page} -P ${web}/bundle.cmake
    DEPENDS breakwater ${page_files} ${web}/bundle.cmake ${PROJECT_SOURCE_DIR}/package-lock.json
    VERBATIM)
add_custom_target(page ALL DEPENDS ${page}/build.json)
