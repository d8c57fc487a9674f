# What `cmake --install` puts in a prefix, and the packages that CPack makes of it. Every path is relative, so a
# prefix can be moved and nothing lands outside it.
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(server_programs breakwater-server breakwater-bots breakwater-lab)

# Installs a program, and a man page whose options come from the program itself.
function(breakwater_install_program name component)
    target_link_options(${name} PRIVATE LINKER:-z,relro,-z,now)
    install(TARGETS ${name} DESTINATION bin COMPONENT ${component})

    set(page ${PROJECT_BINARY_DIR}/man/${name}.6)
    install(CODE "include([[${packaging}/ManPage.cmake]])
                  write_man_page([[$<TARGET_FILE:${name}>]] ${PROJECT_VERSION} [[${page}]])" COMPONENT ${component})
    install(FILES ${page} DESTINATION share/man/man6 COMPONENT ${component})
endfunction()

foreach(program IN LISTS server_programs)
    breakwater_install_program(${program} server)
endforeach()
install(DIRECTORY assets/ DESTINATION share/breakwater COMPONENT server)
# Emscripten makes the page in a build of its own, and scripts/package copies it here.
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/breakwater-web DESTINATION share COMPONENT server OPTIONAL)
install(FILES ${packaging}/server.toml DESTINATION share/breakwater COMPONENT server)
install(FILES ${packaging}/systemd/breakwater-server@.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES README.md DESTINATION share/doc/breakwater COMPONENT server OPTIONAL)
install(DIRECTORY docs DESTINATION share/doc/breakwater COMPONENT server)
set(CPACK_COMPONENTS_ALL server)

if(TARGET breakwater)
    breakwater_install_program(breakwater client)
    install(FILES ${packaging}/desktop/breakwater.desktop DESTINATION share/applications COMPONENT client)
    install(FILES ${packaging}/desktop/breakwater.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT client)
    list(APPEND CPACK_COMPONENTS_ALL client)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PROJECT_CONFIG_FILE ${packaging}/CPackOptions.cmake)
set(CPACK_PACKAGE_NAME breakwater)
set(CPACK_PACKAGE_FILE_NAME breakwater-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Breakwater project")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME breakwater-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server, bots, tools and maps. They need no display.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME breakwater)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game itself, for SDL2 and OpenGL 3.3.")
# The game hosts by starting the server, and reads its maps. It loads OpenGL while running, which no scan can see.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "breakwater-server (= ${PROJECT_VERSION}), libgl1")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS fonts-dejavu-core)
include(CPack)
