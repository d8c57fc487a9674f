breakwater_library(brains PUBLIC sim PRIVATE text)
