breakwater_library(audio PUBLIC sim PRIVATE os SDL2::SDL2 SDL2_mixer::SDL2_mixer)
