breakwater_library(sim RECURSE PUBLIC math world schemas PRIVATE hwy::hwy)
