breakwater_library(script PUBLIC sim)
