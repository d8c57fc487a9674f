if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(game_tests game hud_support modes server_core)
