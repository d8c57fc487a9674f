# The lab is one of the four programs, so it is built even when the tests are not.
add_subdirectory(lab)
if(BREAKWATER_TESTS)
    include(GoogleTest)
    # A folder's tests may stand at any depth, as they mirror the tree.
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    list(FILTER lists EXCLUDE REGEX "^(CMakeLists.txt|lab/)")
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endif()
