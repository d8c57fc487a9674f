# CPack runs this on the archive's folder. It adds the libraries that the programs need, with their licences.
#
# A process holds one library of each name. An old copy from the archive would also serve the machine's graphics
# driver and window decorations, which need the new one. So a library is looked for in this order:
#   lib/breakwater         those that must be the very version that the programs were compiled against
#   the machine's own      for all the rest
#   lib/breakwater/spare   for what the machine lacks, and so what nothing else on it can need
cmake_policy(VERSION 3.25)

# The libraries whose version must match exactly: much of each is in its headers, or we rely on its insides.
set(exact "/lib(enet|fmt|spdlog|hwy|tomlplusplus|prometheus|imgui|stb)[^/]*$")
# These are never carried: the C and C++ runtimes, and what must match the machine's desktop.
set(never "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so" "^lib(SDL2-2|GL|EGL|OpenGL|pulse)")

set(archive ${CPACK_TEMPORARY_DIRECTORY})
find_program(patchelf patchelf REQUIRED)
find_program(dpkg_query dpkg-query)

# The loader turns $LIB into the machine's own folder, such as lib/x86_64-linux-gnu or lib64.
function(set_search_path file)
    cmake_path(GET file PARENT_PATH folder)
    file(RELATIVE_PATH ours ${folder} ${archive}/lib/breakwater)
    execute_process(COMMAND ${patchelf} --set-rpath "$ORIGIN/${ours}:/usr/$LIB:$ORIGIN/${ours}/spare" ${file}
                    COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(add_licence_of file)
    cmake_path(GET file FILENAME name)
    execute_process(COMMAND ${dpkg_query} --search */${name} OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    if(package AND EXISTS /usr/share/doc/${package}/copyright)
        file(REAL_PATH /usr/share/doc/${package}/copyright licence)
        file(COPY ${licence} DESTINATION ${archive}/share/doc/breakwater/libraries/${package})
    endif()
endfunction()

file(GLOB programs ${archive}/bin/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES ${never})
file(MAKE_DIRECTORY ${archive}/lib/breakwater/spare)
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    if(NOT library MATCHES ${exact})
        string(PREPEND name spare/)
    endif()
    file(REAL_PATH ${library} file)
    file(COPY_FILE ${file} ${archive}/lib/breakwater/${name})
    set_search_path(${archive}/lib/breakwater/${name})
    if(dpkg_query)
        add_licence_of(${file})
    endif()
endforeach()
foreach(program IN LISTS programs)
    set_search_path(${program})
endforeach()
