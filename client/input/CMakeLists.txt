breakwater_library(input PUBLIC brains sim PRIVATE text)
