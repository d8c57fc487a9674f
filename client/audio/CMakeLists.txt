breakwater_library(audio PUBLIC sim settings PRIVATE net)
if(TARGET SDL2_mixer::SDL2_mixer)
    add_subdirectory(sdl)
endif()
