if(NOT BREAKWATER_CLIENT)
    return()
endif()
breakwater_tests(audio_tests sdl_speaker net SDL2::SDL2 os)
