# What needs no browser is built natively too, for its tests.
breakwater_library(web_shell PUBLIC game)
if(EMSCRIPTEN)
    add_subdirectory(glue)
endif()
