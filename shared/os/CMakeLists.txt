if(EMSCRIPTEN)
    # Only for build steps that run under Node and read files. The page calls none of it, so the linker drops it.
    add_library(os STATIC descriptor.cpp file_places.cpp file_writing.cpp files.cpp)
    breakwater_offer_headers(os ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(os PUBLIC text math)
    return()
endif()

breakwater_library(os PUBLIC text math Threads::Threads PRIVATE spdlog::spdlog)

# Programs look for ../share/breakwater from their own folder, so the build tree imitates an installed prefix.
foreach(prefix IN ITEMS ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/tests)
    file(MAKE_DIRECTORY ${prefix}/share)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${prefix}/share/breakwater SYMBOLIC)
endforeach()
if(BREAKWATER_SANITIZE MATCHES address)
    target_compile_definitions(os PRIVATE BREAKWATER_LEAK_CHECK)
endif()
