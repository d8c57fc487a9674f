# The build under Emscripten: the folders that a browser needs, and their libraries under the names that Libraries.cmake
# gives them. Only the headers of the distribution's libraries are used. client/web supplies the functions of libsodium
# and zstd, from their npm packages.

# The host's include folder also holds its C library, so only the headers that are wanted are shown to the compiler.
set(host_headers ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${host_headers})
foreach(name IN ITEMS fast_float flatbuffers fmt glm hwy sodium sodium.h toml++ xxhash.h zstd.h zstd_errors.h)
    find_path(folder_of_${name} ${name} PATHS /usr/local/include /usr/include REQUIRED NO_DEFAULT_PATH
              NO_CMAKE_FIND_ROOT_PATH)
    file(CREATE_LINK ${folder_of_${name}}/${name} ${host_headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${host_headers})
# xxHash includes arm_neon.h wherever there is one, and that of Debian's Emscripten does not compile. This one hides it.
file(CONFIGURE OUTPUT ${host_headers}/arm_neon.h CONTENT "")
add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL XXH_VECTOR=XXH_SCALAR HWY_COMPILE_ONLY_STATIC)
foreach(library IN ITEMS fmt::fmt glm::glm hwy::hwy PkgConfig::sodium PkgConfig::toml PkgConfig::xxhash PkgConfig::zstd)
    add_library(${library} INTERFACE IMPORTED)
endforeach()

find_program(FLATC flatc REQUIRED)
add_executable(flatbuffers::flatc IMPORTED)
set_target_properties(flatbuffers::flatc PROPERTIES IMPORTED_LOCATION ${FLATC})

add_compile_options(-msimd128 -fwasm-exceptions)
# Linking above -O1 runs binaryen, and conda-forge's is too old for its Emscripten. 8 MB is a native thread's stack.
add_link_options(-O1 -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)

# Lets a program run under Node, with the machine's own files. That is how this build measures its own rules'
# fingerprint, so that a server can refuse a page whose arithmetic differs.
add_library(command_line_runtime INTERFACE)
target_link_options(command_line_runtime INTERFACE -sNODERAWFS -sEXIT_RUNTIME)

add_subdirectory(schemas)
foreach(folder IN ITEMS shared/math shared/text shared/os shared/world shared/sim shared/settings shared/fingerprint
                        shared/net shared/link shared/brains client/prediction client/input client/audio
                        client/render client/hud client/game tests/support tests/determinism)
    add_subdirectory(${folder} EXCLUDE_FROM_ALL)
endforeach()
add_subdirectory(client/web)
