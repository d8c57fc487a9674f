breakwater_library(modes PUBLIC server_core PRIVATE fmt::fmt)
