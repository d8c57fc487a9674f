breakwater_library(memory_network PUBLIC link)
