if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(render_tests os render_support)
