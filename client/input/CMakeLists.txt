breakwater_library(input PUBLIC brains)
