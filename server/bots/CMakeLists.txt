breakwater_library(server_bots PUBLIC server_core brains)
