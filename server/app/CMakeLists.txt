breakwater_library(server_app PUBLIC admin PRIVATE server_web fmt::fmt)
breakwater_program(breakwater-server server_app)
