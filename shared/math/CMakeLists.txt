breakwater_library(math)
