if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_library(render_support PUBLIC render test_support PRIVATE SDL2::SDL2 PkgConfig::epoxy)
