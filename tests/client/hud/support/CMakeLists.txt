if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_library(hud_support PUBLIC hud test_support)
