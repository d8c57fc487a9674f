# CPack reads this once for each kind of package. Only the archive carries libraries: a .deb depends on them.
if(CPACK_GENERATOR STREQUAL TGZ)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/CarryLibraries.cmake)
endif()
