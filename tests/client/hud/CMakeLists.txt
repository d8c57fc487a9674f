if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(hud_tests hud_support modes virtual_match)
