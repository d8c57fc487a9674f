breakwater_library(virtual_match PUBLIC link prediction replay server_core server_bots)
