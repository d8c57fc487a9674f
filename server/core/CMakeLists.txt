breakwater_library(server_core PUBLIC replay PRIVATE fmt::fmt)
