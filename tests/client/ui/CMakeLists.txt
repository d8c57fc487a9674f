if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(ui_tests ui os)
