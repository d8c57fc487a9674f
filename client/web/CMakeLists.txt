# What needs no browser is built natively too, for its tests.
breakwater_library(web_shell PUBLIC game PRIVATE settings)
if(EMSCRIPTEN)
    add_subdirectory(glue)
endif()
