breakwater_library(sdl_speaker PUBLIC audio PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
