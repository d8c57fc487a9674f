breakwater_library(world PUBLIC math text)
