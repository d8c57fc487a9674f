breakwater_library(prediction PUBLIC net PRIVATE os text fmt::fmt)
