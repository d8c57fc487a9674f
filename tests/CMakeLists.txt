# The lab is one of the four programs, so it is built even when the tests are not.
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/lab/CMakeLists.txt)
    add_subdirectory(lab)
endif()
if(BREAKWATER_TESTS)
    include(GoogleTest)
    # A folder's tests may stand at any depth, as they mirror the tree.
    file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    list(REMOVE_ITEM lists CMakeLists.txt lab/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endif()
