breakwater_library(link PUBLIC math PRIVATE text)
