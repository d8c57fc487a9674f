# Copies the libraries that the programs need into the archive, with their licences.
cmake_policy(VERSION 3.25)

# These belong to the machine that runs the game: the C and C++ runtimes, OpenGL and the sound server.
set(runtimes "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
set(drivers "^lib(GL|EGL|OpenGL|pulse)")

function(install_licence_of library)
    find_program(dpkg_query dpkg-query)
    if(NOT dpkg_query)
        return()
    endif()
    file(REAL_PATH ${library} file)
    cmake_path(GET file FILENAME name)
    execute_process(COMMAND ${dpkg_query} --search */${name} OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    if(package AND EXISTS /usr/share/doc/${package}/copyright)
        file(REAL_PATH /usr/share/doc/${package}/copyright licence)
        file(INSTALL ${licence} DESTINATION ${CMAKE_INSTALL_PREFIX}/share/doc/breakwater/libraries/${package})
    endif()
endfunction()

function(carry_libraries server_programs client_program)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${server_programs} RESOLVED_DEPENDENCIES_VAR libraries
         PRE_EXCLUDE_REGEXES ${runtimes})
    if(client_program)
        file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${client_program} RESOLVED_DEPENDENCIES_VAR for_client
             PRE_EXCLUDE_REGEXES ${runtimes} ${drivers})
        # What SDL2 itself needs comes with the machine's SDL2, and must match its desktop.
        set(sdl ${for_client})
        list(FILTER sdl INCLUDE REGEX "/libSDL2-2")
        file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${sdl} RESOLVED_DEPENDENCIES_VAR for_sdl PRE_EXCLUDE_REGEXES ${runtimes})
        list(REMOVE_ITEM for_client ${sdl} ${for_sdl})
        list(APPEND libraries ${for_client})
        list(REMOVE_DUPLICATES libraries)
    endif()
    foreach(library IN LISTS libraries)
        file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib/breakwater FOLLOW_SYMLINK_CHAIN)
        install_licence_of(${library})
    endforeach()
endfunction()
