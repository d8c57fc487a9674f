# Every library that the project uses. All are the distribution's own packages.
find_package(PkgConfig REQUIRED)

# find_within(NAME MODULE FIRST TOO_NEW REASON) finds a library that works only from version FIRST until TOO_NEW.
function(find_within name module first too_new reason)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${module})
    if(${name}_VERSION VERSION_LESS first OR ${name}_VERSION VERSION_GREATER_EQUAL too_new)
        message(FATAL_ERROR "Breakwater needs ${module} ${first} or newer, and older than ${too_new}, "
                            "but found ${${name}_VERSION}. ${reason}")
    endif()
endfunction()

# What a program needs to run from a shell. It is empty in a native build: only WebAssembly needs anything.
add_library(command_line_runtime INTERFACE)

find_package(Threads REQUIRED)
find_package(FlatBuffers REQUIRED)
find_package(spdlog REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(hwy 1 REQUIRED)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus>=3)
find_within(enet libenet 1.3.17 1.3.19 "shared/net relies on the insides of these versions.")
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(Boost 1.74 REQUIRED CONFIG)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

if(BREAKWATER_CLIENT)
    find_package(SDL2 REQUIRED)
    find_package(SDL2_mixer REQUIRED)
    find_package(glm REQUIRED)
    pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
    find_within(imgui imgui 1.86 1.92
                "Later versions keep their fonts in another way. -DBREAKWATER_CLIENT=OFF builds the rest.")
    pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
endif()

if(BREAKWATER_TESTS)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
    find_package(benchmark REQUIRED)
    # Stands in for other people's tools, so that the server's HTTP is not tested against itself.
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
endif()
