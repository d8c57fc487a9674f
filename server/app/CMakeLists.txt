breakwater_library(server_app PUBLIC admin PRIVATE fmt::fmt)
breakwater_program(breakwater-server server_app)
