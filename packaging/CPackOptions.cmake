# CPack reads this once for each kind of package. Only the archive carries libraries: a .deb depends on them.
if(CPACK_GENERATOR STREQUAL TGZ)
    list(APPEND CPACK_COMPONENTS_ALL libraries)
    set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
    set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
    set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
