breakwater_library(prediction PUBLIC net PRIVATE fmt::fmt)
