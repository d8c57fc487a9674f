breakwater_library(script PUBLIC sim PRIVATE text)
