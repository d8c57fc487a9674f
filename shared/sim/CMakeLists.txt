breakwater_library(sim RECURSE PUBLIC world schemas PRIVATE hwy::hwy)
