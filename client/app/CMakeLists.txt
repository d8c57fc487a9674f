breakwater_library(client_app
    PUBLIC game script sdl_speaker ui
    PRIVATE brains net os playback render PkgConfig::epoxy fmt::fmt)
breakwater_program(breakwater client_app os)
