if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(web_shell_tests web_shell os settings)
