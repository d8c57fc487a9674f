breakwater_library(audio PUBLIC prediction)
if(TARGET SDL2_mixer::SDL2_mixer)
    add_subdirectory(sdl)
endif()
