breakwater_library(link PUBLIC net)
