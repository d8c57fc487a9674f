breakwater_library(input PUBLIC sim SDL2::SDL2 PRIVATE text)
