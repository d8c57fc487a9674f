breakwater_library(query PUBLIC os PRIVATE fmt::fmt)
