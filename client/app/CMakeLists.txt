breakwater_library(client_app
    PUBLIC sdl_speaker input prediction script ui
    PRIVATE brains net os playback render PkgConfig::epoxy fmt::fmt)
breakwater_program(breakwater client_app os)
