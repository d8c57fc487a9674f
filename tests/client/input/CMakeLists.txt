if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(input_tests input fight_ring)
