breakwater_library(client_app PUBLIC playback script sdl_speaker ui PRIVATE PkgConfig::epoxy fmt::fmt)
breakwater_program(breakwater client_app fmt::fmt)
