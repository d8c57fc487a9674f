if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(audio_tests audio SDL2::SDL2 os)
