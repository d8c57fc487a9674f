if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(render_tests render_support)
