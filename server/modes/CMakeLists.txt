breakwater_library(modes PUBLIC sim net PRIVATE os settings text fmt::fmt)
