if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(game_tests game hud_support memory_network modes server_core)
